"""Read a picture of a page: turn it upright, find its lines, and estimate their type from the ink."""

import math
import re
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise
from statistics import median
from typing import NamedTuple

import cv2
import numpy as np
from PIL import Image, ImageFont

from rulespal.rulebook.document import UNREADABLE
from rulespal.rulebook.formats.pdf import recognition
from rulespal.rulebook.formats.pdf.files import READING_PIXELS, shrunk
from rulespal.rulebook.formats.pdf.page import DOTS, OTHER_SCRIPT, Box, Line, Page, Style, Word, turned
from rulespal.rulebook.formats.pdf.recognition import Pixels

_SEARCH_PIXELS = 1_800_000
_LEAST_SURE = 0.6  # below this, a "line" is part of a drawing
_DOUBTFUL = 0.93
_FAIR_TRIAL = 6  # lines
_STEEPEST = 15  # degrees
_X_HEIGHT, _CAP_HEIGHT = 0.53, 0.72  # of an em
_BOLD_STROKE = 1.3  # times the page's usual one
_LONG = 8  # times its height: a line of several words
_RULER = ImageFont.load_default(40)


class _Reading(NamedTuple):
    text: str
    sureness: float
    corners: Pixels  # of the ink, on the picture: clockwise from the start of the text
    size: float
    baseline: float  # from 0 at the first corner to 1 at the last
    strokes: list[float]  # how thick, for each word


def scan(picture: Image.Image, sheet: int, width: float, gives_up: bool = False) -> Page:
    """The page in the picture, at the scale where the picture is `width` points wide.

    With `gives_up`, the rest is not read once the first lines prove hard to make out.
    """
    picture = shrunk(picture, READING_PIXELS)
    pixels = _pixels(picture)
    found = _upright(pixels, _find_lines(picture))
    readings: list[_Reading] = []
    for corners in sorted(found, key=_length, reverse=True) if gives_up else found:
        readings += _read(pixels, corners)
        if gives_up and len(readings) >= _FAIR_TRIAL and _is_doubtful(readings):
            break
    if _is_other_script(readings):
        return Page(
            sheet, Box(0, 0, width, width * picture.height / picture.width), [], scanned=True, unread=OTHER_SCRIPT
        )
    doubtful = _is_doubtful(readings)
    readings = [
        reading if _is_text(reading) else reading._replace(text=UNREADABLE, strokes=reading.strokes[:1] or [0])
        for reading in readings
        if _is_text(reading) or _is_long(reading)
    ]
    slant, scale = _slant([reading.corners for reading in readings]), width / picture.width
    # What runs another way than the page is lettering on a picture.
    readings = [reading for reading in readings if abs(_turn(reading.corners, slant)) < _STEEPEST]
    stroke = median([stroke / reading.size for reading in readings for stroke in reading.strokes] or [1])
    lines = [_line(reading, slant, scale, stroke, picture.size) for reading in readings]
    box = Box(0, 0, width, picture.height * scale).turned(slant)
    return Page(sheet, box, lines, scanned=True, doubtful=doubtful)


def _is_doubtful(readings: Sequence[_Reading]) -> bool:
    letters = sum(len(reading.text) for reading in readings)
    return sum(reading.sureness * len(reading.text) for reading in readings) < _DOUBTFUL * letters


def _pixels(picture: Image.Image) -> Pixels:
    return np.ascontiguousarray(np.asarray(picture)[:, :, ::-1])


def _find_lines(picture: Image.Image) -> list[Pixels]:
    small = shrunk(picture, _SEARCH_PIXELS)
    if min(small.size) < 32:
        return []
    return [corners * picture.width / small.width for corners in recognition.find_lines(_pixels(small))]


def _length(corners: Pixels) -> float:
    return math.dist(corners[0], corners[1])


def _height(corners: Pixels) -> float:
    return math.dist(corners[0], corners[3])


def _upright(pixels: Pixels, found: list[Pixels]) -> list[Pixels]:
    """Start each line's corners where its text starts, on a page that may lie on its side or its head."""
    if sum(map(_height, found)) > sum(map(_length, found)):
        found = [np.roll(corners, -1, axis=0) for corners in found]
    longest = sorted(found, key=lambda corners: -_length(corners) / max(1, _height(corners)))[:3]

    def legibility(turns: int) -> float:
        readings = [recognition.read_line(_cut_out(pixels, np.roll(corners, turns, axis=0))) for corners in longest]
        return sum(len(text) * sureness**8 for text, sureness in readings)

    return [np.roll(corners, 2, axis=0) for corners in found] if legibility(2) > legibility(0) else found


def _cut_out(pixels: Pixels, corners: Pixels) -> Pixels:
    length, height = max(2, round(_length(corners))), max(2, round(_height(corners)))
    flat = np.array([(0, 0), (length, 0), (length, height), (0, height)], np.float32)
    transform = cv2.getPerspectiveTransform(corners.astype(np.float32), flat)
    return cv2.warpPerspective(
        pixels, transform, (length, height), flags=cv2.INTER_CUBIC, borderMode=cv2.BORDER_REPLICATE
    )


def _ink(strip: Pixels) -> Pixels:
    """True where the letters are, be they dark on light or light on dark."""
    _, light = cv2.threshold(cv2.cvtColor(strip, cv2.COLOR_BGR2GRAY), 0, 1, cv2.THRESH_OTSU)
    rim = np.concatenate([light[0], light[-1], light[:, 0], light[:, -1]])
    ink: Pixels = light == int(rim.mean() < 0.5)
    return ink


def _core(ink: Pixels) -> tuple[int, int]:
    """The rows that most letters fill: from the baseline up to the height of an x, or of capitals."""
    rows = ink.sum(axis=1)
    quarter = len(rows) // 4
    middle = rows[quarter : len(rows) - quarter]
    filled = rows >= 0.5 * np.median(middle)
    top = bottom = quarter + int(middle.argmax())
    while top and filled[top - 1]:
        top -= 1
    while bottom < len(rows) and filled[bottom]:
        bottom += 1
    return top, max(bottom, top + 2)


def _read(pixels: Pixels, corners: Pixels) -> Iterator[_Reading]:
    """A line is read in parts where it has wide gaps: the detector may have run over a gutter."""
    strip = _cut_out(pixels, corners)
    ink = _ink(strip)
    (height, length), (top, bottom) = ink.shape, _core(ink)
    inked = np.flatnonzero(ink[max(0, top - (bottom - top) // 3) : bottom].any(axis=0))
    if not len(inked):
        return
    for part in np.split(inked, np.flatnonzero(np.diff(inked) > max(1.7 * (bottom - top), 0.55 * height)) + 1):
        start, end = int(part[0]), int(part[-1]) + 1
        text, sureness = recognition.read_line(strip[:, max(0, start - height // 3) : end + height // 3])
        if text.count(".") > 3 and not _tidied(text):  # a leader
            continue
        text = _tidied(text)
        size = min(_size(ink[:, start:end], text), 1.1 * height)
        spans = [(start + round(a * (end - start)), start + round(b * (end - start))) for a, b in _shares(text)]
        strokes = [_stroke(ink[top:bottom, a:b]) for a, b in spans]
        yield _Reading(text, sureness, _part(corners, start / length, end / length), size, bottom / height, strokes)


def _size(ink: Pixels, text: str) -> float:
    top, bottom = _core(ink)
    # Where the text has tall letters and nothing rises above the core, the core is as high as they are.
    rises = ink[max(0, top - (bottom - top) // 5 - 1)].any() or not re.search(r"[A-Z\dbdfhkl]", text)
    small = sum(map(str.islower, text)) > 0.4 * sum(map(str.isalnum, text))
    return (bottom - top) / (_X_HEIGHT if small and rises else _CAP_HEIGHT)


def _tidied(text: str) -> str:
    text = re.sub(rf"^([{DOTS}])\s*", "• ", " ".join(text.split()))
    text = re.sub(r"(^| )[. ·…]+$|[. ·…]{4,}$", "", text)  # dots that lead the eye to the next column
    return re.sub(r"^(\d{1,2}\.)(?=[A-Z])", r"\1 ", text).strip()


def _shares(text: str) -> list[tuple[float, float]]:
    """Where each word starts and ends in its line, from 0 to 1, going by the usual widths of letters."""
    space = _RULER.getlength(" ")
    edges = list(accumulate((_RULER.getlength(word) + space for word in text.split()), initial=0.0))
    total = max(1, edges[-1] - space)
    return [(start / total, (end - space) / total) for start, end in pairwise(edges)]


def _stroke(ink: Pixels) -> float:
    edges = np.count_nonzero(ink[:, 1:] != ink[:, :-1]) + np.count_nonzero(ink[1:] != ink[:-1])
    return 2 * int(np.count_nonzero(ink)) / max(1, int(edges))


def _part(corners: Pixels, start: float, end: float) -> Pixels:
    above, below = corners[1] - corners[0], corners[2] - corners[3]
    return np.array(
        [corners[0] + start * above, corners[0] + end * above, corners[3] + end * below, corners[3] + start * below]
    )


def _is_long(reading: _Reading) -> bool:
    return _length(reading.corners) > _LONG * _height(reading.corners)


def _is_other_script(readings: Sequence[_Reading]) -> bool:
    """The model passes over letters that it does not know, and is sure of the rest."""
    long = [reading for reading in readings if _is_long(reading)]
    sparse = sum(
        sum(map(str.isalnum, reading.text)) < 0.6 * _length(reading.corners) / _height(reading.corners)
        for reading in long
    )
    text = "".join(reading.text for reading in readings)
    # It knows Greek and Vietnamese only without most of their accented vowels.
    greek, vietnamese = (len(re.findall(letters, text)) for letters in ("[α-ω]", "[ơưƠƯ]"))
    return sparse > max(1, 0.6 * len(long)) or greek > max(5, 0.3 * len(text)) or vietnamese > max(2, 0.01 * len(text))


def _is_text(reading: _Reading) -> bool:
    return bool(reading.text) and reading.sureness > (0.9 if len(reading.text) < 4 else _LEAST_SURE)


def _turn(corners: Pixels, start: float = 0) -> float:
    """The line's direction, in degrees from `start`."""
    across, down = corners[1] - corners[0]
    return (math.degrees(math.atan2(down, across)) - start + 180) % 360 - 180


def _slant(lines: Sequence[Pixels]) -> float:
    longest = sorted(lines, key=_length)[len(lines) * 2 // 3 :]
    if not longest:
        return 0
    first = _turn(longest[-1])
    return first + median(_turn(corners, first) for corners in longest)


def _line(reading: _Reading, slant: float, scale: float, usual_stroke: float, picture: tuple[int, int]) -> Line:
    level = np.array([turned(x * scale, y * scale, slant) for x, y in reading.corners.tolist()])
    left, right = float(level[[0, 3], 0].mean()), float(level[[1, 2], 0].mean())
    top, bottom = float(level[:2, 1].mean()), float(level[2:, 1].mean())
    words = []
    for text, (start, end), stroke in zip(reading.text.split(), _shares(reading.text), reading.strokes, strict=True):
        style = Style(round(reading.size * scale, 1), bold=stroke / reading.size > _BOLD_STROKE * usual_stroke)
        spot = _part(reading.corners, start, end) / np.array(picture)
        box = Box(*spot.min(axis=0).tolist(), *spot.max(axis=0).tolist())
        words.append(Word(text, left + start * (right - left), left + end * (right - left), style, box))
    return Line(words, top + reading.baseline * (bottom - top))
