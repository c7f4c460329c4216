"""Laying out the island and placing the starting pieces."""

from enum import StrEnum

from rulespal.pack import Check, Choice, Claim, Facts, Flag, Number, Result, count


class Source(StrEnum):
    SECOND_SETTLEMENT = "the second settlement"
    FIRST_SETTLEMENT = "the first settlement"
    BOTH_SETTLEMENTS = "both settlements"


class Setup(Facts):
    distance = Number("Paths to the nearest building", "How many paths away is the nearest settlement?", high=10)
    settles = Flag("Places a settlement", "Is the spot of a settlement in dispute?")
    road_attached = Flag("Road at the new settlement", "Does the road touch the settlement just placed?", usual=True)
    places_city = Flag("Starts with a city", "Is a city placed?", usual=False)
    reverses = Flag("Round two is in reverse", "Does round two go in reverse order?", usual=True)
    source = Choice(Source, "Starting cards from", "Which settlement gives the cards?", usual=Source.SECOND_SETTLEMENT)
    reds_touch = Flag("Red numbers touch", "Do 6s or 8s lie on neighboring hexes?", usual=False)
    desert_token = Flag("Token on the desert", "Does the desert get a number token?", usual=False)
    robber_on_desert = Flag("Robber on the desert", "Does the robber start on the desert?", usual=True)


setup = Check("setup", "Set up the game", Setup, topic="Set-up")


@setup.allows(
    "A starting settlement may go on any empty intersection, and needs no link to a road or to your other settlement."
)
def starting_settlements_go_anywhere(start: Setup) -> bool:
    return start.settles


@setup.allows("Set-up has 2 rounds, and in each of them every player places 1 settlement and 1 road for free.")
def set_up_has_two_rounds(start: Setup) -> bool:
    return not start.settles


@setup.forbids("The Distance Rule holds during set-up as well.")
def starting_settlements_keep_their_distance(start: Setup) -> bool:
    return start.settles and start.distance < 2


@setup.forbids("Each starting road must touch the settlement that you have just placed.")
def starting_roads_touch_their_settlement(start: Setup) -> bool:
    return not start.road_attached


@setup.forbids("Nobody starts with a city.")
def nobody_starts_with_a_city(start: Setup) -> bool:
    return start.places_city


@setup.forbids(
    "Round two goes counterclockwise: whoever placed last places again at once, and the starting player places last."
)
def round_two_is_in_reverse(start: Setup) -> bool:
    return not start.reverses


@setup.forbids("Only your second settlement gives starting resources.")
def only_the_second_settlement_pays(start: Setup) -> bool:
    return start.source is not Source.SECOND_SETTLEMENT


@setup.forbids("The red numbers, 6 and 8, must not lie on neighboring hexes.")
def red_numbers_lie_apart(start: Setup) -> bool:
    return start.reds_touch


@setup.forbids("The desert is skipped and never gets a number token.")
def the_desert_has_no_token(start: Setup) -> bool:
    return start.desert_token


@setup.forbids("The robber starts the game on the desert.")
def the_robber_starts_on_the_desert(start: Setup) -> bool:
    return not start.robber_on_desert


class StartingCards(Facts):
    hexes = Number("Producing hexes", "How many hexes, the desert aside, does the second settlement touch?", high=3)
    claimed = Claim("Cards taken", high=9)


starting_cards = Check("starting_cards", "Take starting resources", StartingCards, topic="Set-up")


@starting_cards.computes("As soon as you place it, take 1 card for each producing hex that it touches.")
def each_hex_gives_a_starting_card(start: StartingCards) -> Result:
    return Result(start.hexes, f"The second settlement brings {count(start.hexes, 'card')}.")
