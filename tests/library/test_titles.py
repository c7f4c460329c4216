import pytest

from rulespal.library import Game
from rulespal.library.finding import matching
from rulespal.library.titles import title_for, title_from

SHELF = ["7 Wonders", "Axis & Allies", "Carcassonne", "Five Tribes", "Orléans", "Sushi Go!", "Tzolk'in", "囲碁"]


@pytest.mark.parametrize(
    ("name", "printed", "title"),
    [
        ("Axis & Allies - Rulebook v2.pdf", "Axis and Allies", "Axis & Allies"),
        ("axis-and-allies.md", "AXIS & ALLIES", "Axis & Allies"),
        ("sushi_go_rules_en.pdf", "Sushi Go! Rules", "Sushi Go!"),
        ("tzolkin.pdf", "Tzolk'in: The Calendar", "Tzolk'in"),
        ("Tzolk'in.txt", "Components", "Tzolk'in"),
        ("ticket-to-ride (1).pdf", "", "Ticket to Ride"),
        ("HeroQuestRules.pdf", "", "HeroQuest"),
        ("Mr. Jack", "", "Mr. Jack"),
        ("1830 rules.pdf", "", "1830"),
        ("Final Girl.pdf", "", "Final Girl"),
        ("how to play kites.en.vtt", "", "Kites"),
        ("Rulebook.pdf", "Kelp Divers: Rules of Play", "Kelp Divers"),
        ("rules-2020.pdf", "The Rules of Kites", "Kites"),
        ("IMG_2034.jpg", "KITES", "Kites"),
        ("6 nimmt!.md", "6 nimmt!", "6 nimmt!"),
        ("Ticket to Ride Rules Europe.pdf", "Ticket to Ride: Europe", "Ticket to Ride: Europe"),
        ("Catan Rules - Seafarers.pdf", "CATAN", "Catan Seafarers"),
        ("Catan_Rules_5th_Edition.pdf", "", "Catan"),
        ("Kites_Rulebook_r9.pdf", "", "Kites"),
        ("Rulebook2020.pdf", "Kites", "Kites"),
        ("rulebook_de.pdf", "Kites", "Kites"),
        ("01 rulebook.pdf", "Kites", "Kites"),
        ("rulebookv2.pdf", "Rules Reference", "Untitled game"),
        ("Rulebook.pdf", "Rulebook", "Untitled game"),
        ("rules-final.pdf", "Rules final", "Untitled game"),
    ],
)
def test_a_title_comes_from_the_file_in_the_books_spelling(name, printed, title):
    assert title_from(name, printed) == title


def test_a_slug_is_spelt_as_its_book_prints_it():
    assert [title_for("axis-allies", "Axis & Allies rulebook"), title_for("kites", "Boats")] == [
        "Axis & Allies",
        "Kites",
    ]


@pytest.mark.parametrize(
    ("query", "found"),
    [
        ("axis and allies", ["Axis & Allies"]),
        ("seven wonders", ["7 Wonders"]),
        ("5 tribes", ["Five Tribes"]),
        ("carcasonne", ["Carcassonne"]),
        ("tzolkin", ["Tzolk'in"]),
        ("sushigo", ["Sushi Go!"]),
        ("ORLEA", ["Orléans"]),
        ("碁", ["囲碁"]),
        ("chess", []),
        (" ", SHELF),
    ],
)
def test_finding_a_game_forgives(query, found):
    games = [Game(f"game-{chr(97 + place)}", title) for place, title in enumerate(SHELF)]
    assert [game.title for game in matching(games, query)] == found
