"""The questions that the model is asked about a message, and the value that each of their answers stands for."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import ceil
from string import ascii_uppercase
from typing import Any, Protocol

from rulespal.disputes.message import Message
from rulespal.engine import Check, Choice, Choices, Dice, Faces, Fact, Flag, Number
from rulespal.engine.facts import NEVER
from rulespal.models.hub import Floats
from rulespal.models.t5.quiz import Query
from rulespal.text.words import stems_of

UNSAID = "unanswerable"
GROUP, NUMBERS_IN_GROUP = 4, 2  # More questions on one copy of a message get each other's answers, numbers above all.
_SMALL_SET = 6


class FactModel(Protocol):
    name: str

    def states(self, message: str) -> tuple[Floats, list[tuple[int, int]]]: ...
    def choose(self, message: str, groups: Sequence[Sequence[Query]]) -> list[Floats]: ...


@dataclass(frozen=True)
class FactQuery:
    fact: Fact[Any]
    question: str
    values: Mapping[str, Any]  # as JSON, by the answer that stands for each
    member: str = ""  # of a set: the option that is asked about

    @property
    def query(self) -> Query:
        return Query(f"Question: {self.question}", [*self.values, UNSAID])

    @property
    def is_number(self) -> bool:
        return isinstance(self.fact, Number | Dice)


def is_plain(fact: Fact[Any]) -> bool:
    """A fact with a shape, such as a board, is for a form to give."""
    return isinstance(fact, Flag | Number | Choice | Choices | Dice)


def can_be_told(facts: Sequence[Fact[Any]]) -> bool:
    return all(is_plain(fact) or fact.usual is not NEVER for fact in facts)


def has_its_dice(facts: Sequence[Fact[Any]], message: Message) -> bool:
    """Whether the message lists unlike dice, which only a check that takes each of them can be about."""
    throws = (throw for fact in facts if isinstance(fact, Faces) for throw in _rolls(fact, message).values())
    return any(len(set(throw)) > 1 for throw in throws)


def which_of(asks: Sequence[Check[Any]]) -> Query:
    """Its last answer is none of them."""
    options = [*(ask.question for ask in asks), "Something else"]
    letters = [f"({letter})" for letter in ascii_uppercase[: len(options)]]
    listed = " ".join(f"{letter} {option}" for letter, option in zip(letters, options, strict=True))
    return Query(f"What is being asked? {listed}", letters)


def queries_for(fact: Fact[Any], message: Message) -> list[FactQuery]:
    flag = {"yes": True, "no": False}
    match fact:
        case Flag():
            return [FactQuery(fact, fact.question, flag)]
        case Number():
            # A player's own figure may be impossible, and is then refused. A sum that is, is not what they meant.
            numbers = (n for n in message.numbers if n not in message.sums or fact.low <= n <= fact.high)
            return [FactQuery(fact, fact.question, {written(number): number for number in numbers})]
        case Dice():
            return [FactQuery(fact, fact.question, rolls)] if (rolls := _rolls(fact, message)) else []
        case Choice():
            options = {option.value: option.value for option in fact.options}
            return [FactQuery(fact, f"{fact.question} - {' - '.join(options)}", options)]
        case Choices():
            return [FactQuery(fact, f"{fact.question} Is it {one}?", flag, one) for one in _members(fact, message)]
    return []


def grouped(queries: Sequence[FactQuery]) -> list[list[FactQuery]]:
    """Neighbours stay together: asked side by side, "gives" and "gets" are told apart better than alone."""
    numbers, others = ([query for query in queries if query.is_number == wanted] for wanted in (True, False))
    return [*_split(numbers, NUMBERS_IN_GROUP), *_split(others, GROUP)]


def _split(queries: list[FactQuery], most: int) -> list[list[FactQuery]]:
    size = ceil(len(queries) / ceil(len(queries) / most)) if queries else 1
    return [queries[first : first + size] for first in range(0, len(queries), size)]


def _rolls(fact: Dice, message: Message) -> dict[str, Any]:
    """The model names a throw by the sum that stands after it."""
    if isinstance(fact, Faces):  # In "2 3 4 5 6, 40 points" the score has joined the dice.
        return {str(sum(run)): list(run[: fact.count]) for run in message.runs if len(run) - fact.count in (0, 1)}
    throws = [run for run in message.runs if len(run) == fact.count]
    told_apart = [run for run in throws if all(other == run or sum(other) != sum(run) for other in throws)]
    totals: dict[str, Any] = {str(number): number for number in message.numbers if number > 0}
    return totals | {str(sum(run)): list(run) for run in told_apart}


def _members(fact: Choices[Any], message: Message) -> list[str]:
    """Of a large set, only those that the message has a word of."""
    stems = set(stems_of(message.text, "en"))
    small = len(fact.options) <= _SMALL_SET
    return [one.value for one in fact.options if small or stems.intersection(stems_of(one.value, "en"))]


def written(number: int) -> str:
    return str(number) if number else "none"  # "0" takes two tokens, and a word more often says it
