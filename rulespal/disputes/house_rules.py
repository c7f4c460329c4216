"""Read a written house rule as a dispute is read: which check it is about, and which options it sets."""

from typing import Any

from rulespal.disputes.guesses import Answers
from rulespal.disputes.queries import FactModel
from rulespal.disputes.reader import DisputeReader, guess, skimmed_facts
from rulespal.engine import Check, Fact, ImpossibleFactError

_IS_ABOUT_IT = 0.6  # the least chance of a check; table manners are about none
_SETS_AN_OPTION = 0.7


def read_house_rule(reader: DisputeReader, model: FactModel, text: str) -> tuple[Check[Any] | None, dict[str, Any]]:
    """The likeliest check, and as JSON the options that are set to something other than their default."""
    candidates = reader.candidates(model, text)
    (ask, chance), *_ = candidates.asks
    options = _set_in(guess(model, candidates.message, [*reader.pack.options.values()]))
    if chance < _IS_ABOUT_IT:
        return None, options
    if candidates.skim:  # The probe has learnt an option only from messages on its own checks.
        own = (fact for fact in reader.pack.facts_of(ask) if fact.source)
        options |= _set_in(skimmed_facts(candidates.skim, candidates.message, own))
    return ask, options


def _set_in(answers: Answers) -> dict[str, Any]:
    likely = ((option, value) for option, [(value, chance), *_] in answers.items() if chance >= _SETS_AN_OPTION)
    return {option.name: value for option, value in likely if value is not None and _is_a_change(option, value)}


def _is_a_change(option: Fact[Any], value: Any) -> bool:
    try:
        return bool(option.parse(value) != option.usual)
    except ImpossibleFactError:
        return False
