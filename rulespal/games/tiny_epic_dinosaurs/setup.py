"""Setting up: the table, the cards that are dealt and what each seat starts with."""

from enum import StrEnum

from rulespal.games.tiny_epic_dinosaurs import topics
from rulespal.games.tiny_epic_dinosaurs.pieces import LAST_ROUND, MOST_PLAYERS, STARTING_INCOME, Resource, amount
from rulespal.pack import Because, Check, Choice, Claim, Facts, Flag, Number, Result


class Seats(Facts):
    players = Number("Players", "How many are playing?", high=20)


seats = Check("seats", "Seat the players", Seats, topic=topics.COURSE)


@seats.allows("Tiny Epic Dinosaurs is a game for 1 to 4 players.")
def up_to_four_play(table: Seats) -> bool:
    return 1 <= table.players <= MOST_PLAYERS


@seats.forbids("Tiny Epic Dinosaurs is a game for 1 to 4 players.")
def no_other_number_plays(table: Seats) -> bool:
    return not 1 <= table.players <= MOST_PLAYERS


class Plan(StrEnum):
    RIGHT_SIDE = "lay the action mats on the side for our player count"
    WRONG_SIDE = "lay the action mats in another way"
    LATER_ROUND = "start on a later round"
    MIX_DECKS = "shuffle different decks together"
    PICK_RANCH_SIDE = "choose the side of my ranch mat"
    PICK_RANCH_MAT = "choose which ranch mat I get"
    PICK_COLOR = "choose my color"
    MUSEUM = "let the latest museum visitor go first"
    AT_RANDOM = "pick the first player at random"
    OTHER_START = "pick the first player in another way"


class Setup(Facts):
    plan = Choice(Plan, "You want to", "What do you want to do at setup?")


setup = Check("setup", "Set up the table", Setup, topic=topics.COURSE)
_MAT_SIDES = (
    "The action mats are double-sided: each must show the side for your number of players, which is marked in its "
    "top left corner."
)


@setup.allows(_MAT_SIDES)
def mats_show_the_player_count(table: Setup) -> bool:
    return table.plan is Plan.RIGHT_SIDE


@setup.forbids(_MAT_SIDES)
def mats_lie_no_other_way(table: Setup) -> bool:
    return table.plan is Plan.WRONG_SIDE


@setup.forbids("The round marker starts on round 1, the first space of the round track.")
def play_starts_on_round_one(table: Setup) -> bool:
    return table.plan is Plan.LATER_ROUND


@setup.forbids(
    "Public contracts, private contracts and research cards are told apart by their backs, and are shuffled as 3 "
    "separate decks."
)
def the_decks_stay_apart(table: Setup) -> bool:
    return table.plan is Plan.MIX_DECKS


@setup.allows("The ranch mat is double-sided, and its owner chooses which side to play on.")
def the_ranch_side_is_chosen(table: Setup) -> bool:
    return table.plan is Plan.PICK_RANCH_SIDE


@setup.forbids("Each player is given a ranch mat at random.")
def the_ranch_mat_is_random(table: Setup) -> bool:
    return table.plan is Plan.PICK_RANCH_MAT


@setup.allows("Each player chooses a color and takes its player mat and ranchers.")
def the_color_is_chosen(table: Setup) -> bool:
    return table.plan is Plan.PICK_COLOR


@setup.allows(
    "The player who most recently visited a natural history museum goes first and takes the first player token."
)
def the_museum_visitor_starts(table: Setup) -> bool:
    return table.plan is Plan.MUSEUM


@setup.allows("The first player may instead be chosen at random.")
def chance_may_pick_who_starts(table: Setup) -> bool:
    return table.plan is Plan.AT_RANDOM


@setup.forbids(
    "The player who most recently visited a natural history museum goes first and takes the first player token."
)
def nothing_else_picks_who_starts(table: Setup) -> bool | Because:
    return table.plan is Plan.OTHER_START and Because("The first player is the latest museum visitor, or is random.")


class Start(Facts):
    resource = Choice(Resource, "Resource", "Which resource: plants, meat or supplies?")
    seat = Number("Your place in turn order", "Are you player 1, 2, 3 or 4?", low=1, high=MOST_PLAYERS)
    collected = Flag("After the first income", "Has the first round's income been collected?", usual=False)
    claimed = Claim(high=20)


start = Check("start", "Count starting resources", Start, topic=topics.COURSE)
_BONUS = {2: Resource.PLANTS, 3: Resource.MEAT, 4: Resource.SUPPLIES}


@start.step(
    "The second player starts with 1 plant, the third player starts with 1 meat, and the fourth player starts "
    "with 1 supply."
)
def seat_bonus(player: Start) -> tuple[int, str]:
    bonus = _BONUS.get(player.seat)
    return int(bonus is player.resource), f"Bonus of player {player.seat}: {amount(1, bonus) if bonus else 'none'}"


@start.step("At the start of the game, with no dinosaurs on it, the ranch gives 5 plants, 3 meat and 1 supply.")
def add_first_income(player: Start, bonus: int) -> tuple[int, str]:
    income = STARTING_INCOME[player.resource]
    return bonus + income, f"With the first income: {bonus} + {income} = {bonus + income}"


@start.computes("Plants, meat and supplies each start at 0, with their markers beside the resource track.")
def resources_start_at_nothing(player: Start) -> Result:
    stock = seat_bonus(player)
    if player.collected:
        stock = add_first_income(player, stock)
    return Result(stock, f"Player {player.seat} starts with {amount(stock, player.resource)}.")


class HandPlan(StrEnum):
    KEEP_ONE = "keep one of the two dealt at setup"
    KEEP_BOTH = "keep both of those dealt at setup"
    KEEP_NONE = "refuse or redraw those dealt at setup"
    SHUFFLE_BACK = "shuffle the other one back into the deck"
    DISCARD = "put the other one somewhere else"
    HIDE = "keep mine secret"
    SHOW = "show or look at one in a hand"
    DRAW = "draw another"
    DRAW_TWO = "draw two and keep one"


class Hand(Facts):
    plan = Choice(HandPlan, "You want to", "What do you want to do with the private contracts?")
    round = Number("Round that is starting", "Which round is starting?", low=1, high=LAST_ROUND)


hand = Check("private_hand", "Deal or draw private contracts", Hand, topic=topics.COURSE)
_KEEP_ONE = "Each player keeps 1 of the two private contracts, not both."
_SHUFFLE_BACK = "The private contracts that were not kept are shuffled back into their deck."
_SECRET = "Private contracts in your hand are secret, and are not shown to the other players."
_ROUND_FOUR = "At the start of round 4, each player also adds 1 more private contract to their hand."


@hand.allows(_KEEP_ONE)
def one_private_contract_is_kept(player: Hand) -> bool:
    return player.plan is HandPlan.KEEP_ONE


@hand.forbids(_KEEP_ONE)
def exactly_one_is_kept(player: Hand) -> bool:
    return player.plan in (HandPlan.KEEP_BOTH, HandPlan.KEEP_NONE)


@hand.allows(_SHUFFLE_BACK)
def the_other_is_shuffled_back(player: Hand) -> bool:
    return player.plan is HandPlan.SHUFFLE_BACK


@hand.forbids(_SHUFFLE_BACK)
def the_other_goes_nowhere_else(player: Hand) -> bool:
    return player.plan is HandPlan.DISCARD


@hand.allows(_SECRET)
def a_hand_may_be_hidden(player: Hand) -> bool:
    return player.plan is HandPlan.HIDE


@hand.forbids(_SECRET)
def a_hand_is_not_shown(player: Hand) -> bool:
    return player.plan is HandPlan.SHOW


@hand.allows(_ROUND_FOUR)
def round_four_brings_a_contract(player: Hand) -> bool:
    return player.plan is HandPlan.DRAW and player.round == 4


@hand.forbids(_ROUND_FOUR)
def no_other_round_brings_one(player: Hand) -> bool | Because:
    drawing = player.plan is HandPlan.DRAW and player.round != 4
    return drawing and Because("After setup, a private contract is drawn only as round 4 begins.")


@hand.leaves_open(
    "The round 4 contract: it is unclear whether you draw one private contract, or draw two and keep one as at setup.",
    readings=["You draw one.", "You draw two and keep one, as at setup."],
)
def the_round_four_draw_is_unsettled(player: Hand) -> bool:
    return player.plan is HandPlan.DRAW_TWO


CHECKS = [seats, setup, start, hand]
