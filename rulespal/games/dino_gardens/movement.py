"""A Dino's move: how far, over what, and the powers that bend those rules."""

from rulespal.games.dino_gardens.silences import left_open
from rulespal.games.dino_gardens.table import Dino, Obstacle
from rulespal.pack import Because, Check, Choice, Facts, Flag, Number, Result, count

ONE_STEP = "A Dino moves one step at a time to an adjacent space, in any direction."
FULL_DISTANCE = "A Dino must move the full number of spaces on its card, no fewer and no more."
OCCUPIED = "A Dino cannot enter or pass through a space where another Dino stands."
OBSTACLES = "A Dino cannot enter a space with an obstacle: a rock, a stump, the tar pit, the volcano or water."
FROM_HOME = "A Dino leaving home may enter the board on any edge space that has no obstacle."
EDGE_ONLY = "It cannot come in anywhere but the edge of the land."
TUNNELS = (
    "At any point in its move, a Dino on a tunnel opening may go through the tunnel and come out at any other opening."
)
NO_TUNNEL = "Perry cannot use the tunnels."
NO_OCEAN = "Isabelle cannot swim in the ocean, where sea monsters live."
END_ON_LAND = "Isabelle must finish the turn on land, and cannot stop in a river."
ONLY_SWIMMER = "Isabelle is the only Dino who may swim in the rivers."
RIVER_EXIT = "Isabelle may climb out onto any space that borders that river, however far along it."
TOO_HOT = "Perry cannot fly over the volcano, which is too hot."
GABBYS_POWER = "Gabby may move 1 space more than the card says, but never has to."


class Move(Facts):
    dino = Choice(Dino, "Dino", "Which Dino is moving?")
    card = Number("Card says", "How many spaces does the card say to move?", low=1, high=20)
    steps = Number("Spaces moved", "How many spaces in all does the Dino want to move?", high=30).optional()
    extra = Number("Extra spaces", "How many extra spaces does the Dino add to its card?", high=20).optional()
    stops_short = Flag("Leaves steps unused", "Does the Dino stop early, leaving steps unused?", usual=False)
    obstacle = Choice(Obstacle, "Obstacle", "Which obstacle or water does the Dino enter or cross?").optional()
    occupied = Flag(
        "Meets another Dino", "Does the Dino enter or cross a space where another Dino stands?", usual=False
    )
    stops_there = Flag("Ends there", "Does the move end on an obstacle, in water or on another Dino?", usual=False)
    uses_tunnel = Flag("Goes through a tunnel", "Does the Dino travel through a tunnel?", usual=False)
    jumps = Flag("Teleports", "Does the Dino teleport to a distant space?", usual=False)
    beside_river = Flag("Climbs out on the bank", "Does the swimmer climb out right beside the same river?").optional()
    taken = Number("Steps taken so far", "How many steps has the Dino already taken this turn?", high=30, usual=0)


move = Check("move", "Move a Dino", Move, topic="Moving", question="May the Dino move this far, or go this way?")
reach = move.also("reach", "How many spaces can the Dino move with this card?")


def _extra(move: Move) -> int:
    """Spaces moved beyond the card's; negative if the Dino stops short."""
    return 0 if move.steps is None else move.steps - move.card


@move.impossible("The spaces moved must be the card's number plus the extra spaces.")
def the_distances_disagree(move: Move) -> bool:
    return move.steps is not None and move.extra is not None and max(_extra(move), 0) != move.extra


@move.impossible("A Dino that moves all the spaces on its card leaves no step unused.")
def a_full_move_is_called_short(move: Move) -> bool:
    return move.stops_short and move.steps is not None and _extra(move) >= 0


def _still_to_go(move: Move, most: int) -> Result:
    if not move.taken:
        return Result(most, f"The move may be up to {count(most, 'space')}.")
    if (left := most - move.taken) <= 0:
        return Result(0, "No step is left.")
    return Result(left, f"Of {most}, {move.taken} are used, which leaves {count(left, 'space')}.")


@reach.computes(FULL_DISTANCE)
def the_card_is_the_longest_move(move: Move) -> Result | None:
    return _still_to_go(move, move.card)


@reach.computes(GABBYS_POWER, overrides=the_card_is_the_longest_move)
def gabby_reaches_one_further(move: Move) -> Result | None:
    return _still_to_go(move, move.card + 1) if move.dino is Dino.GABBY else None


@move.forbids(OCCUPIED)
def dinos_block_their_spaces(move: Move) -> bool:
    return move.occupied


@left_open(move, "perry_over_dinos", overrides=dinos_block_their_spaces)
def perry_may_clear_other_dinos(move: Move) -> bool:
    return move.occupied and not move.stops_there and move.dino is Dino.PERRY


@move.forbids(ONE_STEP)
def steps_skip_no_space(move: Move) -> bool:
    return move.jumps


@move.forbids(OBSTACLES)
def obstacles_block_the_way(move: Move) -> bool:
    return move.obstacle is not None


@move.allows(ONLY_SWIMMER, overrides=obstacles_block_the_way)
def isabelle_swims_rivers(move: Move) -> bool:
    return move.obstacle is Obstacle.RIVER and move.dino is Dino.ISABELLE


@move.forbids(NO_OCEAN)
def isabelle_keeps_out_of_the_ocean(move: Move) -> bool:
    return move.obstacle is Obstacle.OCEAN and move.dino is Dino.ISABELLE


@move.forbids(END_ON_LAND, overrides=isabelle_swims_rivers)
def isabelle_ends_on_land(move: Move) -> bool:
    return move.obstacle is Obstacle.RIVER and move.stops_there and move.dino is Dino.ISABELLE


@move.allows(RIVER_EXIT)
def isabelle_leaves_a_river_anywhere(move: Move) -> bool:
    return bool(move.beside_river) and move.dino is Dino.ISABELLE


@move.forbids(ONLY_SWIMMER)
def nobody_else_climbs_out_of_a_river(move: Move) -> bool:
    return bool(move.beside_river) and move.dino not in (Dino.ISABELLE, Dino.PERRY)  # Perry flies across.


@move.forbids(RIVER_EXIT)
def a_swim_ends_on_the_bank(move: Move) -> bool:
    return move.beside_river is False


@move.allows(
    "Perry can fly over any space, obstacles and water included, except the volcano.", overrides=obstacles_block_the_way
)
def perry_flies_over_obstacles(move: Move) -> bool:
    return move.obstacle not in (None, Obstacle.VOLCANO) and move.dino is Dino.PERRY


@move.forbids(TOO_HOT)
def the_volcano_is_too_hot(move: Move) -> bool:
    return move.obstacle is Obstacle.VOLCANO and move.dino is Dino.PERRY


@left_open(move, "perry_landing")
def perry_may_have_to_land(move: Move) -> bool:
    return move.stops_there and move.dino is Dino.PERRY


@move.forbids(OBSTACLES)
def no_walker_ends_on_a_blocked_space(move: Move) -> bool:
    """Holds whichever obstacle it is. A named one, or another Dino, has a rule of its own."""
    return move.stops_there and move.obstacle is None and not move.occupied and move.dino is not Dino.PERRY


@move.allows(TUNNELS)
def tunnels_join_their_openings(move: Move) -> bool:
    return move.uses_tunnel


@move.forbids(NO_TUNNEL, overrides=tunnels_join_their_openings)
def perry_keeps_out_of_tunnels(move: Move) -> bool:
    return move.uses_tunnel and move.dino is Dino.PERRY


# After the rules on terrain, which settle a blocked move without trying every distance.
@move.forbids(FULL_DISTANCE)
def the_card_sets_the_distance(move: Move) -> bool | Because:
    if _extra(move) == 0 or (_extra(move) > 0 and move.dino is Dino.GABBY):
        return False
    return Because(f"The card says {count(move.card, 'space')}, not {move.steps}.")


@move.forbids(FULL_DISTANCE)
def no_step_is_left_unused(move: Move) -> bool:
    return move.stops_short


@move.forbids(FULL_DISTANCE)
def only_gabby_adds_a_space(move: Move) -> bool:
    return bool(move.extra) and move.dino is not Dino.GABBY


@move.allows(FULL_DISTANCE)
def the_full_distance_will_do(move: Move) -> bool:
    return move.steps is not None and _extra(move) == 0


@move.allows(GABBYS_POWER)
def gabby_may_go_one_further(move: Move) -> bool:
    return 1 in (_extra(move), move.extra) and move.dino is Dino.GABBY


@move.forbids(GABBYS_POWER)
def gabby_goes_only_one_further(move: Move) -> bool | Because:
    if _extra(move) <= 1 or move.dino is not Dino.GABBY:
        return False
    return Because(f"Gabby may move {move.card} or {move.card + 1} spaces, not {move.steps}.")


@move.forbids(GABBYS_POWER)
def nobody_adds_two_spaces(move: Move) -> bool:
    return (move.extra or 0) > 1


# Last, so that a ruling quotes the more telling rules first.
@move.allows(ONE_STEP)
def steps_go_in_any_direction(move: Move) -> bool:
    return True


class Entry(Facts):
    at_edge = Flag("At the edge", "Does the Dino come onto the board on an edge space?")
    obstacle = Choice(Obstacle, "Obstacle", "Which obstacle is on the space where the Dino comes in?").optional()
    occupied = Flag("Another Dino is there", "Is another Dino standing where the Dino comes in?", usual=False)


leave_home = Check(
    "leave_home", "Come in from home", Entry, topic="Moving", question="May a Dino leaving home enter the board here?"
)


@leave_home.allows(FROM_HOME)
def any_free_edge_is_a_way_in(entry: Entry) -> bool:
    return entry.at_edge


@leave_home.forbids(EDGE_ONLY)
def only_the_edge_is_a_way_in(entry: Entry) -> bool:
    return not entry.at_edge


@leave_home.forbids(FROM_HOME)
def an_obstacle_is_no_way_in(entry: Entry) -> bool:
    return entry.obstacle is not None


@leave_home.forbids(OCCUPIED)
def an_occupied_space_is_no_way_in(entry: Entry) -> bool:
    return entry.occupied
