"""A first look at a message through the probe: the chances of every check and fact, for one pass over it."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from rulespal.disputes.message import numbers_placed
from rulespal.disputes.queries import FactModel, FactQuery, written
from rulespal.engine import Choice
from rulespal.models.hub import Floats
from rulespal.text.numbers import in_digits

WHOLE = -1  # in place of a token: the message as a whole
_UNWRITTEN = (written(0), written(1))  # "no road", "a wool"

Sign = tuple[str, int]
"""What speaks for an answer: a row of the probe, and the token that it scores."""


class Signs:
    """A number or an option is pointed at where it stands, so that what is learnt of one holds for the others."""

    def __init__(self, text: str, spans: Sequence[tuple[int, int]]) -> None:
        self._text, self._spans = text, spans
        self._numbers = [(written(number), end) for number, end in numbers_placed(text)]

    def of(self, query: FactQuery) -> list[list[Sign]]:
        """For each answer but "not said"."""
        name = f"{query.fact.question} {query.member}".rstrip()
        signs = self._of_number if query.is_number else self._of_option if isinstance(query.fact, Choice) else _whole
        return [signs(name, answer) for answer in query.values]

    def _of_number(self, name: str, answer: str) -> list[Sign]:
        pointed = self._pointed(name, (end for number, end in self._numbers if number == answer))
        return pointed + _whole(name, answer) if answer in _UNWRITTEN else pointed or _whole(name, "elsewhere")

    def _of_option(self, name: str, answer: str) -> list[Sign]:
        words = re.escape(re.sub(r"^(?:an?|the) ", "", in_digits(answer)))
        named = re.finditer(rf"(?i)\b{words}(?=s?\b)", self._text)
        return self._pointed(name, (found.end() for found in named)) + _whole(name, answer)

    def _pointed(self, name: str, ends: Iterable[int]) -> list[Sign]:
        return [(f"{name} here", at) for end in ends for at, (a, b) in enumerate(self._spans) if a < end <= b]


def _whole(name: str, answer: str) -> list[Sign]:
    return [(f"{name} {answer}", WHOLE)]


@dataclass(frozen=True)
class Skim:
    scores: Mapping[str, Floats]  # by the probe's row
    signs: Signs

    def log_odds(self, asks: Sequence[str]) -> Floats | None:
        """Of each of these asks, by name. None if the probe does not know them all."""
        return np.array([self.scores[ask][WHOLE] for ask in asks]) if self.scores.keys() >= set(asks) else None

    def chances(self, query: FactQuery) -> Floats | None:
        """Of each answer, and last of "not said". None for a fact, or an option of it, that the probe does not know."""
        scores = [[self.scores[row][at] for row, at in some if row in self.scores] for some in self.signs.of(query)]
        if not (any if query.is_number else all)(scores):
            return None
        odds = np.array([*(np.logaddexp.reduce([-np.inf, *some]) for some in scores), 0])
        return np.asarray(np.exp(odds - np.logaddexp.reduce(odds)), np.float32)


def skim(model: FactModel, game: str, text: str) -> Skim | None:
    """None for a game that the probe has not learnt."""
    from rulespal.models.probe import probes_of  # PyTorch takes seconds to import

    if not (probes := [probe for probe in probes_of(model.name) if game in probe.names]):
        return None
    states, spans = model.states(text)
    each = [probe.scores(game, states) for probe in probes]
    rows = list(set.intersection(*map(set, each)))
    means = np.mean([[scores[row] for row in rows] for scores in each], axis=0)
    return Skim(dict(zip(rows, means, strict=True)), Signs(text, spans))
