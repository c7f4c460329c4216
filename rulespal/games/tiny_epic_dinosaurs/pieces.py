"""The pieces, places and figures that several checks speak of."""

from collections.abc import Iterator
from enum import StrEnum

from rulespal.pack import Facts, Number, count

MOST_PLAYERS = 4
LAST_ROUND = 6
RESOURCE_CAP = 13
MEAL = 2  # plants for a blue, meat for a red


class Diet(StrEnum):
    HERBIVORE = "herbivore"
    CARNIVORE = "carnivore"
    OMNIVORE = "omnivore"


class Resource(StrEnum):
    PLANTS = "plants"
    MEAT = "meat"
    SUPPLIES = "supplies"


STARTING_INCOME = {Resource.PLANTS: 5, Resource.MEAT: 3, Resource.SUPPLIES: 1}


class Phase(StrEnum):
    COLLECT = "collect resources"
    ASSIGN = "assign ranchers"
    RETRIEVE = "retrieve ranchers"
    ARRANGE = "arrange ranch"
    FEED = "feed dinosaurs"
    BREED = "breed dinosaurs"
    REFRESH = "refresh"

    @property
    def number(self) -> int:
        return list(Phase).index(self) + 1


class Where(StrEnum):
    RANCH = "ranch"
    HOLDING = "holding area"
    MEDICAL_LEAVE = "medical leave"


def amount(number: int, resource: Resource) -> str:
    one = {Resource.PLANTS: "plant", Resource.MEAT: "meat", Resource.SUPPLIES: "supply"}[resource]
    return count(number, one, resource.value)


class Stock(Facts):
    """What a player's resource track shows."""

    plants = Number("Plants you have", "How many plants do you have?", high=RESOURCE_CAP)
    meat = Number("Meat you have", "How much meat do you have?", high=RESOURCE_CAP)
    supplies = Number("Supplies you have", "How many supplies do you have?", high=RESOURCE_CAP)

    def stock(self, resource: Resource) -> int:
        return int(getattr(self, resource.value))


def _herd(color: str) -> Number:
    return Number(color, f"How many {color.lower()}?", high=16, usual=0)


class Herd(Facts):
    """Some dinosaurs, counted by color."""

    blues = Number("Blues", "How many blues?", high=16)
    reds = Number("Reds", "How many reds?", high=16)
    greens = _herd("Greens")
    purples = _herd("Purples")
    others = _herd("Dinosaurs of another color")

    def colors(self) -> Iterator[tuple[str, int]]:
        """Each color that is present, with its number. Lazy, so that a rule reads no more than it needs."""
        counts = ((color, getattr(self, f"{color}s")) for color in ("blue", "red", "green", "purple", "other"))
        return ((color, number) for color, number in counts if number)
