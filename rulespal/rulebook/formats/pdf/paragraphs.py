"""Part frames into paragraphs, and rejoin those that run on over a column or a page."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from rulespal.rulebook.document import UNREADABLE
from rulespal.rulebook.formats.hyphens import UNSPACED
from rulespal.rulebook.formats.pdf.frames import Frame
from rulespal.rulebook.formats.pdf.page import DOTS, Line, Page, Style, ends_sentence, starts_small, usual_style

LEADER = re.compile(r"(?: ?[.·_]){4,} ?")
_LOOSE_END = re.compile(r"(?:[,-]|\b(?:the|an?|of|to|and|or|than|with|for|by|your|de|la|le|les|der|die|das|und))$")
_MOST_SKIPPED = 12  # captions and boxes between the two halves of a sentence


@dataclass(eq=False)
class Passage:
    """A paragraph, list item, heading or table, while it is still lines on pages."""

    lines: list[Line]
    pages: list[Page]  # one for each line
    frame: Frame
    rank: float | None = None  # of a heading
    title: str = ""  # of a heading, where the outline spells it

    @property
    def text(self) -> str:
        return " ".join(line.text for line in self.lines)

    @property
    def style(self) -> Style:
        return usual_style(word for line in self.lines for word in line.words)

    @property
    def is_text(self) -> bool:
        return self.rank is None and not self.frame.rows


def passages_of(frame: Frame, page: Page, body: Style) -> Iterator[Passage]:
    lines = frame.lines
    steps = sorted(lower.baseline - upper.baseline for upper, lower in pairwise(lines))
    leading = steps[len(steps) // 4] if steps else 0
    starts = [0]
    for index in range(1, 0 if frame.rows else len(lines)):
        if _breaks(lines, starts[-1], index, leading, body):
            starts.append(index)
    for start, end in pairwise([*starts, len(lines)]):
        for part in [lines] if frame.rows else _entries(lines[start:end], body):
            yield Passage(part, [page] * len(part), frame)


def _entries(lines: list[Line], body: Style) -> list[list[Line]]:
    """A list without bullets shows in lines that neither end a sentence nor go on with one."""
    width = max(line.box.width for line in lines)
    goes_on = [False, *(starts_small(lower.text) or _is_full(upper, width) for upper, lower in pairwise(lines))]
    starts = [index for index in range(len(lines)) if not goes_on[index]]
    entries = [lines[start:end] for start, end in pairwise([*starts, len(lines)])]
    prose = any(
        re.search(r"[^\W\d]{2}[.!?]( |$)|[。！？，]", entry[-1].text) or _LOOSE_END.search(entry[-1].text)
        for entry in entries
    )
    label = all(line.text.isupper() for line in lines) or lines[0].size > 1.14 * body.size
    return entries if len(entries) > max(2, 0.7 * len(lines)) and not prose and not label else [lines]


def _is_full(line: Line, width: float) -> bool:
    """A script without spaces or capitals has no other sign that the sentence goes on."""
    return bool(re.match(UNSPACED, line.text[-1])) and len(line.text) > 12 and line.box.width > 0.9 * width


def stands_out(line: Line, body: Style) -> bool:
    """Whether the whole line, but for a remark in brackets, is set otherwise than the body text."""
    remark = next((index for index, word in enumerate(line.words) if index and word.text[0] == "("), None)
    words = [word for word in line.words[bool(line.marker) : remark] if any(map(str.isalpha, word.text))]
    text = "".join(word.text for word in words)
    titled = (
        len(words) < 7 and all(word.text[0].isupper() for word in words if len(word.text) > 4) and text[-1:].isalpha()
    )
    if (
        titled
        and line.size >= body.size
        and text[0].isupper()
        and all(word.style.italic > body.italic for word in words)
    ):
        return True
    return bool(words) and ((text.isupper() and len(text) > 3) or all(_is_marked(word.style, body) for word in words))


def _is_marked(style: Style, body: Style) -> bool:
    if style.size > (1.08 if style.family else 1.2) * body.size or (style.bold and not body.bold):
        return True
    return (
        bool(style.family and body.family)
        and not style.italic
        and style.size >= body.size
        and (style.colour != body.colour or style.family != body.family)
    )


def _breaks(lines: Sequence[Line], start: int, index: int, leading: float, body: Style) -> bool:
    """Whether a new paragraph starts at `index`, the present one having started at `start`."""
    upper, lower = lines[index - 1], lines[index]
    ended, size = ends_sentence(upper.text), lower.size
    spaced = lower.baseline - upper.baseline > leading + (0.14 if lower.style.family else 0.25) * size
    right = max(line.box.right for line in lines[max(start, index - 2) : index + 2])
    first = lower.words[0]
    room = right - upper.box.right - (size if re.match(UNSPACED, first.text) else first.right - first.left)
    closed = ended or spaced or room > size
    if LEADER.search(upper.text) or (lower.words[1:] and _starts_item(lower, lines[start:index], closed)):
        return True
    if (starts_small(lower.text) and not (ended and spaced)) or (_LOOSE_END.search(upper.text) and not spaced):
        return False
    if spaced:
        return True
    if index - start < 6 and all(stands_out(line, body) for line in lines[start:index]):
        if not (stands_out(lower, body) and _same_type(upper, lower)):
            return closed or not _same_size(upper, lower) or upper.words[-1].style != lower.words[0].style
        if not ended and upper.size > 1.08 * body.size:
            return False
    elif closed and stands_out(lower, body) and not stands_out(upper, body):
        return True
    if not ended:
        narrow = min(right, lower.box.right) - upper.box.right > 0.3 * lower.box.width  # not merely beside a picture
        return room > size and narrow and len(upper.words) < 7 and not _is_centred(upper, lower)
    return room > 2.5 * size or _is_set_off(lines, start, index)


def _starts_item(line: Line, paragraph: Sequence[Line], closed: bool) -> bool:
    """A number or a dash may also happen to start a line in the middle of a sentence."""
    if not line.marker:
        return False
    listed = any(other.marker and abs(other.box.left - line.box.left) < line.size for other in paragraph)
    outdented = bool(paragraph[0].marker) and line.box.left < paragraph[0].box.left
    return closed or listed or outdented or line.marker in DOTS


def _is_centred(upper: Line, lower: Line) -> bool:
    return min(abs(upper.box.x - lower.box.x), abs(upper.box.right - lower.box.right)) < 0.3 * lower.size


def _is_set_off(lines: Sequence[Line], start: int, index: int) -> bool:
    """By an indent, by leaving a list item's indent, or by a bold label."""
    upper, lower = lines[index - 1], lines[index]
    following = lines[index + 1] if index + 1 < len(lines) else upper
    indent = (lower.box.left - upper.box.left) / lower.size
    indented = 0.5 < indent < 3 and following.box.left < lower.box.left - 0.5 * lower.size and not upper.marker
    outdented = bool(lines[start].marker) and index - start > 1 and indent < -0.5
    return (
        indented
        or outdented
        or (lower.words[0].style.bold and not upper.words[-1].style.bold and ":" in lower.text[:30])
    )


def _same_size(one: Line, other: Line) -> bool:
    return abs(one.size - other.size) <= (0.03 if one.style.family else 0.15) * one.size


def _same_type(one: Line, other: Line) -> bool:
    return _same_size(one, other) and one.style[1:5] == other.style[1:5] and one.text.isupper() == other.text.isupper()


def rejoined(passages: Sequence[Passage], body: Style) -> list[Passage]:
    """A sentence is made whole; a caption or a box that came between its halves follows it."""
    kept: list[Passage] = []
    for passage in passages:
        if earlier := _first_half(kept, passage, body):
            earlier.lines += passage.lines
            earlier.pages += passage.pages
        else:
            kept.append(passage)
    return kept


def _first_half(kept: Sequence[Passage], passage: Passage, body: Style) -> Passage | None:
    first = passage.lines[0]
    if not passage.is_text or first is not passage.frame.lines[0] or (first.marker and first.words[1:]):
        return None
    if not (len(passage.text.split()) > 3 or ends_sentence(passage.text)) or re.match(r"\S+\.\w\w", first.text):
        return None
    small = starts_small(first.text)
    for skipped, earlier in enumerate(reversed(kept[-_MOST_SKIPPED:])):
        if (earlier.rank is not None and not small) or earlier.text == UNREADABLE:
            return None
        if not earlier.is_text or not _is_alike(earlier.lines[-1], first) or (len(earlier.text) < 25 and skipped):
            continue
        if _is_unfinished(earlier):
            if small and (_is_cut_off(earlier) or not skipped or earlier.text.endswith("-")):
                return earlier
            if _is_cut_off(earlier) and _moves_on(earlier, passage) and _goes_on(passage, body):
                return earlier
        if len(earlier.lines) > 1 and earlier.style == passage.style and not small:
            return None
    return None


def _is_alike(one: Line, other: Line) -> bool:
    return abs(one.size - other.size) <= (0.06 if one.style.family and other.style.family else 0.25) * other.size


def _is_unfinished(passage: Passage) -> bool:
    last = passage.lines[-1].text
    return not ends_sentence(last) and not LEADER.search(last) and not last.isupper()


def _is_cut_off(passage: Passage) -> bool:
    """Whether it is prose whose last line is full, unlike a caption or the last item of a list."""
    last = passage.lines[-1]
    width = max(line.box.width for line in passage.frame.lines[-4:])
    prose = sum(starts_small(word.text) for word in last.words) >= 0.3 * len(last.words)
    if re.match(UNSPACED, last.text[-1]):
        return _is_full(last, width)
    return (
        prose
        and len(last.words) > 2
        and last.box.width > 0.75 * width
        and (len(passage.frame.lines) > 1 or len(last.words) > 6)
    )


def _moves_on(earlier: Passage, later: Passage) -> bool:
    return earlier.pages[-1] is not later.pages[0] or later.lines[0].baseline < earlier.lines[-1].baseline


def _goes_on(passage: Passage, body: Style) -> bool:
    return not stands_out(passage.lines[0], body) and bool(re.search(r"[.!?:。！？]", passage.text))
