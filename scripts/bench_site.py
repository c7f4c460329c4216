"""A RulesPal server on a scratch library, as the benchmark drives it."""

import os
import socket
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import httpx
import psutil

RULESPAL = (sys.executable, "-m", "rulespal")


@dataclass
class Site:
    http: httpx.Client
    process: psutil.Process
    seconds_to_pages: float

    def ask(self, slug: str, question: str) -> float:
        """The seconds until the whole reply."""
        start = time.perf_counter()
        self.http.post(f"/api/v1/games/{slug}/ask", json={"question": question}).raise_for_status()
        return time.perf_counter() - start

    def first_quotes(self, slug: str, question: str) -> float:
        """The seconds until the chat page is sent something to show."""
        start = time.perf_counter()
        headers = {"Accept": "text/event-stream"}
        with self.http.stream("POST", f"/games/{slug}/ask", data={"question": question}, headers=headers) as response:
            times = [
                time.perf_counter() for line in response.raise_for_status().iter_lines() if line.startswith("data")
            ]
        return times[0] - start

    def view(self, slug: str) -> float:
        start = time.perf_counter()
        self.http.get(f"/games/{slug}/rulebook").raise_for_status()
        return time.perf_counter() - start

    @property
    def gigabytes(self) -> float:
        return gigabytes_of(self.process)


def gigabytes_of(process: psutil.Process) -> float:
    return float(sum(each.memory_info().rss for each in (process, *process.children(recursive=True)))) / 1e9


def environment(home: Path) -> dict[str, str]:
    others = {name: value for name, value in os.environ.items() if not name.startswith(("RULESPAL_DA", "RULESPAL_LLM"))}
    home.mkdir(exist_ok=True)
    return others | {"RULESPAL_HOME": str(home)}


def run(home: Path, *arguments: str | Path, command: Sequence[str] = RULESPAL) -> tuple[float, float]:
    """The seconds that a command takes, and the most gigabytes that it holds."""
    start, most = time.perf_counter(), 0.0
    quiet = subprocess.DEVNULL
    process = psutil.Popen([*command, *arguments], env=environment(home), stdin=quiet, stdout=quiet, stderr=quiet)
    while process.poll() is None:
        with suppress(psutil.Error):
            most = max(most, gigabytes_of(process))
            process.wait(0.2)
    if process.returncode:
        sys.exit(f"This command failed: {arguments}")
    return time.perf_counter() - start, most


@contextmanager
def serving(home: Path, command: Sequence[str] = RULESPAL) -> Iterator[Site]:
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    start = time.perf_counter()
    server = psutil.Popen([*command, "serve", "--port", str(port)], env=environment(home), stdout=subprocess.DEVNULL)
    try:
        with httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=300, trust_env=False) as http:
            _wait_for(http, "/", server)
            site = Site(http, server, time.perf_counter() - start)
            _wait_for(http, "/readyz", server)
            yield site
    finally:
        server.terminate()
        server.wait()


def _wait_for(http: httpx.Client, path: str, server: psutil.Popen) -> None:
    while server.poll() is None:
        with suppress(httpx.TransportError):
            if not http.get(path).is_server_error:
                return
        time.sleep(0.05)
    sys.exit("The server stopped before it was ready.")
