"""Headings, lists, tables, running heads and page numbers."""

import pytest
from reportlab.lib.pagesizes import A4
from reportlab.platypus import Table

from tests.pdf.printing import BOLD, RULES, Booklet, outline_of, pages_of, paragraphs_of

CHAPTERS = [(1, "Getting Ready"), (2, "The Towers"), (3, "Corner Rocks"), (2, "The Boats"), (1, "A Night"), (2, "Fog")]


def chapters(styles, chapters=CHAPTERS, bookmarks=False):
    book, y = Booklet(A4), 90
    book.put(30, 50, "Lighthouse Keepers", 28, BOLD)
    for (level, title), rule in zip(chapters, RULES, strict=False):
        book.put(30, y + 8, title, *styles[level - 1])
        if bookmarks:
            book.canvas.bookmarkPage(title)
            book.canvas.addOutlineEntry(title, title, level - 1)
        y = book.paragraphs(30, y + 25, [rule])
    return book


@pytest.mark.parametrize(
    "styles",
    [
        [(20, BOLD), (15, BOLD), (12, BOLD)],
        [(14, BOLD), (12, BOLD), (10, BOLD)],
        [(13, BOLD), (12, BOLD), (11, BOLD)],
        [(18, "Times-Roman"), (14, "Times-Roman"), (12, "Times-Italic")],
        [(14, BOLD), (10, BOLD), (10, "Helvetica-BoldOblique")],
        [(14, BOLD), (12, BOLD), (10, "Helvetica-Oblique")],
    ],
)
def test_headings_nest_by_their_type(styles):
    imported = chapters(styles).read()
    assert imported.document.title == "Lighthouse Keepers"
    assert outline_of(imported) == CHAPTERS
    assert paragraphs_of(imported) == RULES[:6]


@pytest.mark.parametrize("style", [(12, BOLD), (10, "Helvetica")])
def test_headings_nest_by_the_outline_where_their_type_is_the_same(style):
    assert outline_of(chapters([style] * 3, bookmarks=True).read()) == CHAPTERS


def test_headings_nest_by_their_numbers_where_their_type_is_the_same():
    numbered = [(1, "1 Getting Ready"), (2, "1.1 Towers"), (3, "1.1.1 Rocks"), (2, "1.2 Boats"), (1, "2 A Night")]
    assert outline_of(chapters([(12, BOLD)] * 3, numbered).read()) == numbered


def headed(headings):
    """Each heading is a title, a size, and whether it is centred or coloured."""
    book, y = Booklet(A4), 90
    book.put(30, 50, "Lighthouse Keepers", 28, BOLD)
    for (title, size, *marks), rule in zip(headings, RULES, strict=False):
        book.canvas.setFillColor("red" if "coloured" in marks else "black")
        left = (book.width - book.canvas.stringWidth(title, BOLD, size)) / 2 if "centred" in marks else 30
        book.put(left, y + 8, title, size, BOLD).canvas.setFillColor("black")
        y = book.paragraphs(30, y + 25, [rule], letters=105)
    return [level for level, _ in outline_of(book.read())]


def test_within_one_size_a_coloured_heading_outranks_a_black_one():
    assert headed([("Towers", 12, "coloured"), ("Lamps", 12), ("Boats", 12, "coloured"), ("Oars", 12)]) == [1, 2, 1, 2]


def test_within_one_size_a_centred_heading_outranks_one_at_the_margin():
    assert headed([("Towers", 14, "centred"), ("Lamps", 14, "coloured"), ("Boats", 14, "centred")]) == [1, 2, 1]


def test_the_title_of_a_panel_does_not_swallow_the_sections_after_it():
    titles = ["Towers", "Odds", "Lamps", "Boats", "Oars", "Gulls", "Wrecks"]
    assert headed([(title, 16 if title == "Odds" else 14) for title in titles]) == [1] * 7


def test_steps_numbered_in_a_row_are_siblings_but_a_chapter_after_them_is_not():
    assert headed([("1. Light", 12), ("2. Row", 13), ("3. Buy", 12)]) == [1, 1, 1]
    nested = [("1. Dusk", 14), ("2. Night", 14), ("1. Light", 12), ("2. Row", 12), ("3. Dawn", 14)]
    assert headed(nested) == [1, 1, 2, 2, 1]


def test_an_outline_of_file_names_is_ignored():
    book = chapters([(20, BOLD), (15, BOLD), (12, BOLD)])
    for name in ("final_v2.pdf", "final_v3.pdf"):
        book.canvas.bookmarkPage(name)
        book.canvas.addOutlineEntry(name, name)
    assert outline_of(book.read()) == CHAPTERS


def test_a_heading_in_capitals_may_share_a_line_with_its_text():
    book = Booklet()
    book.paragraphs(30, 100, [f"THE LAMPS: {RULES[0]}", f"NOTE: {RULES[1]}", f"WRECKS: {RULES[2]}"])
    imported = book.read()
    assert outline_of(imported) == [(1, "THE LAMPS"), (1, "WRECKS")]
    assert paragraphs_of(imported) == [RULES[0], f"NOTE: {RULES[1]}", RULES[2]]


def test_bold_warnings_and_bold_lists_are_not_headings():
    book = Booklet()
    y = book.paragraphs(30, 100, RULES[:1])
    y = book.lines(30, y, ["Never light two lamps in one turn."], font=BOLD)
    y = book.lines(30, y, ["Four red boats", "Three blue boats", "Five grey gulls"], font=BOLD)
    book.paragraphs(30, y, RULES[1:3])
    assert outline_of(book.read()) == [(1, "Introduction")]


def test_lists_keep_their_items_and_their_depth():
    book = Booklet()
    rows = [
        (30, "1.", "Light a lamp."),
        (30, "2.", "Row out to one of these, if the tide"),
        (44, "", "lets you:"),
        (48, "•", "a ship"),
        (48, "•", "a buoy"),
        (30, "3.", "Pass the can."),
    ]
    for row, (x, marker, text) in enumerate(rows):
        book.put(x, 100 + 13 * row, marker).put(x + 14 * bool(marker), 100 + 13 * row, text)
    assert paragraphs_of(book.read()) == [
        "1. Light a lamp.\n2. Row out to one of these, if the tide lets you:\n  - a ship\n  - a buoy\n3. Pass the can."
    ]


def test_a_number_that_happens_to_start_a_line_starts_no_item():
    book = Booklet()
    book.lines(
        30, 100, ["No keeper may ever hold more cans of oil than", "6. Any others go back to the harbour at once."]
    )
    assert len(paragraphs_of(book.read())) == 1


GRID, ROWS, BOX = ([(kind, (0, 0), (-1, -1), 0.5, "black")] for kind in ("GRID", "LINEBELOW", "BOX"))


@pytest.mark.parametrize("lines", [GRID, ROWS, BOX, []])
@pytest.mark.parametrize("align", ["LEFT", "CENTER"])
@pytest.mark.parametrize("valign", ["TOP", "MIDDLE", "BOTTOM"])
def test_a_table_keeps_its_rows(lines, align, valign):
    cells = [
        ["Ship", "Cargo", "Reward", "Effect"],
        ["Sloop", "Salt", "2 coins", "Moves first"],
        ["Brig", "Wool and tar", "5 coins", "Lets you row through the fog, even\nwithout a lamp in the bow"],
        ["Ketch", "", "3 coins", "Scares the gulls"],
        ["Barque", "Tea", "9 coins", "Ends the night"],
    ]
    book = Booklet()
    book.paragraphs(30, 100, RULES[:1])
    table = Table(
        cells,
        style=[
            *lines,
            ("ALIGN", (0, 0), (-1, -1), align),
            ("VALIGN", (0, 0), (-1, -1), valign),
            ("FONT", (0, 0), (-1, 0), BOLD),
        ],
    )
    table.wrapOn(book.canvas, 0, 0)
    table.drawOn(book.canvas, 30, 360)
    book.paragraphs(30, 260, RULES[1:2])
    rows = [f"| {' | '.join(row)} |".replace("\n", " ") for row in (cells[0], ["---"] * 4, *cells[1:])]
    assert paragraphs_of(book.read()) == [RULES[0], "\n".join(rows), RULES[1]]


def test_a_list_of_contents_is_left_out_but_a_price_list_stays():
    book = Booklet().put(30, 70, "Contents", 14, BOLD)
    titles = ["Lamps", "Boats", "Wrecks", "Fog"]
    book.lines(30, 100, [f"{title} {'.' * 40} {page}" for page, title in enumerate(titles, 2)])
    for title, rule in zip(titles, RULES, strict=False):
        book.turn().put(30, 100, title, 14, BOLD).paragraphs(30, 120, [rule])
    book.lines(30, 200, [f"{ware} {'.' * 40} {price}" for price, ware in enumerate(["Wick", "Oar", "Can", "Lens"], 1)])
    imported = book.read()
    assert outline_of(imported) == [(1, title) for title in titles]
    assert paragraphs_of(imported) == [*RULES[:4], "- Wick … 1\n- Oar … 2\n- Can … 3\n- Lens … 4"]


@pytest.mark.parametrize("pages", [2, 3, 6])
@pytest.mark.parametrize("size", [8, 10])
@pytest.mark.parametrize("foot", ["{}", "- {} -", "Page {} of 40", "Lighthouse Keepers · {}", "{} | Third printing"])
def test_running_heads_go_and_pages_are_numbered_as_printed(pages, size, foot):
    book = Booklet()
    for page in range(pages):
        book.put(30 + 200 * (page % 2), 35, "Driftwood Games", size).put(180, 570, foot.format(page + 11), size)
        book.paragraphs(30, 70, [RULES[page]])
        book.turn()
    imported = book.read()
    assert paragraphs_of(imported) == RULES[:pages]
    assert pages_of(imported) == [(page + 1, str(page + 11)) for page in range(pages)]
    assert "Driftwood Games" in imported.notes[0]


def test_a_cover_before_page_one_has_no_number():
    book = Booklet()
    for sheet in range(1, 6):
        book.paragraphs(30, 100, [RULES[sheet]])
        book.put(200, 570, str(sheet - 2) if sheet in (3, 5) else "").turn()
    assert pages_of(book.read()) == [(1, None), (2, None), (3, "1"), (4, "2"), (5, "3")]


@pytest.mark.parametrize("size", [10, 14])
def test_headings_that_count_along_with_the_pages_stay(size):
    book = Booklet()
    for page in range(1, 5):
        book.put(30, 50, f"Night {page}", size, BOLD).paragraphs(30, 68, [RULES[page]])
        book.turn()
    assert outline_of(book.read()) == [(1, f"Night {page}") for page in range(1, 5)]


def test_bullets_that_are_drawn_as_shapes_make_a_list():
    book = Booklet()
    book.lines(45, 100, ["Three lamps", "One can of oil"])
    for y in (97, 110):
        book.canvas.circle(35, book.height - y, 1.5, fill=1)
    assert paragraphs_of(book.read()) == ["- Three lamps\n- One can of oil"]


def test_a_title_in_the_properties_counts_only_if_it_is_printed():
    for written, title in (
        ("Keeper Lamps - a shop", "Keeper Lamps"),
        ("draft 7 final", "Rules"),
        ("lamps.indd", "Rules"),
    ):
        book = Booklet()
        book.canvas.setTitle(written)
        book.paragraphs(30, 100, RULES[:1])
        assert book.read().document.title == title
