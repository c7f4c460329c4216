"""What a played card does to the order of play, and to the hands."""

from collections.abc import Callable
from enum import StrEnum

from rulespal.games.uno.playing import TOPIC
from rulespal.games.uno.table import DRAWS, NO_SWAPS, Card, Kind, Table
from rulespal.pack import Because, Check, Choice, Facts, Number, Result


class Seat(StrEnum):
    SAME = "whoever played the card"
    NEXT = "the next player"
    AFTER_NEXT = "two seats further on"
    PREVIOUS = "previous player"


_STEPS = {Seat.SAME: 0, Seat.NEXT: 1, Seat.AFTER_NEXT: 2, Seat.PREVIOUS: -1}


class Played(Facts):
    card = Choice(Kind, "Card played", "Which kind of card was just played?")
    players = Number("Players", "How many people are playing?", low=2, high=10)
    seat = Choice(Seat, "Wants to play", "Who wants to take the turn after that card?")

    def due(self) -> Seat:
        """Seats are counted in the direction that play had before the card."""
        if self.card in (Kind.NUMBER, Kind.WILD):
            return Seat.NEXT
        if self.players == 2:
            return Seat.SAME
        return Seat.PREVIOUS if self.card is Kind.REVERSE else Seat.AFTER_NEXT

    def is_due(self) -> bool:
        return (_STEPS[self.seat] - _STEPS[self.due()]) % self.players == 0


next_turn = Check(
    "next_turn", "The next turn", Played, topic=TOPIC, question="May this player go next, or go again, after that card?"
)
who_is_next = next_turn.also("who", "Whose turn is it after this card?")
DRAW_TWO = "A Draw Two makes the next player draw 2 cards and lose their turn."
DRAW_FOUR = "A Wild Draw Four makes the next player draw 4 cards and lose their turn."
_TURNS = {
    Seat.SAME: Result("the same player", "Whoever played the card goes again."),
    Seat.NEXT: Result("the next player", "The turn passes to the next player."),
    Seat.AFTER_NEXT: Result("the player after next", "The next player loses the turn, and the one after them plays."),
    Seat.PREVIOUS: Result("the previous player", "Play changes direction, so the previous player is next."),
}


def _passes_the_turn(quote: str) -> Callable[[Callable[[Played], bool]], None]:
    """One sentence allows a player the turn, forbids it to the others, and says whose it is."""

    def add(applies: Callable[[Played], bool]) -> None:
        def allows(turn: Played) -> bool:
            return applies(turn) and turn.is_due()

        def forbids(turn: Played) -> bool | Because:
            return applies(turn) and not turn.is_due() and Because(_TURNS[turn.due()].text)

        def computes(turn: Played) -> Result | None:
            return _TURNS[turn.due()] if applies(turn) else None

        name = applies.__name__
        allows.__name__, forbids.__name__, computes.__name__ = f"in_turn_{name}", f"out_of_turn_{name}", f"next_{name}"
        next_turn.allows(quote)(allows)
        next_turn.forbids(quote)(forbids)
        who_is_next.computes(quote)(computes)

    return add


@_passes_the_turn("After a number card or a plain Wild, the turn passes as usual.")
def after_a_plain_card(turn: Played) -> bool:
    return turn.due() is Seat.NEXT


@_passes_the_turn("With two players, a Reverse acts as a Skip, and after either card you play again at once.")
def after_a_skip_for_two(turn: Played) -> bool:
    return turn.card in (Kind.SKIP, Kind.REVERSE) and turn.players == 2


@_passes_the_turn("With two players, you also play again after your Draw Two or Wild Draw Four has been drawn for.")
def after_a_draw_card_for_two(turn: Played) -> bool:
    return turn.card in DRAWS and turn.players == 2


@_passes_the_turn("With 3 or more players, the turn then goes to the player who came before you.")
def after_a_reverse(turn: Played) -> bool:
    return turn.due() is Seat.PREVIOUS


@_passes_the_turn("A player hit by a Draw Two, Wild Draw Four or Skip loses the turn, and plays no card in it.")
def after_a_lost_turn(turn: Played) -> bool:
    return turn.due() is Seat.AFTER_NEXT


class Exchange(StrEnum):
    SWAP = "two players swap"
    PASS = "everybody passes theirs on"


class Swap(Table):
    card = Choice(Card, "Card played", "Which number or symbol was played to swap or pass the hands?")
    exchange = Choice(Exchange, "The hands", "What is to happen to the hands?")


swap_hands = Check(
    "swap_hands", "Swap hands", Swap, topic=TOPIC, question="May hands be swapped or passed on after this card?"
)


@swap_hands.forbids(NO_SWAPS)
def hands_stay_with_their_players(swap: Swap) -> bool:
    return True


_SEVEN_ZERO = "With the 7-0 rule, a 7 lets its player swap hands with anybody, and a 0 passes every hand on."
_EXCHANGES = {Card.SEVEN: Exchange.SWAP, Card.ZERO: Exchange.PASS}


@swap_hands.allows(_SEVEN_ZERO, overrides=hands_stay_with_their_players)
def sevens_and_zeros_move_hands(swap: Swap) -> bool:
    return swap.seven_zero and swap.card in _EXCHANGES


@swap_hands.forbids(_SEVEN_ZERO)
def a_seven_swaps_and_a_zero_passes(swap: Swap) -> bool:
    return swap.seven_zero and swap.card in _EXCHANGES and swap.exchange is not _EXCHANGES[swap.card]
