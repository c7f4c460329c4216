"""Who holds Longest Road and Largest Army."""

from enum import StrEnum

from rulespal.games.catan.table import KNIGHTS, ROADS
from rulespal.pack import Because, Check, Choice, Facts, Flag, Number, Result, count

TOPIC = "Longest Road and Largest Army"
LEAST_ROADS, LEAST_KNIGHTS = 5, 3


class Wish(StrEnum):
    TAKE = "the challenger takes it"
    KEEP = "the holder keeps it"


class Contest(Facts):
    wish = Choice(Wish, "In dispute", "Does a challenger take the card, or its holder keep it?")
    held = Flag("Somebody holds the card", "Does another player hold the card?")


class RoadRace(Contest):
    challenger = Number("Challenger's road", "How long is the challenger's longest road?", high=ROADS)
    holder = Number("Holder's road", "How long is the holder's longest road now?", high=ROADS)
    third = Number("Best other road", "How long is the longest road of anybody else?", high=ROADS, usual=0)


longest_road = Check("longest_road", "Take or keep Longest Road", RoadRace, topic=TOPIC)
_FIVE_ROADS = "Longest Road needs a continuous road of at least 5 pieces."
_KEEPS_ROAD = (
    "The holder keeps Longest Road while their road has at least 5 pieces and nobody's is longer, even when a break "
    "leaves them tied."
)
_LONGER = "To take Longest Road from its holder, your road must be longer than theirs: a tie is not enough."


@longest_road.allows("The first player to build one takes the card, which is worth 2 victory points.")
def the_first_road_of_five_takes_it(race: RoadRace) -> bool:
    return race.wish is Wish.TAKE and not race.held


@longest_road.allows(_LONGER)
def a_longer_road_takes_it(race: RoadRace) -> bool:
    return race.wish is Wish.TAKE and race.held


@longest_road.allows(_KEEPS_ROAD)
def the_holder_keeps_the_road_on_a_tie(race: RoadRace) -> bool:
    return race.wish is Wish.KEEP


@longest_road.forbids(_FIVE_ROADS)
def longest_road_needs_five(race: RoadRace) -> bool | Because:
    length = race.challenger if race.wish is Wish.TAKE else race.holder
    return length < LEAST_ROADS and Because(f"A road of {length} is too short: it takes {LEAST_ROADS}.")


@longest_road.forbids(_LONGER)
def an_equal_road_takes_nothing(race: RoadRace) -> bool | Because:
    beaten = race.wish is Wish.TAKE and race.held and race.challenger <= race.holder
    return beaten and Because(f"A road of {race.challenger} does not beat the holder's {race.holder}.")


@longest_road.forbids("It returns when 1 player alone has the longest road, of 5 or more.")
def tied_challengers_take_nothing(race: RoadRace) -> bool | Because:
    matched = race.wish is Wish.TAKE and race.third >= LEAST_ROADS and race.challenger <= race.third
    return matched and Because(f"Another player has a road of {race.third}, so {race.challenger} is not the longest.")


@longest_road.forbids(_KEEPS_ROAD)
def a_shorter_road_loses_it(race: RoadRace) -> bool | Because:
    if race.wish is Wish.TAKE:
        return False
    best = race.third if race.third > race.holder else race.challenger
    return best > race.holder and Because(f"A road of {best} beats the holder's {race.holder}.")


class ArmsRace(Contest):
    challenger = Number("Challenger's knights", "How many knights has the challenger played?", high=KNIGHTS)
    holder = Number("Holder's knights", "How many knights has the holder played?", low=LEAST_KNIGHTS, high=KNIGHTS)
    third = Number("Best other army", "How many knights has anybody else played, at most?", high=KNIGHTS, usual=0)


largest_army = Check("largest_army", "Take or keep Largest Army", ArmsRace, topic=TOPIC)
_KEEPS_ARMY = "The holder keeps Largest Army until somebody has played more knights."
_MORE_KNIGHTS = (
    "To take Largest Army from its holder, you must have played more knights than they have: a tie is not enough."
)


@largest_army.allows("The first player to play 3 takes the card, which is worth 2 victory points.")
def the_first_three_knights_take_it(race: ArmsRace) -> bool:
    return race.wish is Wish.TAKE and not race.held


@largest_army.allows(_MORE_KNIGHTS)
def more_knights_take_it(race: ArmsRace) -> bool:
    return race.wish is Wish.TAKE and race.held


@largest_army.allows(_KEEPS_ARMY)
def the_holder_keeps_the_army_on_a_tie(race: ArmsRace) -> bool:
    return race.wish is Wish.KEEP


@largest_army.forbids("Largest Army needs at least 3 played knights.")
def largest_army_needs_three(race: ArmsRace) -> bool | Because:
    few = race.wish is Wish.TAKE and race.challenger < LEAST_KNIGHTS
    return few and Because(f"It takes {LEAST_KNIGHTS} knights face up, not {race.challenger}.")


@largest_army.forbids(_MORE_KNIGHTS)
def an_equal_army_takes_nothing(race: ArmsRace) -> bool | Because:
    if race.wish is Wish.KEEP:
        return False
    if race.third >= LEAST_KNIGHTS and race.challenger <= race.third:
        return Because(f"An army of {race.challenger} does not beat one of {race.third}.")
    beaten = race.held and race.challenger <= race.holder
    return beaten and Because(f"An army of {race.challenger} does not beat the holder's {race.holder}.")


@largest_army.forbids(_KEEPS_ARMY)
def a_smaller_army_loses_it(race: ArmsRace) -> bool | Because:
    beaten = race.wish is Wish.KEEP and race.challenger > race.holder
    return beaten and Because(f"An army of {race.challenger} beats the holder's {race.holder}.")


class Award(StrEnum):
    LONGEST = "Longest Road"
    ARMY = "Largest Army"


class Gap(Facts):
    award = Choice(Award, "Card", "Which card do you want?")
    best = Number("To beat", "How many roads in a row, or played knights, has the best other player?", high=ROADS)
    own = Number("Yours, to subtract", "How many of your own should be taken off the figure?", high=ROADS, usual=0)


overtake = Check("overtake", "Count what a special card takes", Gap, topic=TOPIC)


def _needed(gap: Gap, least: int, what: str) -> Result:
    total = max(gap.best + 1, least)
    more = max(total - gap.own, 0)
    return Result(more, f"You need {count(total, what)}{f', which is {more} more' if gap.own else ''}.")


@overtake.computes(_LONGER)
def one_road_more_is_needed(gap: Gap) -> Result | None:
    return _needed(gap, LEAST_ROADS, "road") if gap.award is Award.LONGEST else None


@overtake.computes(_MORE_KNIGHTS)
def one_knight_more_is_needed(gap: Gap) -> Result | None:
    return _needed(gap, LEAST_KNIGHTS, "played knight") if gap.award is Award.ARMY else None
