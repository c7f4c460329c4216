"""Take in a shelf of games: each file is one, and so is each folder."""

import io
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path, PurePath
from typing import TypeVar

from rulespal.errors import BadInputError, RulesPalError
from rulespal.library import Game, Library, Outcome, Report, Source
from rulespal.library.archive import is_archive
from rulespal.library.new_games import Read, TakenError, rulebooks_first, title_of
from rulespal.rulebook import Role
from rulespal.rulebook.formats.result import Progress

T = TypeVar("T")
_LITTER = ("thumbs.db", "desktop.ini", "__macosx")


def by_game(files: Iterable[tuple[PurePath, T]]) -> dict[str, list[T]]:
    """Files under the first name in their paths, without the hidden ones that systems leave in folders."""
    games: dict[str, list[T]] = {}
    for path, file in sorted(files, key=lambda each: each[0].as_posix().casefold()):
        if path.parts and not any(part.startswith((".", "~$")) or part.casefold() in _LITTER for part in path.parts):
            games.setdefault(path.parts[0], []).append(file)
    return games


def shelve(
    library: Library, name: str, files: Sequence[Source | Path], earlier: Sequence[Outcome], progress: Progress
) -> Outcome:
    """Make one game of the files that can be read. `earlier` holds the outcomes of this shelf so far."""
    problems: list[str] = []
    try:
        outcome = _shelve(library, name, rulebooks_first(_sources(files, problems)), earlier, progress, problems)
    except TakenError as taken:
        why = f"The library has {taken.game.title} already, from other files. If this one belongs there, add it there."
        outcome = _skipped(name, taken.game, why)
    except BadInputError as refusal:
        outcome = Outcome(name, "failed")
        problems.append(str(refusal))
    return replace(outcome, problems=tuple(problems))


def summary(outcomes: Sequence[Outcome]) -> str:
    results = Counter(outcome.result for outcome in outcomes)
    unread = sum(len(outcome.problems) for outcome in outcomes)
    return f"{results['added']:,} added, {results['skipped']:,} skipped, {unread:,} could not be read"


def _shelve(
    library: Library,
    name: str,
    sources: list[Source],
    earlier: Sequence[Outcome],
    progress: Progress,
    problems: list[str],
) -> Outcome:
    if len(sources) == 1 and is_archive(export := io.BytesIO(sources[0].data)):
        return _shelve_export(library, name, export)
    if sources and (game := library.new_games.holding(sources)):
        return _skipped(name, game)
    if not (read := _read(library, sources, progress, problems)):
        return Outcome(name, "failed")
    if game := library.new_games.holding([source for source, _ in read]):
        return _skipped(name, game)
    twins = {outcome.slug for outcome in earlier if outcome.result == "added"}
    game, reports = library.new_games.add(title_of(read, name), read, twins)
    return Outcome(name, "added", game.slug, game.title, tuple(note for each in reports for note in _notes(each)))


def _shelve_export(library: Library, name: str, file: io.BytesIO) -> Outcome:
    if library.has_documents(slug := library.exported(file).slug):
        return _skipped(name, library.game(slug))
    game = library.import_game(file)
    return Outcome(name, "added", game.slug, game.title)


def _sources(files: Sequence[Source | Path], problems: list[str]) -> list[Source]:
    sources = []
    for file in files:
        try:
            sources.append(file if isinstance(file, Source) else Source.of(file))
        except BadInputError as refusal:
            problems.append(str(refusal))
    return sources


def _read(library: Library, sources: list[Source], progress: Progress, problems: list[str]) -> list[Read]:
    read = []
    for source in sources:
        try:
            read.append((source, library.reader(source.data, source.label, progress)))
        except RulesPalError as refusal:
            problems.append(str(refusal))
    return read


def _skipped(name: str, game: Game, why: str = "") -> Outcome:
    return Outcome(name, "skipped", game.slug, game.title, (why or f"It is in {game.title} already.",))


def _notes(report: Report) -> list[str]:
    role = [] if report.role is Role.RULEBOOK else [f"Its role is “{report.role.label}”, going by its name."]
    scanned = ["It was read from pictures (OCR), so check the wording."] if report.ocr_pages else []
    return [f"{report.name}: {note}" for note in (*role, *scanned, *report.notes) if report.outcome == "added"]
