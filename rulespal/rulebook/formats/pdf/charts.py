"""The words of a chart that is artwork, row by row, so that a search finds it."""

import math
import re

import pypdfium2 as pdfium

from rulespal.rulebook.formats.pdf import files
from rulespal.rulebook.formats.pdf.page import Diagram, Line, Page
from rulespal.rulebook.formats.pdf.sheets import read_picture

_MOST_PIXELS, _SCALE = 700_000, 3  # OCR costs by the pixel
_FEWEST_CELLS = 6
_CELL = re.compile(r"[^\W\d]{3}|\b\d+\b|[\u3000-\u9fff]")


def with_words(diagram: Diagram, pdf: pdfium.PdfDocument, sheet: int) -> Diagram:
    page = pdf[sheet - 1]
    pixels = min(_MOST_PIXELS, _SCALE**2 * diagram.spot.area * math.prod(page.get_size()))
    picture = files.render_part(page, diagram.spot, pixels)
    return Diagram(diagram.spot, rows=rows_of(read_picture(picture, sheet, gives_up=True)))


def rows_of(page: Page) -> tuple[str, ...]:
    """None for a logo or the spaces of a board, nor where OCR is in doubt: a blurred $6,000 reads as 56,000."""
    lines = page.lines
    if page.doubtful or sum(bool(_CELL.search(line.text)) for line in lines) < max(_FEWEST_CELLS, len(lines) / 2):
        return ()
    rows: list[list[Line]] = []
    for line in sorted(lines, key=lambda line: line.baseline):
        if not rows or line.baseline - rows[-1][0].baseline > 0.6 * line.size:
            rows.append([])
        rows[-1].append(line)
    return tuple(" · ".join(line.text for line in sorted(row, key=lambda line: line.box.left)) for row in rows)
