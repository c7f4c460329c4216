"""Run flan-t5: as int8 under ONNX Runtime on a CPU, or under PyTorch on a GPU."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, Protocol

import numpy as np
import onnxruntime
from numpy.typing import NDArray

Floats = NDArray[np.float32]

_BUCKETS = 32
_FARTHEST = 128  # T5 tells no greater distances apart


class Runtime(Protocol):
    def encode(self, tokens: Sequence[int]) -> Any:
        """Read a prompt."""

    def decode(self, read: Any, tokens: Sequence[int]) -> Floats:
        """The logits of what follows each of `tokens`, given what `encode` returned."""


class OnnxRuntime:
    def __init__(self, folder: Path, threads: int) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = threads
        options.enable_mem_pattern = False  # it would keep a plan for every length of prompt
        options.add_session_config_entry("session.force_spinning_stop", "1")  # leave the cores to the other models
        self._encoder, self._decoder = (
            onnxruntime.InferenceSession(folder / f"{side}.onnx", options, providers=["CPUExecutionProvider"])
            for side in ("encoder", "decoder")
        )
        self._tokens = np.load(folder / "tokens.npy", mmap_mode="r")
        self._encoder_bias, self._decoder_bias = (np.load(folder / f"{side}.npy").T for side in ("encoder", "decoder"))

    def encode(self, tokens: Sequence[int]) -> Any:
        ahead = _distances(len(tokens))
        buckets = (ahead > 0) * (_BUCKETS // 2) + _bucket(np.abs(ahead), _BUCKETS // 2)
        return self._encoder.run(None, self._inputs(tokens, self._encoder_bias[:, buckets]))[0]

    def decode(self, read: Any, tokens: Sequence[int]) -> Floats:
        ahead = _distances(len(tokens))
        positions = np.where(ahead > 0, np.float32(-1e9), self._decoder_bias[:, _bucket(np.abs(ahead), _BUCKETS)])
        logits: Floats = self._decoder.run(None, {**self._inputs(tokens, positions), "read": read})[0][0]
        return logits

    def _inputs(self, tokens: Sequence[int], positions: Floats) -> dict[str, Floats]:
        embedded = self._tokens[list(tokens)].astype(np.float32)
        return {"tokens": embedded[None], "positions": np.ascontiguousarray(positions[None])}


def _distances(length: int) -> NDArray[np.intp]:
    return np.arange(length)[None, :] - np.arange(length)[:, None]


def _bucket(distances: NDArray[np.intp], buckets: int) -> NDArray[np.intp]:
    """T5's relative positions: near distances have a bucket each, and far ones share on a log scale."""
    near = buckets // 2
    far = near + (np.log(np.maximum(distances, 1) / near) / np.log(_FARTHEST / near) * near + 1e-6).astype(np.intp)
    return np.where(distances < near, distances, np.minimum(far, buckets - 1))


class TorchRuntime:
    def __init__(self, checkpoint: Path, device: str) -> None:
        import torch
        from transformers import T5ForConditionalGeneration

        # T5 overflows in float16.
        halved = device == "cuda" and torch.cuda.is_bf16_supported()
        model = T5ForConditionalGeneration.from_pretrained(checkpoint, dtype="bfloat16" if halved else "float32")
        self._model = model.to(device).eval().requires_grad_(False)

    def encode(self, tokens: Sequence[int]) -> Any:
        return self._model.encoder(input_ids=self._batch(tokens))

    def decode(self, read: Any, tokens: Sequence[int]) -> Floats:
        output = self._model(encoder_outputs=read, decoder_input_ids=self._batch(tokens), use_cache=False)
        logits: Floats = output.logits[0].float().cpu().numpy()
        return logits

    def _batch(self, tokens: Sequence[int]) -> Any:
        import torch

        return torch.tensor([list(tokens)], device=self._model.device)
