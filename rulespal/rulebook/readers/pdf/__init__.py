"""Read PDFs, scans and photos of pages."""

from rulespal.errors import BadInputError
from rulespal.rulebook.readers.blocks import document_of
from rulespal.rulebook.readers.pdf.files import jpeg, open_pdf, render
from rulespal.rulebook.readers.pdf.glyphs import artwork_of, glyphs_of
from rulespal.rulebook.readers.pdf.headings import Bookmark
from rulespal.rulebook.readers.pdf.layout import blocks_of
from rulespal.rulebook.readers.pdf.margins import split_spreads, strip_margins
from rulespal.rulebook.readers.pdf.page import usual_style
from rulespal.rulebook.readers.pdf.text_layer import page_of
from rulespal.rulebook.readers.result import Imported, Progress, no_progress


def read_pdf(data: bytes, name: str, progress: Progress = no_progress) -> Imported:
    with open_pdf(data, name) as pdf:
        pages, sheets = [], len(pdf)
        for index, sheet in enumerate(pdf):
            progress("Reading pages", index, sheets)
            pages.append(page_of(list(glyphs_of(sheet)), index + 1, sheet.get_size(), artwork_of(sheet).rules))
        outline = [Bookmark(entry.get_title(), entry.level, None) for entry in pdf.get_toc()]
        cover = jpeg(render(pdf[0], 600_000))
    body = usual_style(word for page in pages for line in page.lines for word in line.words)
    for page in pages:
        page.lines = [line for line in page.lines if line.size > 0.5 * body.size]
    pages = split_spreads(pages)
    strip_margins(pages, body.size)
    return Imported(document_of(blocks_of(pages, outline, body), name), "PDF", sheets, cover=cover)


def read_photo(data: bytes, name: str, progress: Progress = no_progress) -> Imported:
    raise BadInputError(f"{name} is a picture, which is not supported.")
