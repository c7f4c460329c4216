"""What was removed or replaced, kept for a while so that it can be put back.

Nothing is converted or read: the rows move to a slug that no game can have, and undoing moves them back.
"""

import math
import secrets
from dataclasses import asdict, dataclass
from datetime import datetime, timedelta
from enum import StrEnum
from typing import Literal

from sqlalchemy import Connection, Table, delete, func, insert, select, update

from rulespal.errors import NotFoundError
from rulespal.games import pack_of
from rulespal.library.catalog import find_game, put_options, require_game, stored_options, touch
from rulespal.library.database import Database
from rulespal.library.shelf import Shelf
from rulespal.library.stored import from_json
from rulespal.library.tables import ASIDE, conversations, covers, documents, games, in_use, marks, now, removals
from rulespal.wording import count

KEPT_DAYS = 30
How = Literal["removed", "replaced"]


class Extent(StrEnum):
    DOCUMENT = "document"
    CONTENTS = "contents"  # a game's documents, title, cover and options
    GAME = "game"  # those, and all that players have stored about it


_OF_PLAYERS = (conversations, marks, removals)  # A game's earlier removals go and come back with it.


@dataclass(frozen=True)
class Removal:
    id: str
    game: str
    extent: Extent
    key: str  # the document's, if it was one
    what: str
    how: How
    removed: datetime

    @property
    def days_left(self) -> int:
        return math.ceil(KEPT_DAYS - (now() - self.removed) / timedelta(days=1))


class Removals:
    def __init__(self, database: Database) -> None:
        self._database = database

    def all(self, slug: str | None = None) -> list[Removal]:
        """Those that can be undone, the newest first."""
        with self._database.reading() as connection:
            return _undoable(connection) if slug is None else _undoable(connection, game=slug)

    def describe(self, slug: str, key: str | None = None) -> str:
        """What would go if this document, or else the game, were removed."""
        with self._database.reading() as connection:
            return _describe(connection, slug, whole_of(slug) if key is None else Extent.DOCUMENT, key or "")

    def in_the_way(self, removal: Removal) -> str | None:
        """What has taken its place, and would go if it came back."""
        with self._database.reading() as connection:
            extent = _occupied(connection, removal)
            return extent and _describe(connection, removal.game, extent, removal.key)

    def undo(self, id: str) -> Removal:
        """Put it back. Whatever has taken its place is set aside in its turn, so an undo loses nothing."""
        with self._database.writing(alone=True) as connection:
            removal = _find(connection, id)
            if occupied := _occupied(connection, removal):
                set_aside(connection, removal.game, occupied, "replaced", removal.key)
            if removal.extent is Extent.DOCUMENT:
                touch(connection, removal.game)
                if occupied:
                    Shelf(connection, removal.game).swap_in(removal.key, Shelf(connection, ASIDE + id))
                else:
                    Shelf(connection, ASIDE + id).move(removal.key, removal.game)
            else:
                _move_game(connection, ASIDE + id, removal.game, removal.extent)
            _erase(connection, id)
        return removal

    def erase(self, id: str) -> Removal:
        """Delete it for good, ahead of its time."""
        with self._database.writing(alone=True) as connection:
            removal = _find(connection, id)
            _erase(connection, id)
        return removal

    def erase_expired(self) -> None:
        with self._database.writing(alone=True) as connection:
            _erase_expired(connection)


def whole_of(slug: str) -> Extent:
    """What removing a game takes. A pack's game stays as it shipped, with its conversations."""
    return Extent.CONTENTS if pack_of(slug) else Extent.GAME


def set_aside(connection: Connection, slug: str, extent: Extent, how: How, key: str = "") -> Removal:
    """Take a game or a document away. A document that is being replaced is copied, for the caller to overwrite."""
    _erase_expired(connection)
    removal = Removal(secrets.token_hex(4), slug, extent, key, _describe(connection, slug, extent, key), how, now())
    if extent is Extent.DOCUMENT:
        touch(connection, ASIDE + removal.id)
        shelf = Shelf(connection, slug)
        (shelf.copy if how == "replaced" else shelf.move)(key, ASIDE + removal.id)
    else:
        _move_game(connection, slug, ASIDE + removal.id, extent)
    connection.execute(insert(removals).values(asdict(removal)))
    return removal


def keys_aside(connection: Connection, slug: str) -> list[str]:
    """Those of the game's documents that may still come back."""
    return [removal.key for removal in _undoable(connection, game=slug)]


def _move_game(connection: Connection, old: str, new: str, extent: Extent) -> None:
    def move(*tables: Table) -> None:
        for table in tables:
            connection.execute(update(table).filter_by(game=old).values(game=new))

    touch(connection, new, connection.scalar(select(games.c.title).filter_by(slug=old)))
    put_options(connection, new, stored_options(connection, old))
    move(documents, covers)
    connection.execute(delete(games).filter_by(slug=old))  # This waits for a conversation that is being started.
    if extent is Extent.GAME:
        move(*_OF_PLAYERS)


def _occupied(connection: Connection, removal: Removal) -> Extent | None:
    if removal.extent is Extent.DOCUMENT:
        keys = [report.key for report in Shelf(connection, removal.game).reports()]
        return Extent.DOCUMENT if removal.key in keys else None
    game = find_game(connection, removal.game)
    if not game or not game.revision:
        return None
    return whole_of(game.slug) if removal.extent is Extent.GAME else Extent.CONTENTS


def _describe(connection: Connection, slug: str, extent: Extent, key: str) -> str:
    title, shelf = require_game(connection, slug).title, Shelf(connection, slug)
    if extent is Extent.DOCUMENT:
        report = shelf.report(key)
        return f"“{report.title}” ({report.name}, {count(report.sections, 'section')}) of {title}"
    held = count(len(shelf.reports()), "document")
    if extent is Extent.CONTENTS:
        return f"what you added to {title}: {held}, and any name, cover and options"
    chats, marked = (
        connection.execute(select(func.count()).select_from(table).filter_by(game=slug)).scalar_one()
        for table in (conversations, marks)
    )
    return f"{title}, with {held}, {count(chats, 'chat')} and {count(marked, 'answer')} marked wrong"


def _undoable(connection: Connection, **only: str) -> list[Removal]:
    query = select(removals).filter_by(**only).where(in_use(removals.c.game), removals.c.removed > _oldest_kept())
    rows = connection.execute(query.order_by(removals.c.removed.desc())).mappings()
    return [from_json(Removal, dict(row)) for row in rows]


def _find(connection: Connection, id: str) -> Removal:
    if found := _undoable(connection, id=id):
        return found[0]
    raise NotFoundError(
        f"There is no such removal. It may have been undone, gone with its game, or be over {KEPT_DAYS} days old."
    )


def _erase_expired(connection: Connection) -> None:
    for id in connection.scalars(select(removals.c.id).where(removals.c.removed <= _oldest_kept())).all():
        _erase(connection, id)


def _erase(connection: Connection, id: str) -> None:
    slug = ASIDE + id
    for earlier in connection.scalars(select(removals.c.id).filter_by(game=slug)).all():
        _erase(connection, earlier)
    Shelf(connection, slug).clear()
    for table in (conversations, marks):
        connection.execute(delete(table).filter_by(game=slug))
    connection.execute(delete(games).filter_by(slug=slug))
    connection.execute(delete(removals).filter_by(id=id))


def _oldest_kept() -> datetime:
    return now() - timedelta(days=KEPT_DAYS)
