"""Ticket to Ride's score sheet against its other checks, and facts that it refuses."""

import random

import pytest

from rulespal.engine import ImpossibleFactError, decide
from rulespal.games.ticket_to_ride import PACK


def value_of(check, facts):
    decision = decide(PACK.check(check), facts)
    return decision.result.value if decision.result else None


def test_the_score_sheet_names_the_same_winner_as_the_two_scores_do():
    chance, seen = random.Random(1), set()
    for _ in range(100):
        scores = [
            {"routes": chance.choice([50, 60]), "completed": 20, "failed": chance.choice([0, 10]), "longest": longest}
            for longest in chance.choice([(True, False), (False, True), (True, True)])
        ]
        tickets = [chance.randint(1, 2) for _ in scores]
        players = [
            {"name": name, "tickets": number, **score}
            for name, number, score in zip(("you", "opponent"), tickets, scores, strict=True)
        ]
        holders = [name for name, score in zip(("player", "opponent"), scores, strict=True) if score["longest"]]
        finish = {
            "mine": value_of("score", scores[0]),
            "theirs": value_of("score", scores[1]),
            "my_tickets": tickets[0],
            "their_tickets": tickets[1],
            "longest": holders[0] if len(holders) == 1 else "other",
        }
        seen.add(winner := value_of("score_sheet", {"players": players}))
        assert winner == value_of("winner", finish), players
    assert seen == {"you", "opponent", None}


@pytest.mark.parametrize(
    ("check", "facts"),
    [
        ("route_points", {"length": 7}),
        ("claim", {"paid_in": ["red", "blue"], "mixed": False}),
        ("draw", {"second": False, "then": "locomotive"}),
        ("tickets", {"drawn": 3, "kept": 2, "returned": 2}),
        ("longest", {"tied": True, "mine": 20, "theirs": 21}),
        ("winner", {"tied": True, "mine": 90, "theirs": 99}),
        ("score_sheet", {"players": [{"completed": 20}, {"completed": 20, "tickets": 1}]}),
    ],
)
def test_facts_that_cannot_occur_are_not_ruled_on(check, facts):
    with pytest.raises(ImpossibleFactError):
        decide(PACK.check(check), facts)
