"""`rulespal serve`."""

import argparse
from typing import Any

from rulespal.cli.common import add_command


def register(subparsers: Any) -> None:
    parser = add_command(subparsers, "serve", serve, "serve the site and the HTTP API", "serve", "serve --port 9000")
    parser.add_argument("--host", default="127.0.0.1", help="the address to listen on (default: %(default)s)")
    parser.add_argument("--port", type=_port, default=8000, help="the port to listen on (default: %(default)s)")


def serve(args: argparse.Namespace) -> None:
    from rulespal import web
    from rulespal.library import Library

    web.serve(Library(), args.host, args.port)


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError(f"{text!r} is not a port: use a number up to 65535")
    return int(text)
