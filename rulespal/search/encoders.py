"""The two small models of the search: one embeds text, and one scores a passage against a question."""

import os
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache, cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from rulespal.search.models import fetch, threads

Floats = NDArray[np.float32]

_LONGEST = 256  # tokens; a passage and a question of ordinary length fit
# PyTorch keeps a team of threads and its buffers for every thread that calls it, so only this one does.
_WORKER = ThreadPoolExecutor(1, "search")
# Read when PyTorch is imported. Threads that spin while they wait are many times slower on a busy machine.
os.environ.setdefault("OMP_WAIT_POLICY", "PASSIVE")


@cache
def device() -> str:
    import torch

    if torch.cuda.is_available():
        return "cuda"
    torch.set_num_threads(threads())
    return "cpu"


def _options() -> dict[str, Any]:
    import torch
    from transformers.utils import logging

    logging.disable_progress_bar()  # for reading weights from disk; downloads keep theirs
    native = getattr(torch.cpu, "_is_avx512_bf16_supported", lambda: False)
    # bfloat16 is twice as fast where the processor has it, and many times slower where it is emulated.
    dtype = "bfloat16" if device() == "cpu" and native() else "float32"
    return {"device": device(), "local_files_only": True, "model_kwargs": {"dtype": dtype}}


class Embedder:
    def __init__(self, name: str) -> None:
        folder = fetch(name)
        from sentence_transformers import SentenceTransformer

        self.name = name
        self._model = SentenceTransformer(str(folder), **_options())
        self._model.max_seq_length = min(self._model.max_seq_length, _LONGEST)
        self._prefixed = "e5-" in name.lower()  # that family was trained with "query: " and "passage: "
        self.size: int = self.questions([""]).shape[1]

    def questions(self, texts: Sequence[str]) -> Floats:
        return self._embed(texts, "query: ")

    def passages(self, texts: Sequence[str]) -> Floats:
        return self._embed(texts, "passage: ")

    def _embed(self, texts: Sequence[str], prefix: str) -> Floats:
        texts = [prefix + text if self._prefixed else text for text in texts]
        work = _WORKER.submit(self._model.encode, texts, batch_size=32, show_progress_bar=False)
        vectors = np.asarray(work.result(), np.float32)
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
        import torch
        from sentence_transformers import CrossEncoder

        self._model = CrossEncoder(str(folder), max_length=_LONGEST, activation_fn=torch.nn.Identity(), **_options())

    @cached_property
    def meanings(self) -> WordMeanings:
        table = self._model.model.get_input_embeddings().weight
        return WordMeanings(self._model.tokenizer.get_vocab(), table.detach().float().cpu().numpy())

    def scores(self, question: str, texts: Sequence[str]) -> Floats:
        """How well each text answers the question, as a logit."""
        pairs = [(question, text) for text in texts]
        work = _WORKER.submit(self._model.predict, pairs, batch_size=6, show_progress_bar=False)
        return np.asarray(work.result(), np.float32)
