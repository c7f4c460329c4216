"""What is printed on a page, whether a text layer or OCR told us: lines of words, with their places and type."""

import math
import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

DOTS = "•◦▪▫■□●○◆♦►▶▸‣⁃∙·➢➤➔✓✔★☆❖"
BULLETS = f"{DOTS}>*–—-"
MARKER = re.compile(rf"[{BULLETS}]|\(?(\d{{1,2}}|[a-zA-Z]|[ivx]{{2,4}})\)|(\d{{1,2}}|[a-zA-Z])\.|[①-⑳❶-➓]")
TINY = 5.6  # points: the text on pictures of cards
OTHER_SCRIPT = "In a script that OCR cannot read"
_SENTENCE_END = re.compile(r"[.!?:…。！？][\s\"'”’“»)\]」』）]*$")


class Box(NamedTuple):
    """A rectangle; y grows downwards."""

    left: float
    top: float
    right: float
    bottom: float

    @staticmethod
    def around(boxes: Iterable["Box"]) -> "Box":
        lefts, tops, rights, bottoms = zip(*boxes, strict=True)
        return Box(min(lefts), min(tops), max(rights), max(bottoms))

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def x(self) -> float:
        return (self.left + self.right) / 2

    @property
    def y(self) -> float:
        return (self.top + self.bottom) / 2

    @property
    def area(self) -> float:
        return self.width * self.height

    def shared_area(self, other: "Box") -> float:
        return max(0, self.shared_width(other)) * max(0, self.shared_height(other))

    def shared_width(self, other: "Box") -> float:
        """Negative for the gap between boxes that stand side by side."""
        return min(self.right, other.right) - max(self.left, other.left)

    def shared_height(self, other: "Box") -> float:
        return min(self.bottom, other.bottom) - max(self.top, other.top)

    def within(self, size: tuple[float, float]) -> "Box":
        """In fractions of that width and height."""
        return Box(self.left / size[0], self.top / size[1], self.right / size[0], self.bottom / size[1])

    def holds(self, x: float, y: float) -> bool:
        return self.left <= x <= self.right and self.top <= y <= self.bottom

    def turned(self, angle: float) -> "Box":
        corners = [turned(x, y, angle) for x in (self.left, self.right) for y in (self.top, self.bottom)]
        return Box.around(Box(*corner, *corner) for corner in corners)


def turned(x: float, y: float, angle: float) -> tuple[float, float]:
    """The point in a frame where text that runs at `angle` degrees is level."""
    cos, sin = math.cos(math.radians(angle)), math.sin(math.radians(angle))
    return x * cos + y * sin, y * cos - x * sin


class Style(NamedTuple):
    size: float
    bold: bool = False
    italic: bool = False
    family: str = ""  # empty where OCR read the words; the size and weight are then estimates
    colour: tuple[int, ...] = ()
    small_capitals: bool = False


class Word(NamedTuple):
    text: str
    left: float
    right: float
    style: Style
    spot: Box  # on the page's picture, in fractions of its width and height
    struck: bool = False  # it keeps its place until the page's layout is known
    icons: tuple[tuple[str, Box], ...] = ()  # the spot of each that it holds


@dataclass(eq=False)
class Line:
    """Words on one baseline, in a frame that is turned so that they run from left to right."""

    words: list[Word]
    baseline: float
    turn: int = 0  # quarter turns away from the page's main text
    drawn: int | None = None  # the order of drawing, which often follows the order of reading

    @cached_property
    def text(self) -> str:
        return " ".join(word.text for word in self.words)

    @cached_property
    def style(self) -> Style:
        return usual_style(self.words)

    @cached_property
    def size(self) -> float:
        return self.style.size

    @cached_property
    def box(self) -> Box:
        top, bottom = self.baseline - 0.72 * self.size, self.baseline + 0.15 * self.size
        return Box(self.words[0].left, top, max(word.right for word in self.words), bottom)

    @cached_property
    def spot(self) -> Box:
        return Box.around(word.spot for word in self.words)

    @property
    def marker(self) -> str:
        """The bullet or number that it starts with, if any."""
        return self.words[0].text if MARKER.fullmatch(self.words[0].text) else ""

    def is_drawn_before(self, other: "Line") -> bool:
        """Whether `other` was drawn straight after it."""
        return self.drawn is not None and 0 < (other.drawn or 0) - self.drawn <= len(self.text) + 4


class Figure(NamedTuple):
    """A picture or shape about as small as a letter or a badge."""

    box: Box
    key: str  # the same for each copy of it
    spot: Box
    name: str = ""  # the words that the file gives for it


class Diagram(NamedTuple):
    """A picture that is large enough to be shown by itself."""

    spot: Box
    is_chart: bool = False  # it seems to have rows of words that are yet to be read
    rows: tuple[str, ...] = ()  # of those words


class Remark(NamedTuple):
    """Words that were added to the finished PDF as an annotation."""

    text: str
    spot: Box


@dataclass(eq=False)
class Page:
    sheet: int
    box: Box
    lines: list[Line]
    rules: list[Box] = field(default_factory=list)  # drawn horizontal and vertical lines
    number: str | None = None  # as printed
    scanned: bool = False  # read by OCR
    doubtful: bool = False
    hides_text: bool = False  # it has text that a reader cannot see
    watermarked: bool = False
    figures: list[Figure] = field(default_factory=list)
    remarks: list[Remark] = field(default_factory=list)
    diagrams: list[Diagram] = field(default_factory=list)
    size: tuple[float, float] = (0, 0)  # of the sheet as shown, in points
    unread: str = ""  # why its text could not be had


def usual_style(words: Iterable[Word]) -> Style:
    letters: Counter[Style] = Counter()
    for word in words:
        letters[word.style] += len(word.text)
    return max(letters, key=letters.__getitem__, default=Style(10))


def ends_sentence(text: str) -> bool:
    return bool(_SENTENCE_END.search(text[-12:]))


def starts_small(text: str) -> bool:
    return text.lstrip("(\"'“‘«„ ")[:1].islower()


def is_icon(text: str) -> bool:
    return len(text) == 1 and text >= "\U000f0000"


def squash(text: str) -> str:
    """Letters and digits only, for comparing words whatever their spacing and case."""
    return "".join(filter(str.isalnum, text.casefold()))
