"""Cut a document along its structure: sections into blocks, blocks into sentences, sentences into passages."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass

from rulespal.rulebook import Document, entries_of

VERSION = 1
"""Part of the label of stored vectors. Raise it whenever a document would be cut or worded differently."""

SENTENCE_LIMIT = 360
PASSAGE_LIMIT = 420
SHORT_PASSAGE = 120

Span = tuple[int, int]

_SENTENCE_END = re.compile(r"""[.!?…]+["'”’»)\]]*\s+(?=[^a-zà-ÿ])|[。！？]""")
_ABBREVIATION = re.compile(
    r"(?:\b(?:e\.g|i\.e|pg|pp?|vs|cf|fig|no|nr|mr|dr|st|z\. ?b|bzw)|^[\s-]*[\d.]+\w?)\.\s+$", re.I
)


@dataclass(frozen=True)
class Passage:
    """Neighbouring sentences of one section: what is embedded, indexed and reranked."""

    section: int  # its place in the document
    start: int
    end: int
    heading: str
    text: str

    @property
    def headed(self) -> str:
        """The text under its heading, since a rule often names its subject only there."""
        return f"{self.heading}: {self.text}" if self.heading else self.text


def passages_of(document: Document) -> list[Passage]:
    passages = []
    for number, entry in enumerate(entries_of(document)):
        text = entry.section.text
        for start, end in _passage_spans(text):
            passages.append(Passage(number, start, end, entry.section.title, " ".join(text[start:end].split())))
    return passages


def sentences_of(text: str, start: int, end: int) -> list[Span]:
    """The sentences of `text` that lie between two offsets."""
    lines = (line for line in _lines(text) if line[1] > start and line[0] < end)
    return [span for line in lines for span in _sentences(text, *line) if span[0] >= start and span[1] <= end]


def _lines(text: str) -> Iterator[Span]:
    return (match.span() for match in re.finditer(r"\S(?:[^\n]*\S)?", text) if re.search(r"[^\W_]", match[0]))


def _sentences(text: str, start: int, end: int) -> Iterator[Span]:
    for stop in _SENTENCE_END.finditer(text, start, end):
        if stop.end() - start > SENTENCE_LIMIT or not _ABBREVIATION.search(text[start : stop.end()]):
            yield from _pieces(text, start, stop.start() + len(stop[0].rstrip()))
            start = stop.end()
    if start < end:
        yield from _pieces(text, start, end)


def _pieces(text: str, start: int, end: int) -> Iterator[Span]:
    """Break what is too long for one sentence (speech without stops, say) into even pieces, between words."""
    while end - start > SENTENCE_LIMIT:
        goal = start + (end - start) // math.ceil((end - start) / SENTENCE_LIMIT)
        earliest = (start + goal) // 2
        pause = max(text.rfind("; ", earliest, goal), text.rfind(", ", earliest, goal)) + 1
        cut = pause or max(text.rfind(" ", earliest, goal), 0) or goal
        yield start, cut
        start = cut + (text[cut] == " ")
    yield start, end


def _passage_spans(text: str) -> list[Span]:
    """A paragraph is a passage. Long ones are split evenly, and short ones (list items, table rows) are joined."""
    spans: list[Span] = []
    for line in _lines(text):
        for start, end in _even_groups(list(_sentences(text, *line))):
            short = spans and min(spans[-1][1] - spans[-1][0], end - start) < SHORT_PASSAGE
            if short and end - spans[-1][0] <= PASSAGE_LIMIT:
                start = spans.pop()[0]
            spans.append((start, end))
    return spans


def _even_groups(sentences: list[Span]) -> Iterator[Span]:
    start, end = sentences[0]
    length = sentences[-1][1] - start
    goal = length / math.ceil(length / PASSAGE_LIMIT)
    for next_start, next_end in sentences[1:]:
        if next_end - start > PASSAGE_LIMIT or (next_start + next_end) / 2 - start > goal:
            yield start, end
            start = next_start
        end = next_end
    yield start, end
