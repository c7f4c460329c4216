"""A game whose rules run as code."""

import tomllib
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from rulespal.rulebook import Document, entries_of
from rulespal.rulebook.readers import read_file


@dataclass(frozen=True, eq=False)
class Pack:
    """Names a game's code and data.

    `folder` holds `game.toml`, `rules.md` and `cover.svg`; `words` holds the vocabulary and phrasings.
    """

    slug: str
    folder: Path
    checks: Sequence[Any]
    words: Path

    @cached_property
    def _details(self) -> dict[str, Any]:
        return tomllib.loads((self.folder / "game.toml").read_text(encoding="utf-8"))

    @property
    def title(self) -> str:
        return str(self._details["title"])

    @property
    def summary(self) -> str:
        return str(self._details.get("summary", ""))

    @property
    def suggestions(self) -> list[str]:
        """Questions to show in an empty chat."""
        return list(self._details.get("suggestions", []))

    @property
    def cover(self) -> Path | None:
        path = self.folder / "cover.svg"
        return path if path.is_file() else None

    @cached_property
    def reference(self) -> Document:
        """The rules reference, with the list of omissions marked as such."""
        path = self.folder / "rules.md"
        document = read_file(path.read_bytes(), path.name).document
        omissions = self._details.get("omissions")
        sections = tuple(
            replace(entry.section, omissions=omissions in (*entry.parents, entry.section.title))
            for entry in entries_of(document)
        )
        return replace(document, sections=sections, key="reference", details=self._details.get("details", {}))
