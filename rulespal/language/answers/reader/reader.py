"""Put a question about a passage to flan-t5, and read its probabilities, not only its words."""

import threading
from dataclasses import dataclass

import numpy as np
from tokenizers import Tokenizer

from rulespal.language.answers.reader.runtime import Floats, OnnxRuntime, Runtime, TorchRuntime
from rulespal.language.answers.reader.storage import converted
from rulespal.search.encoders import device
from rulespal.search.models import ModelError, fetch, threads

_START, _END = 0, 1
_LONGEST_PROMPT = 512


@dataclass(frozen=True)
class Leaning:
    """Log-odds: of yes against no, and of "cannot tell" against either."""

    yes: float
    silent: float


@dataclass(frozen=True)
class Phrase:
    """A few words of answer, their log-probability, and the log-odds that the passage holds no answer."""

    text: str
    sureness: float
    silent: float


class Reader:
    def __init__(self, name: str) -> None:
        self.name = name
        self._runtime: Runtime
        if device() == "cpu":
            self._runtime, self._tokenizer = _open_converted(name)
        else:
            self._runtime = TorchRuntime(fetch(name), device())
            self._tokenizer = Tokenizer.from_file(str(fetch(name) / "tokenizer.json"))
        self._tokenizer.enable_truncation(_LONGEST_PROMPT, direction="left")  # the question stands last
        self._busy = threading.Lock()

    def yes_or_no(self, passage: str, question: str) -> Leaning:
        prompt = f"{passage}\n\nQuestion: {question}\nOPTIONS:\n- yes\n- no\n- it is not possible to tell"
        [odds], _ = self._continue(prompt, 1)
        yes, no, silent = (self._odds_of(odds, word, word.title()) for word in ("yes", "no", "it"))
        return Leaning(yes - no, silent - float(np.logaddexp(yes, no)))

    def phrase(self, passage: str, question: str, longest: int) -> Phrase:
        prompt = f'{passage}\n\nAnswer from these rules, or say "unanswerable".\nQuestion: {question}'
        steps, tokens = self._continue(prompt, longest)
        silent = min(self._odds_of(steps[0], "unanswerable"), -1e-4)
        sureness = sum(float(odds[token]) for odds, token in zip(steps, tokens, strict=True))
        return Phrase(self._tokenizer.decode(tokens), sureness, silent - float(np.log1p(-np.exp(silent))))

    def _continue(self, prompt: str, longest: int) -> tuple[list[Floats], list[int]]:
        """The likeliest tokens to follow, and the log-probabilities at each step."""
        steps, tokens = [], [_START]
        with self._busy:
            read = self._runtime.encode(self._tokenizer.encode(prompt).ids)
            while len(steps) < longest and tokens[-1] != _END:
                logits = self._runtime.decode(read, tokens)[-1]
                steps.append(logits - logits.max() - np.log(np.exp(logits - logits.max()).sum()))
                tokens.append(int(logits.argmax()))
        return steps, tokens[1:]

    def _odds_of(self, odds: Floats, *words: str) -> float:
        return float(np.logaddexp.reduce([odds[self._tokenizer.encode(word).ids[0]] for word in words]))


def _open_converted(name: str, anew: bool = False) -> tuple[Runtime, Tokenizer]:
    folder = converted(name, anew)
    try:
        return OnnxRuntime(folder, threads()), Tokenizer.from_file(str(folder / "tokenizer.json"))
    except Exception as error:  # the libraries raise plain exceptions for a damaged file
        if anew:
            raise ModelError(f"{folder} cannot be read ({error})") from error
    return _open_converted(name, anew=True)
