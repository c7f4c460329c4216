"""From doubtful readings to a ruling: the engine rules on each likely one, and nearly all must agree."""

from collections import defaultdict
from collections.abc import Collection, Hashable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from rulespal.disputes.asking import Form
from rulespal.disputes.reading import Reading
from rulespal.engine import Check, Decision, ImpossibleFactError, Verdict, decide

_MOST_SITUATIONS = 40
_SURE = 0.9  # the share of the readings' chance that must agree
_SURE_OF_CHECK = 0.6
_NONE_AGAINST, _NONE_AGAINST_A_BAN = 0.5, 0.2
_ODD, _IMPOSSIBLE, _CONTRADICTORY, _INCOMPLETE = 0.05, 0.12, 0.005, 0.4


@dataclass(frozen=True)
class Judgement:
    reading: Reading
    facts: Mapping[str, Any]  # as JSON; options that the message states are among them
    decision: Decision | None  # None if the facts cannot be
    impossible: str = ""
    chance: float = 1.0

    @property
    def outcome(self) -> Hashable:
        if not (decision := self.decision):
            return None
        return decision.verdict, decision.verdict is Verdict.OUTCOME and decision.result and decision.result.value

    @property
    def verdict(self) -> Verdict | None:
        return self.decision.verdict if self.decision else None

    @property
    def missing(self) -> list[str]:
        return [fact.name for fact in self.decision.missing] if self.decision else []


def rule_on(
    reading: Reading, facts: Mapping[str, Any], options: Mapping[str, Any], doubted: Collection[str] = ()
) -> Judgement:
    check = reading.check
    stated = {name: value for name, value in facts.items() if name in check.facts.options}
    given = {name: value for name, value in facts.items() if name not in stated}
    try:
        return Judgement(reading, facts, decide(check, given, doubted, {**options, **stated}))
    except ImpossibleFactError as error:
        return Judgement(reading, facts, None, str(error))


def judge(readings: Sequence[Reading], none: float, form: Form, options: Mapping[str, Any]) -> Judgement | None:
    """A ruling, or a question about the fact in doubt, or None if the message cannot be read safely.

    `none` is the chance that the message turns on something that no check holds.
    """
    each = sorted((_judgements(reading, form, options) for reading in readings), key=_chance_of, reverse=True)
    every = [one for some in each for one in some]
    shares: defaultdict[Hashable, float] = defaultdict(float)
    for one in every:
        shares[one.outcome] += one.chance
    outcome = max(shares, key=lambda key: shares[key])
    best = next(one for one in every if one.outcome == outcome)
    # A ban holds whatever else is going on; leave and a figure hold only if nothing else is.
    total = _chance_of(every) + none * (_NONE_AGAINST_A_BAN if best.verdict is Verdict.ILLEGAL else _NONE_AGAINST)
    asks_back = bool(best.missing) or not best.decision
    if shares[outcome] < (_SURE_OF_CHECK if asks_back else _SURE) * total:
        return _question(each[0], options) if _chance_of(each[0]) >= _SURE_OF_CHECK * total else None
    if not form.takes(best.verdict) or _is_empty(best):
        return None
    return _as_told(best, options)


def _is_empty(judgement: Judgement) -> bool:
    """No rule speaks, or a figure was worked out from assumptions alone."""
    if not (decision := judgement.decision) or decision.missing:
        return False
    return not decision.findings or bool(decision.result and decision.assumed and not judgement.facts)


def possible_facts(check: Check[Any], facts: Mapping[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in facts.items() if check.facts.admit({name: value})}


def _chance_of(judgements: Sequence[Judgement]) -> float:
    return sum(one.chance for one in judgements)


def _judgements(reading: Reading, form: Form, options: Mapping[str, Any]) -> list[Judgement]:
    """One for each likely situation, likeliest first."""
    situations = list(reading.situations(_MOST_SITUATIONS))
    scale = reading.relevance / sum(chance for _, chance in situations)
    ruled = [(rule_on(reading, facts, options), scale * chance) for facts, chance in situations]
    weighed = [replace(one, chance=chance * _plausibility(one, form)) for one, chance in ruled]
    return sorted(weighed, key=lambda one: -one.chance)


def _plausibility(judgement: Judgement, form: Form) -> float:
    """Players mostly tell what matters, of something that can happen. A reading that says otherwise is likely wrong."""
    if not judgement.decision:
        facts = judgement.reading.check.facts
        each_can_be = facts.admit(_without(judgement.facts, facts.options))
        return _CONTRADICTORY if each_can_be else _IMPOSSIBLE
    if not form.takes(judgement.verdict):
        return _ODD
    return 1 if judgement.verdict is not Verdict.NEEDS_INFO and form.expects(judgement.verdict) else _INCOMPLETE


def _as_told(judgement: Judgement, options: Mapping[str, Any]) -> Judgement:
    """A fact that was not plainly stated is not put in the player's mouth, unless the ruling needs it."""
    for name, value in list(judgement.facts.items()):
        if value not in judgement.reading.plain.get(name, ()):
            fewer = rule_on(judgement.reading, _without(judgement.facts, [name]), options)
            judgement = fewer if (fewer.outcome, fewer.missing) == (judgement.outcome, judgement.missing) else judgement
    return judgement


def _question(judgements: Sequence[Judgement], options: Mapping[str, Any]) -> Judgement | None:
    """Take away the facts whose doubt matters most, until the engine has to ask."""
    best = judgements[0]
    doubtful = [name for name, guesses in best.reading.guesses.items() if len(guesses) > 1]
    doubtful.sort(key=lambda name: -_settled_by(name, judgements))
    for count in range(1, len(doubtful) + 1):
        asking = rule_on(best.reading, _without(best.facts, doubtful[:count]), options, doubtful[:count])
        if asking.verdict is Verdict.NEEDS_INFO:
            return _as_told(asking, options)
    return None


def _settled_by(name: str, judgements: Sequence[Judgement]) -> float:
    """The chance of the right outcome once this fact is known."""
    shares: dict[str, dict[Hashable, float]] = {}
    for one in judgements:
        outcomes = shares.setdefault(repr(one.facts.get(name)), {})
        outcomes[one.outcome] = outcomes.get(one.outcome, 0) + one.chance
    return sum(max(outcomes.values()) for outcomes in shares.values())


def _without(facts: Mapping[str, Any], names: Collection[str]) -> dict[str, Any]:
    return {name: value for name, value in facts.items() if name not in names}
