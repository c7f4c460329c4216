"""A file on its way into the library."""

import hashlib
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path, PurePosixPath
from typing import Self
from urllib.parse import unquote, urlsplit

from rulespal.errors import BadInputError
from rulespal.library.tables import storable
from rulespal.rulebook import Role
from rulespal.rulebook.formats.enclosed import with_linked_pictures
from rulespal.rulebook.formats.limits import MOST_BYTES, MOST_MARKUP_BYTES, check_size

# Pasted text is named after the role that it came in. These names are stored, so they must stay.
PASTED_NAMES = {role: role.label[0].upper() + role.label[1:] for role in Role}
_LINKING = (".html", ".htm", ".xhtml", ".md", ".markdown")


@dataclass(frozen=True)
class Source:
    """A file to import. Its name is only ever a label."""

    name: str
    data: bytes

    @classmethod
    def of(cls, path: str | Path) -> Self:
        path = Path(path)
        if path.is_dir():
            raise BadInputError(f"{path} is a folder. Name the files in it, or make a game of each with --each.")
        try:
            check_size(str(path), path.stat().st_size)
            with path.open("rb") as file:
                data = file.read(MOST_BYTES + 1)  # A pipe or a device tells no size.
        except FileNotFoundError:
            raise BadInputError(f"{path}: there is no such file.") from None
        except OSError as error:
            raise BadInputError(f"{path} cannot be read: {error.strerror}.") from error
        check_size(str(path), len(data))
        if path.suffix.lower() in _LINKING:
            data = with_linked_pictures(data, partial(_file_within, path.parent.resolve()))
        return cls(path.name, data)

    @classmethod
    def pasted(cls, text: str, role: Role) -> Self:
        return cls(PASTED_NAMES[role], text.encode(errors="replace"))

    @property
    def is_pasted(self) -> bool:
        return self.name in PASTED_NAMES.values()

    @cached_property
    def label(self) -> str:
        return PurePosixPath(storable(self.name).replace("\\", "/")).name[-200:] or "document"

    @cached_property
    def checksum(self) -> str:
        return hashlib.sha256(self.data).hexdigest()


def _file_within(folder: Path, link: str) -> bytes | None:
    """Never one outside the folder: the file may be a stranger's, and its pictures are shown to every player."""
    with suppress(OSError, ValueError, RuntimeError):
        address = urlsplit(link)
        file = (folder / unquote(address.path)).resolve()
        is_near = not address.netloc and file.is_relative_to(folder)
        if is_near and file.is_file() and file.stat().st_size < MOST_MARKUP_BYTES:
            return file.read_bytes()
    return None
