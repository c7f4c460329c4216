"""What is drawn on a PDF page besides its text: the rules of tables, bullets, and pictures."""

import ctypes
import math
import zlib
from collections.abc import Sequence
from itertools import pairwise
from typing import Any, NamedTuple

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from rulespal.rulebook.formats.decoding import clean
from rulespal.rulebook.formats.icons import name_in
from rulespal.rulebook.formats.pdf.glyphs import as_shown
from rulespal.rulebook.formats.pdf.page import Box, Figure

_MOST_PATHS = 5000
_MOST_POINTS = 1000
_FIGURE_SIDES = 4, 48  # points
_NAME_BYTES = 200


class Artwork(NamedTuple):
    rules: list[Box]  # horizontal and vertical strokes, and the edges of rectangles
    pictured: float  # the share of the page under pictures
    shapes: int
    dots: list[Box]  # shapes as small as a bullet
    figures: list[Figure]
    dashes: list[Box]  # level strokes that are no edge of anything, such as strike out words
    images: list[Box]  # the spots of those that are larger than a figure


def artwork_of(page: pdfium.PdfPage) -> Artwork:
    rules: list[Box] = []
    dots, figures, dashes, images = [], [], [], []
    pictured, shapes, shown = 0.0, 0, as_shown(page)
    for item in page.get_objects((raw.FPDF_PAGEOBJ_PATH, raw.FPDF_PAGEOBJ_IMAGE), max_depth=4):
        shapes += item.type == raw.FPDF_PAGEOBJ_PATH
        if shapes > _MOST_PATHS:
            break
        outer, holder = pdfium.PdfMatrix(), item.container
        while holder is not None:
            outer, holder = outer.multiply(holder.get_matrix()), holder.container
        matrix = item.get_matrix().multiply(outer)
        bounds = Box(*outer.multiply(shown).on_rect(*item.get_bounds()))
        points = _points(item.raw, matrix.multiply(shown)) if item.type == raw.FPDF_PAGEOBJ_PATH else []
        if all(_FIGURE_SIDES[0] < side < _FIGURE_SIDES[1] for side in (bounds.width, bounds.height)):
            figures.append(Figure(bounds, _key(item, points), bounds.within(page.get_size()), _name(item)))
        elif item.type == raw.FPDF_PAGEOBJ_IMAGE:
            images.append(bounds.within(page.get_size()))
        if item.type == raw.FPDF_PAGEOBJ_IMAGE:
            pictured += abs(matrix.a * matrix.d - matrix.b * matrix.c)
            continue
        outline = Box.around(box for _, box in points) if points else Box(0, 0, 0, 0)
        if 1.5 < outline.width < 6 and abs(outline.width - outline.height) < 0.5:
            dots.append(outline)
        else:
            rules += _straight_strokes(points)
            dashes += _dashes(points)
    return Artwork(rules, pictured / max(1, math.prod(page.get_size())), shapes, dots, figures, dashes, images)


def _key(item: Any, points: Sequence[tuple[int, Box]]) -> str:
    if item.type == raw.FPDF_PAGEOBJ_IMAGE:
        return str(zlib.crc32(item.get_data()))
    fill, stroke = ([ctypes.c_uint() for _ in range(4)] for _ in range(2))
    mode, stroked = ctypes.c_int(), ctypes.c_int()
    raw.FPDFPath_GetDrawMode(item.raw, mode, stroked)
    raw.FPDFPageObj_GetFillColor(item.raw, *fill)
    raw.FPDFPageObj_GetStrokeColor(item.raw, *stroke)
    colours = [part.value for part in (*(fill if mode.value else ()), *(stroke if stroked.value else ()))]
    return f"{raw.FPDFPath_CountSegments(item.raw)}{bool(mode.value)}{colours}{_shape(points)}"


def _shape(points: Sequence[tuple[int, Box]]) -> list[tuple[int, int]]:
    """Its points on a coarse grid, so that a square is no diamond, whatever their sizes."""
    box = Box.around(point for _, point in points) if points else Box(0, 0, 0, 0)
    width, height = max(box.width, 0.1), max(box.height, 0.1)
    return [(round(2.01 * (at.x - box.left) / width), round(2.01 * (at.y - box.top) / height)) for _, at in points]


def _name(item: Any) -> str:
    """A tagged PDF gives an icon's words in a mark round it, or round the group that it is part of."""
    buffer, size = ctypes.create_string_buffer(_NAME_BYTES), ctypes.c_ulong()
    words = ctypes.cast(buffer, ctypes.POINTER(ctypes.c_ubyte))
    for index in range(raw.FPDFPageObj_CountMarks(item.raw)):
        mark = raw.FPDFPageObj_GetMark(item.raw, index)
        for key in (b"ActualText", b"Alt"):
            if raw.FPDFPageObjMark_GetParamBlobValue(mark, key, words, _NAME_BYTES, size) and size.value < _NAME_BYTES:
                text = buffer.raw[: size.value]
                return name_in(clean(text.decode("utf-16" if text[:2] == b"\xfe\xff" else "latin-1", "replace")))
    return "" if item.container is None else _name(item.container)


def _dashes(points: Sequence[tuple[int, Box]]) -> list[Box]:
    """A line, or a rectangle as thin as one. One path may hold several."""
    starts = [index for index, (kind, _) in enumerate(points) if kind == raw.FPDF_SEGMENT_MOVETO]
    parts = (Box.around(box for _, box in points[start:end]) for start, end in pairwise([*starts, len(points)]))
    return [part for part in parts if part.height < 2 and part.width > 2 + part.height]


def _points(path: Any, matrix: pdfium.PdfMatrix) -> list[tuple[int, Box]]:
    """How each point of the path is reached, and where it is."""
    points, x, y = [], ctypes.c_float(), ctypes.c_float()
    count = raw.FPDFPath_CountSegments(path)
    for index in range(count if count < _MOST_POINTS else 0):
        segment = raw.FPDFPath_GetPathSegment(path, index)
        kind = raw.FPDFPathSegment_GetType(segment)
        if kind == raw.FPDF_SEGMENT_BEZIERTO and count > 60:  # a drawing: a circle takes fewer points
            return []
        raw.FPDFPathSegment_GetPoint(segment, x, y)
        points.append((kind, Box(*matrix.on_point(x.value, y.value) * 2)))
    return points


def _straight_strokes(points: Sequence[tuple[int, Box]]) -> list[Box]:
    if any(kind == raw.FPDF_SEGMENT_BEZIERTO for kind, _ in points):
        return []
    strokes = [
        Box.around([start, end]) for (_, start), (kind, end) in pairwise(points) if kind == raw.FPDF_SEGMENT_LINETO
    ]
    return [box for box in strokes if min(box.width, box.height) < 1 and max(box.width, box.height) > 6]
