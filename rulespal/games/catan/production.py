"""What a roll brings."""

from typing import Any

from rulespal.games.catan.shortage import ALONE, SHARED, TOPIC, cards_in_bank, owed_to_others, paid
from rulespal.games.catan.table import CITIES, SETTLEMENTS, Table
from rulespal.pack import Because, Check, Claim, Flag, Number, Result, count

_SETTLEMENTS = "Settlements", "How many of the collecting player's settlements touch the hex?"
_MOST_ON_A_HEX = 3


class Hex(Table):
    settlements = Number(*_SETTLEMENTS, high=SETTLEMENTS).optional()
    cities = Number("Cities", "How many of the collecting player's cities touch the hex?", high=CITIES, usual=0)
    roll = Number("Number rolled", "What number was rolled?", low=2, high=12).optional()
    token = Number("Number on the hex", "Which number is on the collecting player's hex?", low=2, high=12).optional()
    building = Flag("A building there", "Does the collecting player have a settlement or city on the hex?", usual=True)
    robbed = Flag("Robber on the hex", "Is the robber on the collecting player's hex?", usual=False)
    desert = Flag("The desert", "Does the player want to collect from the desert?", usual=False)
    bank = cards_in_bank().optional()
    others = owed_to_others()

    def settled(self) -> int:
        """A building that is not described is one settlement, the least that it can be."""
        return int(not self.cities) if self.settlements is None else self.settlements


class Harvest(Hex):
    settlements = Number(*_SETTLEMENTS, high=SETTLEMENTS, usual=0)
    hexes = Number(
        "Hexes with that number", "How many hexes with the rolled number does each building touch?", low=1, high=2
    ).optional()


class Collection(Hex):
    own_roll = Flag("Own roll", "Did the collecting player roll the dice?").optional()
    claimed = Claim("Cards taken", "How many cards does the player want to take?", high=20)


production = Check(
    "production",
    "Count what a roll brings",
    Harvest,
    topic=TOPIC,
    question="How many cards do a player's buildings collect?",
)
collect = Check(
    "collect", "Collect for a roll", Collection, topic=TOPIC, question="May the player take cards for this roll?"
)
two_hexes = collect.also("two_hexes", "May one building collect twice, from two hexes with the same number?")


def _can_occur(check: Check[Any]) -> None:
    @check.impossible("The settlements and cities counted must agree with whether the player has a building there.")
    def _buildings_disagree(harvest: Hex) -> bool:
        if harvest.settlements is None and not harvest.cities:
            return False
        return harvest.building != bool(harvest.settlements or harvest.cities)

    @check.impossible(f"A hex has room for {_MOST_ON_A_HEX} buildings at most, as no two may be neighbors.")
    def _crowded(harvest: Hex) -> bool:
        return harvest.settled() + harvest.cities > _MOST_ON_A_HEX

    @check.impossible("No number token shows a 7.")
    def _token_of_seven(harvest: Hex) -> bool:
        return harvest.token == 7

    @check.impossible("The desert never has a number token.")
    def _token_on_desert(harvest: Hex) -> bool:
        return harvest.desert and harvest.token is not None


_can_occur(production)
_can_occur(collect)

_EVERYBODY = "Every player with a building on such a hex collects, no matter whose turn it is."
_ROBBER = "The hex with the robber produces nothing for anybody."
_SEVEN = "No hex produces when a 7 is rolled."
_DESERT = "The desert produces nothing."
_NUMBER = "Only the hexes that show the number rolled produce."


@collect.allows(_EVERYBODY)
def every_building_collects(harvest: Collection) -> bool | Because:
    return harvest.own_roll is not False or Because("You collect on the other players' rolls too.")


@collect.forbids("Roads collect nothing.")
def only_buildings_collect(harvest: Hex) -> bool:
    return not harvest.building


@collect.forbids(_ROBBER)
def the_robber_blocks_its_hex(harvest: Hex) -> bool:
    return harvest.robbed


@collect.forbids(_SEVEN)
def nobody_collects_on_a_seven(harvest: Hex) -> bool:
    return harvest.roll == 7


@collect.forbids(_DESERT)
def the_desert_is_barren(harvest: Hex) -> bool:
    return harvest.desert


@collect.forbids(_NUMBER)
def the_number_must_match(harvest: Hex) -> bool:
    return harvest.roll is not None and harvest.token not in (None, harvest.roll)


@production.step("Each settlement collects 1 card, and each city 2 cards, from every producing hex that it touches.")
def yield_of_a_hex(harvest: Hex) -> tuple[int, str]:
    cards = harvest.settled() + 2 * harvest.cities
    buildings = f"{count(harvest.settled(), 'settlement')} x 1 + {count(harvest.cities, 'city', 'cities')} x 2"
    return cards, f"{buildings} = {cards}"


def _owed(harvest: Hex, hexes: int | None) -> int:
    free = (hexes or 1) - harvest.robbed
    return yield_of_a_hex(harvest) * free if free and harvest.building else 0


def _collected(harvest: Hex, hexes: int | None) -> int:
    owed = _owed(harvest, hexes)
    return owed if harvest.bank is None or not owed else paid(owed, harvest.others, harvest.bank)


@collect.forbids(SHARED)
def a_short_bank_pays_nothing(harvest: Hex) -> bool:
    return harvest.bank == 0 or (harvest.bank is not None and not _collected(harvest, 1))


@collect.forbids(yield_of_a_hex.quote)
def buildings_yield_no_more(harvest: Collection) -> bool:
    return harvest.claimed is not None and harvest.claimed > yield_of_a_hex(harvest)


@collect.forbids(_EVERYBODY)
def just_what_is_due_is_taken(harvest: Collection) -> bool | Because:
    return _miscounted(harvest, 1, "one hex")


def _miscounted(harvest: Collection, hexes: int, source: str) -> bool | Because:
    if harvest.claimed is None or (due := _collected(harvest, hexes)) == harvest.claimed:
        return False
    return Because(f"From {source} you collect {count(due, 'card')}, not {harvest.claimed}.")


two_hexes.shares(only_buildings_collect, nobody_collects_on_a_seven, the_desert_is_barren, the_number_must_match)


@two_hexes.allows(yield_of_a_hex.quote)
def both_hexes_produce(harvest: Collection) -> bool:
    return not harvest.robbed


@two_hexes.allows("Another hex with the same number still produces.")
def the_free_hex_produces(harvest: Collection) -> bool | Because:
    return harvest.robbed and Because("The robber blocks one hex, and you collect from the other alone.")


@two_hexes.forbids(SHARED)
def a_short_bank_pays_for_neither(harvest: Collection) -> bool:
    return harvest.bank is not None and not _collected(harvest, 2)


@two_hexes.forbids(yield_of_a_hex.quote)
def just_what_both_yield_is_taken(harvest: Collection) -> bool | Because:
    return _miscounted(harvest, 2, "the two hexes")


@production.computes(_EVERYBODY)
def buildings_yield_cards(harvest: Harvest) -> Result:
    cards = _owed(harvest, harvest.hexes)
    return Result(cards, f"You collect {count(cards, 'card')}.")


@production.computes(SHARED, overrides=buildings_yield_cards)
def a_shared_shortage_yields_nothing(harvest: Harvest) -> Result | None:
    short = harvest.bank is not None and _collected(harvest, harvest.hexes) < _owed(harvest, harvest.hexes)
    return Result(0, "The bank cannot pay everybody, so nobody gets any.") if short and harvest.others else None


@production.computes(ALONE, overrides=buildings_yield_cards)
def a_lone_player_empties_the_bank(harvest: Harvest) -> Result | None:
    short = harvest.bank is not None and harvest.bank < _owed(harvest, harvest.hexes) and not harvest.others
    return Result(harvest.bank, f"Only you are owed any, so you take the {harvest.bank} left.") if short else None


_PAYING = (buildings_yield_cards, a_lone_player_empties_the_bank)


@production.computes(_ROBBER, overrides=_PAYING)
def a_robbed_hex_yields_nothing(harvest: Harvest) -> Result | None:
    blocked = harvest.robbed and harvest.hexes != 2
    return Result(0, "You collect nothing: the robber blocks the hex.") if blocked else None


@production.computes(_SEVEN, overrides=_PAYING)
def a_seven_yields_nothing(harvest: Harvest) -> Result | None:
    return Result(0, "Nobody collects on a 7.") if harvest.roll == 7 else None


@production.computes(_DESERT, overrides=_PAYING)
def the_desert_yields_nothing(harvest: Harvest) -> Result | None:
    return Result(0, "You collect nothing from the desert.") if harvest.desert else None


@production.computes(_NUMBER, overrides=_PAYING)
def other_numbers_yield_nothing(harvest: Harvest) -> Result | None:
    if not the_number_must_match.test(harvest):
        return None
    return Result(0, f"You collect nothing: the hex shows {harvest.token}, and the roll was {harvest.roll}.")
