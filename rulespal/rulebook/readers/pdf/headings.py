"""Tell which passages are headings and how they nest, from the file's outline and from their type."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from rulespal.rulebook.readers.pdf.page import BULLETS, Style, ends_sentence, squash, starts_small
from rulespal.rulebook.readers.pdf.paragraphs import LEADER, Passage, stands_out

_ASIDE = re.compile(
    r"\W*(important|notes?|examples?|e\.g|tips?|hints?|remember|reminder|exceptions?|attention|warning|caution|n\.?b"
    r"|exemples?|remarques?|beispiele?|hinweis|achtung|wichtig|ejemplos?|notas?|importante|yes|no|or|and|q|a)\b[\W\d]*",
    re.I,
)
_CAPTION = re.compile(r"(illustration|illus|figure|fig|diagram|table|abbildung|abb)\.? ?(\d+|[A-Z])\b", re.I)
_NUMBERED = re.compile(r"(\d+(?:\.\d+)*)[.)]? |([a-z])[.)] ")
_RUN_IN = re.compile(r"(.{3,45}?)(:| [-–—]) (?=\S)")


class Bookmark(NamedTuple):
    title: str
    depth: int
    sheet: int | None


def with_headings(passages: Sequence[Passage], outline: Sequence[Bookmark], body: Style) -> list[Passage]:
    """The passages, with a rank on each that is a heading."""
    passages = [part for passage in passages for part in _with_run_in(passage)]
    found: list[Passage] = []
    for index in reversed(range(len(passages))):
        passage = passages[index]
        if (
            passage.is_text
            and _looks_like_heading(passage, body)
            and _heads(passage, passages[index + 1 : index + 6], body)
        ):
            passage.rank = 0
            found.append(passage)
    _rank_by_type(found, body)
    _follow_outline(passages, outline)
    return list(_without_repeats(passages))


def _looks_like_heading(passage: Passage, body: Style) -> bool:
    text, first = passage.text, passage.lines[0]
    large = _size(passage) > 1.14 * body.size
    letters = sum(map(str.isalpha, text))
    if len(passage.lines) > 3 or len(text) > 90 or letters < (3 if text.isascii() else 2) or letters < 0.45 * len(text):
        return False
    if not stands_out(first, body) or not all(stands_out(line, body) or line.text[0] == "(" for line in passage.lines):
        return False
    if _size(passage) < (0.94 if first.style.family else 0.85) * body.size or (
        first.marker and first.marker in BULLETS and not large
    ):
        return False
    if (
        _ASIDE.fullmatch(text.partition(":")[0])
        or _CAPTION.match(text)
        or LEADER.search(text)
        or re.search(r"www\.|://|©", text)
    ):
        return False
    if starts_small(text) and not first.marker and not (large and len(text) < 40):
        return False
    if text.endswith((",", ";")) or text[0] in '“"(' and ends_sentence(text):
        return False
    if text.endswith("?"):
        return True
    if ends_sentence(text.rstrip(":")):
        emphatic = text.endswith("!") and (large or text.isupper())
        return len(text.split()) < 9 and (emphatic or (_size(passage) > 1.08 * body.size and bool(first.marker)))
    return len(text.split()) <= (14 if large else 6 if text.endswith(":") else 10)


def _heads(passage: Passage, following: Sequence[Passage], body: Style) -> bool:
    """A heading has something under it; a label on a picture, or one of a list of bold lines, has not."""
    size, box = _size(passage), passage.lines[-1].box
    if not following:
        return False
    if size > 1.45 * body.size:
        return following[0].rank is None or _size(following[0]) < 0.95 * size or len(passage.text) > 6
    for index, after in enumerate(following):
        line = after.lines[0]
        if after.pages[0] is not passage.pages[0] or line.baseline < box.top:
            if index == 0:  # left at the foot of a column
                return size > 1.14 * body.size and len(after.text) > 60
            continue
        if (
            line.box.top - box.bottom > (12 if size > 1.14 * body.size else 3) * size
            or after.frame.box.shared_width(box) < -4 * size
        ):
            continue
        if after.rank is not None:
            return (
                _look(after)[:3] != _look(passage)[:3]
                or _numbering(after) != _numbering(passage)
                or _size(after) < size
            )
        if stands_out(line, body) and line.style == passage.lines[0].style and len(after.text) < 60:
            return False
        if (
            len(after.text) > 25
            or line.marker
            or after.frame.rows
            or len(after.frame.lines) > 2
            or size > 1.14 * body.size
        ):
            return True
    return False


def _with_run_in(passage: Passage) -> Iterator[Passage]:
    """Part a heading in capitals from the paragraph that starts on its line."""
    first = passage.lines[0]
    match = _RUN_IN.match(first.text)
    if passage.is_text and match and not first.marker and len(passage.text) > match.end() + 25:
        label, count = match[1], len(match[0].split())
        if (
            label.isupper()
            and len(squash(label)) > 1
            and not _ASIDE.fullmatch(label)
            and not first.text[match.end() :].isupper()
        ):
            heading = replace(first, words=first.words[:count])
            yield Passage([heading], passage.pages[:1], passage.frame, rank=1000, title=label)
            passage.lines[0] = replace(first, words=first.words[count:])
    yield passage


def _size(passage: Passage) -> float:
    first = passage.lines[0]
    return max(first.size, first.words[bool(first.marker) and len(first.words) > 1].style.size)


def _look(passage: Passage) -> tuple[float, bool, bool, bool]:
    style = passage.lines[0].words[-1 if passage.lines[0].marker else 0].style
    return _size(passage), is_capitals(passage.text), style.bold, style.italic


def is_capitals(text: str) -> bool:
    """Small capitals often come out in mixed case: "GaME PlaY"."""
    return text.isupper() or len(re.findall(r"\b\w*[a-z][A-Z]|\b[A-Z]{2,}[a-z]", text)) > 0.49 * len(text.split())


def _numbering(passage: Passage) -> int:
    match = _NUMBERED.match(passage.text)
    return 0 if not match else 2 if match[2] else match[1].count(".") + 1


def _rank_by_type(headings: Sequence[Passage], body: Style) -> None:
    """Larger comes first; within a size, capitals, then bold, upright, and fewer numbers."""
    steps: dict[float, int] = {}
    largest, step = float("inf"), 0
    estimated = any(heading.pages[0].scanned for heading in headings)
    for size in sorted({_size(heading) for heading in headings}, reverse=True):
        if size < (0.85 if estimated else 0.96) * largest:
            largest, step = size, step + 1
        steps[size] = step
    for heading in headings:
        size, capitals, bold, italic = _look(heading)
        minor = heading.text.endswith(":")
        heading.rank = (
            steps[size]
            + 0.4 * italic
            + 0.2 * (not capitals)
            + 0.1 * (not bold and not estimated)
            + 0.05 * minor
            + 0.01 * max(1, _numbering(heading))
        )


def _follow_outline(passages: Sequence[Passage], outline: Sequence[Bookmark]) -> None:
    """An outline whose entries stand on their pages outranks the type; one of file names is ignored."""
    sheets: dict[int | None, list[Passage]] = {None: list(passages)}
    for passage in passages:
        sheets.setdefault(passage.pages[0].sheet, []).append(passage)
    matched: dict[Passage, Bookmark] = {}
    for bookmark in outline:
        key = _key(bookmark.title)
        same = [
            passage
            for passage in sheets.get(bookmark.sheet, ())
            if len(passage.lines) < 4
            and passage not in matched
            and not passage.frame.rows
            and _key(passage.text) == key
        ]
        if key and same:
            matched[min(same, key=lambda passage: passage.rank is None)] = bookmark
    if len(matched) < max(2, 0.5 * len(outline)):
        return
    depths: dict[float, Counter[int]] = {}
    for passage, bookmark in matched.items():
        if passage.rank is not None:
            depths.setdefault(passage.rank, Counter())[bookmark.depth] += 1
    deepest = max(bookmark.depth for bookmark in matched.values())
    for passage in passages:
        if passage in matched:
            passage.rank = matched[passage].depth
        elif passage.rank in depths:
            passage.rank = depths[passage.rank].most_common(1)[0][0]
        elif passage.rank is not None:
            above = [max(depths[rank]) for rank in depths if rank < passage.rank]
            passage.rank = max(above, default=-1 if depths else deepest) + passage.rank / 2000


def _key(title: str) -> str:
    return squash(title).lstrip("0123456789")


def _without_repeats(passages: Sequence[Passage]) -> Iterator[Passage]:
    """Drop a heading that only repeats, at the top of a later page, that of a section which is still open."""
    open_sections: list[Passage] = []
    for index, passage in enumerate(passages):
        if passage.rank is not None:
            at_top = index and passages[index - 1].pages[-1] is not passage.pages[0]
            if at_top and any(
                squash(other.text) == squash(passage.text) and other.rank == passage.rank for other in open_sections
            ):
                continue
            open_sections = [*(other for other in open_sections if (other.rank or 0) < passage.rank), passage]
        yield passage
