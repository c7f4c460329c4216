"""Put a page's frames in reading order by cutting it, again and again, into columns and bands."""

from collections.abc import Callable, Sequence
from statistics import median

from rulespal.rulebook.readers.pdf.frames import Frame
from rulespal.rulebook.readers.pdf.page import Box, ends_sentence

Parts = list[list[Frame]]


def in_reading_order(frames: Sequence[Frame], rules: Sequence[Box], size: float) -> list[Frame]:
    """`size` is that of the body text."""
    ordered: list[Frame] = []
    waiting = [list(frames)] if frames else []
    while waiting:
        region = waiting.pop()
        if len(region) == 1:
            ordered += region
        else:
            waiting += reversed(_cut(region, rules, size))
    return ordered


def _cut(frames: list[Frame], rules: Sequence[Box], size: float) -> Parts:
    bands, columns = _bands(frames), _columns(frames)
    if len(columns) > 1:
        left, right = _at_main_gutter(columns)
        if len(bands) > 1 and _labels(left, right, size):
            return bands
        return _storeys(bands, left, right, rules, size) or [left, right]
    if len(bands) > 1:
        return _sharing_gutters(bands)
    return _forced(frames, size)


def _split(frames: Sequence[Frame], extent: Callable[[Frame], tuple[float, float]]) -> Parts:
    parts: Parts = []
    reach = float("-inf")
    for frame in sorted(frames, key=extent):
        start, end = extent(frame)
        if start > reach or not parts:
            parts.append([])
        parts[-1].append(frame)
        reach = max(reach, end)
    return parts


def _bands(frames: Sequence[Frame]) -> Parts:
    return _split(frames, lambda frame: (frame.box.top, frame.box.bottom))


def _columns(frames: Sequence[Frame]) -> Parts:
    return _split(frames, lambda frame: (frame.box.left, frame.box.right))


def _box(frames: Sequence[Frame]) -> Box:
    return Box.around(frame.box for frame in frames)


def _letters(frames: Sequence[Frame]) -> int:
    return sum(frame.letters for frame in frames)


def _at_main_gutter(columns: Parts) -> tuple[list[Frame], list[Frame]]:
    """Cut where the text divides most evenly, so that a caption stays with the column that it stands in."""
    weights = [_letters(column) for column in columns]
    cut = max(range(1, len(columns)), key=lambda index: (min(sum(weights[:index]), sum(weights[index:])), index))
    return [frame for column in columns[:cut] for frame in column], [
        frame for column in columns[cut:] for frame in column
    ]


def _labels(left: Sequence[Frame], right: Sequence[Frame], size: float) -> bool:
    """Whether the left holds only headings or captions for what stands to their right."""
    if any(frame.letters > 50 or ends_sentence(frame.lines[-1].text.rstrip(":")) for frame in left):
        return False
    return _letters(right) > 2 * _letters(left) or _box(left).shared_height(_box(right)) < size


def _storeys(bands: Parts, left: list[Frame], right: list[Frame], rules: Sequence[Box], size: float) -> Parts | None:
    """Columns may end and start afresh further down, under a heading or a rule that leaves the gutter clear."""
    if _box(right).bottom < _box(left).top:
        return [right, left] if _letters(left) > _letters(right) else None
    for index in range(1, len(bands)):
        upper = [frame for band in bands[:index] for frame in band]
        lower = [frame for band in bands[index:] for frame in band]
        top, first = _box(upper).bottom, _box(bands[index])
        heading = bands[index][0].lines[0]
        if heading.size < 1.15 * size or first.top - top < 0.8 * size:
            continue
        left_side = set(left)
        upper_right = [frame for frame in upper if frame not in left_side]
        if _letters(upper_right) < 80 or any(frame not in left_side for frame in bands[index]):
            continue
        ruled = any(
            top < rule.y < first.bottom + size and rule.left < _box(left).x and rule.right > _box(right).x
            for rule in rules
        )
        if ruled or _starts_afresh(upper, lower, left_side, size):
            return [upper, lower]
    return None


def _starts_afresh(upper: Sequence[Frame], lower: Sequence[Frame], left: set[Frame], size: float) -> bool:
    """Whether the drawing order, or else level ends and starts, say that all of `upper` comes first."""
    upper_left, upper_right, lower_left, lower_right = (
        [frame for frame in part if (frame in left) == side] for part in (upper, lower) for side in (True, False)
    )
    if not (upper_left and lower_left[1:] and lower_right):
        return False
    if upper[0].lines[0].drawn is not None:
        first, second, third, fourth = (
            median(line.drawn or 0 for frame in part for line in frame.lines)
            for part in (upper_left, upper_right, lower_left, lower_right)
        )
        return first < second < third < fourth
    ends_level = abs(_box(upper_left).bottom - _box(upper_right).bottom) < 3 * size
    return ends_level and abs(_box(lower_left[1:]).top - _box(lower_right).top) < 0.5 * size


def _sharing_gutters(bands: Parts) -> Parts:
    """Keep together the bands that one gutter runs through: their gaps only happen to be level."""
    best, most = (0, 0), 0
    for start in range(len(bands)):
        region = list(bands[start])
        for end in range(start + 1, len(bands)):
            region += bands[end]
            columns = _columns(region)
            if len(columns) > 1:
                weight = min(map(_letters, _at_main_gutter(columns))) * 1000 + end - start
                best, most = ((start, end + 1), weight) if weight > most else (best, most)
            elif len(_columns(bands[end])) == 1 and _box(bands[end]).width > 0.8 * _box(region).width and most:
                break
    start, end = best
    if not most:
        return bands
    parts = bands[:start], bands[start:end], bands[end:]
    return [[frame for band in part for frame in band] for part in parts if part]


def _forced(frames: list[Frame], size: float) -> Parts:
    """No cut is clear, as where text wraps round a picture: take the gutter that the least text crosses."""
    lines = [line.box for frame in frames for line in frame.lines]
    best: Parts = []
    least = 0.2
    for edge in sorted({round(frame.box.left) - 1 for frame in frames}):
        left, right = (
            [frame for frame in frames if (median(line.box.x for line in frame.lines) < edge) == side]
            for side in (True, False)
        )
        if min(_letters(left), _letters(right)) > 100:
            crossing = sum(min(edge - box.left, box.right - edge) for box in lines if box.left < edge < box.right)
            share = crossing / min(
                sum(line.box.width for frame in side for line in frame.lines) for side in (left, right)
            )
            best, least = ([left, right], share) if share < least else (best, least)
    if best:
        return best
    first = min(frames, key=lambda frame: frame.box.top + 0.03 * frame.box.left)
    return [[first], [frame for frame in frames if frame is not first]]
