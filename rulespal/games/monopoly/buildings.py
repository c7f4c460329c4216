"""Houses and hotels: building evenly, running out of them and selling them back."""

from rulespal.games.monopoly.table import BANK_ONLY, IN_JAIL, Table
from rulespal.pack import Because, Check, Claim, Flag, Number, Result

TOPIC = "Houses and hotels"
HOUSES, HOTELS, FULL_STREET, HOTEL_IN_HOUSES = 32, 12, 4, 5
_HERE = "Houses on the street", "How many houses are already on the street to be built on?"
_FEWEST = "Fewest on another street", "How many houses are on the group's emptiest other street?"


class Site(Table):
    whole_group = Flag("Whole color group", "Does the builder own every street of that color?", usual=True)
    mortgaged = Flag("A street is mortgaged", "Is any street of that color group mortgaged?", usual=False)
    railroad = Flag("Railroad or utility", "Is the building meant for a railroad or utility?", usual=False)
    in_jail = Flag("In Jail", "Is the builder in Jail?").optional()
    own_turn = Flag("Own turn", "Is it the builder's own turn?").optional()


class House(Site):
    here = Number(*_HERE, high=FULL_STREET, usual=0)
    fewest = Number(*_FEWEST, high=FULL_STREET)
    count = Number("New houses", "How many houses does the builder add to that one street?", low=1, high=9, usual=1)
    has_hotel = Flag("A hotel stands there", "Is there already a hotel on that very street?", usual=False)
    bank = Number("Houses in the Bank", "How many houses are left in the Bank?", high=HOUSES).optional()


class Hotel(Site):
    here = Number(*_HERE, high=FULL_STREET, usual=FULL_STREET)
    fewest = Number(*_FEWEST, high=FULL_STREET, usual=FULL_STREET)
    has_hotel = House.has_hotel
    bank = Number("Hotels in the Bank", "How many hotels are left in the Bank?", high=HOTELS).optional()


class Spread(Table):
    most = Number("Most on a street", "How many houses would the group's fullest street have?", high=9)
    fewest = Number("Fewest on a street", "How many houses would the group's emptiest street have?", high=9)


house = Check("house", "Build a house", House, topic=TOPIC, question="May a house be added to this street?")
hotel = Check("hotel", "Build a hotel", Hotel, topic=TOPIC, question="May this hotel be built?")
spread = Check(
    "spread", "Spread houses", Spread, topic=TOPIC, question="May a group end up with houses split like this?"
)

_EVENLY = "You must build evenly: no street may ever be more than 1 house ahead of another street of its group."
_FOUR = "A street holds at most 4 houses."
_HOTEL = "You may buy a hotel only when every street of the group has 4 houses, or a hotel already."
_WAIT = "When the Bank has none left, you must wait to build until somebody hands some back or sells some."
_ANY_TIME = "You may buy houses at any time, and as many as you can pay for."
house.allows_otherwise(_ANY_TIME)
house.allows_if(_ANY_TIME, own_turn=False)
house.allows_if(IN_JAIL, in_jail=True)
house.forbids_if("You may build only on the streets of a color group that you own in full.", whole_group=False)
house.forbids_if("Railroads and utilities never take buildings.", railroad=True)
house.forbids_if("Nothing can be built in a color group while any of its streets is mortgaged.", mortgaged=True)
house.forbids_if("A street holds only 1 hotel, and no houses beside it.", has_hotel=True)
spread.allows_otherwise(_EVENLY)


@house.forbids(_WAIT)
def buildings_run_out(site: House | Hotel) -> bool:
    return site.bank is not None and (site.bank == 0 or (isinstance(site, House) and site.bank < site.count))


hotel.allows_if(_HOTEL, has_hotel=False)
hotel.shares(*house.rules)


@house.forbids(_EVENLY)
def houses_go_up_evenly(new: House) -> bool | Because:
    if (total := new.here + new.count) == 1 or total <= new.fewest + 1:
        return False
    return Because(f"That would make {total} here, while another street has {new.fewest}.")


@house.forbids(_FOUR)
def four_houses_fill_a_street(new: House) -> bool:
    return new.here + new.count > FULL_STREET


@hotel.forbids(_HOTEL)
def a_hotel_needs_full_streets(new: Hotel) -> bool:
    return new.here < FULL_STREET or new.fewest < FULL_STREET


@spread.impossible("The emptiest street cannot have more houses than the fullest.")
def _(group: Spread) -> bool:
    return group.fewest > group.most


@spread.forbids(_EVENLY)
def streets_differ_by_one_house(group: Spread) -> bool:
    return group.most > group.fewest + 1


@spread.forbids(_FOUR)
def no_street_has_five_houses(group: Spread) -> bool:
    return group.most > FULL_STREET


class Demand(Table):
    left = Number("Left in the Bank", "How many of the wanted buildings are left in the Bank?", high=HOUSES)
    wanted = Number("Wanted by the player", "How many buildings does the player want to buy?", low=1, high=HOUSES)
    others = Number("Wanted by others", "How many buildings do the other players want to buy?", high=HOUSES)


shortage = Check(
    "shortage", "Buy the last houses", Demand, topic=TOPIC, question="May the Bank's last houses be bought outright?"
)
_SCARCE = "If 2 or more players together want more houses or hotels than the Bank has left, those are auctioned."
shortage.allows_otherwise(_SCARCE)


@shortage.forbids(_WAIT)
def the_bank_sells_only_what_it_has(demand: Demand) -> bool:
    return demand.wanted > demand.left


@shortage.forbids(_SCARCE)
def scarce_buildings_are_auctioned(demand: Demand) -> bool:
    return demand.left > 0 and demand.others > 0 and demand.wanted + demand.others > demand.left


class Sale(Table):
    to_bank = Flag("To the Bank", "Do the buildings go back to the Bank?", usual=True)
    here = Number("Houses (a hotel is 5)", "How many houses are on the street being sold from?", low=1, high=5)
    most = Number(
        "Most on another street", "How many houses stay on the group's fullest other street?", high=FULL_STREET
    )
    count = Number("Houses sold", "How many houses are sold from that one street?", low=1, high=FULL_STREET, usual=1)
    hotel_stays = Flag("A hotel stays", "Does a hotel stay on another street of the group?", usual=False)
    whole_hotel = Flag("A whole hotel goes", "Is a hotel sold whole, leaving its street bare?", usual=False)


sell_building = Check(
    "sell_building", "Sell or move buildings", Sale, topic=TOPIC, question="May these buildings be sold or moved?"
)
_HALF = "You may sell houses and hotels back to the Bank at any time, for half of what they cost."
sell_building.allows_otherwise(_HALF)
sell_building.forbids_if(BANK_ONLY, to_bank=False)


@sell_building.impossible("More houses cannot be sold from a street than stand on it.")
def _(sale: Sale) -> bool:
    return sale.count > 1 and sale.count > sale.here


@sell_building.forbids("You must sell evenly too, one house after another, always from a street that has the most.")
def houses_come_down_evenly(sale: Sale) -> bool:
    most = HOTEL_IN_HOUSES if sale.hotel_stays else sale.most
    return most > (0 if sale.whole_hotel else max(sale.here - sale.count, 0)) + 1


class Refund(Table):
    price = Number("Price of a house", "What does one house cost on that street?", low=1, high=500)
    houses = Number("Houses sold", "How many houses are sold?", high=HOUSES, usual=0)
    hotels = Number("Hotels sold", "How many hotels are sold?", high=HOTELS, usual=0)
    claimed = Claim("Money asked", "How much does the seller want from the Bank in all?", high=6000)


refund = Check(
    "refund", "Price buildings sold back", Refund, topic=TOPIC, question="How much does the Bank pay for buildings?"
)


@refund.impossible("A sale is of at least one house or hotel.")
def _nothing_is_sold(sale: Refund) -> bool:
    return not (sale.houses or sale.hotels)


@refund.step("A hotel counts as 5 houses.")
def houses_sold(sale: Refund) -> tuple[int, str]:
    houses = sale.houses + HOTEL_IN_HOUSES * sale.hotels
    return houses, f"{sale.hotels} x 5 + {sale.houses} = {houses} houses" if sale.hotels else ""


@refund.computes(_HALF)
def buildings_fetch_half_their_cost(sale: Refund) -> Result:
    cost = houses_sold(sale) * sale.price
    return Result(cost // 2, f"They cost ${cost}, so the Bank pays ${cost // 2}.")
