"""Running the site, and telling the terminal where it is."""

import contextlib
import io
import logging
import sys
import threading
import time
import webbrowser
from functools import partial
from typing import Any, cast

import segno
import uvicorn

from rulespal import settings
from rulespal.assistant import Assistant
from rulespal.library import LINK_MINUTES, Library, StorageError
from rulespal.web import limits, logs, network
from rulespal.web.access import Access, is_loopback
from rulespal.web.app import create_app
from rulespal.web.connections import TimedConnection, room_for_connections

log = logging.getLogger(__name__)
_HEAD_START_SECONDS = 1


def serve(
    library: Library, host: str | None = None, port: int = 8000, share: bool = False, open_browser: bool = False
) -> None:
    """Serve until interrupted, then finish the requests under way. Pages work at once; the models load meanwhile."""
    logs.configure()
    host = host or ("0.0.0.0" if share else "127.0.0.1")
    with network.listen(host, port) as listener:
        port = listener.getsockname()[1]
        here = network.url_of({"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host), port)
        shared = [network.url_of(name, port) for name in _shared_names(host)] if share or not is_loopback(host) else []
        names = {host.lower(), *network.configured_names(), *([] if is_loopback(host) else network.machine_names())}
        access = Access(library.sign_ins, frozenset(names), shared[0] if shared else None)
        # Anything but a terminal may be a log that others read.
        _announce(here, _sign_in_link(access, here) if sys.stdout.isatty() else None, shared, share)

        assistant = Assistant(library, waits_for_models=False)
        server = server_for(assistant, access)
        threading.Thread(target=_load, args=[assistant, server], name="load-models", daemon=True).start()
        threading.Thread(target=_erase_expired, args=[library], name="erase-expired", daemon=True).start()
        if open_browser and _has_screen():
            threading.Thread(target=webbrowser.open, args=[_sign_in_link(access, here) or here], daemon=True).start()
        with contextlib.suppress(KeyboardInterrupt):
            server.run([listener])


def server_for(assistant: Assistant, access: Access) -> uvicorn.Server:
    room = room_for_connections()
    config = uvicorn.Config(
        create_app(assistant, access),
        http=cast(Any, partial(TimedConnection, room)),
        backlog=room // 4,  # So many are accepted at once, before any is counted.
        log_config=None,
        access_log=False,
        server_header=False,
        ws="none",
        timeout_graceful_shutdown=limits.SHUTDOWN_SECONDS,
    )
    return uvicorn.Server(config)


def _load(assistant: Assistant, server: uvicorn.Server) -> None:
    """Importing the models' libraries holds the interpreter for seconds, so the first page gets a head start."""
    while not server.started:
        time.sleep(0.05)
    time.sleep(_HEAD_START_SECONDS)
    assistant.load()


def _sign_in_link(access: Access, address: str) -> str | None:
    """A library that cannot be written to can still be browsed."""
    try:
        return access.new_link(address)
    except StorageError as error:
        log.error("%s", error)
        return None


def _erase_expired(library: Library) -> None:
    while True:
        with contextlib.suppress(StorageError):  # The next hour will do.
            library.removals.erase_expired()
        time.sleep(3600)


def _shared_names(host: str) -> list[str]:
    if names := network.configured_names():
        return names[:1]
    return network.local_addresses() if host in network.EVERYWHERE else [] if is_loopback(host) else [host]


def _announce(here: str, sign_in: str | None, shared: list[str], share: bool) -> None:
    lines = [f"RulesPal is at {here}/"]
    if sign_in:
        lines += [f"To change the library, sign in as its owner: {sign_in}"]
        lines += [f"That link works once, within {LINK_MINUTES} minutes. `rulespal token` makes another."]
    else:
        lines += [f"To change the library, run `rulespal token` and paste what it prints at {here}/signin"]
    if share and shared:
        lines += ["", f"Phones on this network can scan the code, or open {shared[0]}/", _code(f"{shared[0]}/")]
        lines += [f"If that fails, try {other}/" for other in shared[1:]]
    elif share:
        lines.append("Phones cannot join: this computer is on no network, or --host names loopback.")
    elif not shared:
        lines.append("To let phones join, start it with --share.")
    print(*lines, "Ctrl+C stops it.", sep="\n", flush=True)


def _code(url: str) -> str:
    drawing = io.StringIO()
    segno.make_qr(url).terminal(drawing, border=2, compact=True)
    try:
        drawing.getvalue().encode(sys.stdout.encoding or "ascii")
    except UnicodeEncodeError:
        return f"(This terminal cannot draw the code. It is at {url}join)"
    # The blocks are the code's light parts, so they must be white on black in any terminal's theme.
    colour = "\x1b[97;40m{}\x1b[0m" if sys.stdout.isatty() else "{}"
    return "\n".join(map(colour.format, drawing.getvalue().splitlines()))


def _has_screen() -> bool:
    """Without one, `webbrowser` would start a text browser in the server's terminal."""
    return sys.platform in ("darwin", "win32") or settings.has_display()
