"""Bold and italics are kept, and examples, captions and flavour text are told from rules."""

import io

import pytest
from PIL import Image

from rulespal.rulebook import SpanKind
from rulespal.rulebook.pictures import cut_out
from tests.pdf.printing import saved
from tests.readers.word_files import docx, paragraph, picture, run

RULE = "Each player flies one kite."


def spans(document, *kinds):
    return [
        (span.kind.value, section.text[span.start : span.end])
        for section in document.sections
        for span in section.spans
        if span.kind in (kinds or SpanKind)
    ]


@pytest.mark.parametrize(
    "file",
    [
        ("# Kites\n\n- Pay **$2** to fly *any* kite.", "rules.md"),
        ("<!doctype html><ul><li>Pay <strong>$2</strong> to fly <em>any</em> kite.</ul>",),
        (docx(paragraph(run("- Pay ") + run("$2", "<b/>") + run(" to fly ") + run("any", "<i/>") + run(" kite."))),),
    ],
)
def test_bold_and_italics(read, file):
    document = read(*file)
    assert document.sections[0].text == "- Pay $2 to fly any kite."
    assert spans(document) == [("bold", "$2"), ("italic", "any")]


@pytest.mark.parametrize(
    ("text", "example"),
    [
        ("Example: Ann flies 3 kites. She scores 6.", "Example: Ann flies 3 kites. She scores 6."),
        ("Kites score 2. Example: Ann has 3. She scores 6.", "Example: Ann has 3. She scores 6."),
        ("Kites score 2. For example, 3 score 6. Tails never score.", "For example, 3 score 6."),
        ("For example, 3 kites score 6. Tails never score.", "For example, 3 kites score 6."),
        ("Imagine Ann has 3 kites. She scores 6.", "Imagine Ann has 3 kites. She scores 6."),
        ("Example 2:\n\nAnn has 3 kites.", "Example 2: Ann has 3 kites."),
        ("*Example: Ann has 3 kites.*\n\n*She scores 6.*", "Example: Ann has 3 kites. She scores 6."),
        ("Play example (cont.): Ann scores 6.", "Play example (cont.): Ann scores 6."),
        ("Beispiel: Anna hat 3 Drachen.", "Beispiel: Anna hat 3 Drachen."),
        ("Follow the example of the first player.", ""),
        ("Discard any token, for example a tail.", ""),
    ],
)
def test_examples(read, text, example):
    document = read(f"# Kites\n\n## Scoring\n\n{text}\n\n{RULE}\n\n## End\n\nStop.", "rules.md")
    assert " ".join(words for _, words in spans(document, SpanKind.EXAMPLE)) == example


def test_a_section_may_be_an_example(read):
    rules, example = read(f"## Flying\n\n{RULE}\n\n## Example of a turn\n\nAnn flies two.", "rules.md").sections
    assert (rules.aside_at(0), example.aside_at(4)) == (None, SpanKind.EXAMPLE)


@pytest.mark.parametrize(
    ("text", "is_flavour"),
    [
        ("Long ago the hill was bare, and the children of the town had nothing but string.", True),
        ("*The wind sings over the old hill, and paper dragons dance above the sleeping town.*", True),
        ("*A kite never rises above the clouds, however long its string happens to be.*", False),
        ("The player whose kite was highest and had the longest tail begins the flight.", False),
        ("Kites are placed on the hill and are moved upwards whenever the wind is blowing.", False),
    ],
)
def test_flavour_text(read, text, is_flavour):
    section = read(f"# Kites\n\n{text}\n\n## Flying\n\n{RULE}", "rules.md").sections[0]
    assert section.aside_at(0) == (SpanKind.FLAVOUR if is_flavour else None)


def test_a_web_pages_caption(read):
    document = read(f"<!doctype html><p>{RULE}<figure><figcaption>Two kites collide.</figcaption></figure>")
    assert spans(document) == [("caption", "Two kites collide.")]


def test_the_pictures_and_icons_of_a_word_file(read):
    media = {f"{colour}.png": saved(Image.new("RGB", (40, 40), colour), "PNG") for colour in ("white", "black")}
    pay = paragraph(run("Pay 2 ") + picture("white.png") + run(" to fly."))
    file = docx(pay, paragraph(picture("black.png", points=200)), paragraph(RULE), media=media)
    document = read(file)
    [section] = document.sections
    [large] = section.pictures
    assert (section.text[: large.offset], large.width) == ("Pay 2 ◇ to fly.", 200)
    shown = [Image.open(io.BytesIO(cut_out(file, each))).getpixel((9, 9)) for each in (large, document.icons["◇"])]
    assert shown == [(0, 0, 0), (255, 255, 255)]
