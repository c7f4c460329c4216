"""A Dino's move: how far, over what, and the powers that bend those rules."""

from rulespal.games.dino_gardens.table import Dino, Obstacle, counted
from rulespal.pack import Because, Check, Choice, Choices, Facts, Flag, Number


class Move(Facts):
    dino = Choice(Dino, "Dino", "Which Dino is moving?")
    card = Number("Card says", "How many spaces does the card say?", low=1, high=20).optional()
    steps = Number("Spaces moved", "How many spaces does the Dino choose to move?", high=30).optional()
    obstacles = Choices(Obstacle, "Obstacles entered", "Which obstacles does the move enter?", usual=frozenset())
    stops_there = Flag("Ends on the obstacle", "Does the move end on the obstacle?", usual=False)
    uses_tunnel = Flag("Goes through a tunnel", "Does the move go through a tunnel?", usual=False)
    on_opening = Flag("Crosses or stops on a tunnel opening", "Does it step on a tunnel opening?", usual=False)
    occupied = Flag("Enters another Dino's space", "Is another Dino standing on the way?", usual=False)


move = Check("move", "Move a Dino", Move, topic="Moving")


def _extra(move: Move) -> int:
    """Spaces moved beyond the card's; negative if the Dino stops short."""
    return 0 if move.steps is None or move.card is None else move.steps - move.card


@move.allows("A Dino moves one step at a time to an adjacent space, in any direction.")
def steps_go_in_any_direction(move: Move) -> bool:
    return True


@move.forbids("A Dino must move the full number of spaces on its card, no fewer and no more.")
def the_card_sets_the_distance(move: Move) -> bool | Because:
    return _extra(move) != 0 and Because(f"The card says {counted(move.card or 0, 'space')}, not {move.steps}.")


GABBYS_POWER = "Gabby may move 1 space more than the card says, but never has to."


@move.allows(GABBYS_POWER, overrides=the_card_sets_the_distance)
def gabby_may_go_one_further(move: Move) -> bool:
    return _extra(move) == 1 and move.dino is Dino.GABBY


@move.forbids(GABBYS_POWER, overrides=the_card_sets_the_distance)
def gabby_goes_only_one_further(move: Move) -> bool | Because:
    if move.card is None or _extra(move) <= 1 or move.dino is not Dino.GABBY:
        return False
    return Because(f"Gabby may move {move.card} or {move.card + 1} spaces, not {move.steps}.")


@move.forbids("A Dino cannot enter or pass through a space where another Dino stands.")
def dinos_block_their_spaces(move: Move) -> bool:
    return move.occupied


@move.forbids("A Dino cannot enter a space with an obstacle: a rock, a stump, the tar pit, the volcano or water.")
def obstacles_block_the_way(move: Move) -> bool:
    return bool(move.obstacles)


@move.allows("Isabelle is the only Dino who may swim in the rivers.", overrides=obstacles_block_the_way)
def isabelle_swims_rivers(move: Move) -> bool:
    return move.obstacles == {Obstacle.RIVER} and move.dino is Dino.ISABELLE


@move.forbids("Isabelle cannot swim in the ocean, where sea monsters live.")
def isabelle_keeps_out_of_the_ocean(move: Move) -> bool:
    return Obstacle.OCEAN in move.obstacles and move.dino is Dino.ISABELLE


@move.forbids("Isabelle must finish the turn on land, and cannot stop in a river.", overrides=isabelle_swims_rivers)
def isabelle_ends_on_land(move: Move) -> bool:
    return Obstacle.RIVER in move.obstacles and move.stops_there and move.dino is Dino.ISABELLE


@move.allows(
    "Perry can fly over any space, obstacles and water included, except the volcano.", overrides=obstacles_block_the_way
)
def perry_flies_over_obstacles(move: Move) -> bool:
    return bool(move.obstacles) and Obstacle.VOLCANO not in move.obstacles and move.dino is Dino.PERRY


@move.forbids("Perry cannot fly over the volcano, which is too hot.")
def the_volcano_is_too_hot(move: Move) -> bool:
    return Obstacle.VOLCANO in move.obstacles and move.dino is Dino.PERRY


@move.leaves_open(
    "It is open whether Perry may end a move above an obstacle, or must land on an ordinary space.",
    readings=["Perry must land on an ordinary space.", "Perry may stop above an obstacle."],
)
def perry_may_have_to_land(move: Move) -> bool:
    return bool(move.obstacles) and move.stops_there and move.dino is Dino.PERRY


@move.allows(
    "At any point in its move, a Dino on a tunnel opening may go through the tunnel and come out at any other opening."
)
def tunnels_join_their_openings(move: Move) -> bool:
    return move.uses_tunnel


@move.forbids("Perry cannot use the tunnels.", overrides=tunnels_join_their_openings)
def perry_keeps_out_of_tunnels(move: Move) -> bool:
    return move.uses_tunnel and move.dino is Dino.PERRY


@move.allows("Any Dino may cross a tunnel opening or stop on it without going through the tunnel.")
def openings_are_ordinary_spaces(move: Move) -> bool:
    return move.on_opening and not move.uses_tunnel
