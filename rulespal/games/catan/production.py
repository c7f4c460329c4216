"""What a roll brings, and what happens when the bank runs short."""

from rulespal.games.catan.table import CARDS_OF_A_RESOURCE, CITIES, SETTLEMENTS
from rulespal.pack import Because, Check, Claim, Facts, Flag, Number, Result, count

TOPIC = "Production"


class Harvest(Facts):
    roll = Number("Number rolled", "What was rolled?", low=2, high=12).optional()
    token = Number("Number on the hex", "Which number does the hex show?", low=2, high=12).optional()
    settlements = Number("Settlements", "How many of your settlements touch the hex?", high=SETTLEMENTS)
    cities = Number("Cities", "How many of your cities touch the hex?", high=CITIES)
    hexes = Number("Hexes with that number", "How many such hexes does each building touch?", low=1, high=2, usual=1)
    robbed = Flag("Robber on the hex", "Is the robber on that hex?", usual=False)
    desert = Flag("The desert", "Is the hex the desert?", usual=False)


class Production(Harvest):
    claimed = Claim("Cards taken", high=20)


production = Check("production", "Count what a roll brings", Production, topic=TOPIC)
collect = Check("collect", "Collect from a hex", Harvest, topic=TOPIC)

_EVERYBODY = "Every player with a building on such a hex collects, no matter whose turn it is."
_ROBBER = "The hex with the robber produces nothing for anybody."
_SEVEN = "No hex produces when a 7 is rolled."
_DESERT = "The desert produces nothing."
_NUMBER = "Only the hexes that show the number rolled produce."


@collect.allows(_EVERYBODY)
def every_building_collects(harvest: Harvest) -> bool:
    return True


@collect.forbids("Roads collect nothing.")
def only_buildings_collect(harvest: Harvest) -> bool:
    return not harvest.settlements and not harvest.cities


@collect.forbids(_ROBBER)
def the_robber_blocks_its_hex(harvest: Harvest) -> bool:
    return harvest.robbed and harvest.hexes == 1


@collect.forbids(_SEVEN)
def nobody_collects_on_a_seven(harvest: Harvest) -> bool:
    return harvest.roll == 7


@collect.forbids(_DESERT)
def the_desert_is_barren(harvest: Harvest) -> bool:
    return harvest.desert


@collect.forbids(_NUMBER)
def the_number_must_match(harvest: Harvest) -> bool:
    return harvest.roll is not None and harvest.token not in (None, harvest.roll)


@production.step("Each settlement collects 1 card, and each city 2 cards, from every producing hex that it touches.")
def yield_of_a_hex(harvest: Harvest) -> tuple[int, str]:
    cards = harvest.settlements + 2 * harvest.cities
    buildings = f"{count(harvest.settlements, 'settlement')} x 1 + {count(harvest.cities, 'city', 'cities')} x 2"
    return cards, f"{buildings} = {cards}"


@production.computes(_EVERYBODY)
def buildings_yield_cards(harvest: Production) -> Result:
    free = harvest.hexes - harvest.robbed
    cards = yield_of_a_hex(harvest) * free
    return Result(cards, f"You collect {count(cards, 'card')}{' from the 2 hexes' if free == 2 else ''}.")


@production.computes(_ROBBER, overrides=buildings_yield_cards)
def a_robbed_hex_yields_nothing(harvest: Production) -> Result | None:
    blocked = the_robber_blocks_its_hex.test(harvest)
    return Result(0, "You collect nothing: the robber blocks the hex.") if blocked else None


@production.computes(_SEVEN, overrides=buildings_yield_cards)
def a_seven_yields_nothing(harvest: Production) -> Result | None:
    return Result(0, "Nobody collects on a 7.") if harvest.roll == 7 else None


@production.computes(_DESERT, overrides=buildings_yield_cards)
def the_desert_yields_nothing(harvest: Production) -> Result | None:
    return Result(0, "You collect nothing from the desert.") if harvest.desert else None


@production.computes(_NUMBER, overrides=buildings_yield_cards)
def other_numbers_yield_nothing(harvest: Production) -> Result | None:
    if not the_number_must_match.test(harvest):
        return None
    return Result(0, f"You collect nothing: the hex shows {harvest.token}, and the roll was {harvest.roll}.")


class Demand(Facts):
    bank = Number("Cards in the bank", "How many of that resource does the bank have left?", high=CARDS_OF_A_RESOURCE)
    owed = Number("Owed to you", "How many of them are you owed?", low=1, high=12)
    others = Number("Owed to others", "How many of them are the other players owed?", high=12)
    other_resource = Flag("A different resource", "Are your cards of another resource than the short one?", usual=False)


class Shortage(Demand):
    claimed = Claim("Cards taken", high=12)


shortage = Check("shortage", "Count what a short bank pays", Shortage, topic=TOPIC)
collect_short = Check("collect_short", "Collect from a short bank", Demand, topic=TOPIC)

_SHARED = "If the bank cannot cover a resource that 2 or more players are owed, nobody gets any of it that turn."
_ALONE = "If just 1 player is owed the short resource, that player takes what the bank has left and loses the rest."
_OTHERS = "A shortage of one resource never affects the other resources."
_ENOUGH = "If the bank can cover all that is owed of a resource, everybody collects in full."


def _runs_short(demand: Demand) -> bool:
    if demand.other_resource:
        return False
    return not demand.bank or demand.others >= demand.bank or demand.owed + demand.others > demand.bank


@shortage.computes(_ENOUGH)
def a_full_bank_pays_everybody(demand: Shortage) -> Result | None:
    if demand.other_resource or _runs_short(demand):
        return None
    return Result(demand.owed, f"The bank has enough, so you collect {demand.owed}.")


@shortage.computes(_SHARED)
def a_shared_shortage_pays_nobody(demand: Shortage) -> Result | None:
    if _runs_short(demand) and demand.others:
        return Result(0, "The bank cannot pay everybody, so nobody gets any.")
    return None


@shortage.computes(_ALONE)
def a_lone_player_takes_what_is_left(demand: Shortage) -> Result | None:
    if _runs_short(demand) and not demand.others:
        return Result(demand.bank, f"Only you are owed any, so you take the {demand.bank} left.")
    return None


@shortage.computes(_OTHERS)
def other_resources_are_paid(demand: Shortage) -> Result | None:
    return Result(demand.owed, f"You still collect your {demand.owed}.") if demand.other_resource else None


@collect_short.allows(_OTHERS)
def other_resources_may_be_taken(demand: Demand) -> bool:
    return demand.other_resource


@collect_short.allows(_ALONE)
def a_lone_player_may_take_the_rest(demand: Demand) -> bool:
    return not demand.other_resource and not demand.others


@collect_short.allows(_ENOUGH)
def all_may_take_from_a_full_bank(demand: Demand) -> bool:
    return not demand.other_resource and demand.others > 0


@collect_short.forbids(_SHARED)
def a_short_resource_is_not_shared_out(demand: Demand) -> bool | Because:
    if not demand.other_resource and not demand.bank:
        return Because("The bank has none left to give.")
    return _runs_short(demand) and demand.others > 0
