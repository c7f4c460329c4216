"""The meteor that ends the game."""

from enum import StrEnum

from rulespal.games.dino_gardens.health import EFFECTS, Event, capped
from rulespal.games.dino_gardens.silences import left_open
from rulespal.games.dino_gardens.table import HIGHEST_HEALTH, LOWEST_HEALTH
from rulespal.pack import Check, Choice, Claim, Facts, Flag, Number, Result


class Place(StrEnum):
    BY_VOLCANO = "adjacent to the volcano"
    ELSEWHERE = "elsewhere on the board"
    AT_HOME = "at home"


class Meteor(Facts):
    place = Choice(Place, "Where the Dino is", "Is the Dino next to the volcano, elsewhere on the board, or at home?")
    distance = Number("Spaces from the volcano", "How far is it from the volcano?", low=1, high=30).optional()
    health = Number("Health before", "What was the Dino's health before?", low=LOWEST_HEALTH, high=HIGHEST_HEALTH)
    asks_damage = Flag("Work out only the health lost", "Do you want only the health lost?", usual=False)
    loses_health = Flag("Loses health", "Does the Dino lose health?").optional()
    vaporized = Flag("Is vaporized", "Is the Dino vaporized?").optional()
    claimed = Claim(low=-100, high=100)

    def is_by_volcano(self) -> bool:
        return self.place is Place.BY_VOLCANO if self.distance is None else self.distance == 1

    def is_disputed(self) -> bool:
        return self.loses_health is not None or self.vaporized is not None


meteor = Check("meteor", "The meteor strikes", Meteor, topic="The end of the game")
FALLOUT, VAPORIZED = EFFECTS[Event.METEOR].quote, EFFECTS[Event.VAPORIZED].quote


@meteor.step(FALLOUT)
def fallout_takes_ten(dino: Meteor) -> tuple[int, str]:
    return capped(dino.health, EFFECTS[Event.METEOR].change)


@meteor.computes(FALLOUT)
def fallout_hurts(dino: Meteor) -> Result | None:
    if dino.is_disputed() or dino.is_by_volcano():
        return None
    if dino.asks_damage:
        return Result(10, "The Dino loses 10 health.")
    return Result(after := fallout_takes_ten(dino), f"Health after the meteor is {after}.")


@meteor.computes(VAPORIZED)
def the_vaporized_lose_no_health(dino: Meteor) -> Result | None:
    if dino.is_disputed() or not dino.is_by_volcano():
        return None
    if dino.asks_damage:
        return Result(0, "The Dino is vaporized, and loses no health.")
    return Result(dino.health, f"The Dino is vaporized, and its health stays at {dino.health}.")


@meteor.allows(VAPORIZED)
def the_meteor_vaporizes_as_claimed(dino: Meteor) -> bool:
    return dino.is_disputed() and dino.is_by_volcano()


@meteor.allows(FALLOUT)
def the_fallout_falls_as_claimed(dino: Meteor) -> bool:
    return dino.is_disputed() and not dino.is_by_volcano()


@meteor.forbids(FALLOUT)
def fallout_spares_nobody(dino: Meteor) -> bool:
    return (dino.loses_health is False or bool(dino.vaporized)) and not dino.is_by_volcano()


@meteor.forbids(VAPORIZED)
def the_volcano_vaporizes_its_neighbours(dino: Meteor) -> bool:
    return (bool(dino.loses_health) or dino.vaporized is False) and dino.is_by_volcano()


@left_open(meteor, "meteor_at_home", overrides=fallout_spares_nobody)
def home_may_be_a_shelter(dino: Meteor) -> bool:
    return dino.distance is None and dino.place is Place.AT_HOME
