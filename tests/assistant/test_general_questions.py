"""A general question that was taken for a dispute gets the book's answer. The checks' replies come from their forms."""

from functools import partial

import pytest

from rulespal.assistant import Assistant
from rulespal.assistant.general_questions import from_the_book, may_be_general
from rulespal.assistant.hearing import Heard, Hearing
from rulespal.library import Library

GAME = "catan"
ROBBER = "Can the robber stay where it is?"


@pytest.fixture(scope="module")
def assistant(tmp_path_factory):
    library = Library(tmp_path_factory.mktemp("home"))
    assistant = Assistant(library)
    assistant.answerer.load()
    yield assistant
    library.close()


def heard(assistant, check, facts, game=GAME):
    return Hearing(Heard.QUESTION_BACK, {"player": {}, "thread": {"check": check}}, assistant.rule(game, check, facts))


def second_look(assistant, hearing, question):
    asked = assistant.library.rulebook(GAME), question
    return from_the_book(
        hearing, partial(assistant.answerer.answer, *asked), partial(assistant.answerer.closest, *asked)
    )


def test_a_question_back_yields_to_a_sure_answer_and_stays_as_a_form(assistant):
    hearing = second_look(assistant, heard(assistant, "bank_trade", {}), ROBBER)
    assert (hearing.reply.yes_no, hearing.reply.ruling, hearing.memory) == ("no", None, {"player": {}})
    assert [offer.check for offer in hearing.offers] == ["bank_trade"]


def test_a_question_back_stands_if_the_book_has_no_answer(assistant):
    hearing = heard(assistant, "bank_trade", {})
    assert second_look(assistant, hearing, "Can I trade my hat for a pizza, or for a beer?") is hearing


def test_an_open_point_stands_only_for_a_question_on_it(assistant):
    hearing = heard(assistant, "open_point.cocked_die", {})
    assert second_look(assistant, hearing, "Does a cocked die count?") is hearing
    assert second_look(assistant, hearing, ROBBER).reply.yes_no == "no"


@pytest.mark.parametrize(
    ("game", "check", "facts", "question", "is_general"),
    [
        (GAME, "bank_trade", {}, "Can I trade with the bank?", True),
        (GAME, "bank_trade", {}, "Can I give the bank 3 wool for a brick?", False),
        ("dino-gardens", "move", {"card": 3, "steps": 4}, "Can I move further than the card says?", False),
    ],
)
def test_figures_or_who_is_asking_keep_it_a_dispute(assistant, game, check, facts, question, is_general):
    hearing = heard(assistant, check, facts, game)
    assert hearing.reply.status == "needs_info"
    assert may_be_general(question, [], hearing, assistant.library.pack(game)) is is_general
