"""The health meter, and everything that moves it."""

from collections.abc import Callable, Iterator
from enum import StrEnum
from typing import NamedTuple

from rulespal.games.dino_gardens.silences import left_open
from rulespal.games.dino_gardens.table import HIGHEST_HEALTH, LOWEST_HEALTH, signed
from rulespal.games.dino_gardens.turns import SWAP_COST, TOO_WEAK_TO_SWAP
from rulespal.pack import Check, Choice, Claim, Facts, Flag, Number, Result

LIMITS = "A Dino's health never rises above the maximum of +50 and never falls below the minimum of -50."


def capped(health: int, change: int) -> tuple[int, str]:
    """Health after a change, with its line of arithmetic."""
    after = max(LOWEST_HEALTH, min(HIGHEST_HEALTH, health + change))
    held = f", held at {after}" if after != health + change else ""
    return after, f"Health: {health} {signed(change)} = {health + change}{held}"


class Event(StrEnum):
    SWAP = "swaps cards"
    HOT_SPRINGS = "enters the Hot Springs"
    PERFECT_PLANTING = "ends Planting with every seed planted"
    SEEDS_LEFT = "ends Planting with a seed unplanted"
    WINS = "wins a battle"
    LOSES = "loses a battle"
    TIES = "ties a battle"
    TRAMPLED = "is walked over by T-Rex"
    BEATS_TREX = "beats T-Rex"
    LOSES_TO_TREX = "loses to or ties with T-Rex"
    METEOR = "is hit by the meteor's fallout"
    VAPORIZED = "is vaporized by the meteor"


class Effect(NamedTuple):
    change: int
    quote: str


PERFECT_PLANTING = "A Dino that has planted all of its seeds gains 10 health when the Planting stage ends."
EFFECTS = {
    Event.SWAP: Effect(-10, SWAP_COST),
    Event.HOT_SPRINGS: Effect(20, "A Dino that enters the Hot Springs gains 20 health from the spa."),
    Event.PERFECT_PLANTING: Effect(10, PERFECT_PLANTING),
    Event.SEEDS_LEFT: Effect(0, PERFECT_PLANTING),
    Event.WINS: Effect(0, "The winner of a battle stays where it is, and its health does not change."),
    Event.LOSES: Effect(-10, "The loser of a battle loses 10 health."),
    Event.TIES: Effect(-10, "In a tie both Dinos lose 10 health."),
    Event.TRAMPLED: Effect(-10, "T-Rex may move through a space where a Dino stands, and that Dino loses 10 health."),
    Event.BEATS_TREX: Effect(0, "A Dino that beats T-Rex stays where it is and loses no health."),
    Event.LOSES_TO_TREX: Effect(-10, "A Dino that T-Rex beats goes home and loses 10 health."),
    Event.METEOR: Effect(-10, "A Dino on any other space loses 10 health to the meteor's fallout."),
    Event.VAPORIZED: Effect(
        0, "A Dino on a space adjacent to the volcano is vaporized by the meteor, and loses no health."
    ),
}


class Asked(StrEnum):
    HEALTH = "health afterwards"
    CHANGE = "health gained or lost"
    WORTH = "usual gain or loss"


class Health(Facts):
    health = Number("Health before", "What was the Dino's health before?", low=LOWEST_HEALTH, high=HIGHEST_HEALTH)
    event = Choice(Event, "What happens", "What happens to the Dino?")
    times = Number("Times it happens", "How many times does it happen?", low=1, high=10, usual=1)
    second = Choice(Event, "And then", "What happens next?").optional()
    second_times = Number("Times that happens", "How many times does that happen?", low=1, high=10, usual=1)
    third = Choice(Event, "And last", "What happens last?").optional()
    seed_lost = Flag("T-Rex removed a seed", "Did T-Rex remove a seed that was not replanted?", usual=False)
    asked = Choice(Asked, "Figure wanted", "Which figure is wanted?", usual=Asked.HEALTH)
    claimed = Claim(low=-200, high=200)

    def events(self) -> Iterator[Event]:
        yield from [self.event] * self.times
        if self.second:
            yield from [self.second] * self.second_times
        if self.third:
            yield self.third


health = Check("health", "Work out health", Health, topic="Turns and cards")


def _step_for(event: Event) -> Callable[[Health], int]:
    def show(dino: Health) -> tuple[int, str]:
        change = EFFECTS[event].change
        return change, f"The Dino {event}: {f'{change:+}' if change else 'no change'}"

    show.__name__ = f"health_after_{event.name.lower()}"
    return health.step(EFFECTS[event].quote)(show)


_CHANGES = {event: _step_for(event) for event in Event}


@health.step(LIMITS)
def the_meter_has_ends(dino: Health, before: int, change: int) -> tuple[int, str]:
    return capped(before, change)


def _after(dino: Health) -> int:
    level = dino.health
    for event in dino.events():
        level = the_meter_has_ends(dino, level, _CHANGES[event](dino))
    return level


def _in_words(change: int) -> str:
    return f"The Dino {'gains' if change > 0 else 'loses'} {abs(change)} health." if change else "Health is unchanged."


@health.computes(LIMITS)
def events_move_the_meter(dino: Health) -> Result | None:
    if dino.asked is Asked.HEALTH:
        after = _after(dino)
        return Result(after, f"Health afterwards is {after}.")
    if dino.asked is Asked.CHANGE:
        change = _after(dino) - dino.health
    else:
        change = sum(_CHANGES[event](dino) for event in dino.events())
    return Result(abs(change), _in_words(change))


@health.forbids(TOO_WEAK_TO_SWAP)
def no_swap_once_health_is_lowest(dino: Health) -> bool:
    if dino.asked is Asked.WORTH or Event.SWAP not in dino.events():
        return False
    level = dino.health
    for event in dino.events():
        if event is Event.SWAP and level == LOWEST_HEALTH:
            return True
        level, _ = capped(level, EFFECTS[event].change)
    return False


@left_open(health, "lost_seed")
def a_lost_seed_may_spoil_perfect_planting(dino: Health) -> bool:
    return dino.seed_lost and dino.event in (Event.PERFECT_PLANTING, Event.SEEDS_LEFT)
