"""Roads, settlements, cities and development cards: when they may be built, how many there are and where they go."""

from typing import Any

from rulespal.games.catan.costs import COST_QUOTES, COSTS, Item, cards_of
from rulespal.games.catan.table import CITIES, DEVELOPMENT_CARDS, ROADS, SETTLEMENTS, Resource, Table
from rulespal.games.catan.turn import (
    PIECES_STAY,
    BetweenTurns,
    comes_after_the_roll,
    in_special_phase,
    may_be_between_turns,
)
from rulespal.pack import Because, Check, Flag, Number

TOPIC = "Building"
NEIGHBOR = "Building next door", "Does a settlement or city stand just one road away from the spot?"


class Purchase(BetweenTurns):
    own_turn = Flag("Own turn", "Is it the turn of the player who builds or buys?", usual=True)


class Road(Purchase):
    connected = Flag("Joins an own piece", "Does the new road join the builder's own road, settlement or city?")
    through_rival = Flag(
        "Past an opponent's building", "Does the new road continue past an opponent's settlement or city?", usual=False
    )
    path_taken = Flag("The path has a road", "Is there already a road on the very same edge?", usual=False)
    moves_piece = Flag("Moves a built road", "Is an already built road moved to a new place?", usual=False)
    count = Number("New roads", "How many new roads does the player want to build?", low=1, high=ROADS, usual=1)
    on_board = Number("Roads on the board", "How many roads has the builder already on the board?", high=ROADS, usual=0)
    brick = cards_of(Resource.BRICK).optional()
    lumber = cards_of(Resource.LUMBER).optional()


class Spot(Table):
    neighbor = Flag(*NEIGHBOR)
    on_corner = Flag("On an empty intersection", "Is the spot for the settlement an empty corner?", usual=True)


class Settlement(Purchase, Spot):
    connected = Flag("On an own road", "Does the builder's own road reach the spot?", usual=True)
    on_board = Number(
        "Settlements on the board",
        "How many settlements has the builder put on the board?",
        high=SETTLEMENTS + CITIES,
        usual=0,
    )
    upgraded = Number(
        "Of those, upgraded",
        "How many of the builder's settlements are upgraded to cities first?",
        high=CITIES,
        usual=0,
    )
    brick = cards_of(Resource.BRICK).optional()
    lumber = cards_of(Resource.LUMBER).optional()
    wool = cards_of(Resource.WOOL).optional()
    grain = cards_of(Resource.GRAIN).optional()


class City(Purchase):
    upgrades = Flag("Replaces an own settlement", "Does the city replace the builder's own settlement?", usual=True)
    count = Number("New cities", "How many new cities does the player want to build?", low=1, high=CITIES, usual=1)
    on_board = Number(
        "Cities on the board", "How many cities has the builder already on the board?", high=CITIES, usual=0
    )
    ore = cards_of(Resource.ORE).optional()
    grain = cards_of(Resource.GRAIN).optional()


class Card(Purchase):
    count = Number(
        "Cards bought", "How many development cards does the player want to buy?", low=1, high=ROADS, usual=1
    )
    deck = Number(
        "Cards in the deck", "How many development cards are left in the deck?", high=DEVELOPMENT_CARDS
    ).optional()
    picks = Flag("Picks a card", "Does the buyer look through the deck or choose a card?", usual=False)
    ore = cards_of(Resource.ORE).optional()
    wool = cards_of(Resource.WOOL).optional()
    grain = cards_of(Resource.GRAIN).optional()


road = Check("road", "Build a road", Road, topic=TOPIC, question="May this road be built?")
settlement = Check(
    "settlement", "Build a settlement", Settlement, topic=TOPIC, question="May this settlement be built?"
)
city = Check("city", "Build a city", City, topic=TOPIC, question="May this city be built?")
buy_card = Check("buy_card", "Buy a development card", Card, topic=TOPIC, question="May a development card be bought?")


def _wanted(purchase: Purchase) -> int:
    """Settlements are ruled one at a time, as each has a spot of its own."""
    return purchase.count if isinstance(purchase, Road | City | Card) else 1


def _costs(check: Check[Any], item: Item, resource: Resource) -> None:
    """A rule for each resource, so that lacking one decides whatever is unknown of the others."""

    def is_short(purchase: Purchase) -> bool | Because:
        held, due = getattr(purchase, resource), COSTS[item][resource] * _wanted(purchase)
        return held is not None and held < due and Because(f"You are short of {resource}.")

    is_short.__name__ = f"the_{resource}_is_paid_in_full"
    check.forbids(COST_QUOTES[item])(is_short)


def _is_paid_for(check: Check[Any], item: Item) -> None:
    comes_after_the_roll(check)
    may_be_between_turns(check)
    for resource in COSTS[item]:
        _costs(check, item, resource)

    @check.allows(COST_QUOTES[item])
    def what_is_paid_for_may_be_built(purchase: Purchase) -> bool | Because:
        untold = [resource for resource in COSTS[item] if getattr(purchase, resource) is None]
        if len(untold) == len(COSTS[item]):
            return False
        return Because(f"You must also pay the {' and '.join(untold)}.") if untold else True

    @check.forbids("You may build or buy only on your own turn.")
    def only_the_active_player_builds(purchase: Purchase) -> bool:
        return not purchase.own_turn

    @check.allows(
        "In the special building phase, each of the other players in clockwise order may build and buy development "
        "cards with the cards in their hand.",
        overrides=only_the_active_player_builds,
    )
    def everybody_builds_between_turns(purchase: Purchase) -> bool:
        return in_special_phase(purchase)


def _is_a_piece(check: Check[Any], most: int) -> None:
    @check.forbids("Each player has 15 roads, 5 settlements and 4 cities, and can never have more on the board.")
    def pieces_run_out(piece: Road | Settlement | City) -> bool | Because:
        total = piece.on_board + _wanted(piece) - (piece.upgraded if isinstance(piece, Settlement) else 0)
        return total > most and Because(f"That would make {total}, and you have only {most}.")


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


@road.forbids(PIECES_STAY)
def built_roads_stay(new: Road) -> bool:
    return new.moves_piece


@road.forbids("Each path holds only 1 road.")
def a_path_holds_one_road(new: Road) -> bool:
    return new.path_taken


@road.forbids("You cannot continue a road through an intersection that holds an opponent's settlement or city.")
def rival_buildings_block_roads(new: Road) -> bool:
    return new.through_rival


@settlement.impossible("More settlements cannot be upgraded than were built.")
def _(new: Settlement) -> bool:
    return new.upgraded > new.on_board


@settlement.impossible(f"No more than {SETTLEMENTS} settlements can be standing at once.")
def _too_many_stand(new: Settlement) -> bool:
    return new.on_board - new.upgraded > SETTLEMENTS


@settlement.forbids(_DISTANCE)
def settlements_keep_their_distance(new: Settlement) -> bool:
    return new.neighbor


@settlement.forbids("A new settlement must touch at least 1 of your own roads.")
def settlements_stand_on_your_road(new: Settlement) -> bool:
    return not new.connected


@settlement.forbids(
    "Settlements and cities stand only on intersections, one on each, never along an edge or inside a hex."
)
def settlements_stand_on_corners(new: Spot) -> bool:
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
