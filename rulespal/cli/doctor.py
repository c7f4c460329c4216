"""`rulespal doctor`."""

import argparse
from typing import Any

from rulespal.cli.common import add_command, count, say


def register(subparsers: Any) -> None:
    add_command(subparsers, "doctor", doctor, "check the library and the models, and say how to mend them", "doctor")


def doctor(args: argparse.Namespace) -> int:
    problems = _check_library()
    say("", f"Found {count(problems, 'problem')}." if problems else "All is well.")
    return int(problems > 0)


def _check_library() -> int:
    from rulespal.library import Library, StorageError
    from rulespal.library.health import faults

    try:
        library = Library()
    except StorageError as error:
        _problem(str(error), error.remedy)
        return 1
    found = list(faults(library))
    for fault in found:
        _problem(*fault)
    if not found:
        say(f"ok       The library at {library.database.name} is whole, with {count(len(library.games()), 'game')}.")
    return len(found)


def _problem(what: str, remedy: str) -> None:
    say(f"PROBLEM  {what}", *([f"         {remedy}"] if remedy else []))
