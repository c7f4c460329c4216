"""Read a file in a process of its own, so that a reader that hangs, crashes or swells fails that import only."""

import os
import pickle
import queue
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, cast

import psutil

from rulespal.errors import BadInputError
from rulespal.rulebook.formats import read_file
from rulespal.rulebook.formats.result import Imported, Progress, no_progress

FileReader = Callable[[bytes, str, Progress], Imported]

_PROGRAM = Path(__file__).with_name("reader_process.py")
_WATCH_SECONDS = 0.25


@dataclass(frozen=True)
class IsolatedReader:
    reader: FileReader = read_file
    quiet_seconds: float = 300  # without any progress; a reader may be downloading a model
    total_seconds: float = 2 * 3600  # enough for the OCR of the longest scan that is allowed
    memory_bytes: int = 3_000_000_000

    def __call__(self, data: bytes, name: str, progress: Progress = no_progress) -> Imported:
        search_path = os.pathsep.join(filter(None, [str(_PROGRAM.parents[2]), os.environ.get("PYTHONPATH")]))
        child = psutil.Popen(
            [sys.executable, "-P", str(_PROGRAM)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env={**os.environ, "PYTHONPATH": search_path},
        )
        messages: queue.SimpleQueue[tuple[Any, ...]] = queue.SimpleQueue()
        threading.Thread(target=_converse, args=(child, (self.reader, data, name), messages), daemon=True).start()
        try:
            return self._watch(child, messages, name, progress)
        finally:
            for process in _family(child):
                with suppress(psutil.Error):
                    process.kill()
            child.wait()

    def _watch(self, child: psutil.Popen, messages: queue.SimpleQueue[Any], name: str, progress: Progress) -> Imported:
        started = heard = weighed = time.monotonic()
        while True:
            with suppress(queue.Empty):
                match messages.get(timeout=_WATCH_SECONDS):
                    case ("progress", doing, done, total):
                        progress(doing, done, total)
                        heard = time.monotonic()
                    case ("done", imported):
                        return cast(Imported, imported)
                    case ("refused", refusal):
                        raise refusal
                    case ("failed", why):
                        raise _unreadable(name, why)
            if time.monotonic() < weighed + _WATCH_SECONDS:  # Weighing is slow beside a burst of messages.
                continue
            weighed = time.monotonic()
            if weighed > min(heard + self.quiet_seconds, started + self.total_seconds):
                raise _unreadable(name, "it took too long")
            if _memory(child) > self.memory_bytes:
                raise _unreadable(name, f"it needs more than {self.memory_bytes / 10**9:g} GB of memory")


def _converse(child: psutil.Popen, job: tuple[Any, ...], messages: queue.SimpleQueue[Any]) -> None:
    try:
        with child.stdout:
            with child.stdin:
                pickle.dump(sys.path, child.stdin)
                pickle.dump(job, child.stdin)
            while True:
                messages.put(pickle.load(child.stdout))
    except Exception:  # A message that was cut short can make pickle raise anything.
        messages.put(("failed", "its reader crashed"))


def _family(child: psutil.Process) -> list[psutil.Process]:
    """On Windows, a virtual environment's Python is a launcher, and its child does the work."""
    try:
        return [*child.children(recursive=True), child]
    except psutil.Error:
        return []


def _memory(child: psutil.Process) -> int:
    try:
        return sum(process.memory_info().rss for process in _family(child))
    except psutil.Error:
        return 0


def _unreadable(name: str, why: str) -> BadInputError:
    return BadInputError(f"{name} could not be read: {why}. Nothing was stored.")
