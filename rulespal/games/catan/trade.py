"""Trade with other players, and with the bank through harbors."""

from enum import StrEnum

from rulespal.games.catan.table import CARDS_OF_A_RESOURCE, AfterRoll, Resource
from rulespal.games.catan.turn import comes_after_the_roll
from rulespal.pack import Because, Check, Choice, Choices, Facts, Flag, Number, Result, count


class Trade(AfterRoll):
    like_for_like = Flag("Same resource on both sides", "Is a resource traded for the same resource?", usual=False)
    development = Flag("Includes a development card", "Does a development card change hands?", usual=False)
    has_built = Flag("After building", "Has the player already built this turn?", usual=False)
    combined = Flag("Combined trade and build phase", "Does your table play the combined trade and build phase?")


class PlayerTrade(Trade):
    with_active = Flag("One trader has the turn", "Is it the turn of one of the two traders?")
    gift = Flag("One side gives nothing", "Does one side hand over no card?", usual=False)
    pieces = Flag("Includes a piece or special card", "Does a piece or a special card change hands?", usual=False)


class Harbor(StrEnum):
    GENERIC = "3:1"
    BRICK = "brick"
    LUMBER = "lumber"
    WOOL = "wool"
    GRAIN = "grain"
    ORE = "ore"


class Rate(Facts):
    resource = Choice(Resource, "Resource paid", "Which resource do you pay with?")
    harbors = Choices(Harbor, "Harbors", "On which harbors do you have a settlement or city?")
    settled = Flag("Own building on the harbor", "Does your own settlement or city stand on the harbor?", usual=True)


class Price(Rate):
    gets = Number("Cards taken", "How many cards do you take?", low=1, high=9, usual=1)


class Yield(Rate):
    pays = Number("Cards paid", "How many cards do you pay?", high=CARDS_OF_A_RESOURCE)


class BankTrade(Trade, Price, Yield):
    own_turn = Flag("Own turn", "Is it your turn?", usual=True)
    mixed = Flag("Mixed payment", "Are different resources paid for one card?", usual=False)


player_trade = Check("player_trade", "Trade with a player", PlayerTrade, topic="Trade")
bank_trade = Check("bank_trade", "Trade with the bank or a harbor", BankTrade, topic="Trade")
bank_price = Check("bank_price", "What the bank charges", Price, topic="Trade")
bank_yield = Check("bank_yield", "What the bank gives", Yield, topic="Trade")
comes_after_the_roll(player_trade, bank_trade)


@player_trade.allows(
    "On your turn you may trade resource cards with other players, at any rate that you agree on and as often as you "
    "like."
)
def players_trade_freely(trade: PlayerTrade) -> bool:
    return True


@player_trade.forbids("Every trade must include the player whose turn it is.")
def trades_include_the_active_player(trade: PlayerTrade) -> bool:
    return not trade.with_active


@player_trade.forbids("Cards cannot be given away: each side of a trade must give at least 1 card.")
def there_are_no_gifts(trade: PlayerTrade) -> bool:
    return trade.gift


@player_trade.forbids("Only resource cards are traded, never pieces or special cards.")
def pieces_are_not_traded(trade: PlayerTrade) -> bool:
    return trade.pieces


@player_trade.forbids("A resource cannot be traded for the same resource, such as 2 wool for 1 wool.")
def like_is_not_traded_for_like(trade: Trade) -> bool:
    return trade.like_for_like


@player_trade.forbids("Development cards cannot be traded or given away.")
def development_cards_are_not_traded(trade: Trade) -> bool:
    return trade.development


@player_trade.forbids("In the basic turn order, trading is over once you start to build.")
def trading_comes_before_building(trade: Trade) -> bool:
    return trade.has_built


@player_trade.allows(
    "With the combined trade and build phase, you may trade and build in any order after the roll, as often as you "
    "like.",
    overrides=trading_comes_before_building,
)
def the_combined_phase_has_no_order(trade: Trade) -> bool:
    return trade.has_built and trade.combined


bank_trade.shares(
    like_is_not_traded_for_like,
    development_cards_are_not_traded,
    trading_comes_before_building,
    the_combined_phase_has_no_order,
)


@bank_trade.step("A special 2:1 harbor gives 1 card of any other resource for 2 cards of the resource that it shows.")
def special_rate(trade: Rate) -> tuple[int, str]:
    return 2, f"The {trade.resource} harbor trades {trade.resource} at 2:1."


@bank_trade.step("A generic 3:1 harbor gives 1 card for 3 cards of any one resource.")
def generic_rate(trade: Rate) -> tuple[int, str]:
    return 3, "A generic harbor trades at 3:1."


@bank_trade.step("A special harbor does nothing for other resources, not even 3:1.")
def wrong_harbor_rate(trade: Rate) -> tuple[int, str]:
    return 4, f"No harbor of yours takes {trade.resource}, so the rate is 4:1."


@bank_trade.step(
    "A harbor, or port, serves only a player who has a settlement or city on one of its coastal intersections."
)
def plain_rate(trade: Rate) -> tuple[int, str]:
    return 4, "With no building on a harbor, the rate is 4:1."


def _rate(trade: Rate) -> int:
    if not trade.settled or not trade.harbors:
        return plain_rate(trade)
    if trade.harbors != {Harbor.GENERIC} and Harbor[trade.resource.name] in trade.harbors:
        return special_rate(trade)
    return generic_rate(trade) if Harbor.GENERIC in trade.harbors else wrong_harbor_rate(trade)


_FOUR_TO_ONE = "With no harbor, the bank gives 1 card of your choice for 4 cards of one resource."


@bank_trade.allows(_FOUR_TO_ONE)
def four_for_one_is_always_open(trade: BankTrade) -> bool:
    return trade.pays >= 4 * trade.gets


@bank_trade.allows(
    "A harbor, or port, serves only a player who has a settlement or city on one of its coastal intersections."
)
def harbors_lower_the_rate(trade: BankTrade) -> bool | Because:
    if not 2 * trade.gets <= trade.pays < 4 * trade.gets:
        return False
    return trade.pays >= (rate := _rate(trade)) * trade.gets and Because(f"Your harbor trades at {rate}:1.")


@bank_trade.forbids(_FOUR_TO_ONE)
def the_bank_takes_its_rate(trade: BankTrade) -> bool | Because:
    if trade.pays >= 4 * trade.gets:
        return False
    if trade.pays < 2 * trade.gets:
        return Because("No harbor trades at better than 2:1.")
    price = _rate(trade) * trade.gets
    return trade.pays < price and Because(f"You must pay {price} for {count(trade.gets, 'card')}, not {trade.pays}.")


@bank_trade.forbids("The cards that you pay the bank for 1 card must all be the same resource.")
def payments_are_of_one_resource(trade: BankTrade) -> bool:
    return trade.mixed


@bank_trade.forbids("You may trade with the bank, or use a harbor, only on your own turn.")
def the_bank_serves_the_active_player(trade: BankTrade) -> bool:
    return not trade.own_turn


@bank_price.computes(_FOUR_TO_ONE)
def each_card_costs_the_rate(trade: Price) -> Result:
    price = _rate(trade) * trade.gets
    return Result(price, f"You pay {price} for {count(trade.gets, 'card')}.")


@bank_yield.computes(_FOUR_TO_ONE)
def each_full_set_buys_a_card(trade: Yield) -> Result:
    cards = trade.pays // _rate(trade)
    return Result(cards, f"For {trade.pays} you can get {count(cards, 'card')}.")
