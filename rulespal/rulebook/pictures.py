"""Pictures from an imported file: a page with a quote highlighted, or a diagram or icon that is cut from it."""

import hashlib
import threading
from collections import OrderedDict
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from PIL import Image, ImageChops, ImageDraw
from rapidfuzz import fuzz

from rulespal.errors import BadInputError
from rulespal.rulebook.document import Picture
from rulespal.rulebook.formats import enclosed_in
from rulespal.rulebook.formats.docx.package import Package
from rulespal.rulebook.formats.pdf import files
from rulespal.rulebook.formats.pdf.layout import frames_on
from rulespal.rulebook.formats.pdf.page import Box, Line, Page, squash, usual_style
from rulespal.rulebook.formats.pdf.sheets import read_picture, read_sheet

_PIXELS, _CUT_PIXELS = 2_600_000, 1_600_000
_NAME = "The original"
_MARKER, _EDGE = (255, 232, 110), (230, 90, 0)
_SHORTEST_PIECE = 12  # letters
_KEPT_PAGES = 32  # OCR takes seconds, and a table looks at the same pages again
_pages: OrderedDict[tuple[bytes, int], list[Line]] = OrderedDict()
_PAGES = threading.Lock()


class Rendering(NamedTuple):
    data: bytes
    media_type: str
    found: bool  # whether any of the words are highlighted


def page_picture(original: bytes, sheet: int, words: str = "") -> Rendering:
    """`words` are the part of a quote that stands on that sheet, which is counted from 1."""
    key = hashlib.sha256(original).digest(), sheet
    if _is_pdf(original):
        with files.open_pdf(original, _NAME) as pdf:
            _check_sheet(sheet, len(pdf))
            picture = files.render(pdf[sheet - 1], _PIXELS)
            lines = _lines(key, lambda: read_sheet(pdf, sheet)) if words else []
    else:
        with files.open_photo(original, _NAME) as photo:
            _check_sheet(sheet, files.sheets_in(photo))
            whole = files.photo_sheet(photo, sheet)
        picture = files.shrunk(whole, _PIXELS)
        lines = _lines(key, lambda: read_picture(whole, sheet)) if words else []
    spots = _spots(lines, words)
    return Rendering(files.jpeg(_highlighted(picture, spots)), "image/jpeg", bool(spots))


def cut_out(original: bytes, picture: Picture) -> bytes:
    """As a JPEG."""
    spot = Box(*picture.spot)
    if picture.member:
        with files.open_photo(_member(original, picture.member), "The picture") as photo:
            image = files.photo_sheet(photo, 1)
    elif _is_pdf(original):
        image = _cut_from_pdf(original, picture.sheet, spot)
    else:
        with files.open_photo(original, _NAME) as photo:
            _check_sheet(picture.sheet, files.sheets_in(photo))
            image = files.photo_sheet(photo, picture.sheet)
        left, top, right, bottom = (
            min(1, max(0, edge)) * side for edge, side in zip(spot, image.size * 2, strict=True)
        )
        image = image.crop((int(left), int(top), int(max(left, right)) + 1, int(max(top, bottom)) + 1))
    return files.jpeg(files.shrunk(image, _CUT_PIXELS))


def _member(original: bytes, name: str) -> bytes:
    return Package(original, _NAME).file(name) if original.startswith(b"PK\3\4") else enclosed_in(original).data(name)


def _cut_from_pdf(original: bytes, sheet: int, spot: Box) -> Image.Image:
    """A picture that crosses the fold is put together from both sheets."""
    spots = {sheet: spot} | ({sheet + 1: spot._replace(left=0, right=spot.right - 1)} if spot.right > 1.05 else {})
    with files.open_pdf(original, _NAME) as pdf:
        for number in spots:
            _check_sheet(number, len(pdf))
        halves = [files.render_part(pdf[number - 1], part, _CUT_PIXELS) for number, part in spots.items()]
    height = min(half.height for half in halves)
    level = [half.resize((max(1, half.width * height // half.height), height)) for half in halves]
    image = Image.new("RGB", (sum(half.width for half in level), height))
    image.paste(level[0])
    image.paste(level[-1], (image.width - level[-1].width, 0))
    return image


def _is_pdf(original: bytes) -> bool:
    return b"%PDF-" in original[:1300]


def _check_sheet(sheet: int, sheets: int) -> None:
    if not 1 <= sheet <= sheets:
        raise BadInputError(f"{_NAME} has no page {sheet}.")


def _lines(key: tuple[bytes, int], read: Callable[[], Page]) -> list[Line]:
    with _PAGES:
        if key not in _pages:
            page = read()
            size = usual_style(word for line in page.lines for word in line.words).size
            _pages[key] = [line for frame in frames_on(page, size) for line in frame.lines]
            if len(_pages) > _KEPT_PAGES:
                _pages.popitem(last=False)
        return _pages[key]


def _spots(lines: Sequence[Line], quote: str) -> list[Box]:
    """A box for each line's share of the quote."""
    words = [(line, word) for line in lines for word in line.words]
    owners = [index for index, (_, word) in enumerate(words) for _ in squash(word.text)]
    letters = "".join(squash(word.text) for _, word in words)
    marked = sorted({index for start, end in _pieces(letters, squash(quote)) for index in owners[start:end]})
    return [
        Box.around(words[index][1].spot for index in run) for _, run in groupby(marked, lambda index: words[index][0])
    ]


def _pieces(letters: str, quote: str) -> Iterator[tuple[int, int]]:
    """Where the quote stands: whole, in pieces round a caption, or nearly, if OCR now reads it otherwise."""
    pieces, done, end = [], 0, 0
    while done < len(quote):
        length = min(_SHORTEST_PIECE, len(quote))
        if done + length > len(quote) or quote[done : done + length] not in letters:
            done += 1
            continue
        while done + length < len(quote) and quote[done : done + length + 1] in letters:
            length += 1
        piece = quote[done : done + length]
        start = letters.find(piece, end) if piece in letters[end:] else letters.find(piece)
        done, end = done + length, start + length
        pieces.append((start, end))
    if sum(end - start for start, end in pieces) > 0.8 * len(quote):
        yield from pieces
    elif len(quote) > _SHORTEST_PIECE and (near := fuzz.partial_ratio_alignment(quote, letters, score_cutoff=85)):
        yield near.dest_start, near.dest_end


def _highlighted(picture: Image.Image, spots: Sequence[Box]) -> Image.Image:
    """As with a marker pen, and outlined too, since a marker does not show on a dark or yellow page."""
    width, height = picture.size
    boxes = [(box.left * width - 3, box.top * height, box.right * width + 3, box.bottom * height) for box in spots]
    marker = Image.new("RGB", picture.size, "white")
    for box in boxes:
        ImageDraw.Draw(marker).rectangle(box, _MARKER)
    picture = ImageChops.multiply(picture, marker)
    for box in boxes:
        ImageDraw.Draw(picture).rounded_rectangle(box, 4, outline=_EDGE, width=2)
    return picture
