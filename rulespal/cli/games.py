"""The commands that fill and empty the library: add, list and remove."""

import argparse
import sys
from typing import TYPE_CHECKING, Any

from rulespal.cli.common import (
    add_command,
    add_game_argument,
    add_json_option,
    count,
    notice,
    print_json,
    progress_bar,
    say,
)

if TYPE_CHECKING:
    from rulespal.library import Library, Report


def register(subparsers: Any) -> None:
    parser = add_command(
        subparsers, "add", add, "import documents, making the game if it is new", "add rules.md --game my-game"
    )
    parser.add_argument("files", metavar="FILE", nargs="+", help="a rulebook or a transcript")
    parser.add_argument("--game", metavar="SLUG", required=True, help="the game's short name, such as my-game")
    parser.add_argument("--title", help="the game's title (default: made from the slug)")

    parser = add_command(subparsers, "list", list_games, "list the games, or one's documents", "list", "list my-game")
    parser.add_argument("game", metavar="SLUG", nargs="?", help="list this game's imported documents")
    add_json_option(parser)

    parser = add_command(subparsers, "remove", remove, "delete a game and all its documents", "remove my-game")
    add_game_argument(parser)
    parser.add_argument("--yes", "-y", action="store_true", help="do not ask first")


def add(args: argparse.Namespace) -> None:
    from rulespal.library import Library

    library = Library()
    with progress_bar() as progress:
        reports = library.add(args.game, args.files, title=args.title, progress=progress)
    for report in reports:
        _print_report(report)
    _make_searchable(library, args.game)
    say(f'Try: rulespal ask {args.game} "How do we set up?"')


def list_games(args: argparse.Namespace) -> None:
    from rulespal.library import Library

    library = Library()
    if args.game:
        _list_documents(library, args)
    elif args.json:
        print_json({"games": [{"slug": g.slug, "title": g.title, "bundled": g.bundled} for g in library.games()]})
    else:
        _print_table([(game.slug, game.title, "bundled" if game.bundled else "") for game in library.games()])


def remove(args: argparse.Namespace) -> int:
    from rulespal.library import Library

    library = Library()
    game = library.game(args.game)
    what = f"what you added to {game.title}" if game.bundled else f"{game.title}, with its documents and conversations"
    if game.revision and not args.yes and not _confirmed(f"Delete {what}?"):
        return 1
    library.remove(game.slug)
    say(f"Deleted {what}.")
    return 0


def _make_searchable(library: "Library", slug: str) -> None:
    from rulespal.assistant import Assistant

    assistant = Assistant(library)
    with progress_bar() as progress:
        assistant.prepare(slug, progress)
    for model, why in assistant.state.failed.items():
        notice(f"The model {model} is not available: {why}\nThe game is stored, and can be searched by keywords.")


def _list_documents(library: "Library", args: argparse.Namespace) -> None:
    reports = library.documents(args.game)
    if args.json:
        print_json({"documents": reports})
    elif reports:
        _print_table([(each.key, each.role.value, each.name, count(each.sections, "section")) for each in reports])
    else:
        say("This game has no imported documents.")


def _print_report(report: "Report") -> None:
    if report.outcome == "unchanged":
        say(f"{report.name} is in the game already: nothing changed.")
        return
    say(f"Added {report.name} as “{report.title}”: {report.format}, {count(report.sections, 'section')}.")
    for note in report.notes:
        say(f"  {note}")


def _print_table(rows: list[tuple[str, ...]]) -> None:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        say("  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)).rstrip())


def _confirmed(question: str) -> bool:
    """Ask, if there is somebody to ask."""
    if not (sys.stdin and sys.stdin.isatty() and sys.stdout.isatty()):
        return True
    try:
        return input(f"{question} [y/N] ").strip().lower() in ("y", "yes")
    except EOFError:
        return False
