"""Find the passages of a game that speak to a question: by keywords and by meaning, then with the reranker."""

from dataclasses import dataclass, replace
from itertools import accumulate

import numpy as np

from rulespal.models.encoders import Embedder, Tools
from rulespal.models.hub import Floats
from rulespal.rulebook import Entry, Quote, Role, Rulebook
from rulespal.search.index import IndexCache
from rulespal.search.keywords import rarity
from rulespal.search.passages import Passage
from rulespal.search.rewording import Wording, reword, without_title
from rulespal.search.situations import situation_score
from rulespal.search.variants import is_asked_for
from rulespal.search.voices import Voice
from rulespal.text.questions import tells_a_situation

_RERANKED = 12
# Weights of keywords and of meaning, each in standard deviations: to choose what is reranked, and then beside the
# reranker's logit. The second pair makes a score the log-odds of being the right one.
_FIRST_WEIGHTS = np.array([0.7, 1.2], np.float32)
_FINAL_WEIGHTS = np.array([0.3, 0.9], np.float32)
_RERANKER_WEIGHT = 0.37
_NO_RULE, _OTHER_VARIANT, _VARIANT_ASKED_FOR = -2.0, -3.0, 1.5  # added to a score
_SYNONYM_WEIGHT = 1.5  # times its cosine, up to the weight of the word itself


@dataclass(frozen=True, eq=False)
class Hit:
    entry: Entry
    passage: Passage
    score: float
    relevance: float  # the reranker's logit
    matches: Floats  # for each term of the question: 1 if it stands here, less for a synonym, else 0
    coverage: float  # the share of the question that `matches` make up, rare words counting most
    document: int  # its place among the game's documents, which stand in the order that they were added
    is_aside: bool  # an example, flavour text, or a variant that the question does not name

    @property
    def quote(self) -> Quote:
        return _quote(self.entry, self.passage)

    @property
    def role(self) -> Role:
        return self.entry.document.role


@dataclass(frozen=True)
class Findings:
    wording: Wording
    hits: list[Hit]  # best first
    unknown: float  # the share of the question's terms that stand nowhere in the documents
    by_meaning: bool  # False if only keywords could be used


def _quote(entry: Entry, passage: Passage) -> Quote:
    return Quote(entry, passage.spans[0][0], passage.spans[-1][1])


def _standing(passage: Passage, question: str) -> float:
    """A variant restates a rule in a question's very words, and an example resembles a player's story."""
    if passage.variant and not is_asked_for(passage.variant, question):
        return _OTHER_VARIANT
    if set(passage.voices) == {Voice.STORY}:
        return _NO_RULE
    return _VARIANT_ASKED_FOR if passage.variant else 0


class Corpus:
    """A game's documents, searched as one."""

    def __init__(self, rulebook: Rulebook, cache: IndexCache) -> None:
        self._rulebook = rulebook
        printed = [document.title for document in rulebook.documents if document.role is Role.RULEBOOK]
        self._titles = [rulebook.title, *(printed if len(printed) == 1 else ())]  # Parts are titled by their subject.
        self._indexes = [cache.of(document) for document in rulebook.documents]
        self._first_passages = list(accumulate((len(index.passages) for index in self._indexes), initial=0))
        self._first_entries = list(accumulate((len(document.sections) for document in rulebook.documents), initial=0))
        self.vocabularies = [index.vocabulary for index in self._indexes]
        self.ranks = np.repeat([document.role.rank for document in rulebook.documents], np.diff(self._first_passages))

    def matches(self, text: str, tools: Tools) -> Floats:
        """`Hit.matches` for every passage: a row for each term of `text`, a column for each passage."""
        return self._keywords(reword(text, self.vocabularies, tools.meanings))[1]

    def quote(self, number: int) -> Quote:
        return _quote(*self._place(number))

    def find(self, question: str, tools: Tools) -> Findings:
        sought = without_title(question, self._titles)
        wording = replace(reword(sought, self.vocabularies, tools.meanings), plain=question)
        if not self._first_passages[-1]:
            return Findings(wording, [], 1, False)
        strengths, matches, rarities = self._keywords(wording)
        cosines = self._similarities(sought, tools.embedder)
        signals = np.vstack([strengths, np.zeros_like(strengths) if cosines is None else cosines])
        signals = (signals - signals.mean(axis=1, keepdims=True)) / (signals.std(axis=1, keepdims=True) + 1e-6)
        best = self._shortlist(_FIRST_WEIGHTS @ signals)
        places = [self._place(number) for number in best]
        relevances = np.zeros(len(best), np.float32)
        if tools.reranker:
            relevances = tools.reranker.scores(wording.glossed, [passage.headed for _, passage in places])
        searched = _FINAL_WEIGHTS @ signals[:, best]
        coverages = rarities @ matches[:, best] / (rarities.sum() or 1)
        hits, is_told = [], tells_a_situation(question)
        for (entry, passage), number, found, relevance, coverage in zip(
            places, best, searched.tolist(), relevances.tolist(), coverages.tolist(), strict=True
        ):
            standing, document = _standing(passage, question), self._document_of(number)
            if is_told:
                score = situation_score(found + standing, relevance, passage, entry.section.title, question)
            else:
                score = found + standing + _RERANKER_WEIGHT * relevance
            hits.append(Hit(entry, passage, score, relevance, matches[:, number], coverage, document, standing < 0))
        unknown = 1 - float(matches.max(axis=1).mean()) if wording.terms else 1
        return Findings(wording, sorted(hits, key=lambda hit: -hit.score), unknown, cosines is not None)

    def _keywords(self, wording: Wording) -> tuple[Floats, Floats, Floats]:
        """Each passage's BM25 score; how well each term is matched in each passage; and each term's rarity."""
        strengths = np.zeros((len(wording.terms), self._first_passages[-1]), np.float32)
        matches, rarities = np.zeros_like(strengths), np.zeros(len(wording.terms), np.float32)
        for row, term in enumerate(wording.terms):
            for word, likeness in term.items():
                weight = min(1.0, likeness * _SYNONYM_WEIGHT)
                found, rare = self._occurrences(word)
                strengths[row] = np.maximum(strengths[row], weight * rare * found)
                matches[row] = np.maximum(matches[row], weight * (found > 0))
                if likeness == 1:
                    rarities[row] = rare
        return strengths.sum(axis=0), matches, rarities

    def _occurrences(self, word: str) -> tuple[Floats, float]:
        found = np.concatenate([index.keywords.strengths(word) for index in self._indexes])
        return found, rarity(found)

    def _similarities(self, question: str, embedder: Embedder | None) -> Floats | None:
        if not embedder or not all([index.embed_unless_slow(embedder) for index in self._indexes]):  # noqa: C419
            return None
        [meaning] = embedder.questions([question])
        return np.hstack([index.similarities(embedder, meaning) for index in self._indexes])

    def _shortlist(self, scores: Floats) -> list[int]:
        """The best passages, and the best of every role: a line of errata must not be crowded out by the book."""
        best = np.argsort(-scores, kind="stable")[:_RERANKED].tolist()
        best += [int(np.where(self.ranks == rank, scores, -np.inf).argmax()) for rank in np.unique(self.ranks)]
        return list(dict.fromkeys(best))

    def _document_of(self, number: int) -> int:
        return int(np.searchsorted(self._first_passages, number, side="right")) - 1

    def _place(self, number: int) -> tuple[Entry, Passage]:
        document = self._document_of(number)
        passage = self._indexes[document].passages[number - self._first_passages[document]]
        return self._rulebook.entries[self._first_entries[document] + passage.section], passage
