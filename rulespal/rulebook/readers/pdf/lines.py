"""Join stretches of words into lines: across a wide space or an icon, never across a gutter."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence

from rulespal.rulebook.readers.pdf.page import Box, Line


class Nearby:
    """Finds lines by their height on the page."""

    def __init__(self, lines: Iterable[Line]) -> None:
        self.lines = sorted(lines, key=lambda line: line.baseline)
        self._baselines = [line.baseline for line in self.lines]

    def between(self, top: float, bottom: float) -> list[Line]:
        return self.lines[bisect_left(self._baselines, top) : bisect_right(self._baselines, bottom)]

    def around(self, line: Line, ems: float) -> list[Line]:
        return self.between(line.baseline - ems * line.size, line.baseline + ems * line.size)


def joined(stretches: Sequence[Line], rules: Sequence[Box] = ()) -> list[Line]:
    nearby = Nearby(stretches)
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
        longest = max(parts, key=lambda part: len(part.text))
        lines.append(Line([word for part in parts for word in part.words], longest.baseline, first.turn, longest.drawn))
    return [line for line in lines if line.text != "•"]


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
    if gap > 4 or (gap > 0.5 and any(start < wall.x < end and wall.top < after.box.y < wall.bottom for wall in walls)):
        return False
    if len(parts) == 1 and before.text == before.marker:
        return gap < 3
    if size > 1.6 * small:
        return False
    if gap < 0.45:
        return True
    others = [line for line in nearby.around(after, 4.5) if abs(line.baseline - after.baseline) > 0.5 * small]
    adjacent = [line for line in others if abs(line.baseline - after.baseline) < 1.7 * small]
    bridges = [line for line in adjacent if line.box.left < start and line.box.right > end]
    # What starts level with other lines that have a gap before them too is another column.
    flush = sum(abs(line.box.left - end) < 0.15 * small for line in others)
    in_sequence = (
        before.drawn is not None and after.drawn is not None and 0 < after.drawn - before.drawn <= len(before.text) + 2
    )
    if len(parts) == 1 and before.text.replace(".", "").isdigit() and len(before.text) < 8 and after.text[0].isupper():
        return gap < 2 and (in_sequence or before.drawn is None)
    if bridges:
        return len(bridges) > 1 or (not flush and (in_sequence or gap < 1.5)) or (in_sequence and gap < 1.2)
    return not flush and gap < (2.5 if in_sequence else 0.9) and not after.marker
