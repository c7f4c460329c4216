"""Writing a roll in a box: whether it may go there, and what it scores, as itself or as a joker."""

from collections.abc import Sequence

from rulespal.games.yahtzee.bonuses import EXTRA_BONUS, EXTRA_POINTS
from rulespal.games.yahtzee.boxes import DICE, FIXED, LOWER_RULES, UPPER, UPPER_RULE, Box, YahtzeeBox, points_in
from rulespal.games.yahtzee.turns import ONCE, ONE_BOX
from rulespal.pack import Because, Check, Choice, Faces, Facts, Flag, Number, Result, count

TOPIC = "Filling a box"
OWN_BOX_FIRST = (
    "A joker must go in the upper box of its own number if that is open, and scores the sum of the dice there."
)


class Entry(Facts):
    free_joker = Flag("Free choice of joker", "Does the table play with a free choice of joker?").option(
        False, OWN_BOX_FIRST
    )
    box = Choice(Box, "Box", "In which box does the player want to score this roll?")
    yahtzee_box = Choice(
        YahtzeeBox, "The Yahtzee box", "What was in the player's Yahtzee box before this roll?", usual=YahtzeeBox.OPEN
    )
    upper_filled = Flag("Its own upper box is filled", "Is the upper box for the rolled number already filled?")
    lower_open = Flag("A lower box is open", "Is any box in the Lower Section still open?", usual=True)
    claimed = Number("Points", "How many points does the player want to write in the box?", low=1, high=500).optional()

    def faces(self) -> Sequence[int]:
        raise NotImplementedError

    def is_joker(self) -> bool:
        raise NotImplementedError

    def in_own_box(self) -> bool:
        return self.box in UPPER and UPPER[self.box] == self.faces()[0]

    def stands_in(self) -> bool:
        """Whether a joker takes the place of a Full House or a straight."""
        return self.box in FIXED and self.box is not Box.YAHTZEE and self.is_joker() and self.upper_filled

    def points(self) -> int:
        return FIXED[self.box] if self.stands_in() else points_in(self.box, self.faces())


class Throw(Entry):
    dice = Faces("Dice", "What do the player's five dice show?", count=DICE, high=6)
    box_filled = Flag("The box is filled", "Has the player used the chosen box on an earlier turn?", usual=False)
    several = Flag("Fills several boxes", "Does the player score one roll in more than one box?", usual=False)

    def faces(self) -> Sequence[int]:
        return self.dice.dice

    def is_joker(self) -> bool:
        return self.yahtzee_box is not YahtzeeBox.OPEN and len(set(self.faces())) == 1


class ExtraYahtzee(Entry):
    """For a player who says "another Yahtzee", and may never name the dice."""

    yahtzee_box = Choice(YahtzeeBox, Entry.yahtzee_box.label, Entry.yahtzee_box.question, usual=YahtzeeBox.FIFTY)
    face = Number("Number rolled", "Which number do all five dice show?", low=1, high=6)

    def faces(self) -> Sequence[int]:
        return [self.face] * DICE

    def is_joker(self) -> bool:
        return self.yahtzee_box is not YahtzeeBox.OPEN


fill = Check("fill", "Fill a box", Throw, topic=TOPIC, question="May these dice be scored for points in this box?")
points = fill.also("points", "How many points do these dice score in this box?")
joker = Check(
    "joker", "Use a joker", ExtraYahtzee, topic=TOPIC, question="May an extra Yahtzee go in this box as a joker?"
)
joker_points = joker.also("points", "How many points does an extra Yahtzee score in this box?")
joker_turn = joker.also("turn", "What do a joker's box and the extra 100 add up to together?")


@fill.forbids(ONE_BOX)
def a_roll_fills_one_box(entry: Throw) -> bool:
    return entry.several


@fill.forbids(ONCE)
def a_box_is_filled_once(entry: Throw) -> bool:
    return entry.box_filled


@fill.forbids(ONCE)
def the_yahtzee_box_is_filled_once(entry: Entry) -> bool:
    return entry.box is Box.YAHTZEE and entry.yahtzee_box is not YahtzeeBox.OPEN


@fill.forbids(ONCE)
def a_joker_reopens_no_box(entry: Entry) -> bool:
    return entry.is_joker() and entry.in_own_box() and entry.upper_filled


@fill.forbids(OWN_BOX_FIRST)
def a_joker_goes_in_its_own_box(entry: Entry) -> bool:
    return entry.is_joker() and not entry.in_own_box() and not entry.upper_filled and not entry.free_joker


@fill.forbids("Only if the whole Lower Section is filled too does the joker go in another upper box, as a zero.")
def a_joker_goes_low_before_it_is_wasted(entry: Entry) -> bool:
    return (
        entry.box in UPPER and entry.is_joker() and not entry.in_own_box() and entry.lower_open and not entry.free_joker
    )


@fill.forbids(ONCE)
def a_full_lower_section_takes_no_joker(entry: Entry) -> bool:
    return entry.box not in UPPER and not entry.lower_open


joker.shares(the_yahtzee_box_is_filled_once, a_joker_reopens_no_box, a_full_lower_section_takes_no_joker)
joker.shares(a_joker_goes_in_its_own_box, a_joker_goes_low_before_it_is_wasted)


def _said(entry: Entry, scored: int) -> str:
    return f"These dice score {count(scored, 'point')} in {entry.box}."


def _objection(entry: Entry) -> bool | Because:
    """To ask for a lower box is to ask for its points, while an upper box takes whatever the dice give."""
    scored = entry.points()
    if not scored and entry.box not in UPPER:
        return Because(f"{_said(entry, 0)} Only a zero can go there.")
    return entry.claimed not in (None, scored) and Because(_said(entry, scored))


def _add_box(name: str, boxes: Sequence[Box], quote: str) -> None:
    """A box's sentence allows the entry, forbids a wrong one, and gives the points."""

    def is_plain(entry: Entry) -> bool:
        return entry.box in boxes and not entry.stands_in()

    def allows(entry: Entry) -> bool:
        return is_plain(entry) and not _objection(entry)

    def forbids(entry: Entry) -> bool | Because:
        return is_plain(entry) and _objection(entry)

    def computes(entry: Entry) -> Result | None:
        return Result(entry.points(), _said(entry, entry.points())) if is_plain(entry) else None

    allows.__name__, forbids.__name__, computes.__name__ = (
        f"{name}_may_be_scored",
        f"{name}_is_not_met",
        f"{name}_points",
    )
    joker.shares(fill.allows(quote)(allows), fill.forbids(quote)(forbids))
    joker_points.shares(points.computes(quote)(computes))


_add_box("upper_box", tuple(UPPER), UPPER_RULE)
for _box, _quote in LOWER_RULES.items():
    _add_box(_box.name.lower(), (_box,), _quote)

STANDS_IN = (
    "If that upper box is filled, the joker goes in any open box of the Lower Section. As a joker it scores 25 in Full "
    "House, 30 in Small Straight and 40 in Large Straight."
)


@fill.allows(STANDS_IN)
def a_joker_stands_in(entry: Entry) -> bool:
    return entry.stands_in()


@fill.forbids(STANDS_IN)
def a_joker_scores_the_printed_points(entry: Entry) -> bool | Because:
    return entry.stands_in() and _objection(entry)


@points.computes(STANDS_IN)
def a_joker_scores_in_full(entry: Entry) -> Result | None:
    return Result(entry.points(), _said(entry, entry.points())) if entry.stands_in() else None


@joker_turn.computes(EXTRA_BONUS)
def the_bonus_comes_on_top(entry: Entry) -> Result | None:
    scored, bonus = entry.points(), EXTRA_POINTS if entry.yahtzee_box is YahtzeeBox.FIFTY else 0
    return Result(scored + bonus, f"{scored} in {entry.box} + a bonus of {bonus} = {scored + bonus} points.")


joker.shares(a_joker_stands_in, a_joker_scores_the_printed_points)
joker_points.shares(a_joker_scores_in_full)
for _ask in (points, joker_points, joker_turn):
    _ask.shares(a_joker_goes_in_its_own_box, the_yahtzee_box_is_filled_once)
