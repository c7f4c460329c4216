"""A yes, a no or a number is given only where the reader can know it. Elsewhere the rule itself is the reply."""

import pytest

from rulespal.answers.reader import Reading
from rulespal.answers.signals import is_worded_as_read
from rulespal.assistant.presentation import headline
from rulespal.reply import Status
from rulespal.search.passages import passages_of
from rulespal.search.situations import situation_score
from tests.answers.books import book

KITES = """# Kites

## Setup

Each player takes 6 spools and a hand of four wind cards.

| Players | 2 | 3 | 4 |
| --- | --- | --- | --- |
| Clouds | 11 | 9 | 7 |
| Rounds | 5 | 8 | 12 |

## Flying

A kite climbs as many spaces as the die shows. A turn may last 3 minutes. A torn kite is worth −4 points.

Example: Ida rolls the die, and her kite climbs 5 spaces.

## Loops

To fly a loop, discard 5 wind cards of one colour.

## The Acrobat

*Raised among jugglers beneath a leaking circus tent, the Acrobat is a vain and restless fellow whose
grandmother despairs of his manners.*

You may swap two kites once in each round. Neither kite loses height.

## Questions

Q: So a tail holds 10 ribbons?

A: That was a misprint. It holds eight.

## Solo Mode

### Setup

You start with 15 spools. Remove 20 wind cards from the deck.
"""


@pytest.fixture(scope="module")
def kites():
    return book(KITES)


@pytest.mark.parametrize(
    ("question", "word"),
    [
        ("How many spools do I start with?", "6"),
        ("How many spools do I start with in solo mode?", "15"),
        ("How many clouds with 3 players?", "9"),
        ("How many seconds may a turn last?", "180 seconds"),
        ("How many points is a torn kite worth?", "-4"),
        ("How many ribbons does a tail hold?", "8"),
    ],
)
def test_the_number_is_the_rules_own(answerer, kites, question, word):
    reply = answerer.answer(kites, question)
    assert (headline(reply).word, reply.number) == (word, int(word.split()[0]))


@pytest.mark.parametrize(
    "question",
    [
        "How many spaces does a kite climb?",
        "How many wind cards are removed from the deck?",
        "How many clouds are there?",
        "Does a kite climb by the die, or by the cards?",
    ],
)
def test_an_example_a_variant_or_a_guess_gives_no_verdict(answerer, kites, question):
    reply = answerer.answer(kites, question)
    assert (reply.yes_no, reply.number) == (None, None)


def test_a_situation_gets_the_rule_and_no_verdict(answerer, kites):
    reply = answerer.answer(kites, "I have 4 red wind cards, can I fly a loop?")
    assert (reply.status, reply.yes_no, headline(reply).word) == (Status.UNSURE, None, "This is the rule")
    assert reply.text == "This is the rule. To fly a loop, discard 5 wind cards of one colour."


def test_a_situation_that_needs_two_rules_gets_both(answerer, harbour):
    reply = answerer.answer(
        harbour, "I'm Marta and there is a reef 2 spaces away, with Otto's ship on it. Can I sail there?"
    )
    assert {citation.section for citation in reply.citations[:2]} == {"Captains", "Sailing"}
    assert len(reply.deciding) == 2
    assert all(words in citation.quote for words, citation in zip(reply.deciding, reply.citations, strict=False))


def test_what_a_character_does_is_his_rule_and_not_his_story(answerer, kites):
    reply = answerer.answer(kites, "What does the Acrobat do?")
    assert reply.deciding == ["You may swap two kites once in each round. Neither kite loses height."]


def test_a_question_is_known_in_other_words_and_not_by_its_words_alone(answerer, kites):
    asked = ["What happens if the deck runs out?", "Can I take back my move?"]
    assert answerer.most_alike(kites, "can i undo what i just did", asked, strict=False) == 1
    assert answerer.most_alike(kites, "what happens if the fences run out", asked, strict=False) is None


@pytest.mark.parametrize(
    ("sentence", "question", "yes", "agrees"),
    [
        ("A torn kite can't climb.", "Can a ripped kite go up?", -1, True),
        ("A torn kite can't climb.", "Can a ripped kite go up?", 1, False),
        ("You may swap two kites.", "Can I switch kites?", 1, True),
        ("You may swap two kites.", "Must I switch kites?", 1, False),
        ("You may swap kites only in a calm.", "Can I switch kites?", 1, False),
        ("A kite cannot climb without wind.", "Can I stay and not climb?", -1, False),
    ],
)
def test_a_sentence_bears_out_a_close_reading_by_its_own_may_or_cannot(sentence, question, yes, agrees):
    assert is_worded_as_read(sentence, question, Reading(-5, [], 0.5, yes)) is agrees


def test_for_a_situation_the_rule_outscores_a_story_that_the_reranker_prefers():
    tale = "## Legends\n\nIda held her red wind cards high, and her kite flew over the fair."
    [document] = book(f"{tale}\n\n## Loops\n\nYou may fly one if you discard 5 wind cards.").documents
    story, rule = passages_of(document)
    question = "I hold 4 red wind cards and my kite is over the fair. Can I do a loop?"
    assert situation_score(1, 0, rule, "Loops", question) > situation_score(1, 8, story, "Legends", question)
