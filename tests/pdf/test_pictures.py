"""The picture of a page, with a quote highlighted."""

import io
from concurrent.futures import ThreadPoolExecutor

import pytest
from PIL import Image, ImageChops

from rulespal.errors import BadInputError
from rulespal.rulebook.pictures import page_picture
from tests.pdf.printing import RULES, Booklet, saved


def booklet(rotation=0):
    book = Booklet((400, 400))
    book.canvas.setPageRotation(rotation)
    book.lines(30, 100, ["Light one lamp and pass the can to your left.", "A keeper with no oil receives compen-"])
    book.turn().put(30, 300, "sation from the harbour master.")
    return book


def highlighted(original, sheet, words):
    """The box round what changes on the page, in points."""
    plain, marked = (Image.open(io.BytesIO(page_picture(original, sheet, quote).data)) for quote in ("", words))
    box = ImageChops.difference(plain, marked).convert("L").point(lambda change: 255 * (change > 15)).getbbox()
    return [edge * 400 / plain.width for edge in box]


@pytest.mark.parametrize(("rotation", "box"), [(0, (30, 91, 96, 103)), (90, (297, 30, 309, 96))])
def test_only_the_quoted_words_are_highlighted(rotation, box):
    assert highlighted(booklet(rotation).pdf(), 1, "Light one lamp") == pytest.approx(box, abs=4)


def test_a_quote_is_highlighted_on_both_sides_of_a_page_break():
    book = booklet()
    (section,) = book.read().document.sections
    start, turn = section.text.index("A keeper"), section.places[1].offset
    assert highlighted(book.pdf(), 1, section.text[start:turn]) == pytest.approx((30, 104, 201, 116), abs=4)
    assert highlighted(book.pdf(), 2, section.text[turn:]) == pytest.approx((30, 291, 170, 303), abs=4)


def test_a_quote_is_highlighted_on_a_photo_and_on_a_scan():
    picture = booklet().scan()
    for original in (saved(picture, "PNG"), Booklet((400, 400)).picture(picture).pdf()):
        assert highlighted(original, 1, "pass the can") == pytest.approx((118, 91, 175, 103), abs=6)


def test_words_that_are_not_on_the_page_highlight_nothing():
    original = booklet().pdf()
    assert page_picture(original, 1, RULES[3]) == page_picture(original, 1)
    assert not page_picture(original, 1, RULES[3]).found


@pytest.mark.parametrize("sheet", [0, 3])
def test_a_page_that_is_not_there_is_refused(sheet):
    with pytest.raises(BadInputError, match="no page"):
        page_picture(booklet().pdf(), sheet)


def test_pictures_may_be_asked_for_from_many_threads():
    original = booklet().pdf()
    with ThreadPoolExecutor(6) as pool:
        pictures = set(pool.map(lambda _: page_picture(original, 1, "one lamp"), range(12)))
    assert [picture.found for picture in pictures] == [True]
