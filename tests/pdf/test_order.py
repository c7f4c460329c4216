"""Columns, pages and pictures never scramble or break a sentence."""

import random
import textwrap

import pytest
from reportlab.lib.utils import simpleSplit
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.cidfonts import UnicodeCIDFont
from reportlab.pdfbase.pdfmetrics import stringWidth

from tests.pdf.printing import BOLD, RULES, Booklet, outline_of, pages_of, paragraphs_of


@pytest.mark.parametrize("seed", range(60))
def test_columns_are_read_in_order_however_they_were_drawn(seed):
    dice = random.Random(seed)
    columns, gutter, size = dice.choice([2, 3, 4]), dice.choice([11, 18, 30]), dice.choice([8, 9, 10.5])
    font, justified, indent = dice.choice(["Helvetica", "Times-Roman"]), dice.random() < 0.5, dice.choice([0, 0, 10])
    book, rules = Booklet((700, 595)), dice.sample(RULES, 8)
    width = (620 - gutter * (columns - 1)) / columns
    texts = [" ".join(rules[start : start + 2]) for start in range(0, 8, 2)]
    lines = []
    for text in texts:
        wrapped = simpleSplit(text, font, size, width - indent)
        lines += [(line, indent * (not row), row < len(wrapped) - 1) for row, line in enumerate(wrapped)]
        lines += [("", 0, False)] * (not indent)
    rows = -(-len(lines) // columns)
    drawing = list(range(len(lines)))
    dice.choice([dice.shuffle, list.sort, list.reverse, lambda order: order.sort(key=lambda n: n % rows)])(drawing)
    book.put(40, 60, "Keeping the Lights Through a Long Night", 20, BOLD)
    for number in drawing:
        line, inset, full = lines[number]
        spare = (width - inset - stringWidth(line, font, size)) / max(1, line.count(" "))
        book.canvas.setFont(font, size)
        x, y = 40 + number // rows * (width + gutter) + inset, 500 - number % rows * size * 1.25
        book.canvas.drawString(x, y, line, wordSpace=spare if justified and full else 0)
    paragraphs = paragraphs_of(book.read())
    assert " ".join(paragraphs) == " ".join(texts)
    assert all(paragraph.endswith(".") for paragraph in paragraphs)


def test_text_across_the_page_comes_between_the_columns_above_and_below_it():
    book = Booklet()
    book.paragraphs(30, 100, RULES[:1], 36)
    book.paragraphs(220, 100, RULES[1:2], 36)
    book.paragraphs(30, 170, RULES[2:3], 80)
    book.paragraphs(30, 220, RULES[3:5], 36)
    book.paragraphs(220, 220, RULES[5:7], 36)
    assert paragraphs_of(book.read()) == RULES[:7]


def test_columns_start_afresh_under_a_short_heading():
    book = Booklet()
    for top, title, rules in ((80, "Dusk", RULES[:4]), (280, "Dawn", RULES[4:])):
        book.put(30, top, title, 16, BOLD)
        book.paragraphs(30, top + 24, rules[:2], 36)
        book.paragraphs(220, top + 24, rules[2:], 36)
    assert [section.text for section in book.read().document.sections] == [
        "\n\n".join(RULES[:4]),
        "\n\n".join(RULES[4:]),
    ]


def test_a_sentence_that_breaks_off_above_a_heading_goes_on_in_the_next_column():
    book, texts = Booklet((600, 595)), [" ".join(RULES[:3]), " ".join(RULES[3:6])]
    for top, text in zip((100, 220), texts, strict=True):
        lines = textwrap.wrap(text, 48)
        book.lines(310, top + 20, lines[4:])  # drawn first, so the order of drawing is no help
        book.put(30, top, "Lamps" if top == 100 else "Wrecks", 14, BOLD).lines(30, top + 20, lines[:4])
    assert paragraphs_of(book.read()) == texts


def test_a_left_column_that_starts_under_a_picture_still_comes_first():
    book = Booklet()
    book.paragraphs(30, 300, RULES[:3], 36)
    book.paragraphs(220, 100, RULES[3:5], 36)
    assert paragraphs_of(book.read()) == RULES[:5]


def test_headings_in_the_margin_go_with_the_text_beside_them():
    book = Booklet()
    for top, title, rule in zip((100, 170, 240), ("Lamps", "Boats", "Wrecks"), RULES, strict=False):
        book.put(30, top, title, 13, BOLD)
        book.paragraphs(110, top, [rule], 55)
    sections = book.read().document.sections
    assert [(section.title, section.text) for section in sections] == list(
        zip(("Lamps", "Boats", "Wrecks"), RULES, strict=False)
    )


def test_notes_in_the_margin_end_the_sections_that_they_stand_beside():
    book, notes = Booklet(), ("Take three lamps.", "Light, trim or row.", "Share the cargo.")
    for top, title, note, rule in zip((100, 190, 280), ("Lamps", "Boats", "Wrecks"), notes, RULES, strict=False):
        book.put(130, top - 20, title, 13, BOLD).put(25, top, note, 8)
        book.paragraphs(130, top, [rule], 55)
    texts = [section.text for section in book.read().document.sections]
    assert texts == [f"{rule}\n\n{note}" for rule, note in zip(RULES, notes, strict=False)]


def test_full_lines_of_chinese_are_one_sentence_even_without_punctuation():
    pdfmetrics.registerFont(UnicodeCIDFont("STSong-Light"))
    book, text = (
        Booklet(),
        "轮到你的时候从牌堆顶上摸三张灯塔牌然后选择其中一张放在自己面前剩下的两张必须放回牌堆的最下面",
    )
    book.lines(30, 100, textwrap.wrap(text, 16), font="STSong-Light")
    assert paragraphs_of(book.read()) == [text]


def test_text_that_wraps_round_a_picture_leaves_its_caption_and_numbers_out_of_the_sentence():
    book, text = Booklet(), " ".join(RULES[:3])
    narrow = textwrap.wrap(text, 40)[:4]
    book.lines(30, 100, narrow + textwrap.wrap(text[len(" ".join(narrow)) + 1 :], 75))
    book.put(280, 139, "The north tower", 9).put(300, 110, "7")
    assert paragraphs_of(book.read()) == [text, "The north tower"]


@pytest.mark.parametrize(
    "rest", ["beyond the nearest buoy.", "Gull Rock until the fog has lifted.", "3 spaces in all."]
)
def test_a_sentence_runs_on_over_a_page_and_knows_where(rest):
    book = Booklet()
    book.lines(
        30,
        480,
        [
            "When the fog card is drawn, every lamp shines half as far as it",
            "did before, and no keeper who has left the shore may row past",
        ],
    )
    book.put(30, 530, "A tower in the fog", 8, "Helvetica-Oblique").turn().put(30, 90, rest)
    (section,) = book.read().document.sections
    assert f"may row past {rest}\n\nA tower" in section.text
    assert [section.place_at(section.text.index(words)).page for words in ("past", rest, "A tower")] == ["1", "2", "1"]


@pytest.mark.parametrize("shown", [0, 90, 180, 270])
@pytest.mark.parametrize("drawn", [0, 90, 180, 270, 4])
def test_a_page_is_read_the_right_way_up(shown, drawn):
    book = Booklet((500, 500))
    book.canvas.setPageRotation(shown)
    book.canvas.translate(250, 250)
    book.canvas.rotate(drawn)
    book.canvas.translate(-250, -250)
    book.paragraphs(260, 150, RULES[2:4], 36)
    book.paragraphs(60, 150, RULES[:2], 36)
    assert paragraphs_of(book.read()) == RULES[:4]


def test_a_spread_is_two_pages():
    book = Booklet((840, 595))
    for sheet in range(2):
        for side in range(2):
            page = 2 * sheet + side
            book.paragraphs(40 + 420 * side, 100 + 200 * (1 - side), RULES[2 * page : 2 * page + 2])
            book.put(790 if side else 40, 570, str(page + 2), 9)
        book.turn()
    imported = book.read()
    assert paragraphs_of(imported) == RULES
    assert pages_of(imported) == [(1, "2"), (1, "3"), (2, "4"), (2, "5")]
    assert outline_of(imported) == [(1, "Introduction")]
