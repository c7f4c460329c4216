"""`rulespal add --each`: a game of each file and subfolder."""

import argparse
import os
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path, PurePath

from rulespal.cli.common import notice, progress_bar, say
from rulespal.cli.indexing import index
from rulespal.errors import BadInputError


def add_each(args: argparse.Namespace) -> int:
    from rulespal.assistant import Assistant
    from rulespal.assistant.shelving import by_game, shelve, summary
    from rulespal.library import Library, Outcome

    if args.title or args.role or args.replace or args.document:
        raise BadInputError("--each makes new games, so it takes no --title, --as, --replace or --document.")
    games = [game for name in args.files for game in by_game(_files_in(Path(name))).items()]
    if not games:
        raise BadInputError(f"There is no file in {', '.join(args.files)}.")
    assistant, outcomes = Assistant(Library()), list[Outcome]()
    indexer = ThreadPoolExecutor(1)  # The models load, and one game is indexed, while the next is read.
    try:
        for number, (name, files) in enumerate(games, 1):
            with progress_bar() as progress:
                outcomes.append(outcome := shelve(assistant.library, name, files, outcomes, progress))
            game = f" as {outcome.title} ({outcome.slug})" if outcome.result == "added" else ""
            say(f"{number}/{len(games)} {name}: {outcome.result}{game}", *(f"  {note}" for note in outcome.notes))
            if game:
                indexer.submit(assistant.prepare, outcome.slug)
    finally:
        indexer.shutdown(wait=False, cancel_futures=True)
    # What the indexer has not got to, and what an earlier run that was cut off may have left.
    index(assistant, dict.fromkeys(outcome.slug for outcome in outcomes if outcome.slug))
    problems = [(outcome.name, problem) for outcome in outcomes for problem in outcome.problems]
    for name, problem in problems:
        notice(f"rulespal: {problem}" if problem.startswith(name) else f"rulespal: {name}: {problem}")
    say(f"Games: {summary(outcomes)}.")
    return int(bool(problems))


def _files_in(folder: Path) -> Iterator[tuple[PurePath, Path]]:
    """Each file with its path within the folder. A subfolder that cannot be listed stands for itself, and fails."""
    if not folder.is_dir():
        if not folder.exists():
            raise BadInputError(f"{folder}: there is no such folder.")
        yield PurePath(folder.name), folder
        return
    for entry in folder.iterdir():
        closed: list[OSError] = []
        walk = os.walk(entry, onerror=closed.append) if entry.is_dir() else [(str(folder), [], [entry.name])]
        files = [Path(root, name) for root, _, names in walk for name in names]
        for file in [*files, *(Path(error.filename) for error in closed)]:
            yield file.relative_to(folder), file
