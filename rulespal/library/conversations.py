"""Conversations and their turns."""

import hashlib
import secrets
from dataclasses import dataclass, field, replace
from typing import Any

from sqlalchemy import Connection, insert, select, update

from rulespal.errors import NotFoundError
from rulespal.library.database import Database
from rulespal.library.stored import from_json, to_json
from rulespal.library.tables import conversations, decisions, now, storable, turns
from rulespal.reply import Reply

RECENT_TURNS = 100


@dataclass(frozen=True)
class Turn:
    question: str
    reply: Reply
    share: str


@dataclass(frozen=True)
class Conversation:
    id: str
    slug: str
    turns: list[Turn] = field(default_factory=list)  # the most recent ones, oldest first
    memory: dict[str, Any] = field(default_factory=dict)
    muted: frozenset[str] = frozenset()  # the keys of the documents that are switched off
    decisions: list[tuple[str, str]] = field(default_factory=list)  # (question, what the table decided)


class Conversations:
    def __init__(self, database: Database) -> None:
        self._database = database

    def start(self, slug: str, browser: str | None = None) -> Conversation:
        id = secrets.token_hex(16)
        row: dict[str, Any] = {
            "id": id,
            "game": slug,
            "browser": browser and _hashed(browser),
            "memory": {},
            "muted": [],
        }
        with self._database.writing() as connection:
            connection.execute(insert(conversations).values(row))
        return Conversation(id, slug)

    def get(self, id: str, slug: str, recent: int = RECENT_TURNS) -> Conversation:
        with self._database.reading() as connection:
            row = connection.execute(select(conversations).filter_by(id=id, game=slug)).first()
            if row is None:
                raise _no_conversation()
            latest = select(turns).filter_by(conversation=id).order_by(turns.c.id.desc()).limit(recent)
            decided = select(decisions).filter_by(conversation=id).order_by(decisions.c.id)
            return Conversation(
                id,
                slug,
                [_turn(turn, id) for turn in reversed(connection.execute(latest).all())],
                row.memory,
                frozenset(row.muted),
                [(each.question, each.decision) for each in connection.execute(decided)],
            )

    def record(self, id: str, question: str, reply: Reply, memory: dict[str, Any]) -> Reply:
        """Store a turn, and return its reply with the conversation's id and a share id."""
        share = secrets.token_hex(12)
        # Stored without the conversation's id, so that no shared or marked copy can give it away.
        stored = to_json(replace(reply, conversation="", share=None))
        with self._database.writing() as connection:
            _change(connection, id, memory=memory, updated=now())
            connection.execute(insert(turns).values(conversation=id, share=share, question=question, reply=stored))
        return replace(reply, conversation=id, share=share)

    def remember(self, id: str, memory: dict[str, Any]) -> None:
        """Replace the memory without adding a turn."""
        with self._database.writing() as connection:
            _change(connection, id, memory=memory)


def _change(connection: Connection, id: str, **values: Any) -> None:
    if not connection.execute(update(conversations).filter_by(id=id).values(values)).rowcount:
        raise _no_conversation()


def _turn(row: Any, conversation: str) -> Turn:
    reply = replace(from_json(Reply, row.reply), conversation=conversation, share=row.share)
    return Turn(row.question, reply, row.share)


def _hashed(browser: str) -> str:
    return hashlib.sha256(storable(browser).encode()).hexdigest()


def _no_conversation() -> NotFoundError:
    return NotFoundError("This game has no such conversation. It may have been deleted: start a new one.")
