"""What may be played on the discard pile."""

from rulespal.games.uno.table import DRAWS, IN_TURN, NO_STACKING, WILDS, AfterDraw, Card, Color, Turn
from rulespal.pack import Check, Choice, Facts, Flag

TOPIC = "Playing a card"


class Play(Turn):
    card = Choice(Card, "Card played", "Which number or symbol does the player want to play?").optional()
    color = Choice(Color, "Its color", "What color is the card that the player wants to play?").optional()
    top = Choice(Card, "Top card", "Which number or symbol is on top of the discard pile?").optional()
    top_color = Choice(Color, "Color to match", "What color is showing or was named on the discard pile?").optional()
    targeted = Flag("Hit by the top card", "Was the draw card or Skip just played against this player?").optional()
    holds_color = Flag(
        "Holds the color", "Besides the Wild, does the player hold a card of the pile's color?"
    ).optional()
    own_turn = Flag("In turn", "Has play come round to this player?", usual=True)
    several = Flag("Several cards at once", "Does the player put down several cards at once?", usual=False)
    last_card = Flag("Last card", "Is it the player's last card?", usual=False)

    def is_hit(self) -> bool:
        return bool(self.targeted) and self.top in (None, Card.SKIP, *DRAWS)

    def has_top_color(self) -> bool:
        return self.color is not None and self.color is self.top_color

    def has_top_face(self) -> bool:
        return self.card is not None and self.card is self.top

    def leaves_pile_unsaid(self) -> bool:
        return self.top is None and self.top_color is None


play = Check("play", "Play a card", Play, topic=TOPIC, question="May the player put this card on the pile now?")
MATCH = "A card must match the top card of the discard pile in color, number or symbol."
LOST_TURN = "A player hit by a Draw Two, Wild Draw Four or Skip loses the turn, and plays no card in it."
ONLY_WITHOUT_COLOR = "You may play a Wild Draw Four only if you hold no card of the color that is to be matched."
STACKING = "With stacking, a Draw Two or Wild Draw Four may be answered with another of the same kind."


@play.impossible("A player whose last card is a Wild holds no card of any color.")
def the_last_card_is_not_alone(turn: Play) -> bool:
    return turn.last_card and turn.card in WILDS and bool(turn.holds_color)


@play.forbids(MATCH)
def a_card_must_match(turn: Play) -> bool:
    if turn.card in WILDS or turn.has_top_face() or turn.has_top_color():
        return False
    # A question on the last card or a drawn one takes the match for granted, unless it describes the pile.
    return not (turn.leaves_pile_unsaid() and (turn.color is None or turn.last_card or turn.after_draw is not None))


@play.forbids("On your turn you play one card onto the discard pile, and never several at once.")
def one_card_a_turn(turn: Play) -> bool:
    return turn.several


@play.forbids(IN_TURN)
def cards_are_played_in_turn(turn: Play) -> bool:
    return not turn.own_turn


@play.allows(
    "With jump-in, a card just like the top one, color included, may be played out of turn.",
    overrides=cards_are_played_in_turn,
)
def a_twin_card_may_jump_in(turn: Play) -> bool:
    if turn.own_turn or not turn.jump_in:
        return False
    return turn.has_top_face() and turn.has_top_color()


@play.forbids(f"{LOST_TURN} {NO_STACKING}")
def a_hit_player_plays_nothing(turn: Play) -> bool:
    return turn.is_hit()


@play.forbids(NO_STACKING)
def a_draw_card_on_another_may_be_a_stack(turn: Play) -> bool:
    """This rests on an assumption, so the engine asks whether the first card's penalty is still due."""
    return turn.card in DRAWS and turn.top in DRAWS and turn.targeted is None


_STACKS = (a_hit_player_plays_nothing, a_draw_card_on_another_may_be_a_stack)


@play.allows(STACKING, overrides=_STACKS)
def like_cards_may_be_stacked(turn: Play) -> bool:
    if turn.card not in DRAWS or turn.top not in (None, turn.card) or turn.after_draw is not None:
        return False
    return (turn.is_hit() or (turn.has_top_face() and turn.targeted is None)) and turn.stacking


@play.forbids(ONLY_WITHOUT_COLOR)
def the_color_in_hand_bars_a_draw_four(turn: Play) -> bool:
    return turn.card is Card.WILD_DRAW_FOUR and bool(turn.holds_color)


@play.forbids(ONLY_WITHOUT_COLOR)
def a_draw_four_depends_on_the_hand(turn: Play) -> bool:
    """This rests on an assumption, so the engine asks about the hand."""
    return turn.card is Card.WILD_DRAW_FOUR and not turn.last_card and turn.holds_color is None


@play.leaves_open(
    "It is open whether a table that stacks may mix Draw Two and Wild Draw Four cards.",
    readings=("Either card may answer the other.", "Only a card of the same kind may answer."),
    overrides=(*_STACKS, a_card_must_match, a_draw_four_depends_on_the_hand),
)
def mixed_stacks_are_for_the_table(turn: Play) -> bool:
    return {turn.card, turn.top} == set(DRAWS) and turn.after_draw is None and turn.is_hit() and turn.stacking


@play.allows(ONLY_WITHOUT_COLOR)
def a_draw_four_needs_no_match(turn: Play) -> bool:
    return turn.card is Card.WILD_DRAW_FOUR


@play.allows("A Wild may be played on any card, even when you hold other cards that you could play.")
def a_wild_goes_on_anything(turn: Play) -> bool:
    return turn.card is Card.WILD


@play.forbids("After drawing, the only card that you may play in that turn is the one you drew.")
def only_the_drawn_card_follows_a_draw(turn: Turn) -> bool:
    return turn.after_draw is AfterDraw.OLDER


@play.allows("If the card that you drew can be played, you may play it at once, in the same turn.")
def a_drawn_card_may_be_played(turn: Turn) -> bool:
    return turn.after_draw is AfterDraw.DRAWN


@play.allows("Any card that can be played may be the last one, an action card or a Wild too.")
def any_card_may_be_the_last(turn: Play) -> bool:
    return turn.last_card


# Last, so that a ruling quotes the more telling rules first.
@play.allows(MATCH)
def one_match_is_enough(turn: Play) -> bool:
    return turn.card not in WILDS


class Naming(Facts):
    played_it = Flag("Played the Wild", "Is the color named by the player who played the Wild?", usual=True)


name_color = Check(
    "name_color", "Name a color", Naming, topic=TOPIC, question="May the player name this color for a Wild?"
)
NAMING = "Whoever plays a Wild or Wild Draw Four names the color that play goes on with."


@name_color.allows(f"{NAMING} It can be any of the four, the present color included.")
def any_color_may_be_named(wild: Naming) -> bool:
    return True


name_color.forbids_if(NAMING, played_it=False)
