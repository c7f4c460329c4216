"""Whether two things that players say are about the same subject."""

from collections.abc import Sequence
from itertools import pairwise

from rulespal.answers.reader import Reader
from rulespal.models.encoders import Tools
from rulespal.search.finder import Corpus
from rulespal.text.questions import as_sentence
from rulespal.text.words import content_stems, stems_of, words_of

_STANDS_THERE = 0.75  # the word itself, or a close synonym
_COMMONPLACE = 0.3  # a word in this share of a book's passages says nothing of the subject
_ONLY_ASKS = content_stems("allowed legal permitted possible rule say decide game play player")
_MOST_COMPARED, _WORTH_COMPARING = 3, 0.35  # the embedder's cosine
_PERHAPS_THE_SAME, _SURELY_THE_SAME = -0.8, 0.9  # the reader's log-odds, which lean to no


def goes_with(subject: str, rest: str, corpus: Corpus, tools: Tools) -> bool:
    """Whether some passage has the subject together with a telling word from the rest of a question."""
    named = (corpus.matches(subject, tools) >= _STANDS_THERE).any(axis=0)
    words = corpus.matches(rest, tools) >= _STANDS_THERE
    telling = words[words.any(axis=1) & (words.sum(axis=1) < _COMMONPLACE * max(named.size, 20))]
    return bool(named.any() and (not len(telling) or telling[:, named].any()))


def most_alike(question: str, others: Sequence[str], tools: Tools, reader: Reader | None, strict: bool) -> int | None:
    """The first of `others` that has the question's words, or else the one that the reader takes for the same.

    The embedder only chooses what is read: it puts another question in the same words before the same one in others.
    """
    for place, other in enumerate(others):
        if _words_fit(question, other):
            return place
    if not tools.embedder or not reader:
        return None
    meaning, *meanings = tools.embedder.questions([question, *others])
    nearest = sorted(((float(meaning @ other), place) for place, other in enumerate(meanings)), reverse=True)
    odds = {
        place: reader.sameness(as_sentence(others[place]), as_sentence(question))
        for cosine, place in nearest[:_MOST_COMPARED]
        if cosine >= _WORTH_COMPARING
    }
    alike = [place for place in odds if odds[place] >= (_SURELY_THE_SAME if strict else _PERHAPS_THE_SAME)]
    return max(alike, key=odds.__getitem__, default=None)


def _words_fit(one: str, other: str) -> bool:
    """Nearly all that both say is the same, or one has as a single word ("takebacks") what the other has as two."""
    ones, others = content_stems(one) - _ONLY_ASKS, content_stems(other) - _ONLY_ASKS
    for stems, text in ((ones, other), (others, one)):
        if stems & _joined(text) and stems <= _joined(text) | content_stems(text):
            return True
    return bool(ones) and len(ones & others) > 2 / 3 * len(ones | others)


def _joined(text: str) -> set[str]:
    pairs = (pair for pair in pairwise(words_of(text)) if min(map(len, pair)) > 1)
    return set(stems_of(" ".join(map("".join, pairs)), "en")) - set(stems_of(text, "en"))
