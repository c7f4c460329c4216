"""Making a game whose slug nobody chose, without mixing it into another."""

from collections.abc import Collection
from itertools import count
from pathlib import PurePath

from sqlalchemy import Connection, select

from rulespal.errors import BadInputError
from rulespal.library.catalog import Game, all_games, find_game, one_line, require_game
from rulespal.library.database import Database
from rulespal.library.importing import Import
from rulespal.library.shelf import Report, Shelf
from rulespal.library.source import Source
from rulespal.library.tables import documents, games, in_use
from rulespal.library.titles import TITLE_LIMIT, UNTITLED, plain, printed_title, role_in, title_from, words_in
from rulespal.rulebook import Role, slugify
from rulespal.rulebook.formats.result import Imported

Read = tuple[Source, Imported]


class TakenError(BadInputError):
    def __init__(self, game: Game) -> None:
        super().__init__(
            f"The library has {game.title} already. Add the file on that game’s Manage page, or use another name."
        )
        self.game = game


class NewGames:
    def __init__(self, database: Database) -> None:
        self._database = database

    def holding(self, sources: list[Source]) -> Game | None:
        """A game that has all of these files."""
        with self._database.reading() as connection:
            slugs = set.intersection(*(_holders(connection, source) for source in sources))
            return find_game(connection, min(slugs)) if slugs else None

    def namesake(self, title: str) -> Game | None:
        with self._database.reading() as connection:
            return _namesake(all_games(connection), title)

    def free_slug(self, title: str) -> str:
        with self._database.reading() as connection:
            return _free_slug(connection, title)

    def check(self, title: str, sources: list[Source]) -> None:
        """Refuse what `add` would, before the files are read."""
        with self._database.reading() as connection:
            _place(connection, one_line(title, "title"), sources, ())

    def add(self, title: str, files: list[Read], twins: Collection[str] = ()) -> tuple[Game, list[Report]]:
        """Of several files, each gets the role that its name gives. A game may share its title with `twins` (slugs)."""
        with self._database.writing(alone=True) as connection:
            slug, new_title = _place(connection, one_line(title, "title"), [source for source, _ in files], twins)
            reports = []
            for source, imported in files:
                role = role_in(source.label) if len(files) > 1 else Role.RULEBOOK
                job = Import(slug, [source], role, False, new_title)
                reports += job.store(Shelf(connection, slug), {source.checksum: imported})
            return require_game(connection, slug), reports


def rulebooks_first(sources: list[Source]) -> list[Source]:
    return sorted(sources, key=lambda source: role_in(source.label).rank)


def title_of(files: list[Read], name: str = "") -> str:
    """For a game of these files, from the name of their folder or else of the first."""
    source, imported = files[0]
    name, printed = name or source.label, printed_title(source.label, imported.document)
    return title_from(name, printed, is_folder=PurePath(name).suffix != PurePath(source.label).suffix)


def _place(connection: Connection, title: str, sources: list[Source], twins: Collection[str]) -> tuple[str, str | None]:
    """The slug, and the title if the game is new. A namesake takes the files if it has one of them, or none at all."""
    shelf = all_games(connection)
    if old := _namesake(shelf, title):
        held = {report.checksum for report in Shelf(connection, old.slug).reports()}
        if not held or any(source.checksum in held for source in sources):
            return old.slug, None
        if title != UNTITLED and old.slug not in twins:
            raise TakenError(old)
        numbered = (f"{title[: TITLE_LIMIT - 10]} ({number})" for number in count(2))
        title = next(each for each in numbered if not _namesake(shelf, each))
    return _free_slug(connection, title), title


def _namesake(shelf: list[Game], title: str) -> Game | None:
    wanted = plain(title)
    return next((game for game in shelf if plain(game.title) == wanted), None)


def _free_slug(connection: Connection, title: str) -> str:
    stem = slugify(" ".join(words_in(title))) or "game"
    taken = {*connection.scalars(select(games.c.slug)), *(game.slug for game in all_games(connection))}
    return next(slug for number in count(1) if (slug := f"{stem}-{number}" if number > 1 else stem) not in taken)


def _holders(connection: Connection, source: Source) -> set[str]:
    query = select(documents.c.game).filter_by(checksum=source.checksum).where(in_use(documents.c.game))
    return set(connection.scalars(query))
