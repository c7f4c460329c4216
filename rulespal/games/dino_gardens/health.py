"""The health meter, and what moves it in the course of a turn."""

from collections.abc import Callable
from enum import StrEnum
from typing import NamedTuple

from rulespal.games.dino_gardens.table import HIGHEST_HEALTH, LOWEST_HEALTH, health_fact, signed
from rulespal.games.dino_gardens.turns import SWAP_COST, TOO_WEAK_TO_SWAP
from rulespal.pack import Check, Choice, Claim, Facts, Number, Result

LIMITS = "A Dino's health never rises above the maximum of +50 and never falls below the minimum of -50."


def capped(health: int, change: int) -> tuple[int, str]:
    """Health after a change, with its line of arithmetic."""
    after = max(LOWEST_HEALTH, min(HIGHEST_HEALTH, health + change))
    held = f", held at {after}" if after != health + change else ""
    return after, f"Health: {health} {signed(change)} = {health + change}{held}"


class Event(StrEnum):
    SWAP = "swaps cards"
    HOT_SPRINGS = "enters the Hot Springs"
    WINS = "wins a battle"
    LOSES = "loses a battle"
    TIES = "ties a battle"
    TRAMPLED = "is walked over by T-Rex"


class Effect(NamedTuple):
    change: int
    quote: str


EFFECTS = {
    Event.SWAP: Effect(-10, SWAP_COST),
    Event.HOT_SPRINGS: Effect(20, "A Dino that enters the Hot Springs gains 20 health from the spa."),
    Event.WINS: Effect(0, "The winner of a battle stays where it is, and its health does not change."),
    Event.LOSES: Effect(-10, "The loser of a battle loses 10 health."),
    Event.TIES: Effect(-10, "In a tie both Dinos lose 10 health."),
    Event.TRAMPLED: Effect(-10, "T-Rex may move through a space where a Dino stands, and that Dino loses 10 health."),
}


class Events(Facts):
    event = Choice(Event, "What happens", "What happens to the Dino first?")
    times = Number("Times it happens", "How many separate times does the same thing happen?", low=1, high=10, usual=1)
    second = Choice(Event, "And then", "What second, different thing happens to the Dino afterwards?").optional()

    def events(self) -> list[Event]:
        return [self.event] * (self.times or 1) + ([self.second] if self.second else [])


class Health(Events):
    health = health_fact("Health before", "What was the Dino's health to begin with?")
    claimed = Claim("Health claimed", "What does the player say the Dino's new health is?", low=-200, high=200)


class HealthChange(Events):
    times = Events.times.optional()  # type: ignore[assignment]
    health = Health.health.optional()
    claimed = Claim("Change claimed", "How much health does the player say is gained or lost?", high=200)


health = Check(
    "health", "Work out health", Health, topic="Health", question="What is the Dino's health after this happens?"
)
health_change = Check(
    "health_change",
    "Work out a gain or loss",
    HealthChange,
    topic="Health",
    question="How much health does this give or cost?",
)


def _step_for(event: Event) -> Callable[[Events], int]:
    def show(dino: Events) -> tuple[int, str]:
        change = EFFECTS[event].change
        return change, f"The Dino {event}: {f'{change:+}' if change else 'no change'}"

    show.__name__ = f"health_after_{event.name.lower()}"
    return health.step(EFFECTS[event].quote)(show)


_CHANGES = {event: _step_for(event) for event in Event}


@health.step(LIMITS)
def the_meter_has_ends(dino: Events, before: int, change: int) -> tuple[int, str]:
    return capped(before, change)


def _after(dino: Events, level: int) -> int:
    for event in dino.events():
        level = the_meter_has_ends(dino, level, _CHANGES[event](dino))
    return level


@health.computes(LIMITS)
def events_move_the_meter(dino: Health) -> Result | None:
    after = _after(dino, dino.health)
    return Result(after, f"Health afterwards is {after}.")


@health_change.computes(LIMITS)
def events_give_or_cost_health(dino: HealthChange) -> Result | None:
    if dino.health is None:
        change, limit = sum(_CHANGES[event](dino) for event in dino.events()), ", as far as the meter goes"
    else:
        change, limit = _after(dino, dino.health) - dino.health, ""
    if not change:
        return Result(0, "Health is unchanged.")
    return Result(abs(change), f"The Dino {'gains' if change > 0 else 'loses'} {abs(change)} health{limit}.")


@health.forbids(TOO_WEAK_TO_SWAP)
def no_swap_once_health_is_lowest(dino: Health | HealthChange) -> bool:
    if Event.SWAP not in dino.events() or (level := dino.health) is None:
        return False
    for event in dino.events():
        if event is Event.SWAP and level == LOWEST_HEALTH:
            return True
        level, _ = capped(level, EFFECTS[event].change)
    return False


health_change.shares(no_swap_once_health_is_lowest)
