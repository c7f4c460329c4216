"""What a game's referee makes of a message. This is all that the assistant knows of how disputes are read."""

from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any

from rulespal.reply import Offer, Reply

Memory = dict[str, Any]
"""What a conversation carries on, as JSON. "player" says who is asking; the rest is the dispute under way."""


class Heard(Enum):
    RULING = auto()
    QUESTION_BACK = auto()
    UNREADABLE = auto()  # a situation at the table that cannot be read safely
    GENERAL = auto()  # a question for the text


@dataclass(frozen=True)
class Hearing:
    heard: Heard
    memory: Memory
    reply: Reply | None = None  # the ruling or the question back
    offers: list[Offer] = field(default_factory=list)
    notices: list[str] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)  # why the larger model was not used


def without_dispute(memory: Memory) -> Memory:
    return {"player": memory.get("player", {})}


def without_player(memory: Memory) -> Memory:
    return memory | {"player": {}}
