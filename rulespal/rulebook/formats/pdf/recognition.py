"""The two OCR models that come inside RapidOCR's package: one finds lines of text, the other reads them."""

import threading
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from rulespal import settings

Pixels = NDArray[Any]  # rows of blue, green and red
_ENGINE = threading.Lock()  # RapidOCR keeps a call's options in the engine


@cache
def _engine() -> Any:
    from rapidocr import RapidOCR

    return RapidOCR(
        params={
            "Global.log_level": "critical",
            "Global.use_preprocess_img": False,
            "Det.limit_side_len": 32,  # pictures come at the size that they should be searched at
            "Det.max_candidates": 3000,
            "EngineConfig.onnxruntime.intra_op_num_threads": min(4, settings.threads()),
        }
    )


def find_lines(pixels: Pixels) -> list[Pixels]:
    """The four corners of each line, clockwise from the top left."""
    with _ENGINE:
        corners = getattr(_engine()(pixels, use_det=True, use_cls=False, use_rec=False), "boxes", None)
    return [] if corners is None else list(np.asarray(corners, np.float32))


def read_line(pixels: Pixels) -> tuple[str, float]:
    """The text in a picture of one line, and how sure that is, from 0 to 1."""
    with _ENGINE:
        reading = _engine()(pixels, use_det=False, use_cls=False, use_rec=True)
    return (reading.txts[0].strip(), float(reading.scores[0])) if reading.txts else ("", 0)
