"""The words of a decision."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Literal

Scalar = bool | int | float | str | None


class Verdict(StrEnum):
    LEGAL = "legal"
    ILLEGAL = "illegal"
    OUTCOME = "outcome"
    NEEDS_INFO = "needs_info"
    NOT_COVERED = "not_covered"


@dataclass(frozen=True)
class Mark:
    """A note to draw on one row of a list, `at=(index,)`, or one space of a grid, `at=(row, column)`."""

    fact: str
    at: tuple[int, ...]
    label: str
    tone: Literal["good", "bad", "note"] = "note"
