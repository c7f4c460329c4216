"""What a table has decided. It answers the question that was asked, and is only shown beside a like one."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Literal

from rulespal.library import Decided
from rulespal.library.shelf import DECISIONS_KEY, TABLE_KEY
from rulespal.reply import Citation, Reply, Status
from rulespal.rulebook import QUOTE_LIMIT, Document, Entry, Quote, Role, Rulebook, Section
from rulespal.text.words import content_stems

_WORD = re.compile(r"-\d+|\w+")
_OF_EVERY_GAME = content_stems("game play player take")
_ANSWERS: tuple[Literal["yes", "no"], ...] = ("yes", "no")

MostAlike = Callable[[str, Sequence[str], bool], int | None]
"""Which of some questions asks the same as the first in other words, if any does, and whether to be strict."""


def as_statement(question: str, decision: str) -> str:
    """A bare yes or no says nothing once it is parted from its question."""
    return f"The answer to “{question}” is {_words(decision)[0]}." if _is_bare(decision) else decision


def with_decisions(rulebook: Rulebook, decisions: Sequence[Decided]) -> Rulebook:
    if not decisions:
        return rulebook
    sections = tuple(Section(each.question, 1, each.text) for each in decisions)
    document = Document("Our table's decisions", sections, Role.HOUSE_RULES, key=TABLE_KEY)
    return replace(rulebook, documents=(*rulebook.documents, document))


def without_decisions(rulebook: Rulebook) -> Rulebook:
    """What is searched and read. The reader would take a decision's yes or no for that of any question near it."""
    documents = tuple(document for document in rulebook.documents if not holds_decisions(document))
    return replace(rulebook, documents=documents) if 0 < len(documents) < len(rulebook.documents) else rulebook


def holds_decisions(document: Document) -> bool:
    return document.key in (DECISIONS_KEY, TABLE_KEY) and document.role is Role.HOUSE_RULES


def decisions_in(rulebook: Rulebook) -> list[Decided]:
    return [Decided.of(entry.section) for entry in _entries(rulebook)]


def recorded_for(rulebook: Rulebook, question: str) -> Decided | None:
    return next((each for each in decisions_in(rulebook) if _words(each.question) == _words(question)), None)


def settled(rulebook: Rulebook, question: str, heard: Reply | None) -> Reply | None:
    """The decision on this very question, or the reading that the table chose of this very point."""
    point, readings = (heard.open_point, heard.ruling.readings) if heard and heard.ruling else ("", [])
    for entry in _entries(rulebook):
        each = Decided.of(entry.section)
        on_the_point = point and (each.question == point or (each.point == point and each.decision in readings))
        if on_the_point or _words(each.question) == _words(question):
            return _shown(rulebook, entry) if _is_bare(each.decision) else _answered(rulebook, entry)
    return None


def recalling(rulebook: Rulebook, question: str, reply: Reply, most_alike: MostAlike) -> Reply:
    """The reply, led by a decision on a like question. Only the table can tell whether that one holds here too."""
    if reply.status is Status.NEEDS_INFO or (reply.ruling and not reply.open_point):
        return reply
    entries = _entries(rulebook)
    # An open point may be wide ("the box is not described"), so a decision on it must still speak of the same thing.
    on_the_point = [entry for entry in entries if reply.open_point == (Decided.of(entry.section).point or None)]
    entry = next((entry for entry in on_the_point if _share_a_word(question, entry.section.title)), None)
    titles, is_answered = [each.section.title for each in entries], reply.status is Status.ANSWERED
    # A table decides what the book leaves open, so a question that the book answers is seldom the same one.
    if not entry and entries and (at := most_alike(question, titles, is_answered)) is not None:
        entry = entries[at]
    if not entry:
        return reply
    shown = _shown(rulebook, entry)
    printed = f"\nBy the printed rules: {reply.text}" * is_answered
    return replace(shown, text=shown.text + printed, citations=[*shown.citations, *reply.citations])


def _answered(rulebook: Rulebook, entry: Entry) -> Reply:
    each = Decided.of(entry.section)
    yes_no = next((answer for answer in _ANSWERS if each.decision == as_statement(each.question, answer)), None)
    text = f"Your table decided: {each.decision}"
    return Reply(Status.ANSWERED, text, [_cited(rulebook, entry)], yes_no, decided=True)


def _shown(rulebook: Rulebook, entry: Entry) -> Reply:
    each = Decided.of(entry.section)
    lead = "Your table" if each.question in each.decision else f"On “{each.question}” your table"
    said = f"noted only “{each.decision}”" if _is_bare(each.decision) else f"decided: {each.decision}"
    return Reply(Status.UNSURE, f"{lead} {said}", [_cited(rulebook, entry)], decided=True)


def _cited(rulebook: Rulebook, entry: Entry) -> Citation:
    return Citation.of(Quote(entry, 0, min(len(Decided.of(entry.section).decision), QUOTE_LIMIT)), rulebook)


def _entries(rulebook: Rulebook) -> list[Entry]:
    """The latest first, and so a table's own before the owner's."""
    return [entry for entry in reversed(rulebook.entries) if holds_decisions(entry.document) and entry.section.text]


def _share_a_word(one: str, other: str) -> bool:
    return bool((content_stems(one) & content_stems(other)) - _OF_EVERY_GAME)


def _is_bare(decision: str) -> bool:
    return " ".join(_words(decision)) in _ANSWERS


def _words(text: str) -> list[str]:
    return _WORD.findall(text.casefold())
