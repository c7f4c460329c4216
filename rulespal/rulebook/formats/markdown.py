"""Markdown: CommonMark with tables and front matter. Raw HTML stays text.

The exceptions are the tags that Markdown has no other way to write: icons, and raised or struck-out words.
"""

import html
import re
from collections.abc import Iterator
from urllib.parse import quote

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from rulespal.rulebook.formats.blocks import Block, Heading, Item, Paragraph, Table, document_of, one_line, printed
from rulespal.rulebook.formats.emphasis import Run
from rulespal.rulebook.formats.enclosed import Enclosed, Shown
from rulespal.rulebook.formats.guessing import Stressed, with_guessed_headings
from rulespal.rulebook.formats.hyphens import UNSPACED
from rulespal.rulebook.formats.icons import icon, only_icons, without_ornaments
from rulespal.rulebook.formats.raised import LEVEL, LOWERED, RAISED
from rulespal.rulebook.formats.result import Imported
from rulespal.rulebook.formats.text.contents import CONTENTS_TITLE

_FRONT_MATTER = re.compile(r"\s*(?:---|\+\+\+) *\n((?=[\w-]+ ?[:=]).{0,5000}?)\n(?:---|\.\.\.|\+\+\+) *(?:\n|$)", re.S)
_DETAILS = ("author", "designer", "publisher", "source", "url", "version", "edition", "date", "players")
_HEADING = re.compile(r"^ {0,3}#{1,6}(?: +[^\sa-z]|(?<=##) ?[^\W\d])", re.M)
_INLINE = re.compile(r"\*\*\w[^*\n]{0,200}\*\*|\]\([^\s()]{1,300}\)|^```|^\|? ?:?-{3,}:? ?\| ?:?-", re.M)
_COMMENT = re.compile(r"^ {0,3}<!--(?:(?!<!--).){0,5000}?-->", re.S | re.M)
_TAGS = re.compile(
    r"(?P<code>`[^`\n]*`)|(?P<icon><img\s[^<>]{1,2000}>|<(?P<empty>i|span)\s[^<>]{1,500}>\s?</(?P=empty)>)"
    r"|<(?P<tag>su[pb]|s|del|strike)>(?P<words>(?:(?!<(?P=tag)>).){0,2000}?)</(?P=tag)>",
    re.I | re.S,
)
_SIDE = "#side="  # after the address of an `img` tag, since Markdown has no way to state a size


def is_markdown(text: str, name: str) -> bool:
    """The name only tips the balance: much plain text is valid Markdown, but loses its headings if read so."""
    headings = len(_HEADING.findall(text))
    if headings > 1 or _HEADING.match(text.lstrip()) or _FRONT_MATTER.match(text):
        return True
    if name.lower().endswith((".md", ".markdown")):
        return bool(re.search(r"[#*_`\\|]|^===|^---|\]\(|!\[|~~", text, re.M) or _TAGS.search(text))
    signs = len(_INLINE.findall(text))
    return bool(signs and "\n===" in text) or signs + headings > (4 if name.lower().endswith(".txt") else 1)


def read_markdown(text: str, name: str, enclosed: Enclosed) -> Imported:
    text, fields = _without_front_matter(text)
    parser = MarkdownIt("commonmark", {"html": False, "maxNesting": 100}).enable(["table", "strikethrough"])
    parser.disable("code")  # In a rulebook, indented text is text.
    tree = SyntaxTreeNode(parser.parse(_as_meant(text)))
    blocks = with_guessed_headings(_blocks(tree, 0, enclosed))
    notes = ("Struck-out text was left out.",) if "~~" in text and any(n.type == "s" for n in tree.walk()) else ()
    details = {key.capitalize(): fields[key] for key in _DETAILS if key in fields}
    document = document_of(blocks, name, fields.get("title"), details, enclosed.icons)
    return Imported(document, "Markdown", notes=(*notes, *enclosed.notes))


def _without_front_matter(text: str) -> tuple[str, dict[str, str]]:
    match = _FRONT_MATTER.match(text)
    if not match or not all(re.match(r"[\w -]+[:=]|[\s#\[-]|$", line) for line in match[1].split("\n")):
        return text, {}
    # Only plain values are shown, so there is no need to run a YAML parser on a stranger's file.
    fields = re.findall(r"^([\w-]+) ?[:=] *([^\s|>].*)", match[1], re.M)
    return text[match.end() :], {key.lower(): value.strip().strip("\"'") for key, value in fields}


def _as_meant(text: str) -> str:
    """Mend what CommonMark would read otherwise than its author did."""
    text = re.sub(r"^(#{1,6})(?=[A-Z][a-z]|(?<=##)\w)", r"\1 ", _COMMENT.sub("", text), flags=re.M)
    text = re.sub(r"^\[\^", r"\\[^", text, flags=re.M)  # a footnote, not a link's address
    text = _TAGS.sub(_without_tag, text)
    return re.sub(r"(`[^`\n]*`)|(?<=\d)\*(?=\d)", lambda match: match[1] or "&ast;", text)  # 2*3*4 is a product


def _without_tag(match: re.Match[str]) -> str:
    if match["icon"]:
        found = re.findall(r"""\s([\w-]{1,20})=(?:"([^"]*)"|'([^']*)'|([^\s>]+))""", match[0])
        labels = {name.lower(): html.unescape("".join(value)) for name, *value in found}
        name = labels.get("alt") or labels.get("aria-label") or labels.get("title", "")
        if "src" not in labels:
            return icon(name, match[0])
        escaped = re.sub(r"[!-/:-@[-`{-~]", r"\\\g<0>", one_line(name))
        side = Shown.of("", labels.get("height") or labels.get("width")).side
        return f"![{escaped}]({quote(labels['src'], safe='/', errors='replace')}{_SIDE}{side})"
    shift = {"sup": RAISED, "sub": LOWERED}.get((match["tag"] or "").lower())
    return match["code"] or (f"{shift}{match['words']}{LEVEL}" if shift else "")


def _blocks(parent: SyntaxTreeNode, depth: int, enclosed: Enclosed) -> Iterator[Block]:
    for node, following in zip(parent.children, [*parent.children[1:], None], strict=False):
        if node.type == "heading":
            title = re.sub(r" \{#[\w-]+\}$", "", without_ornaments(_words(node)))
            if not (CONTENTS_TITLE.fullmatch(title) and following and _is_contents(following)):
                yield Heading(title, int(node.tag[1]))
        elif node.type == "paragraph":
            yield from _paragraph(node)
        elif node.type == "fence":
            yield from map(Paragraph, printed(node.content).splitlines())
        elif node.type == "table":
            yield Table([[_words(cell) for cell in row.children] for part in node.children for row in part.children])
        elif node.type in ("bullet_list", "ordered_list"):
            yield from () if _is_contents(node) and not depth else _items(node, depth, enclosed)
        else:
            yield from _blocks(node, depth, enclosed)
        if node.type in ("heading", "paragraph", "table") and (shown := _pictures(node)):
            yield from enclosed.figures(shown, among_words=not only_icons(_marked(node)))


def _pictures(node: SyntaxTreeNode) -> list[Shown]:
    return [_shown(inner) for inner in node.walk() if inner.type == "image"]


def _shown(image: SyntaxTreeNode) -> Shown:
    source, _, side = str(image.attrs["src"]).partition(_SIDE)
    return Shown.of(source, side)


def _paragraph(node: SyntaxTreeNode) -> Iterator[Paragraph]:
    kinds = [part.type for part in node.children[0].children if not only_icons(_marked(part))]
    if not only_icons(_marked(node)):
        text = without_ornaments(_words(node))
        yield (Stressed if kinds == ["strong"] else Paragraph)(text, runs=list(_runs(node)))


def _is_contents(listing: SyntaxTreeNode) -> bool:
    """Whether it is a list of nothing but links within the file."""

    def links_within(inline: SyntaxTreeNode) -> bool:
        parts = [part for part in inline.children if _words(part).strip()]
        return len(parts) == 1 and str(parts[0].attrs.get("href", "")).startswith("#")

    lines = (node for node in listing.walk() if node.type == "inline")
    return listing.type.endswith("_list") and len(listing.children) > 1 and all(map(links_within, lines))


def _items(listing: SyntaxTreeNode, depth: int, enclosed: Enclosed) -> Iterator[Block]:
    for number, item in enumerate(listing.children, int(listing.attrs.get("start", 1))):
        marker = f"{number}." if listing.type == "ordered_list" else "-"
        for position, block in enumerate(_blocks(item, depth + 1, enclosed)):
            if position == 0 and isinstance(block, Paragraph):
                yield Item(block.text, marker, depth, runs=block.runs)
            else:
                yield block


def _runs(node: SyntaxTreeNode, bold: bool = False, italic: bool = False) -> Iterator[Run]:
    if node.type in ("paragraph", "inline", "strong", "em", "link"):
        for child in node.children:
            yield from _runs(child, bold or node.type == "strong", italic or node.type == "em")
    else:
        yield Run(_marked(node), bold, italic)


def _words(node: SyntaxTreeNode) -> str:
    return one_line(re.sub(rf"(?<={UNSPACED})\n(?={UNSPACED})", "", printed(_marked(node))))


def _marked(node: SyntaxTreeNode) -> str:
    if node.type in ("softbreak", "hardbreak"):
        return "\n"
    if node.type == "s":
        return ""
    if node.type == "text":
        return re.sub(r"<br ?/?>", " ", node.content)
    text = "".join(map(_marked, node.children)) if node.children or not node.token else node.content
    return (
        icon(printed(text) or str(node.attrs.get("title", "")), _shown(node).source) if node.type == "image" else text
    )
