"""All that a game pack imports. docs/packs.md is the guide."""

from rulespal.engine import (
    Because,
    Board,
    Check,
    Choice,
    Choices,
    Claim,
    Dice,
    Facts,
    Flag,
    Grid,
    Mark,
    Number,
    Result,
    Roll,
    Rows,
)
from rulespal.pack.pack import Pack, bundled_folder
from rulespal.wording import count

__all__ = [
    "Because",
    "Board",
    "Check",
    "Choice",
    "Choices",
    "Claim",
    "Dice",
    "Facts",
    "Flag",
    "Grid",
    "Mark",
    "Number",
    "Pack",
    "Result",
    "Roll",
    "Rows",
    "bundled_folder",
    "count",
]
