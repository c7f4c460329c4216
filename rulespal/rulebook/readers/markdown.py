"""Markdown: CommonMark with tables. Inline markup is dropped."""

from collections.abc import Iterator

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from rulespal.rulebook.readers.blocks import Block, Heading, Item, Paragraph, Table, document_of
from rulespal.rulebook.readers.result import Imported


def read_markdown(text: str, name: str) -> Imported:
    parser = MarkdownIt("commonmark", {"html": False}).enable("table")
    blocks = _blocks(SyntaxTreeNode(parser.parse(text)), 0)
    return Imported(document_of(blocks, name), "Markdown")


def _blocks(parent: SyntaxTreeNode, depth: int) -> Iterator[Block]:
    for node in parent.children:
        if node.type == "heading":
            yield Heading(_words(node), int(node.tag[1]))
        elif node.type == "paragraph":
            yield Paragraph(_words(node))
        elif node.type in ("fence", "code_block"):
            yield from map(Paragraph, node.content.splitlines())
        elif node.type == "table":
            yield Table([[_words(cell) for cell in row.children] for part in node.children for row in part.children])
        elif node.type in ("bullet_list", "ordered_list"):
            yield from _items(node, depth)
        else:
            yield from _blocks(node, depth)


def _items(listing: SyntaxTreeNode, depth: int) -> Iterator[Block]:
    for number, item in enumerate(listing.children, int(listing.attrs.get("start", 1))):
        marker = f"{number}." if listing.type == "ordered_list" else "-"
        for position, block in enumerate(_blocks(item, depth + 1)):
            yield Item(block.text, marker, depth) if position == 0 and isinstance(block, Paragraph) else block


def _words(node: SyntaxTreeNode) -> str:
    if node.type in ("softbreak", "hardbreak"):
        return " "
    return "".join(map(_words, node.children)) if node.children or not node.token else node.content
