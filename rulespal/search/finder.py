"""Find the passages of a game that speak to a question."""

from rulespal.rulebook import Quote, Rulebook, entries_of
from rulespal.rulebook.readers.result import Progress
from rulespal.search.index import DocumentIndex, VectorStore
from rulespal.search.keywords import rarity, stems_of


class Finder:
    def __init__(self, vectors: VectorStore) -> None:
        self._vectors = vectors

    def prepare(self, rulebook: Rulebook, progress: Progress) -> None:
        pass

    def find(self, rulebook: Rulebook, question: str) -> list[Quote]:
        indexes = [DocumentIndex(document) for document in rulebook.documents]
        keywords = [index.keywords for index in indexes]
        found = []
        for document, index in zip(rulebook.documents, indexes, strict=True):
            entries = list(entries_of(document))
            scores = index.keywords.scores((s, rarity(s, keywords)) for s in stems_of(question, document.language))
            found += [
                (-s, Quote(entries[p.section], p.start, p.end)) for s, p in zip(scores, index.passages, strict=True)
            ]
        return [quote for _, quote in sorted(found, key=lambda pair: pair[0])[:3]]
