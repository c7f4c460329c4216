"""The characters of a PDF page's text layer."""

import ctypes
import math
import re
import zlib
from collections.abc import Iterator
from typing import Any, NamedTuple

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from rulespal.rulebook.formats.icons import picture_font, sign_in, unnamed
from rulespal.rulebook.formats.pdf.page import Box, Style, is_icon

# A code that a text font does not explain may be a ligature or an icon. Each gets a private-use character from here.
UNMAPPED = "[\U00100000-\U0010fffd]"
_FIRST_UNMAPPED = 0x100000
_BOLD = re.compile(r"bold?|black|heavy|demi|ultra(?!l)|(?-i:Bd|Blk|^(SF|CM|EC)S?S?BX|-Medi$)", re.I)
_ITALIC = re.compile(r"ital|obli|(?-i:It$|^(SF|CM|EC)TI)", re.I)
# A font of pictures that gives one of these says which it shows. Letters and mathematics are only its codes.
_SIGN = re.compile("[•←-⇿①-◉○-⯿\U0001f000-\U0001faff]")
_MOST_GLYPHS = 200_000  # a page; a poster of small print has 50,000


class Pen(NamedTuple):
    """How a run of characters is drawn."""

    style: Style
    angle: int  # degrees, clockwise, on the page as shown
    invisible: bool
    font: str
    pictorial: bool  # its characters are pictures, and the file does not say what they stand for


class Glyph(NamedTuple):
    text: str
    x: float  # where it starts on its baseline, on the page as shown
    y: float
    box: Box
    pen: Pen
    run: int  # the same for characters that one command drew
    spaced: bool  # the file has a space before it
    apart: bool  # PDFium guesses a space before it
    struck: bool = False


def glyphs_of(page: pdfium.PdfPage) -> Iterator[Glyph]:
    """In the order of drawing, without those that lie off the page."""
    shown, area = as_shown(page), Box(0, 0, *page.get_size())
    text_page = page.get_textpage()
    text, x, y, rect = text_page.raw, ctypes.c_double(), ctypes.c_double(), raw.FS_RECTF()
    pens: dict[int, Pen] = {}
    spaced = apart = False
    for index in range(min(text_page.count_chars(), _MOST_GLYPHS)):
        letter = _letter(text, index)
        if letter.isspace():
            apart, spaced = True, spaced or not raw.FPDFText_IsGenerated(text, index)
            continue
        drawing = raw.FPDFText_GetTextObject(text, index)
        if not drawing or not letter:
            continue
        run = ctypes.addressof(drawing.contents)
        pen = pens.get(run) or pens.setdefault(run, _pen(text, index, drawing, shown))
        raw.FPDFText_GetCharOrigin(text, index, x, y)
        raw.FPDFText_GetLooseCharBox(text, index, rect)
        # A page turns by quarters only, so two corners are enough.
        (left, top), (right, bottom) = shown.on_point(rect.left, rect.top), shown.on_point(rect.right, rect.bottom)
        box = Box(min(left, right), min(top, bottom), max(left, right), max(top, bottom))
        if area.holds(box.x, box.y) and 0 < pen.style.size < 10_000:
            across, down = shown.on_point(x.value, y.value)
            yield Glyph(_sign(letter, pen), across, down, box, pen, run, spaced, apart)
        spaced = apart = False
    text_page.close()


def _letter(text: Any, index: int) -> str:
    code = raw.FPDFText_GetUnicode(text, index)
    if code == 0x0D and not raw.FPDFText_IsGenerated(text, index) and raw.FPDFText_HasUnicodeMapError(text, index):
        return chr(_FIRST_UNMAPPED + code)  # where TeX keeps "fl"
    if 0xD800 <= code < 0xDC00 and 0xDC00 <= (low := raw.FPDFText_GetUnicode(text, index + 1)) <= 0xDFFF:
        return chr(0x10000 + (code - 0xD800) * 0x400 + low - 0xDC00)  # an emoji comes in two halves
    if code > 0x7E or code < 0x20:
        if code in (2, 0xFFFE, 0xAD) and (code == 0xAD or raw.FPDFText_IsHyphen(text, index)):
            return "-"
        if code in (0x2010, 0x2011):  # a typesetter's hyphens
            return "-"
        if 0xE000 <= code <= 0xF8FF:
            return chr(code)
        if 0xD800 <= code <= 0xDFFF or code in (0x200B, 0x200C, 0x200D, 0xFEFF):
            return ""
        if code > 0x10FFFF or not (chr(code).isprintable() or chr(code) in "\t\r\n\xa0" or 0x2000 <= code <= 0x3000):
            return chr(_FIRST_UNMAPPED + code % 0xFF00)
    return chr(code)


def _sign(letter: str, pen: Pen) -> str:
    private = "\ue000" <= letter <= "\uf8ff" or letter >= "\U000f0000" or letter == "\ufffd"
    if not private and (not pen.pictorial or _SIGN.match(letter)):
        return letter
    if pen.pictorial or pen.font.startswith("Symbol"):
        sign = sign_in(pen.font, letter)
        return unnamed(f"{sign}{pen.style.colour}") if is_icon(sign) else sign  # a red cube is not a blue one
    return chr(_FIRST_UNMAPPED + zlib.crc32(f"{pen.font}{letter}".encode()) % 0xFF00)


def _has_actual_text(drawing: Any) -> bool:
    """PDFium then gives those words instead of the characters that are drawn."""
    marks = (raw.FPDFPageObj_GetMark(drawing, index) for index in range(raw.FPDFPageObj_CountMarks(drawing)))
    return any(raw.FPDFPageObjMark_GetParamValueType(mark, b"ActualText") == raw.FPDF_OBJECT_STRING for mark in marks)


def _pen(text: Any, index: int, drawing: Any, shown: pdfium.PdfMatrix) -> Pen:
    matrix, name, flags = raw.FS_MATRIX(), ctypes.create_string_buffer(256), ctypes.c_int()
    red, green, blue, alpha = (ctypes.c_uint() for _ in range(4))
    raw.FPDFText_GetMatrix(text, index, matrix)
    raw.FPDFText_GetFontInfo(text, index, name, len(name), flags)
    coloured = raw.FPDFText_GetFillColor(text, index, red, green, blue, alpha)
    font = name.value.decode("latin-1").rpartition("+")[2]
    mode = raw.FPDFTextObj_GetTextRenderMode(drawing)
    turned, nominal = pdfium.PdfMatrix.from_raw(matrix).multiply(shown), raw.FPDFText_GetFontSize(text, index)
    size = abs(nominal * (turned.a * turned.d - turned.b * turned.c)) / (math.hypot(turned.a, turned.b) or 1)
    angle = math.degrees(math.atan2(turned.b, turned.a)) + 180 * (nominal < 0)
    # PDFium derives the weight from the width of a stem, which some programs fill in at random.
    weighty = raw.FPDFText_GetFontWeight(text, index) >= 600 and not re.search("regular|roman|light|book", font, re.I)
    style = Style(
        round(size, 1),
        bold=bool(_BOLD.search(font)) or weighty or mode == raw.FPDF_TEXTRENDERMODE_FILL_STROKE,
        italic=bool(_ITALIC.search(font)),
        family=re.split(r"[-,\d]", font)[0] or "?",
        colour=(red.value // 48, green.value // 48, blue.value // 48),
    )
    invisible = mode == raw.FPDF_TEXTRENDERMODE_INVISIBLE or (coloured and not alpha.value and not mode)
    pictorial = bool(picture_font(font)) and not _has_actual_text(drawing)
    return Pen(style, round(angle) % 360 if math.isfinite(angle) else 0, invisible, font, pictorial)


def as_shown(page: pdfium.PdfPage) -> pdfium.PdfMatrix:
    """From the file's coordinates to those of the page as shown: cropped, rotated, and with y downwards."""
    left, bottom, right, top = page.get_bbox()
    return pdfium.PdfMatrix(
        *{
            0: (1, 0, 0, -1, -left, top),
            90: (0, 1, 1, 0, -bottom, -left),
            180: (-1, 0, 0, 1, right, -bottom),
            270: (0, -1, -1, 0, top, right),
        }[page.get_rotation()]
    )
