"""Keep the converted reader in the user's cache folder, apart from any library."""

import logging
import os
import shutil
import subprocess
import sys
from pathlib import Path

from filelock import FileLock
from platformdirs import user_cache_path

from rulespal.rulebook import slugify
from rulespal.search.models import ModelError, fetch

log = logging.getLogger(__name__)

_VERSION = 2  # raise it whenever convert.py would write other files


def folder_of(name: str) -> Path:
    cache = Path(os.environ.get("RULESPAL_CACHE") or user_cache_path("rulespal", appauthor=False))
    return cache / f"{slugify(name[-60:])}-int8-{_VERSION}"


def converted(name: str, anew: bool = False) -> Path:
    """The folder of the converted model. It gets that name only when it is whole."""
    folder = folder_of(name)
    if folder.is_dir() and not anew:
        return folder
    folder.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(f"{folder}.lock"):
        if anew or not folder.is_dir():
            checkpoint, draft = fetch(name), Path(f"{folder}.partial")
            log.warning("Converting %s for this processor. This happens once, and takes under a minute.", name)
            for leftover in (draft, folder):
                shutil.rmtree(leftover, ignore_errors=True)
            draft.mkdir()
            _convert(checkpoint, draft)
            draft.rename(folder)
    return folder


def _convert(checkpoint: Path, draft: Path) -> None:
    """In a process of its own, so that the memory comes back, and running out of it ends nothing else."""
    command = [sys.executable, "-m", f"{__package__}.convert", str(checkpoint), str(draft)]
    done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, text=True, errors="replace")
    if done.returncode:
        shutil.rmtree(draft, ignore_errors=True)
        cause = (done.stderr.strip() or "it was stopped, perhaps for lack of memory").splitlines()[-1]
        raise ModelError(f"converting {checkpoint} failed ({cause})")
