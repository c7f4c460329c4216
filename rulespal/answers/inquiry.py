"""Have the reader go through what the search found, and gather the signs of how far to trust it."""

from dataclasses import dataclass, replace
from heapq import merge

import numpy as np

from rulespal.answers.amounts import checked, is_for_another_table, worked_out
from rulespal.answers.cells import cell_asked_for, is_row
from rulespal.answers.reader import Reader, Reading
from rulespal.answers.signals import is_worded_as_read, signals_of
from rulespal.answers.units import Amount, with_unit
from rulespal.models.hub import Floats
from rulespal.rulebook import Quote
from rulespal.search.finder import Findings, Hit
from rulespal.search.voices import Voice
from rulespal.text.numbers import numbers_in
from rulespal.text.questions import Kind, as_sentence, tells_a_situation
from rulespal.text.words import content_stems, has_phrase

_MOST_READ, _REACH = 5, 4.5  # passages, and how far behind the best they may score, in log-odds
_SEARCH_WEIGHT, _ATTENTION_WEIGHT = 0.45, 1.2  # together they give the log-odds that a passage is the right one
_WANT_A_NUMBER = (Kind.AMOUNT, Kind.PERHAPS_AMOUNT)
_MOST_DOUBT_BESIDE_A_VARIANT = -4.0  # the log-odds of "cannot tell"
_LEANS, _TORN = -1.0, 2.0  # log-odds of yes, between which two passages have pulled the reader both ways
_SECOND_SHARE = 0.15  # of the attention
_EXCEPTS = ("except", "exception", "unless", "however", "instead", "cannot", "can t", "may not", "never")
_EXCEPTS_ABROAD = ("sauf", "ausser", "ausnahme")


@dataclass(frozen=True)
class Inquiry:
    question: str
    kind: Kind
    hits: list[Hit]  # best first, once read
    reading: Reading  # of all that may matter
    deciding: Quote  # the sentence of the best hit that the reader went by
    voice: Voice  # of that sentence
    applies: bool  # False if it is no rule, or one for another way of playing
    amount: Amount | None
    exception: Hit | None
    second: tuple[Hit, Quote] | None  # another rule that the reader went by
    signals: dict[str, float]

    def ahead_of(self, other: "Inquiry") -> "Inquiry":
        """This answer, with the best outranked passage of `other` cited straight after it."""
        rest = [hit for hit in other.hits if hit is not self.hits[0]]
        outranked = [hit for hit in rest if hit.role.rank < self.hits[0].role.rank][:1]
        return replace(self, hits=[self.hits[0], *outranked, *(hit for hit in rest if hit not in outranked)])


def inquire(reader: Reader, findings: Findings, rules: list[Hit], kind: Kind) -> Inquiry:
    """Examples and other variants are not read with the rules. A variant is shown if the rules are silent."""
    leader, proper = rules[0], [hit for hit in rules if not hit.is_aside]
    inquiry = _read(reader, findings, proper or [leader], kind)
    if proper and leader.is_aside:
        if leader.passage.variant and inquiry.reading.silence > _MOST_DOUBT_BESIDE_A_VARIANT:
            inquiry = _read(reader, findings, [leader], kind)
        elif not leader.passage.variant and _adds_to(inquiry.hits[0], leader):
            inquiry = replace(inquiry, applies=False)  # Only the example names what is asked about.
    if _is_torn_by_a_general_rule(inquiry):
        alone = _read(reader, findings, inquiry.hits[:1], kind)
        inquiry = replace(alone, hits=inquiry.hits) if alone.reading.yes > 0 else inquiry
    best, *others = inquiry.hits
    rest = [hit for hit in rules if hit not in inquiry.hits]
    return replace(inquiry, hits=[best, *others[:1], *merge(others[1:], rest, key=lambda hit: -hit.score)])


def _is_torn_by_a_general_rule(inquiry: Inquiry) -> bool:
    """Whether a rule that forbids the move leaves a doubt, though the best passage names more of the question."""
    if inquiry.kind is not Kind.YES_OR_NO or len(inquiry.reading.attention) < 2 or tells_a_situation(inquiry.question):
        return False
    special, general = inquiry.hits[:2]
    is_wider = _adds_to(general, special) and not _adds_to(special, general)
    return is_wider and _LEANS < inquiry.reading.yes < _TORN and has_phrase(general.quote.text, *_EXCEPTS)


def _read(reader: Reader, findings: Findings, rules: list[Hit], kind: Kind) -> Inquiry:
    """Read the likeliest of `rules` together, so that an exception is weighed against its rule."""
    question = findings.wording.plain
    read, exception = _worth_reading(rules)
    reading = reader.read([hit.passage for hit in read], as_sentence(question), kind)
    scores = _SEARCH_WEIGHT * np.array([hit.score for hit in read])
    scores += _ATTENTION_WEIGHT * np.log([shares.sum() + 1e-3 for shares in reading.attention])
    order = np.argsort(-scores, kind="stable")
    best, attention = read[order[0]], reading.attention[order[0]]
    hits = [*(read[place] for place in order), *(hit for hit in rules if hit not in read)]
    place = _deciding(best, attention, reading.number)
    deciding = Quote(best.entry, *best.passage.spans[place])
    voice = best.passage.voices[place]
    applies = voice is Voice.RULE and not best.is_aside
    if is_row(deciding):
        deciding, amount = _from_table(deciding, question, kind)
        applies = applies and amount is not None
    else:
        amount = _from_sentence(reading.number, deciding.text, question, kind)
        applies = applies and not is_for_another_table(deciding.text, question)
    by_code = is_row(deciding) or worked_out(deciding.text, question) is not None
    signals = signals_of(findings, best, reading, float(1 / np.exp(scores - scores.max()).sum()), by_code)
    signals["worded"] = is_worded_as_read(deciding.text, question, reading)
    second = _second_rule(best, [(read[place], reading.attention[place]) for place in order[1:]])
    return Inquiry(question, kind, hits, reading, deciding, voice, applies, amount, exception, second, signals)


def _worth_reading(rules: list[Hit]) -> tuple[list[Hit], Hit | None]:
    """The passages, and the one of them that makes an exception to the first."""
    near = [hit for hit in rules if hit.score > rules[0].score - _REACH]
    read, exception = near[:_MOST_READ], _exception_to(near[0], near[1:])
    return [*read[:-1], exception] if exception and exception not in read else read, exception


def _second_rule(best: Hit, others: list[tuple[Hit, Floats]]) -> tuple[Hit, Quote] | None:
    """The next passage that drew attention or led the search, if it names another part of the question."""
    for hit, attention in others:
        if (attention.sum() > _SECOND_SHARE or hit.score > best.score) and _adds_to(best, hit):
            sentence = Quote(hit.entry, *hit.passage.spans[_deciding(hit, attention, None)])
            stems = content_stems(sentence.text)
            if len(stems - content_stems(best.passage.headed)) > len(stems) / 3:  # books repeat themselves
                return hit, sentence
    return None


def _adds_to(rule: Hit, other: Hit) -> bool:
    return bool(((other.matches == 1) & (rule.matches == 0)).any())


def _deciding(hit: Hit, attention: Floats, number: int | None) -> int:
    """The sentence that drew the most attention, but a rule before an example, and one with the reader's number."""
    voices, shares = hit.passage.voices, attention.copy()
    for place, voice in enumerate(voices[:-1]):
        if voice is Voice.QUESTION:  # it draws the attention, and what follows answers it
            shares[place + 1] += shares[place]

    def merit(place: int) -> tuple[bool, bool, float]:
        has_number = number is not None and number in map(abs, numbers_in(hit.passage.sentences[place]))
        return voices[place] is Voice.RULE, has_number and shares[place] > shares.max() / 4, shares[place]

    return max(range(len(voices)), key=merit)


def _from_table(row: Quote, question: str, kind: Kind) -> tuple[Quote, Amount | None]:
    if not (cell := cell_asked_for(row, question)):
        return row, None
    numbers = numbers_in(cell.text)
    wanted = kind in _WANT_A_NUMBER and len(numbers) == 1
    return cell.row, with_unit(numbers[0], cell.text, question) if wanted else None


def _from_sentence(read: int | None, sentence: str, question: str, kind: Kind) -> Amount | None:
    number = checked(read, sentence, question) if kind in _WANT_A_NUMBER else None
    return None if number is None else with_unit(number, sentence, question)


def _exception_to(rule: Hit, others: list[Hit]) -> Hit | None:
    """A passage elsewhere that makes an exception, and names something in the question that the rule does not."""

    def excepts(hit: Hit) -> bool:
        shares_a_word = bool((hit.matches * rule.matches).any())
        return shares_a_word and _adds_to(rule, hit) and has_phrase(hit.quote.text, *_EXCEPTS, *_EXCEPTS_ABROAD)

    return next(filter(excepts, others), None)
