"""Which checks a message may be about, going by the words of each one's question, rules, facts and phrasings."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.pipeline import make_union

from rulespal.disputes.asking import form_of, last_question
from rulespal.disputes.message import renamed
from rulespal.disputes.queries import can_be_told
from rulespal.disputes.skim import Skim
from rulespal.engine import Check
from rulespal.pack import Pack
from rulespal.pack.phrasings import GENERAL

_RIDGE = 4.0
_QUESTION_SHARE = 0.28
_FEWEST, _MOST, _NEAR = 2, 7, 0.3
_SHARPNESS, _SOMETHING_ELSE = 11.0, 2.0  # turn scores into log-odds
_WORDS_SHARE, _SKIM_SHARE = 0.4, 0.8  # of the log-odds, where the probe has skimmed the message
_GENERAL = ("How does it work?", "How do we set up the game?", "What is in the box?", "Explain the rules.")


@dataclass(frozen=True)
class Shortlist:
    asks: Sequence[Check[Any]]
    leanings: Sequence[float]  # the log-odds of each, and last of none, before the model chooses
    is_skimmed: bool = False


class Router:
    """Needs no model. A check scores by its likeness to the message, and by a regression that tells checks apart."""

    def __init__(self, pack: Pack) -> None:
        self._pack = pack
        examples = [(text, n) for n, ask in enumerate(pack.asks) for text in self._texts_of(ask)]
        examples += [(text, len(pack.asks)) for text in (*_GENERAL, *self._phrasings_of(GENERAL))]
        self._words = make_union(
            TfidfVectorizer(ngram_range=(1, 2), sublinear_tf=True, dtype=np.float32),
            TfidfVectorizer(analyzer="char_wb", ngram_range=(3, 5), sublinear_tf=True, dtype=np.float32),
        )
        self._examples = self._words.fit_transform([text for text, _ in examples])
        owners = np.eye(len(pack.asks) + 1, dtype=np.float32)[[n for _, n in examples]]
        overlaps = (self._examples @ self._examples.T).toarray()
        centres = owners / np.sqrt((owners * (overlaps @ owners)).sum(axis=0))
        self._weights = centres + np.linalg.solve(overlaps + _RIDGE * np.eye(len(examples), dtype=np.float32), owners)

    def ranked(self, text: str) -> list[tuple[Check[Any], float]]:
        """Every check and further ask, best first. A score is about 1 for a close match, and under 0.2 for none."""
        return self._ranked(self._scores(text))

    def shortlist(self, text: str, skim: Skim | None = None) -> Shortlist:
        """The likeliest of the asks that can answer the question as it is put, from facts that words can give."""
        scores, form = self._scores(text), form_of(text)
        odds = skim.log_odds([*(ask.name for ask in self._pack.asks), GENERAL]) if skim else None
        if odds is not None:
            odds[-1] -= _SOMETHING_ELSE  # The probe has learnt how common that is.
            scores = list(_WORDS_SHARE * np.array(scores) + _SKIM_SHARE * odds / _SHARPNESS)
        ranked = self._ranked(scores)
        fitting = [(ask, score) for ask, score in ranked if form.fits(ask) and can_be_told(self._pack.facts_of(ask))]
        ranked = (fitting or ranked)[:_MOST]
        near = [one for n, one in enumerate(ranked) if n < _FEWEST or one[1] > ranked[0][1] - _NEAR]
        return replace(self._weighed(scores, [ask for ask, _ in near]), is_skimmed=odds is not None)

    def weighed(self, text: str, asks: Sequence[Check[Any]]) -> Shortlist:
        return self._weighed(self._scores(text), asks)

    def _ranked(self, scores: list[float]) -> list[tuple[Check[Any], float]]:
        return sorted(zip(self._pack.asks, scores, strict=False), key=lambda scored: -scored[1])

    def _weighed(self, scores: list[float], asks: Sequence[Check[Any]]) -> Shortlist:
        odds = [_SHARPNESS * score for score in scores]
        return Shortlist(asks, [*(odds[self._pack.asks.index(ask)] for ask in asks), odds[-1] + _SOMETHING_ELSE])

    def _scores(self, text: str) -> list[float]:
        """The question at the end of a story says more of what is asked than the story does."""
        text = renamed(text, self._pack.nicknames)
        whole, asked = (self._words.transform([text, last_question(text)]) @ self._examples.T).toarray() @ self._weights
        share = _QUESTION_SHARE * min(len(last_question(text).split()) / 10, 1)
        return list(map(float, (1 - share) * whole + share * asked))

    def _texts_of(self, ask: Check[Any]) -> Iterator[str]:
        yield from (ask.question, ask.question, ask.title, *dict.fromkeys(ask.quotes.values()))
        for fact in self._pack.facts_of(ask):
            yield " ".join([fact.question, *getattr(fact, "options", ())])
        yield from self._phrasings_of(ask.name)

    def _phrasings_of(self, name: str) -> list[str]:
        teaching = (one for one in self._pack.phrasings if one.check == name and one.facts is None)
        return [renamed(one.text, self._pack.nicknames) for one in teaching]
