"""Turn an inquiry's signals into chances. scripts/training/calibrate.py fits the weights in calibration.json."""

import json
import math
from collections.abc import Mapping
from functools import cache
from pathlib import Path

Weights = dict[str, float]

FILE = Path(__file__).with_suffix(".json")
THRESHOLDS = {
    "yes_or_no": ("yes_or_no", 0.75),
    "number": ("number", 0.6),
    "sentence": ("rule", 0.85),
    "rule": ("rule", 0.6),
    "not_covered": ("not_covered", 0.4),
}
"""For each claim that a reply can make: what must be true, and the least chance of that at which it is made."""
# Below these log-odds, no other signal makes the reader right.
_LEAST_MARGIN = 1.5  # of yes against no
_LEAST_MARGIN_IF_WORDED, _MOST_SILENCE = 0.6, -2.5  # where the sentence's own "may" or "cannot" agrees
_LEAST_SURENESS = 2.5  # of a number


@cache
def _weights() -> dict[str, Weights]:
    weights: dict[str, Weights] = json.loads(FILE.read_text(encoding="utf-8"))
    return weights


def _chance(weights: Weights, signals: Mapping[str, float]) -> float:
    log_odds = sum(weight * (1 if name == "constant" else signals[name]) for name, weight in weights.items())
    return 1 / (1 + math.exp(-max(log_odds, -50)))


def may_claim(
    claim: str, signals: Mapping[str, float], caution: float = 0, weights: Mapping[str, Weights] | None = None
) -> bool:
    """`caution`, from 0 to 1, moves the threshold that far towards certainty."""
    event, threshold = THRESHOLDS[claim]
    is_borne_out = signals["worded"] and signals["silence"] < _MOST_SILENCE and not caution
    if claim == "yes_or_no" and signals["margin"] < (_LEAST_MARGIN_IF_WORDED if is_borne_out else _LEAST_MARGIN):
        return False
    if claim == "number" and signals["sureness"] < _LEAST_SURENESS:
        return False
    return _chance((weights or _weights())[event], signals) >= threshold + caution * (1 - threshold)
