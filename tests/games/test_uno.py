"""Uno: the whole deck, house rules and arithmetic. Its cases and phrasings run with every pack's."""

from itertools import product

import pytest

from rulespal.engine import ImpossibleFactError, Verdict, decide
from rulespal.games.uno import PACK
from rulespal.games.uno.table import WILDS, Card, Color

COLORED = [(card, color) for card, color in product(Card, Color) if card not in WILDS]


def rule(check, options=None, **facts):
    return decide(PACK.check(check), facts, options=options)


@pytest.mark.parametrize("top", [Card.ZERO, Card.SIX, Card.SKIP, Card.DRAW_TWO])
def test_a_top_card_takes_the_13_cards_of_its_color_and_its_3_twins(top):
    pile = {"top": top, "top_color": "red", "targeted": False}
    fitting = [one for one in COLORED if rule("play", card=one[0], color=one[1], **pile).verdict is Verdict.LEGAL]
    assert len(fitting) == 16
    assert all(card is top or color is Color.RED for card, color in fitting)


@pytest.mark.parametrize(
    ("check", "facts", "option"),
    [
        ("play", {"card": "Draw Two", "top": "Draw Two", "targeted": True}, "stacking"),
        ("play", {"card": "5", "color": "red", "top": "5", "top_color": "red", "own_turn": False}, "jump_in"),
        ("draw", {"draws_on": True}, "draw_until_playable"),
        ("swap_hands", {"card": "7", "exchange": "swap"}, "seven_zero"),
    ],
)
def test_a_famous_house_rule_is_refused_and_offered(check, facts, option):
    refused = rule(check, **facts)
    assert refused.verdict is Verdict.ILLEGAL
    assert refused.variants == {option: True}
    assert rule(check, {option: True}, **facts).verdict is Verdict.LEGAL


def test_a_wild_draw_four_asks_about_the_hand_first():
    assert rule("play", card="Wild Draw Four", top="5", top_color="red").missing[0].name == "holds_color"


def test_a_hand_shows_its_arithmetic():
    decision = rule("score", first=7, second=3, skips=1, reverses=1, draw_fours=1)
    assert [line.text for line in decision.lines] == [
        "Number cards: 7 + 3 = 10",
        "Skip, Reverse and Draw Two: 2 × 20 = 40",
        "Wild and Wild Draw Four: 1 × 50 = 50",
    ]
    assert decision.result.value == 100


def test_the_score_sheet_gives_the_leftovers_to_whoever_went_out():
    players = [{"before": 100, "held": 20}, {"before": 50}, {"held": 7}]
    marks = rule("score_sheet", players=players, went_out="Player 2").marks
    assert [mark.label for mark in marks] == ["100", "77", "0"]


@pytest.mark.parametrize(
    ("check", "facts", "cause"),
    [
        ("play", {"card": "Wild Draw Four", "last_card": True, "holds_color": True}, "no card of any color"),
        ("score", {"first": 9, "second": 8, "numbers": 10}, "cannot be less"),
        ("win", {"total": 500, "before": 400, "gained": 50}, "earlier score plus"),
        ("score_sheet", {"players": [{"held": 5}, {"held": 7}], "went_out": "Player 1"}, "no cards left"),
    ],
)
def test_impossible_facts_are_named(check, facts, cause):
    with pytest.raises(ImpossibleFactError, match=cause):
        rule(check, **facts)
