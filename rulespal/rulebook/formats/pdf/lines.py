"""Join stretches of words into lines: across a wide space or an icon, never across a gutter."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from rulespal.rulebook.formats.icons import unnamed
from rulespal.rulebook.formats.pdf.page import Box, Figure, Line, Word, ends_sentence, is_icon, starts_small


class Nearby:
    """Finds lines by their height on the page."""

    def __init__(self, lines: Iterable[Line]) -> None:
        self.lines = sorted(lines, key=lambda line: line.baseline)
        self._baselines = [line.baseline for line in self.lines]

    def between(self, top: float, bottom: float) -> list[Line]:
        return self.lines[bisect_left(self._baselines, top) : bisect_right(self._baselines, bottom)]

    def around(self, line: Line, ems: float) -> list[Line]:
        return self.between(line.baseline - ems * line.size, line.baseline + ems * line.size)


def joined(stretches: Sequence[Line], rules: Sequence[Box], figures: Sequence[Figure]) -> list[Line]:
    nearby, figures = Nearby(stretches), sorted(figures, key=_height)
    walls = [rule for rule in rules if rule.height > rule.width]
    taken: set[Line] = set()
    lines = []
    for first in sorted(stretches, key=lambda line: line.box.left):
        if first in taken:
            continue
        parts = [first]
        while (
            (after := _next_in_row(parts[-1], nearby)) and after not in taken and _runs_on(parts, after, nearby, walls)
        ):
            parts.append(after)
            taken.add(after)
        lines.append(_whole(parts, figures, nearby))
    return _with_drop_capitals(lines)


def _height(figure: Figure) -> float:
    return figure.box.y


def _with_icons(parts: Sequence[Line], figures: Sequence[Figure], nearby: Nearby) -> Iterator[Word]:
    """A small picture in a gap between words, or straight after a number, stands for a word."""
    line = parts[0]
    top, bottom = (bisect_left(figures, y, key=_height) for y in (line.box.top, line.box.bottom))
    level = [figure for figure in figures[top:bottom] if 0.5 < figure.box.height / line.size < 2.2]
    words = [word for part in parts for word in part.words]
    leading = [figure for figure in level if -0.25 < (line.box.left - figure.box.right) / line.size < 0.8]
    if leading and _is_wrapped(leading[0].box.left, words[0], line, nearby):
        yield _icon(leading, words[0])._replace(left=leading[0].box.left)
    for word, after in zip(words, [*words[1:], None], strict=True):
        yield word
        end = after.left if after else word.right + 2.5 * line.size * (word.text.isdigit() and len(words) > 2)
        slack = 0.25 * line.size
        inside = [figure for figure in level if word.right - slack < figure.box.left < figure.box.right < end + slack]
        if inside and end - word.right > 0.6 * line.size:
            yield _icon(inside, word)._replace(left=word.right)


def _icon(figures: Sequence[Figure], beside: Word) -> Word:
    sign = unnamed("".join(sorted(figure.key for figure in figures)))
    right, spot = max(figure.box.right for figure in figures), Box.around(figure.spot for figure in figures)
    if all(names := dict.fromkeys(figure.name for figure in figures)):
        return beside._replace(text=" ".join(names), right=right, icons=())
    return beside._replace(text=sign, right=right, icons=((sign, spot),))


def _is_wrapped(left: float, following: Word, line: Line, nearby: Nearby) -> bool:
    """Whether an icon at the start of a line goes on with the sentence above it, and so is no bullet."""
    return starts_small(following.text) and any(
        abs(above.box.left - left) < 0.4 * line.size
        and not (ends_sentence(above.text) or above.marker or is_icon(above.words[0].text))
        for above in nearby.between(line.baseline - 1.7 * line.size, line.baseline - 0.6 * line.size)
    )


def _whole(parts: Sequence[Line], figures: Sequence[Figure], nearby: Nearby) -> Line:
    words = list(_with_icons(parts, figures, nearby))
    starts_with_icon = words[1:] and is_icon(words[0].text) and words[1].text[0].isalnum()
    if starts_with_icon and not _is_wrapped(words[0].left, words[1], parts[0], nearby):
        words[0] = words[0]._replace(text="•")
    for index in reversed(range(1, len(words))):
        before, word = words[index - 1 : index + 1]
        if re.fullmatch(r"[.,)][.,)”]?", word.text) and not before.text.endswith("."):  # parted by a picture
            words[index - 1 : index + 1] = [before._replace(text=before.text + word.text, right=word.right)]
    return replace(parts[0], words=words, baseline=max(parts, key=lambda part: len(part.text)).baseline)


def _with_drop_capitals(lines: list[Line]) -> list[Line]:
    """Give a large initial back to the line that starts beside its top."""
    for initial in [line for line in lines if len(line.text) == 1 and line.text.isupper()]:
        beside = [
            line
            for line in lines
            if initial.size > 1.8 * line.size
            and -0.5 < (line.box.left - initial.box.right) / line.size < 1
            and initial.box.top < line.baseline < initial.baseline + 0.3 * line.size
        ]
        if beside and starts_small((first := min(beside, key=lambda line: line.baseline)).text):
            word = first.words[0]
            spaced = initial.text == "A" and sum(other.text == word.text for line in lines for other in line.words) > 1
            words = [word._replace(text=f"{initial.text}{' ' * spaced}{word.text}"), *first.words[1:]]
            lines[lines.index(first)] = replace(first, words=words)
            lines.remove(initial)
    return lines


def _next_in_row(line: Line, nearby: Nearby) -> Line | None:
    row = [
        other
        for other in nearby.around(line, 0.45)
        if other.box.left > max(line.box.left, line.box.right - 0.5 * line.size)
    ]
    return min(row, key=lambda other: other.box.left, default=None)


def _runs_on(parts: Sequence[Line], after: Line, nearby: Nearby, walls: Sequence[Box]) -> bool:
    before = parts[-1]
    size, small = max(before.size, after.size), min(before.size, after.size)
    start, end = before.box.right, after.box.left
    gap = (end - start) / size
    between = (wall for wall in walls if start < wall.x < end and wall.top < after.box.y < wall.bottom)
    if gap > 12 or (gap > 0.5 and _divide(list(between), size)):
        return False
    if len(parts) == 1 and (before.text == before.marker or is_icon(before.text)) and any(map(str.isalnum, after.text)):
        return gap < 3
    if size > 1.6 * small:
        return False
    if len(parts) == 1 and re.fullmatch(r"\d{1,2}(\.\d+)*", before.text) and after.text[0].isalpha() and gap < 1.6:
        return before.style == after.style or not before.style.family
    return gap < (2 if after.text[0] in ".,)" else 0.45) or _is_space(before, after, gap, nearby)


def _divide(walls: Sequence[Box], size: float) -> bool:
    """The two sides of a square icon do not."""
    return bool(walls) and not 0.4 * size < Box.around(walls).width <= 1.2 * Box.around(walls).height < 2 * size


def _is_space(before: Line, after: Line, gap: float, nearby: Nearby) -> bool:
    """A gutter runs on above or below, with text flush against it; a space in a paragraph is bridged."""
    size, box = min(before.size, after.size), after.box
    others = [line for line in nearby.around(after, 6.5) if abs(line.baseline - after.baseline) > 0.5 * size]
    adjacent = [line for line in others if abs(line.baseline - after.baseline) < 1.7 * size]
    bridges = sum(line.box.left < before.box.right and line.box.right > box.left for line in adjacent)
    flush = any(
        min(abs(line.box.left - box.left), abs(line.box.x - box.x)) < 0.15 * size
        for line in (adjacent if bridges else others)
    )
    in_sequence = before.is_drawn_before(after)
    mid_sentence = (
        in_sequence and starts_small(after.text) and not ends_sentence(before.text) and before.size == after.size
    )
    if gap > 4:
        return mid_sentence and not flush and len(before.words) > 2
    if bridges > 1 or (mid_sentence and not flush):
        return True
    if bridges:
        return (not flush and (in_sequence or gap < 1.5)) or (in_sequence and gap < 1.2)
    return not flush and gap < (2 if in_sequence else 0.9) and not after.marker
