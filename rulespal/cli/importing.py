"""The commands that read files: add and reindex."""

import argparse
import gc
import glob
import os
from collections.abc import Iterator
from itertools import groupby
from typing import TYPE_CHECKING, Any

from rulespal.cli.common import add_command, add_document_option, add_role_option, chosen, notice, progress_bar, say
from rulespal.cli.folders import add_each
from rulespal.cli.indexing import make_searchable, meanwhile
from rulespal.cli.keeping import naming_removals
from rulespal.cli.options import print_house_rules
from rulespal.errors import BadInputError
from rulespal.rulebook import Role
from rulespal.wording import count

if TYPE_CHECKING:
    from rulespal.library import Library, Report, Source


def register(subparsers: Any) -> None:
    examples = (
        "add rules.pdf --game my-game",
        "add my-rulebooks --each",
        "add errata.txt --game my-game --as errata",
        "add rules-v2.pdf --game my-game --replace",
        "add https://example.com/rules.pdf --game my-game",
    )
    parser = add_command(subparsers, "add", add, "import documents, making the game if it is new", *examples)
    parser.add_argument("files", metavar="FILE", nargs="+", help="a rulebook, photo or transcript, or a web address")
    target = parser.add_mutually_exclusive_group(required=True)
    target.add_argument("--game", metavar="SLUG", help="the game's short name, such as my-game")
    target.add_argument("--each", action="store_true", help="make a game of each file and subfolder in the folder")
    parser.add_argument("--title", help="the game's title (default: made from the slug)")
    add_role_option(parser, "what the documents are to the game (default: rulebook); later roles outrank earlier")
    parser.add_argument("--replace", action="store_true", help="take the place of an earlier version")
    parser.add_argument("--language", metavar="CODE", help="of a video's captions, such as de (default: as spoken)")
    add_document_option(parser, "with --replace, the earlier version")

    summary = "read the original files again, with today's readers and models"
    parser = add_command(subparsers, "reindex", reindex, summary, "reindex", "reindex my-game")
    parser.add_argument("games", metavar="SLUG", nargs="*", help="default: every game with imported documents")


def add(args: argparse.Namespace) -> int:
    from rulespal.assistant.tables import Tables
    from rulespal.library import Library

    if args.each:
        return add_each(args)
    if args.document and not args.replace:
        raise BadInputError("--document names the document to replace, so it needs --replace.")
    library = Library()
    role = Role(args.role) if args.role else _asked_role(library, args)
    sources, replace = _sources(args.files, args.language), args.document or args.replace
    with naming_removals(library), progress_bar() as progress:
        reports = library.add(args.game, sources, role, title=args.title, replace=replace, progress=meanwhile(progress))
    for report in reports:
        if report.outcome == "unchanged":
            say(f"{report.name} is in the game already: nothing changed.", *(f"  {note}" for note in report.notes))
        else:
            _print_report("Added" if report.outcome == "added" else f"Replaced {report.key!r} with", report)
    make_searchable(library, [args.game])
    keys = {report.key for report in reports}
    print_house_rules(args.game, [rule for rule in Tables(library).house_rules(args.game) if rule.document in keys])
    say(f'Try: rulespal ask {args.game} "How do we set up?"')
    library.close()
    gc.freeze()  # Collecting PyTorch's modules would hold up the exit by a second.
    return 0


def reindex(args: argparse.Namespace) -> int:
    from rulespal.library import Library

    library = Library()
    games = [library.game(slug) for slug in args.games] or [game for game in library.games() if game.revision]
    done = []
    for game in games:
        try:
            with progress_bar() as progress:
                reports = library.reindex(game.slug, progress)
        except BadInputError as refusal:  # One game's file must not hold up the others.
            notice(f"rulespal: {game.slug} stays as it was. {refusal}")
            continue
        done.append(game.slug)
        for report in reports:
            _print_report(f"{game.slug}: {'no change in' if report.outcome == 'unchanged' else 'revised'}", report)
    make_searchable(library, done)
    say(f"Reindexed {count(len(done), 'game')}.")
    return int(len(done) < len(games))


def _asked_role(library: "Library", args: argparse.Namespace) -> Role | None:
    """A further document may correct the first, and only its role makes it win."""
    if args.replace or not (library.pack(args.game) or library.has_documents(args.game)):
        return None
    role = chosen("What is it to the game?", list(Role))
    return Role(role) if role else None


def _sources(names: list[str], language: str | None) -> Iterator["Source"]:
    from rulespal.library import Source

    for name in names:
        if name.lower().startswith(("http://", "https://")):
            from rulespal.rulebook.fetch import fetch

            notice(f"Downloading {name}")
            yield Source(*fetch(name, language))
        else:
            # Windows' shells leave `*.jpg` to the program.
            matches = sorted(glob.glob(name)) if "*" in name and not os.path.lexists(name) else []  # noqa: PTH207
            yield from map(Source.of, matches or [name])


def _print_report(what_happened: str, report: "Report") -> None:
    sizes = [*([count(report.pages, "page")] if report.pages else []), count(report.sections, "section")]
    say(f"{what_happened} {report.name}: “{report.title}” ({report.role.label}), {report.format}, {', '.join(sizes)}.")
    if report.ocr_pages:
        say(f"  Read by OCR, so check figures against the page: {_ranges(report.ocr_pages)}.")
    for note in report.notes:
        say(f"  {note}")


def _ranges(pages: tuple[int, ...]) -> str:
    runs = [[page for _, page in run] for _, run in groupby(enumerate(pages), lambda pair: pair[1] - pair[0])]
    spans = (f"{run[0]}-{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs)
    return f"{'pages' if len(pages) > 1 else 'page'} {', '.join(spans)}"
