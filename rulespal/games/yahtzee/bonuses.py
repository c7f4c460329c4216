"""The upper bonus and the Yahtzee bonus."""

from rulespal.games.yahtzee.boxes import YahtzeeBox
from rulespal.pack import Because, Check, Choice, Facts, Flag, Number, Result, count

TOPIC = "Bonuses and totals"
UPPER_GOAL, UPPER_POINTS, MOST_UPPER, EXTRA_POINTS, MOST_EXTRAS = 63, 35, 105, 100, 12
UPPER_BONUS = "If the six upper boxes add up to 63 or more, you earn a bonus of 35 points."
EXTRA_BONUS = "Each Yahtzee that you roll while your Yahtzee box holds 50 earns a bonus of 100 points."
NO_BONUS = "There is no bonus while your Yahtzee box is open, or if it holds a zero."


class Upper(Facts):
    upper = Number("Upper Section", "What do the player's upper boxes add up to, before any bonus?", high=MOST_UPPER)
    amount = Number("Bonus claimed", "How big a bonus does the player claim?", low=1, high=500).optional()


upper_bonus = Check(
    "upper_bonus", "The upper bonus", Upper, topic=TOPIC, question="May the player take the Upper Section bonus?"
)
upper_points = upper_bonus.also("points", "How big is the bonus alone for this Upper Section?")
upper_total = upper_bonus.also("total", "How many points is the whole Upper Section, with any bonus?")
upper_needed = upper_bonus.also("needed", "How many more points are needed for the upper bonus?")


def bonus_for(upper: int) -> int:
    return UPPER_POINTS if upper >= UPPER_GOAL else 0


@upper_bonus.allows(UPPER_BONUS)
def sixty_three_earns_the_bonus(card: Upper) -> bool:
    return card.upper >= UPPER_GOAL


@upper_bonus.forbids(UPPER_BONUS)
def less_earns_nothing(card: Upper) -> bool | Because:
    return card.upper < UPPER_GOAL and Because(f"{card.upper} is {UPPER_GOAL - card.upper} short of {UPPER_GOAL}.")


@upper_bonus.forbids(UPPER_BONUS)
def the_upper_bonus_is_fixed(card: Upper) -> bool:
    return card.amount not in (None, UPPER_POINTS)


@upper_points.computes(UPPER_BONUS)
def the_upper_bonus_is_all_or_nothing(card: Upper) -> Result | None:
    return Result(bonus := bonus_for(card.upper), f"The bonus is {count(bonus, 'point')}.")


@upper_total.computes(UPPER_BONUS)
def the_upper_bonus_is_added(card: Upper) -> Result | None:
    bonus = bonus_for(card.upper)
    return Result(card.upper + bonus, f"{card.upper} + a bonus of {bonus} = {card.upper + bonus} points.")


@upper_needed.computes(UPPER_BONUS)
def the_rest_is_needed(card: Upper) -> Result | None:
    return Result(lacking := max(UPPER_GOAL - card.upper, 0), f"The player needs {count(lacking, 'more point')}.")


class Extra(Facts):
    yahtzee_box = Choice(YahtzeeBox, "The Yahtzee box", "What was in the player's Yahtzee box before this roll?")
    amount = Number("Bonus claimed", "How big a bonus does the player claim for this roll?", low=1, high=500).optional()
    skips_box = Flag("Fills no box", "Does the player refuse to write in any box this turn?", usual=False)
    extras = Number("Extra Yahtzees", "How many extra Yahtzees are to be counted?", low=1, high=MOST_EXTRAS, usual=1)


yahtzee_bonus = Check(
    "yahtzee_bonus",
    "The Yahtzee bonus",
    Extra,
    topic=TOPIC,
    question="May the player take the bonus for another Yahtzee?",
)
extra_points = yahtzee_bonus.also("points", "How many bonus points does another Yahtzee earn?")


@yahtzee_bonus.allows(EXTRA_BONUS)
def fifty_in_the_box_earns_the_bonus(roll: Extra) -> bool:
    return roll.yahtzee_box is YahtzeeBox.FIFTY


@yahtzee_bonus.forbids(NO_BONUS)
def no_bonus_without_fifty(roll: Extra) -> bool:
    return roll.yahtzee_box is not YahtzeeBox.FIFTY


@yahtzee_bonus.forbids(EXTRA_BONUS)
def the_yahtzee_bonus_is_fixed(roll: Extra) -> bool:
    return roll.amount not in (None, EXTRA_POINTS)


@yahtzee_bonus.forbids("With or without the bonus, an extra Yahtzee must still fill one of the 13 boxes.")
def the_bonus_fills_no_box(roll: Extra) -> bool:
    return roll.skips_box


@extra_points.computes(EXTRA_BONUS)
def each_extra_earns_a_hundred(roll: Extra) -> Result | None:
    if roll.yahtzee_box is not YahtzeeBox.FIFTY:
        return None
    return Result(bonus := roll.extras * EXTRA_POINTS, f"The bonus is {count(bonus, 'point')}.")


@extra_points.computes(NO_BONUS)
def an_extra_earns_nothing_without_fifty(roll: Extra) -> Result | None:
    return None if roll.yahtzee_box is YahtzeeBox.FIFTY else Result(0, "There is no bonus.")
