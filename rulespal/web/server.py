"""Opening the port and running the site on it."""

import socket
import threading

import uvicorn

from rulespal.assistant import Assistant
from rulespal.errors import RulesPalError
from rulespal.library import Library
from rulespal.web.app import create_app


def serve(library: Library, host: str | None = None, port: int = 8000) -> None:
    """Serve until interrupted. Pages work at once; the models load meanwhile."""
    host = host or "127.0.0.1"
    with listen(host, port) as listener:
        name = f"[{host}]" if ":" in host else host
        print(f"RulesPal is at http://{name}:{listener.getsockname()[1]}/ (Ctrl+C stops it)", flush=True)
        assistant = Assistant(library, waits_for_models=False)
        config = uvicorn.Config(create_app(assistant), log_level="warning")
        threading.Thread(target=assistant.load, name="load-models", daemon=True).start()
        uvicorn.Server(config).run([listener])


def listen(host: str, port: int) -> socket.socket:
    try:
        return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except (OSError, OverflowError) as error:
        raise RulesPalError(f"Cannot listen on {host}, port {port}: {error}. Try another --port or --host.") from error
