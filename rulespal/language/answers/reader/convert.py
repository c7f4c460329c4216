"""Rewrite a flan-t5 checkpoint as two int8 ONNX graphs, an encoder and a decoder.

The graphs are written here, not exported, for three reasons. Weights are quantised one at a time, so converting needs
a third of the memory. Activations are scaled token by token, which T5 needs: a few of its tokens are a thousand times
louder than the rest. And the decoder is shaped for the few tokens of a short answer.
"""

import json
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
import onnxruntime
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper
from safetensors import safe_open

Array = NDArray[Any]
_CONTRIB = "com.microsoft"


class _Graph:
    """Collects nodes. Every method takes and returns the names of values."""

    def __init__(self, *inputs: str) -> None:
        self.model = helper.make_model(
            helper.make_graph([], "t5", [_floats(name) for name in inputs], []),
            opset_imports=[helper.make_opsetid("", 17), helper.make_opsetid(_CONTRIB, 1)],
            ir_version=9,
        )

    def constant(self, value: Array) -> str:
        name = f"c{len(self.model.graph.initializer)}"
        self.model.graph.initializer.append(numpy_helper.from_array(value, name))
        return name

    def node(self, kind: str, *inputs: str | Array, **attributes: Any) -> str:
        names = [value if isinstance(value, str) else self.constant(value) for value in inputs]
        output = f"n{len(self.model.graph.node)}"
        self.model.graph.node.append(helper.make_node(kind, names, [output], **attributes))
        return output

    def serialised(self, *outputs: str) -> bytes:
        self.model.graph.output.extend(map(_floats, outputs))
        return bytes(self.model.SerializeToString())


def _floats(name: str) -> Any:
    return helper.make_tensor_value_info(name, TensorProto.FLOAT, None)


class _Stack(_Graph):
    """T5's encoder or decoder, over one sequence."""

    def __init__(self, side: str, config: dict[str, Any], weight: Callable[[str], Array]) -> None:
        super().__init__("tokens", "positions", *(["read"] if side == "decoder" else []))
        self.config, self.weight, self.levels = config, weight, _weight_levels()
        self.attention: list[str] = []  # for each block, the shares that each token's heads give to what was read
        states = "tokens"
        for block in range(config["num_layers"]):
            steps = [self.attend_to_self, *([self.attend_to_read] if side == "decoder" else []), self.feed_forward]
            for number, step in enumerate(steps):
                layer = f"{side}.block.{block}.layer.{number}"
                states = self.node("Add", states, step(self.normalise(states, f"{layer}.layer_norm"), layer))
        self.output = self.normalise(states, f"{side}.final_layer_norm")
        if side == "decoder":
            [self.output] = self.project(self.output, weight("lm_head"))

    def normalise(self, states: str, name: str) -> str:
        epsilon = self.config["layer_norm_epsilon"]
        return self.node("SimplifiedLayerNormalization", states, self.weight(name), axis=-1, epsilon=epsilon)

    def project(self, states: str, *matrices: Array) -> list[str]:
        loudest = self.node("ReduceMax", self.node("Abs", states), axes=[-1])
        loudest = self.node("Max", loudest, np.array(1e-9, np.float32))
        levelled = self.node("Div", states, loudest)
        return [self.node("Mul", self.multiply(levelled, matrix), loudest) for matrix in matrices]

    def multiply(self, states: str, matrix: Array) -> str:
        scales = np.maximum(np.abs(matrix).max(axis=1), 1e-9) / self.levels
        rounded = np.rint(matrix / scales[:, None]).astype(np.int8).T
        return self.node("DynamicQuantizeMatMul", states, rounded, scales, domain=_CONTRIB)

    def attend_to_self(self, states: str, layer: str) -> str:
        query, key, value, out = (self.weight(f"{layer}.SelfAttention.{part}") for part in "qkvo")
        inputs = [*self.project(states, query, key, value), "", "", "positions"]
        mixed = self.node("MultiHeadAttention", *inputs, num_heads=self.config["num_heads"], scale=1.0, domain=_CONTRIB)
        return self.project(mixed, out)[0]

    def attend_to_read(self, states: str, layer: str) -> str:
        """Project each head's query onto the encoder's states: far less work than a key and a value for every state."""
        query, key, value, out = (self.weight(f"{layer}.EncDecAttention.{part}") for part in "qkvo")
        heads = np.eye(self.config["num_heads"], dtype=np.float32).repeat(self.config["d_kv"], axis=1)
        queries = self.node("Transpose", self.project(states, query)[0], perm=[1, 0, 2])
        [probes] = self.project(self.node("Mul", queries, heads), key.T)
        shares = self.node("Softmax", self.node("FusedMatMul", probes, "read", transB=1, domain=_CONTRIB), axis=-1)
        self.attention.append(shares)
        [values] = self.project(self.node("MatMul", shares, "read"), value)
        mixed = self.node("ReduceSum", self.node("Mul", values, heads), np.array([1]))
        return self.project(self.node("Transpose", mixed, perm=[1, 0, 2]), out)[0]

    def feed_forward(self, states: str, layer: str) -> str:
        gate, widen, narrow = (self.weight(f"{layer}.DenseReluDense.{part}") for part in ("wi_0", "wi_1", "wo"))
        gates, wide = self.project(states, gate, widen)
        return self.project(self.node("Mul", self.node("FastGelu", gates, domain=_CONTRIB), wide), narrow)[0]


def _weight_levels() -> int:
    """127, or 63 on a processor whose 8-bit products overflow (x86 without VNNI)."""
    graph = _Graph("ones")
    full = np.full((64, 16), 127, np.int8)
    product = graph.node("DynamicQuantizeMatMul", "ones", full, np.ones(16, np.float32), domain=_CONTRIB)
    session = onnxruntime.InferenceSession(graph.serialised(product), providers=["CPUExecutionProvider"])
    [sums] = session.run(None, {"ones": np.ones((8, 64), np.float32)})
    return 127 if np.allclose(sums, 64 * 127, rtol=0.01) else 63


def convert(checkpoint: Path, folder: Path) -> None:
    config = json.loads((checkpoint / "config.json").read_text(encoding="utf-8"))

    def weight(name: str) -> Array:
        # Opened anew each time, so that the pages already read are let go.
        with safe_open(checkpoint / "model.safetensors", "np") as weights:
            return np.asarray(weights.get_tensor(f"{name}.weight"), np.float32)

    np.save(folder / "tokens.npy", weight("shared").astype(np.float16))
    for side in ("encoder", "decoder"):
        np.save(folder / f"{side}.npy", weight(f"{side}.block.0.layer.0.SelfAttention.relative_attention_bias"))
        stack = _Stack(side, config, weight)
        (folder / f"{side}.onnx").write_bytes(stack.serialised(stack.output, *stack.attention))
    (folder / "tokenizer.json").write_bytes((checkpoint / "tokenizer.json").read_bytes())


if __name__ == "__main__":
    convert(Path(sys.argv[1]), Path(sys.argv[2]))
