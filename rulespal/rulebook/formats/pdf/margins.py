"""Take running heads and page numbers off the pages, and give each page its printed number."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from rulespal.rulebook.formats.pdf.numbers import is_among_amounts
from rulespal.rulebook.formats.pdf.page import Box, Line, Page, ends_sentence, squash

_MARGIN = 0.13  # of the page's height
_FOLIO = re.compile(
    r"\W*(?:(?:page|seite|p[aá]gina|p|s)\.? ?)?(\d{1,4})(?![+'’′%])(?: ?(?:/|of|von|de|sur|di) ?\d+)?\W*", re.I
)
_FOLIO_IN_HEAD = re.compile(r"^(\d{1,4}) \D|\D (\d{1,4})(?: ?(?:/|of) ?\d+)?$")
_ROMAN = re.compile(r"x{0,3}(ix|iv|v?i{0,3})")


def in_booklet_order(sheets: Sequence[Page]) -> list[Page] | None:
    """The pages of sheets that are laid out to be folded (4 and 1, 2 and 3), if their numbers say that they are."""
    halves = [half for sheet in sheets if sheet.box.width > sheet.box.height for half in _halves(sheet)]
    if len(halves) != 2 * len(sheets):
        return None
    pairs = ((len(halves) - index, index + 1) for index in range(len(sheets)))
    folded = [number for index, pair in enumerate(pairs) for number in (pair[::-1] if index % 2 else pair)]
    printed = [{number for _, number in _folios(half)} for half in halves]

    def agreeing(order: Iterable[int]) -> Counter[int]:
        """How many pages agree with it, for each number of unnumbered pages at the front."""
        return Counter(place - number for place, numbers in zip(order, printed, strict=True) for number in numbers)

    as_folded = max(agreeing(folded)[skipped] for skipped in range(3))
    if as_folded < max(2, len(sheets), *agreeing(range(len(halves))).values()):
        return None
    return [halves[index] for index in sorted(range(len(halves)), key=folded.__getitem__)]


def split_spreads(pages: Sequence[Page]) -> list[Page]:
    """Part each sheet that shows two pages side by side, as their page numbers tell."""
    spreads = [page for page in pages if _numbered_as_spread(page)]
    widths = {round(page.box.width) for page in spreads}
    return [half for page in pages for half in (_halves(page) if round(page.box.width) in widths else [page])]


def _numbered_as_spread(page: Page) -> bool:
    folios = [(line, number) for line, number in _folios(page)]
    return page.box.width > page.box.height and any(
        left.box.right < page.box.x < right.box.left
        and abs(left.baseline - right.baseline) < left.size
        and second == first + 1
        and abs(left.box.x + right.box.x - 2 * page.box.x) < 0.06 * page.box.width + left.box.width
        and len(_halves(page)) == 2
        for left, first in folios
        for right, second in folios
    )


def _halves(page: Page) -> list[Page]:
    box = page.box
    if sum(line.box.left < box.x < line.box.right for line in page.lines if not line.turn) > 1:
        return [page]
    left = [line for line in page.lines if line.box.x < box.x or line.turn]
    right = [line for line in page.lines if line.box.x >= box.x and not line.turn]
    return [
        replace(page, box=Box(box.left, box.top, box.x, box.bottom), lines=left),
        replace(page, box=Box(box.x, box.top, box.right, box.bottom), lines=right, remarks=[], diagrams=[]),
    ]


def strip_margins(pages: Sequence[Page], size: float) -> list[str]:
    """Returns the running heads that were dropped. Where no page has a number, each keeps the one that it had."""
    folios = _number(pages, size)
    heads = _running_heads(pages, folios, size)
    dropped = {*folios, *heads}
    for page in pages:
        page.lines = [line for line in page.lines if line not in dropped]
    return list(dict.fromkeys(line.text for line in heads if line not in folios and not re.search(r"\d", line.text)))


def _in_margin(page: Page) -> list[Line]:
    """Lines at the head or foot, with at most two rows between them and the edge."""
    level = [line for line in page.lines if not line.turn]
    rows = sorted({round(line.baseline / 4) for line in level})
    reach = _MARGIN * page.box.height
    return [
        line
        for line in level
        if (line.box.bottom < page.box.top + reach and round(line.baseline / 4) in rows[:3])
        or (line.box.top > page.box.bottom - reach and round(line.baseline / 4) in rows[-3:])
        or (
            round(line.baseline / 4) == rows[-1]
            and line.box.top > page.box.bottom - 1.6 * reach
            and line.text.isdecimal()
        )
    ]


def _folios(page: Page) -> Iterator[tuple[Line, int]]:
    for line in _in_margin(page):
        match = _FOLIO.fullmatch(line.text) or (len(line.text) < 90 and _FOLIO_IN_HEAD.search(line.text))
        if match and not is_among_amounts(line, page.lines):
            yield line, int(match[match.lastindex or 0])


def _number(pages: Sequence[Page], body: float) -> set[Line]:
    """A page number is one that keeps step with those of other pages, at the same height."""
    runs: defaultdict[tuple[int, bool], list[tuple[int, Line]]] = defaultdict(list)
    for index, page in enumerate(pages):
        for line, number in _folios(page):
            if (_FOLIO.fullmatch(line.text) or _stands_apart(line, page)) and not _starts_step(line, page):
                runs[number - index, line.box.y < page.box.y].append((index, line))
    offsets: dict[int, int] = {}
    folios: set[Line] = set()
    for (offset, _), found in sorted(runs.items(), key=lambda run: -len(run[1])):
        size = Counter(round(line.size) for _, line in found).most_common(1)[0][0]
        found = [
            (index, line)
            for index, line in found
            if index not in offsets and abs(line.size - size) < 0.3 * size and not _is_title(line, pages[index], body)
        ]
        alone = len(pages) < 3 and all(
            _FOLIO.fullmatch(line.text) and _stands_apart(line, pages[index]) for index, line in found
        )
        if len({index for index, _ in found}) >= (3 if offsets or len(pages) > 8 else 2) or (alone and not offsets):
            offsets |= {index: offset for index, _ in found}
            folios |= {line for _, line in found}
    for index, page in enumerate(pages):
        numerals = [line for line in _in_margin(page) if _ROMAN.fullmatch(line.text) and _stands_apart(line, page)]
        if numerals and index not in offsets:
            page.number = numerals[0].text
            folios.add(numerals[0])
        elif offsets:
            number = index + offsets[min(offsets, key=lambda other: abs(other - index))]
            page.number = str(number) if number > 0 else None

    return folios


def _is_title(line: Line, page: Page, size: float) -> bool:
    """A heading such as "Round 2" may well keep step with the pages."""
    close = any(0.5 < (other.baseline - line.baseline) / line.size < 2.2 for other in page.lines)
    marked = line.size > 1.14 * size or (close and line.style.bold and line.size >= size)
    return marked and line.box.y < page.box.y and not _FOLIO.fullmatch(line.text)


def _starts_step(number: Line, page: Page) -> bool:
    return any(
        0 < line.box.left - number.box.right < 2 * line.size
        and line.box.shared_height(number.box) > 0
        and line.words[4:]
        and not _stands_apart(line, page)
        for line in page.lines
    )


def _stands_apart(line: Line, page: Page) -> bool:
    return not any(
        0.5 * line.size < abs(other.baseline - line.baseline) < 1.6 * line.size
        and other.box.shared_width(line.box) > 0
        and abs(other.size - line.size) < 0.1 * line.size
        for other in page.lines
    )


def _running_heads(pages: Sequence[Page], folios: set[Line], size: float) -> list[Line]:
    """Lines that recur at one height in the margin: on most pages, or on a few but clear of where text runs."""
    top, bottom = _text_area(pages, size)
    outer = {line: page for page in pages for line in _in_margin(page) + [line for line in page.lines if line.turn]}
    heights = {line: line.baseline - page.box.top for line, page in outer.items()}
    titles = {line for line, page in outer.items() if _is_title(line, page, size)}
    clear = {line for line in outer if not top - size < heights[line] < bottom + size and line not in titles}
    wordings: defaultdict[str, list[Line]] = defaultdict(list)
    for line in outer:
        wordings[squash(line.text if line in titles else re.sub(r"\d", "", line.text))].append(line)

    def pages_level_with(line: Line, others: Iterable[Line]) -> int:
        level = (other for other in others if abs(heights[other] - heights[line]) < line.size)
        return len({outer[other] for other in level if abs(other.size - line.size) < 0.2 * line.size})

    heads = set()
    for wording, lines in wordings.items():
        for line in lines if wording else ():
            repeats, small, apart = (
                pages_level_with(line, lines),
                line.size < 0.93 * size,
                _stands_apart(line, outer[line]),
            )
            widespread = repeats >= max(3, 0.4 * len(pages)) and (small or apart or line in clear)
            if widespread or (repeats > 1 and line in clear and (small or (apart and not ends_sentence(line.text)))):
                heads.add(line)
    # A head that names its chapter may stand only once, but it stands where the others do.
    known = heads | folios
    heads |= {
        line
        for line in clear - known
        if pages_level_with(line, known) >= max(2, 0.3 * len(pages)) and not ends_sentence(line.text)
    }
    return [line for line in outer if line in heads]


def _text_area(pages: Sequence[Page], size: float) -> tuple[float, float]:
    """The highest and lowest baselines of running text, leaving aside the odd page such as a cover."""
    reaches = []
    for page in pages:
        text = sorted(
            (line for line in page.lines if len(line.words) > 4 and abs(line.size - size) < 0.1 * size),
            key=lambda line: line.baseline,
        )
        ends = [next((line for line in lines if not _stands_apart(line, page)), None) for lines in (text, text[::-1])]
        if ends[0] and ends[1]:
            reaches.append((ends[0].baseline - page.box.top, ends[1].baseline - page.box.top))
    odd = len(reaches) // 10
    tops, bottoms = (sorted(reach[side] for reach in reaches) for side in (0, 1))
    return (tops[odd], bottoms[-1 - odd]) if reaches else (0, -2 * size)
