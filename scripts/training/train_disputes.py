"""Train the adapter with which the reader takes facts from a message: one pass over the given files of messages.

The run is saved as it goes, and the same command carries on where it stopped.
"""

import argparse
import random
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import torch
from dispute_lessons import Exercise, Lesson, lessons_in
from int8_t5 import Int8T5
from safetensors.torch import load_file, save_file
from tokenizers import Tokenizer

from rulespal.models.defaults import READER
from rulespal.models.hub import fetch
from rulespal.models.t5.quiz import Fork, Quiz

_RANK, _BATCH, _WARM_UP, _SAVE_EVERY = 8, 4, 10, 25
_KNOWN = 0.12  # A lesson that surprises less is not learnt from, which spares its backward pass.
_FIRST_BLOCK = 12  # Lower blocks of the encoder do not learn, which spares their backward pass.
_ENCODER = [f"0.SelfAttention.{part}" for part in "qkvo"] + [f"1.DenseReluDense.{part}" for part in ("wi_0", "wo")]
_DECODER = [f"1.EncDecAttention.{part}" for part in "qvo"]


class Pupil:
    def __init__(self, start: Path | None) -> None:
        self.model = Int8T5(READER)
        self.tokenizer = Tokenizer.from_file(str(fetch(READER) / "tokenizer.json"))
        names = [f"encoder.block.{n}.layer.{part}" for n in range(_FIRST_BLOCK, 24) for part in _ENCODER]
        names += [f"decoder.block.{n}.layer.{part}" for n in range(24) for part in _DECODER]
        torch.manual_seed(0)
        self.learnt: dict[str, Any] = {}
        self.scales: dict[str, float] = {}
        for name in names:
            weight = self.model.weights[f"{name}.weight"]
            self.learnt[f"{name}.down"] = torch.nn.Linear(weight.shape[1], _RANK).weight.detach()
            self.learnt[f"{name}.up"] = torch.zeros(weight.shape[0], _RANK)
            # A model's matrices differ in scale a hundredfold, and so must their changes.
            self.scales[f"{name}.up"] = float(2 * weight.float().std() * weight.shape[1] ** 0.5)
        if start:
            self.learnt = {name: term.float() / self.scales.get(name, 1) for name, term in load_file(start).items()}
        for term in self.learnt.values():
            term.requires_grad_()

    @property
    def terms(self) -> dict[str, Any]:
        return {name: term * self.scales.get(name, 1) for name, term in self.learnt.items()}

    def chances(self, lessons: Sequence[Lesson]) -> list[list[tuple[Exercise, Any, Any]]]:
        """For each lesson's each exercise, the log chance of its answer, and of an answer that is as good."""
        quizzes = [Quiz(self.tokenizer, one.text, [[each.query for each in one.exercises]]) for one in lessons]
        terms = self.terms
        reads = self.model.encode([quiz.prompt for quiz in quizzes], terms)
        logits, _ = self.model.decode(reads, [quiz.beginnings for quiz in quizzes], terms)
        return [
            [(one, *_log_chances(one, forks, rows)) for one, forks in zip(lesson.exercises, quiz.forks, strict=True)]
            for lesson, quiz, rows in zip(lessons, quizzes, logits, strict=True)
        ]


def _log_chances(exercise: Exercise, answers: list[list[Fork]], rows: Any) -> tuple[Any, Any]:
    def of(answer: str) -> Any:
        forks = answers[exercise.query.answers.index(answer)]
        return sum(rows[fork.row, fork.taken] - rows[fork.row, fork.tokens].logsumexp(0) for fork in forks)

    if exercise.leanings:
        every = torch.stack([of(answer) for answer in exercise.query.answers]) + torch.tensor(exercise.leanings)
        return (every.log_softmax(0)[exercise.query.answers.index(exercise.answer)],) * 2
    exact = of(exercise.answer)
    return exact, exact.logaddexp(of(exercise.as_good)) if exercise.as_good else exact


def train(pupil: Pupil, lessons: list[Lesson], rate: float, last_rate: float, adapter: Path, progress: Path) -> None:
    batches = [lessons[first : first + _BATCH] for first in range(0, len(lessons), _BATCH)]
    optimizer = torch.optim.AdamW(pupil.learnt.values(), rate, betas=(0.9, 0.98), fused=True)
    done, recent, started = 0, [], time.monotonic()
    if progress.is_file():
        done, saved, state = torch.load(progress)
        for name, term in pupil.learnt.items():
            term.data = saved[name].data
        optimizer.load_state_dict(state)
    for step, batch in enumerate(batches[done:], done + 1):
        optimizer.param_groups[0]["lr"] = min(step / _WARM_UP, 1) * (rate + (last_rate - rate) * step / len(batches))
        chances = pupil.chances(batch)
        surprises = torch.stack([sum(-0.4 * exact - 0.6 * enough for _, exact, enough in some) for some in chances])
        (surprises[surprises >= min(_KNOWN, surprises.max().item())].sum() / (3 * _BATCH)).backward()
        torch.nn.utils.clip_grad_norm_(pupil.learnt.values(), 1.0)
        optimizer.step()
        optimizer.zero_grad()
        recent += [(exercise.kind, enough.item()) for some in chances for exercise, _, enough in some]
        if step % _SAVE_EVERY == 0 or step == len(batches):
            torch.save((step, pupil.learnt, optimizer.state_dict()), progress)
            save_file({name: term.detach().half() for name, term in pupil.terms.items()}, adapter)
            print(f"step {step} of {len(batches)}, {(time.monotonic() - started) / 60:.1f} min: {_summary(recent)}")
            recent = []
    progress.unlink()


def _summary(recent: Sequence[tuple[str, float]]) -> str:
    """No message is met twice, so these are figures on unseen ones."""
    kinds = {kind: [log > -0.69 for other, log in recent if other == kind] for kind, _ in sorted(recent)}
    right = ", ".join(f"{kind} {sum(some)}/{len(some)}" for kind, some in kinds.items())
    return f"loss {-sum(log for _, log in recent) / len(recent):.3f}, {right}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("adapter", type=Path, help="the file to write")
    parser.add_argument("files", metavar="FILE", nargs="+", type=Path)
    parser.add_argument("--start", type=Path, help="an adapter to go on from")
    parser.add_argument("--rate", type=float, default=3.5e-4)
    parser.add_argument("--last-rate", type=float, default=5e-5)
    parser.add_argument("--choosing", type=float, default=0.3, help="the share that teaches the choice of check too")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--as-in-use", action="store_true", help="group the facts as the reader does")
    parser.add_argument("--most", type=int, help="how many lessons to stop after")
    parser.add_argument("--halfway", action="store_true", help="end midway to the start: a second pass is too sure")
    args = parser.parse_args()
    chance = random.Random(args.seed)
    pairs = [some for path in args.files for some in lessons_in(path, chance, args.choosing, args.as_in_use)]
    chance.shuffle(pairs)
    shuffled = [lesson for pair in pairs for lesson in pair][: args.most]
    train(Pupil(args.start), shuffled, args.rate, args.last_rate, args.adapter, args.adapter.with_suffix(".progress"))
    if args.halfway:
        first, last = load_file(args.start), load_file(args.adapter)
        save_file({name: ((first[name].float() + last[name]) / 2).half() for name in last}, args.adapter)


if __name__ == "__main__":
    main()
