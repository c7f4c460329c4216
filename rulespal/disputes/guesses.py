"""The values that a fact may have in a message, with their chances."""

from collections.abc import Mapping, Sequence
from math import prod
from typing import Any

from rulespal.disputes.queries import FactQuery
from rulespal.engine import Fact
from rulespal.engine.facts import NEVER
from rulespal.models.hub import Floats

_LEAST_CHANCE = 0.001

Guesses = Sequence[tuple[Any, float]]
"""Values as JSON with their chances, likeliest first. None is "not said"."""

Answers = Mapping[Fact[Any], Guesses]


def guesses_of(answered: Sequence[tuple[FactQuery, Floats]]) -> Guesses:
    """From the answers to a fact's one query, or for a set to one query an option."""
    query, chances = answered[0]
    if query.member:
        return _sets(answered)
    return _likely(list(zip([*query.values.values(), None], chances.tolist(), strict=True)))


def chance_in(guesses: Guesses, value: Any) -> float:
    return sum(chance for other, chance in guesses if other == value)


def values_in(*guesses: Guesses) -> list[Any]:
    return list({repr(value): value for some in guesses for value, _ in some}.values())


def averaged(*guesses: Guesses) -> Guesses:
    return _likely([(one, sum(chance_in(some, one) for some in guesses) / len(guesses)) for one in values_in(*guesses)])


def usual_of(fact: Fact[Any]) -> Any:
    return None if fact.usual is NEVER else fact.dump(fact.usual)


def pooled(fact: Fact[Any], guesses: Guesses) -> Guesses:
    """With the usual value counted as not said, which mostly comes to the same."""
    plain = (None, usual_of(fact))
    return [*(one for one in guesses if one[0] not in plain), (None, sum(p for value, p in guesses if value in plain))]


def normalised(guesses: Guesses, least: float) -> Guesses:
    total = sum(chance for _, chance in guesses)
    return _likely([(value, chance / total) for value, chance in guesses], least)


def _sets(answered: Sequence[tuple[FactQuery, Floats]]) -> Guesses:
    sets: Guesses = [([], 1.0)]
    for query, (yes, *_) in answered:
        ways: Guesses = (([query.member], float(yes)), ([], 1 - float(yes)))
        sets = _likely([([*some, *more], so_far * chance) for some, so_far in sets for more, chance in ways])
    denied = prod(float(no) for _, (_, no, _) in answered) ** (1 / len(answered)) > 0.5
    return [(some if some or denied else None, chance) for some, chance in sets]


def _likely(guesses: Guesses, least: float = _LEAST_CHANCE) -> Guesses:
    best, *others = sorted(guesses, key=lambda guess: -guess[1])
    return [best, *(guess for guess in others if guess[1] >= least)]
