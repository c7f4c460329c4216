"""Breeding: how many are born, where they go, and who gets the last ones in the supply."""

from enum import StrEnum

from rulespal.games.tiny_epic_dinosaurs import topics
from rulespal.games.tiny_epic_dinosaurs.pieces import (
    MOST_PLAYERS,
    RUNS_OUT,
    Seat,
)
from rulespal.pack import Because, Check, Choice, Facts, Flag, Number, Result, count

_PAIRS = (
    "Each pair of dinosaurs of the same color in the same enclosure breeds 1 newborn (baby) dinosaur of that color."
)
_PURPLES = "Purple dinosaurs never breed, because each purple dinosaur is a different species."
_BREACH = "Dinosaurs in an enclosure that an escape has opened do not breed that round."
_TOO_YOUNG = "Newborn dinosaurs do not breed in the round in which they are born."
_NO_ROOM = "If no enclosure has room for a newborn, the newborn escapes, and the escape penalty applies."
_STRAIGHT_IN = "A newborn must go straight into an enclosure in your ranch, not to your holding area."
_IN_TURN = (
    "If the supply has too few dinosaurs for everyone's babies, the players take one each in turn, clockwise from "
    "the first player, until none are left."
)


def _further(which: str) -> Number:
    question = f"How many dinosaurs of one color are in a {which} enclosure?"
    return Number(f"Dinosaurs in a {which} enclosure", question, high=20)


def _in_supply() -> Number:
    return Number(
        "Dinosaurs of that type in the supply", "How many dinosaurs of that type are left in the supply?", high=30
    )


class Litter(Facts):
    """All but `second_pen` and `third_pen` speak of the first enclosure."""

    parents = Number("Dinosaurs of one color", "How many dinosaurs of one color are in the first enclosure?", high=20)
    together = Flag("They share an enclosure", "Are the would-be parents together in one enclosure?", usual=True)
    mixed = Flag("They differ in color", "Are the would-be parents of different colors?", usual=False)
    purple = Flag("They are purple", "Are the would-be parents purple?", usual=False)
    breached = Flag(
        "An escape opened their enclosure", "Did an escape open the parents' enclosure this round?", usual=False
    )
    newborns = Number(
        "Born this round among them", "How many dinosaurs in the enclosure were born this round?", high=10, usual=0
    )
    second_pen = _further("second").optional()
    third_pen = _further("third").optional()
    in_supply = _in_supply().optional()
    room = Number("Room for newborns", "How many vacant enclosed spaces are there for the newborns?", high=36)
    wanted = Number(
        "Newborns wanted", "How many newborns does the player want from the first enclosure?", high=20, usual=1
    )


litter = Check("breed", "Breed dinosaurs", Litter, topic=topics.HERD, question="How many babies are born?")
kept = litter.also("kept", "How many newborns fit in the ranch and are kept?")
escaping = litter.also("escaping", "How many newborns escape for lack of room?")
allowed = litter.also("allowed", "May these dinosaurs breed, and give this many babies?")


@litter.impossible("More dinosaurs were born this round than the enclosure holds.")
def _(ranch: Litter) -> bool:
    return ranch.newborns > ranch.parents


@litter.step(_PURPLES)
def purples_add_none(_: Litter) -> tuple[int, str]:
    return 0, "Purples: no newborns"


@litter.step(_BREACH)
def a_breach_stops_births(_: Litter) -> tuple[int, str]:
    return 0, "The opened enclosure: no newborns"


@litter.step(_TOO_YOUNG)
def leave_out_newborns(ranch: Litter) -> tuple[int, str]:
    adults = max(ranch.parents - ranch.newborns, 0)
    return adults, f"{ranch.parents} − {ranch.newborns} newborn = {adults}" if ranch.newborns else ""


def _breeders(ranch: Litter) -> int:
    if ranch.purple:
        return purples_add_none(ranch)
    if ranch.breached:
        return a_breach_stops_births(ranch)
    return leave_out_newborns(ranch) if ranch.together and not ranch.mixed else 0


@litter.step("A dinosaur belongs to only one pair, so 3 dinosaurs make 1 baby, and 4 or 5 dinosaurs make 2 babies.")
def pair_up(ranch: Litter) -> tuple[int, str]:
    pens = [number for number in (_breeders(ranch), ranch.second_pen, ranch.third_pen) if number]
    lines = [f"{number} together: {count(number // 2, 'pair')}" for number in pens]
    return sum(number // 2 for number in pens), "; ".join(lines)


@litter.step(RUNS_OUT)
def limit_births_to_the_supply(ranch: Litter, born: int) -> tuple[int, str]:
    if ranch.in_supply is None or ranch.in_supply >= born:
        return born, ""
    return ranch.in_supply, f"Due {born}, but the supply holds {ranch.in_supply}"


def _born(ranch: Litter) -> int:
    return limit_births_to_the_supply(ranch, pair_up(ranch))


@litter.computes(_PAIRS)
def each_pair_has_one_newborn(ranch: Litter) -> Result:
    born = _born(ranch)
    return Result(born, f"You get {count(born, 'newborn')}{', if there is room in your enclosures' * bool(born)}.")


@kept.computes(_STRAIGHT_IN)
def newborns_fill_the_room(ranch: Litter) -> Result:
    born = _born(ranch)
    housed = born and min(born, ranch.room)
    return Result(housed, f"You keep {housed} of {count(born, 'newborn')}.")


@escaping.computes(_NO_ROOM)
def the_rest_escape(ranch: Litter) -> Result:
    born = _born(ranch)
    homeless = born and max(born - ranch.room, 0)
    return Result(homeless, f"Of {count(born, 'newborn')}, {homeless} will escape.")


@allowed.allows(_PAIRS)
def a_pair_may_breed(_: Litter) -> bool:
    return True


@allowed.forbids(_PAIRS)
def it_takes_a_pair_in_one_pen(ranch: Litter) -> bool | Because:
    return (not ranch.together or ranch.parents < 2) and Because("No two dinosaurs of one color share the enclosure.")


@allowed.forbids("A dinosaur belongs to only one pair, so 3 dinosaurs make 1 baby, and 4 or 5 dinosaurs make 2 babies.")
def a_pair_has_only_one(ranch: Litter) -> bool:
    return ranch.wanted > 1 and ranch.wanted > ranch.parents // 2


@allowed.forbids(_PAIRS, overrides=a_pair_may_breed)
def colors_do_not_cross(ranch: Litter) -> bool:
    return ranch.mixed


@allowed.forbids(_PURPLES, overrides=a_pair_may_breed)
def purples_never_breed(ranch: Litter) -> bool:
    return ranch.purple


@allowed.forbids(_BREACH, overrides=a_pair_may_breed)
def a_breached_pen_does_not_breed(ranch: Litter) -> bool:
    return ranch.breached


@allowed.forbids(_TOO_YOUNG, overrides=a_pair_may_breed)
def newborns_do_not_breed(ranch: Litter) -> bool:
    return ranch.newborns > 0 and ranch.parents - ranch.newborns < 2 * max(ranch.wanted, 1)


@allowed.forbids(RUNS_OUT, overrides=a_pair_may_breed)
def an_empty_supply_gives_no_newborn(ranch: Litter) -> bool:
    return ranch.in_supply is not None and ranch.in_supply < max(ranch.wanted, 1)


class Nursery(StrEnum):
    PARENTS = "its parents' enclosure"
    OTHER_PEN = "another enclosure"
    HOLDING = "holding area"
    OUTSIDE = "an unfenced space"
    BREACHED = "an enclosure that an escape opened"


class Newborn(Facts):
    home = Choice(Nursery, "The newborn goes to", "Where does the player want to put the newborn?")
    other_color = Flag(
        "Another color lives there", "Does the newborn's new enclosure hold dinosaurs of another color?", usual=False
    )
    full = Flag("That enclosure is full", "Is the enclosure that the newborn would go into full?", usual=False)
    parents_color = Flag("Has its parents' color", "Is the newborn the same color as its parents?", usual=True)


newborn = Check(
    "newborn", "Place a newborn", Newborn, topic=topics.HERD, question="May a newborn dinosaur be put in this place?"
)


@newborn.allows(_STRAIGHT_IN)
def a_newborn_joins_its_parents(baby: Newborn) -> bool:
    return baby.home is Nursery.PARENTS


@newborn.allows("A newborn may go in a different enclosure from its parents.")
def another_pen_will_do(baby: Newborn) -> bool:
    return baby.home is Nursery.OTHER_PEN


@newborn.forbids("Dinosaurs of different colors cannot share an enclosure.")
def a_newborn_joins_no_other_color(baby: Newborn) -> bool:
    return baby.other_color


@newborn.forbids(_PAIRS)
def a_newborn_has_its_parents_color(baby: Newborn) -> bool:
    return not baby.parents_color


@newborn.forbids(_STRAIGHT_IN)
def a_newborn_needs_an_enclosure(baby: Newborn) -> bool:
    return baby.home in (Nursery.HOLDING, Nursery.OUTSIDE)


@newborn.forbids(_NO_ROOM)
def a_newborn_without_room_escapes(baby: Newborn) -> bool:
    return baby.full


@newborn.leaves_open(
    "A newborn in a breached enclosure: it is unclear whether a newborn may join the dinosaurs in an enclosure that "
    "a penalty opened.",
    readings=["It may join the dinosaurs that are kept there.", "The area no longer counts as an enclosure."],
)
def a_breached_home_is_unsettled(baby: Newborn) -> bool:
    return baby.home is Nursery.BREACHED


class Shortage(Facts):
    in_supply = _in_supply()
    seat = Choice(Seat, "Place in turn order", "What is the player's place in turn order?")
    due = Number("Newborns due to the player", "How many newborns is the player owed?", high=10)
    rival_due = Number(
        "Due to the earliest opponent", "How many newborns is the earliest opponent in turn order owed?", high=10
    )
    second_rival_due = Number(
        "Due to a second opponent", "How many newborns is a second opponent owed?", high=10, usual=0
    )
    third_rival_due = Number("Due to a third opponent", "How many newborns is a third opponent owed?", high=10, usual=0)
    players = Number("Players", "How many people are playing?", low=2, high=MOST_PLAYERS, usual=MOST_PLAYERS)


shortage = Check(
    "short_supply",
    "Share out too few newborns",
    Shortage,
    topic=topics.HERD,
    question="How many babies does each get when players share a short supply?",
)


@shortage.impossible("Those facts speak of more players than are playing.")
def _(table: Shortage) -> bool:
    last_rival = 3 if table.third_rival_due else 2 if table.second_rival_due else 1
    return max(last_rival, list(Seat).index(table.seat)) >= table.players


@shortage.computes(_IN_TURN)
def the_last_ones_go_round(table: Shortage) -> Result:
    seat = list(Seat).index(table.seat)
    dues = [getattr(table, f"{rival}_due") for rival in ("rival", "second_rival", "third_rival")[: table.players - 1]]
    dues.insert(seat, table.due)
    takers = [taker for lap in range(max(dues)) for taker, due in enumerate(dues) if due > lap]
    mine = takers[: table.in_supply].count(seat)
    return Result(mine, f"Taking one each in turn, you get {count(mine, 'newborn')}.")


CHECKS = [litter, newborn, shortage]
