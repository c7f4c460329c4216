"""The two small models of the search, run by sentence-transformers: one embeds text, and one scores passages."""

import threading
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from importlib import import_module
from typing import Any

import numpy as np

from rulespal.models.adapters import adapt
from rulespal.models.devices import CORES, building, device
from rulespal.models.hub import Floats, fetch

_LONGEST = 256  # tokens; a passage and a question of ordinary length fit
_BATCH = 4  # texts of like length go together, and small batches need little padding


def _prepare(name: str, network: Any) -> None:
    from rulespal.models.int8 import quantise

    adapt(name, network)
    if device() == "cpu":
        quantise(network.float())


def _run(method: Any, inputs: Sequence[Any]) -> Floats:
    def run(batch: Any) -> Any:
        return method([inputs[number] for number in batch], batch_size=len(batch), show_progress_bar=False)

    if not inputs:
        return np.zeros(0, np.float32)
    order = np.argsort([len(str(each)) for each in inputs], kind="stable")
    batches = np.split(order, range(_BATCH, len(order), _BATCH))
    results: Floats = np.concatenate(list(CORES.map(run, batches)), dtype=np.float32)[np.argsort(order)]
    return results


@cache
def import_early() -> None:
    """Importing sentence-transformers takes seconds, which another core can spend while a long file is read."""

    def run() -> None:
        with building():
            import_module("sentence_transformers")
            import_module("rulespal.models.int8")

    threading.Thread(target=run, name="import").start()


class Embedder:
    def __init__(self, name: str) -> None:
        self.name = name
        folder = fetch(name)
        with building():
            from sentence_transformers import SentenceTransformer

            self._model = SentenceTransformer(str(folder), device=device(), local_files_only=True)
        self._model.max_seq_length = min(self._model.max_seq_length, _LONGEST)
        _prepare(name, self._model)
        self._prefixed = "e5-" in name.lower()  # that family was trained with "query: " and "passage: "
        self.size: int = self.questions([""]).shape[1]

    def questions(self, texts: Sequence[str]) -> Floats:
        return self._embed(texts, "query: ")

    def passages(self, texts: Sequence[str]) -> Floats:
        return self._embed(texts, "passage: ")

    def _embed(self, texts: Sequence[str], prefix: str) -> Floats:
        vectors = _run(self._model.encode, [prefix + text if self._prefixed else text for text in texts])
        unit: Floats = vectors / np.linalg.norm(vectors, axis=1, keepdims=True)
        return unit


class WordMeanings:
    """A model's table of word vectors, as a dictionary and a thesaurus."""

    def __init__(self, numbers: dict[str, int], vectors: Floats) -> None:
        self._numbers = numbers
        self._vectors = vectors - vectors.mean(axis=0)
        self._vectors /= np.linalg.norm(self._vectors, axis=1, keepdims=True)

    def knows(self, word: str) -> bool:
        return word in self._numbers

    def is_word(self, word: str) -> bool:
        """Whether this is a known word, or one with an ordinary ending."""
        roots = (word.removesuffix(ending) for ending in ("s", "es", "d", "ed", "ing", "er", "ers", "ly"))
        return self.knows(word) or any(len(root) > 3 and self.knows(root) for root in roots)

    def of(self, words: Sequence[str]) -> Floats:
        vectors: Floats = self._vectors[[self._numbers[word] for word in words]]
        return vectors


class Reranker:
    def __init__(self, name: str) -> None:
        folder = fetch(name)
        with building():
            from sentence_transformers import CrossEncoder
            from torch.nn import Identity

            self._model = CrossEncoder(
                str(folder), max_length=_LONGEST, activation_fn=Identity(), device=device(), local_files_only=True
            )
        _prepare(name, self._model.model)
        self.scores("", [""])  # The first use sets up the tokenizer, which two threads may not do at once.

    @cached_property
    def meanings(self) -> WordMeanings:
        table = self._model.model.get_input_embeddings().weight
        return WordMeanings(self._model.tokenizer.get_vocab(), table.detach().float().cpu().numpy())

    def scores(self, question: str, texts: Sequence[str]) -> Floats:
        """How well each text answers the question, as a logit."""
        return _run(self._model.predict, [(question, text) for text in texts])


@dataclass(frozen=True)
class Tools:
    """The models at hand. The search does without any of them."""

    embedder: Embedder | None = None
    reranker: Reranker | None = None
    meanings: WordMeanings | None = None
