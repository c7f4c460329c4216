"""What the referee does by code alone: forms, plain answers, and another number."""

from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rulespal.assistant.referee import Referee
from rulespal.games import installed

TRADE = ("Can I trade 3 wool for 1 brick?", {"pays": 3, "gets": 1, "resource": "wool", "harbor": "none"})
MOVE = ("I'm Gabby, the card says 3, can I move 5?", {"dino": "Gabby", "card": 3, "steps": 5})
ODDITIES = ["0", "-1", "70", "9" * 400, "2.5", "3rd", "not", ",", "?", "what if", "and", "yes", "hundred", "1,000", "٣"]


@cache
def referee(slug):
    return Referee(installed().packs[slug])


def follow(slug, check, first, message, asked=""):
    text, facts = first
    thread = {"check": check, "facts": facts, "asked": asked, "text": text, "told": facts}
    return referee(slug).hear(message, {"thread": thread}, {}, None).reply


def test_a_dispute_gets_the_nearest_checks_as_forms():
    hearing = referee("catan").hear("I have 9 cards and a 7 was rolled. How many do I discard?", {}, {}, None)
    assert (hearing.reply, hearing.offers[0].check) == (None, "discard")


@pytest.mark.parametrize("message", ["what if it were 4?", "what if it were 4 wool?", "and four?"])
def test_another_number_changes_the_fact_in_dispute(message):
    reply = follow("catan", "bank_trade", TRADE, message)
    assert (reply.yes_no, reply.ruling.facts) == ("yes", TRADE[1] | {"pays": 4})


@pytest.mark.parametrize(
    ("message", "changed", "yes_no"),
    [
        ("what if the card says 4", {"card": 4}, "yes"),
        ("and can I move 4?", {"steps": 4}, "yes"),
        ("and is 4 illegal?", {"steps": 4}, "no"),
    ],
)
def test_the_words_beside_a_number_say_which_fact_it_is(message, changed, yes_no):
    reply = follow("dino-gardens", "move", MOVE, message)
    assert (reply.ruling.facts, reply.yes_no) == (MOVE[1] | changed, yes_no)


@pytest.mark.parametrize(
    ("answer", "verdict"),
    [("Gabby", "legal"), ("it's bruno", "illegal"), ("I'm Gaby", "legal"), ("anyone but Gabby", None)],
)
def test_a_plain_answer_gives_the_fact_that_was_asked_for(answer, verdict):
    reply = follow("dino-gardens", "move", ("Card 3, can I move 4?", {"card": 3, "steps": 4}), answer, "dino")
    assert (reply and reply.ruling.verdict) == verdict


def test_a_thread_that_the_first_release_stored_goes_on():
    thread = {"check": "move", "facts": MOVE[1], "form": "may", "asked": "", "last_number": "steps", "about_me": True}
    hearing = referee("dino-gardens").hear("what if it were 4?", {"thread": thread}, {}, None)
    assert hearing.reply.ruling.verdict == "legal"


@settings(max_examples=80, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(ODDITIES) | st.text(max_size=4), max_size=6), st.sampled_from(["", "dino", "card"]))
def test_no_odd_message_breaks_a_thread(words, asked):
    reply = follow("dino-gardens", "move", MOVE, " ".join(words), asked)
    assert reply is None or reply.status == "needs_info" or reply.citations
