"""Train the probe that takes the first look at a dispute, on labelled messages of bundled games.

Nearly all of the time goes into encoding the messages. Their states are kept, so a later run encodes only new ones.
"""

import argparse
import hashlib
import random
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
import torch
from dispute_lessons import exercise_for, game_of, slug_of
from tokenizers import Tokenizer
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence

from rulespal.disputes.message import message_of
from rulespal.disputes.queries import queries_for
from rulespal.disputes.skim import WHOLE, Sign, Signs
from rulespal.models.adapters import edition
from rulespal.models.defaults import READER, stem_of
from rulespal.models.hub import Floats, fetch
from rulespal.models.probe import Probe, load_probe
from rulespal.models.t5.model import T5
from rulespal.pack.phrasings import GENERAL, UNRULED, Phrasing, read_phrasings

_BATCH, _WARM_UP = 24, 200
_RATE, _ROW_RATE, _DECAY = 8e-4, 5e-3, 0.12
_PACE_GOING_ON = 0.3
_EXACT = 0.3  # the weight of the very answer, against that of any which gives the same verdict

Asks = Mapping[str, Sequence[str]]  # by game


@dataclass(frozen=True)
class Label:
    signs: Sequence[Sequence[Sign]]  # of each answer but "not said"
    answer: int
    as_good: int


@dataclass(frozen=True)
class Example:
    game: str
    ask: str
    labels: Sequence[Label]
    states: Any


def examples_in(path: Path, tokenizer: Tokenizer, states_of: Callable[[str], Floats]) -> Iterator[Example]:
    game, slug = game_of(path), slug_of(path)

    def labels(one: Phrasing) -> Iterator[Label]:
        signs = Signs(message.text, tokenizer.encode(message.text).offsets)
        for query in (query for fact in game.facts[one.check] for query in queries_for(fact, message)):
            if exercise := exercise_for(query, one.facts or {}):
                index = exercise.query.answers.index
                yield Label(signs.of(query), index(exercise.answer), index(exercise.as_good or exercise.answer))

    for one in read_phrasings(path):
        message, is_ruled = message_of(one.text, game.nicknames), one.verdict != UNRULED
        states = torch.from_numpy(states_of(message.text))
        yield Example(slug, one.check if is_ruled else GENERAL, list(labels(one)) if is_ruled else [], states)


def kept_states(folder: Path) -> Callable[[str], Floats]:
    folder.mkdir(parents=True, exist_ok=True)
    model = cache(lambda: T5(READER))

    def states_of(text: str) -> Floats:
        file = folder / f"{hashlib.sha256(text.encode()).hexdigest()[:20]}.npy"
        if not file.is_file():
            np.save(draft := folder / "draft.npy", model().states(text)[0].astype(np.float16))
            draft.replace(file)
        return np.asarray(np.load(file))

    return states_of


def untrained(examples: Sequence[Example], asks: Asks) -> Probe:
    names = {game: dict.fromkeys(some) for game, some in asks.items()}
    for one in examples:
        names[one.game] |= dict.fromkeys(_rows_for(one))
    spread, centre = torch.std_mean(torch.cat([one.states for one in examples[::40]]).float(), dim=0)
    return Probe({game: list(some) for game, some in names.items()}, centre.half(), spread.half())


def carry_on(probe: Probe, earlier: Probe) -> None:
    """Take over what the earlier one has learnt. New messages may have brought new rows."""
    shared = {name: tensor for name, tensor in earlier.state_dict().items() if not name.startswith("rows.")}
    probe.load_state_dict(shared, strict=False)
    for game in probe.names.keys() & earlier.names.keys():
        for name in probe.names[game].keys() & earlier.names[game].keys():
            probe.rows[game].data[probe.names[game][name]] = earlier.rows[game][earlier.names[game][name]]


def surprise(probe: Probe, batch: Sequence[Example], asks: Sequence[str]) -> Any:
    """Each message is scored on its game's asks, which come first, and on the rows of its own facts."""
    game = batch[0].game
    used = [list(dict.fromkeys([*asks, *_rows_for(one)])) for one in batch]
    rows = pad_sequence([torch.tensor([probe.names[game][name] for name in some]) for some in used], True)
    states = pad_sequence([one.states for one in batch], True).float()
    real = pad_sequence([torch.ones(len(one.states)) for one in batch], True)
    scores = probe(states, real, functional.embedding(rows, probe.rows[game]))
    wanted = torch.tensor([asks.index(one.ask) for one in batch])
    on_asks = functional.cross_entropy(scores[:, : len(asks), WHOLE], wanted, reduction="sum")
    return (on_asks + _surprise_on_facts(batch, scores, used)) / len(batch)


def _rows_for(example: Example) -> Iterator[str]:
    return (row for label in example.labels for some in label.signs for row, _ in some)


def _surprise_on_facts(batch: Sequence[Example], scores: Any, used: Sequence[list[str]]) -> Any:
    labels = [(at, label) for at, one in enumerate(batch) for label in one.labels]
    if not labels:
        return 0
    row_of = [{name: row for row, name in enumerate(some)} for some in used]
    signs = [
        (at, row_of[at][name], token, n, answer)
        for n, (at, label) in enumerate(labels)
        for answer, some in enumerate(label.signs)
        for name, token in some
    ]
    example, row, token, query, answer = torch.tensor(signs).T
    unsaid, right, as_good = torch.tensor([(len(one.signs), one.answer, one.as_good) for _, one in labels]).T
    odds = functional.one_hot(unsaid).float()
    odds = odds.index_put((query, answer), scores[example, row, token].clamp(-40, 40).exp(), accumulate=True)
    chances, each = odds / odds.sum(1, keepdim=True) + 1e-9, torch.arange(len(labels))
    exact = chances[each, right]
    enough = exact + chances[each, as_good] * (as_good != right)
    return -(_EXACT * exact.log() + (1 - _EXACT) * enough.log()).sum()


def _batches(examples: Sequence[Example], chance: random.Random) -> list[list[Example]]:
    """Each of one game, and of about one length, which spares padding."""
    games = defaultdict(list)
    for one in sorted(examples, key=lambda one: len(one.states) * chance.uniform(1, 1.4)):
        games[one.game].append(one)
    batches = [some[first : first + _BATCH] for some in games.values() for first in range(0, len(some), _BATCH)]
    return chance.sample(batches, len(batches))


def train(probe: Probe, batches: Sequence[Sequence[Example]], asks: Asks, pace: float) -> None:
    shared = [tensor for name, tensor in probe.named_parameters() if not name.startswith("rows.")]
    groups = [{"params": shared}, {"params": probe.rows.parameters(), "lr": _ROW_RATE * pace}]
    optimizer = torch.optim.AdamW(groups, _RATE * pace, weight_decay=_DECAY, fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(optimizer, lambda n: min((n + 1) / _WARM_UP, 1 - n / len(batches)))
    for batch in batches:
        surprise(probe, batch, asks[batch[0].game]).backward()
        torch.nn.utils.clip_grad_norm_(probe.parameters(), 5.0)
        optimizer.step()
        optimizer.zero_grad()
        schedule.step()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("probe", type=Path, help="the file to write")
    parser.add_argument("files", metavar="FILE", nargs="+", type=Path, help="each named SLUG.txt or SLUG.PART.txt")
    parser.add_argument("--states", type=Path, default=Path("build/states"), help="the folder to keep states in")
    parser.add_argument("--epochs", type=int, default=8)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--start", type=Path, metavar="PROBE", help="go on from this one, at a lower rate")
    args = parser.parse_args()
    tokenizer, states_of = (
        Tokenizer.from_file(str(fetch(READER) / "tokenizer.json")),
        kept_states(args.states / f"{stem_of(READER)}{edition(READER)}"),
    )
    examples = [one for path in args.files for one in examples_in(path, tokenizer, states_of)]
    asks = {slug_of(path): [*game_of(path).checks, GENERAL] for path in args.files}
    torch.manual_seed(args.seed)
    probe, chance = untrained(examples, asks), random.Random(args.seed)
    if args.start:
        carry_on(probe, load_probe(args.start))
    batches = [batch for _ in range(args.epochs) for batch in _batches(examples, chance)]
    train(probe, batches, asks, _PACE_GOING_ON if args.start else 1)
    probe.save(args.probe)


if __name__ == "__main__":
    main()
