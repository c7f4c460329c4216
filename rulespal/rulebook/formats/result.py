"""What a reader hands back."""

from collections.abc import Callable
from dataclasses import dataclass

from rulespal.rulebook.document import Document

Progress = Callable[[str, int, int], None]
"""Called with what is being done, how much of it is done, and how much there is."""


def no_progress(doing: str, done: int, total: int) -> None:
    """For callers that show none."""


@dataclass(frozen=True)
class Imported:
    """A document, and what its owner should know about how it was read."""

    document: Document
    format: str
    pages: int | None = None
    ocr_pages: tuple[int, ...] = ()
    notes: tuple[str, ...] = ()  # what looks doubtful or was left out
    cover: bytes | None = None  # a JPEG
    readers: int = 1  # their version; the first release stored none


READERS = 2
_FIGURES = "bold and italics, and fixes to fractions, note marks, icons and tables"
_GAINS = {  # since version 1
    **dict.fromkeys(("PDF", "DOCX"), f"its pictures, {_FIGURES}"),
    **dict.fromkeys(("HTML", "Markdown"), f"any pictures within the file, {_FIGURES}"),
    "photo": "its diagrams, and a mark wherever words could not be read",
    **dict.fromkeys(("VTT", "SRT", "SBV", "json3"), "any speech that was taken for a comment or a sound"),
}


def gain_from_rereading(format: str, readers: int) -> str:
    """What today's reader would add to a document that an earlier one read; empty if nothing."""
    return _GAINS.get(format, "") if readers < READERS else ""
