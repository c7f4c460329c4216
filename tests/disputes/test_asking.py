import pytest

from rulespal.disputes.asking import Form, yes_or_no
from rulespal.engine import Verdict
from rulespal.models.defaults import READER
from rulespal.models.t5.model import T5


@pytest.fixture(scope="module")
def model():
    return T5(READER)


@pytest.mark.parametrize(
    ("question", "reason", "answer"),
    [
        ("Does a free-range space cost anything?", "A free-range space costs no resources.", None),
        ("Does a market space cost anything?", "A market space costs 1 supply.", "yes"),
    ],
)
def test_a_reason_that_denies_something_is_not_headed_yes(model, question, reason, answer):
    assert yes_or_no(model, question, Form.WHETHER, Verdict.LEGAL, reason) == answer
