"""What a battle between Dinos and a battle with T-Rex have in common."""

from enum import StrEnum
from typing import Any

from rulespal.games.dino_gardens.health import capped
from rulespal.games.dino_gardens.table import HIGHEST_HEALTH, LOWEST_HEALTH
from rulespal.pack import Choice, Claim, Dice, Facts, Flag, Number, Result

ROLLS, LOSS = 3, 10
# The rules do not say whether the die shows 0 or 10, so both are accepted.
DIE: dict[str, Any] = {"count": ROLLS, "low": 0, "high": 10}


class Outcome(StrEnum):
    WIN = "win"
    LOSS = "loss"
    TIE = "tie"


class Asked(StrEnum):
    WINNER = "who wins"
    TOTAL = "your total"
    RIVAL_TOTAL = "the other side's total"
    WINNING_TOTAL = "the higher total"
    MARGIN = "the margin"
    NEEDED = "the roll you need to win"
    HEALTH = "your health afterwards"
    RIVAL_HEALTH = "the other side's health afterwards"
    DAMAGE = "the health you lose"


class Fight(Facts):
    """One side is "you": the asker, or else the Dino that is named first."""

    rolls = Dice("Your rolls", "What are your three rolls?", **DIE)
    rival_rolls = Dice("The other side's rolls", "What are the other side's three rolls?", **DIE)
    total = Number("Your total, if already added up", "What is your total?", low=-20, high=60).optional()
    rival_total = Number("The other total, if already added up", "What is their total?", low=-20, high=60).optional()
    outcome = Choice(Outcome, "How it went for you, if already known", "How did the battle go for you?").optional()
    health = Number("Your health before", "What was your health before?", low=LOWEST_HEALTH, high=HIGHEST_HEALTH)
    asked = Choice(Asked, "Figure wanted", "What do you want to know?", usual=Asked.WINNER)
    claimed = Claim(low=-100, high=100)
    claims = Choice(Outcome, "You count it as a", "What result do you claim?").optional()
    goes_home = Flag("You go home", "Do you go home?").optional()
    loses_health = Flag("You lose health", "Do you lose health?").optional()
    penalty = Number("Health the loser gives up", "How much does the loser lose?", low=1, high=100).optional()
    has_piece = Flag("You have the piece afterwards", "Is the seed or plant yours afterwards?").optional()
    rerolls = Flag("The battle is rolled again", "Is the battle rolled again?").optional()

    def disputed(self) -> tuple[object, ...]:
        """What a player may claim about the aftermath."""
        return self.claims, self.goes_home, self.loses_health, self.penalty, self.has_piece, self.rerolls

    def is_disputed(self) -> bool:
        return any(claim is not None for claim in self.disputed())


def compare(own: int, other: int) -> Outcome:
    return Outcome.TIE if own == other else Outcome.WIN if own > other else Outcome.LOSS


def health_after(before: int, hurt: bool) -> tuple[int, str]:
    return capped(before, -LOSS) if hurt else (before, f"Health stays at {before}")


def figure_of_totals(asked: Asked, own: int, other: int) -> Result:
    if asked is Asked.MARGIN:
        return Result(abs(own - other), f"The margin is {abs(own - other)}: {own} against {other}.")
    return Result(max(own, other), f"The higher total is {max(own, other)}: {own} against {other}.")
