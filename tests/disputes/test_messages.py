"""What code makes of a message before the model sees it, and of how its question is put."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rulespal.disputes.asking import Form, form_of
from rulespal.disputes.message import is_readable, message_of
from rulespal.disputes.queries import GROUP, NUMBERS_IN_GROUP, grouped, queries_for
from rulespal.engine import Dice, Faces, Flag, Number


def values(fact, text):
    [query] = queries_for(fact, message_of(text, {}))
    return list(query.values.values())


@pytest.mark.parametrize(
    ("typed", "text"),
    [
        ("i rolled 4 7 3", "i rolled 4, 7, 3 (14 in all)"),
        ("I hold four wood, 3 wool and 3 ore", "I hold 4 lumber, 3 wool and 3 ore (10 in all)"),
        ("a 3:1 harbor, 1,000 dollars, 5-6 players", "a 3:1 harbor, 1000 dollars, 5-6 players"),
    ],
)
def test_a_message_gets_the_book_s_words_and_its_sums(typed, text):
    assert message_of(typed, {"lumber": ["wood"]}).text == text


def test_a_number_can_only_be_one_that_the_message_holds():
    assert set(values(Number("Cards", high=30), "I have nine cards and Bo has 12")) == {9, 12, 0, 1}


def test_throws_with_one_sum_are_not_taken_for_each_other():
    roll = Dice("Roll", count=2, high=6)
    assert [3, 4] in values(roll, "I got 3 and 4, he got 6 and 2")
    assert all(isinstance(value, int) for value in values(roll, "I got 3 and 4, he got 6 and 1"))


def test_a_score_after_the_dice_is_not_one_of_them():
    assert values(Faces("Dice", count=5, high=6), "2 3 4 5 6, 40 points?") == [[2, 3, 4, 5, 6]]


@pytest.mark.parametrize("typed", ["Can I move 2.5?", "Darf ich mit der Karte 3 Felder weit ziehen?"])
def test_a_fraction_or_another_language_is_not_read(typed):
    assert not is_readable(typed)


@settings(max_examples=40, derandomize=True, deadline=None)
@given(st.integers(0, 15), st.integers(0, 15))
def test_every_query_is_asked_once_and_no_group_is_crowded(flags, numbers):
    facts = [*(Flag("Flag") for _ in range(flags)), *(Number("Number", high=9) for _ in range(numbers))]
    groups = grouped([query for fact in facts for query in queries_for(fact, message_of("3 cards", {}))])
    assert sorted(id(query.fact) for group in groups for query in group) == sorted(map(id, facts))
    assert all(len(group) <= GROUP and sum(q.is_number for q in group) <= NUMBERS_IN_GROUP for group in groups)


@pytest.mark.parametrize(
    ("typed", "form"),
    [
        ("He says that I have to wait. May I build now?", Form.MAY),
        ("I move 4. Is that cheating?", Form.BANNED),
        ("Bo says I can keep them. Do I have to discard?", Form.MUST),
        ("I rolled a 7 in round one. Do I move the robber?", Form.WHETHER),
        ("I can pay. How many cards do I get?", Form.FIGURE),
        ("Where does the robber start with six players?", Form.EXPLAIN),
        ("I had 5 health and lost 7. Where does that leave me?", Form.OPEN),
        ("Who wins?", Form.WHAT),
        ("My routes came to 65. What's my final score?", Form.WHAT),
    ],
)
def test_the_last_question_says_how_it_is_put(typed, form):
    assert form_of(typed) is form


def test_a_sum_is_offered_only_to_a_fact_that_can_be_so_large():
    assert 15 in values(Number("Total", high=30), "I rolled 5, 5, 5")
    assert 15 not in values(Number("Face", high=6), "I rolled 5, 5, 5")
    assert 15 in values(Number("Face", high=6), "I rolled a 15")
