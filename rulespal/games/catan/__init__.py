"""Catan, the base game: collect, trade and build on an island."""

from pathlib import Path

from rulespal.games.catan.awards import largest_army, longest_road, overtake
from rulespal.games.catan.building import buy_card, city, road, settlement
from rulespal.games.catan.cards import monopoly, play_card
from rulespal.games.catan.costs import bill, budget, stock
from rulespal.games.catan.production import collect, collect_short, production, shortage
from rulespal.games.catan.roads import road_length, road_network
from rulespal.games.catan.robber import discard, loot, robber
from rulespal.games.catan.setup import setup, starting_cards
from rulespal.games.catan.silences import open_point
from rulespal.games.catan.trade import bank_price, bank_trade, bank_yield, player_trade
from rulespal.games.catan.turn import conduct
from rulespal.games.catan.victory import score, win
from rulespal.pack import Pack, bundled_folder

PACK = Pack(
    "catan",
    bundled_folder("catan"),
    checks=[
        *(setup, starting_cards),
        *(collect, production, collect_short, shortage),
        *(discard, robber, loot),
        *(player_trade, bank_trade, bank_price, bank_yield),
        *(road, settlement, city, buy_card, budget, bill, stock),
        *(play_card, monopoly),
        *(longest_road, road_length, road_network, largest_army, overtake),
        *(score, win),
        *(conduct, open_point),
    ],
    words=Path(__file__).parent,
)
