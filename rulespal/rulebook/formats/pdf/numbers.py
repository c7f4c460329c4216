"""Give a number that is set apart back to its words: a step's badge, a component's count, a figure on the cover."""

import re
from collections.abc import Sequence
from dataclasses import replace

from rulespal.rulebook.formats.pdf.frames import Frame
from rulespal.rulebook.formats.pdf.lines import Nearby
from rulespal.rulebook.formats.pdf.page import Figure, Line, ends_sentence, starts_small

_BADGE = re.compile(r"[1-9]\d?")
# Unlike the bare numbers on a diagram, these say something by themselves.
_AMOUNT = re.compile(r"\(\d+\)|\d+ ?[+'’′]|\d+ ?[-–] ?\d+[+'’′]?|[x×] ?\d+|\d+ ?[x×]|\d{3}")
_LONGEST_LABEL = 50  # letters


def with_badges(lines: Sequence[Line], figures: Sequence[Figure]) -> list[Line]:
    """Numbers that count on, each in a disc or a type of its own before a paragraph, are a list's markers."""
    numbers = [line for line in lines if _BADGE.fullmatch(line.text)]
    if not numbers:
        return list(lines)
    nearby = Nearby(lines)
    steps = {badge: text for badge in numbers if (text := _step_beside(badge, nearby, figures))}
    counted = {(badge.style, int(badge.text)) for badge in steps}
    marked: dict[Line, Line] = {}
    for badge, text in steps.items():
        if counted & {(badge.style, int(badge.text) + step) for step in (-1, 1)}:
            marked.setdefault(text, badge)
    badges = set(marked.values())
    return [_numbered(line, marked[line]) if line in marked else line for line in lines if line not in badges]


def _step_beside(badge: Line, nearby: Nearby, figures: Sequence[Figure]) -> Line | None:
    box = badge.box
    level = [line for line in nearby.around(badge, 2.5) if line.box.shared_height(box) > -0.5 * line.size]
    beside = [line for line in level if 0 < line.box.left - box.right < 3 * line.size and line.words[1:]]
    if not beside or any(-1.2 * badge.size < line.box.right - box.left < 0 for line in level):
        return None
    first = next((line for line in beside if line.text[0].isupper()), None)
    if first is None or first.marker or starts_small(beside[0].text) > ends_sentence(beside[0].text):
        return None
    in_disc = any(figure.box.holds(box.x, box.y) and figure.box.right < first.box.left + 1 for figure in figures)
    set_apart = badge.style.colour != first.style.colour or badge.size > 1.2 * first.size
    return first if in_disc or (set_apart and badge.style.family) else None


def _numbered(line: Line, badge: Line) -> Line:
    marker = badge.words[0]._replace(text=f"{badge.text}.", style=line.style)
    return replace(line, words=[marker, *line.words])


def without_strays(frames: Sequence[Frame]) -> list[Frame]:
    """A number straight under or over a short label joins it. Others on a diagram mean nothing without the picture."""
    amounts = [frame for frame in frames if not frame.lines[1:] and _AMOUNT.fullmatch(frame.lines[0].text)]
    kept = [frame for frame in frames if not frame.is_stray and frame not in amounts]
    labels = [frame for frame in kept if frame.letters < _LONGEST_LABEL and not ends_sentence(frame.lines[-1].text)]
    telling = [frame.lines[0] for frame in amounts]
    for frame in frames:
        number = frame.lines[0]
        if not (frame.is_stray or frame in amounts) or frame.lines[1:] or not re.search(r"\d", number.text):
            continue
        near = [label for label in labels if _is_labelled(number, label)]
        if label := max(near, key=lambda label: label.box.shared_height(number.box), default=None):
            labels.remove(label)
            kept[kept.index(label)] = _with_number(label, number)
        elif frame in amounts or is_among_amounts(number, telling):
            kept.append(frame)
    return kept


def is_among_amounts(number: Line, lines: Sequence[Line]) -> bool:
    """Whether it stands in a row with an age and a range, as the minutes do in "8+  2-4  30"."""
    row = [line.text for line in lines if line.style == number.style and abs(line.baseline - number.baseline) < 2]
    return all(any(re.fullmatch(kind, text) for text in row) for kind in (r"\d+ ?\+", r"\d+ ?[-–] ?\d+"))


def _is_labelled(number: Line, label: Frame) -> bool:
    small, large = sorted((number.size, label.lines[0].size))
    aligned = min(abs(label.box.x - number.box.x), abs(label.box.left - number.box.left)) < 0.4 * small
    return aligned and -1.2 * large < label.box.shared_height(number.box) and label.lines[0].size < 1.6 * number.size


def _with_number(label: Frame, number: Line) -> Frame:
    lines, below = list(label.lines), number.baseline > label.box.y
    line = lines[-below]
    words = [word._replace(left=line.box.left, right=line.box.right, style=line.style) for word in number.words]
    lines[-below] = replace(line, words=[*line.words, *words] if below else [*words, *line.words])
    return Frame(lines)
