from pathlib import Path

import pytest

from rulespal.answers.evaluation import read_cases
from rulespal.text.language import language_of
from rulespal.text.numbers import in_digits, numbers_in
from rulespal.text.questions import Kind, kind_of, tells_a_situation
from rulespal.text.shorthand import without_shorthand


@pytest.mark.parametrize(
    ("question", "kind"),
    [
        ("can i pass", Kind.YES_OR_NO),
        ("When I roll a seven, do I discard?", Kind.YES_OR_NO),
        ("if otto beats me is my cargo gone", Kind.YES_OR_NO),
        ("marta can swim so reefs are fine too right?", Kind.YES_OR_NO),
        ("Can I choose how many cards I draw?", Kind.YES_OR_NO),
        ("Est-ce que je peux passer ?", Kind.YES_OR_NO),
        ("On a le droit de passer ?", Kind.YES_OR_NO),
        ("je peux passer ?", Kind.YES_OR_NO),
        ("je peux piocher combien de cartes ?", Kind.AMOUNT),
        ("on peut aller où ?", Kind.OPEN),
        ("Darf ich passen?", Kind.YES_OR_NO),
        ("Verliere ich im Sturm eine Kiste?", Kind.YES_OR_NO),
        ("gibts im Hafen Münzen", Kind.YES_OR_NO),
        ("Wer beginnt, wenn wir zu zweit sind?", Kind.OPEN),
        ("its 10 right? how much is it", Kind.AMOUNT),
        ("Wie viele Karten ziehe ich?", Kind.AMOUNT),
        ("when do I draw", Kind.OPEN),
        ("Was passiert bei Gleichstand?", Kind.OPEN),
        ("Was that a legal move?", Kind.YES_OR_NO),
        ("Do I draw one or two cards?", Kind.OPEN),
        ("Can I trade before or after sailing?", Kind.OPEN),
        ("Do I discard with 8 or more cards?", Kind.YES_OR_NO),
        ("If I forget how many coins I have, can I count them?", Kind.YES_OR_NO),
        ("Do I draw one card, or do I draw two?", Kind.OPEN),
        ("Does the fullest hold win, or the emptiest?", Kind.OPEN),
        ("Must I sail or trade?", Kind.OPEN),
        ("Can I pass, or not?", Kind.YES_OR_NO),
        ("deck is empty now what", Kind.OPEN),
        ("otto says reefs are free, true?", Kind.YES_OR_NO),
        ("i choose which crate sinks, right?", Kind.YES_OR_NO),
        ("who deals, the player on my right?", Kind.OPEN),
        ("I passed, so I draw nothing?", Kind.YES_OR_NO),
        ("which crates do I sell? for the blue buyer, any size ok?", Kind.YES_OR_NO),
        ("any way to undo a trade", Kind.YES_OR_NO),
        ("with two discounts does a crate become free", Kind.YES_OR_NO),
    ],
)
def test_the_kind_of_a_question(question, kind):
    assert kind_of(question) is kind


@pytest.mark.parametrize(
    ("question", "told"),
    [
        ("How many coins do I get for six crates?", True),
        ("how much do I pay for sailing twice", True),
        ("2 crates in each hold, can I sail?", True),
        ("Otto beat me last turn and my ship has not moved since, can he attack me again?", True),
        ("How many coins in a 4-player game?", False),
        ("What happens in round 3?", False),
        ("Can two ships share a space?", False),
        ("how many dice do I roll, 4?", False),
        ("im marta, can i go on reefs", False),
    ],
)
def test_a_players_own_figures_or_story_make_a_situation(question, told):
    assert tells_a_situation(question) is told


def test_nearly_all_table_questions_are_told_to_want_a_yes_or_no_or_not():
    files = (Path(__file__).parents[2] / "scripts/training/books").glob("*.jsonl")
    cases = [case for file in files for case in read_cases(file) if case.kind != "unanswerable"]
    told = [(kind_of(case.question) is Kind.YES_OR_NO) == (case.kind == "yesno") for case in cases]
    assert sum(told) > 0.98 * len(told) > 1000


@pytest.mark.parametrize(
    ("question", "book", "language"),
    [
        ("do i roll the die", "en", "en"),
        ("max HP?", "en", "en"),
        ("Kann Marta die Riffe benutzen?", "en", "de"),
        ("Combien de pièces a-t-on au début ?", "en", "fr"),
        ("Who goes first?", "fr", "en"),
        ("Riff", "de", "de"),
        ("¿Cuántas cartas puedo robar?", "en", "es"),
        ("Кто ходит первым?", "en", "und"),
        ("Jeder Spieler zieht drei Karten.", "en", "de"),
        ("reroll die w/ 2 hp", "en", "en"),
    ],
)
def test_the_language_of_a_question(question, book, language):
    assert language_of([question], book) == language


@pytest.mark.parametrize(
    ("text", "numbers"),
    [
        ("$1,500", [1500]),
        ("two hundred and twenty-five", [225]),
        ("one thousand five hundred", [1500]),
        ("sixteen", [16]),
        ("-50 to 2-4", [-50, 2, 4]),
        ("one, two", [1, 2]),
        ("Three spaces", [3]),
        ("2 or 3", [2, 3]),
        ("1.5", []),
        ("$1.5 million", [1_500_000]),
        ("1/2", []),
        ("9" * 400, []),
    ],
)
def test_numbers(text, numbers):
    assert numbers_in(text) == numbers


@pytest.mark.parametrize(
    ("message", "written"),
    [
        ("Two roads and twenty-five coins", "2 roads and 25 coins"),
        ("a dozen eggs, a hundred and one cards, 1,000 points", "12 eggs, 101 cards, 1000 points"),
        ("I am on minus ten, she is on -3", "I am on minus 10, she is on -3"),
        ("I have one, and no one took the one I wanted", "I have 1, and no one took the one I wanted"),
        ("Once my elf rolls 2.5, nothing happens", "Once my elf rolls 2.5, nothing happens"),
        ("I rolled six six four", "I rolled 6 6 4"),
    ],
)
def test_counts_are_written_in_digits(message, written):
    assert in_digits(message) == written


def test_shorthand_is_spelt_out_and_names_stay():
    assert (
        without_shorthand("btw, can u trade w/o player R b4 i roll") == "can you trade without player R before I roll"
    )
