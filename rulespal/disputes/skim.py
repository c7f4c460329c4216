"""A first look at a message through the game's probe: the chances of every check and fact, for one pass over it."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from rulespal.disputes.message import numbers_placed
from rulespal.disputes.queries import FactModel, FactQuery, written
from rulespal.models.hub import Floats

WHOLE = -1  # in place of a token: the message as a whole
_UNWRITTEN = (written(0), written(1))  # "no road", "a wool"

Sign = tuple[str, int]
"""What speaks for an answer: a row of the probe, and the token that it scores."""


@dataclass(frozen=True)
class Skim:
    scores: Mapping[str, Floats]  # by the probe's row
    places: Mapping[str, Sequence[int]]

    def log_odds(self, asks: Sequence[str]) -> Floats | None:
        """Of each of these asks, by name. None if the probe does not know them all."""
        return np.array([self.scores[ask][WHOLE] for ask in asks]) if self.scores.keys() >= set(asks) else None

    def chances(self, query: FactQuery) -> Floats | None:
        """Of each answer, and last of "not said". None for a fact that the probe does not know."""
        signs = signs_of(query, self.places)
        if not all(row in self.scores for some in signs for row, _ in some):
            return None
        odds = np.array([*(np.logaddexp.reduce([self.scores[row][at] for row, at in some]) for some in signs), 0])
        return np.exp(odds - np.logaddexp.reduce(odds), dtype=np.float32)


def skim(model: FactModel, game: str, text: str) -> Skim | None:
    """None for a game that the probe has not learnt."""
    from rulespal.models.probe import probe_of  # PyTorch takes seconds to import

    if game not in (probe := probe_of(model.name)).names:
        return None
    states, spans = model.states(text)
    return Skim(probe.scores(game, states), places_in(text, spans))


def places_in(text: str, spans: Sequence[tuple[int, int]]) -> dict[str, list[int]]:
    """The tokens that each number ends in, by the answer that stands for it."""
    places = defaultdict(list)
    for number, end in numbers_placed(text):
        places[written(number)] += [at for at, (first, last) in enumerate(spans) if first < end <= last][-1:]
    return {answer: tokens for answer, tokens in places.items() if tokens}


def signs_of(query: FactQuery, places: Mapping[str, Sequence[int]]) -> list[list[Sign]]:
    """For each answer but "not said". A number is pointed at where it stands, so any number is read as well as another."""
    name = f"{query.fact.question} {query.member}".rstrip()

    def signs(answer: str) -> list[Sign]:
        if not query.is_number:
            return [(f"{name} {answer}", WHOLE)]
        pointed = [(f"{name} here", token) for token in places.get(answer, ())]
        if answer in _UNWRITTEN:
            return [*pointed, (f"{name} {answer}", WHOLE)]
        return pointed or [(f"{name} elsewhere", WHOLE)]

    return [signs(answer) for answer in query.values]
