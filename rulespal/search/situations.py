"""Rank passages for a told situation. The reranker likes whatever resembles the story, and the rule seldom does."""

from rulespal.search.passages import Passage
from rulespal.text.numbers import in_digits
from rulespal.text.words import content_stems, words_of

_OF_A_RULE = frozenset(
    ["you", "your", "player", "players", "may", "must", "can", "cannot", "if", "when", "each", "any"]
)
_USUAL_SHARE = 0.1  # of such words in a rule
_SEARCH, _RERANKER, _NAMED, _WORDED, _FIGURE = 2.0, 0.15, 1.5, 1.5, 1.0  # weights, in log-odds


def situation_score(searched: float, relevance: float, passage: Passage, title: str, question: str) -> float:
    """A passage gains if the story names its section, if it is worded as a rule, and if it gives a figure."""
    text, subject = " ".join(passage.sentences), {stem for stem in content_stems(title) if stem.isalpha()}
    words = words_of(text)
    named = len(subject & content_stems(question)) / max(len(subject), 1)
    worded = min(sum(word in _OF_A_RULE for word in words) / max(len(words), 1) / _USUAL_SHARE, 1)
    has_figure = any(map(str.isdigit, in_digits(text)))
    return _SEARCH * searched + _RERANKER * relevance + _NAMED * named + _WORDED * worded + _FIGURE * has_figure
