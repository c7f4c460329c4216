"""Have ONNX Runtime do a PyTorch network's matrix products in int8. Importing this module imports PyTorch.

The int8 back ends of sentence-transformers need an older transformers. PyTorch's own int8 is deprecated, and scales a
whole batch at once, which puts the results five times as far off.
"""

from typing import Any

import onnxruntime
import torch

from rulespal.models.t5.graph import Graph


class _Linear(torch.nn.Module):  # type: ignore[misc]
    def __init__(self, linear: Any) -> None:
        super().__init__()
        graph = Graph("states")
        [product] = graph.project("states", linear.weight.detach().float().numpy())
        if linear.bias is not None:
            product = graph.node("Add", product, linear.bias.detach().float().numpy())
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1  # each core takes whole texts
        options.enable_cpu_mem_arena = options.enable_mem_pattern = False  # or every layer would keep its buffers
        self._session = onnxruntime.InferenceSession(graph.serialised(product), options, ["CPUExecutionProvider"])

    def forward(self, states: Any) -> Any:
        return torch.from_numpy(self._session.run(None, {"states": states.numpy()})[0])


def quantise(network: Any) -> None:
    """Change the layers of an encoder of BERT's kind in place. Other kinds may read a layer's weights themselves."""
    for path, holder in list(network.named_modules()):
        for name, child in holder.named_children():
            if "encoder.layer." in path and isinstance(child, torch.nn.Linear):
                setattr(holder, name, _Linear(child))
