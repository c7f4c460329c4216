"""The few words that the site adds to a reply."""

import re
import zlib
from dataclasses import dataclass
from datetime import UTC, datetime

from rulespal.engine import Verdict
from rulespal.reply import Citation, Reply, Ruling, ShownFact, Status
from rulespal.rulebook import Role
from rulespal.wording import clock, count

_TOP_OF_QUOTE = 80  # characters: about two lines on a phone
FAULT = "RulesPal ran into a fault. The server’s log has the details."


@dataclass(frozen=True)
class Headline:
    """A reply at a glance. `tone` names its colour and its icon; `footing` says what it rests on."""

    word: str
    tone: str
    footing: str

    def rest_of(self, text: str, quote: str = "") -> str:
        """The reply's text, less what the headline above it and the top of the quote below it say already."""
        first, _, rest = f"{text} ".partition(". ")
        text = rest.strip() if first in (self.word, f"I'm {self.word.lower()}") else text
        return "" if 0 <= quote.find(text) <= _TOP_OF_QUOTE else text


_UNDECIDED = {
    Status.UNSURE: Headline("Not sure", "unsure", "Unsure: no claim is made"),
    Status.NEEDS_INFO: Headline("One question", "ask", "Not ruled yet: waiting for you"),
    Status.NOT_COVERED: Headline("The rules do not say", "silent", "Not covered"),
}


def ruling_headline(ruling: Ruling) -> Headline:
    if ruling.verdict is Verdict.OUTCOME:
        return Headline(_result(ruling.value), "result", _ruled(ruling))
    if ruling.verdict in (Verdict.LEGAL, Verdict.ILLEGAL):
        # Its first sentence is the verdict: "Not allowed", or "That is right" for a claimed figure.
        return Headline(
            ruling.text.partition(".")[0], "yes" if ruling.verdict is Verdict.LEGAL else "no", _ruled(ruling)
        )
    return _UNDECIDED[Status(ruling.verdict.value)]


def _ruled(ruling: Ruling) -> str:
    return "Ruled by the printed rules, but see the note" if ruling.notices else "Ruled by the game’s rules engine"


def headline(reply: Reply) -> Headline:
    if reply.status is not Status.ANSWERED:
        return _UNDECIDED[reply.status]
    if reply.ruling and reply.ruling.verdict is not Verdict.OUTCOME:
        return ruling_headline(reply.ruling)
    role = reply.citations[0].role if reply.citations else Role.RULEBOOK
    footing = _ruled(reply.ruling) if reply.ruling else f"Answered from the {role.label}"
    if reply.yes_no:
        return Headline(reply.yes_no.capitalize(), reply.yes_no, footing)
    if reply.number is not None:
        return Headline(str(reply.number), "result", footing)
    if reply.ruling:
        return ruling_headline(reply.ruling)
    return Headline("Step by step" if reply.walkthrough else "The rules say", "quoted", footing)


def _result(value: object) -> str:
    if isinstance(value, bool):
        return "Yes" if value else "No"
    words = "Result" if value is None else str(value).replace("_", " ")
    return words[:1].upper() + words[1:]


def as_text(title: str, question: str, reply: Reply, link: str) -> str:
    """A reply as plain text that reads well on any forum."""
    line, ruling = headline(reply), reply.ruling
    blocks = [f"{title}: {question}", f"{line.word} ({line.footing})\n{reply.text}", *notices(reply)]
    if ruling:
        _, idle = assumptions(ruling)
        facts = [f"{fact.label}: {fact.text}{' (assumed)' * fact.assumed}" for fact in ruling.shown if fact not in idle]
        steps = [step.text for step in ruling.steps]
        blocks += ["\n".join(f"- {line}" for line in lines) for lines in (facts, steps, ruling.readings)]
    return "\n\n".join(filter(None, [*blocks, *map(_quoted, reply.citations), link]))


def _quoted(citation: Citation) -> str:
    when = None if citation.seconds is None else clock(citation.seconds)
    source = filter(None, [citation.document, citation.section, citation.page and f"p. {citation.page}", when])
    return "\n".join(f"> {line}" for line in [*citation.quote.splitlines(), f"({', '.join(source)})"])


def assumptions(ruling: Ruling) -> tuple[list[ShownFact], list[ShownFact]]:
    """The facts that were taken at a usual value, and those that were left aside as not in dispute."""
    assumed = [fact for fact in ruling.shown if fact.assumed]
    idle = [fact for fact in assumed if ruling.assumed.get(fact.name) is None]
    return [fact for fact in assumed if fact not in idle], idle


def notices(reply: Reply) -> list[str]:
    return list(dict.fromkeys([*(reply.ruling.notices if reply.ruling else []), *reply.notices]))


def asks_yes_or_no(question: str) -> bool:
    """Only for choosing which buttons to show: any question can be decided in the table's own words."""
    return not re.search(
        r"(^|[,.?] )(how|what|who|whose|which|when|where|why)\b(?![^,.]*[,.] )", question, re.IGNORECASE
    )


def ago(moment: datetime) -> str:
    seconds = int((datetime.now(UTC) - moment).total_seconds())
    for unit, length in (("day", 86400), ("hour", 3600), ("minute", 60)):
        if seconds >= length:
            return f"{count(seconds // length, unit)} ago"
    return "just now"


def hue(slug: str) -> int:
    """Which of the six colours stands in for a game's missing cover."""
    return zlib.crc32(slug.encode()) % 6
