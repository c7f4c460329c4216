"""No number changes on its way out of a PDF, and nothing that was struck out still stands."""

import pytest
from PIL import Image
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.cidfonts import UnicodeCIDFont
from reportlab.pdfbase.pdfdoc import PDFArray, PDFDictionary, PDFName, PDFString

from tests.pdf.printing import BOLD, RULES, Booklet, outline_of, pages_of, paragraphs_of


def with_rules():
    book = Booklet()
    book.paragraphs(30, 300, RULES[:3])
    return book


def first(book):
    return paragraphs_of(book.read())[0]


def annotate(book, kind, left, right, y, text=""):
    area = PDFArray([left, book.height - y - 2, right, book.height - y + 8])
    fields = {"Type": PDFName("Annot"), "Subtype": PDFName(kind), "Rect": area, "Contents": PDFString(text)}
    book.canvas._addAnnotation(PDFDictionary(fields))


@pytest.mark.parametrize(
    ("middle", "read"),
    [
        ([("5", 10, 0), ("1", 7, 3.5)], "5^1"),
        ([("12", 10, 0), ("10", 6, 4)], "12^10"),
        ([("5", 10, 0), ("2", 10, 3.5)], "5^2"),
        ([("2", 10, 0), ("3", 6, 3.5), ("/", 10, 0), ("4", 6, 0)], "2 3/4"),
        ([("1", 6, 3.5), ("/", 10, 0), ("2", 6, -1.5)], "1/2"),
        ([("2", 10, 0), ("nd", 6, 3.5)], "2nd"),
    ],
)
def test_raised_type_joins_no_number(middle, read):
    book = with_rules()
    book.runs(30, 100, "The last keeper takes the ", *middle, " share of the oil.")
    assert first(book) == f"The last keeper takes the {read} share of the oil."


@pytest.mark.parametrize("strike", ["line", "thin box", "annotation"])
def test_what_is_struck_out_no_longer_stands(strike):
    book = with_rules()
    _, left, right, _ = book.runs(30, 100, "A keeper may carry ", "up to 6", " only 4 cans in the boat.")
    if strike == "line":
        book.rule(left, 97, right, 97)
    elif strike == "thin box":
        book.canvas.rect(left, book.height - 97.3, right - left, 0.5, stroke=0, fill=1)
    else:
        annotate(book, "StrikeOut", left, right, 100)
    imported = book.read()
    assert paragraphs_of(imported)[0] == "A keeper may carry only 4 cans in the boat."
    assert "Struck-out text was left out: page 1 of the file." in imported.notes


@pytest.mark.parametrize("kind", ["underline", "under a panel"])
def test_other_lines_strike_nothing_out(kind):
    book = with_rules()
    words = "A keeper may ", "never", " carry oil in the boat."
    left = 30 + pdfmetrics.stringWidth(words[0], "Helvetica", 10)
    height = 101.5 if kind == "underline" else 97
    book.rule(left, height, left + 25, height)
    if kind == "under a panel":
        book.panel(20, 80, 380, 40, (1, 0.95, 0.8))
    book.runs(30, 100, *words)
    assert first(book) == "".join(words)


def test_words_that_were_added_as_annotations_are_read():
    book = with_rules()
    _, left, right, _ = book.runs(30, 100, "A keeper starts with ", "6", " cans of oil.")
    annotate(book, "StrikeOut", left, right, 100)
    annotate(book, "Caret", right - 2, right + 2, 103, "4")
    annotate(book, "FreeText", 250, 400, 100, "Five with two keepers.")
    assert paragraphs_of(book.read())[:2] == [
        "A keeper starts with 4 cans of oil.",
        "Annotation: Five with two keepers.",
    ]


def test_each_kind_of_icon_leaves_its_own_mark():
    book = with_rules()
    edges = book.runs(30, 100, "Pay 2 ", "    ", " and 1 ", "    ", " to take 3 ", "    ", " from the store.")
    for left, colour in zip(edges[1::2], ("brown", "grey", "brown"), strict=False):
        book.canvas.drawInlineImage(Image.new("RGB", (8, 8), colour), left, book.height - 102, 10, 10)
    assert first(book) == "Pay 2 ◇ and 1 △ to take 3 ◇ from the store."


@pytest.mark.parametrize("as_font", [True, False])
def test_an_icon_that_wraps_to_the_next_line_is_no_bullet(as_font):
    book = with_rules().put(30, 100, "To light the great lamp, a keeper has to pay 2")
    book.put(43, 113, "and then row home.")
    if as_font:
        book.put(30, 113, "✿", font="ZapfDingbats")
    else:
        book.canvas.drawInlineImage(Image.new("RGB", (8, 8), "brown"), 30, book.height - 115, 10, 10)
    assert first(book) in [f"To light the great lamp, a keeper has to pay 2 {sign} and then row home." for sign in "◇✿"]


@pytest.mark.parametrize("name", ["/ActualText (oil)", "/Alt <FEFF006F0069006C>"])
def test_a_pictured_icon_is_read_by_the_name_that_the_file_gives(name):
    book = with_rules()
    edges = book.runs(30, 100, "Pay 2 ", "    ", " to the store.")
    book.canvas.addLiteral(f"/Span <<{name}>> BDC")
    book.canvas.drawInlineImage(Image.new("RGB", (8, 8), "brown"), edges[1], book.height - 102, 10, 10)
    book.canvas.addLiteral("EMC")
    assert first(book) == "Pay 2 oil to the store."


def test_drawn_icons_of_one_colour_differ_by_their_shape():
    book = with_rules()
    edges = book.runs(30, 100, "Pay 2 ", "    ", " and 1 ", "    ", " to take 3 ", "    ", " from the store.")
    square, diamond = [(0, 0), (9, 0), (9, 9), (0, 9)], [(4.5, 0), (9, 4.5), (4.5, 9), (0, 4.5)]
    for left, corners in zip(edges[1::2], (square, diamond, square), strict=False):
        path = book.canvas.beginPath()
        for number, (x, y) in enumerate(corners):
            (path.lineTo if number else path.moveTo)(left + x, book.height - 101 + y)
        path.close()
        book.canvas.drawPath(path, stroke=0, fill=1)
    assert first(book) == "Pay 2 ◇ and 1 △ to take 3 ◇ from the store."


def test_figures_at_the_foot_of_a_cover_are_no_page_numbers():
    book = Booklet().put(120, 200, "Lighthouse", 36)
    for x, figure in ((90, "8+"), (200, "3-6"), (310, "30")):
        book.put(x, 560, figure, 20)
    book.turn().paragraphs(30, 100, RULES[:3])
    assert " ".join(paragraphs_of(book.read())).split()[:3] == ["8+", "3-6", "30"]


def test_a_merged_cell_belongs_to_each_row_and_column_that_it_spans():
    book = with_rules()
    for y, left in ((60, 30), (80, 30), (100, 230), (120, 30), (140, 30)):
        book.rule(left, y, 330, y)
    book.rule(30, 100, 130, 100)
    for x, bottom in ((30, 140), (130, 140), (230, 120), (330, 140)):
        book.rule(x, 60, x, bottom)
    rows = {74: ("Keepers", "Cans", "Lamps"), 94: ("2", "", "5"), 104: ("", "8"), 114: ("3", "", "4"), 134: ("4", "6")}
    for y, row in rows.items():
        for x, cell in zip((35, 135, 235), row, strict=False):
            book.put(x, y, cell)
    assert first(book).splitlines()[2:] == ["| 2 | 8 | 5 |", "| 3 | 8 | 4 |", "| 4 | 6 | 6 |"]


@pytest.mark.parametrize("head", [("Length of voyage", "Points scored"), ("Keepers", "Cans of oil", "Nights")])
def test_a_table_of_nothing_but_figures_keeps_its_head_and_its_first_column(head):
    book = with_rules()
    rows = [head, *([str(n * column + 2) for column in (1, 3, 5)][: len(head)] for n in range(4))]
    for column, cells in enumerate(zip(*rows, strict=True)):
        book.lines(30 + 120 * column, 80, cells, leading=1.9)
    assert [row for row in first(book).splitlines() if "---" not in row] == [f"| {' | '.join(row)} |" for row in rows]


def test_a_booklet_is_read_in_the_order_of_its_page_numbers():
    book = Booklet((840, 595))
    for sheet in ((8, 1), (2, 7), (6, 3), (4, 5)):
        for left, number in zip((30, 450), sheet, strict=True):
            book.paragraphs(left, 100, [RULES[number - 1]])
            book.put(left + 175, 570, str(number))
        book.turn()
    imported = book.read()
    assert paragraphs_of(imported) == RULES
    assert [page for _, page in pages_of(imported)] == list("12345678")


def test_numbers_in_discs_are_the_steps_of_a_list():
    book = Booklet()
    for number, rule in enumerate(RULES[:3], 1):
        book.canvas.setFillGray(0)
        book.canvas.circle(40, book.height - 60 * number - 2, 9, fill=1)
        book.paragraphs(58, 60 * number, [rule], 60)
        book.canvas.setFillGray(1)
        book.put(37, 60 * number + 6, str(number), 12, BOLD)
    assert first(book).splitlines() == [f"{number}. {rule}" for number, rule in enumerate(RULES[:3], 1)]


def test_a_count_stays_with_its_component():
    book = with_rules()
    for x, (name, count) in zip((40, 160, 280), (("Lamps", "x12"), ("Ships", "20"), ("Gulls", "(6)")), strict=True):
        book.put(x, 100, name).put(x, 116, count, 14, BOLD)
    assert paragraphs_of(book.read())[:3] == ["Lamps x12", "Ships 20", "Gulls (6)"]


def test_headings_that_are_a_point_apart_are_siblings():
    book = Booklet()
    for number, (title, size) in enumerate((("LIGHTING", 15), ("ROWING", 14), ("WINNING", 15))):
        book.put(30, 60 + 90 * number, title, size, BOLD).paragraphs(30, 82 + 90 * number, [RULES[number]])
    assert outline_of(book.read()) == [(1, "LIGHTING"), (1, "ROWING"), (1, "WINNING")]


def test_chinese_lines_join_without_a_space():
    pdfmetrics.registerFont(UnicodeCIDFont("STSong-Light"))
    lines = [
        "每位玩家在自己的回合可以点亮一盏灯或者划船",
        "前往任何一艘挂着旗子的船然后把油桶放回塔边",
        "直到天亮为止。",
    ]
    book = Booklet()
    book.lines(30, 100, lines, font="STSong-Light")
    assert first(book) == "".join(lines)
