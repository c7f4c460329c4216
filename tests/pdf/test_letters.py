"""Words come out as a reader sees them, once each."""

import pytest
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFError, TTFont

from tests.pdf.printing import RULES, Booklet, outline_of, paragraphs_of


@pytest.mark.parametrize(
    ("first", "second", "word"),
    [
        ("compen-", "sation", "compensation"),
        ("light-", "house", "lighthouse"),
        ("mee-", "ples", "meeples"),
        ("col-", "or", "color"),
        ("COMPEN-", "SATION", "COMPENSATION"),
        ("face-", "down", "face-down"),
        ("well-", "known", "well-known"),
        ("gold-", "rimmed", "gold-rimmed"),
        ("3-", "player", "3-player"),
        ("two-", "or three-lamp", "two- or three-lamp"),
        ("North-", "West", "North-West"),
    ],
)
def test_a_broken_word_is_rejoined_and_a_real_hyphen_stays(first, second, word):
    book = Booklet()
    book.lines(
        30, 100, [f"Any keeper who is short of oil may ask for the {first}", f"{second} token at the end of the night."]
    )
    assert paragraphs_of(book.read()) == [
        f"Any keeper who is short of oil may ask for the {word} token at the end of the night."
    ]


def test_ligatures_become_letters():
    pdfmetrics.registerFont(TTFont("Vera", "Vera.ttf"))
    assert paragraphs_of(Booklet().put(30, 100, "The ﬁrst ﬂag stays offshore.", font="Vera").read()) == [
        "The first flag stays offshore."
    ]


@pytest.mark.parametrize("shift", [0, 0.3, 0.6, 1])
@pytest.mark.parametrize("unit", ["line", "word", "letter"])
@pytest.mark.parametrize("times", [2, 4])
def test_text_that_is_printed_over_itself_is_read_once(shift, unit, times):
    book, text = Booklet(), "All 11 gulls will flee 100 yards off."
    pieces = {"line": [text], "word": [f"{word} " for word in text.split()], "letter": text}[unit]
    x = 30
    for piece in pieces:
        for copy in range(times):
            book.put(x + shift * (copy % 2), 100 + shift * (copy // 2), piece, 11)
        x += pdfmetrics.stringWidth(piece, "Helvetica", 11)
    assert paragraphs_of(book.read()) == [text]


def test_a_heading_with_a_shadow_is_read_once():
    book = Booklet().put(33, 83, "Rowing Out", 20).put(30, 80, "Rowing Out", 20)
    book.paragraphs(30, 110, RULES[:1])
    assert outline_of(book.read()) == [(1, "Rowing Out")]


def hide_off_the_page(book):
    book.put(-300, 300, "An old rule, moved aside.").put(30, 700, "A note for the printer.")


def hide_outside_the_crop(book):
    book.canvas.setCropBox((0, 100, 420, 595))
    book.put(30, 560, "A note for the printer.")


def hide_in_white(book):
    book.canvas.setFillGray(1)
    book.put(30, 300, "An old rule, painted out.")


def hide_under_a_patch(book):
    book.put(30, 300, "An old rule, covered up.")
    book.canvas.setFillGray(0.9)
    book.canvas.rect(20, 280, 300, 40, stroke=0, fill=1)


def hide_without_ink(book):
    book.canvas.drawString(30, 300, "An old rule, never drawn.", mode=3)


@pytest.mark.parametrize(
    "hide", [hide_off_the_page, hide_outside_the_crop, hide_in_white, hide_under_a_patch, hide_without_ink]
)
def test_text_that_cannot_be_seen_is_left_out(hide):
    book = Booklet()
    book.paragraphs(30, 100, RULES[:3])
    hide(book)
    assert paragraphs_of(book.read()) == RULES[:3]


def test_tiny_print_is_left_out_with_a_note():
    book = Booklet().put(300, 300, "Draw two cards and keep one of them.", 3)
    book.paragraphs(30, 100, RULES[:2])
    imported = book.read()
    assert paragraphs_of(imported) == RULES[:2]
    assert imported.notes == ("Tiny print, as on pictures of cards, was left out: page 1 of the file.",)


def test_spaced_out_letters_make_words():
    book = Booklet()
    book.canvas.setFont("Helvetica", 16)
    book.canvas.drawString(30, 520, "END OF THE NIGHT", charSpace=5)
    book.canvas.drawString(30, 500, "", charSpace=0.001)
    book.paragraphs(30, 110, RULES[:1])
    assert outline_of(book.read()) == [(1, "END OF THE NIGHT")]


def test_a_drop_capital_rejoins_its_word():
    book = Booklet().put(30, 113, "K", 30)
    book.lines(52, 100, ["eepers take turns, starting with whoever", "last saw the sea, and play goes to the"])
    book.put(30, 126, "left from there until the night is over.")
    assert paragraphs_of(book.read())[0].startswith(
        "Keepers take turns, starting with whoever last saw the sea, and play goes to the left"
    )


def test_a_sign_from_a_picture_font_is_not_read_as_a_letter():
    book = Booklet().put(30, 100, "Pay 3").put(56, 100, "✹", font="ZapfDingbats").put(67, 100, "for each can of oil.")
    assert paragraphs_of(book.read()) == ["Pay 3✹ for each can of oil."]


def test_markup_stays_text():
    text = "<b>Roll</b> {{ dice }} & *pass* the [cup](left)."
    assert paragraphs_of(Booklet().put(30, 100, text).read()) == [text]


def test_a_typesetters_hyphen_is_a_hyphen():
    try:
        pdfmetrics.registerFont(TTFont("DejaVu", "DejaVuSans.ttf"))
    except TTFError:
        pytest.skip("the DejaVu fonts are not installed")
    book = Booklet()
    book.lines(30, 100, ["A keeper with a face\u2011down lamp gets compen\u2010", "sation at dawn."], font="DejaVu")
    assert paragraphs_of(book.read()) == ["A keeper with a face-down lamp gets compensation at dawn."]


def test_a_diagonal_watermark_is_left_out_and_reported():
    book = Booklet()
    book.paragraphs(30, 200, RULES[:4])
    book.canvas.rotate(45)
    book.put(200, 450, "REVIEW COPY", 48)
    imported = book.read()
    assert (outline_of(imported), paragraphs_of(imported)) == ([(1, "Introduction")], RULES[:4])
    assert "A watermark was left out: page 1 of the file." in imported.notes
