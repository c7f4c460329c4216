"""Turn HTML elements into blocks, as a browser would lay them out."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from lxml import etree

from rulespal.rulebook.document import SpanKind
from rulespal.rulebook.formats.blocks import Block, Heading, Item, Paragraph, Table, one_line, printed, spread
from rulespal.rulebook.formats.decoding import clean
from rulespal.rulebook.formats.emphasis import Run
from rulespal.rulebook.formats.enclosed import Enclosed, Shown
from rulespal.rulebook.formats.guessing import Stressed
from rulespal.rulebook.formats.html.article import HEADINGS, Element
from rulespal.rulebook.formats.icons import ICON, icon, only_icons, without_ornaments
from rulespal.rulebook.formats.raised import LEVEL, LOWERED, RAISED
from rulespal.rulebook.formats.text import blocks_of_text

_BLOCK_TAGS = """address article aside blockquote body caption center dd details div dl dt fieldset figcaption figure
footer form header hr legend li main ol p pre section summary table td th tr ul"""
_BLOCKS = frozenset([*_BLOCK_TAGS.split(), *HEADINGS])
_SHIFTS = {"sup": RAISED, "sub": LOWERED}
_WIDEST_SPAN = 30


def blocks_of(root: Element, enclosed: Enclosed) -> list[Block]:
    flow = _Flow(enclosed)
    # Old pages nest unclosed tags more deeply than Python can recurse.
    walk = etree.iterwalk(root, events=("start", "end"))
    for event, element in walk:
        if event == "end":
            flow.close(element)
            flow.write(element.tail if element is not root else None)
        elif (whole := _whole(element)) is not None:
            flow.flush()
            flow.blocks += [*whole, *enclosed.figures(_shown(element.iter()), among_words=bool(whole))]
            walk.skip_subtree()
        else:
            flow.open(element)
    flow.flush()
    return flow.blocks


@dataclass
class _Flow:
    enclosed: Enclosed
    blocks: list[Block] = field(default_factory=list)
    runs: list[Run] = field(default_factory=list)  # of the open paragraph
    shown: list[Shown] = field(default_factory=list)  # its pictures
    counters: list[int | None] = field(default_factory=list)  # for each open list; None for bullets
    marker: str | None = None  # of a list item that has no text yet
    within: Counter[str] = field(default_factory=Counter)  # the open tags
    broken: bool = False  # a <br> came after the last text

    def open(self, element: Element) -> None:
        if element.tag in _BLOCKS or (element.tag == "br" and self.broken):
            self.flush()
        if element.tag in ("ul", "ol"):
            self.counters.append(_number(element, "start", 1) if element.tag == "ol" else None)
        elif element.tag == "li":
            self.marker = self._next_marker(element)
        self.shown += _shown([element])
        self.within[element.tag] += 1
        self.broken |= element.tag == "br"
        self.write(_opening(element))

    def close(self, element: Element) -> None:
        if element.tag in _SHIFTS:
            self.write(LEVEL)
        if element.tag in _BLOCKS:
            self.flush()
        if element.tag in ("ul", "ol"):
            self.counters.pop()
        elif element.tag == "li":
            self.marker = None
        self.within[element.tag] -= 1

    def write(self, text: str | None) -> None:
        if self.broken and text and text.strip():
            # A break within a sentence is only a wrapped line.
            ended = re.search(r"[.!?:]\s*$", "".join(run.text for run in self.runs[-3:])[-40:]) or self._all_bold()
            if not text.lstrip()[0].islower() and not self.counters and (ended or not text.lstrip()[0].isalpha()):
                self.flush()
            text, self.broken = f" {text}", False
        if text:
            within = self.within
            self.runs.append(Run(text, within["b"] + within["strong"] > 0, within["i"] + within["em"] > 0))

    def flush(self) -> None:
        marked = "".join(run.text for run in self.runs)
        text = "" if only_icons(marked) else one_line(without_ornaments(one_line(clean(printed(marked)))))
        if text and self.marker:
            self.blocks.append(Item(text, self.marker, max(len(self.counters) - 1, 0), runs=self.runs))
            self.marker = None
        elif text:
            aside = SpanKind.CAPTION if self.within["figcaption"] else None
            self.blocks.append((Stressed if self._all_bold() else Paragraph)(text, runs=self.runs, aside=aside))
        self.blocks += self.enclosed.figures(self.shown, among_words=bool(text))
        self.runs, self.shown, self.broken = [], [], False

    def _all_bold(self) -> bool:
        return all(run.bold for run in self.runs if not only_icons(run.text))

    def _next_marker(self, item: Element) -> str:
        if not self.counters or (counter := self.counters[-1]) is None:
            return "-"
        number = _number(item, "value", counter)
        self.counters[-1] = number + 1
        return f"{number}."


def _shown(elements: Iterable[Element]) -> list[Shown]:
    pictures = (each for each in elements if each.tag in ("img", "picture") and each.get("src"))
    return [Shown.of(picture.get("src"), picture.get("height")) for picture in pictures]


def _whole(element: Element) -> list[Block] | None:
    """The blocks of an element that is read in one piece."""
    if element.tag in HEADINGS and next(element.iter("p", "ul", "table"), None) is None:
        return [Heading(title, int(element.tag[1]))] if (title := re.sub(ICON, "", _words(element)).strip()) else []
    if element.tag == "pre":
        for line_break in element.iter("br"):
            line_break.text = "\n"
        return blocks_of_text(clean(element.text_content()))[0]
    if element.tag == "table" and (rows := _data_rows(element)):
        return [*(Paragraph(_words(caption)) for caption in element.findall("caption")), Table(list(_grid(rows)))]
    return None


def _data_rows(table: Element) -> list[list[Element]]:
    """No rows for a table that only lays out the page."""
    if next(table.iterdescendants("table", *HEADINGS[:3]), None) is not None:
        return []
    rows = [list(row.iterchildren("td", "th")) for row in table.iter("tr")]
    cells = [cell for row in rows for cell in row]
    is_data = len(cells) > len(rows) > 1 and all(len(cell.text_content()) < 1500 for cell in cells)
    return rows if is_data else []


def _grid(rows: list[list[Element]]) -> Iterator[list[str]]:
    """A merged cell's text stands in each row and column that it spans."""
    covered: dict[int, tuple[int, str]] = {}  # for a column: up to which row, and by what

    def fill(row: list[str], number: int) -> None:
        while covered.get(len(row), (0, ""))[0] > number:
            row.append(covered[len(row)][1])

    for number, cells in enumerate(rows):
        row: list[str] = []
        for cell in cells:
            fill(row, number)
            span = min(_number(cell, "colspan", 1), _WIDEST_SPAN)
            for text in spread(_words(cell), span, alone=len(cells) == 1 and not row):
                if len(row) < _WIDEST_SPAN:
                    covered[len(row)] = number + _number(cell, "rowspan", 1), text
                row.append(text)
        fill(row, number)
        yield row


def _words(element: Element) -> str:
    parts = []
    for event, inner in etree.iterwalk(element, events=("start", "end")):
        parts.append(" " * (inner.tag in _BLOCKS or inner.tag == "br"))
        if event == "start":
            parts.append(_opening(inner))
        elif inner is not element:
            parts.append(LEVEL * (inner.tag in _SHIFTS) + (inner.tail or ""))
    return one_line(clean(printed("".join(parts))))


def _opening(element: Element) -> str:
    """What an element puts before its first child."""
    if element.tag == "img":
        return icon(element.get("alt", ""), element.get("src", ""))
    return _SHIFTS.get(element.tag, "") + str(element.text or "")


def _number(element: Element, attribute: str, usual: int) -> int:
    match = re.fullmatch(r"[0-9]{1,6}", element.get(attribute, "").strip())
    return int(match[0]) if match else usual
