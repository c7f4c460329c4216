import pytest

from rulespal.answers.amounts import checked

CRATES = "Lay out as many crates as players, plus one."
SALE = "You get 1 coin for every 2 crates."


@pytest.mark.parametrize(
    ("read", "sentence", "question", "stands"),
    [
        (1, "Marta draws one additional card.", "How many cards does Marta draw?", False),
        (1, "Marta draws one additional card.", "How many extra cards does Marta draw?", True),
        (1, CRATES, "How many crates are laid out?", False),
        (2, "Draw 2 cards, or 2 extra in a storm.", "How many cards do I draw?", True),
        (5, "Deal 5 cargo cards to each player.", "How many cargo cards are there?", False),
        (5, "Deal 5 cargo cards to each player.", "How many cargo cards are there in my hand?", True),
        (60, "60 cargo cards", "How many cargo cards are there?", True),
        (60, "60 cargo cards", "How many cargo cards can I hold?", False),
        (7, "7 cargo cards at most", "How many cargo cards can I hold?", True),
        (3, SALE, "How many coins do I get for crates?", False),
        (0, "Nobody scores on a tie.", "How many points for a tie?", False),
        (1, "Draw a card.", "How many cards do I draw?", True),
        (1, "A gull can only be fed fish.", "How much fish does the albatross eat?", False),
    ],
)
def test_a_number_that_counts_something_else_is_held_back(read, sentence, question, stands):
    assert checked(read, sentence, question) == (read if stands else None)


@pytest.mark.parametrize(
    ("sentence", "question", "amount"),
    [
        (CRATES, "How many crates with three players?", 4),
        (CRATES, "how many wooden crates in a 4p game", 5),
        ("Use docks equal to the number of players minus 2.", "There are five of us, how many docks do we use?", 3),
        ("There are always 2 more boats than players.", "How many boats for 4 people?", 6),
        ("Set out one chair fewer than there are players.", "How many chairs for 6 players?", 5),
        (CRATES, "How many coins with three players?", None),
        (CRATES, "How many crates with 3 players or 4 players?", None),
        ("Use crates equal to twice the number of players plus one.", "How many crates for 3 players?", None),
        ("Use crates equal to the number of players plus one, at most 4.", "How many crates for 5 players?", None),
    ],
)
def test_an_amount_that_goes_by_the_number_of_players_is_worked_out(sentence, question, amount):
    assert checked(None, sentence, question) == amount


@pytest.mark.parametrize(
    ("read", "sentence", "question", "amount"),
    [
        (3, "Otto may sail 3 or 4 spaces.", "how far can otto go max", 4),
        (2, "A game for 2-5 players.", "What is the maximum number of players?", 5),
        (5, "A game for two to five players.", "How many players do we need at least?", 2),
        (3, "Otto may sail 3 or 4 spaces.", "How far can Otto go?", 3),
        (7, "With 2 to 4 players, hold 7 cards.", "What is the max hand size?", 7),
        (3, "Coins trade at 3 to 1.", "What is the lowest price?", 3),
    ],
)
def test_the_end_of_a_range_is_the_one_that_was_asked_for(read, sentence, question, amount):
    assert checked(read, sentence, question) == amount
