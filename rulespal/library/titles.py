"""The title and the role that a file's name and its first heading suggest."""

import re

from rulespal.rulebook import Document, Role, slugify
from rulespal.rulebook.formats import blocks

TITLE_LIMIT = 200
UNTITLED = "Untitled game"
_KIND = re.compile(
    r"\b(?:(?:base|basic|complete|core|game|official) )*"
    r"(?:rule ?books?|rules(?: reference)?|manual|instructions|(?:how|learn) to play"
    r"|r[eè]gles?|(?:spiel)?(?:regeln?|anleitung)|reglas|regolamento|spelregels)(?:v?\d[\d.]*)?\b"
    r"(?: (?:of play|du jeu|of|for|to)\b)?",
    re.I,
)
_VERSION = re.compile(
    r"(?:(?:^| )(?:en|eng|english|v\d[\d.]*|final|web|print|low ?res|compressed|copy|\(\d+\)))+$", re.I
)
_NO_NAME = re.compile(
    r"(?:img|dsc|pxl|scan|image|photo|page|document|untitled|download|index|readme|0|de|es|fr|it|nl|\w+ edition)[\d ]*",
    re.I,
)
_EXTENSION = re.compile(r"(?:\.[a-z]{2}(?:-\w+)?(?=\.(?:vtt|srt|sbv|json3)$))?\.[A-Za-z]\w{0,7}$")
_SMALL_WORDS = frozenset(["a", "an", "and", "at", "for", "in", "of", "on", "the", "to"])
_ROLES = {
    Role.ERRATA: r"errat(?:a|um)|corrections",
    Role.HOUSE_RULES: r"house-?rules?",
    Role.FAQ: r"faqs?",
    Role.EXPANSION: r"expansions?",
}
_EDGES = " -–—:,([|"


def plain(title: str) -> str:
    """What the spellings of one title have in common: "Axis & Allies" and "axis-and-allies" give the same."""
    return "".join(word for word in words_in(title) if word != "and") or title.casefold()


def words_in(title: str) -> list[str]:
    """Small letters without accents. "Tzolk'in" is one word."""
    return [part for word in re.sub("['’]", "", title).split() for part in slugify(word).split("-") if part]


def title_for(slug: str, printed: str = "") -> str:
    """The slug in words, spelt as a document prints them if it does."""
    return _spelt(" ".join(re.split(r"[-_]+", slug)).strip(), printed)


def printed_title(name: str, document: Document) -> str:
    """Empty if the file prints none, and its reader made one of the file's name."""
    return "" if document.title == blocks.title_from(name) else document.title


def title_from(name: str, printed: str = "", *, is_folder: bool = False) -> str:
    """A game's title from the name of its file or folder, and from the title that its rulebook prints."""
    stem = name if is_folder else _EXTENSION.sub("", name)
    stem = re.sub(
        r"(?<=[a-z])(?=Rule|Manual)|_", " ", stem if " " in stem and not stem.islower() else stem.replace("-", " ")
    )
    # A further word may tell two games apart: "Kites rules Europe" must not land in Kites.
    first, *rest = _names_in(stem) or [""]
    named = " ".join([first, *(part for part in rest if re.search(r"[^\W\d]{4}", part))])
    title = _spelt(named, printed) if named else _capitalized(next(iter(_names_in(printed)), ""))
    return title[:TITLE_LIMIT] or UNTITLED


def role_in(name: str) -> Role:
    words = slugify(name[-60:])
    return next((role for role, said in _ROLES.items() if re.search(rf"\b(?:{said})\b", words)), Role.RULEBOOK)


def _names_in(text: str) -> list[str]:
    """Without the words that say what kind of file it is: "Kites" in "Kites rulebook v2" and in "Rules of Kites"."""
    before, *after = (
        _VERSION.sub("", part.strip(_EDGES)).strip(_EDGES) for part in _KIND.split(" ".join(text[:400].split()))
    )
    parts = [before, *(part for part in after if re.search(r"[^\W\d]", part))]
    return [part for part in parts if part.casefold() not in ("", "the") and not _NO_NAME.fullmatch(part)]


def _spelt(name: str, printed: str) -> str:
    """Where the printed title begins with the name, the spelling with more accents and marks wins."""
    if name.islower() and name == printed:
        return name
    words = printed.split()[:20]
    beginnings = (" ".join(words[:length]).strip(_EDGES) for length in range(1, len(words) + 1))
    own = _capitalized(name) if name.islower() else name
    other = next((_capitalized(each) for each in beginnings if plain(each) == plain(name)), own)
    spellings = (other, own) if name.islower() else (own, other)
    return max(spellings, key=lambda title: len(re.findall(r"[^A-Za-z0-9 ]", title)))[:TITLE_LIMIT]


def _capitalized(title: str) -> str:
    if not (title.islower() or title.isupper()):
        return title
    words = title.lower().split()
    return " ".join(word if place and word in _SMALL_WORDS else word.capitalize() for place, word in enumerate(words))
