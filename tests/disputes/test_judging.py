"""Rule only when nearly all of the likely readings agree."""

import pytest

from rulespal.disputes.asking import Form
from rulespal.disputes.judging import judge
from rulespal.disputes.reading import Reading
from rulespal.pack import Check, Facts, Flag, Number, Result


class Pour(Facts):
    measures = Number("Measures", high=12)
    big_mug = Flag("Big mug")


pour = Check("pour", "Pour tea", Pour)
pour.allows("Anyone may pour.")(lambda pour: True)
pour.forbids("A cup holds 3, and the mug 5.")(lambda pour: pour.measures > (5 if pour.big_mug else 3))
room = pour.also("room", "How much fits?")
room.computes("A cup holds 3, and the mug 5.")(lambda pour: Result(5 if pour.big_mug else 3, "That much."))
EITHER = [(True, 0.55), (False, 0.45)]


def judged(none=0.0, form=Form.MAY, **guesses):
    return judge([Reading(pour, guesses, 1 - none)], none, form, {})


@pytest.mark.parametrize(("measures", "verdict"), [(2, "legal"), (6, "illegal")])
def test_a_doubt_that_cannot_change_the_verdict_is_neither_asked_nor_shown(measures, verdict):
    judgement = judged(measures=[(measures, 1.0)], big_mug=EITHER)
    assert (judgement.verdict, judgement.facts) == (verdict, {"measures": measures})


def test_a_doubt_that_decides_is_asked():
    decision = judged(measures=[(4, 1.0)], big_mug=EITHER).decision
    assert [fact.name for fact in decision.missing] == ["big_mug"]


def test_a_message_that_may_turn_on_something_else_is_not_allowed():
    assert judged(none=0.55, measures=[(2, 1.0)]) is None


def test_an_impossible_reading_gives_way_to_a_possible_one():
    assert judged(measures=[(70, 0.4), (7, 0.6)]).facts == {"measures": 7}
    assert "70 is impossible" in judged(measures=[(70, 1.0)]).impossible


def test_how_many_is_never_answered_with_allowed():
    assert judged(form=Form.FIGURE, measures=[(2, 1.0)]) is None


@pytest.mark.parametrize(("form", "verdict"), [(Form.MAY, "legal"), (Form.FIGURE, "outcome"), (Form.OPEN, None)])
def test_of_two_likely_checks_the_one_that_answers_the_question_rules(form, verdict):
    guesses = {"measures": [(2, 1.0)], "big_mug": [(True, 1.0)]}
    judgement = judge([Reading(pour, guesses, 0.5), Reading(room, guesses, 0.5)], 0, form, {})
    assert (judgement and judgement.verdict) == verdict


def test_facts_that_contradict_each_other_are_taken_for_a_misreading_unless_they_are_sure():
    brim = Check("brim", "Fill to the brim", Pour)
    brim.allows_otherwise("Anyone may pour.")
    brim.impossible("The mug cannot be full with one measure.")(lambda pour: pour.big_mug and pour.measures == 1)

    def with_mug(*guesses):
        return judge([Reading(brim, {"measures": [(1, 1.0)], "big_mug": guesses})], 0, Form.MAY, {})

    assert with_mug((True, 0.9), (False, 0.1)).verdict == "legal"
    assert "cannot be full" in with_mug((True, 1.0)).impossible
