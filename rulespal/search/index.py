"""One document, made searchable."""

from typing import Protocol

from rulespal.rulebook import Document
from rulespal.search.keywords import KeywordIndex
from rulespal.search.passages import passages_of


class VectorStore(Protocol):
    def get(self, digest: str, model: str) -> bytes | None: ...

    def put(self, digest: str, model: str, data: bytes) -> None: ...


class DocumentIndex:
    def __init__(self, document: Document) -> None:
        self.passages = passages_of(document)
        self.keywords = KeywordIndex([passage.headed for passage in self.passages], document.language)
