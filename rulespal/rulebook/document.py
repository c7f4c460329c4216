"""A document as every reader returns it: titled sections of plain text."""

import hashlib
import json
import re
from bisect import bisect_left
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property

UNREADABLE = "\ufffd"  # stands where letters or a value could not be had
ICON_SHAPES = "◇△▽◎◈◐◑◒◓◧◨◩◪◫▣▤▥▦▧▨▩◰◱◲◳◴◵◶◷◬◭◮◌"  # one for each icon without a name; the last for all further ones


def has_gap(text: str) -> bool:
    """Whether a word may be missing. An icon that hangs on the end of a word is only a note mark."""
    return bool(re.search(rf"{UNREADABLE}|(?<![^\W\d])[{ICON_SHAPES}]", text))


class Role(StrEnum):
    """What a document is to its game. Where two speak to the same point, the later one here wins."""

    RULEBOOK = "rulebook"
    EXPANSION = "expansion"
    FAQ = "faq"
    ERRATA = "errata"
    HOUSE_RULES = "house-rules"

    @property
    def rank(self) -> int:
        return list(Role).index(self)

    @property
    def label(self) -> str:
        return "FAQ" if self is Role.FAQ else self.value.replace("-", " ")


@dataclass(frozen=True)
class Place:
    """Where a section's text, from `offset` up to the next place, stands in the source."""

    offset: int
    sheet: int | None = None  # counted from 1, as a PDF viewer does
    page: str | None = None  # as printed
    seconds: float | None = None


class SpanKind(StrEnum):
    BOLD = "bold"
    ITALIC = "italic"
    CORRECTED = "corrected"  # by the owner
    EXAMPLE = "example"
    CAPTION = "caption"  # under, beside or on a picture
    FLAVOUR = "flavour"
    CHART = "chart"  # the words that OCR found in a chart that is artwork; its rows and columns are not known


ASIDES = (SpanKind.CHART, SpanKind.EXAMPLE, SpanKind.CAPTION, SpanKind.FLAVOUR)


@dataclass(frozen=True)
class Span:
    """A stretch of a section's text that is set, or meant, otherwise than a plain rule."""

    start: int
    end: int
    kind: SpanKind


@dataclass(frozen=True)
class Picture:
    """A part of the original file. It is cut out when it is shown, so only its place is stored."""

    width: int  # in points, as printed
    height: int
    sheet: int = 0
    spot: tuple[float, float, float, float] = (0, 0, 1, 1)  # in fractions of the sheet; past 1 lies the facing one
    member: str = ""  # its name within a Word file, web page or Markdown file
    offset: int = 0  # it stands before this letter of its section's text


@dataclass(frozen=True)
class Section:
    """A heading and its own text, without its subsections.

    The text is plain and unescaped. A blank line parts blocks. A paragraph or list item is one line;
    an item starts with "- " or "1. ", indented two spaces a level; a table is Markdown rows.
    """

    title: str
    level: int
    text: str
    places: tuple[Place, ...] = ()
    omissions: bool = False  # lists what the rules leave unsaid
    key: str = ""  # keeps the section's link when its title is corrected
    spans: tuple[Span, ...] = ()
    pictures: tuple[Picture, ...] = ()

    def aside_at(self, offset: int) -> SpanKind | None:
        """What the text there is, if it is not a rule."""
        return next((kind for kind in ASIDES if self.has(kind, offset, offset + 1)), None)

    def has(self, kind: SpanKind, start: int, end: int) -> bool:
        """Whether any of the text between two offsets is of that kind."""
        starts, reaches = self._edges.get(kind, ((), ()))
        before = bisect_left(starts, end)
        return before > 0 and reaches[before - 1] > start

    @cached_property
    def _edges(self) -> dict[SpanKind, tuple[list[int], list[int]]]:
        edges: dict[SpanKind, tuple[list[int], list[int]]] = {}
        for span in sorted(self.spans, key=lambda span: span.start):
            starts, reaches = edges.setdefault(span.kind, ([], []))
            starts.append(span.start)
            reaches.append(max([span.end, *reaches[-1:]]))
        return edges

    def place_at(self, offset: int) -> Place:
        return next((place for place in reversed(self.places) if place.offset <= offset), Place(0))


@dataclass(frozen=True)
class Document:
    title: str
    sections: tuple[Section, ...]
    role: Role = Role.RULEBOOK
    language: str = "en"
    details: Mapping[str, str] = field(default_factory=dict)  # shown as they are: "Channel", "Source", ...
    video: str | None = None  # the address that a place's seconds refer to
    key: str = ""  # names the document within its game, across its versions
    icons: Mapping[str, Picture] = field(default_factory=dict)  # by the shape that stands for each in the text

    @cached_property
    def digest(self) -> str:
        """Changes whenever the words do, so it names whatever is derived from them."""
        words = [(section.title, section.level, section.text) for section in self.sections]
        return hashlib.sha256(json.dumps(words).encode()).hexdigest()
