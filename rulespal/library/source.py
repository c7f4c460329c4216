"""A file on its way into the library."""

import hashlib
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path, PurePosixPath
from typing import Self

from rulespal.errors import BadInputError
from rulespal.library.tables import storable

FILE_LIMIT = 200_000_000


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
            with path.open("rb") as file:
                # A pipe or a device has no size, so the read is bounded too.
                if path.stat().st_size <= FILE_LIMIT and len(data := file.read(FILE_LIMIT + 1)) <= FILE_LIMIT:
                    return cls(path.name, data)
        except FileNotFoundError:
            raise BadInputError(f"{path}: there is no such file.") from None
        except OSError as error:
            raise BadInputError(f"{path} cannot be read: {error.strerror}.") from error
        raise BadInputError(f"{path} is too large: a file may have {FILE_LIMIT // 10**6} MB.")

    @cached_property
    def label(self) -> str:
        return PurePosixPath(storable(self.name).replace("\\", "/")).name[-200:] or "document"

    @cached_property
    def checksum(self) -> str:
        return hashlib.sha256(self.data).hexdigest()
