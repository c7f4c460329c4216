"""Documents made searchable, and a bounded cache of them. Only vectors are stored; the rest is rebuilt on demand."""

import threading
from collections import OrderedDict
from typing import Any, Protocol

import numpy as np
from numpy.typing import NDArray

from rulespal.models.adapters import edition
from rulespal.models.encoders import Embedder
from rulespal.models.hub import Floats
from rulespal.rulebook import Document, Role
from rulespal.rulebook.formats.result import Progress, no_progress
from rulespal.search.keywords import KeywordIndex
from rulespal.search.passages import VERSION, passages_of
from rulespal.search.rewording import Vocabulary

_BATCH = 32  # texts embedded between two chances for a waiting question
_NEAREST = 1000  # what lies farther is given the cosine of the last of these
_EMBEDDED_AT_ONCE = 400  # passages; a few seconds' work


class VectorStore(Protocol):
    def get(self, digest: str, model: str) -> bytes | None: ...

    def put(self, digest: str, model: str, data: bytes) -> None: ...


class DocumentIndex:
    def __init__(self, document: Document, store: VectorStore) -> None:
        self.passages = passages_of(document)
        texts = [passage.headed for passage in self.passages]
        self.keywords = KeywordIndex(texts, document.language)
        self.vocabulary = Vocabulary(texts, document.language)
        self._title, self._digest, self._store = document.title, document.digest, store
        # A table's own few lines change with every decision, and are embedded in a moment.
        self._worth_storing = document.role is not Role.HOUSE_RULES or len(self.passages) > _BATCH
        self._meanings: dict[str, Any] = {}  # a FAISS index for each model, so that vectors never mix
        self._embedding = threading.Lock()

    def embed(self, embedder: Embedder, progress: Progress = no_progress) -> None:
        with self._embedding:
            if self.passages and not self._restore(embedder):
                vectors = self._vectors(embedder, progress).astype("<f2")
                self._index(embedder, vectors)
                if self._worth_storing:
                    self._store.put(self._digest, _label(embedder), vectors.tobytes())

    def embed_unless_slow(self, embedder: Embedder) -> bool:
        """For a player who is waiting: a long document is embedded in the background. Returns whether it is ready."""
        if len(self.passages) <= _EMBEDDED_AT_ONCE:
            self.embed(embedder)
        elif not self._restore(embedder):
            if not self._embedding.locked():
                threading.Thread(target=self.embed, args=[embedder], name="embed", daemon=True).start()
            return False
        return True

    def similarities(self, embedder: Embedder, question: Floats) -> Floats:
        """Each passage's cosine with the question."""
        cosines = np.zeros(len(self.passages), np.float32)
        if self.passages:
            [nearest], [numbers] = self._meanings[embedder.name].search(question[None], min(_NEAREST, len(cosines)))
            cosines[:] = nearest[-1]
            cosines[numbers] = nearest
        return cosines

    def _restore(self, embedder: Embedder) -> bool:
        if embedder.name not in self._meanings:
            stored = self._store.get(self._digest, _label(embedder)) or b""
            if len(stored) == len(self.passages) * embedder.size * 2:
                self._index(embedder, np.frombuffer(stored, "<f2").reshape(-1, embedder.size))
        return embedder.name in self._meanings

    def _index(self, embedder: Embedder, vectors: NDArray[np.float16]) -> None:
        import faiss

        meanings = faiss.IndexFlatIP(embedder.size)
        meanings.add(vectors.astype(np.float32))
        self._meanings[embedder.name] = meanings

    def _vectors(self, embedder: Embedder, progress: Progress) -> Floats:
        texts = [passage.headed for passage in self.passages]
        vectors = np.empty((len(texts), embedder.size), np.float32)
        order = sorted(range(len(texts)), key=lambda number: len(texts[number]))  # so that little is padding
        for first in range(0, len(texts), _BATCH):
            batch = order[first : first + _BATCH]
            vectors[batch] = embedder.passages([texts[number] for number in batch])
            progress(f"Indexing {self._title}", min(first + _BATCH, len(texts)), len(texts))
        return vectors


def _label(embedder: Embedder) -> str:
    return f"{embedder.name}#{VERSION}{edition(embedder.name)}"


class IndexCache:
    """The indexes used last, up to a total number of passages (an ordinary rulebook has 100 to 500)."""

    def __init__(self, store: VectorStore, passages: int = 10_000) -> None:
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
