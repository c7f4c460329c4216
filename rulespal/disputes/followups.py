"""Short messages that continue a dispute: an answer to our question, or "what if it were 4?"."""

import re
from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass, field
from typing import Any

from rulespal.disputes.message import Message, is_readable, message_of, options_named
from rulespal.disputes.queries import FactModel
from rulespal.disputes.reader import guess
from rulespal.engine import Check, Choice, Choices, Dice, Fact, Flag, Number
from rulespal.pack import Pack
from rulespal.text.questions import stands_alone
from rulespal.text.words import FUNCTION_WORDS, stems_of, words_of

_WHAT_IF = re.compile(
    r"(?:(?:ok|so|and|but|now|no),? )*(?:(?:what|how) (?:if|about)|if|suppose|make (?:it|that)|actually|sorry)\b", re.I
)
_AND = re.compile(r"and\b", re.I)
_YES = frozenset({"yes", "yeah", "yep", "yup", "y", "sure", "correct", "true"})
_NO = frozenset({"no", "nope", "nah", "not", "none", "never", "false"})
_EXCLUDING = _NO | {"but", "except", "besides", "t"}
_CHATTER = frozenset({"illegal", "legal", "allowed", "suppose", "make", "instead", "sorry", "actually", "only", "all"})
_MOST_WORDS = 20
_STATED = 0.7

Facts = dict[str, Any]


@dataclass(frozen=True)
class Thread:
    """The dispute that a conversation is in the middle of. It is stored as JSON."""

    check: str
    facts: Facts
    asked: str = ""  # the fact that we asked for
    text: str = ""  # the message that began it
    told: Facts = field(default_factory=dict)  # the facts of that message


class FollowUp:
    def __init__(self, pack: Pack, thread: Thread, typed: str) -> None:
        self._check: Check[Any] = pack.check(thread.check)
        self._facts = {fact.name: fact for fact in pack.facts_of(self._check)}
        self._thread, self._typed = thread, typed
        self._message = message_of(typed, pack.nicknames)
        self._first = message_of(thread.text, pack.nicknames)

    def changes(self, model: FactModel | None, outcome: Callable[[Facts], Hashable]) -> Facts:
        """The facts that it changes; none if it is a new subject. `outcome` rules on a set of facts."""
        what_if = bool(_WHAT_IF.match(self._typed))
        if len(self._typed.split()) > _MOST_WORDS or not is_readable(self._typed):
            return {}
        if what_if or _AND.match(self._typed):
            if changed := self._another_number(outcome):
                return changed
            return self._read(model, [*self._facts.values()]) if what_if or not stands_alone(self._typed) else {}
        asked = self._facts.get(self._thread.asked)
        if not asked or self._is_question:
            return {}
        value = bare_value(asked, self._message)
        return self._read(model, [asked]) if value is None else {asked.name: value}

    @property
    def _is_question(self) -> bool:
        return self._typed.endswith("?") and stands_alone(self._typed)

    def _another_number(self, outcome: Callable[[Facts], Hashable]) -> Facts:
        """A number with no new words replaces the one that stood among the same words, or else the one in dispute."""
        stems, facts = stems_of(self._message.text, "en"), self._thread.facts
        numbers = [int(stem) for stem in stems if stem.isdecimal()]
        known = {*stems_of(self._first.text, "en"), *stems_of(" ".join(FUNCTION_WORDS | _CHATTER), "en")}
        if len(numbers) != 1 or any(not stem.isdecimal() and stem not in known for stem in stems):
            return {}
        [number], beside = numbers, _beside(stems, numbers[0])
        first = stems_of(self._first.text, "en")

        def fit(name: str) -> tuple[int, bool, int, int]:
            told = self._thread.told.get(name)
            flips = outcome(facts | {name: number}) not in (outcome(facts), None)
            last_at = max((at for at, stem in enumerate(first) if stem == str(told)), default=0)
            return len(beside & _beside(first, told)), flips, -abs(facts[name] - number), last_at

        if isinstance(self._facts.get(self._thread.asked), Number | Dice) and not beside:
            return {self._thread.asked: number}
        names = [name for name, value in facts.items() if type(value) is int]
        return {max(names, key=fit): number} if names else {}

    def _read(self, model: FactModel | None, facts: list[Fact[Any]]) -> Facts:
        guesses = guess(model, self._message, facts) if model else {}
        sure = {fact.name: value for fact, [(value, chance), *_] in guesses.items() if chance >= _STATED}
        return {name: value for name, value in sure.items() if value not in (None, self._thread.facts.get(name))}


def _beside(stems: list[str], number: object) -> set[tuple[int, str]]:
    """The telling words just before and after a number."""
    places = [at for at, stem in enumerate(stems) if stem == str(number)]
    near = {(step, stems[at + step]) for at in places for step in (-1, 1) if 0 <= at + step < len(stems)}
    return {(step, stem) for step, stem in near if stem not in FUNCTION_WORDS}


def bare_value(fact: Fact[Any], message: Message) -> Any:
    """The value in a plain answer to the fact's question, such as a tap gives; else None."""
    words = words_of(message.text)
    numbers = [int(found) for found in re.findall(r"-?\d{1,6}", message.text)]
    if isinstance(fact, Flag) and words and words[0] in _YES | _NO and "sure" not in words[1:]:
        return words[0] in _YES
    if isinstance(fact, Dice) and message.runs and len(message.runs[0]) == fact.count:
        return list(message.runs[0])
    if isinstance(fact, Number | Dice):
        return numbers[0] if len(numbers) == 1 else 0 if words in (["none"], ["nothing"]) else None
    if isinstance(fact, Choice | Choices):
        return _chosen(fact, message.text, words)
    return None


def _chosen(fact: Choice[Any] | Choices[Any], text: str, words: list[str]) -> Any:
    exact = [option.value for option in fact.options if words_of(option.value) == words]
    named = exact or ([] if _EXCLUDING.intersection(words) else options_named(fact, text))
    if isinstance(fact, Choices):
        return named or ([] if words == ["none"] else None)
    return named[0] if len(named) == 1 else None


def thread_in(stored: Mapping[str, Any] | None, pack: Pack) -> Thread | None:
    """A stored thread, unless an upgrade of the pack has made it meaningless."""
    check = next((ask for ask in pack.asks if stored and ask.name == stored["check"]), None)
    if not (stored and check):
        return None
    facts = {name: value for name, value in stored["facts"].items() if name not in check.facts.options}
    known = {name: value for name, value in stored.items() if name in Thread.__dataclass_fields__}
    return Thread(**known) if check.facts.admit(facts) else None
