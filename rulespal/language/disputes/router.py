"""Learns from the phrasings which check a question is about."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.svm import LinearSVC

from rulespal.language.disputes import english
from rulespal.language.disputes.question import Question


class Router:
    def __init__(self, questions: Sequence[Question], checks: Sequence[str]) -> None:
        self._checks = sorted(set(checks))
        if len(self._checks) > 1:
            self._vectorizer = TfidfVectorizer(analyzer=_features, sublinear_tf=True)
            rows = self._vectorizer.fit_transform(questions)
            self._model = LinearSVC(C=1.0, class_weight="balanced", random_state=0).fit(rows, checks)

    def scores(self, question: Question) -> dict[str, float]:
        """For each check, about 1 if the question is like its phrasings and about -1 if it is not."""
        if len(self._checks) < 2:
            return dict.fromkeys(self._checks, 0.0)
        scores = self._model.decision_function(self._vectorizer.transform([question]))[0]
        both = [-scores, scores] if np.ndim(scores) == 0 else scores
        return dict(zip(self._checks, map(float, both), strict=True))


def _features(question: Question) -> list[str]:
    """Words, terms and pairs of them. Those of the last sentence count again, as it holds what is asked."""
    tokens = question.text.tokens
    places = [at for at, token in enumerate(tokens) if token.word not in english.FILLERS]
    names = [question.names_at(at) for at in places]
    features = [name for choices in names for name in choices]
    features += [f"{left[n]} {right[n]}" for left, right in pairwise(names) for n in (0, -1)]
    last_break = max((at for at in places[:-1] if tokens[at].is_break), default=-1)
    return features + [f"? {name}" for at in places if at > last_break for name in question.names_at(at)]
