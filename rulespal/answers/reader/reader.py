"""Put a question about some passages to flan-t5, and read its probabilities and attention, not only its words."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from rulespal.answers.reader.attention import GAP, by_sentence, by_token
from rulespal.models.hub import Floats
from rulespal.models.t5.model import T5
from rulespal.models.t5.tokens import END, START
from rulespal.search.passages import Passage
from rulespal.text.numbers import numbers_in
from rulespal.text.questions import Kind

_LONGEST_AMOUNT = 5
EAGERNESS = 0.6  # the log-odds of yes where yes and no are in fact equally likely
_YES_OR_NO = "Question: {}\nOPTIONS:\n- yes\n- no\n- it is not possible to tell"
_OPEN = 'Answer from these rules, or say "unanswerable".\nQuestion: {}'
_SAME_POINT = "{}\n{}\nAre these two questions asking about the same thing?\nOPTIONS:\n- yes\n- no"


@dataclass(frozen=True)
class Reading:
    silence: float  # the log-odds that the passages hold no answer
    attention: list[Floats]  # for each passage, each sentence's share in the answer
    gaze: float  # how much of the reader's attention went to the passages' words at all
    yes: float = 0  # the log-odds of yes against no
    number: int | None = None
    sureness: float = 0  # the log-odds of this answer against any other


class Reader:
    def __init__(self, name: str) -> None:
        self.model = T5(name)
        self._tokenizer = self.model.tokenizer

    def read(self, passages: Sequence[Passage], question: str, kind: Kind) -> Reading:
        return self.model.worker.submit(self._read, passages, question, kind).result()

    def sameness(self, one: str, other: str) -> float:
        """The log-odds that two questions are on the same point."""

        def compare() -> float:
            read = self.model.encode(self._tokenizer.encode(_SAME_POINT.format(one, other)).ids)
            yes, no = self.model.decode(read, [START])[0][self._first_tokens("yes", "no")]
            return float(yes - no)

        return self.model.worker.submit(compare).result()

    def continuation(self, prompt: str, longest: int) -> str:
        def write() -> str:
            read = self.model.encode(self._tokenizer.encode(prompt).ids)
            return self._written(read, [START], longest)

        return self.model.worker.submit(write).result()

    def _read(self, passages: Sequence[Passage], question: str, kind: Kind) -> Reading:
        text = prompt_of(passages, question, kind)
        prompt = self._tokenizer.encode(text)
        read = self.model.encode(prompt.ids)
        logits, heads = self.model.decode(read, [START])
        attention, gaze = by_sentence(by_token(self.model.name, heads), text, prompt.offsets, passages)
        chances = np.exp(logits.astype(np.float64) - logits.max())
        if kind is Kind.YES_OR_NO:
            yes, no, silent = (chances[self._first_tokens(word, word.title())].sum() for word in ("yes", "no", "it"))
            return Reading(_log_odds(silent, yes + no), attention, gaze, yes=_log_odds(yes, no) - EAGERNESS)
        [refusal] = self._first_tokens("unanswerable")
        silent, chances[refusal] = chances[refusal], 0
        number, agreeing = self._amount(read, chances, kind)
        return Reading(
            _log_odds(silent, chances.sum()), attention, gaze, 0, number, _log_odds(agreeing, chances.sum() - agreeing)
        )

    def _amount(self, read: Any, chances: Any, kind: Kind) -> tuple[int | None, float]:
        """The number that the answer is, if any, and the chance of all first tokens that say the same: "3", "three"."""
        likeliest = np.argsort(-chances)[:20].tolist()
        openings = [self._tokenizer.decode([token]) for token in likeliest]
        value = numbers_in(openings[0])
        agreeing = chances[
            [t for t, text in zip(likeliest, openings, strict=True) if value and numbers_in(text) == value]
        ].sum()
        number = None
        if kind is not Kind.OPEN or value or not any(map(str.isalpha, openings[0])):
            answer = self._written(read, [START, likeliest[0]], _LONGEST_AMOUNT)
            found = numbers_in(answer)
            # To an open question, "two spaces" is an amount and "one of your tiles" is not.
            if len(found) == 1 and (kind is Kind.AMOUNT or len(answer.split()) <= (2 if kind is Kind.OPEN else 3)):
                number = found[0]
        return number, max(agreeing, chances[likeliest[0]])

    def _written(self, read: Any, tokens: list[int], longest: int) -> str:
        while len(tokens) <= longest and tokens[-1] != END:
            tokens.append(int(self.model.decode(read, tokens)[0].argmax()))
        return str(self._tokenizer.decode(tokens))

    def _first_tokens(self, *words: str) -> list[int]:
        return [self._tokenizer.encode(word).ids[0] for word in words]


def prompt_of(passages: Sequence[Passage], question: str, kind: Kind) -> str:
    asking = (_YES_OR_NO if kind is Kind.YES_OR_NO else _OPEN).format(question)
    return GAP.join([*(passage.headed for passage in passages), asking])


def _log_odds(chance: float, against: float) -> float:
    return float(np.log((chance + 1e-9) / (max(against, 0) + 1e-9)))
