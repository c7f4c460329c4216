"""Documents made searchable, and a bounded cache of them. Only vectors are stored; the rest is rebuilt on demand."""

import threading
from collections import OrderedDict
from typing import Any, Protocol

import numpy as np

from rulespal.rulebook import Document
from rulespal.rulebook.readers.result import Progress, no_progress
from rulespal.search.encoders import Embedder, Floats
from rulespal.search.keywords import KeywordIndex
from rulespal.search.passages import VERSION, passages_of

_BATCH = 32  # passages embedded between two chances for a waiting question
_NEAREST = 100


class VectorStore(Protocol):
    def get(self, digest: str, model: str) -> bytes | None: ...

    def put(self, digest: str, model: str, data: bytes) -> None: ...


class DocumentIndex:
    def __init__(self, document: Document, store: VectorStore) -> None:
        self.passages = passages_of(document)
        self.keywords = KeywordIndex([passage.headed for passage in self.passages], document.language)
        self._title, self._digest, self._store = document.title, document.digest, store
        self._meanings: dict[str, Any] = {}  # a FAISS index for each model, so that vectors never mix
        self._embedding = threading.Lock()

    def embed(self, embedder: Embedder, progress: Progress = no_progress) -> None:
        import faiss

        with self._embedding:
            if embedder.name in self._meanings or not self.passages:
                return
            label = f"{embedder.name}#{VERSION}"
            stored = np.frombuffer(self._store.get(self._digest, label) or b"", "<f2")
            if stored.size != len(self.passages) * embedder.size:
                stored = self._vectors(embedder, progress).astype("<f2")
                self._store.put(self._digest, label, stored.tobytes())
            meanings = faiss.IndexFlatIP(embedder.size)
            meanings.add(stored.reshape(-1, embedder.size).astype(np.float32))
            self._meanings[embedder.name] = meanings

    def _vectors(self, embedder: Embedder, progress: Progress) -> Floats:
        texts = [passage.headed for passage in self.passages]
        by_length = np.argsort([len(text) for text in texts])  # so that a batch needs little padding
        vectors = np.empty((len(texts), embedder.size), np.float32)
        for done in range(0, len(texts), _BATCH):
            progress(f"Indexing {self._title}", done, len(texts))
            batch = by_length[done : done + _BATCH]
            vectors[batch] = embedder.passages([texts[number] for number in batch])
        progress(f"Indexing {self._title}", len(texts), len(texts))
        return vectors

    def similarities(self, embedder: Embedder, question: Floats) -> Floats:
        """Each passage's cosine with the question. Those beyond the nearest all get the last one's."""
        self.embed(embedder)
        if not self.passages:
            return np.zeros(0, np.float32)
        [cosines], [numbers] = self._meanings[embedder.name].search(question[None], min(_NEAREST, len(self.passages)))
        similarities = np.full(len(self.passages), cosines[-1], np.float32)
        similarities[numbers] = cosines
        return similarities


class IndexCache:
    """The indexes used last, up to a total number of passages (an ordinary rulebook has 100 to 500)."""

    def __init__(self, store: VectorStore, passages: int = 12_000) -> None:
        self._store, self._room = store, passages
        self._indexes: OrderedDict[tuple[str, str], DocumentIndex] = OrderedDict()
        self._lock = threading.Lock()

    def __len__(self) -> int:
        return len(self._indexes)

    def of(self, document: Document) -> DocumentIndex:
        key = document.digest, document.language
        with self._lock:
            if key in self._indexes:
                self._indexes.move_to_end(key)
                return self._indexes[key]
        built = DocumentIndex(document, self._store)  # outside the lock: a long book must not hold up other games
        with self._lock:
            index = self._indexes.setdefault(key, built)
            while len(self._indexes) > 1 and sum(len(i.passages) + 10 for i in self._indexes.values()) > self._room:
                self._indexes.popitem(last=False)
        return index
