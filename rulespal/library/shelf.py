"""One game's stored documents, within one transaction."""

import hashlib
import secrets
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path, PurePosixPath
from typing import Any, Literal, Self

from sqlalchemy import Connection, delete, insert, select

from rulespal.errors import BadInputError
from rulespal.library.database import put
from rulespal.library.stored import from_json, to_json
from rulespal.library.tables import documents, games, originals, storable, vectors
from rulespal.rulebook import Document, Role, slugify
from rulespal.rulebook.readers.result import Imported

PACK_KEY = "reference"  # kept free in every game, since a pack with its slug may ship later


@dataclass(frozen=True)
class Source:
    """A file to import. Its name is only ever a label."""

    name: str
    data: bytes

    @classmethod
    def of(cls, path: str | Path) -> Self:
        path = Path(path)
        if path.is_dir():
            raise BadInputError(f"{path} is a folder. Name the files in it.")
        try:
            return cls(path.name, path.read_bytes())
        except FileNotFoundError:
            raise BadInputError(f"{path}: there is no such file.") from None
        except OSError as error:
            raise BadInputError(f"{path} cannot be read: {error.strerror}.") from error

    @cached_property
    def label(self) -> str:
        return PurePosixPath(storable(self.name).replace("\\", "/")).name[-200:] or "document"

    @cached_property
    def checksum(self) -> str:
        return hashlib.sha256(self.data).hexdigest()


@dataclass(frozen=True)
class Report:
    """A stored document, and how it was read."""

    key: str
    name: str
    title: str
    role: Role
    format: str
    sections: int
    pages: int | None = None
    ocr_pages: tuple[int, ...] = ()
    notes: tuple[str, ...] = ()
    outcome: Literal["added", "replaced", "unchanged"] = "unchanged"


class Shelf:
    def __init__(self, connection: Connection, slug: str) -> None:
        self._connection = connection
        self.slug = slug

    def documents(self) -> list[Document]:
        rows = self._rows(documents.c.key, documents.c.role, documents.c.content)
        return [replace(from_json(Document, row.content), key=row.key, role=Role(row.role)) for row in rows]

    def reports(self) -> dict[str, Report]:
        """By the checksum of the original file."""
        rows = self._rows(documents.c.key, documents.c.name, documents.c.role, documents.c.report, documents.c.checksum)
        return {
            row.checksum: from_json(Report, {**row.report, "key": row.key, "name": row.name, "role": row.role})
            for row in rows
        }

    def touch(self, title: str) -> None:
        """Make the game if it is new, and tell every process that it has changed."""
        put(self._connection, games, slug=self.slug, title=title, revision=secrets.token_hex(8))

    def add(self, source: Source, imported: Imported, role: Role) -> Report:
        document = imported.document
        row = {
            "game": self.slug,
            "key": self._free_key(source.label),
            "role": role.value,
            "name": source.label,
            "checksum": source.checksum,
            "digest": document.digest,
            "report": _summary(imported),
            "corrections": {},
            "content": to_json(document),
        }
        id = self._connection.scalar(insert(documents).values(row).returning(documents.c.id))
        self._connection.execute(insert(originals).values(document=id, data=source.data))
        return replace(self.reports()[source.checksum], outcome="added")

    def remove(self, keys: Sequence[str]) -> None:
        chosen = delete(documents).where(documents.c.game == self.slug, documents.c.key.in_(keys))
        digests = self._connection.scalars(chosen.returning(documents.c.digest)).all()
        in_use = select(documents.c.digest).where(documents.c.digest.in_(digests))
        self._connection.execute(delete(vectors).where(vectors.c.digest.in_(digests), vectors.c.digest.not_in(in_use)))

    def _rows(self, *columns: Any) -> Sequence[Any]:
        return self._connection.execute(select(*columns).filter_by(game=self.slug).order_by(documents.c.id)).all()

    def _free_key(self, name: str) -> str:
        taken = {PACK_KEY, *(row.key for row in self._rows(documents.c.key))}
        key = stem = slugify(PurePosixPath(name).stem) or "document"
        copies = 1
        while key in taken:
            copies += 1
            key = f"{stem}-{copies}"
        return key


def _summary(imported: Imported) -> dict[str, Any]:
    return {
        "title": imported.document.title,
        "format": imported.format,
        "sections": len(imported.document.sections),
        "pages": imported.pages,
        "ocr_pages": imported.ocr_pages,
        "notes": imported.notes,
    }
