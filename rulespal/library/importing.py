"""Adding files to a game."""

from dataclasses import dataclass, replace

from rulespal.errors import BadInputError
from rulespal.games import pack_of
from rulespal.library.catalog import find_game, touch
from rulespal.library.covers import put_cover
from rulespal.library.database import Database
from rulespal.library.isolation import FileReader
from rulespal.library.removals import Extent, keys_aside, set_aside
from rulespal.library.shelf import Edition, Report, Shelf, today
from rulespal.library.source import Source
from rulespal.library.titles import printed_title, title_for
from rulespal.rulebook import Role
from rulespal.rulebook.formats.result import Imported, Progress


@dataclass(frozen=True)
class Import:
    slug: str
    sources: list[Source]
    role: Role | None
    replacing: bool | str
    title: str | None

    def run(self, database: Database, reader: FileReader, progress: Progress) -> list[Report]:
        """Read first and store afterwards, so that nobody waits for a slow file."""
        with database.reading() as connection:
            shelf = Shelf(connection, self.slug)
            known = [self._already_there(shelf, source) for source in self.sources]
            fresh = {source.checksum: source for source, was in zip(self.sources, known, strict=True) if not was}
            self._old_versions(shelf)  # This may refuse, and should before the slow part.
        if not fresh and not self.title:
            return list(filter(None, known))
        read = {checksum: reader(source.data, source.label, progress) for checksum, source in fresh.items()}
        with database.writing(alone=True) as connection:
            return self.store(Shelf(connection, self.slug), read)

    def store(self, shelf: Shelf, read: dict[str, Imported]) -> list[Report]:
        title = self.title
        if not title and read and not find_game(shelf.connection, self.slug):
            first = next(source for source in self.sources if source.checksum in read)
            title = title_for(self.slug, printed_title(first.label, read[first.checksum].document))
        touch(shelf.connection, self.slug, title)
        reports = []
        for source, old in zip(self.sources, self._old_versions(shelf), strict=True):
            if report := self._already_there(shelf, source):
                reports.append(report)
            elif source.checksum in read:
                reports.append(self._shelve(shelf, source, read[source.checksum], old))
            else:
                raise BadInputError(f"{source.label} was removed from the game during the import. Try again.")
        return reports

    def _shelve(self, shelf: Shelf, source: Source, imported: Imported, old: Report | None) -> Report:
        role = self.role or (old.role if old else Role.RULEBOOK)
        offer_cover(shelf, imported, role)
        if old:
            set_aside(shelf.connection, shelf.slug, Extent.DOCUMENT, "replaced", old.key)
            shelf.replace(old.key, source, role, imported)
            return replace(shelf.report(old.key), outcome="replaced")
        namesakes = [
            f"The game also has an earlier {source.label}. If that one is out of date, remove {report.key!r}."
            for report in shelf.reports()
            if report.name == source.label and not source.is_pasted
        ]
        # A file inherits the links of a removed namesake. Pasted texts share a name by chance, so both need room.
        key = shelf.free_key(source, keys_aside(shelf.connection, shelf.slug) if source.is_pasted else ())
        shelf.add(key, source, role, Edition(imported, title=_numbered(source, key, imported), added=today()))
        unreplaced = ["The game had no document for it to replace."] if self.replacing else []
        return replace(shelf.report(key), outcome="added", notes=(*imported.notes, *namesakes[-1:], *unreplaced))

    def _already_there(self, shelf: Shelf, source: Source) -> Report | None:
        same = next((report for report in shelf.reports() if report.checksum == source.checksum), None)
        if same is None:
            return None
        notes = [f"Nothing was replaced: “{same.title}” is this very file."] if self.replacing else []
        if self.role not in (None, same.role):
            notes.insert(0, f"Its role is still “{same.role.label}”. Edit the document to change that.")
        return replace(same, notes=tuple(notes))

    def _old_versions(self, shelf: Shelf) -> list[Report | None]:
        """For each source, the document that it replaces."""
        old = [None if self._already_there(shelf, each) else self._old_version(shelf, each) for each in self.sources]
        keys = [report.key for report in old if report]
        if len(set(keys)) < len(keys):
            raise BadInputError("Two files cannot replace the same document. Add them one at a time.")
        return old

    def _old_version(self, shelf: Shelf, source: Source) -> Report | None:
        """The one that was named, else the one with this file's name, else the only one (in the role given)."""
        reports = [report for report in shelf.reports() if not report.is_gathered]
        if isinstance(self.replacing, str) and self.replacing:
            return _named(shelf, self.replacing)
        if not self.replacing or not reports:
            return None
        named = [report for report in reports if report.name == source.label]
        alike = named or [report for report in reports if self.role in (None, report.role)]
        if len(alike) != 1:
            keys = ", ".join(report.key for report in reports)
            raise BadInputError(f"Say which document {source.label} replaces. The game has: {keys}.")
        return alike[0]


def _named(shelf: Shelf, name: str) -> Report:
    """The document to replace, by its key or else by its file's name."""
    reports = shelf.reports()
    named = [each for each in reports if each.key == name] or [each for each in reports if each.name == name]
    report = named[0] if len(named) == 1 else shelf.report(name)
    if report.is_gathered:
        raise BadInputError(f"“{report.title}” is written anew with each of your answers. Add the file beside it.")
    return report


def _numbered(source: Source, key: str, imported: Imported) -> str:
    """A title that tells a second pasted text from the first, as in "Errata 2". Empty if it needs none."""
    number = key.rpartition("-")[2]
    is_untitled = source.is_pasted and not printed_title(source.label, imported.document)
    return f"{source.label} {number}" if is_untitled and number.isdigit() else ""


def offer_cover(shelf: Shelf, imported: Imported, role: Role) -> None:
    """A rulebook's first page becomes the cover of a game that has none."""
    pack = pack_of(shelf.slug)
    if imported.cover and role is Role.RULEBOOK and not (pack and pack.cover):
        put_cover(shelf.connection, shelf.slug, imported.cover, keep=True)
