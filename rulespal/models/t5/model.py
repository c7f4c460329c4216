"""One loaded flan-t5, which reads both passages and disputes."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from tokenizers import Tokenizer

from rulespal.models.adapters import dispute_terms
from rulespal.models.converted import open_converted
from rulespal.models.devices import device
from rulespal.models.hub import Floats, fetch
from rulespal.models.t5.quiz import Query, Quiz
from rulespal.models.t5.runtime import OnnxRuntime, Runtime, TorchRuntime
from rulespal.models.t5.tokens import Tokens
from rulespal.settings import threads

CONVERTER = "rulespal.models.t5.convert"
_LONGEST_PROMPT = 768


class T5:
    def __init__(self, name: str) -> None:
        self.name = name
        self._runtime: Runtime
        if device() == "cpu":
            self._runtime, self.tokenizer = open_converted(name, CONVERTER, _open)
        else:
            self._runtime = TorchRuntime(name, device())
            self.tokenizer = Tokenizer.from_file(str(fetch(name) / "tokenizer.json"))
        self.tokenizer.enable_truncation(_LONGEST_PROMPT, direction="left")  # the question stands last
        self.tokenizer.encode_special_tokens = True  # "</s>" in a rulebook is text
        self.worker = ThreadPoolExecutor(1, "reader")  # questions take turns, each with every core
        self._dispute_terms = dispute_terms(name)

    @property
    def reads_disputes(self) -> bool:
        return bool(self._dispute_terms)

    def encode(self, prompt: Sequence[int]) -> Any:
        return self._runtime.encode(Tokens.prompt(prompt), {})

    def decode(self, read: Any, written: Sequence[int]) -> tuple[Floats, Floats]:
        """The logits of what follows `written`, and their attention by block, head and token of the prompt."""
        logits, attention = self._runtime.decode(read, Tokens.answer(written), {})
        return logits[-1], attention

    def states(self, message: str) -> tuple[Floats, list[tuple[int, int]]]:
        """The encoder's state for each token of a player's message, and the characters that each spans."""
        tokens = self.tokenizer.encode(message)
        return self.worker.submit(self._runtime.states, Tokens.prompt(tokens.ids)).result(), tokens.offsets

    def choose(self, message: str, groups: Sequence[Sequence[Query]]) -> list[Floats]:
        """For each query about a player's message, in the groups' order, the chance of each of its answers."""
        return self.worker.submit(self._choose, message, groups).result() if groups else []

    def _choose(self, message: str, groups: Sequence[Sequence[Query]]) -> list[Floats]:
        quiz = Quiz(self.tokenizer, message, groups)
        read = self._runtime.encode(quiz.prompt, self._dispute_terms)
        return quiz.chances(self._runtime.decode(read, quiz.beginnings, self._dispute_terms)[0])


def _open(folder: Path) -> tuple[Runtime, Tokenizer]:
    return OnnxRuntime(folder, threads()), Tokenizer.from_file(str(folder / "tokenizer.json"))
