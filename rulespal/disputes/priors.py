"""Temper the model's answers with what is likely at a table.

The model is trained mostly on facts that matter, and so sees the unusual too readily: of a check's many side
conditions, a message brings up one at most, and then in words much like the fact's own.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from math import exp
from typing import Any

from rulespal.disputes.message import Message
from rulespal.disputes.reading import Guesses, Reading, averaged
from rulespal.engine import Check, Fact, Flag
from rulespal.engine.facts import NEVER
from rulespal.text.words import FUNCTION_WORDS, stems_of

_SHARPNESS = 1.2
# Log-odds added to a value that is not the usual one; and to that, for each word of its own that the message has.
_UNUSUAL, _UNUSUAL_FIGURE, _IN_DISPUTE, _OPTION, _PER_WORD = -2.4, -0.3, -2.2, -4.0, 1.0
_MOST_WORDS = 2.0
_TAKEN, _THEN_UNSAID = 0.02, 0.3
_SAID = 0.3  # the usual value counts as said from this share, against being left unsaid
_PLAINLY_SAID = 0.7
_LEAST_CHANCE = 0.01
_TRUST = (0.8, 0.6, 0.6)
_FLAG_TRUST = (0.6, 0.4, 1.0)
_FLOOR = 0.002
_COMMON = frozenset(stems_of(" ".join([*FUNCTION_WORDS, "player"]), "en"))


Answers = Mapping[Fact[Any], Guesses]


def reading_of(
    check: Check[Any],
    facts: Sequence[Fact[Any]],
    answers: Answers,
    skimmed: Answers,
    message: Message,
    relevance: float,
) -> Reading:
    """From the model's answers and the probe's. The probe has learnt what is likely, so it needs no tempering."""
    alone = {fact: answers[fact] for fact in facts if fact in answers and fact not in skimmed}
    mentions = _mentions(check, list(alone), message.text)
    weighed = {fact: _tempered(fact, some, mentions[fact]) for fact, some in _shared_out(alone, mentions, message)}
    weighed |= {fact: _agreed(fact, skimmed[fact], answers.get(fact)) for fact in facts if fact in skimmed}
    told = {fact: _as_said(fact, answers, skimmed) for fact in facts if fact in weighed}
    guesses = {fact.name: _with_usual_if_said(fact, weighed[fact], said) for fact, said in told.items()}
    plain = {fact.name: [value for value, p in said if p >= _PLAINLY_SAID] for fact, said in told.items()}
    return Reading(check, guesses, relevance, plain, message.counts)


def doubt_in(fact: Fact[Any], guesses: Guesses) -> float:
    return 1 - max(chance for _, chance in _pooled(fact, guesses))


def _as_said(fact: Fact[Any], answers: Answers, skimmed: Answers) -> Guesses:
    return averaged(answers.get(fact) or skimmed[fact], skimmed.get(fact) or answers[fact])


def _pooled(fact: Fact[Any], guesses: Guesses) -> Guesses:
    """With the usual value counted as not said, which mostly comes to the same."""
    plain = (None,) if fact.usual is NEVER else (None, fact.dump(fact.usual))
    return [*(one for one in guesses if one[0] not in plain), (None, sum(p for value, p in guesses if value in plain))]


def _with_usual_if_said(fact: Fact[Any], pooled: Guesses, said: Guesses) -> Guesses:
    if fact.usual is NEVER or (usual := fact.dump(fact.usual)) is None:
        return pooled
    stated, unsaid = (sum(chance for value, chance in said if value == one) for one in (usual, None))
    # An option that is left unsaid is the table's, which need not be the default.
    is_said = stated >= (0.9 if fact.source else _SAID) * (stated + unsaid)
    return [(usual if is_said and value is None else value, chance) for value, chance in pooled]


def _agreed(fact: Fact[Any], skimmed: Guesses, answered: Guesses | None) -> Guesses:
    """The two go wrong in different ways, so a value that either rules out is unlikely."""
    first = _pooled(fact, skimmed)
    if not answered:
        return _normalised(first, 1)
    trust, second = _FLAG_TRUST if isinstance(fact, Flag) else _TRUST, _pooled(fact, answered)
    values = {repr(value): value for value, _ in (*first, *second)}.values()

    def chance(value: Any, guesses: Guesses) -> float:
        return _FLOOR + sum(p for other, p in guesses if other == value)

    return _normalised(
        [(one, chance(one, first) ** trust[0] * chance(one, second) ** trust[1] * (trust[2] if one is None else 1)) for one in values], 1
    )


def _shared_out(
    answers: Mapping[Fact[Any], Guesses], mentions: Mapping[Fact[Any], float], message: Message
) -> Iterator[tuple[Fact[Any], Guesses]]:
    """A number that several facts lay claim to is likelier that of the one mentioned most, or else declared first."""
    rank = {fact: (-round(mentions[fact]), at) for at, fact in enumerate(answers)}
    counts = message.counts

    def is_taken(value: Any, fact: Fact[Any]) -> bool:
        before = (some[0][0] for other, some in answers.items() if rank[other] < rank[fact])
        return type(value) is int and 0 < counts[value] <= sum(type(top) is int and top == value for top in before)

    for fact, some in answers.items():
        taken = sum(chance for value, chance in some if is_taken(value, fact))
        left = [(value, chance * _TAKEN if is_taken(value, fact) else chance) for value, chance in some]
        unsaid = sum(chance for value, chance in left if value is None) + taken * _THEN_UNSAID
        yield fact, [*(guess for guess in left if guess[0] is not None), (None, unsaid)]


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
    return _IN_DISPUTE if fact.usual is None else _UNUSUAL_FIGURE


def _tempered(fact: Fact[Any], guesses: Guesses, mentions: float) -> Guesses:
    weight = 1 if fact.usual is NEVER else exp(_rarity(fact) + _PER_WORD * mentions)
    return _normalised([(value, p if value is None else p * weight) for value, p in _pooled(fact, guesses)], _SHARPNESS)


def _normalised(guesses: Guesses, sharpness: float) -> Guesses:
    total = sum(chance**sharpness for _, chance in guesses)
    best, *others = sorted(((value, chance**sharpness / total) for value, chance in guesses), key=lambda g: -g[1])
    return [best, *(guess for guess in others if guess[1] >= _LEAST_CHANCE)]
