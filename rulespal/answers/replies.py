"""Word a reply: how sure it may sound, and what it quotes."""

import math
from collections.abc import Sequence
from dataclasses import replace

from rulespal.answers.calibration import may_claim
from rulespal.answers.cells import is_row
from rulespal.answers.entries import Lookup
from rulespal.answers.inquiry import Inquiry
from rulespal.answers.thoughts import thought_around
from rulespal.reply import THE_RULE, Citation, Reply, Status
from rulespal.rulebook import Quote, Role, Rulebook, has_gap
from rulespal.search.finder import Hit
from rulespal.search.voices import Voice
from rulespal.search.windows import joined, overlap, widen
from rulespal.text.questions import Kind, tells_a_situation
from rulespal.text.words import content_stems

QUOTES = 3
_CLEAR_LEAD = 1.0  # by which a listed omission must outscore every rule to settle a question by itself
_OVERWHELMING_LEAD, _FINDS_AN_ANSWER = 2.5, -1.5  # the same, where the reader's "cannot tell" is as low as this

_ACCORDING_TO = {
    Role.EXPANSION: "According to the expansion",
    Role.FAQ: "According to the FAQ",
    Role.ERRATA: "According to the errata",
    Role.HOUSE_RULES: "According to your house rules",
}


def citations_of(
    rulebook: Rulebook, hits: Sequence[Hit], also: Hit | None = None, most: int = QUOTES
) -> list[Citation]:
    """Quotes for the best hits, and for `also`; a passage that an earlier quote shows already is passed over."""
    quotes: list[Quote] = []
    for hit in [*hits, *filter(None, [also])]:
        passage = hit.quote
        if (len(quotes) < most or hit is also) and all(overlap(passage, q) < len(passage.text) for q in quotes):
            quotes.append(widen(joined(passage, [other.quote for other in hits], quotes)))
    # Documents that are all headings have nothing to quote, but can still be pointed to.
    quotes = quotes or [Quote(entry, 0, 0) for entry in rulebook.entries[:1]]
    return [Citation.of(quote, rulebook) for quote in quotes]


def unsure(citations: list[Citation]) -> Reply:
    return Reply(Status.UNSURE, "I'm not sure. These are the closest rules.", citations)


def not_covered(rulebook: Rulebook, hits: Sequence[Hit]) -> Reply:
    nearest = next((hit.entry.section.title for hit in hits if not hit.entry.section.omissions), "")
    said = "The rules do not say." if hits[0].entry.section.omissions else "I can't find that in the rules."
    where = "the cards and other components, the box, or the publisher's FAQ"
    text = f"{said} Try {where}." + (f" The nearest section is “{nearest}”." if nearest else "")
    return Reply(Status.NOT_COVERED, text, citations_of(rulebook, hits))


def looked_up(rulebook: Rulebook, lookup: Lookup, amendments: list[Quote]) -> Reply:
    first = lookup.quotes[0]
    text = first.text
    if lookup.is_topic or len(lookup.quotes) > 1:
        lead = "Here is" if lookup.by_title else "I'm not sure. The closest section is"
        text = f"{lead} “{lookup.title}”, in order."
        text += "" if lookup.whole else " It goes on in the rulebook."
    if amendments:
        text += f" See the {amendments[0].entry.document.role.label} first, which may change this."
    citations = [Citation.of(quote, rulebook) for quote in (*amendments, *lookup.quotes)]
    status = Status.ANSWERED if lookup.by_title else Status.UNSURE
    return Reply(status, text, citations, walkthrough=len(lookup.quotes) > 1)


def claim_of(inquiry: Inquiry) -> str | None:
    """What an answer would claim, as a key of THRESHOLDS. None where the reader cannot know."""
    if not inquiry.applies or tells_a_situation(inquiry.question) or has_gap(inquiry.deciding.text):
        return None
    if inquiry.kind is Kind.YES_OR_NO:
        return "yes_or_no"
    if inquiry.amount:
        return "number"
    return None if inquiry.kind is Kind.AMOUNT else "sentence"


def concluded(rulebook: Rulebook, inquiry: Inquiry, omissions: list[Hit], caution: float) -> Reply:
    claim = claim_of(inquiry)
    omission_lead = omissions[0].score - max(hit.score for hit in inquiry.hits) if omissions else -math.inf
    if omission_lead < _CLEAR_LEAD and claim and may_claim(claim, inquiry.signals, caution):
        return _answered(rulebook, inquiry, claim)
    # The reader cannot tell a situation that the rules leave open from one that it cannot apply them to.
    is_silent = not tells_a_situation(inquiry.question) and may_claim("not_covered", inquiry.signals, caution)
    if _CLEAR_LEAD <= omission_lead < _OVERWHELMING_LEAD and inquiry.reading.silence < _FINDS_AN_ANSWER:
        return unsure(citations_of(rulebook, [omissions[0], *inquiry.hits]))
    if omission_lead >= _CLEAR_LEAD or is_silent:
        return not_covered(rulebook, [omissions[0], *inquiry.hits] if omission_lead > 0 else inquiry.hits)
    if omission_lead < 0 and inquiry.voice is Voice.RULE and may_claim("rule", inquiry.signals, caution):
        return _the_rule(rulebook, inquiry)
    return unsure(citations_of(rulebook, inquiry.hits, inquiry.exception))


def _answered(rulebook: Rulebook, inquiry: Inquiry, claim: str) -> Reply:
    best, citations = inquiry.hits[0], citations_of(rulebook, inquiry.hits, inquiry.exception)
    thought = _thought(inquiry)
    text = _with_source(best, thought)
    reply = Reply(Status.ANSWERED, text, citations, deciding=[thought])
    if claim == "sentence":
        return reply
    if amount := inquiry.amount:
        return replace(reply, text=f"{amount}. {text}", number=amount.number, unit=amount.unit)
    if inquiry.reading.yes > 0:
        return replace(reply, text=f"Yes. {text}", yes_no="yes")
    return replace(reply, text=f"No. {text}", yes_no="no")


def _the_rule(rulebook: Rulebook, inquiry: Inquiry) -> Reply:
    best, *others = inquiry.hits
    thoughts = [_thought(inquiry)]
    text = f"{THE_RULE}. {_with_source(best, thoughts[0])}"
    if tells_a_situation(inquiry.question) and (second := inquiry.second):
        hit, sentence = second
        thoughts.append(thought_around(sentence))
        text += f" See also: {_with_source(hit, thoughts[1])}"
        others = [hit, *others]
    return Reply(Status.UNSURE, text, citations_of(rulebook, [best, *others], inquiry.exception), deciding=thoughts)


def _thought(inquiry: Inquiry) -> str:
    passage = inquiry.hits[0].passage
    if inquiry.kind is not Kind.OPEN or not content_stems(inquiry.question) <= content_stems(passage.heading):
        return thought_around(inquiry.deciding)
    # "What does the Knight do?" asks for all that is said of him.
    rules = [said for said, voice in zip(passage.sentences, passage.voices, strict=True) if voice is Voice.RULE]
    whole = " ".join(rule.removeprefix("- ") for rule in rules)
    return thought_around(inquiry.deciding) if whole.endswith(":") or is_row(inquiry.deciding) else whole


def _with_source(hit: Hit, thought: str) -> str:
    variant = hit.passage.variant and f"Under “{hit.passage.variant.rstrip(':')}”"
    return ": ".join(filter(None, [_ACCORDING_TO.get(hit.role), variant, thought]))
