"""Make one reading of the probe's answers and the model's."""

from collections.abc import Sequence
from typing import Any

from rulespal.disputes.guesses import Answers, Guesses, averaged, chance_in, normalised, pooled, usual_of, values_in
from rulespal.disputes.message import Message
from rulespal.disputes.priors import tempered
from rulespal.disputes.reading import Reading
from rulespal.engine import Check, Fact, Flag

# The powers of the probe's chance and of the model's. Both are too sure, above all of a yes or no.
_TRUST, _FLAG_TRUST = (1.0, 0.8), (0.8, 0.4)
_FLOOR = 0.002  # Neither can rule a value out alone.
_SAID = 0.3  # the usual value counts as said from this share, against being left unsaid
_PLAINLY_SAID = 0.7
_LEAST_CHANCE = 0.01


def reading_of(
    check: Check[Any], facts: Sequence[Fact[Any]], skimmed: Answers, answers: Answers, message: Message, chance: float
) -> Reading:
    """A fact may have been skimmed by the probe, answered by the model, or both."""
    said = {f: averaged(*both) for f in facts if (both := [some[f] for some in (skimmed, answers) if f in some])}
    alone = tempered(check, {fact: answers[fact] for fact in said if fact not in skimmed}, message)
    weighed = {fact: alone.get(fact) or _agreed(fact, skimmed[fact], answers.get(fact)) for fact in said}
    guesses = {f.name: _with_usual_if_said(f, normalised(weighed[f], _LEAST_CHANCE), said[f]) for f in said}
    plain = {fact.name: [value for value, p in some if p >= _PLAINLY_SAID] for fact, some in said.items()}
    return Reading(check, guesses, chance, plain, message.counts)


def _agreed(fact: Fact[Any], skimmed: Guesses, answered: Guesses | None) -> Guesses:
    """The two go wrong in different ways, so a value needs the support of both."""
    first = pooled(fact, skimmed)
    if not answered:
        return first
    second, (skim, model) = pooled(fact, answered), _FLAG_TRUST if isinstance(fact, Flag) else _TRUST
    return [
        (value, (_FLOOR + chance_in(first, value)) ** skim * (_FLOOR + chance_in(second, value)) ** model)
        for value in values_in(first, second)
    ]


def _with_usual_if_said(fact: Fact[Any], guesses: Guesses, said: Guesses) -> Guesses:
    stated, unsaid = chance_in(said, usual := usual_of(fact)), chance_in(said, None)
    # An option that is left unsaid is the table's, which need not be the default.
    is_said = stated > (0.9 if fact.source else _SAID) * (stated + unsaid)
    return [(usual if is_said and value is None else value, chance) for value, chance in guesses]
