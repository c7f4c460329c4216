"""Run flan-t5: as int8 under ONNX Runtime on a CPU, or under PyTorch on a GPU."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, Protocol

import numpy as np

from rulespal.models.converted import session
from rulespal.models.hub import Floats
from rulespal.models.t5.tokens import Tokens

Terms = Mapping[str, Floats]  # of an adapter that is switched on for this run


class Runtime(Protocol):
    def encode(self, prompt: Tokens, terms: Terms) -> Any:
        """Read a prompt."""

    def states(self, prompt: Tokens) -> Floats:
        """What the encoder makes of each token, with no adapter switched on."""

    def decode(self, read: Any, answer: Tokens, terms: Terms) -> tuple[Floats, Floats]:
        """The logits after each token, and the last one's attention by block, head and token of the prompt."""


class OnnxRuntime:
    def __init__(self, folder: Path, threads: int) -> None:
        tokens = np.load(folder / "tokens.npy", mmap_mode="r")
        self._encoder, self._decoder = (_Side(folder / side, tokens, threads) for side in ("encoder", "decoder"))

    def encode(self, prompt: Tokens, terms: Terms) -> Any:
        return self._encoder.run(prompt, terms)[0]

    def states(self, prompt: Tokens) -> Floats:
        return np.asarray(self.encode(prompt, {})[0])

    def decode(self, read: Any, answer: Tokens, terms: Terms) -> tuple[Floats, Floats]:
        logits, *attention = self._decoder.run(answer, terms, read=read, unread=answer.reading_bias[:, None])
        return logits[0], np.array([block[-1] for block in attention])


class _Side:
    def __init__(self, path: Path, embeddings: Any, threads: int) -> None:
        self._session = session(path.with_suffix(".onnx"), threads)
        self._embeddings, self._distances = embeddings, np.load(path.with_suffix(".npy")).T
        terms = (given for given in self._session.get_inputs() if given.name.endswith((".down", ".up")))
        self._switched_off = {term.name: np.zeros([size or 1 for size in term.shape], np.float32) for term in terms}

    def run(self, tokens: Tokens, terms: Terms, **others: Any) -> Any:
        inputs = {name: terms.get(name, zeros) for name, zeros in self._switched_off.items()}
        embedded = self._embeddings[list(tokens.ids)].astype(np.float32)
        inputs |= {"tokens": embedded[None], "positions": tokens.bias(self._distances)[None]}
        return self._session.run(None, inputs | others)


class TorchRuntime:
    def __init__(self, name: str, device: str) -> None:
        import torch

        from rulespal.models.t5.pytorch import TorchT5

        # T5 overflows in float16.
        halved = device == "cuda" and torch.cuda.is_bf16_supported()
        self._model = TorchT5(name, device, "bfloat16" if halved else "float32")

    def encode(self, prompt: Tokens, terms: Terms) -> Any:
        return self._model.encode([prompt], terms)

    def states(self, prompt: Tokens) -> Floats:
        return np.asarray(self.encode(prompt, {})[0].float().cpu())

    def decode(self, read: Any, answer: Tokens, terms: Terms) -> tuple[Floats, Floats]:
        [logits], attention = self._model.decode(read, [answer], terms)
        return logits.cpu().numpy(), np.array([block[:, -1].cpu().numpy() for block in attention])
