"""Part frames into paragraphs, and rejoin those that run on over a column or a page."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from rulespal.rulebook.readers.pdf.frames import Frame
from rulespal.rulebook.readers.pdf.page import Line, Page, Style, ends_sentence, starts_small, usual_style

LEADER = re.compile(r"(?: ?[.·_]){4,} ?")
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
    start = 0
    for index in range(1, len(lines)):
        if not frame.rows and _breaks(lines, start, index, leading, body):
            yield Passage(lines[start:index], [page] * (index - start), frame)
            start = index
    yield Passage(lines[start:], [page] * (len(lines) - start), frame)


def stands_out(line: Line, body: Style) -> bool:
    """Whether the whole line, but for a remark in brackets, is set otherwise than the body text."""
    remark = next((index for index, word in enumerate(line.words) if index and word.text[0] == "("), None)
    words = [word for word in line.words[bool(line.marker) : remark] if any(map(str.isalpha, word.text))]
    text = "".join(word.text for word in words)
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
    right = max(line.box.right for line in lines[max(0, index - 3) : index + 2])
    room = right - upper.box.right - (lower.words[0].right - lower.words[0].left)
    short = room > size
    if LEADER.search(upper.text):
        return True
    if lower.marker and lower.words[1:]:
        # A number or a dash may also happen to start a line in the middle of a sentence.
        listed = any(line.marker and abs(line.box.left - lower.box.left) < size for line in lines[start:index])
        if (
            ended
            or spaced
            or short
            or listed
            or lower.marker[0] not in "0123456789(–—-"
            and not lower.marker[0].isalpha()
        ):
            return True
    if starts_small(lower.text) and not (ended and spaced):
        return False
    if upper.text.endswith(("-", ",")) and not spaced:
        return False
    marked = stands_out(upper, body), stands_out(lower, body)
    if marked[0] and index - start < 4 and all(stands_out(line, body) for line in lines[start:index]):
        same = marked[1] and _same_type(upper, lower)
        if not same and (
            not lower.words[0].style.bold
            or short
            or ended
            or not _same_size(upper, lower)
            or upper.words[0].style != lower.words[0].style
        ):
            return True
        if same and not ended and not spaced and upper.size > 1.08 * body.size:
            return False
    if spaced or (marked[1] and not marked[0] and (ended or short)):
        return True
    if not ended:
        return room > 0.3 * (right - upper.box.left) and abs(upper.box.x - lower.box.x) > 0.3 * size
    following = lines[index + 1] if index + 1 < len(lines) else upper
    indented = (
        0.5 * size < lower.box.left - upper.box.left < 3 * size and following.box.left < lower.box.left - 0.5 * size
    )
    outdented = bool(lines[start].marker) and index - start > 1 and lower.box.left < upper.box.left - 0.5 * size
    labelled = lower.words[0].style.bold and not upper.words[-1].style.bold and ":" in lower.text[:30]
    return room > 2.5 * size or (indented and not (index - start == 1 and upper.marker)) or outdented or labelled


def _same_size(one: Line, other: Line) -> bool:
    return abs(one.size - other.size) <= (0.03 if one.style.family else 0.15) * one.size


def _same_type(one: Line, other: Line) -> bool:
    return _same_size(one, other) and one.style[1:] == other.style[1:] and one.text.isupper() == other.text.isupper()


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
    for skipped, earlier in enumerate(reversed(kept[-_MOST_SKIPPED:])):
        last = earlier.lines[-1]
        if earlier.rank is not None and not starts_small(first.text):
            return None
        alike = abs(last.size - first.size) <= (0.06 if first.style.family and last.style.family else 0.25) * first.size
        if not earlier.is_text or not alike or len(earlier.text) < 25:
            continue
        if not ends_sentence(last.text) and not LEADER.search(last.text):
            if starts_small(first.text) and (len(earlier.lines) > 1 or not skipped or len(last.words) > 4):
                return earlier
            if _is_cut_off(earlier) and _moves_on(earlier, passage) and _goes_on(passage, body):
                return earlier
        if len(earlier.lines) > 1 and earlier.style[1:] == passage.style[1:] and not starts_small(first.text):
            return None
    return None


def _is_cut_off(passage: Passage) -> bool:
    """Whether it is prose whose last line is full, unlike a caption or the last item of a list."""
    last = passage.lines[-1]
    width = max(line.box.width for line in passage.frame.lines[-4:])
    prose = sum(starts_small(word.text) for word in last.words) >= 0.4 * len(last.words)
    return (
        prose
        and len(last.words) > 3
        and last.box.width > 0.75 * width
        and (len(passage.frame.lines) > 1 or len(last.words) > 6)
    )


def _moves_on(earlier: Passage, later: Passage) -> bool:
    return earlier.pages[-1] is not later.pages[0] or later.lines[0].baseline < earlier.lines[-1].baseline


def _goes_on(passage: Passage, body: Style) -> bool:
    return not stands_out(passage.lines[0], body) and bool(re.search(r"[.!?:]", passage.text))
