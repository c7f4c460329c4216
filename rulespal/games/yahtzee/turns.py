"""Rolling, and ending a turn."""

from enum import StrEnum

from rulespal.pack import Check, Choice, Facts, Flag, Number, Result, count

TOPIC = "A turn"
ROLLS = 3


class Rolling(Facts):
    rolled = Number("Rolls so far", "How many times has the player already rolled this turn?", high=9).optional()
    wanted = Number(
        "Or, the roll wanted", "Is this to be the first, second, third or fourth roll?", low=1, high=10
    ).optional()
    takes_keepers = Flag("Rerolls a kept die", "Does the player reroll dice that were kept earlier?", usual=False)
    some_dice = Flag("Rolls only some dice", "Are some dice left as they are, and not thrown?", usual=False)
    changes_aim = Flag("Changes aim", "Does the player switch to going for another box?", usual=False)
    scored = Flag("Has filled a box", "Has the player already written down a score this turn?", usual=False)
    carries_over = Flag(
        "Keeps dice from the last turn",
        "Does the player start the turn with dice that someone else threw?",
        usual=False,
    )

    def so_far(self) -> int | None:
        return self.rolled if self.wanted is None else self.wanted - 1


roll = Check("roll", "Roll the dice", Rolling, topic=TOPIC, question="May the player roll these dice again?")
rolls_left = roll.also("left", "How many rolls does the player have left?")
THREE_ROLLS = "A turn has at most 3 rolls."


@roll.impossible("The next roll must follow on from the rolls so far.")
def the_counts_disagree(turn: Rolling) -> bool:
    return turn.rolled is not None and turn.wanted not in (None, turn.rolled + 1)


@roll.forbids(THREE_ROLLS)
def three_rolls_are_all(turn: Rolling) -> bool:
    return (turn.rolled or 0) >= ROLLS


@roll.forbids(THREE_ROLLS)
def there_is_no_fourth_roll(turn: Rolling) -> bool:
    return (turn.wanted or 0) > ROLLS


@roll.forbids("Once you have filled a box your turn is over, and you cannot roll again.")
def scoring_ends_the_turn(turn: Rolling) -> bool:
    return turn.scored


@roll.forbids("The first roll of a turn is made with all five dice.")
def a_turn_starts_afresh(turn: Rolling) -> bool:
    return turn.carries_over or (turn.some_dice and (turn.wanted == 1 or turn.rolled == 0))


@roll.allows(
    "For the second and third roll you may pick up any of the dice, or all of them, even those that you kept before."
)
def any_dice_may_be_rerolled(turn: Rolling) -> bool:
    return turn.takes_keepers or turn.some_dice


@roll.allows("You never have to say what you are rolling for, and you may change your aim after any roll.")
def the_aim_may_change(turn: Rolling) -> bool:
    return turn.changes_aim


@roll.allows(THREE_ROLLS)
def a_roll_is_left(turn: Rolling) -> bool:
    return True


@rolls_left.computes(THREE_ROLLS)
def the_rolls_count_down(turn: Rolling) -> Result | None:
    left = 0 if turn.scored else max(ROLLS - (turn.so_far() or 0), 0)
    return Result(left, f"The player has {count(left, 'roll')} left.")


class Wish(StrEnum):
    STOP = "stop with a roll to spare"
    ZERO = "write a zero in an open box"
    NOTHING = "write nothing"
    SEVERAL = "score in two boxes"
    REWRITE = "change an earlier box"
    OUT_OF_ORDER = "fill the boxes out of order"


class Ending(Facts):
    wish = Choice(Wish, "The player wants to", "What does the player want to do?")


end_turn = Check(
    "end_turn", "End a turn", Ending, topic=TOPIC, question="May the player stop, pass, take a zero or change the card?"
)
ONE_BOX = "Every turn ends with filling exactly one box, with a score or a zero."
ONCE = "Each box is filled only once in a game, so a score or a zero in it is never replaced."
end_turn.forbids_if(ONE_BOX, wish=Wish.NOTHING)
end_turn.forbids_if(ONE_BOX, wish=Wish.SEVERAL)
end_turn.forbids_if(ONCE, wish=Wish.REWRITE)
end_turn.allows_if("You may stop and score after the first or second roll.", wish=Wish.STOP)
end_turn.allows_if(
    "If you cannot score, or would rather not, you write a zero in an open box of your choice.", wish=Wish.ZERO
)
end_turn.allows_if("Boxes may be filled in any order.", wish=Wish.OUT_OF_ORDER)
