"""Find the passages of a game that speak to a question."""

from dataclasses import dataclass

import numpy as np

from rulespal.rulebook import Quote, Rulebook
from rulespal.rulebook.readers.result import Progress
from rulespal.search.encoders import Embedder, Floats, Reranker
from rulespal.search.index import IndexCache, VectorStore
from rulespal.search.keywords import rarity, stems_of
from rulespal.search.windows import overlap, widen

_RERANKED = 14


@dataclass(frozen=True)
class Hit:
    quote: Quote
    score: float


class Finder:
    def __init__(self, vectors: VectorStore) -> None:
        self._indexes = IndexCache(vectors)

    def prepare(self, rulebook: Rulebook, embedder: Embedder, progress: Progress) -> None:
        for document in rulebook.documents:
            self._indexes.of(document).embed(embedder, progress)

    def find(
        self, rulebook: Rulebook, question: str, embedder: Embedder | None, reranker: Reranker | None
    ) -> list[Hit]:
        indexes = [self._indexes.of(document) for document in rulebook.documents]
        keywords = [index.keywords for index in indexes]
        firsts = np.cumsum([0, *(len(document.sections) for document in rulebook.documents)])
        passages = [
            (first, passage) for first, index in zip(firsts, indexes, strict=False) for passage in index.passages
        ]
        if not passages:
            return []
        matches = [k.scores((s, rarity(s, keywords)) for s in stems_of(question, k.language)) for k in keywords]
        scores = 0.5 * _standard(np.concatenate(matches))
        if embedder:
            [meaning] = embedder.questions([question])
            scores += _standard(np.concatenate([index.similarities(embedder, meaning) for index in indexes]))
        best = np.argsort(-scores, kind="stable")[:_RERANKED]
        scores = scores[best]
        if reranker:
            scores = scores + 0.5 * reranker.scores(question, [passages[number][1].headed for number in best])
        hits: list[Hit] = []
        for place in np.argsort(-scores, kind="stable"):
            first, passage = passages[best[place]]
            quote = Quote(rulebook.entries[first + passage.section], passage.start, passage.end)
            if len(hits) < 3 and all(overlap(quote, hit.quote) < len(quote.text) for hit in hits):
                hits.append(Hit(widen(quote), float(scores[place])))
        return hits


def _standard(scores: Floats) -> Floats:
    standard: Floats = (scores - scores.mean()) / (scores.std() + 1e-6)
    return standard
