"""A model that loads on demand, and whose failure stops nothing else."""

import ctypes
import logging
import platform
import threading
from collections.abc import Callable
from typing import Generic, TypeVar

from rulespal.models.devices import on_any_device
from rulespal.models.hub import cached, first_line

log = logging.getLogger(__name__)
T = TypeVar("T")


def _return_freed_memory() -> None:
    """Loading frees a third of a gigabyte of unconverted weights, which glibc would keep."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL("libc.so.6").malloc_trim(0)


class Model(Generic[T]):
    """A model that is loaded when first needed. A failure is kept as its reason, never raised."""

    def __init__(self, name: str, open_model: Callable[[str], T]) -> None:
        self.name = name
        self.loaded: T | None = None
        self.failure: str | None = None
        self._open = open_model
        self._loading = threading.Lock()

    def load(self) -> T | None:
        with self._loading:
            if self.loaded is None and self.failure is None:
                try:
                    self.loaded = on_any_device(lambda: self._open(self.name))
                except Exception as error:  # whatever went wrong, the rest of the product must go on
                    self.failure = first_line(error)
                    log.warning("The model %s cannot be used: %s", self.name, self.failure)
                _return_freed_memory()
        return self.loaded

    def load_unless_slow(self) -> T | None:
        """For a player who is waiting: a download goes on in the background, and None is returned meanwhile."""
        if self.loaded is not None or self.failure is not None:
            return self.loaded
        if cached(self.name):
            return self.load()
        if not self._loading.locked():
            threading.Thread(target=self.load, name=f"load {self.name}", daemon=True).start()
        return None
