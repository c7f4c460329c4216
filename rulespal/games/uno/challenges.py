"""Challenging a Wild Draw Four."""

from enum import StrEnum

from rulespal.games.uno.table import Kind
from rulespal.pack import Check, Choice, Claim, Facts, Flag, Result

TOPIC = "Challenges and calling Uno"


class Challenge(Facts):
    card = Choice(Kind, "Card challenged", "Which kind of card is challenged?", usual=Kind.WILD_DRAW_FOUR)
    must_draw = Flag("The challenger was hit", "Is the challenger the player who would have to draw?", usual=True)
    hides_hand = Flag("Hand hidden", "Does the challenged player hide the hand from the challenger?", usual=False)


challenge = Check(
    "challenge",
    "Challenge a card",
    Challenge,
    topic=TOPIC,
    question="May this challenge be made, or answered this way?",
)
WHO_CHALLENGES = "The player who would have to draw for a Wild Draw Four may challenge it, and nobody else may."


challenge.allows_otherwise(WHO_CHALLENGES)
challenge.forbids_if(WHO_CHALLENGES, must_draw=False)
challenge.forbids_if("The challenged player has to let the challenger see their hand.", hides_hand=True)


@challenge.forbids("No other card can be challenged.")
def only_a_draw_four_is_challenged(doubt: Challenge) -> bool:
    return doubt.card is not Kind.WILD_DRAW_FOUR


class Side(StrEnum):
    CHALLENGER = "the challenger"
    CHALLENGED = "the one who played the card"


class Showdown(Facts):
    held_color = Flag("Held the color to match", "Did the challenged player hold a card of the pile's color?")
    side = Choice(Side, "Whose draw", "Whose number of cards to draw is in question?").optional()
    claimed = Claim("Cards claimed", "How many cards does the player say must be drawn?", high=20)


settle_challenge = Check(
    "settle_challenge",
    "Settle a challenge",
    Showdown,
    topic=TOPIC,
    question="How many cards are drawn after this challenge, and by whom?",
)


@settle_challenge.computes("If the card was illegal, its player draws the 4 cards in place of the challenger.")
def the_guilty_player_draws_four(shown: Showdown) -> Result | None:
    if not shown.held_color:
        return None
    cards = 0 if shown.side is Side.CHALLENGER else 4
    return Result(cards, "The challenge succeeds: the card's player draws 4 cards, and the challenger none.")


@settle_challenge.computes("If the card was legal, the challenger draws 6 cards: the 4, and 2 more for being wrong.")
def a_wrong_challenger_draws_six(shown: Showdown) -> Result | None:
    if shown.held_color:
        return None
    cards = 0 if shown.side is Side.CHALLENGED else 6
    return Result(cards, "The challenge fails: the challenger draws 4 + 2 = 6 cards, and the card's player none.")
