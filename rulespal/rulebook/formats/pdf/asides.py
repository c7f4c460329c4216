"""Text that stands beside the rules: a summary in the margin, and remarks that were added as annotations."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from rulespal.rulebook.document import UNREADABLE
from rulespal.rulebook.formats.pdf.frames import Frame
from rulespal.rulebook.formats.pdf.page import Box, Line, Page, Style, Word, ends_sentence, squash
from rulespal.rulebook.formats.pdf.paragraphs import Passage

_LONGEST_SUMMARY = 150  # letters


class Aside(NamedTuple):
    passage: Passage
    ends_section: bool  # otherwise it follows the paragraph that it stands nearest to


def without_summary(passages: list[Passage], page: Page, body: Style) -> tuple[list[Passage], list[Aside]]:
    """A narrow column of notes, beside the headings or paragraphs or on a panel, is not read as the next column."""
    prose = [line.box for passage in passages for line in passage.lines if line.style == body and line.words[6:]]
    if not prose:
        return passages, []
    main = Box.around(prose)
    right = [passage for passage in passages if passage.frame.box.left > main.right]
    left = [passage for passage in passages if passage.frame.box.right < main.left]
    for side in (right, left):
        rest = [passage for passage in passages if passage not in side]
        if side and _is_summary(side, rest, main, page, body):
            titles = {squash(passage.text) for passage in rest}
            return rest, [Aside(passage, True) for passage in side if squash(passage.text) not in titles]
    return passages, []


def _is_summary(side: Sequence[Passage], rest: Sequence[Passage], main: Box, page: Page, body: Style) -> bool:
    box = Box.around(passage.frame.box for passage in side)
    if box.width > 0.6 * main.width or any(p.frame.rows or p.style.size > 1.08 * body.size for p in side):
        return False
    if any(
        squash(note.text) == squash(title.text) != "" and abs(note.lines[0].baseline - title.lines[0].baseline) < 30
        for note in side
        for title in rest
    ):
        return True
    start, end = sorted((box.x, main.x))
    panelled = any(rule.height > 0.6 * page.box.height and start < rule.x < end for rule in page.rules)
    is_set_apart = all(len(note.text) < _LONGEST_SUMMARY and note.style != body for note in side)
    return is_set_apart and (panelled or (len(side) > 1 and all(_sums_up(note, rest, body) for note in side)))


def _sums_up(note: Passage, rest: Sequence[Passage], body: Style) -> bool:
    """Whether it is a sentence in smaller type, level with the start of a paragraph."""
    level = any(abs(note.lines[0].baseline - other.lines[0].baseline) < 0.6 * body.size for other in rest)
    return level and note.style.size < body.size and ends_sentence(note.text)


def remarks_on(page: Page, body: Style) -> list[Aside]:
    return [Aside(_passage(f"Annotation: {remark.text}", remark.spot, page, body), False) for remark in page.remarks]


def gap_for(page: Page, body: Style) -> Passage:
    """Stands for a page that could not be read, so that the pages round it do not close up."""
    return _passage(UNREADABLE, Box(0, 0, 1, 1), page, body)


def _passage(text: str, spot: Box, page: Page, body: Style) -> Passage:
    line = Line([Word(text, 0, 0, body, spot)], 0)
    return Passage([line], [page], Frame([line]))


def with_asides(passages: Sequence[Passage], asides: Sequence[Aside]) -> list[Passage]:
    spots: defaultdict[int, list[tuple[Box, int]]] = defaultdict(list)
    for index, passage in enumerate(passages if asides else ()):
        for line, page in zip(passage.lines, passage.pages, strict=True):
            spots[page.sheet].append((line.spot, index))
    after: defaultdict[int, list[Passage]] = defaultdict(list)
    for aside, ends_section in asides:
        spot, sheet = aside.lines[0].spot, aside.pages[0].sheet
        earlier = spots[max((other for other in spots if other <= sheet), default=0)]
        _, index = min(((_distance(spot, other), index) for other, index in earlier), default=(0, -1))
        while ends_section and index + 1 < len(passages) and passages[index + 1].rank is None:
            index += 1
        after[index].append(aside)
    return [*after[-1], *(part for index, passage in enumerate(passages) for part in (passage, *after[index]))]


def _distance(aside: Box, line: Box) -> float:
    """Being level counts for much more than being close."""
    return 0.1 * max(0, -aside.shared_width(line)) + abs(aside.top - line.top)
