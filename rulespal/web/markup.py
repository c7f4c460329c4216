"""A section's plain text as HTML: paragraphs, lists and tables, with a quote marked. Text stays text."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from markupsafe import Markup, escape

Span = tuple[int, int]

_ITEM = re.compile(r"(?P<indent> *)(?:-|(?P<number>\d{1,6})\.) ")
_CELL = re.compile(r"(?<=\|)(?:\\\||[^|])*(?=\|)")
_RULE = re.compile(r"\|(?: *:?-+:? *\|)+")


@dataclass(frozen=True)
class PageTurn:
    """Where a section's text goes on to another printed page."""

    offset: int
    label: str
    url: str


@dataclass(frozen=True)
class _Line:
    start: int
    text: str

    @property
    def kind(self) -> str:
        if len(self.text) > 1 and self.text.startswith("|") and self.text.endswith("|"):
            return "row"
        return "item" if _ITEM.match(self.text) else "paragraph" if self.text.strip() else "blank"


def prose(text: str, quote: Span | None = None, turns: Sequence[PageTurn] = ()) -> Markup:
    """The first piece of the marked `quote` gets the id that citation links point at."""
    return _write(text, _Writer(quote or (0, 0), "mark", ' id="quote"', turns))


def stressed(text: str, words: str) -> Markup:
    """A quote with its deciding `words` stressed, if they are a part of it."""
    start = text.find(words) if words != text else -1
    return _write(text, _Writer((start, start + len(words)) if start >= 0 else (0, 0), "strong"))


def _write(text: str, writer: "_Writer") -> Markup:
    lines = [_Line(match.start(), match[0]) for match in re.finditer(r"^.*$", text, re.MULTILINE)]
    blocks = {"row": writer.table, "item": writer.items, "paragraph": writer.paragraphs}
    runs = groupby(lines, key=lambda line: line.kind)
    return Markup("".join(piece for kind, run in runs if kind != "blank" for piece in blocks[kind](list(run))))


class _Writer:
    def __init__(self, span: Span, tag: str, first_attributes: str = "", turns: Sequence[PageTurn] = ()) -> None:
        self.span, self.tag, self.attributes, self.turns = span, tag, first_attributes, list(turns)

    def words(self, start: int, text: str) -> str:
        if not self.turns or self.turns[0].offset >= start + len(text):
            return self.marked(start, text)
        turn = self.turns.pop(0)
        cut = max(turn.offset - start, 0)
        # The label is drawn by CSS, so that it stays out of copied text.
        link = Markup('<a class="page-turn" href="{}" aria-label="{}"></a>').format(turn.url, turn.label)
        return f"{self.marked(start, text[:cut])}{link}{self.words(start + cut, text[cut:])}"

    def marked(self, start: int, text: str) -> str:
        first, last = (min(max(edge - start, 0), len(text)) for edge in self.span)
        if not text[first:last].strip():
            return escape(text)
        opening, self.attributes = f"<{self.tag}{self.attributes}>", ""
        return f"{escape(text[:first])}{opening}{escape(text[first:last])}</{self.tag}>{escape(text[last:])}"

    def paragraphs(self, lines: Sequence[_Line]) -> Iterator[str]:
        for line in lines:
            yield f"<p>{self.words(line.start, line.text)}</p>"

    def items(self, lines: Sequence[_Line]) -> Iterator[str]:
        lists: list[tuple[int, str]] = []  # the open ones: indent and tag
        for line in lines:
            item = _ITEM.match(line.text)
            assert item
            indent, tag = len(item["indent"]), "ol" if item["number"] else "ul"
            while lists and lists[-1][0] >= indent and lists[-1] != (indent, tag):
                yield f"</li></{lists.pop()[1]}>"
            if lists and lists[-1] == (indent, tag):
                yield "</li>"
            else:
                lists.append((indent, tag))
                yield f"<{tag}>"
            yield f'<li value="{int(item["number"])}">' if item["number"] else "<li>"
            yield self.words(line.start + item.end(), line.text[item.end() :])
        yield from (f"</li></{tag}>" for _, tag in reversed(lists))

    def table(self, lines: Sequence[_Line]) -> Iterator[str]:
        headed = len(lines) > 1 and _RULE.fullmatch(lines[1].text)
        yield '<div class="scrolls" tabindex="0"><table>'
        for index, line in enumerate(lines):
            if headed and index == 1:
                continue
            tag = "th" if headed and index == 0 else "td"
            cells = (self.words(line.start + cell.start(), cell[0]) for cell in _CELL.finditer(line.text))
            row = "".join(f"<{tag}>{cell}</{tag}>" for cell in cells).replace("\\|", "|")
            yield f"<tr>{row}</tr>"
        yield "</table></div>"
