"""A whole ranch mat, given space by space: its enclosures, escapes, food, births and income."""

from collections import Counter
from collections.abc import Iterable, Mapping
from enum import StrEnum
from functools import cached_property

from rulespal.games.tiny_epic_dinosaurs import topics
from rulespal.games.tiny_epic_dinosaurs.pieces import MEAL
from rulespal.games.tiny_epic_dinosaurs.survey import (
    Area,
    At,
    Births,
    Dino,
    Edge,
    Printed,
    Space,
    areas_of,
    births_in,
    strays,
)
from rulespal.pack import Because, Check, Choice, Facts, Grid, Mark, Number, Result, count


class Asked(StrEnum):
    EVERYTHING = "everything"
    ENCLOSURES = "enclosures"
    ESCAPES = "dinosaurs that escape"
    PLANTS = "plants owed"
    MEAT = "meat owed"
    BIRTHS = "newborns"


class Ranch(Facts):
    mat = Grid(Space, Edge, "Your ranch", "What does your ranch look like after arranging?", most=6)
    asked = Choice(Asked, "Work out", "What do you want to know?", usual=Asked.EVERYTHING)
    other_plants = Number(
        "Plants for the other colors", "How many plants do those that are not blue or red eat in all?", high=40
    )
    other_meat = Number(
        "Meat for the other colors", "How much meat do those that are not blue or red eat in all?", high=40
    )

    @cached_property
    def areas(self) -> list[Area]:
        return areas_of(self.mat)

    @property
    def pens(self) -> list[Area]:
        return [area for area in self.areas if area.closed]

    @cached_property
    def staying(self) -> dict[At, Dino]:
        gone = strays(self.areas)
        return {at: dino for area in self.areas for at, dino in area.dinos.items() if at not in gone}

    @property
    def others(self) -> list[Dino]:
        """The dinosaurs whose food only the player mat or a card tells."""
        return [dino for dino in self.staying.values() if dino not in (Dino.BLUE, Dino.RED)]

    @property
    def workable(self) -> bool:
        return all(len(pen.colors) < 2 for pen in self.pens)


ranch = Check("ranch", "Work out a whole ranch", Ranch, topic=topics.RANCH)


def _herd(dinos: Iterable[Dino]) -> str:
    return ", ".join(f"{number} {color}" for color, number in Counter(dinos).items()) or "none"


def _bad(spaces: Iterable[At], label: str) -> list[Mark]:
    return [Mark("mat", at, label, "bad") for at in spaces]


def _pen_marks(facts: Ranch) -> list[Mark]:
    return [Mark("mat", at, f"pen {n}") for n, pen in enumerate(facts.pens, 1) for at in (*pen.dinos, *pen.vacant)]


def _birth_marks(births: Births) -> list[Mark]:
    return [Mark("mat", at, f"{color} baby", "good") for at, color in births.housed.items()]


@ranch.step(
    "An enclosure, or pen, is an area of the ranch that is closed on all sides by barriers and natural borders."
)
def find_enclosures(facts: Ranch) -> tuple[int, str]:
    pens = [f"{count(len(pen.dinos) + len(pen.vacant), 'space')} ({_herd(pen.dinos.values())})" for pen in facts.pens]
    return len(pens), f"Enclosures: {'; '.join(pens).replace('(none)', '(empty)') or 'none'}"


@ranch.step("A dinosaur that is not in an enclosure after you arrange your ranch escapes, unless it is purple.")
def find_strays(facts: Ranch) -> tuple[Mapping[At, Dino], str]:
    gone = strays(facts.areas)
    return gone, f"Escape from outside the enclosures: {_herd(gone.values())}"


@ranch.step("A blue dinosaur eats 2 plants.")
def plants_for_blues(facts: Ranch) -> tuple[int, str]:
    blues = list(facts.staying.values()).count(Dino.BLUE)
    return blues * MEAL, f"Plants: {blues} blue × {MEAL} = {blues * MEAL}"


@ranch.step("A red dinosaur eats 2 meat.")
def meat_for_reds(facts: Ranch) -> tuple[int, str]:
    reds = list(facts.staying.values()).count(Dino.RED)
    return reds * MEAL, f"Meat: {reds} red × {MEAL} = {reds * MEAL}"


@ranch.step("Your player mat lists what each type eats, and a purple dinosaur's food is on its research card.")
def add_other_food(facts: Ranch, owed: int) -> tuple[int, str]:
    if not facts.others:
        return owed, ""
    more = facts.other_plants if facts.asked is Asked.PLANTS else facts.other_meat
    return owed + more, f"With {_herd(facts.others)}: {owed} + {more} = {owed + more}"


@ranch.step(
    "Each pair of dinosaurs of the same color in the same enclosure breeds 1 newborn (baby) dinosaur of that color."
)
def find_births(facts: Ranch) -> tuple[Births, str]:
    births = births_in(facts.areas)
    return births, f"Born, one for each pair: {_herd(births.born.elements())}"


@ranch.step("If no enclosure has room for a newborn, the newborn escapes, and the escape penalty applies.")
def find_homeless(_: Ranch, births: Births) -> tuple[int, str]:
    homeless = births.born - Counter(births.housed.values())
    return homeless.total(), f"Newborns that escape for want of room: {_herd(homeless.elements())}" if homeless else ""


@ranch.step("A space that is covered by a dinosaur gives no resource.")
def find_income(facts: Ranch, births: Births) -> tuple[Counter[Printed], str]:
    printed = {at: resource for at in facts.mat if (resource := facts.mat[at].resource) is not Printed.NONE}
    income: Counter[Printed] = Counter(
        resource for at, resource in printed.items() if at not in facts.staying and at not in births.housed
    )
    shown = ", ".join(f"{number} {resource}" for resource, number in income.items()) or "nothing"
    return income, f"Income next round from uncovered spaces: {shown}" if printed else ""


@ranch.forbids("Dinosaurs of different colors cannot share an enclosure.")
def no_pen_is_mixed(facts: Ranch) -> bool | Because:
    mixed = [pen for pen in facts.pens if len(pen.colors) > 1]
    return bool(mixed) and Because(
        f"One enclosure holds {' and '.join(mixed[0].colors)} dinosaurs.",
        _bad((at for pen in mixed for at in pen.dinos), "mixed"),
    )


@ranch.leaves_open(
    "Purples together: it is unclear whether two purple dinosaurs may share an enclosure, being one color but "
    "different species.",
    readings=["They may, as they are one color.", "They may not, as they are different species."],
)
def a_pen_of_purples_is_unsettled(facts: Ranch) -> bool | Because:
    shared = [at for pen in facts.pens if pen.colors == [Dino.PURPLE] and len(pen.dinos) > 1 for at in pen.dinos]
    return bool(shared) and Because("Purple dinosaurs share an enclosure.", [Mark("mat", at, "?") for at in shared])


@ranch.computes("An enclosure may be a single space or many spaces, and may stand empty.")
def enclosures_are_counted(facts: Ranch) -> Result | None:
    if facts.asked is not Asked.ENCLOSURES:
        return None
    pens = find_enclosures(facts)
    return Result(pens, f"The ranch has {count(pens, 'enclosure')}.", _pen_marks(facts))


@ranch.computes("Every dinosaur that escapes goes back to the supply, whether or not a penalty follows.")
def strays_escape(facts: Ranch) -> Result | None:
    if facts.asked is not Asked.ESCAPES:
        return None
    find_enclosures(facts)
    gone = find_strays(facts)
    return Result(len(gone), f"You lose {count(len(gone), 'dinosaur')} after arranging.", _bad(gone, "escapes"))


@ranch.computes("You must pay the food of each dinosaur in your ranch.")
def those_that_stay_are_fed(facts: Ranch) -> Result | None:
    if facts.asked not in (Asked.PLANTS, Asked.MEAT):
        return None
    gone = find_strays(facts)
    plants = facts.asked is Asked.PLANTS
    owed = add_other_food(facts, plants_for_blues(facts) if plants else meat_for_reds(facts))
    return Result(owed, f"You owe {count(owed, 'plant') if plants else f'{owed} meat'}.", _bad(gone, "escapes"))


@ranch.computes("A newborn must go straight into an enclosure in your ranch, not to your holding area.")
def pairs_in_pens_breed(facts: Ranch) -> Result | None:
    if facts.asked is not Asked.BIRTHS or not facts.workable:
        return None
    find_enclosures(facts)
    births = find_births(facts)
    kept = births.born.total() - find_homeless(facts, births)
    text = f"If all are fed, you get {count(births.born.total(), 'newborn')}, with room for {kept}."
    return Result(births.born.total(), text, _birth_marks(births))


@ranch.computes(
    "The phases always run in this order: collect resources, assign ranchers, retrieve ranchers, arrange ranch, "
    "feed dinosaurs, breed dinosaurs, and refresh for the next round."
)
def the_round_is_played_out(facts: Ranch) -> Result | None:
    if facts.asked is not Asked.EVERYTHING or not facts.workable:
        return None
    pens, gone = find_enclosures(facts), find_strays(facts)
    food = f"{count(plants_for_blues(facts), 'plant')} and {meat_for_reds(facts)} meat"
    births = find_births(facts)
    escapes = len(gone) + find_homeless(facts, births)
    find_income(facts, births)
    born = births.born.total()
    summary = f"{count(pens, 'enclosure')}, {count(escapes, 'escape')}, {food} owed, {count(born, 'newborn')}"
    text = f"{summary}."
    if facts.others:
        text += f" Add the food that your mat or cards list for {_herd(facts.others)}."
    if escapes:
        text += " These figures come before the escape penalties, whose victims you choose."
    pen_marks = [mark for mark in _pen_marks(facts) if mark.at not in births.housed]
    return Result(summary, text, [*pen_marks, *_bad(gone, "escapes"), *_birth_marks(births)])


CHECKS = [ranch]
