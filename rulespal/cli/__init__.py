"""The `rulespal` command. Each group of commands imports what it needs only when it runs, so that all start quickly."""

import argparse
import gc
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from rulespal.errors import RulesPalError

GROUPS = ("serve", "play", "importing", "games", "options", "keeping", "archives", "doctor", "eval", "packs")
_EPILOG = """\
examples:
  rulespal serve
  rulespal add rules.pdf --game my-game
  rulespal ask my-game "Who goes first?"

`rulespal COMMAND --help` explains a command. RULESPAL_HOME names the folder of your library."""


def build_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="rulespal",
        description="Ask about a board game's rules, browse them, and check a move against them.",
        epilog=_EPILOG,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action="store_true", help="print the version")
    subparsers = parser.add_subparsers(title="commands", metavar="COMMAND")
    for group in GROUPS:
        import_module(f"{__name__}.{group}").register(subparsers)
    return parser


def main(arguments: Sequence[str] | None = None) -> int:
    gc.set_threshold(50_000)  # At the usual 700, PyTorch's modules are walked again and again as they are imported.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # A console may lack some of a rulebook's characters.
    parser = build_parser()
    args = parser.parse_args(arguments)
    try:
        status = _run(parser, args)
        sys.stdout.flush()
    except RulesPalError as error:
        print(f"rulespal: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:  # As in `rulespal show ... | head`. Python would complain again on leaving.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    return status


def _run(parser: argparse.ArgumentParser, args: argparse.Namespace) -> int:
    if args.version:
        from importlib.metadata import version

        print("rulespal", version("rulespal"))
    elif "run" in args:
        return int(args.run(args) or 0)
    else:
        parser.print_help()
    return 0
