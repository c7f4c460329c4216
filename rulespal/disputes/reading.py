"""What the model made of a message for one check: each fact's possible values, with their chances."""

import heapq
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Self

from rulespal.disputes.guesses import Guesses
from rulespal.engine import Check

_USED_TWICE = 0.05


@dataclass(frozen=True)
class Reading:
    check: Check[Any]
    guesses: Mapping[str, Guesses] = field(default_factory=dict)
    relevance: float = 1.0  # the chance that the message asks what this check answers
    plain: Mapping[str, Sequence[Any]] = field(default_factory=dict)  # the values that were plainly stated
    counts: Mapping[int, int] = field(default_factory=dict)  # how often each number stands in the message

    @property
    def likeliest(self) -> dict[str, Any]:
        return {name: guesses[0][0] for name, guesses in self.guesses.items() if guesses[0][0] is not None}

    def knowing(self, facts: Mapping[str, Any]) -> Self:
        guesses = {**self.guesses, **{name: [(value, 1.0)] for name, value in facts.items()}}
        return replace(self, guesses=guesses, plain={**self.plain, **{name: [value] for name, value in facts.items()}})

    def situations(self, most: int) -> Iterator[tuple[dict[str, Any], float]]:
        """The likeliest combinations of values, with their chances."""
        found: list[tuple[dict[str, Any], float]] = [({}, 1.0)]
        for name, guesses in self.guesses.items():
            longer = (
                (facts if value is None else facts | {name: value}, so_far * chance * self._fit(facts, value))
                for facts, so_far in found
                for value, chance in guesses
            )
            found = heapq.nlargest(most, longer, key=lambda situation: situation[1])
        return iter(found)

    def _fit(self, facts: Mapping[str, Any], value: Any) -> float:
        """A number that is written once is seldom two facts."""
        if type(value) is not int or value not in self.counts:
            return 1
        uses = sum(type(other) is int and other == value for other in facts.values())
        return _USED_TWICE if uses >= self.counts[value] else 1
