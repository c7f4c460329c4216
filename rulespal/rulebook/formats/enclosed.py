"""The pictures of a web page or Markdown file. They are enclosed in it as data addresses, so one file holds it all."""

import base64
import hashlib
import html
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import cache
from typing import NamedTuple

from rulespal.errors import BadInputError
from rulespal.rulebook.document import Picture
from rulespal.rulebook.formats.icons import unnamed
from rulespal.rulebook.formats.limits import MOST_MARKUP_BYTES

PHOTO = re.compile(
    rb"\xff\xd8\xff|\x89PNG|GIF8[79]a|II\*\0|MM\0\*|BM....\0\0\0\0|RIFF....WEBP"
    rb"|....ftyp(he[iv][cxms]|m[is]f1|avif)",
    re.S,
)
_NAME = "enclosed-"  # and a digest: what stands for a data address while the file is read
TALLEST_ICON = 64  # pixels
_LARGEST_ICON_FILE = 256  # pixels; a style sheet may shrink so large a file to the height of a line
_DATA = re.compile(rb"""(?<=["'(<= ])data:image/[\w.+-]{1,20};base64,([A-Za-z0-9+/]+=?=?)""")
_LINK = re.compile(
    rb"""<img\s(?:[^<>]{0,2000}?\s)?src=(?:"([^"]{1,2000})"|'([^']{1,2000})'|([^\s"'>]{1,2000})[\s>])"""
    rb"|!\[[^\[\]]{0,500}\]\((?:<([^<>\n]{1,2000})>|([^\s()]{1,2000})[\s)])"
    rb"|^\[[^\[\]]{1,200}\]: ?(\S{1,2000}\.(?:png|jpe?g|gif|webp))\b",
    re.I | re.M,
)


def with_linked_pictures(page: bytes, load: Callable[[str], bytes | None]) -> bytes:
    """Enclose each picture that `load` can get by its link, while the file stays within its limit."""
    room = MOST_MARKUP_BYTES - len(page)

    @cache
    def address(link: str) -> bytes:
        data = load(link)
        # Browsers, like our reader, tell a picture's type by its content.
        return b"data:image/png;base64," + base64.b64encode(data) if data and PHOTO.match(data) else b""

    def enclose(match: re.Match[bytes]) -> bytes:
        nonlocal room
        start, end = match.span(match.lastindex or 0)
        link = html.unescape(page[start:end].decode(errors="replace"))
        if room <= 0 or link.startswith("data:") or not (enclosed := address(link)):
            return match[0]
        room -= len(enclosed)
        return page[match.start() : start] + enclosed + page[end : match.end()] if room > 0 else match[0]

    return _LINK.sub(enclose, page)


class Shown(NamedTuple):
    """A picture as the file asks for it."""

    source: str
    side: int = 0  # its height or else its width, in pixels, if that is stated

    @classmethod
    def of(cls, source: str, side: str | None) -> "Shown":
        pixels = re.match(r"\d{1,5}", side or "")
        return cls(source, int(pixels[0]) if pixels else 0)


class Enclosed:
    def __init__(self, file: bytes) -> None:
        self._encoded: dict[str, bytes] = {}
        self._pictures: dict[str, Picture | None] = {}
        self._missing: set[str] = set()
        self.rest = _DATA.sub(self._take, file)

    def data(self, name: str) -> bytes:
        return base64.b64decode(self._encoded.get(name, b"") + b"==")

    def figures(self, shown: Iterable[Shown], among_words: bool) -> Iterator[Picture]:
        """Those that are too large to be only icons."""
        for source, side in shown:
            picture = self._picture(source)
            if side and side <= TALLEST_ICON:
                continue
            least = 0 if side else _LARGEST_ICON_FILE if among_words else TALLEST_ICON
            if picture and 2 * max(picture.width, picture.height) > least:
                yield picture
            elif not picture and (side or not among_words):
                self._missing.add(source)

    @property
    def icons(self) -> dict[str, Picture]:
        return {unnamed(name): picture for name in self._encoded if (picture := self._picture(name))}

    @property
    def notes(self) -> tuple[str, ...]:
        note = (
            f"Pictures that are not in the file, or are drawings (SVG), are not shown ({len(self._missing)} in all). "
            "To get them, print the page as a PDF and add that."
        )
        return (note,) if self._missing else ()

    def _take(self, match: re.Match[bytes]) -> bytes:
        name = _NAME + hashlib.sha256(match[1]).hexdigest()[:16]
        self._encoded[name] = match[1]
        return name.encode()

    def _picture(self, name: str) -> Picture | None:
        if name in self._encoded and name not in self._pictures:
            from rulespal.rulebook.formats.pdf.files import open_photo

            self._pictures[name] = None
            with suppress(BadInputError, ValueError), open_photo(self.data(name), name) as photo:
                # The viewer shows a point as two pixels.
                self._pictures[name] = Picture(-(-photo.width // 2), -(-photo.height // 2), member=name)
        return self._pictures.get(name)
