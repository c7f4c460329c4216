"""Take in what the owner hands over for one game: documents, or an export."""

from dataclasses import dataclass
from typing import IO

from rulespal.errors import BadInputError
from rulespal.library import KEPT_DAYS, Library, Report, Source
from rulespal.library.archive import is_archive
from rulespal.library.catalog import one_line
from rulespal.library.new_games import rulebooks_first, title_of
from rulespal.rulebook import Role
from rulespal.rulebook.formats.result import Progress
from rulespal.wording import count


@dataclass(frozen=True)
class Upload:
    slug: str  # empty for a new game
    title: str
    role: Role | None
    replace: str
    files: list[tuple[str, IO[bytes]]]  # with their names
    text: str
    one_game: bool = False  # the owner has said that the files belong together
    agreed: bool = False  # to what a ConsentNeededError said


class ConsentNeededError(BadInputError):
    """The upload would replace something. The message says what."""


def take_in(library: Library, upload: Upload, progress: Progress) -> tuple[str, list[Report]]:
    """The game's slug, and what was read. An exported game was read elsewhere."""
    if any(is_archive(file) for _, file in upload.files):
        return _import_export(library, upload), []
    sources = [Source(name, _bytes_of(file)) for name, file in upload.files]
    sources += [Source.pasted(upload.text, upload.role or Role.RULEBOOK)] if upload.text.strip() else []
    if not sources:
        raise BadInputError("Choose a file or paste some text first.")
    if not upload.slug:
        return _new_game(library, upload, rulebooks_first(sources), progress)
    if not upload.role and not upload.replace:
        raise BadInputError("Say what the document is: errata win over the rulebook only if they are added as errata.")
    slug = library.game(upload.slug).slug
    return slug, library.add(slug, sources, upload.role, replace=upload.replace or False, progress=progress)


def revise(library: Library, slug: str, key: str, title: str, text: str | None, progress: Progress) -> None:
    """Rename a document, and give a pasted one its new text."""
    title, old = one_line(title, "title"), library.document(slug, key)
    if text is not None and old.is_pasted and text.splitlines() != library.pasted_text(slug, key).splitlines():
        source = Source(old.name, text.encode(errors="replace"))
        [report] = library.add(slug, [source], replace=key, progress=progress)
        if report.outcome == "unchanged":
            raise BadInputError(f"Nothing changed: “{report.title}” has that very text already.")
    if title != old.title:
        library.edit(slug, titles={key: title})


def _new_game(library: Library, upload: Upload, sources: list[Source], progress: Progress) -> tuple[str, list[Report]]:
    if len(upload.files) > 1 and not upload.one_game:
        raise BadInputError(f"Say whether these {len(upload.files)} files are one game or many.")
    if upload.text.strip() and (upload.files or _is_bundled(library, upload.title)):
        raise BadInputError(
            "The pasted text would be a second rulebook. Paste it on the game’s Manage page, which asks what it is."
        )
    if upload.title:
        library.new_games.check(upload.title, sources)
    elif not upload.files:
        raise BadInputError("Give the game a name.")
    read = [(source, library.reader(source.data, source.label, progress)) for source in sources]
    game, reports = library.new_games.add(upload.title or title_of(read), read)
    return game.slug, reports


def _is_bundled(library: Library, title: str) -> bool:
    game = library.new_games.namesake(title)
    return bool(game and game.bundled)


def _import_export(library: Library, upload: Upload) -> str:
    if upload.text.strip() or len(upload.files) > 1:
        raise BadInputError("An exported game comes in by itself: choose only that file.")
    file, title = upload.files[0][1], upload.title and one_line(upload.title, "title")
    exported = library.exported(file)
    slug = library.game(upload.slug).slug if upload.slug else _slug_for(library, exported.slug, title)
    if (taken := bool(exported.documents) and library.has_documents(slug)) and not upload.agreed:
        raise ConsentNeededError(
            f"The export takes the place of the {count(len(library.documents(slug)), 'document')}, name and cover of "
            f"{library.game(slug).title}. Its chats and links stay. You can undo this for {KEPT_DAYS} days."
        )
    library.import_game(file, slug=slug, replace=taken)
    if title:
        library.edit(slug, title=title)
    return slug


def _slug_for(library: Library, exported: str, title: str) -> str:
    """The export's own slug wherever it can be had, since links and printed cards hold it."""
    if title and (namesake := library.new_games.namesake(title)):
        return namesake.slug
    return library.new_games.free_slug(title) if title and library.has_documents(exported) else exported


def _bytes_of(file: IO[bytes]) -> bytes:
    file.seek(0)
    return file.read()
