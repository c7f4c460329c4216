"""Roads, settlements, cities and development cards: when they may be built, how many there are and where they go."""

from typing import Any

from rulespal.games.catan.costs import COST_QUOTES, COSTS, Hand, Item, shortfall
from rulespal.games.catan.table import CITIES, ROADS, SETTLEMENTS, AfterRoll
from rulespal.games.catan.turn import comes_after_the_roll
from rulespal.pack import Because, Check, Flag, Number

TOPIC = "Building"


class Purchase(Hand, AfterRoll):
    count = Number("How many", "How many are built or bought?", low=1, high=ROADS, usual=1)
    has_rest = Flag("Holds the rest of the cost", "Do you also hold the other cards that it costs?")
    own_turn = Flag("Own turn", "Is it your turn?", usual=True)


class Piece(Purchase):
    moves_piece = Flag("Moves a built piece", "Is a piece taken off the board for it?", usual=False)


class Road(Piece):
    on_board = Number("Roads on the board", "How many of your roads are on the board?", high=ROADS, usual=0)
    connected = Flag("Joins your own piece", "Does it join one of your own roads, settlements or cities?")
    path_taken = Flag("The path has a road", "Is there a road on that path already?", usual=False)
    through_rival = Flag("Past an opponent's building", "Does it go on through an opponent's building?", usual=False)


class Settlement(Piece):
    on_board = Number("Settlements on the board", "How many of your settlements stand?", high=SETTLEMENTS, usual=0)
    upgraded = Number("Of those, upgraded", "How many of those become cities first?", high=CITIES, usual=0)
    distance = Number("Paths to the nearest building", "How many paths away is the nearest building?", high=10)
    connected = Flag("On your own road", "Does one of your own roads reach the spot?")
    on_corner = Flag("On an intersection", "Is the spot a corner of a hex?", usual=True)


class City(Piece):
    on_board = Number("Cities on the board", "How many of your cities are on the board?", high=CITIES, usual=0)
    upgrades = Flag("Replaces your settlement", "Does it replace one of your own settlements?", usual=True)


class Card(Purchase):
    deck = Number("Cards in the deck", "How many development cards are left?", high=25).optional()
    picks = Flag("Picks a card", "Is any other card taken than the top one?", usual=False)


road = Check("road", "Build a road", Road, topic=TOPIC)
settlement = Check("settlement", "Build a settlement", Settlement, topic=TOPIC)
city = Check("city", "Build a city", City, topic=TOPIC)
buy_card = Check("buy_card", "Buy a development card", Card, topic=TOPIC)


def _is_paid_for(check: Check[Any], item: Item) -> None:
    comes_after_the_roll(check)

    @check.allows(COST_QUOTES[item])
    def what_is_paid_for_may_be_built(purchase: Purchase) -> bool:
        return any(getattr(purchase, resource) for resource in COSTS[item])

    @check.forbids(COST_QUOTES[item])
    def the_cost_is_paid_in_full(purchase: Purchase) -> bool | Because:
        short, untold = shortfall(purchase, item, purchase.count)
        if short:
            return Because(f"You are short of {short}.")
        return untold and not purchase.has_rest

    @check.forbids("You may build or buy only on your own turn.")
    def only_the_active_player_builds(purchase: Purchase) -> bool:
        return not purchase.own_turn


def _is_a_piece(check: Check[Any], most: int) -> None:
    @check.forbids("Each player has 15 roads, 5 settlements and 4 cities, and can never have more on the board.")
    def pieces_run_out(piece: Road | Settlement | City) -> bool | Because:
        total = piece.on_board + piece.count - (piece.upgraded if isinstance(piece, Settlement) else 0)
        return total > most and Because(f"That would make {total}, and you have only {most}.")

    @check.forbids("Pieces that are built stay where they are, and cannot be moved or taken back for use elsewhere.")
    def built_pieces_stay(piece: Piece) -> bool:
        return piece.moves_piece


_is_paid_for(road, Item.ROAD)
_is_paid_for(settlement, Item.SETTLEMENT)
_is_paid_for(city, Item.CITY)
_is_paid_for(buy_card, Item.DEVELOPMENT_CARD)
_is_a_piece(road, ROADS)
_is_a_piece(settlement, SETTLEMENTS)
_is_a_piece(city, CITIES)


_JOINS = "A new road must join one of your own roads, settlements or cities."
_DISTANCE = (
    "The Distance Rule: a settlement needs an empty intersection at least 2 paths away from every other settlement "
    "and city, your own included."
)
_UPGRADE = "A city can only replace one of your own settlements."


@road.allows(_JOINS)
def a_joined_road_may_be_built(new: Road) -> bool:
    return True


@settlement.allows(_DISTANCE)
def a_free_spot_may_be_settled(new: Settlement) -> bool:
    return True


@city.allows(_UPGRADE)
def a_settlement_may_be_upgraded(new: City) -> bool:
    return True


@buy_card.allows("In one turn you may build and buy as much as you can pay for, while the pieces and cards last.")
def cards_may_be_bought_while_they_last(card: Card) -> bool:
    return True


@road.forbids(_JOINS)
def roads_join_your_own_pieces(new: Road) -> bool:
    return not new.connected


@road.forbids("Each path holds only 1 road.")
def a_path_holds_one_road(new: Road) -> bool:
    return new.path_taken


@road.forbids("You cannot continue a road through an intersection that holds an opponent's settlement or city.")
def rival_buildings_block_roads(new: Road) -> bool:
    return new.through_rival


@settlement.forbids(_DISTANCE)
def settlements_keep_their_distance(new: Settlement) -> bool:
    return new.distance < 2


@settlement.forbids("A new settlement must touch at least 1 of your own roads.")
def settlements_stand_on_your_road(new: Settlement) -> bool:
    return not new.connected


@settlement.forbids("Settlements and cities stand only on intersections, never along an edge or inside a hex.")
def settlements_stand_on_corners(new: Settlement) -> bool:
    return not new.on_corner


@city.forbids(_UPGRADE)
def cities_replace_settlements(new: City) -> bool:
    return not new.upgrades


@buy_card.forbids("Once the deck is empty, no more development cards can be bought.")
def the_deck_runs_out(card: Card) -> bool:
    return card.deck is not None and card.deck < card.count


@buy_card.forbids("When you buy a development card, you draw the top card of the deck")
def the_top_card_is_drawn(card: Card) -> bool:
    return card.picks
