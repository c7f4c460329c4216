"""Breeding: how many are born, where they go, and who gets the last ones in the supply."""

from enum import StrEnum

from rulespal.games.tiny_epic_dinosaurs import topics
from rulespal.games.tiny_epic_dinosaurs.pieces import MOST_PLAYERS, Herd
from rulespal.pack import Because, Check, Choice, Claim, Facts, Flag, Number, Result, count

_PAIRS = (
    "Each pair of dinosaurs of the same color in the same enclosure breeds 1 newborn (baby) dinosaur of that color."
)
_PURPLES = "Purple dinosaurs never breed, because each purple dinosaur is a different species."
_BREACH = "Dinosaurs in an enclosure that an escape has opened do not breed that round."
_TOO_YOUNG = "Newborn dinosaurs do not breed in the round in which they are born."
_NO_ROOM = "If no enclosure has room for a newborn, the newborn escapes, and the escape penalty applies."
_STRAIGHT_IN = "A newborn must go straight into an enclosure in your ranch, not to your holding area."
_RUNS_OUT = (
    "If the supply has no dinosaurs of a type left, nobody can gain that type until some are returned to the supply."
)


class Asked(StrEnum):
    BORN = "newborns"
    KEPT = "newborns that I keep"
    ESCAPING = "newborns that escape"
    HERD = "dinosaurs that I then have"
    ANY = "may they breed"


class Litter(Herd):
    """Each color stands in an enclosure of its own."""

    asked = Choice(Asked, "Question", "What do you want to know?", usual=Asked.BORN)
    second_pen = Number("Dinosaurs of one color in a further enclosure", high=20, usual=0)
    third_pen = Number("Dinosaurs of one color in yet another enclosure", high=20, usual=0)
    together = Flag("Those of a color share an enclosure", "Are they in the same enclosure?")
    breached = Flag("An escaping herbivore opened their enclosure this round", usual=False)
    newborn_parent = Flag("One of the pair was born this round", usual=False)
    room = Number("Vacant enclosed spaces that suit the newborns", "How many such spaces?", high=36).optional()
    only_pen = Number("Spaces in their enclosure, if you have no other", low=1, high=36).optional()
    in_supply = Number("Dinosaurs of that type in the supply", "How many are in the supply?", high=30).optional()
    claimed = Claim(high=40)

    @property
    def pens(self) -> list[tuple[str, int]]:
        further = [("in a further pen", number) for number in (self.second_pen, self.third_pen) if number]
        return [(color, number) for color, number in self.colors() if color != "purple"] + further

    @property
    def has_pair(self) -> bool:
        """Whether any color but purple is there twice. It reads only as far as the first pair."""
        groups = ("blues", "reds", "greens", "others", "second_pen", "third_pen")
        return any(getattr(self, group) > 1 for group in groups)


litter = Check("breed", "Breed dinosaurs", Litter, topic=topics.HERD)


@litter.step(_PAIRS)
def pair_up(ranch: Litter) -> tuple[int, str]:
    if ranch.pens and not ranch.together:
        return 0, "No two of a color share an enclosure: 0 pairs"
    lines = [f"{number} {color}: {count(number // 2, 'pair')}" for color, number in ranch.pens]
    return sum(number // 2 for _, number in ranch.pens), "; ".join(lines)


@litter.step(_PURPLES)
def purples_add_none(ranch: Litter) -> tuple[int, str]:
    return 0, f"{ranch.purples} purple: no newborns" if ranch.purples else ""


@litter.step(_BREACH)
def a_breach_stops_births(_: Litter) -> tuple[int, str]:
    return 0, "The enclosure is open: no newborns"


@litter.step(_RUNS_OUT)
def limit_births_to_the_supply(ranch: Litter, born: int) -> tuple[int, str]:
    if ranch.in_supply is None or ranch.in_supply >= born:
        return born, ""
    return ranch.in_supply, f"Due {born}, but the supply holds {ranch.in_supply}"


@litter.step(_NO_ROOM)
def limit_to_the_room(ranch: Litter, born: int) -> tuple[int, str]:
    room = ranch.room
    if room is None and ranch.only_pen is not None:
        room = max(ranch.only_pen - sum(number for _, number in ranch.pens), 0)
    if room is None or room >= born:
        return born, ""
    return room, f"Room for {room} of {born}: {born - room} will escape"


def _born(ranch: Litter) -> int:
    if ranch.breached:
        return a_breach_stops_births(ranch)
    return limit_births_to_the_supply(ranch, pair_up(ranch) + purples_add_none(ranch))


@litter.computes(_PAIRS)
def each_pair_has_one_newborn(ranch: Litter) -> Result | None:
    if ranch.asked is Asked.ANY:
        return None
    born = _born(ranch)
    kept = limit_to_the_room(ranch, born)
    text = f"You get {count(born, 'newborn')}" + (f", of which you keep {kept}." if kept < born else ".")
    if ranch.asked is Asked.HERD:
        herd = sum(number for _, number in ranch.pens) + ranch.purples + kept
        return Result(herd, f"{text} You then have {count(herd, 'dinosaur')}.")
    return Result({Asked.BORN: born, Asked.KEPT: kept, Asked.ESCAPING: born - kept}[ranch.asked], text)


@litter.allows(_PAIRS)
def a_pair_may_breed(ranch: Litter) -> bool:
    return ranch.asked is Asked.ANY


@litter.forbids(_PAIRS)
def it_takes_a_pair_in_one_pen(ranch: Litter) -> bool | Because:
    if ranch.asked is not Asked.ANY:
        return False
    unpaired = not ranch.together or (not ranch.has_pair and ranch.purples < 2)
    return unpaired and Because("No two dinosaurs of one color share an enclosure.")


@litter.forbids(_PURPLES, overrides=a_pair_may_breed)
def purples_never_breed(ranch: Litter) -> bool:
    return ranch.asked is Asked.ANY and not ranch.has_pair and ranch.purples > 0


@litter.forbids(_BREACH, overrides=a_pair_may_breed)
def a_breached_pen_does_not_breed(ranch: Litter) -> bool:
    return ranch.asked is Asked.ANY and ranch.breached


@litter.forbids(_TOO_YOUNG, overrides=a_pair_may_breed)
def newborns_do_not_breed(ranch: Litter) -> bool:
    return ranch.asked is Asked.ANY and ranch.newborn_parent


@litter.forbids(_RUNS_OUT, overrides=a_pair_may_breed)
def an_empty_supply_gives_no_newborn(ranch: Litter) -> bool:
    return ranch.asked is Asked.ANY and ranch.in_supply == 0


class Home(StrEnum):
    PARENTS = "put it in its parents' enclosure"
    OTHER_PEN = "put it in another enclosure"
    HOLDING = "put it in my holding area"
    OUTSIDE = "keep it outside any enclosure"
    BREACHED = "put it in an enclosure that an escape opened"
    NOWHERE = "keep it though no enclosure has room"
    OTHER_TYPE = "take another color than its parents'"
    DECLINE = "decline the birth"
    FINISH = "finish breeding after a newborn's escape opens the enclosure"
    JOINED = "breed in two enclosures that a lost barrier joined"


class Newborn(Facts):
    plan = Choice(Home, "You want to", "Where do you want to put the newborn?")
    other_color = Flag("That enclosure holds another color", "Does that enclosure hold another color?")
    full = Flag("That enclosure is full", "Is that enclosure full?")


newborn = Check("newborn", "Place a newborn", Newborn, topic=topics.HERD)


@newborn.allows(_STRAIGHT_IN)
def a_newborn_joins_its_parents(baby: Newborn) -> bool:
    return baby.plan is Home.PARENTS


@newborn.allows("A newborn may go in a different enclosure from its parents.")
def another_pen_will_do(baby: Newborn) -> bool:
    return baby.plan is Home.OTHER_PEN


@newborn.forbids("Dinosaurs of different colors cannot share an enclosure.")
def a_newborn_joins_no_other_color(baby: Newborn) -> bool:
    return baby.plan is Home.OTHER_PEN and baby.other_color


@newborn.forbids(_PAIRS)
def a_newborn_has_its_parents_color(baby: Newborn) -> bool:
    return baby.plan is Home.OTHER_TYPE


@newborn.forbids(_STRAIGHT_IN)
def a_newborn_needs_an_enclosure(baby: Newborn) -> bool:
    return baby.plan in (Home.HOLDING, Home.OUTSIDE)


@newborn.forbids(_NO_ROOM)
def a_newborn_without_room_escapes(baby: Newborn) -> bool:
    return baby.plan is Home.NOWHERE or (baby.plan in (Home.PARENTS, Home.OTHER_PEN) and baby.full)


@newborn.leaves_open(
    "A newborn in a breached enclosure: it is unclear whether a newborn may join the dinosaurs in an enclosure "
    "that a penalty opened.",
    readings=["It may join the dinosaurs that are kept there.", "The area no longer counts as an enclosure."],
)
def a_breached_home_is_unsettled(baby: Newborn) -> bool:
    return baby.plan is Home.BREACHED


@newborn.leaves_open(
    "Declining a birth: it is unclear whether breeding is compulsory even when the newborn will escape, or may be "
    "skipped.",
    readings=["Breeding is compulsory.", "The owner may skip a birth."],
)
def declining_a_birth_is_unsettled(baby: Newborn) -> bool:
    return baby.plan is Home.DECLINE


@newborn.leaves_open(
    "A breach during breeding: it is unclear whether a barrier lost to an escaping newborn cancels births that "
    "are not yet resolved.",
    readings=["All births are counted before any newborn escapes.", "A breach cancels births not yet resolved."],
)
def a_breach_during_breeding_is_unsettled(baby: Newborn) -> bool:
    return baby.plan is Home.FINISH


@newborn.leaves_open(
    "A breach between enclosures: it is unclear whether two closed pens that are joined by a lost barrier stop "
    "breeding, or are still an enclosure.",
    readings=["Both stop breeding.", "The joined area is still an enclosure."],
)
def a_breach_between_pens_is_unsettled(baby: Newborn) -> bool:
    return baby.plan is Home.JOINED


def _due(seat: str) -> Number:
    return Number(f"Newborns due to the {seat} player", f"How many is the {seat} player due?", high=10)


class Shortage(Facts):
    in_supply = Number("Dinosaurs of that type in the supply", "How many are left in the supply?", high=30)
    seat = Number("Your place from the first player", "Are you player 1, 2, 3 or 4?", low=1, high=MOST_PLAYERS)
    due = Number("Newborns due to you", "How many are you due?", high=10)
    first_due = _due("first")
    second_due = _due("second")
    third_due = Number("Newborns due to the third player", high=10, usual=0)
    fourth_due = Number("Newborns due to the fourth player", high=10, usual=0)
    claimed = Claim(high=10)

    def due_to(self, seat: int) -> int:
        return self.due if seat == self.seat else int(getattr(self, f"{_SEATS[seat - 1]}_due"))


_SEATS = ("first", "second", "third", "fourth")
shortage = Check("short_supply", "Share out too few newborns", Shortage, topic=topics.HERD)
_IN_TURN = (
    "If the supply has too few dinosaurs for everyone's babies, the players take one each in turn, clockwise from "
    "the first player, until none are left."
)


@shortage.step(_IN_TURN)
def deal_one_at_a_time(table: Shortage) -> tuple[int, str]:
    takers: list[int] = []
    for lap in range(table.due):
        for seat in range(1, MOST_PLAYERS + 1):
            done = len(takers) == table.in_supply or takers.count(table.seat) == table.due
            if not done and table.due_to(seat) > lap:
                takers.append(seat)
    order = ", ".join("you" if seat == table.seat else f"player {seat}" for seat in takers)
    return takers.count(table.seat), f"Taken in turn by: {order or 'nobody'}"


@shortage.computes(_IN_TURN)
def the_last_ones_go_round(table: Shortage) -> Result:
    mine = deal_one_at_a_time(table)
    return Result(mine, f"You get {count(mine, 'newborn')}.")


CHECKS = [litter, newborn, shortage]
