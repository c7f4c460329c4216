"""The two things that end a move early: the Hot Springs and a battle."""

from enum import StrEnum

from rulespal.games.dino_gardens.movement import OCCUPIED
from rulespal.games.dino_gardens.silences import left_open
from rulespal.pack import Check, Choice, Facts, Flag


class Interruption(StrEnum):
    HOT_SPRINGS = "the Hot Springs"
    BATTLE = "a rival's seed or plant"


class CutShort(Facts):
    reaches = Choice(Interruption, "Steps on", "What does the Dino step on?")
    keeps_moving = Flag("Moves on afterwards", "Does the Dino move on afterwards?").optional()
    battles = Flag("Fights a battle", "Is a battle fought?").optional()
    flies = Flag("Perry flies over it", "Is this Perry, flying over the space?", usual=False)
    guarded = Flag("Its owner stands on that space", "Is the owner standing on that very space?", usual=False)
    occupied = Flag("Another Dino is in the Hot Springs", "Is another Dino in the Hot Springs?", usual=False)
    teammate = Flag("The owner is a teammate", "Does the piece belong to a teammate?", usual=False)


cut_short = Check("cut_short", "Step on the Hot Springs or a rival's piece", CutShort, topic="Moving")
SPRINGS_END_TURN = "Entering the Hot Springs ends the Dino's turn at once, and any steps it had left are lost."
BATTLE_ENDS_TURN = "A battle ends the attacker's turn, win or lose, and any steps it had left are lost."
BATTLE_STARTS = "In any stage, stepping on another Dino's seed or plant starts a Dino Battle."


@cut_short.allows(SPRINGS_END_TURN)
def the_springs_excuse_unused_steps(stop: CutShort) -> bool:
    return stop.reaches is Interruption.HOT_SPRINGS


@cut_short.forbids(SPRINGS_END_TURN)
def the_springs_end_the_turn(stop: CutShort) -> bool:
    return bool(stop.keeps_moving) and stop.reaches is Interruption.HOT_SPRINGS


@cut_short.forbids(OCCUPIED)
def the_springs_hold_one_dino(stop: CutShort) -> bool:
    return stop.occupied


@cut_short.allows(BATTLE_STARTS)
def a_rivals_piece_may_be_attacked(stop: CutShort) -> bool:
    return stop.reaches is Interruption.BATTLE


@cut_short.allows(BATTLE_ENDS_TURN, overrides=a_rivals_piece_may_be_attacked)
def a_battle_excuses_unused_steps(stop: CutShort) -> bool:
    return stop.keeps_moving is False and stop.reaches is Interruption.BATTLE


@cut_short.forbids(BATTLE_ENDS_TURN)
def a_battle_ends_the_turn(stop: CutShort) -> bool:
    return bool(stop.keeps_moving) and stop.reaches is Interruption.BATTLE


@cut_short.forbids(BATTLE_STARTS)
def the_battle_cannot_be_declined(stop: CutShort) -> bool:
    return stop.battles is False and stop.reaches is Interruption.BATTLE


@left_open(
    cut_short,
    "perry_over_gardens",
    overrides=(the_springs_end_the_turn, a_battle_ends_the_turn, the_battle_cannot_be_declined),
)
def perry_may_pass_above(stop: CutShort) -> bool:
    return stop.flies


@left_open(cut_short, "guarded_piece")
def an_owner_may_shield_its_piece(stop: CutShort) -> bool:
    return stop.guarded


@left_open(cut_short, "teammates", overrides=(a_battle_ends_the_turn, the_battle_cannot_be_declined))
def teammates_may_share_a_garden(stop: CutShort) -> bool:
    return stop.teammate
