"""How a reply is put before a player, whatever the front: its headline, its sources and its plain text."""

import re
from dataclasses import dataclass, replace

from rulespal.assistant.rulings import in_words, verdict_words
from rulespal.engine import Verdict
from rulespal.reply import THE_RULE, Citation, Footing, HouseRule, Reply, Ruling, ShownFact, Status
from rulespal.rulebook import Role
from rulespal.wording import clock

_TOP_OF_QUOTE = 80  # characters: about two lines on a phone
_DECIDED = "Your table decided"
_ASKS_WHETHER = re.compile(r"(Is|Are|Do|Does|Did|Has|Have|Can) (?!.*allow)")


@dataclass(frozen=True)
class Headline:
    """A reply at a glance. `tone` names its colour and its icon; `footing` says what it rests on."""

    word: str
    tone: str
    footing: str

    def rest_of(self, text: str, quote: str = "") -> str:
        """The reply's text, less what the headline above it and the top of the quote below it say already."""
        text = (
            f"{text} ".removeprefix(f"{self.word}: ")
            .removeprefix(f"{self.word}. ")
            .removeprefix(f"I'm {self.word.lower()}. ")
            .strip()
        )
        return "" if 0 <= quote.find(text) <= _TOP_OF_QUOTE else text


_THE_RULE = Headline(THE_RULE, "quoted", "No verdict: read it and decide")
_UNDECIDED = {
    Footing.UNSURE: Headline("Not sure", "unsure", "Unsure: no claim is made"),
    Footing.NEEDS_INFO: Headline("One question", "ask", "Not ruled yet: waiting for you"),
    Footing.NOT_COVERED: Headline("The rules do not say", "silent", "Not covered"),
}


def ruling_headline(ruling: Ruling) -> Headline:
    if ruling.house_rules:
        return Headline(
            f"See the {ruling.house_rules[0].role.label}", "unsure", "No verdict: this may change the result"
        )
    if ruling.covered_by:
        return Headline(f"See the {ruling.covered_by[0].role.label}", "quoted", _THE_RULE.footing)
    footing = "Ruled by the printed rules, but see the note" if ruling.notices else "Ruled by the game’s rules engine"
    if ruling.verdict is Verdict.OUTCOME:
        return Headline(_result(ruling.value), "result", footing)
    if ruling.verdict in (Verdict.LEGAL, Verdict.ILLEGAL):
        word = verdict_words(ruling.verdict, ruling.value)
        return Headline(word, "yes" if ruling.verdict is Verdict.LEGAL else "no", footing)
    return _UNDECIDED[Footing(ruling.verdict.value)]


def form_headline(ruling: Ruling, question: str) -> Headline:
    """A form shows its question, and "Allowed" is no answer to "Has the team won?"."""
    line = ruling_headline(ruling)
    is_plain = line.tone in ("yes", "no") and ruling.value is None
    return replace(line, word=line.tone.capitalize()) if is_plain and _ASKS_WHETHER.match(question) else line


def headline(reply: Reply) -> Headline:
    if reply.lesson:
        footing = "Written for teaching" if reply.lesson[0].text else "The rulebook’s own passages"
        return Headline(reply.lesson[0].heading if len(reply.lesson) == 1 else "How to play", "learn", footing)
    if reply.decided and reply.status is Status.ANSWERED:
        return Headline(_DECIDED, reply.yes_no or "table", "Your own decision, not the book’s")
    if reply.decided:
        return Headline(_DECIDED, "table", "No verdict: see whether it fits this question")
    if reply.ruling and (reply.ruling.house_rules or reply.ruling.covered_by):
        return ruling_headline(reply.ruling)
    if reply.footing in _UNDECIDED:
        return _THE_RULE if reply.deciding else _UNDECIDED[reply.footing]
    return _answer_headline(reply)


def _answer_headline(reply: Reply) -> Headline:
    if reply.ruling:
        line = ruling_headline(reply.ruling)
        if reply.ruling.verdict is not Verdict.OUTCOME and not reply.yes_no:
            return line if reply.text.startswith(line.word) else Headline("The rules say", "quoted", line.footing)
    else:
        role = reply.citations[0].role if reply.citations else Role.RULEBOOK
        word = "Step by step" if reply.walkthrough else "The rules say"
        line = Headline(word, "quoted", f"Answered from the {role.label}")
        if reply.by_model:
            line = Headline("Explained", "quoted", f"Reasoned by a model from the {role.label}")
    if reply.yes_no:
        return Headline(reply.yes_no.capitalize(), reply.yes_no, line.footing)
    if reply.number is None:
        return line
    return Headline(f"{reply.number} {reply.unit or ''}".strip(), "result", line.footing)


def _result(value: object) -> str:
    if isinstance(value, bool):
        return "Yes" if value else "No"
    words = "Result" if value is None else str(value).replace("_", " ")
    return words[:1].upper() + words[1:]


def as_text(title: str, question: str, reply: Reply, link: str) -> str:
    """A reply as plain text that reads well on any forum."""
    line, ruling = headline(reply), reply.ruling
    asked = f"{title}: {question}" + (f"\nUnderstood as: {reply.understood}" if reply.understood else "")
    blocks = [asked, f"{line.word} ({line.footing})\n{reply.text}", *notices(reply)]
    if ruling:
        _, idle = assumptions(ruling)
        facts = [f"Check: {ruling.title}"]
        facts += [
            f"{fact.label}: {fact.text}{' (assumed)' * fact.assumed}" for fact in ruling.shown if fact not in idle
        ]
        facts += [f"{option.label}: {option.text} (the table's option)" for option in ruling.options]
        facts += filter(None, [unused(ruling)])
        steps = [step.text for step in ruling.steps]
        blocks += ["\n".join(f"- {line}" for line in lines) for lines in (facts, steps, ruling.readings)]
    return "\n\n".join(filter(None, [*blocks, *map(_quoted, reply.citations), link]))


def _quoted(citation: Citation) -> str:
    return "\n".join(f"> {line}" for line in [*citation.quote.splitlines(), f"({origin(citation)})"])


def origin(citation: Citation) -> str:
    """Where a quote stands, as in "Kites FAQ (FAQ), Wind, p. 3"."""
    role = "" if citation.role is Role.RULEBOOK else f" ({citation.role.label})"
    section = citation.section != citation.document and citation.section
    when = citation.seconds is not None and f"at {clock(citation.seconds)}"
    parts = [citation.document + role, section, citation.page and f"p. {citation.page}", when]
    return ", ".join(part for part in [*parts, citation.corrected and "corrected by the owner"] if part)


def assumptions(ruling: Ruling) -> tuple[list[ShownFact], list[ShownFact]]:
    """The facts that were taken at a usual value, and those that were left aside as not in dispute."""
    assumed = [fact for fact in ruling.shown if fact.assumed]
    idle = [fact for fact in assumed if ruling.assumed.get(fact.name) is None]
    return [fact for fact in assumed if fact not in idle], idle


def unused(ruling: Ruling) -> str:
    labels = [fact.label for fact in ruling.shown if fact.name in ruling.unused]
    return f"Made no difference: {'; '.join(labels)}" if labels else ""


def notices(reply: Reply) -> list[str]:
    """A ruling that house rules hold back has them in its text. One stored by the first release does not."""
    own = reply.ruling.notices if reply.ruling and not reply.ruling.house_rules else []
    return list(dict.fromkeys([*own, *reply.notices]))


def understanding(rule: HouseRule) -> str:
    """What a house rule does to rulings, for the owner."""
    held = (
        f"It is shown in place of a verdict on: {'; '.join(rule.checks.values()).rstrip('?')}." if rule.checks else ""
    )
    if rule.options and rule.confirmed:
        return f"In force as {in_words(rule.options)}. {held}".strip()
    if rule.options:
        return f"Understood as {in_words(rule.options)}, and nothing else. It takes effect once you confirm that."
    if rule.confirmed:
        return held or "It changes no ruling."
    return f"No option was found in it. {held or 'It seems to change no ruling.'}"
