"""Terrible T-Rex on the move, and the hat that he is after."""

from enum import StrEnum

from rulespal.games.dino_gardens.health import EFFECTS, Event
from rulespal.games.dino_gardens.silences import left_open
from rulespal.games.dino_gardens.table import Obstacle, Stage
from rulespal.pack import Because, Check, Choice, Choices, Facts, Flag, Number, Result

EATING_STEPS = 3


class TrexMove(Facts):
    stage = Choice(Stage, "Stage", "Which stage is it?")
    steps = Number("Spaces moved", "How many spaces is T-Rex moved?", high=20).optional()
    hat_on_island = Flag("The hat is on his island", "Is the hat on T-Rex's island?", usual=False)
    distance = Number("Spaces to the hat", "How far is he from the hat?", low=1, high=40).optional()
    direct = Flag("Heads straight for the hat", "Does he take the most direct route to the hat?").optional()
    obstacles = Choices(Obstacle, "Obstacles entered", "Which obstacles does he enter?", usual=frozenset())
    uses_tunnel = Flag("Goes through a tunnel", "Does he go through a tunnel?", usual=False)
    hot_springs = Flag("Crosses the Hot Springs", "Does he cross the Hot Springs?", usual=False)
    tramples = Flag("Passes through a Dino", "Does he pass through a Dino's space?", usual=False)
    hurts = Flag("That Dino loses health", "Does that Dino lose health?").optional()
    marked_landing = Flag("Comes ashore on his picture", "Does he come ashore on a space with his picture?").optional()
    by_active_dino = Flag("Moved by the Dino whose turn it is", "Does the active Dino move him?").optional()
    asks_distance = Flag("Work out how far he goes", "Do you want to know how far he moves?", usual=False)

    def is_moving(self) -> bool:
        return self.steps != 0 and not self.asks_distance


move_trex = Check("move_trex", "Move T-Rex", TrexMove, topic="Terrible T-Rex")
EACH_TURN = "At the end of each turn, the Dino whose turn it is moves T-Rex toward his hat."
SLOW = "In the Planting and Growing stages T-Rex must be moved 1 or 2 spaces, as that Dino chooses."
FAST = "In the Eating stage T-Rex must be moved exactly 3 spaces."
RESTING = "T-Rex does not move at all while the hat is on his island."
LANDING = (
    "When T-Rex leaves his island, he comes ashore on any of the 3 spaces that show his picture, and nowhere else."
)


@move_trex.allows(EACH_TURN)
def trex_heads_for_his_hat(trex: TrexMove) -> bool:
    return trex.is_moving()


@move_trex.forbids(EACH_TURN)
def the_active_dino_moves_him(trex: TrexMove) -> bool:
    return trex.by_active_dino is False


@move_trex.allows(SLOW, overrides=trex_heads_for_his_hat)
def one_or_two_spaces_will_do(trex: TrexMove) -> bool:
    return trex.steps in (1, 2)


@move_trex.forbids(SLOW)
def trex_moves_one_or_two(trex: TrexMove) -> bool:
    return trex.steps not in (None, 1, 2) and trex.stage is not Stage.EATING


@move_trex.allows(FAST, overrides=trex_heads_for_his_hat)
def three_spaces_will_do(trex: TrexMove) -> bool:
    return trex.steps == EATING_STEPS


@move_trex.forbids(FAST)
def trex_moves_three_in_eating(trex: TrexMove) -> bool | Because:
    if trex.steps in (None, EATING_STEPS) or trex.stage is not Stage.EATING:
        return False
    return Because(f"He must move {EATING_STEPS} spaces, not {trex.steps}.")


@move_trex.computes(SLOW)
def how_far_before_eating(trex: TrexMove) -> Result | None:
    return Result("1 or 2", "T-Rex moves 1 or 2 spaces.") if trex.asks_distance else None


@move_trex.computes(FAST, overrides=how_far_before_eating)
def how_far_in_eating(trex: TrexMove) -> Result | None:
    return Result(EATING_STEPS, "T-Rex moves 3 spaces.") if trex.asks_distance and trex.stage is Stage.EATING else None


@move_trex.computes(RESTING, overrides=(how_far_before_eating, how_far_in_eating))
def how_far_with_his_hat_on(trex: TrexMove) -> Result | None:
    return Result(0, "T-Rex does not move.") if trex.asks_distance and trex.hat_on_island else None


@move_trex.allows(RESTING, overrides=(trex_moves_one_or_two, trex_moves_three_in_eating))
def trex_may_rest_with_his_hat(trex: TrexMove) -> bool:
    return trex.steps == 0 and trex.hat_on_island


@move_trex.forbids(RESTING, overrides=trex_heads_for_his_hat)
def trex_stays_with_his_hat(trex: TrexMove) -> bool:
    return trex.is_moving() and trex.hat_on_island


@left_open(move_trex, "trex_last_step", overrides=trex_moves_three_in_eating)
def trex_may_stop_early_at_the_hat(trex: TrexMove) -> bool:
    if trex.distance is None or trex.distance >= EATING_STEPS or trex.steps not in (None, trex.distance):
        return False
    return trex.stage is Stage.EATING


@move_trex.forbids("T-Rex always takes the most direct route to his hat.")
def trex_makes_no_detour(trex: TrexMove) -> bool:
    return trex.direct is False


@move_trex.forbids("T-Rex cannot enter water or any other obstacle.")
def obstacles_stop_trex(trex: TrexMove) -> bool:
    return bool(trex.obstacles)


@move_trex.forbids("T-Rex cannot use the tunnels, as he is too big for them.")
def trex_is_too_big_for_tunnels(trex: TrexMove) -> bool:
    return trex.uses_tunnel


@move_trex.allows("T-Rex may pass through the Hot Springs.")
def trex_wades_the_hot_springs(trex: TrexMove) -> bool:
    return trex.hot_springs


@move_trex.allows(EFFECTS[Event.TRAMPLED].quote)
def trex_walks_through_dinos(trex: TrexMove) -> bool:
    return trex.tramples


@move_trex.forbids(EFFECTS[Event.TRAMPLED].quote)
def being_walked_through_hurts(trex: TrexMove) -> bool:
    return trex.hurts is False and trex.tramples


@move_trex.allows(LANDING)
def trex_has_three_landings(trex: TrexMove) -> bool:
    return bool(trex.marked_landing)


@move_trex.forbids(LANDING)
def trex_lands_nowhere_else(trex: TrexMove) -> bool:
    return trex.marked_landing is False


class Occasion(StrEnum):
    CARD = "a card says to move it"
    BEAT_TREX = "the Dino has just beaten T-Rex"
    PLANT_EATEN = "the plant under it was eaten"
    NO_REASON = "none of these"


class HatMove(Facts):
    occasion = Choice(Occasion, "Occasion", "Why would the hat move: a card, or a win over T-Rex?")
    moves = Flag("The hat is moved", "Is the hat moved?", usual=True)
    onto_piece = Flag("Goes on a seed or plant", "Does the hat go on a seed or plant on the board?").optional()


move_hat = Check("move_hat", "Move the top hat", HatMove, topic="Terrible T-Rex")
HAT_MOVES = "The hat is moved only when a Dino Card says so, or after T-Rex has reached it."
HAT_STAYS = "If the plant under the hat is eaten, the hat stays on that space and T-Rex keeps heading for it."
HAT_PLACED = "The Dino that beats T-Rex must put the hat on any seed or plant on the board, no matter whose."


@move_hat.allows(HAT_MOVES)
def a_card_may_move_the_hat(hat: HatMove) -> bool:
    return hat.occasion in (Occasion.CARD, Occasion.NO_REASON)


@move_hat.forbids(HAT_MOVES)
def the_hat_is_not_moved_at_will(hat: HatMove) -> bool:
    return hat.occasion is Occasion.NO_REASON and hat.moves


@move_hat.allows(HAT_STAYS)
def the_hat_outlasts_its_plant(hat: HatMove) -> bool:
    return hat.occasion is Occasion.PLANT_EATEN


@move_hat.forbids(HAT_STAYS)
def eating_does_not_move_the_hat(hat: HatMove) -> bool:
    return hat.occasion is Occasion.PLANT_EATEN and hat.moves


@move_hat.allows(HAT_PLACED)
def the_victor_places_the_hat(hat: HatMove) -> bool:
    return hat.occasion is Occasion.BEAT_TREX


@move_hat.forbids(HAT_PLACED)
def the_hat_goes_on_a_piece(hat: HatMove) -> bool:
    return hat.onto_piece is False and hat.occasion is Occasion.BEAT_TREX


class Under(StrEnum):
    A_PLANT = "a plant"
    A_SEED = "a seed"
    NOTHING = "nothing"


class Arrival(Facts):
    under_hat = Choice(Under, "Under the hat", "What is under the hat?")
    attacks = Flag("There is a battle", "Does T-Rex attack?").optional()
    owner_defends = Flag("The piece's owner defends", "Is the defender the owner of the piece?").optional()
    takes_hat = Flag("He takes the hat home without a battle", "Does he just take the hat home?").optional()


reach_hat = Check("reach_hat", "T-Rex reaches his hat", Arrival, topic="Terrible T-Rex")
ATTACK = "When T-Rex reaches his hat, he attacks the Dino that owns the seed or plant under it."
NO_ATTACK = (
    "If there is no plant under the hat when T-Rex reaches it, there is no battle, and he takes the hat back to his "
    "island."
)


@reach_hat.allows(ATTACK)
def trex_attacks_at_the_hat(arrival: Arrival) -> bool:
    return arrival.under_hat is Under.A_PLANT


@reach_hat.forbids(ATTACK)
def the_attack_cannot_be_skipped(arrival: Arrival) -> bool:
    return (arrival.attacks is False or bool(arrival.takes_hat)) and arrival.under_hat is Under.A_PLANT


@reach_hat.forbids(ATTACK)
def he_attacks_only_the_owner(arrival: Arrival) -> bool:
    return arrival.owner_defends is False


@reach_hat.allows(NO_ATTACK)
def trex_just_fetches_his_hat(arrival: Arrival) -> bool:
    return arrival.under_hat is Under.NOTHING


@reach_hat.forbids(NO_ATTACK)
def no_plant_means_no_battle(arrival: Arrival) -> bool:
    return (bool(arrival.attacks) or arrival.takes_hat is False) and arrival.under_hat is Under.NOTHING


@left_open(reach_hat, "hat_on_seed")
def a_seed_may_not_be_worth_a_fight(arrival: Arrival) -> bool:
    return arrival.under_hat is Under.A_SEED
