"""A saved web page: the article, without the site around it."""

import re

import lxml.html
from lxml import etree

from rulespal.errors import BadInputError
from rulespal.rulebook.document import Picture
from rulespal.rulebook.formats.blocks import Heading, document_of, one_line
from rulespal.rulebook.formats.decoding import clean
from rulespal.rulebook.formats.enclosed import Enclosed
from rulespal.rulebook.formats.guessing import with_guessed_headings
from rulespal.rulebook.formats.html.article import Element, article_of
from rulespal.rulebook.formats.html.flow import blocks_of
from rulespal.rulebook.formats.html.inline import with_plain_tags
from rulespal.rulebook.formats.result import Imported

_HEAD_TAGS = ("title", "meta", "link", "base", "style", "script", "noscript", "template")


def read_html(text: str, name: str, enclosed: Enclosed) -> Imported:
    page = _parse(text, name)
    title = one_line(clean(page.findtext("head/title") or ""))
    sources = page.xpath("//link[@rel='canonical']/@href") or re.findall(r"saved from url=\(\d+\)(\S+)", text[:1000])
    details = {"Source": str(sources[0])} if sources and sources[0].startswith(("http://", "https://")) else {}
    with_plain_tags(page)
    blocks = with_guessed_headings(blocks_of(article_of(page), enclosed))
    first = next((block for block in blocks if not isinstance(block, Picture)), None)
    if first is None:
        raise BadInputError(
            f"{name} is a web page with no text. If the site builds its pages with scripts, "
            "open it in a browser and save it from there, or print it as a PDF."
        )
    if isinstance(first, Heading) and first.rank == 1 and first.title in title:
        title = first.title  # without the name of the site
    notes = (
        "Only the page's article was read, without menus, comments, hidden and struck-out text.",
        *enclosed.notes,
    )
    return Imported(document_of(blocks, name, title, details, enclosed.icons), "HTML", notes=notes)


def _parse(text: str, name: str) -> Element:
    parser = lxml.html.HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True, huge_tree=True)
    # Browsers read on past these closing tags; the parser would not.
    page = etree.fromstring(re.sub(r"</(?:body|html)\s*>", "", text, flags=re.I).encode() + b"<p>", parser)
    if page is None or parser.error_log.filter_from_fatals():
        raise BadInputError(f"{name} is a damaged web page, or its tags are nested too deeply to read.")
    # A page need not say where its body starts, and the parser leaves tags that it does not know in the head.
    for head in page.findall("head"):
        for element in reversed([child for child in head if child.tag not in _HEAD_TAGS]):
            head.addnext(element)
    return page
