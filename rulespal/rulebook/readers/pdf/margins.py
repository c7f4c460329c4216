"""Take running heads and page numbers off the pages, and give each page its printed number."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from rulespal.rulebook.readers.pdf.page import Box, Line, Page, ends_sentence, squash, starts_small

_MARGIN = 0.13  # of the page's height
_FOLIO = re.compile(r"\W*(?:(?:page|seite|p[aá]gina|p|s)\.? ?)?(\d{1,4})(?: ?(?:/|of|von|de|sur|di) ?\d+)?\W*", re.I)
_FOLIO_IN_HEAD = re.compile(r"^(\d{1,4}) \D|\D (\d{1,4})(?: ?(?:/|of) ?\d+)?$")
_ROMAN = re.compile(r"x{0,3}(ix|iv|v?i{0,3})")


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
        replace(page, box=Box(box.x, box.top, box.right, box.bottom), lines=right),
    ]


def strip_margins(pages: Sequence[Page], size: float) -> list[str]:
    """Returns the running heads that were dropped. A page's number starts as the file's label for it, if any."""
    folios = _number(pages)
    heads = _running_heads(pages, folios, size)
    for page in pages:
        page.lines = [line for line in page.lines if line not in folios and line not in heads]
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
        if match := _FOLIO.fullmatch(line.text) or (len(line.text) < 90 and _FOLIO_IN_HEAD.search(line.text)):
            yield line, int(match[match.lastindex or 0])


def _number(pages: Sequence[Page]) -> set[Line]:
    """A page number is one that keeps step with those of other pages, at the same height."""
    runs: defaultdict[tuple[int, bool], list[tuple[int, Line]]] = defaultdict(list)
    for index, page in enumerate(pages):
        for line, number in _folios(page):
            if _FOLIO.fullmatch(line.text) or _stands_apart(line, page):
                runs[number - index, line.box.y < page.box.y].append((index, line))
    offsets: dict[int, int] = {}
    folios: set[Line] = set()
    for (offset, _), found in sorted(runs.items(), key=lambda run: -len(run[1])):
        size = Counter(round(line.size) for _, line in found).most_common(1)[0][0]
        found = [
            (index, line)
            for index, line in found
            if index not in offsets and abs(line.size - size) < 0.3 * size and not _is_title(line, pages[index])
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
        else:
            page.number = page.number or str(page.sheet)
    return folios


def _is_title(line: Line, page: Page) -> bool:
    """A heading such as "Round 2" may well keep step with the pages."""
    sizes = sorted(other.size for other in page.lines)
    return not _FOLIO.fullmatch(line.text) and line.box.y < page.box.y and line.size > 1.14 * sizes[len(sizes) // 2]


def _stands_apart(line: Line, page: Page) -> bool:
    return not any(
        0.5 * line.size < abs(other.baseline - line.baseline) < 1.6 * line.size
        and other.box.shared_width(line.box) > 0
        and abs(other.size - line.size) < 0.1 * line.size
        for other in page.lines
    )


def _running_heads(pages: Sequence[Page], folios: set[Line], size: float) -> dict[Line, None]:
    """Lines that recur at one height in the margin: on most pages, or on a few but clear of where text runs."""
    places: defaultdict[tuple[str, bool], list[tuple[Page, Line]]] = defaultdict(list)
    for page in pages:
        for line in _in_margin(page) + [line for line in page.lines if line.turn]:
            key = squash(line.text if line.size > 1.14 * size else re.sub(r"\d", "", line.text))
            places[key, line.box.y < page.box.y].append((page, line))
    area = _text_area(pages, size)

    def is_clear(page: Page, line: Line) -> bool:
        beyond = not area[0] - size < line.baseline - page.box.top < area[1] + size
        return beyond and line.size < 1.3 * size and not _is_title(line, page)

    heads: dict[Line, None] = {}
    for (key, _), found in places.items():
        repeats = [
            one for one in found if key and any(_level(*one, *other) for other in found if other[0] is not one[0])
        ]
        widespread = len({page for page, _ in repeats}) >= max(3, 0.4 * len(pages))
        for page, line in repeats:
            slight = line.size < 0.93 * size or (_stands_apart(line, page) and not ends_sentence(line.text))
            if (widespread and (slight or is_clear(page, line) or _stands_apart(line, page))) or (
                slight and is_clear(page, line)
            ):
                heads[line] = None
    heads |= {
        line: None
        for found in places.values()
        if any(line in heads for _, line in found)
        for page, line in found
        if is_clear(page, line)
    }
    # A head that names its chapter may stand only once, but it stands where the others do.
    slots = Counter(_slot(page, line) for page in pages for line in page.lines if line in heads or line in folios)
    for page in pages:
        for line in _in_margin(page):
            if (
                slots[_slot(page, line)] >= max(2, 0.3 * len(pages))
                and is_clear(page, line)
                and not ends_sentence(line.text)
            ):
                heads[line] = None
    return heads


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


def _level(page: Page, line: Line, other_page: Page, other: Line) -> bool:
    return (
        abs((line.baseline - page.box.top) - (other.baseline - other_page.box.top)) < line.size
        and abs(line.size - other.size) < 0.2 * line.size
    )


def _slot(page: Page, line: Line) -> tuple[int, int]:
    return round((line.baseline - page.box.top) / 3), round(line.size)
