"""Where PyTorch runs the models, and how it is set up to."""

import logging
import os
import shutil
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import cache
from typing import TypeVar

from rulespal import settings
from rulespal.models.hub import first_line

log = logging.getLogger(__name__)
T = TypeVar("T")

# Read when PyTorch is imported. Threads that spin while they wait are many times slower on a busy machine.
os.environ.setdefault("OMP_WAIT_POLICY", "PASSIVE")

_gpu_failed = threading.Event()
_building = threading.Lock()


def device() -> str:
    return "cuda" if not _gpu_failed.is_set() and _gpu_works() else "cpu"


def on_any_device(open_model: Callable[[], T]) -> T:
    """If the GPU cannot take a model (it is full, say), that model and all later ones run on the CPU."""
    if device() == "cuda":
        try:
            return open_model()
        except RuntimeError as error:  # PyTorch's errors, and not a failed download
            _give_up_gpu(error)
    return open_model()


@contextmanager
def building() -> Iterator[None]:
    """Import transformers and build a model inside this: neither is safe in two threads at once."""
    with _building:
        import torch
        from huggingface_hub.utils import are_progress_bars_disabled, enable_progress_bars
        from transformers.utils.logging import disable_progress_bar

        downloads_show_bars = not are_progress_bars_disabled()
        disable_progress_bar()  # meant for reading weights from disk, but it hides those of downloads too
        if downloads_show_bars:
            enable_progress_bars()
        torch.set_num_threads(settings.threads())
        yield


@cache
def _gpu_works() -> bool:
    """PyTorch also sees GPUs that it has no code for, so this tries one out."""
    if not shutil.which("nvidia-smi"):  # Asking PyTorch costs seconds.
        return False
    import torch

    try:
        return torch.cuda.is_available() and bool((torch.eye(2, device="cuda") @ torch.eye(2, device="cuda")).any())
    except Exception as error:  # a driver may fail in any way
        _give_up_gpu(error)
        return False


def _give_up_gpu(error: Exception) -> None:
    _gpu_failed.set()
    log.warning("The GPU cannot be used (%s), so the models run on the CPU.", first_line(error))


def _use_one_core() -> None:
    import torch

    torch.get_num_threads()  # A thread's first use of PyTorch would undo the next line.
    torch.set_num_threads(1)


# A text is too little work to share out, so each core takes whole batches. PyTorch keeps buffers for every thread that
# calls it, so only these do.
CORES = ThreadPoolExecutor(settings.threads(), "torch", _use_one_core)
