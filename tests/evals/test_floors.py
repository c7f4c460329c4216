"""Accuracy may not fall unnoticed. `score.py SET --every N` gives the counts that a floor is set from."""

from collections import Counter
from typing import NamedTuple

import pytest

from rulespal import RulesPal
from tests.evals.score import SETS, marked


class Floor(NamedTuple):
    """Each bound is a few cases short of what was measured, since int8 arithmetic differs between processors."""

    every: int  # odd, so that the sample holds both halves of contrast pairs
    least_right: int
    most_wrong: int


FLOORS = {
    "contrast": Floor(every=5, least_right=9, most_wrong=2),
    "disputes": Floor(every=5, least_right=16, most_wrong=2),
    "questions": Floor(every=3, least_right=13, most_wrong=2),
    "shelf": Floor(every=7, least_right=9, most_wrong=2),
}


@pytest.fixture(scope="module")
def pal(tmp_path_factory):
    with RulesPal(tmp_path_factory.mktemp("home")) as pal:
        yield pal


@pytest.mark.parametrize("name", SETS)
def test_a_fixed_sample_stays_above_its_floor(pal, name):
    floor = FLOORS[name]
    results = list(marked(pal, name, floor.every))
    marks = Counter(mark for _, _, mark in results)
    misses = "\n".join(
        f"{mark}: {case['question']} -> {reply.text}" for case, reply, mark in results if mark != "right"
    )
    assert marks["right"] >= floor.least_right, misses
    assert marks["wrong"] <= floor.most_wrong, misses
