"""The one action of a turn, and drawing train cards and tickets."""

from enum import StrEnum

from rulespal.pack import Because, Check, Choice, Facts, Flag, Number

TOPIC = "Turns and cards"
_ONE_ACTION = "On your turn you do exactly 1 of 3 things: draw train cards, claim a route, or draw tickets."
_TWO_CARDS = "You draw 2 train cards, one after the other, each from the face-up row or blind from the deck."
_WHOLE_DRAW = "A face-up locomotive is your whole draw: you take no second card after it."
_CLEARED = "Whenever 3 of the 5 face-up cards are locomotives, discard all 5 at once and turn up 5 new ones."
_AT_SETUP = "At setup you are dealt 3 tickets, and must keep at least 2 of them."
_LATER = "When you draw tickets during the game, you take the top 3 and must keep at least 1 of them."


class Turn(Facts):
    draws_cards = Flag("Draws train cards", "Does the player draw train cards this turn?", usual=False)
    routes = Number("Routes claimed", "How many routes does the player claim within one turn?", high=9, usual=0)
    draws_tickets = Flag("Draws tickets", "Does the player draw destination tickets this turn?", usual=False)
    passes = Flag("Passes", "Does the player want to pass and do nothing?", usual=False)


turn = Check("turn", "Take a turn", Turn, topic=TOPIC, question="May the player do all of this in one turn, or pass?")


@turn.allows(_ONE_ACTION)
def a_turn_is_one_action(_: Turn) -> bool:
    return True


@turn.forbids(_ONE_ACTION)
def actions_are_not_combined(player: Turn) -> bool:
    return player.draws_cards + player.draws_tickets + (player.routes > 0) > 1


@turn.forbids("You may claim only 1 route in a turn, however short it is.")
def one_route_a_turn(player: Turn) -> bool:
    return player.routes > 1


@turn.forbids("You must do one of them, so you cannot pass.")
def nobody_passes(player: Turn) -> bool:
    return player.passes


class Pick(StrEnum):
    LOCOMOTIVE = "a face-up locomotive"
    COLORED = "a face-up colored card"
    BLIND = "a blind card from the deck"


class Draw(Facts):
    first = Choice(Pick, "First card", "What was the first card that the player took?")
    second = Flag("A second card", "Does the player want a second card this turn?")
    then = Choice(Pick, "The second card is", "Which card does the player want next, as the second?").optional()
    third = Flag("A third card", "Does the player want a third card this turn?", usual=False)
    exhausted = Flag("No deck and no discards", "Are both the deck and the discard pile empty?", usual=False)
    held = Number("Cards in hand", "How many train cards does the player already hold?", high=110).optional()


draw = Check(
    "draw", "Draw train cards", Draw, topic=TOPIC, question="May the player take this train card or locomotive?"
)
hoard = draw.also("hand", "May a player hold this many train cards?")


@draw.impossible("Those facts speak of a second card that is not taken.")
def _(player: Draw) -> bool:
    return (player.third or player.then is not None) and not player.second


@draw.allows(_TWO_CARDS)
def two_cards_are_drawn(player: Draw) -> bool:
    return player.first is not Pick.LOCOMOTIVE


@draw.forbids(_TWO_CARDS)
def no_third_card(player: Draw) -> bool:
    return player.third


@draw.allows("A locomotive that you draw blind from the deck counts as 1 ordinary card, so you still get 2 cards.")
def a_blind_locomotive_is_one_card(player: Draw) -> bool:
    return player.first is Pick.BLIND


@draw.allows(_WHOLE_DRAW)
def a_locomotive_is_taken_alone(player: Draw) -> bool:
    return player.first is Pick.LOCOMOTIVE


@draw.forbids(_WHOLE_DRAW)
def nothing_follows_a_face_up_locomotive(player: Draw) -> bool:
    return player.first is Pick.LOCOMOTIVE and player.second


@draw.forbids("A face-up locomotive can never be your second card, even if it has only just been turned up.")
def no_face_up_locomotive_comes_second(player: Draw) -> bool:
    return player.then is Pick.LOCOMOTIVE


@draw.forbids("With no deck and no discards, nobody can draw train cards.")
def no_draw_without_a_deck(player: Draw) -> bool:
    return player.exhausted


@draw.leaves_open("It is not stated whether a player may stop after 1 ordinary card")
def stopping_early_is_unsettled(player: Draw) -> bool:
    return not player.second and player.first is not Pick.LOCOMOTIVE


@hoard.allows("There is no limit to the number of train cards in your hand.")
def hands_have_no_limit(player: Draw) -> bool | Because:
    return True if player.held is None else Because(f"You may keep all {player.held}.")


class Row(Facts):
    locomotives = Number("Face-up locomotives", "How many of the face-up cards are locomotives?", high=5)


row = Check("row", "Clear the face-up cards", Row, topic=TOPIC, question="May the five face-up cards be replaced?")
row_stays = row.also("stays", "May the face-up cards stay as they are?")


@row.allows(_CLEARED)
def three_locomotives_clear_the_row(cards: Row) -> bool:
    return cards.locomotives >= 3


@row.forbids("Nothing else clears the row, not even 3 or more cards of one color.")
def nothing_else_clears_it(cards: Row) -> bool:
    return cards.locomotives < 3


@row_stays.allows(_CLEARED)
def two_locomotives_may_lie(cards: Row) -> bool:
    return cards.locomotives < 3


@row_stays.forbids(_CLEARED)
def clearing_is_not_optional(cards: Row) -> bool:
    return cards.locomotives >= 3


class Tickets(Facts):
    at_setup = Flag("The starting tickets", "Are these the tickets dealt at the start of the game?")
    drawn = Number("Tickets drawn", "How many tickets does the player draw?", low=1, high=9, usual=3)
    kept = Number("Tickets kept", "How many of the new tickets does the player keep?", high=9).optional()
    returned = Number("Tickets put back", "How many of the new tickets does the player put back?", high=9).optional()
    short = Flag("The deck is short", "Is the ticket deck down to its last one or two?", usual=False)
    old = Flag("Gives up an old ticket", "Does the player give up a ticket that they kept before?", usual=False)
    under = Flag("They go under the deck", "Do the unwanted tickets go to the bottom of the deck?", usual=True)
    unfinished = Flag("Holds unfinished tickets", "Does the player still hold unfinished tickets?", usual=False)

    def keeps_under(self, least: int) -> bool:
        if self.kept is not None:
            return self.kept < least
        return self.returned is not None and self.drawn - self.returned < least


tickets = Check(
    "tickets",
    "Draw and keep tickets",
    Tickets,
    topic=TOPIC,
    question="May destination tickets be drawn, kept or put back like this?",
)


@tickets.impossible("The tickets that are kept and put back must add up to those drawn.")
def _(player: Tickets) -> bool:
    parts = [number for number in (player.kept, player.returned) if number is not None]
    return sum(parts) != player.drawn if len(parts) == 2 else sum(parts) > player.drawn


@tickets.allows(_AT_SETUP)
def two_starting_tickets_will_do(player: Tickets) -> bool:
    return player.at_setup


@tickets.forbids(_AT_SETUP)
def two_starting_tickets_are_kept(player: Tickets) -> bool:
    return (player.keeps_under(2) or player.drawn != 3) and player.at_setup


@tickets.allows(_LATER)
def one_new_ticket_will_do(player: Tickets) -> bool:
    return not player.at_setup


@tickets.forbids(_LATER)
def one_of_three_is_kept(player: Tickets) -> bool:
    return (player.keeps_under(1) or player.drawn > 3) and not player.at_setup


@tickets.forbids(f"{_LATER} You may keep 2, or all 3. If fewer than 3 are left, you take what there is.")
def only_a_short_deck_gives_fewer(player: Tickets) -> bool:
    return player.drawn < 3 and not player.short and not player.at_setup


@tickets.forbids("Only tickets that you have just drawn can be turned down: one that you kept stays yours to the end.")
def a_kept_ticket_stays(player: Tickets) -> bool:
    return player.old


@tickets.forbids("Tickets that you turn down go under the ticket deck.")
def returned_tickets_go_under(player: Tickets) -> bool:
    return not player.under


@tickets.allows("You may hold any number of tickets, and may draw more before you have completed the others.")
def tickets_have_no_limit(player: Tickets) -> bool:
    return player.unfinished


CHECKS = [turn, draw, row, tickets]
