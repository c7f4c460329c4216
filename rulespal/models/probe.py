"""A probe: two small layers on the reader's encoder, which have learnt what the bundled games' table talk sounds like.

Each of its rows stands for one thing that a message may say, and scores every token. It is cheap to train, so it has
seen many times more messages than the reader's adapter. scripts/training/train_probe.py makes it.
"""

import json
from collections.abc import Mapping, Sequence
from functools import cache, partial
from pathlib import Path
from typing import Any

import numpy as np
import torch
from safetensors import safe_open
from safetensors.torch import save_file

from rulespal.models.adapters import file_of
from rulespal.models.devices import CORES, building
from rulespal.models.hub import Floats

_WIDTH, _LAYERS, _DROPOUT, _STATES_DROPOUT = 256, 2, 0.1, 0.2
# By how much each head's attention falls off with each token to the left, and to the right: a "no" binds what is near.
_SLOPES = ((0.25, 1.0), (1.0, 0.25), (0.1, 0.1), (0.0, 0.0))
_BIAS_SCALE, _FIRST_BIAS = 5, -4  # Few messages say any one thing, and a bias has further to go than a weight.


class Probe(torch.nn.Module):  # type: ignore[misc]
    def __init__(self, names: Mapping[str, Sequence[str]], centre: Any, spread: Any) -> None:
        """`names` are those of each game's rows; `centre` and `spread` are of the encoder's states."""
        super().__init__()
        self.names = {game: {name: row for row, name in enumerate(some)} for game, some in names.items()}
        self.register_buffer("centre", centre.float())
        self.register_buffer("spread", spread.float())
        self.projection = torch.nn.Linear(len(centre), _WIDTH)
        self.neighbours = torch.nn.Linear(_WIDTH, _WIDTH)
        gelu = partial(torch.nn.functional.gelu)  # Unwrapped, it selects a fast path that takes `_SLOPES` for a mask.
        self.layers = torch.nn.ModuleList(
            torch.nn.TransformerEncoderLayer(_WIDTH, len(_SLOPES), _WIDTH, 0, gelu, batch_first=True, norm_first=True)
            for _ in range(_LAYERS)
        )
        self.features = torch.nn.Sequential(torch.nn.LayerNorm(_WIDTH), torch.nn.Dropout(_DROPOUT))
        self.rows = torch.nn.ParameterDict({g: torch.randn(len(some), _WIDTH + 1) / 100 for g, some in names.items()})

    def forward(self, states: Any, real: Any, rows: Any) -> Any:
        """By message and row: the score of each token, and last of the whole. `real` is 0 for padding, else 1."""
        kept = torch.nn.functional.dropout(torch.ones_like(states[:, :1]), _STATES_DROPOUT, self.training)
        projected = self.projection((states - self.centre) / self.spread * kept)
        projected = projected + self._around(projected * real[..., None])
        tokens = rows[..., :-1] @ self.features(self._attended(projected, real)).mT
        telling = (tokens + real[:, None].log()).logsumexp(-1, keepdim=True)
        drift = tokens @ real[..., None] / real.sum(-1)[:, None, None]
        return torch.cat([tokens, telling + drift], -1) + rows[..., -1:] * _BIAS_SCALE + _FIRST_BIAS

    def _attended(self, features: Any, real: Any) -> Any:
        places = torch.arange(features.shape[1])
        ahead = places - places[:, None]
        falloff = torch.stack([torch.where(ahead < 0, -ahead * left, ahead * right) for left, right in _SLOPES])
        mask = (real.log()[:, None, None] - falloff).flatten(0, 1)
        for layer in self.layers:
            features = layer(features, src_mask=mask)
        return features

    def _around(self, features: Any) -> Any:
        """Each token takes a share of its features from each of its near neighbours, as attention knows no order."""
        padded, length = torch.nn.functional.pad(features, (0, 0, 2, 2)), features.shape[1]
        shares = self.neighbours(padded).chunk(4, -1)
        return torch.cat([share[:, at : at + length] for share, at in zip(shares, (0, 1, 3, 4), strict=True)], -1)

    def scores(self, game: str, states: Floats) -> dict[str, Floats]:
        """Of one message, by the name of each of a game's rows."""
        message, real = torch.from_numpy(states)[None], torch.ones(1, len(states))
        [scores] = CORES.submit(self.forward, message, real, self.rows[game]).result()
        return dict(zip(self.names[game], np.asarray(scores), strict=True))

    def save(self, file: Path) -> None:
        names = json.dumps({game: list(some) for game, some in self.names.items()})
        save_file({name: tensor.half() for name, tensor in self.state_dict().items()}, file, {"names": names})


@cache
def probes_of(model: str) -> list[Probe]:
    """They differ only in their seed. Where they disagree, their mean is rightly unsure."""
    adapter = file_of(model)
    return [load_probe(file) for file in sorted(adapter.parent.glob(f"{adapter.stem}.probe*.safetensors"))]


def load_probe(file: Path) -> Probe:
    with building(), safe_open(file, "pt") as stored:
        tensors = {name: stored.get_tensor(name) for name in stored.keys()}  # noqa: SIM118
        probe = Probe(json.loads(stored.metadata()["names"]), tensors["centre"], tensors["spread"])
    probe.load_state_dict(tensors)
    probe.eval().requires_grad_(False)
    return probe
