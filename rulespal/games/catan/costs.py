"""What things cost, and how far a hand of cards goes."""

from collections import Counter
from enum import StrEnum

from rulespal.games.catan.table import (
    CARDS_OF_A_RESOURCE,
    CITIES,
    DEVELOPMENT_CARDS,
    ROADS,
    SETTLEMENTS,
    Resource,
    Table,
)
from rulespal.pack import Check, Choice, Number, Result


class Item(StrEnum):
    ROAD = "road"
    SETTLEMENT = "settlement"
    CITY = "city"
    DEVELOPMENT_CARD = "development card"


COSTS = {
    Item.ROAD: {Resource.BRICK: 1, Resource.LUMBER: 1},
    Item.SETTLEMENT: {Resource.BRICK: 1, Resource.LUMBER: 1, Resource.WOOL: 1, Resource.GRAIN: 1},
    Item.CITY: {Resource.ORE: 3, Resource.GRAIN: 2},
    Item.DEVELOPMENT_CARD: {Resource.ORE: 1, Resource.WOOL: 1, Resource.GRAIN: 1},
}
_IN_THE_BOX = {
    Item.ROAD: ROADS,
    Item.SETTLEMENT: SETTLEMENTS,
    Item.CITY: CITIES,
    Item.DEVELOPMENT_CARD: DEVELOPMENT_CARDS,
}
COST_QUOTES = {
    Item.ROAD: "A road costs 1 brick and 1 lumber.",
    Item.SETTLEMENT: "A settlement costs 1 brick, 1 lumber, 1 wool and 1 grain.",
    Item.CITY: "A city costs 3 ore and 2 grain.",
    Item.DEVELOPMENT_CARD: "A development card costs 1 ore, 1 wool and 1 grain.",
}


def cards_of(resource: Resource) -> Number:
    return Number(resource.capitalize(), f"How many {resource} cards does the buyer have?", high=CARDS_OF_A_RESOURCE)


class Budget(Table):
    item = Choice(Item, "To build", "What does the player want to build or buy?")
    brick = cards_of(Resource.BRICK)
    lumber = cards_of(Resource.LUMBER)
    wool = cards_of(Resource.WOOL)
    grain = cards_of(Resource.GRAIN)
    ore = cards_of(Resource.ORE)
    left = Number(
        "Pieces or cards left", "How many such pieces or cards are left in the supply?", high=DEVELOPMENT_CARDS
    ).optional()


budget = Check(
    "budget",
    "Count what a hand buys, by the costs",
    Budget,
    topic="Building",
    question="How many can the player afford with this hand?",
)


@budget.computes("In one turn you may build and buy as much as you can pay for, while the pieces and cards last.")
def the_scarcest_card_sets_the_limit(hand: Budget) -> Result:
    cost = COSTS[hand.item]
    count = min(getattr(hand, resource) // each for resource, each in cost.items())
    price = ", ".join(f"{each} {resource}" for resource, each in cost.items())
    left = _IN_THE_BOX[hand.item] if hand.left is None else min(hand.left, _IN_THE_BOX[hand.item])
    if left < count:
        return Result(left, f"You could pay for {count}, but the supply holds no more than {left}.")
    return Result(count, f"You can pay for {count}, at {price} for each {hand.item}.")


class Order(Table):
    roads = Number("Roads", "How many roads does the player want to build?", high=ROADS, usual=0)
    settlements = Number(
        "Settlements", "How many settlements does the player want to build?", high=SETTLEMENTS, usual=0
    )
    cities = Number("Cities", "How many cities does the player want to build?", high=CITIES, usual=0)
    cards = Number(
        "Development cards", "How many development cards does the player want to buy?", high=DEVELOPMENT_CARDS, usual=0
    )
    resource = Choice(Resource, "Only this resource", "Which single resource does the player ask about?").optional()


bill = Check(
    "bill",
    "Add up building costs",
    Order,
    topic="Building",
    question="How many cards do these purchases cost together?",
)


@bill.computes("Each thing that you build or buy is paid for in full, and the cards go back to the bank.")
def costs_add_up(order: Order) -> Result:
    counts = zip(Item, (order.roads, order.settlements, order.cities, order.cards), strict=True)
    owed = Counter[Resource]()
    for item, count in counts:
        owed.update({resource: each * count for resource, each in COSTS[item].items() if count})
    listed = ", ".join(f"{cards} {resource}" for resource, cards in owed.items()) or "nothing"
    return Result(owed[order.resource] if order.resource else owed.total(), f"That costs {listed}.")


class Piece(StrEnum):
    ROAD = "road"
    SETTLEMENT = "settlement"
    CITY = "city"


class Stock(Table):
    piece = Choice(Piece, "Piece", "Which kind of piece is being counted?")
    built = Number("Built", "How many pieces of the counted kind has the player built?", high=ROADS)
    upgraded = Number(
        "Settlements upgraded",
        "How many of the player's built settlements have since become cities?",
        high=CITIES,
        usual=0,
    )


stock = Check(
    "stock",
    "Count the pieces left",
    Stock,
    topic="Building",
    question="How many pieces does the player have left to build?",
)


def _standing(pieces: Stock) -> int:
    return pieces.built - (pieces.upgraded if pieces.piece is Piece.SETTLEMENT else 0)


@stock.impossible("Nobody can have more than 15 roads, 5 settlements or 4 cities on the board, or fewer than none.")
def _(pieces: Stock) -> bool:
    return not 0 <= _standing(pieces) <= _IN_THE_BOX[Item(pieces.piece)]


@stock.computes("Each player has 15 roads, 5 settlements and 4 cities, and can never have more on the board.")
def the_rest_may_be_built(pieces: Stock) -> Result:
    most = _IN_THE_BOX[Item(pieces.piece)]
    left = max(most - _standing(pieces), 0)
    return Result(left, f"You have {left} of your {most} left to build.")
