"""Read one sheet of a file: from its text layer where that can be trusted, and otherwise by OCR."""

from collections.abc import Sequence

import pypdfium2 as pdfium
from PIL import Image, ImageStat

from rulespal.rulebook.formats.pdf.artwork import Artwork, artwork_of
from rulespal.rulebook.formats.pdf.diagrams import diagrams_on
from rulespal.rulebook.formats.pdf.errata import annotations_of, insert, with_strikes
from rulespal.rulebook.formats.pdf.files import READING_PIXELS, render, shrunk
from rulespal.rulebook.formats.pdf.glyphs import Glyph, glyphs_of
from rulespal.rulebook.formats.pdf.page import Box, Page, squash
from rulespal.rulebook.formats.pdf.text_layer import is_garbled, page_of

_FEW_LETTERS, _FEW_LINES = 200, 8  # a scan may carry a typed stamp or footer; a diagram has more labels
_OUTLINED_TEXT = 40  # so many shapes may be letters that were turned into curves
_GLANCE_PIXELS = 500_000
_PHOTO_WIDTH = 600  # points; a photo has no size of its own


def read_sheet(pdf: pdfium.PdfDocument, sheet: int) -> Page:
    source = pdf[sheet - 1]
    try:
        annotations = annotations_of(source)
        glance, artwork = render(source, _GLANCE_PIXELS), artwork_of(source)
        page = _read(source, sheet, artwork, annotations.struck, glance)
        page.diagrams, page.size = diagrams_on(glance, page.lines, artwork.images), source.get_size()
        page.remarks = [
            *annotations.remarks,
            *(text for text in annotations.insertions if not insert(page.lines, text)),
        ]
        return page
    finally:
        source.close()


def _read(source: pdfium.PdfPage, sheet: int, artwork: Artwork, struck: Sequence[Box], glance: Image.Image) -> Page:
    glyphs, size = with_strikes(source, list(glyphs_of(source)), artwork.dashes, struck), source.get_size()
    visible = [glyph for glyph in glyphs if not glyph.pen.invisible]
    garbled = is_garbled(visible)
    typed = page_of([] if garbled else visible, sheet, size, artwork)
    letters = 0 if garbled else len(visible)
    drawn = artwork.pictured > (0.3 if letters else 0.02) or artwork.shapes > (_OUTLINED_TEXT if letters else 0)
    if not garbled and not (letters < _FEW_LETTERS and len(typed.lines) < _FEW_LINES and drawn):
        return _without_hidden(typed, glance)
    # A scanner's own invisible text is read afresh too: it is often poor, and a misread digit is a wrong rule.
    scanned = _scan(render(source, READING_PIXELS), sheet, size[0])
    layer = [glyph for glyph in glyphs if glyph.pen.invisible]
    if _is_better(layer, scanned):
        return page_of(layer, sheet, size, artwork)
    prose = sum(len(line.text) for line in scanned.lines if len(line.words) > 3)
    if not letters or prose > 2 * letters + 40:
        return scanned
    return typed


def _is_better(layer: Sequence[Glyph], scanned: Page) -> bool:
    """A scanner's text is kept where OCR makes out little, or does not know the script."""
    foreign = sum(glyph.text.isalpha() and "\u0370" <= glyph.text < "\u1e00" for glyph in layer)
    read = sum(len(line.text) for line in scanned.lines)
    return (foreign > len(layer) / 2 or read < len(layer) / 2) and not is_garbled(layer)


def _without_hidden(page: Page, picture: Image.Image) -> Page:
    """Text may be white on white, clipped, or under a patch; its place on the page's picture is then blank."""
    hidden = {line for line in page.lines if squash(line.text) and _is_blank(picture, line.spot)}
    if 2 * len(hidden) < len(page.lines):  # otherwise a font is missing on this computer
        page.hides_text = any(len(line.words) > 2 for line in hidden)
        page.lines = [line for line in page.lines if line not in hidden]
    return page


def _is_blank(picture: Image.Image, spot: Box) -> bool:
    inset = 0.2 * spot.height  # clear of the neighbouring lines
    left, right = (round(min(1, max(0, x)) * picture.width) for x in (spot.left, spot.right))
    top, bottom = (round(min(1, max(0, y)) * picture.height) for y in (spot.top + inset, spot.bottom - inset))
    if right - left < 4 or bottom - top < 3:
        return False
    return all(high - low < 8 for low, high in ImageStat.Stat(picture.crop((left, top, right, bottom))).extrema)


def read_picture(picture: Image.Image, sheet: int, gives_up: bool = False) -> Page:
    page = _scan(picture, sheet, _PHOTO_WIDTH, gives_up)
    page.diagrams = diagrams_on(shrunk(picture, _GLANCE_PIXELS), page.lines)
    page.size = _PHOTO_WIDTH, _PHOTO_WIDTH * picture.height / picture.width
    return page


def _scan(picture: Image.Image, sheet: int, width: float, gives_up: bool = False) -> Page:
    from rulespal.rulebook.formats.pdf.ocr import scan  # most files never need the models

    return scan(picture, sheet, width, gives_up)
