"""A short answer is a whole thought: a sentence with what it points to, announces or takes back."""

import re
from collections.abc import Iterator
from itertools import takewhile

from rulespal.answers.cells import in_words, is_row
from rulespal.rulebook import QUOTE_LIMIT, Quote
from rulespal.search.passages import sentences_of
from rulespal.text.words import words_of

_QUALIFIES = ("however ", "but ", "except ", "exception ", "the exception", "unless ", "otherwise ", "instead ")
_POINTS_BACK = (*_QUALIFIES, "this ", "that ", "these ", "those ", "it ", "they ", "if so ", "if not ", "in that case ")
_ITEM_NUMBER = re.compile(r"^\d\d?\. (?=[A-Z])")  # It would read as the answer to "how many?".
_STOPS = tuple(".!?…\"'”’»)]")


def thought_around(sentence: Quote) -> str:
    if is_row(sentence):
        return in_words(sentence)
    text = sentence.entry.section.text
    spans = sentences_of(text, sentence.start - QUOTE_LIMIT, sentence.end + QUOTE_LIMIT)
    before = [Quote(sentence.entry, *span) for span in spans if span[1] <= sentence.start]
    after = [Quote(sentence.entry, *span) for span in spans if span[0] >= sentence.end]
    thought = [sentence]
    earlier = [part for part in before if not _in_one_line(part, sentence)]
    if answers := bool(earlier and earlier[-1].text.endswith("?")):  # A FAQ's answer means little without its question.
        thought = [
            part for part in before if part.start > earlier[-1].start or _in_one_line(part, earlier[-1])
        ] + thought
    elif before and _leads_to(before[-1], sentence):
        thought.insert(0, before[-1])
    for following in after:
        goes_on = _goes_on(thought[-1], following) or (answers and _in_one_line(sentence, following))
        if not goes_on or following.end - thought[0].start > QUOTE_LIMIT:
            break
        thought.append(following)
    announced = _announced_by(thought[-1]) if thought[-1].text.endswith(":") else ()
    said = " ".join([*(part.text.removeprefix("- ") for part in thought), "; ".join(announced)])
    return " ".join(_ITEM_NUMBER.sub("", said).split())


def _leads_to(one: Quote, other: Quote) -> bool:
    return one.text.endswith("?") or (_in_one_line(one, other) and (_opens(other, _POINTS_BACK) or _is_cut(one)))


def _goes_on(one: Quote, other: Quote) -> bool:
    is_bare = len(words_of(one.text)) <= 2  # a FAQ's "Yes.", or the name of a list's item
    return one.text.endswith("?") or (
        _in_one_line(one, other) and (_opens(other, _QUALIFIES) or _is_cut(one) or is_bare)
    )


def _in_one_line(one: Quote, other: Quote) -> bool:
    return "\n" not in one.entry.section.text[one.end : other.start]


def _opens(sentence: Quote, openings: tuple[str, ...]) -> bool:
    return " ".join(words_of(sentence.text)).startswith(openings)


def _is_cut(sentence: Quote) -> bool:
    return not sentence.text.endswith(_STOPS)


def _announced_by(lead: Quote) -> Iterator[str]:
    """What follows a colon: the start of each item, the rows of a table, a paragraph, or the titles of subsections."""
    text = lead.entry.section.text
    spans = sentences_of(text, lead.end, len(text))
    lines = [Quote(lead.entry, start, end) for start, end in spans if text[:start].rstrip(" ").endswith("\n")]
    items = list(takewhile(lambda line: line.text[0] in "-|" or line.text[0].isdigit(), lines))
    if items and is_row(items[0]):
        parts = [in_words(row) for row in items[1:]]
    else:
        parts = [line.text.removeprefix("- ") for line in items or lines[:1]] or _subtitles(lead)
    room = QUOTE_LIMIT
    for part in parts:
        if (room := room - len(part)) < 0:
            yield "…"
            return
        yield part if part is parts[-1] else part.rstrip(".,;")


def _subtitles(lead: Quote) -> list[str]:
    own, sections = lead.entry.section, lead.entry.document.sections
    later = sections[next(place for place, section in enumerate(sections) if section is own) + 1 :]
    inside = list(takewhile(lambda section: section.level > own.level, later))
    return [section.title for section in inside if section.level == inside[0].level]
