"""The two small models of the search: one embeds text, and one scores a passage against a question."""

import threading
from collections.abc import Sequence
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from rulespal.search.models import fetch, threads

Floats = NDArray[np.float32]

_LONGEST = 256  # tokens; a passage and a question of ordinary length fit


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
        self._busy = threading.Lock()
        self.size: int = self.questions([""]).shape[1]

    def questions(self, texts: Sequence[str]) -> Floats:
        return self._embed(texts, "query: ")

    def passages(self, texts: Sequence[str]) -> Floats:
        return self._embed(texts, "passage: ")

    def _embed(self, texts: Sequence[str], prefix: str) -> Floats:
        texts = [prefix + text if self._prefixed else text for text in texts]
        with self._busy:
            vectors = np.asarray(self._model.encode(texts, batch_size=16, show_progress_bar=False), np.float32)
        unit: Floats = vectors / np.linalg.norm(vectors, axis=1, keepdims=True)
        return unit


class Reranker:
    def __init__(self, name: str) -> None:
        folder = fetch(name)
        import torch
        from sentence_transformers import CrossEncoder

        self._model = CrossEncoder(str(folder), max_length=_LONGEST, activation_fn=torch.nn.Identity(), **_options())
        self._busy = threading.Lock()

    def scores(self, question: str, texts: Sequence[str]) -> Floats:
        """How well each text answers the question, as a logit."""
        with self._busy:
            scores = self._model.predict([(question, text) for text in texts], batch_size=8, show_progress_bar=False)
        return np.asarray(scores, np.float32)
