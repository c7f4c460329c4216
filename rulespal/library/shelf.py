"""One game's stored documents, within one transaction."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import PurePosixPath
from typing import Any, Literal

from sqlalchemy import Connection, delete, insert, literal, select, update

from rulespal.errors import NotFoundError
from rulespal.library.database import put
from rulespal.library.source import PASTED_NAMES, Source
from rulespal.library.stored import from_json, to_json
from rulespal.library.tables import documents, now, originals, vectors
from rulespal.rulebook import Document, Entry, Role, entries_of, slugify
from rulespal.rulebook.corrections import Correction, carried, corrected, unplaced
from rulespal.rulebook.formats.result import Imported, gain_from_rereading

PACK_KEY = "reference"
DECISIONS_KEY = "our-decisions"  # those that the owner has made house rules
# No file gets these: a pack with the game's slug may ship later, and a conversation's own decisions join its rulebook.
TABLE_KEY = "table-decisions"  # one conversation's own decisions, which are never on the shelf
FAQ_KEY = "our_faq"  # the owner's own answers; a key made from a file's name has no underscore
RESERVED_KEYS = (PACK_KEY, DECISIONS_KEY, TABLE_KEY)
_UNPLACED = "A correction of yours no longer applies, since its passage is gone or reads otherwise: “{}”"


@dataclass(frozen=True)
class Report:
    """A stored document, and how it was read."""

    key: str
    name: str
    checksum: str
    role: Role
    title: str
    format: str
    sections: int
    pages: int | None = None
    ocr_pages: tuple[int, ...] = ()
    notes: tuple[str, ...] = ()
    outcome: Literal["added", "replaced", "unchanged"] = "unchanged"
    added: str = ""
    changed: str = ""
    readers: int = 1

    @property
    def gain(self) -> str:
        """From reading its file again."""
        return "" if self.is_gathered else gain_from_rereading(self.format, self.readers)

    @property
    def is_gathered(self) -> bool:
        """RulesPal writes it, from the owner's own answers."""
        return self.key in (DECISIONS_KEY, FAQ_KEY)

    @property
    def is_pasted(self) -> bool:
        return self.name in PASTED_NAMES.values()


@dataclass(frozen=True)
class Meaning:
    """What one house rule or erratum means for the engine."""

    options: Mapping[str, Any] = field(default_factory=dict)  # those that it sets
    checks: tuple[str, ...] = ()  # those that it changes in a way that no option covers
    confirmed: bool = False  # by the owner; until then it is a model's reading


@dataclass(frozen=True)
class Edition:
    """What was read from a file, and the owner's corrections to it."""

    imported: Imported
    corrections: Mapping[str, str] = field(default_factory=dict)  # section titles, by the section's anchor
    meanings: Mapping[str, Meaning] = field(default_factory=dict)  # by the rule's id
    title: str = ""  # in place of the one that was read
    added: str = ""  # a date, as in 2026-03-01; the first release kept none
    changed: str = ""  # the date of the last new version
    passages: tuple[Correction, ...] = ()

    def read_anew(self, key: str, imported: Imported, same_file: bool) -> "Edition":
        passages = carried(self.passages, replace(imported.document, key=key), same_file)
        return replace(self, imported=imported, passages=passages)


def today() -> str:
    return now().astimezone().date().isoformat()


class Shelf:
    def __init__(self, connection: Connection, slug: str) -> None:
        self.connection = connection
        self.slug = slug

    def documents(self) -> list[Document]:
        return [_corrected(row.key, Role(row.role), _reading(row)) for row in self._rows(documents)]

    def entry(self, anchor: str) -> Entry:
        for entry in (entry for document in self.documents() for entry in entries_of(document)):
            if entry.anchor == anchor:
                return entry
        raise NotFoundError(f"No imported document has a section {anchor[:200]!r}.")

    def reports(self) -> list[Report]:
        rows = self._rows(*documents.c["key", "name", "checksum", "role", "report"])
        reports = ((from_json(Report, {**row.report, **row._mapping}), row.report.get("unplaced", ())) for row in rows)
        return [replace(report, notes=(*report.notes, *map(_UNPLACED.format, lost))) for report, lost in reports]

    def report(self, key: str) -> Report:
        reports = {report.key: report for report in self.reports()}
        if key not in reports:
            known = f"Its documents: {', '.join(reports)}." if reports else "It has none."
            raise NotFoundError(f"The game {self.slug!r} has no imported document {key[:80]!r}. {known}")
        return reports[key]

    def reading(self, key: str) -> Edition:
        self.report(key)
        return _reading(self.connection.execute(select(documents).filter_by(game=self.slug, key=key)).one())

    def original(self, key: str) -> Source:
        name = self.report(key).name
        query = select(originals.c.data).join(documents).where(documents.c.game == self.slug, documents.c.key == key)
        return Source(name, self.connection.execute(query).scalar_one())

    def free_key(self, source: Source, avoided: Iterable[str] = ()) -> str:
        taken = {*RESERVED_KEYS, *avoided, *(report.key for report in self.reports())}
        key = stem = slugify(PurePosixPath(source.label).stem) or "document"
        copies = 1
        while key in taken:
            copies += 1
            key = f"{stem}-{copies}"
        return key

    def add(self, key: str, source: Source, role: Role, reading: Edition) -> None:
        row = {"game": self.slug, "key": key, **_file_columns(source, role), **_reading_columns(key, reading)}
        id = self.connection.scalar(insert(documents).values(row).returning(documents.c.id))
        self.connection.execute(insert(originals).values(document=id, data=source.data))

    def replace(self, key: str, source: Source, role: Role, imported: Imported) -> None:
        """Put a new version in a document's place, under its key, so that its links still lead there."""
        self.revise(key, replace(self.reading(key).read_anew(key, imported, same_file=False), changed=today()))
        put(self.connection, originals, document=self._update(key, _file_columns(source, role)), data=source.data)

    def revise(self, key: str, reading: Edition) -> None:
        before = self.connection.scalars(select(documents.c.digest).filter_by(game=self.slug, key=key)).all()
        self._update(key, _reading_columns(key, reading))
        self._drop_unused_vectors(before)

    def meanings(self) -> dict[str, dict[str, Meaning]]:
        return {row.key: _meanings(row) for row in self._rows(*documents.c["key", "meanings"])}

    def note_meanings(self, key: str, meanings: Mapping[str, Meaning]) -> None:
        """A model's reading never takes the place of what the owner has said meanwhile."""
        known = self.meanings()[self.report(key).key]
        known |= {id: meaning for id, meaning in meanings.items() if meaning.confirmed or id not in known}
        self._update(key, {"meanings": _stored(known)})

    def set_role(self, key: str, role: Role) -> None:
        self._update(self.report(key).key, {"role": role.value})

    def copy(self, key: str, slug: str, id: int | None = None) -> None:
        """Copy a document to another game, unread, so that a damaged one can be set aside too."""
        old = self._id(key)
        columns: dict[str, Any] = {each.name: each for each in documents.c if each.name != "id"}
        columns |= {"game": literal(slug), **({"id": literal(id)} if id else {})}
        row = select(*columns.values()).where(documents.c.id == old)
        new = self.connection.scalar(insert(documents).from_select(list(columns), row).returning(documents.c.id))
        file = select(literal(new), originals.c.data).where(originals.c.document == old)
        self.connection.execute(insert(originals).from_select(["document", "data"], file))

    def swap_in(self, key: str, other: "Shelf") -> None:
        """Put the other shelf's document of this key in the place of this one's, in the order of reading too."""
        id = self._id(key)
        self.remove([key])
        other.copy(key, self.slug, id)

    def move(self, key: str, slug: str) -> None:
        """It keeps its place in the order of reading, should it come back."""
        self._update(key, {"game": slug})

    def remove(self, keys: Sequence[str]) -> None:
        chosen = delete(documents).where(documents.c.game == self.slug, documents.c.key.in_(keys))
        self._drop_unused_vectors(self.connection.scalars(chosen.returning(documents.c.digest)).all())

    def clear(self) -> None:
        self.remove([report.key for report in self.reports()])

    def _rows(self, *columns: Any) -> Sequence[Any]:
        return self.connection.execute(select(*columns).filter_by(game=self.slug).order_by(documents.c.id)).all()

    def _id(self, key: str) -> int:
        return int(self.connection.execute(select(documents.c.id).filter_by(game=self.slug, key=key)).scalar_one())

    def _update(self, key: str, values: dict[str, Any]) -> int:
        change = update(documents).filter_by(game=self.slug, key=key).values(values).returning(documents.c.id)
        return int(self.connection.execute(change).scalar_one())

    def _drop_unused_vectors(self, digests: Sequence[str]) -> None:
        in_use = select(documents.c.digest).where(documents.c.digest.in_(digests))
        self.connection.execute(delete(vectors).where(vectors.c.digest.in_(digests), vectors.c.digest.not_in(in_use)))


def _file_columns(source: Source, role: Role) -> dict[str, Any]:
    return {"name": source.label, "checksum": source.checksum, "role": role.value}


def _reading_columns(key: str, reading: Edition) -> dict[str, Any]:
    document = reading.imported.document
    report = to_json(replace(reading.imported, cover=None))
    owners = {"renamed": reading.title, "added": reading.added, "changed": reading.changed}
    report["unplaced"] = [each.text for each in unplaced(reading.passages, replace(document, key=key))]
    return {
        "content": report.pop("document"),
        "report": {**report, **owners, "title": reading.title or document.title, "sections": len(document.sections)},
        "corrections": dict(reading.corrections),
        "passages": list(map(to_json, reading.passages)),
        "meanings": _stored(reading.meanings),
        "digest": _corrected(key, document.role, reading).digest,
    }


def _reading(row: Any) -> Edition:
    imported = from_json(Imported, {**row.report, "document": row.content})
    title, added, changed = (row.report.get(name, "") for name in ("renamed", "added", "changed"))
    passages = tuple(from_json(Correction, each) for each in row.passages)
    return Edition(imported, row.corrections, _meanings(row), title, added, changed, passages)


def _stored(meanings: Mapping[str, Meaning]) -> dict[str, Any]:
    return {id: to_json(meaning) for id, meaning in meanings.items()}


def _meanings(row: Any) -> dict[str, Meaning]:
    return {id: from_json(Meaning, meaning) for id, meaning in row.meanings.items()}


def _corrected(key: str, role: Role, reading: Edition) -> Document:
    document = reading.imported.document
    document = replace(document, key=key, role=role, title=reading.title or document.title)
    if reading.passages:
        document = corrected(document, reading.passages)
    if not reading.corrections:
        return document
    sections = []
    for entry in entries_of(document):
        section = entry.section
        if title := reading.corrections.get(entry.anchor):
            section = replace(section, title=title, key=entry.anchor.removeprefix(f"{key}--"))
        sections.append(section)
    return replace(document, sections=tuple(sections))
