"""A Dino's move: how far, over what, and the powers that bend those rules."""

from rulespal.games.dino_gardens.silences import left_open
from rulespal.games.dino_gardens.table import Dino, Obstacle
from rulespal.pack import Because, Check, Choice, Choices, Facts, Flag, Number, Result, count

ONE_STEP = "A Dino moves one step at a time to an adjacent space, in any direction."
FULL_DISTANCE = "A Dino must move the full number of spaces on its card, no fewer and no more."
OCCUPIED = "A Dino cannot enter or pass through a space where another Dino stands."
OBSTACLES = "A Dino cannot enter a space with an obstacle: a rock, a stump, the tar pit, the volcano or water."
OWN_PIECES = "A Dino may walk freely over its own seeds and plants."
FROM_HOME = "A Dino leaving home may enter the board on any edge space that has no obstacle."
EDGE_ONLY = "It cannot come in anywhere but the edge of the land."
TUNNELS = (
    "At any point in its move, a Dino on a tunnel opening may go through the tunnel and come out at any other opening."
)
NO_TUNNEL = "Perry cannot use the tunnels."
NO_OCEAN = "Isabelle cannot swim in the ocean, where sea monsters live."
END_ON_LAND = "Isabelle must finish the turn on land, and cannot stop in a river."
TOO_HOT = "Perry cannot fly over the volcano, which is too hot."
GABBYS_POWER = "Gabby may move 1 space more than the card says, but never has to."


class Move(Facts):
    dino = Choice(Dino, "Dino", "Which Dino is moving?")
    card = Number("Card says", "How many spaces does the card say?", low=1, high=20)
    steps = Number("Spaces moved", "How many spaces does the Dino choose to move?", high=30).optional()
    extra = Number("Or, spaces beyond the card", "How many spaces more than the card?", low=-20, high=20).optional()
    steps_left = Number("Steps left", "How many steps are left before the river?", high=30).optional()
    obstacles = Choices(Obstacle, "Obstacles entered", "Which obstacles does the move enter?", usual=frozenset())
    stops_there = Flag("Ends there", "Does the move end on that space?", usual=False)
    uses_tunnel = Flag("Goes through a tunnel", "Does the move go through a tunnel?", usual=False)
    on_opening = Flag("Crosses or stops on a tunnel opening", "Does it step on a tunnel opening?", usual=False)
    occupied = Flag("Enters another Dino's space", "Is another Dino standing on the way?", usual=False)
    own_piece = Flag("Steps on its own seed or plant", "Does it step on its own seed or plant?", usual=False)
    jumps = Flag("Jumps to a space that is not adjacent", "Does any step skip a space?", usual=False)
    backtracks = Flag("Revisits a space", "Does the move return to a space it has visited?", usual=False)
    meets_trex = Flag("Enters T-Rex's space", "Does the move enter T-Rex's space?", usual=False)
    at_edge = Flag("Comes in from home at the edge", "Does the Dino come in from home on an edge space?").optional()
    beside_river = Flag("Climbs out beside the river", "Does the Dino climb out next to the same river?").optional()
    asks_reach = Flag("Work out how far it can still go", "Do you want to know how far it can go?", usual=False)
    taken = Number("Steps taken so far", "How many steps has the Dino taken so far?", high=30, usual=0)
    flies = Flag("Flies over", "Is the Dino flying over the space?", usual=False)


move = Check("move", "Move a Dino", Move, topic="Moving")


def _extra(move: Move) -> int:
    """Spaces moved beyond the card's; negative if the Dino stops short."""
    return (move.extra or 0) if move.steps is None else move.steps - move.card


@move.impossible("The spaces moved must be the card's number plus the spaces beyond it.")
def the_distances_disagree(move: Move) -> bool:
    return move.steps is not None and move.extra is not None and move.steps != move.card + move.extra


@move.forbids(FULL_DISTANCE)
def the_card_sets_the_distance(move: Move) -> bool | Because:
    if _extra(move) == 0:
        return False
    return move.steps is None or Because(f"The card says {count(move.card, 'space')}, not {move.steps}.")


@move.allows(FULL_DISTANCE)
def the_full_distance_will_do(move: Move) -> bool:
    return move.steps is not None and _extra(move) == 0


@move.allows(GABBYS_POWER, overrides=the_card_sets_the_distance)
def gabby_may_go_one_further(move: Move) -> bool:
    return _extra(move) == 1 and move.dino is Dino.GABBY


@move.forbids(GABBYS_POWER, overrides=the_card_sets_the_distance)
def gabby_goes_only_one_further(move: Move) -> bool | Because:
    if _extra(move) <= 1 or move.dino is not Dino.GABBY:
        return False
    return move.steps is None or Because(f"Gabby may move {move.card} or {move.card + 1} spaces, not {move.steps}.")


def _still_to_go(move: Move, most: int) -> Result:
    if not move.taken:
        return Result(most, f"The move may be up to {count(most, 'space')}.")
    left = max(most - move.taken, 0)
    return Result(left, f"Of {most}, {move.taken} are used, which leaves {count(left, 'space')}.")


@move.computes(FULL_DISTANCE)
def the_card_is_the_longest_move(move: Move) -> Result | None:
    return _still_to_go(move, move.card) if move.asks_reach else None


@move.computes(GABBYS_POWER, overrides=the_card_is_the_longest_move)
def gabby_reaches_one_further(move: Move) -> Result | None:
    return _still_to_go(move, move.card + 1) if move.asks_reach and move.dino is Dino.GABBY else None


@move.forbids(OCCUPIED)
def dinos_block_their_spaces(move: Move) -> bool:
    return move.occupied


@left_open(move, "perry_over_dinos", overrides=dinos_block_their_spaces)
def perry_may_clear_other_dinos(move: Move) -> bool:
    return move.occupied and move.flies and not move.stops_there and move.dino is Dino.PERRY


@move.forbids(ONE_STEP)
def steps_skip_no_space(move: Move) -> bool:
    return move.jumps


@move.allows(OWN_PIECES)
def own_pieces_are_no_obstacle(move: Move) -> bool:
    return move.own_piece


@left_open(move, "backtracking")
def backtracking_may_be_barred(move: Move) -> bool:
    return move.backtracks


@left_open(move, "trex_blocking")
def trex_may_block_his_space(move: Move) -> bool:
    return move.meets_trex


@move.allows(FROM_HOME)
def any_free_edge_is_a_way_in(move: Move) -> bool:
    return bool(move.at_edge)


@move.forbids(EDGE_ONLY)
def only_the_edge_is_a_way_in(move: Move) -> bool:
    return move.at_edge is False


@move.forbids(FROM_HOME, overrides=any_free_edge_is_a_way_in)
def an_obstacle_is_no_way_in(move: Move) -> bool:
    return bool(move.at_edge and move.obstacles)


@move.forbids(OBSTACLES)
def obstacles_block_the_way(move: Move) -> bool:
    return bool(move.obstacles)


@move.allows("Isabelle is the only Dino who may swim in the rivers.", overrides=obstacles_block_the_way)
def isabelle_swims_rivers(move: Move) -> bool:
    return move.obstacles == {Obstacle.RIVER} and move.dino is Dino.ISABELLE


@move.forbids(NO_OCEAN)
def isabelle_keeps_out_of_the_ocean(move: Move) -> bool:
    return Obstacle.OCEAN in move.obstacles and move.dino is Dino.ISABELLE


@move.forbids(END_ON_LAND, overrides=isabelle_swims_rivers)
def isabelle_ends_on_land(move: Move) -> bool:
    return Obstacle.RIVER in move.obstacles and move.stops_there and move.dino is Dino.ISABELLE


@move.allows(
    "Perry can fly over any space, obstacles and water included, except the volcano.", overrides=obstacles_block_the_way
)
def perry_flies_over_obstacles(move: Move) -> bool:
    return bool(move.obstacles) and Obstacle.VOLCANO not in move.obstacles and move.dino is Dino.PERRY


@move.forbids(TOO_HOT)
def the_volcano_is_too_hot(move: Move) -> bool:
    return Obstacle.VOLCANO in move.obstacles and move.dino is Dino.PERRY


@left_open(move, "perry_landing")
def perry_may_have_to_land(move: Move) -> bool:
    return bool(move.obstacles) and move.stops_there and move.dino is Dino.PERRY


@move.allows(TUNNELS)
def tunnels_join_their_openings(move: Move) -> bool:
    return move.uses_tunnel


@move.forbids(NO_TUNNEL, overrides=tunnels_join_their_openings)
def perry_keeps_out_of_tunnels(move: Move) -> bool:
    return move.uses_tunnel and move.dino is Dino.PERRY


@move.allows("Any Dino may cross a tunnel opening or stop on it without going through the tunnel.")
def openings_are_ordinary_spaces(move: Move) -> bool:
    return move.on_opening and not move.uses_tunnel


RIVER_EXIT = "Isabelle may climb out onto any space that borders that river, however far along it."


@move.allows(RIVER_EXIT)
def isabelle_leaves_a_river_anywhere(move: Move) -> bool:
    return bool(move.beside_river) and move.dino is Dino.ISABELLE


@move.forbids("Isabelle is the only Dino who may swim in the rivers.")
def nobody_else_climbs_out_of_a_river(move: Move) -> bool:
    return bool(move.beside_river) and move.dino not in (Dino.ISABELLE, Dino.PERRY)  # Perry flies across.


@move.forbids(RIVER_EXIT)
def a_swim_ends_on_the_bank(move: Move) -> bool:
    return move.beside_river is False


@left_open(move, "river_exit")
def climbing_out_may_cost_a_step(move: Move) -> bool:
    return bool(move.beside_river) and move.steps_left == 1 and move.dino is Dino.ISABELLE


@move.forbids("Entering a river costs Isabelle 1 step.")
def a_river_is_not_free(move: Move) -> bool:
    return Obstacle.RIVER in move.obstacles and move.steps_left == 0


# Last, so that a ruling quotes the more telling rules first.
@move.allows(ONE_STEP)
def steps_go_in_any_direction(move: Move) -> bool:
    return True
