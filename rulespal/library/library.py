"""The games that a user can ask about, and every way to change them."""

import logging
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace as changed
from functools import lru_cache
from pathlib import Path
from typing import IO, Any

from rulespal import settings
from rulespal.errors import BadInputError
from rulespal.games import pack_of
from rulespal.library import archive
from rulespal.library.archive.format import PackedGame
from rulespal.library.asked import Asked, most_asked
from rulespal.library.catalog import (
    Game,
    all_games,
    check_slug,
    find_game,
    one_line,
    put_options,
    require_game,
    stored_options,
    touch,
)
from rulespal.library.conversations import Conversations
from rulespal.library.covers import Cover, as_cover, put_cover, stored_cover
from rulespal.library.database import Database
from rulespal.library.decided import WORDS_LIMIT, Decided
from rulespal.library.finding import matching
from rulespal.library.importing import Import, offer_cover
from rulespal.library.isolation import FileReader, IsolatedReader
from rulespal.library.marks import Marks
from rulespal.library.model_account import ModelAccount
from rulespal.library.new_games import NewGames
from rulespal.library.own_answers import add_own_answer, own_answers, remove_own_answer
from rulespal.library.queue import Queue
from rulespal.library.quota import Quota
from rulespal.library.removals import Extent, Removal, Removals, set_aside, whole_of
from rulespal.library.shelf import Meaning, Report, Shelf
from rulespal.library.sign_ins import SignIns
from rulespal.library.source import Source
from rulespal.library.tables import storable
from rulespal.library.vectors import Vectors
from rulespal.pack import Pack
from rulespal.rulebook import Role, Rulebook, entries_of
from rulespal.rulebook.corrections import with_correction
from rulespal.rulebook.formats.result import Progress, no_progress

CACHED_RULEBOOKS = 32

log = logging.getLogger(__name__)


class Library:
    """Safe to share between threads, and to open from several processes at once. Each change is all or nothing.

    Without arguments it opens RULESPAL_DATABASE_URL, else RULESPAL_HOME, else the platform's user data folder.
    """

    def __init__(self, home: str | Path | None = None, database_url: str | None = None) -> None:
        if home is None:
            database_url = database_url or settings.database_url()
            home = settings.home()
        self.home = Path(home).expanduser().absolute()
        self.database = Database(self.home, database_url)
        self.vectors = Vectors(self.database)
        self.conversations = Conversations(self.database)
        self.marks = Marks(self.database)
        self.model_account = ModelAccount(self.database)
        self.new_games = NewGames(self.database)
        self.queue = Queue(self.database)
        self.quota = Quota(self.database)
        self.removals = Removals(self.database)
        self.sign_ins = SignIns(self.database)
        self.reader: FileReader = IsolatedReader()
        self._rulebook_of = lru_cache(CACHED_RULEBOOKS)(self._load_rulebook)

    def close(self) -> None:
        self.database.close()

    def games(self, query: str = "") -> list[Game]:
        """Every game, or those that a player may mean by `query`, by title."""
        with self.database.reading() as connection:
            return matching(all_games(connection), query)

    def game(self, slug: str) -> Game:
        with self.database.reading() as connection:
            return require_game(connection, slug)

    def pack(self, slug: str) -> Pack | None:
        """The game's rules as code, if it has any."""
        return pack_of(slug)

    def rulebook(self, slug: str) -> Rulebook:
        """The pack's reference, then the imported documents: the same object until any process changes the game."""
        return self._rulebook_of(self.game(slug))

    def documents(self, slug: str) -> list[Report]:
        """The imported documents, in reading order."""
        with self._looking_at(slug) as shelf:
            return shelf.reports()

    def document(self, slug: str, key: str) -> Report:
        with self._looking_at(slug) as shelf:
            return shelf.report(key)

    def has_documents(self, slug: str) -> bool:
        """False too where there is no such game."""
        with self.database.reading() as connection:
            return bool(Shelf(connection, slug).reports())

    def pasted_text(self, slug: str, key: str) -> str:
        return self.original(slug, key).data.decode(errors="replace")

    def original(self, slug: str, key: str) -> Source:
        """The file that a document was read from."""
        with self._looking_at(slug) as shelf:
            return shelf.original(key)

    def cover(self, slug: str) -> Cover | None:
        with self._looking_at(slug) as shelf:
            stored = stored_cover(shelf.connection, slug)
        pack = self.pack(slug)
        return stored or (Cover(pack.cover.read_bytes(), "image/svg+xml") if pack and pack.cover else None)

    def add(
        self,
        slug: str,
        files: Iterable[str | Path | Source],
        role: Role | None = None,
        *,
        title: str | None = None,
        replace: bool | str = False,
        progress: Progress = no_progress,
    ) -> list[Report]:
        """Import all of the files or none, making the game if it is new. A file that it has already is left alone.

        `replace` is the key of the document that the file is a new version of, or True to have that worked out.
        `role` is by default the replaced document's, or `rulebook`.
        """
        check_slug(slug)
        title = one_line(title, "title") if title else None
        sources = [file if isinstance(file, Source) else Source.of(file) for file in files]
        if not sources:
            raise BadInputError("There is no file to add.")
        reports = Import(slug, sources, role, replace, title).run(self.database, self.reader, progress)
        log.info("imported", extra={"fields": {"game": slug, "documents": [report.key for report in reports]}})
        return reports

    def reindex(self, slug: str, progress: Progress = no_progress) -> list[Report]:
        """Read the game's original files again. Roles, corrections and links stay."""
        read = {}
        for report in self.documents(slug):
            source = self.original(slug, report.key)
            read[source.checksum] = self.reader(source.data, source.label, progress)
        if not read:
            return []
        with self._changing(slug) as shelf:
            revised = set()
            for report in shelf.reports():
                reading, imported = shelf.reading(report.key), read.get(report.checksum)
                if imported:  # Otherwise it arrived just now.
                    shelf.revise(report.key, reading.read_anew(report.key, imported, same_file=True))
                    offer_cover(shelf, imported, report.role)
                    if imported.document != reading.imported.document:
                        revised.add(report.key)
            return [changed(each, outcome="replaced") if each.key in revised else each for each in shelf.reports()]

    def edit(
        self,
        slug: str,
        *,
        title: str | None = None,
        cover: bytes | None = None,
        roles: Mapping[str, Role] = {},
        titles: Mapping[str, str] = {},
    ) -> None:
        """Change the title, the cover picture, or the roles and titles of documents by their keys. Links stay."""
        title = None if title is None else one_line(title, "title")
        jpeg = None if cover is None else as_cover(cover)
        with self._changing(slug, title) as shelf:
            if jpeg:
                put_cover(shelf.connection, slug, jpeg)
            for key, role in roles.items():
                shelf.set_role(key, role)
            for key, name in titles.items():
                shelf.revise(key, changed(shelf.reading(key), title=one_line(storable(name), "title")))

    def retitle(self, slug: str, anchor: str, title: str) -> None:
        """Correct the title of an imported section. Its link stays."""
        title = one_line(storable(title), "title")
        with self._changing(slug) as shelf:
            key = shelf.entry(anchor).document.key
            reading = shelf.reading(key)
            shelf.revise(key, changed(reading, corrections={**reading.corrections, anchor: title}))

    def correct(self, slug: str, anchor: str, line: int, was: str, text: str) -> None:
        """Correct the line of an imported section's text that now reads `was`. No text restores it as it was read."""
        with self._changing(slug) as shelf:
            shown = shelf.entry(anchor)
            if line < 0 or not was.strip() or shown.section.text.split("\n")[line : line + 1] != [was]:
                raise BadInputError("That passage has changed meanwhile. Open it again.")
            key = shown.document.key
            reading = shelf.reading(key)
            read = next(e for e in entries_of(changed(reading.imported.document, key=key)) if e.anchor == anchor)
            shelf.revise(key, changed(reading, passages=with_correction(reading.passages, read, line, storable(text))))

    def add_house_rule(self, slug: str, question: str, decision: str, point: str = "") -> None:
        """Make a table's decision hold for everybody."""
        decided = Decided(question, decision, point).tidy()
        with self._changing(slug) as shelf:
            add_own_answer(shelf, Role.HOUSE_RULES, decided.question, decided.text)

    def withdraw_house_rule(self, slug: str, question: str) -> None:
        """Take back one decision that was made a house rule."""
        with self._changing(slug) as shelf:
            remove_own_answer(shelf, Role.HOUSE_RULES, question)
            if not find_game(shelf.connection, slug):
                raise BadInputError("That is all that the game has. Add its rulebook first, or delete the game.")

    def add_to_faq(self, slug: str, question: str, answer: str) -> None:
        """Answer a question in the owner's own FAQ, in place of any earlier answer to it there."""
        question = one_line(storable(question), "question", WORDS_LIMIT)
        with self._changing(slug) as shelf:
            add_own_answer(shelf, Role.FAQ, question, one_line(storable(answer), "answer", WORDS_LIMIT))

    def own_faq(self, slug: str) -> dict[str, str]:
        """The answers, by their questions in small letters."""
        with self._looking_at(slug) as shelf:
            return {asked: answer for asked, (_, answer) in own_answers(shelf, Role.FAQ).items()}

    def most_asked(self, slug: str) -> list[Asked]:
        with self._looking_at(slug) as shelf:
            return most_asked(shelf.connection, slug)

    def options(self, slug: str) -> dict[str, Any]:
        """The owner's defaults, as they were stored."""
        with self._looking_at(slug) as shelf:
            return stored_options(shelf.connection, slug)

    def set_options(self, slug: str, options: Mapping[str, Any]) -> None:
        with self._changing(slug) as shelf:
            put_options(shelf.connection, slug, options)

    def meanings(self, slug: str) -> dict[str, dict[str, Meaning]]:
        """What is known of the house rules and errata, by the document's key and then by the rule's id."""
        with self._looking_at(slug) as shelf:
            return shelf.meanings()

    def note_meanings(self, slug: str, meanings: Mapping[str, Mapping[str, Meaning]]) -> None:
        with self._changing(slug) as shelf:
            for key, of_document in meanings.items():
                shelf.note_meanings(key, of_document)

    def remove_document(self, slug: str, key: str) -> Removal:
        with self._changing(slug) as shelf:
            removal = set_aside(shelf.connection, slug, Extent.DOCUMENT, "removed", key)
            if not find_game(shelf.connection, slug):
                raise BadInputError("That is the game's only document. Replace it, or delete the game.")
        return removal

    def remove(self, slug: str) -> Removal:
        """Take away all that is stored for a game. A pack's game stays, as it shipped, with its conversations."""
        with self.database.writing(alone=True) as connection:
            game = require_game(connection, slug)
            if not game.revision:
                raise BadInputError(f"{game.title} is bundled and has nothing of yours, so there is nothing to remove.")
            removal = set_aside(connection, slug, whole_of(slug), "removed")
        log.info("removed", extra={"fields": {"game": slug}})
        return removal

    def export(self, slug: str, file: IO[bytes]) -> None:
        """Write a game's documents, title and cover as an archive. Conversations stay here."""
        with self._looking_at(slug) as shelf:
            archive.write(shelf.connection, file, slug)

    def exported(self, file: IO[bytes]) -> PackedGame:
        with archive.opened(file) as contents:
            return contents.exported

    def import_game(self, file: IO[bytes], *, slug: str | None = None, replace: bool = False) -> Game:
        """Take in an exported game, under its own slug or another."""
        with archive.opened(file) as contents, self.database.writing(alone=True) as connection:
            return require_game(connection, contents.import_game(connection, slug, replace))

    def backup(self, file: IO[bytes]) -> None:
        """Write every game, conversation and mark, as they are at one moment. Sign-ins and removals stay here."""
        with self.database.reading() as connection:
            archive.write(connection, file)

    def restore(self, file: IO[bytes], *, replace: bool = False) -> list[str]:
        """Take in a backup, beside whatever else is here, and return the slugs of its games."""
        with archive.opened(file) as contents, self.database.writing(alone=True) as connection:
            return contents.restore(connection, replace)

    def _load_rulebook(self, game: Game) -> Rulebook:
        with self._looking_at(game.slug) as shelf:
            stored = shelf.documents()
        pack = self.pack(game.slug)
        return Rulebook(game.slug, game.title, (pack.reference, *stored) if pack else tuple(stored))

    @contextmanager
    def _looking_at(self, slug: str) -> Iterator[Shelf]:
        with self.database.reading() as connection:
            yield Shelf(connection, require_game(connection, slug).slug)

    @contextmanager
    def _changing(self, slug: str, title: str | None = None) -> Iterator[Shelf]:
        with self.database.writing(alone=True) as connection:
            touch(connection, require_game(connection, slug).slug, title)
            yield Shelf(connection, slug)
