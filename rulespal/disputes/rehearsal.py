"""Runs a pack's phrasings through the reader, and tells an author how a message was read."""

from collections.abc import Iterator

from rulespal.disputes.asking import form_of
from rulespal.disputes.judging import Judgement, judge
from rulespal.disputes.queries import FactModel
from rulespal.disputes.reader import DisputeReader
from rulespal.pack.phrasings import Phrasing

_SHOWN = 0.02


def misreading(reader: DisputeReader, model: FactModel, phrasing: Phrasing) -> str | None:
    """How the reading of a phrasing falls short of its facts and its verdict, if it does."""
    candidates = reader.candidates(model, phrasing.text)
    readings = reader.readings(model, phrasing.text, candidates)
    judgement = judge(readings, candidates.none, form_of(phrasing.text), {})
    if not judgement or not judgement.decision:
        return f"wanted {phrasing.verdict}, got {_in_words(judgement)}"
    if fault := phrasing.fault_in(judgement.decision):
        return fault
    if judgement.reading.check.name != phrasing.check:
        return f"was read as {judgement.reading.check.name}"
    read, usual = judgement.facts, judgement.reading.check.facts.dump_all(judgement.decision.assumed)
    differing = [
        name for name, value in (phrasing.facts or {}).items() if read.get(name, usual.get(name, value)) != value
    ]
    return f"{differing[0]} was read as {read.get(differing[0], 'not said')}" if differing else None


def explain(reader: DisputeReader, model: FactModel, text: str) -> Iterator[str]:
    candidates = reader.candidates(model, text)
    readings = reader.readings(model, text, candidates)
    yield f"message: {candidates.message.text}"
    yield f"result: {_in_words(judge(readings, candidates.none, form_of(text), {}))}"
    yield f"as a question for the text: {candidates.none:.2f}"
    for ask, chance in candidates.asks:
        yield f"as {ask.name}: {chance:.2f}"
        for name, guesses in next((one.guesses for one in readings if one.check is ask), {}).items():
            values = (f"{'not said' if value is None else value} ({p:.2f})" for value, p in guesses if p >= _SHOWN)
            yield f"  {name} = {', '.join(values)}"


def _in_words(judgement: Judgement | None) -> str:
    return "no ruling" if not judgement else judgement.verdict or "impossible"
