"""Terrible T-Rex on the move, and the hat that he is after."""

from enum import StrEnum

from rulespal.games.dino_gardens.health import EFFECTS, Event
from rulespal.games.dino_gardens.silences import left_open
from rulespal.games.dino_gardens.table import Obstacle, Stage
from rulespal.pack import Because, Check, Choice, Facts, Flag, Number, Result

EATING_STEPS = 3


class Passage(StrEnum):
    HOT_SPRINGS = "the Hot Springs"
    DINO = "a Dino's space"


class TrexMove(Facts):
    stage = Choice(Stage, "Stage", "Which stage is being played?")
    moves = Flag("T-Rex is moved", "Is T-Rex moved at all this turn?", usual=True)
    steps = Number("Spaces moved", "How many spaces is T-Rex moved?", low=1, high=20).optional()
    hat_on_island = Flag("The hat is on his island", "Is the hat on T-Rex's island?", usual=False)
    distance = Number("Spaces to the hat", "How many spaces is T-Rex from the hat?", low=1, high=40).optional()
    direct = Flag("Heads straight for the hat", "Does T-Rex take the most direct route to the hat?").optional()
    obstacle = Choice(Obstacle, "Obstacle", "Which obstacle or water does T-Rex enter or cross?").optional()
    uses_tunnel = Flag("Goes through a tunnel", "Does T-Rex go through a tunnel?", usual=False)
    passes = Choice(Passage, "Walks through", "Does T-Rex walk through the Hot Springs or a Dino's space?").optional()
    hurts = Flag("The trampled Dino loses health", "Does the Dino that T-Rex walks through lose health?").optional()
    marked_landing = Flag("Lands on his picture", "Does T-Rex come ashore on a space showing his picture?").optional()
    by_active_dino = Flag("Moved by the active player", "Is T-Rex moved by the player whose turn it is?").optional()


move_trex = Check(
    "move_trex",
    "Move T-Rex",
    TrexMove,
    topic="Terrible T-Rex",
    question="May T-Rex be moved this way, or left standing?",
)
trex_reach = move_trex.also("reach", "How many spaces does T-Rex move?")
EACH_TURN = "At the end of each turn, the Dino whose turn it is moves T-Rex toward his hat."
SLOW = "In the Planting and Growing stages T-Rex must be moved 1 or 2 spaces, as that Dino chooses."
FAST = "In the Eating stage T-Rex must be moved exactly 3 spaces."
RESTING = "T-Rex does not move at all while the hat is on his island."
LANDING = (
    "When T-Rex leaves his island, he comes ashore on any of the 3 spaces that show his picture, and nowhere else."
)


@move_trex.allows(EACH_TURN)
def trex_heads_for_his_hat(trex: TrexMove) -> bool:
    return trex.moves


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


@trex_reach.computes(SLOW)
def how_far_before_eating(trex: TrexMove) -> Result | None:
    return Result("1 or 2", "T-Rex moves 1 or 2 spaces.")


@trex_reach.computes(FAST, overrides=how_far_before_eating)
def how_far_in_eating(trex: TrexMove) -> Result | None:
    return Result(EATING_STEPS, "T-Rex moves 3 spaces.") if trex.stage is Stage.EATING else None


@trex_reach.computes(RESTING, overrides=(how_far_before_eating, how_far_in_eating))
def how_far_with_his_hat_on(trex: TrexMove) -> Result | None:
    return Result(0, "T-Rex does not move.") if trex.hat_on_island else None


@move_trex.impossible("T-Rex cannot both stay where he is and move some spaces.")
def he_moves_and_stays(trex: TrexMove) -> bool:
    return not trex.moves and trex.steps is not None


@move_trex.forbids(EACH_TURN)
def trex_moves_every_turn(trex: TrexMove) -> bool:
    return not trex.moves


@move_trex.forbids(RESTING)
def no_step_is_taken_with_his_hat_on(trex: TrexMove) -> bool:
    return trex.steps is not None and trex.hat_on_island


@move_trex.allows(RESTING, overrides=trex_moves_every_turn)
def trex_may_rest_with_his_hat(trex: TrexMove) -> bool:
    return not trex.moves and trex.hat_on_island


@move_trex.forbids(RESTING, overrides=trex_heads_for_his_hat)
def trex_stays_with_his_hat(trex: TrexMove) -> bool:
    return trex.moves and trex.hat_on_island


@left_open(move_trex, "trex_last_step", overrides=trex_moves_three_in_eating)
def trex_may_stop_early_at_the_hat(trex: TrexMove) -> bool:
    if trex.distance is None or trex.distance >= EATING_STEPS:
        return False
    if trex.steps in (None, trex.distance):
        return trex.stage is Stage.EATING
    # To go past the hat is the other reading, if the count is one that the stage allows.
    return (trex.steps or 0) > trex.distance and (trex.steps == EATING_STEPS or trex.stage is not Stage.EATING)


@move_trex.forbids("T-Rex always takes the most direct route to his hat.")
def trex_makes_no_detour(trex: TrexMove) -> bool:
    return trex.direct is False


@move_trex.forbids("T-Rex cannot enter water or any other obstacle.")
def obstacles_stop_trex(trex: TrexMove) -> bool:
    return trex.obstacle is not None


@move_trex.forbids("T-Rex cannot use the tunnels, as he is too big for them.")
def trex_is_too_big_for_tunnels(trex: TrexMove) -> bool:
    return trex.uses_tunnel


@move_trex.allows("T-Rex may pass through the Hot Springs.")
def trex_wades_the_hot_springs(trex: TrexMove) -> bool:
    return trex.passes is Passage.HOT_SPRINGS


@move_trex.allows(EFFECTS[Event.TRAMPLED].quote)
def trex_walks_through_dinos(trex: TrexMove) -> bool:
    return trex.passes is Passage.DINO or bool(trex.hurts)


@move_trex.forbids(EFFECTS[Event.TRAMPLED].quote)
def being_walked_through_hurts(trex: TrexMove) -> bool:
    return trex.hurts is False


@move_trex.allows(LANDING)
def trex_has_three_landings(trex: TrexMove) -> bool:
    return bool(trex.marked_landing)


@move_trex.forbids(LANDING)
def trex_lands_nowhere_else(trex: TrexMove) -> bool:
    return trex.marked_landing is False


class Occasion(StrEnum):
    CARD = "a card says so"
    BEAT_TREX = "T-Rex was just beaten"
    PLANT_EATEN = "its plant was eaten"
    NO_REASON = "the player just wants to"


class HatMove(Facts):
    occasion = Choice(Occasion, "Occasion", "What is the reason for moving the hat?")
    moves = Flag("The hat is moved", "Is the hat moved?", usual=True)
    onto_piece = Flag("Goes on a seed or plant", "Does the hat go on a seed or plant on the board?").optional()


move_hat = Check(
    "move_hat",
    "Move the top hat",
    HatMove,
    topic="Terrible T-Rex",
    question="May the top hat be moved or placed like this?",
)
HAT_MOVES = "The hat is moved only when a Dino Card says so, or after T-Rex has reached it."
HAT_STAYS = "If the plant under the hat is eaten, the hat stays on that space and T-Rex keeps heading for it."
HAT_PLACED = "The Dino that beats T-Rex must put the hat on any seed or plant on the board, no matter whose."


@move_hat.allows(HAT_MOVES)
def a_card_may_move_the_hat(hat: HatMove) -> bool:
    return hat.occasion in (Occasion.CARD, Occasion.NO_REASON)


@move_hat.forbids(HAT_MOVES)
def the_hat_is_not_moved_at_will(hat: HatMove) -> bool:
    return hat.occasion is Occasion.NO_REASON and hat.moves


@move_hat.forbids("On its turn a Dino plays exactly 1 Dino Card from its hand and does what the card says.")
def a_hat_card_is_obeyed(hat: HatMove) -> bool:
    return hat.occasion is Occasion.CARD and not hat.moves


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
    under_hat = Choice(Under, "Under the hat", "What is under the hat when T-Rex reaches it?")
    attacks = Flag("There is a battle", "Does T-Rex attack a Dino?").optional()
    owner_defends = Flag("The piece's owner defends", "Does the attacked Dino own the piece under the hat?").optional()
    takes_hat = Flag(
        "He takes the hat home without a battle", "Does T-Rex simply take the hat back to his island?"
    ).optional()


reach_hat = Check(
    "reach_hat",
    "T-Rex reaches his hat",
    Arrival,
    topic="Terrible T-Rex",
    question="May T-Rex attack like this, or just leave, when he reaches his hat?",
)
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
