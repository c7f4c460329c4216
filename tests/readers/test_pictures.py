"""The pictures of web pages and Markdown files."""

import base64
import io
from email.message import EmailMessage

import pytest
from PIL import Image

from rulespal.library import Source
from rulespal.rulebook import SpanKind
from rulespal.rulebook.formats import read_file
from rulespal.rulebook.pictures import cut_out


def png(side, shade="black"):
    file = io.BytesIO()
    Image.new("L", (side, side), shade).save(file, "PNG")
    return file.getvalue()


def address(side, shade="black"):
    return f"data:image/png;base64,{base64.b64encode(png(side, shade)).decode()}"


def seen(file, picture):
    image = Image.open(io.BytesIO(cut_out(file, picture)))
    return image.width, image.convert("L").getpixel((0, 0))


CHART, ICON = address(200), address(128, "white")
PAY = "Pay 2 ◇ to fly."


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.html", f'<html><p>Pay 2 <img src="{ICON}"> to fly.<p><img src="{CHART}" alt="Winds"><p>Run.'),
        ("a.html", f"<html><p>Pay 2 <img height=80 src={ICON}> to fly.<img width=200 src='{CHART}'><p>Run."),
        ("a.md", f"Pay 2 ![]({ICON}) to fly.\n\n![Winds]({CHART})\n\nRun."),
        ("a.md", f"Pay 2 ![][a] to fly.\n\n![][b]\n\nRun.\n\n[a]: <{ICON}>\n\n[b]: {CHART}\n"),
        ("a.md", f'Pay 2 <img src="{ICON}" height="20"> to fly.\n\n<img src="{CHART}" alt="[*]">\n\nRun.'),
    ],
    ids=["tags", "sizes", "links", "references", "tags in Markdown"],
)
def test_pictures_and_icons_within_the_file(read, name, text):
    document = read(text, name)
    [section] = document.sections
    assert section.text == f"{PAY}\n\nRun."
    assert (section.pictures[-1].offset, seen(text.encode(), section.pictures[-1])) == (len(PAY), (200, 0))
    assert len(section.pictures) == 1 + ("height=80" in text)
    assert seen(text.encode(), document.icons["◇"]) == (128, 255)


def test_a_figure_keeps_its_caption_and_the_site_loses_its_logo(read):
    figure = f'<figure><img src="{CHART}"><figcaption>Three winds</figcaption></figure>'
    [section] = read(f'<html><nav><img src="{ICON}"></nav><h1>Kites</h1><p>Run.</p>{figure}').sections
    [picture] = section.pictures
    assert section.aside_at(picture.offset + 2) is SpanKind.CAPTION


@pytest.mark.parametrize("link", ["https://example.com/sky/wind%20chart.png", "wind chart.png", "cid:chart"])
def test_a_page_that_was_saved_as_a_single_file(read, link):
    archive = EmailMessage()
    archive["Subject"] = "Kites"
    page = f'<html><p>Run.<p><img src="{link}">'
    archive.set_content(page, "html", headers=["Content-Location: https://example.com/sky/rules"])
    location = "Content-Location: https://example.com/sky/wind%20chart.png"
    archive.add_related(png(200), "image", "png", cid="<chart>", headers=[location])
    [picture] = read(archive.as_bytes()).sections[0].pictures
    assert seen(archive.as_bytes(), picture) == (200, 0)


def test_pictures_beside_the_file_come_with_it_and_none_from_elsewhere(tmp_path):
    folder = tmp_path / "kites"
    (folder / "art").mkdir(parents=True)
    (folder / "art/wind chart.png").write_bytes(png(200))
    (folder / "notes.png").write_text("Not a picture.")
    (tmp_path / "private.png").write_bytes(png(300))
    (folder / "link.png").symlink_to(tmp_path / "private.png")
    links = ["art/wind%20chart.png", "../private.png", tmp_path / "private.png", "link.png", "notes.png", "gone.png"]
    (folder / "rules.md").write_text("Run.\n\n" + "\n\n".join(f"![]({link})" for link in links))
    data = Source.of(folder / "rules.md").data
    imported = read_file(data, "rules.md")
    [picture] = imported.document.sections[0].pictures
    assert seen(data, picture) == (200, 0) and data.count(b"data:") == 1
    assert "5 in all" in imported.notes[-1]


@pytest.mark.parametrize("source", ["data:image/png;base64,AAAAA", "data:image/svg+xml;base64,PHN2Zy8+", CHART[:60]])
def test_a_picture_that_cannot_be_shown_is_counted(source):
    imported = read_file(f"Run.\n\n![]({source})".encode(), "a.md")
    [section] = imported.document.sections
    assert (section.text, section.pictures) == ("Run.", ()) and "1 in all" in imported.notes[-1]
