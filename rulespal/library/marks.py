"""Answers that players have marked as wrong."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any

from sqlalchemy import delete, select

from rulespal.library.catalog import one_line
from rulespal.library.conversations import WORDS_LIMIT, shared_row
from rulespal.library.database import Database, put
from rulespal.library.stored import from_json
from rulespal.library.tables import marks, now
from rulespal.reply import Reply


@dataclass(frozen=True)
class Marked:
    share: str
    game: str
    marked: datetime
    note: str
    question: str
    reply: Reply


class Marks:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, share: str, note: str = "") -> None:
        """Mark the reply with this share id. Marking it again replaces the note."""
        note = one_line(note, "note", WORDS_LIMIT) if note.strip() else ""
        with self._database.writing() as connection:
            turn = shared_row(connection, share)
            copied = {"game": turn.game, "question": turn.question, "reply": turn.reply}
            put(connection, marks, share=share, marked=now(), note=note, **copied)

    def remove(self, share: str) -> None:
        with self._database.writing() as connection:
            connection.execute(delete(marks).filter_by(share=share))

    def all(self, slug: str | None = None) -> list[Marked]:
        """The newest first."""
        query = select(marks) if slug is None else select(marks).filter_by(game=slug)
        with self._database.reading() as connection:
            rows = connection.execute(query.order_by(marks.c.marked.desc())).mappings().all()
        return [from_json(Marked, dict(row)) for row in rows]

    def export(self, slug: str | None = None) -> list[dict[str, Any]]:
        """The marks as plain JSON."""
        return [
            {
                "game": mark.game,
                "marked": mark.marked.isoformat(timespec="seconds"),
                "question": mark.question,
                "note": mark.note,
                "status": mark.reply.status.value,
                "answer": mark.reply.text,
                "quotes": [citation.quote for citation in mark.reply.citations],
                "share": mark.share,
            }
            for mark in self.all(slug)
        ]
