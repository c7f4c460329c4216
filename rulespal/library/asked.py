"""What players have asked about a game, with the wordings of one question counted together."""

from collections import defaultdict
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection, select

from rulespal.library.tables import conversations, turns
from rulespal.reply import Status
from rulespal.text.words import FUNCTION_WORDS, stems_of, words_of

COUNTED_TURNS = 5000
_FILLERS = FUNCTION_WORDS - {"how", "what", "when", "where", "which", "who", "why", "before", "after", "no", "not", "t"}


@dataclass(frozen=True)
class Asked:
    question: str  # as it was put last
    times: int
    answer: str  # the last one
    unanswered: bool


def most_asked(connection: Connection, slug: str) -> list[Asked]:
    query = select(turns.c.question, turns.c.reply).join(conversations).where(conversations.c.game == slug)
    alike: dict[frozenset[str], list[Any]] = defaultdict(list)
    for turn in connection.execute(query.order_by(turns.c.id.desc()).limit(COUNTED_TURNS)):
        alike[_point_of(_whole(turn))].append(turn)
    return [_asked(same[0], len(same)) for same in sorted(alike.values(), key=len, reverse=True)]


def _whole(turn: Any) -> str:
    """A follow-up such as "and with three?" says nothing by itself."""
    return str(turn.reply.get("understood") or turn.question)


def _point_of(question: str) -> frozenset[str]:
    telling = " ".join(word for word in words_of(question) if word not in _FILLERS)
    return frozenset(stems_of(telling, "en") or [question])


def _asked(turn: Any, times: int) -> Asked:
    return Asked(_whole(turn), times, turn.reply["text"], turn.reply["status"] in (Status.NOT_COVERED, Status.UNSURE))
