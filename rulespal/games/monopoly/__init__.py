"""Monopoly, by the classic American rules: buy, build and charge rent until the others are bankrupt."""

from pathlib import Path

from rulespal.games.monopoly import bankruptcy, buildings, buying, jail, mortgages, rent, spaces
from rulespal.pack import Pack, bundled_folder

PACK = Pack(
    "monopoly",
    bundled_folder("monopoly"),
    checks=[
        *(buying.buy, buying.auction, buying.deal, rent.rent),
        *(buildings.house, buildings.spread, buildings.hotel, buildings.shortage),
        *(buildings.sell_building, buildings.refund),
        *(mortgages.mortgage, mortgages.lift, mortgages.transfer),
        *(jail.roll_again, jail.jailed, jail.leave_jail, jail.stay_in_jail),
        *(spaces.salary, spaces.free_parking, spaces.income_tax),
        *(bankruptcy.debt, bankruptcy.estate),
    ],
    words=Path(__file__).parent,
)
