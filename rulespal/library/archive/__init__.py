"""One ZIP format for a game's export and a library's backup. docs/storage.md describes it."""

from rulespal.library.archive.packing import write
from rulespal.library.archive.unpacking import is_archive, opened

__all__ = ["is_archive", "opened", "write"]
