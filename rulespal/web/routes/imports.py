"""The owner adds a game or a document, and watches it being read. The guard lets nobody else reach these."""

from dataclasses import dataclass
from itertools import count
from pathlib import PurePosixPath

from fastapi import APIRouter, Request, Response
from starlette.datastructures import FormData, UploadFile

from rulespal.assistant import Assistant
from rulespal.errors import BadInputError
from rulespal.library import Library, Source
from rulespal.library.archive import is_archive
from rulespal.rulebook import Role, slugify
from rulespal.web import limits
from rulespal.web.lanes import Emit, Event
from rulespal.web.pages import page, render
from rulespal.web.visit import TheAssistant, TheLanes

router = APIRouter()


@dataclass(frozen=True)
class Upload:
    slug: str  # empty for a new game
    title: str
    role: Role | None
    replace: str
    files: list[UploadFile]
    pasted: list[Source]


@router.get("")
def new_game() -> Response:
    return page("library/add.html")


@router.post("/import")
async def take_in(request: Request, assistant: TheAssistant, lanes: TheLanes) -> Response:
    form = await request.form(max_files=limits.UPLOAD_FILES, max_part_size=limits.PASTE_BYTES)
    upload = _read(form)

    def run(emit: Emit) -> Event:
        try:
            return _import(assistant, upload, emit)
        finally:
            for file in upload.files:
                file.file.close()

    return await lanes.imports.stream(run)


def _read(form: FormData) -> Upload:
    def field(name: str) -> str:
        return value if isinstance(value := form.get(name), str) else ""

    files = [file for file in form.getlist("files") if isinstance(file, UploadFile) and file.filename]
    try:
        role = Role(field("role")) if field("role") else None
    except ValueError:
        raise BadInputError(f"A document’s role is one of {', '.join(Role)}.") from None
    label = (role or Role.RULEBOOK).label
    name = f"{label[0].upper()}{label[1:]}"
    pasted = [Source(name, field("text").encode(errors="replace"))] if field("text").strip() else []
    if not files and not pasted:
        raise BadInputError("Choose a file or paste some text first.")
    return Upload(field("game"), field("title").strip(), role, field("replace"), files, pasted)


def _import(assistant: Assistant, upload: Upload, emit: Emit) -> Event:
    def progress(doing: str, done: int, total: int) -> None:
        emit({"progress": {"doing": doing, "done": done, "total": total}})

    library, reports = assistant.library, []
    if any(is_archive(file.file) for file in upload.files):
        slug = _import_export(library, upload)
    else:
        sources = [*(Source(file.filename or "", _bytes_of(file)) for file in upload.files), *upload.pasted]
        title = None if upload.slug else upload.title or _title_of(upload.files)
        slug = _free_slug(library, title) if title else library.game(upload.slug).slug
        reports = library.add(
            slug, sources, upload.role, title=title, replace=upload.replace or False, progress=progress
        )
    assistant.prepare(slug, progress)
    game = library.game(slug)
    return {
        "html": render(
            "library/imported.html", game=game, reports=reports or library.documents(slug), compare=bool(reports)
        )
    }


def _import_export(library: Library, upload: Upload) -> str:
    if upload.slug or upload.pasted or len(upload.files) > 1:
        raise BadInputError("An exported game comes in by itself: choose that one file under “Add a game”.")
    slug = _free_slug(library, upload.title) if upload.title else None
    game = library.import_game(upload.files[0].file, slug=slug)
    if upload.title:
        library.edit(game.slug, title=upload.title)
    return game.slug


def _title_of(files: list[UploadFile]) -> str:
    if not files:
        raise BadInputError("Give the game a name.")
    return " ".join(slugify(PurePosixPath(files[0].filename or "").stem).split("-")).title() or "New game"


def _free_slug(library: Library, title: str) -> str:
    """A name that the library has already would split one game's documents over two games."""
    games = library.games()
    if any(game.title.casefold() == title.casefold() for game in games):
        raise BadInputError(f"The library has {title} already. Add the file on that game’s page, or use another name.")
    stem, taken = slugify(title) or "game", {game.slug for game in games}
    return next(slug for n in count(1) if (slug := f"{stem}-{n}" if n > 1 else stem) not in taken)


def _bytes_of(file: UploadFile) -> bytes:
    file.file.seek(0)
    return file.file.read()
