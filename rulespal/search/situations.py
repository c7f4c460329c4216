"""Rank passages for a told situation. The reranker likes whatever resembles the story, and the rule seldom does."""

from rulespal.search.passages import Passage
from rulespal.text.words import content_stems, words_of

_OF_A_RULE = frozenset(
    ["you", "your", "player", "players", "may", "must", "can", "cannot", "if", "when", "each", "any"]
)
_USUAL_SHARE = 0.1  # of such words in a rule
_SEARCH, _RERANKER, _NAMED, _WORDED = 1.6, 0.22, 1.0, 1.0  # weights, in log-odds


def situation_score(searched: float, relevance: float, passage: Passage, title: str, question: str) -> float:
    """A passage gains if the story names its section, and if it is worded as a rule."""
    words, subject = words_of(" ".join(passage.sentences)), {stem for stem in content_stems(title) if stem.isalpha()}
    named = len(subject & content_stems(question)) / max(len(subject), 1)
    worded = min(sum(word in _OF_A_RULE for word in words) / max(len(words), 1) / _USUAL_SHARE, 1)
    return _SEARCH * searched + _RERANKER * relevance + _NAMED * named + _WORDED * worded
