"""The games that a user can ask about: the installed packs, and whatever was imported."""

import difflib
import os
import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import platformdirs
from sqlalchemy import Connection, delete, select

from rulespal.errors import BadInputError, NotFoundError
from rulespal.games import installed
from rulespal.library.conversations import Conversations
from rulespal.library.database import Database
from rulespal.library.shelf import Report, Shelf, Source
from rulespal.library.tables import conversations, covers, games, marks
from rulespal.library.vectors import Vectors
from rulespal.pack import Pack
from rulespal.rulebook import Role, Rulebook, slugify
from rulespal.rulebook.readers import read_file
from rulespal.rulebook.readers.result import Progress, no_progress

CACHED_RULEBOOKS = 32
_GAMES = select(games, covers.c.game.is_not(None).label("has_cover")).outerjoin(covers)


@dataclass(frozen=True)
class Game:
    slug: str
    title: str
    summary: str = ""
    bundled: bool = False  # a pack supplies its reference and checks
    has_cover: bool = False
    revision: str = ""  # changes with everything that is stored for the game; empty while nothing is


class Cover(NamedTuple):
    data: bytes
    media_type: str


class Library:
    """Safe to share between threads, and to open from several processes at once.

    Without arguments it opens RULESPAL_DATABASE_URL, else RULESPAL_HOME, else the platform's user data folder.
    """

    def __init__(self, home: str | Path | None = None, database_url: str | None = None) -> None:
        if home is None:
            database_url = database_url or os.environ.get("RULESPAL_DATABASE_URL")
            home = os.environ.get("RULESPAL_HOME") or platformdirs.user_data_path("rulespal", appauthor=False)
        self.home = Path(home).expanduser().absolute()
        self.database = Database(self.home, database_url)
        self.vectors = Vectors(self.database)
        self.conversations = Conversations(self.database)
        self._rulebook_of = lru_cache(CACHED_RULEBOOKS)(self._load_rulebook)

    def close(self) -> None:
        self.database.close()

    def games(self) -> list[Game]:
        """Every game, by title."""
        with self.database.reading() as connection:
            rows = {row.slug: row for row in connection.execute(_GAMES)}
        found = [_game(slug, rows.get(slug)) for slug in {*rows, *installed().packs}]
        return sorted(found, key=lambda game: (game.title.casefold(), game.slug))

    def game(self, slug: str) -> Game:
        with self.database.reading() as connection:
            return _require(connection, slug)

    def pack(self, slug: str) -> Pack | None:
        """The game's rules as code, if it has any."""
        return installed().packs.get(slug)

    def rulebook(self, slug: str) -> Rulebook:
        """The pack's reference, then the imported documents: the same object until any process changes the game."""
        return self._rulebook_of(self.game(slug))

    def _load_rulebook(self, game: Game) -> Rulebook:
        with self.database.reading() as connection:
            stored = Shelf(connection, game.slug).documents()
        pack = self.pack(game.slug)
        return Rulebook(game.slug, game.title, (pack.reference, *stored) if pack else tuple(stored))

    def documents(self, slug: str) -> list[Report]:
        """The imported documents, in reading order."""
        with self.database.reading() as connection:
            _require(connection, slug)
            return list(Shelf(connection, slug).reports().values())

    def cover(self, slug: str) -> Cover | None:
        with self.database.reading() as connection:
            _require(connection, slug)
            row = connection.execute(select(covers.c.data, covers.c.media_type).filter_by(game=slug)).first()
        if row:
            return Cover(*row)
        pack = self.pack(slug)
        return Cover(pack.cover.read_bytes(), "image/svg+xml") if pack and pack.cover else None

    def add(
        self,
        slug: str,
        files: Iterable[str | Path | Source],
        role: Role = Role.RULEBOOK,
        *,
        title: str | None = None,
        progress: Progress = no_progress,
    ) -> list[Report]:
        """Import all of the files or none, making the game if it is new."""
        _check_slug(slug)
        sources = [file if isinstance(file, Source) else Source.of(file) for file in files]
        if not sources:
            raise BadInputError("There is no file to add.")
        read = [read_file(source.data, source.label, progress) for source in sources]
        with self.database.writing(alone=True) as connection:
            game, shelf = _find(connection, slug), Shelf(connection, slug)
            shelf.touch(title or (game.title if game else _title_for(slug, read[0].document.title)))
            return [
                shelf.reports().get(source.checksum) or shelf.add(source, imported, role)
                for source, imported in zip(sources, read, strict=True)
            ]

    def remove(self, slug: str) -> None:
        """Delete all that is stored for a game. A pack's game stays, as it shipped."""
        with self.database.writing(alone=True) as connection:
            game, shelf = _require(connection, slug), Shelf(connection, slug)
            if not game.revision:
                raise BadInputError(f"{game.title} is bundled and has nothing of yours, so there is nothing to remove.")
            shelf.remove([report.key for report in shelf.reports().values()])
            connection.execute(delete(games).filter_by(slug=slug))
            if not game.bundled:
                connection.execute(delete(conversations).filter_by(game=slug))
                connection.execute(delete(marks).filter_by(game=slug))


def _game(slug: str, row: Any) -> Game:
    pack = installed().packs.get(slug)
    if pack is None:
        return Game(slug, row.title, has_cover=bool(row.has_cover), revision=row.revision)
    if row is None:
        return Game(slug, pack.title, pack.summary, True, bool(pack.cover))
    return Game(slug, row.title, pack.summary, True, bool(row.has_cover or pack.cover), row.revision)


def _find(connection: Connection, slug: str) -> Game | None:
    row = connection.execute(_GAMES.where(games.c.slug == slug)).first()
    return _game(slug, row) if row or slug in installed().packs else None


def _require(connection: Connection, slug: str) -> Game:
    if game := _find(connection, slug):
        return game
    slugs = [*installed().packs, *connection.scalars(select(games.c.slug))]
    close = difflib.get_close_matches(slug[:80].lower(), slugs, n=1)
    raise NotFoundError(f"There is no game {slug[:80]!r}." + (f" Did you mean {close[0]!r}?" if close else ""))


def _check_slug(slug: str) -> None:
    if not re.fullmatch(r"[^\W_][\w-]{0,79}", slug) or slug != slug.lower():
        raise BadInputError(
            f"{slug[:80]!r} cannot name a game: use up to 80 small letters, digits and hyphens, "
            f"such as {slugify(slug) or 'my-game'!r}."
        )


def _title_for(slug: str, document_title: str) -> str:
    """The document's title if it spells the slug, since it has the accents and capitals."""
    if slugify(document_title) == slug and not document_title.islower():
        return document_title
    return " ".join(word.capitalize() for word in re.split(r"[-_]+", slug)).strip()
