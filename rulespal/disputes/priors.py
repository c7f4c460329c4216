"""Temper the model's answers with what is likely at a table, where no probe has learnt that.

The model is trained mostly on facts that matter, and so sees the unusual too readily: of a check's many side
conditions, a message brings up one at most, and then in words much like the fact's own.
"""

from collections import Counter
from collections.abc import Sequence
from math import exp
from typing import Any

from rulespal.disputes.guesses import Answers, Guesses, pooled
from rulespal.disputes.message import Message
from rulespal.engine import Check, Choice, Faces, Fact, Flag
from rulespal.engine.facts import NEVER
from rulespal.text.words import FUNCTION_WORDS, stems_of

_SHARPNESS = 1.2
# Log-odds added to a value that is not the usual one; and to that, for each word of its own that the message has.
_UNUSUAL, _UNUSUAL_FIGURE, _IN_DISPUTE, _OPTION, _PER_WORD = -2.4, -0.3, -2.2, -4.0, 1.0
_UNUSUAL_CHOICE, _LISTED_DICE = -1.2, 5.0
_MOST_WORDS = 2.0
_OWN_CONCLUSION = 0.05  # the chance that the model worked out an optional yes or no, which nobody stated
_COMMON = frozenset(stems_of(" ".join([*FUNCTION_WORDS, "player"]), "en"))


def tempered(check: Check[Any], answers: Answers, message: Message) -> Answers:
    """With each fact's usual value pooled with "not said", and the chances not yet adding up."""
    mentions = _mentions(check, list(answers), message.text)
    return {fact: _tempered(fact, some, mentions[fact]) for fact, some in answers.items()}


def _mentions(check: Check[Any], facts: Sequence[Fact[Any]], text: str) -> dict[Fact[Any], float]:
    """How many of each fact's words the text has. A word that several facts have is split between them."""
    said = set(stems_of(text, "en")) - _COMMON - set(stems_of(check.question, "en"))
    words = {
        fact: said.intersection(stems_of(" ".join([fact.label, fact.question, *getattr(fact, "options", ())]), "en"))
        for fact in facts
    }
    users = Counter(word for some in words.values() for word in some)
    return {fact: min(sum(1 / users[word] for word in some), _MOST_WORDS) for fact, some in words.items()}


def _rarity(fact: Fact[Any]) -> float:
    if fact.source:
        return _OPTION
    if isinstance(fact, Flag):
        return _UNUSUAL
    if fact.usual is None:
        return _IN_DISPUTE
    return _UNUSUAL_CHOICE if isinstance(fact, Choice) else _UNUSUAL_FIGURE


def _tempered(fact: Fact[Any], guesses: Guesses, mentions: float) -> Guesses:
    weight = 1 if fact.usual is NEVER else exp(_rarity(fact) + _PER_WORD * mentions)
    if isinstance(fact, Faces):
        weight = exp(_LISTED_DICE)
    elif isinstance(fact, Flag) and fact.usual is None:
        guesses = [*guesses, (None, _OWN_CONCLUSION)]
    return [(value, (p if value is None else p * weight) ** _SHARPNESS) for value, p in pooled(fact, guesses)]
