"""Gaining barriers, and moving barriers and dinosaurs between the holding area and the ranch."""

from enum import StrEnum

from rulespal.games.tiny_epic_dinosaurs import topics
from rulespal.games.tiny_epic_dinosaurs.catching import OFF_LEAVE, Injury
from rulespal.games.tiny_epic_dinosaurs.pieces import Where
from rulespal.pack import Because, Check, Choice, Claim, Facts, Flag, Number, Result

_EVERYTHING = (
    "In the arrange ranch phase, you move every barrier and every dinosaur from your holding area to your ranch."
)
_WAIT = "Dinosaurs and barriers wait in the holding area until the arrange ranch phase."
_TWO_BARRIERS = "Paying 1 supply for the other barrier action gives you 2 barriers."
_DOTTED_LINE = "A barrier from your holding area may go on any vacant dotted line of your ranch."
_REARRANGE = (
    "In the arrange ranch phase you may move and rearrange all your dinosaurs, including those that were already in "
    "your ranch."
)
_ONE_FROM_HOLDING = (
    "The action that takes back barriers also lets you move 1 dinosaur from your holding area to any vacant space "
    "of your ranch."
)


class BarrierOffer(Facts):
    paid = Number("Supplies paid", "How many supplies does the player pay for barriers?", high=13)
    claimed = Claim("Barriers taken", "How many barriers does the player want to take?", high=30)


offer = Check(
    "gain_barriers",
    "Gain barriers",
    BarrierOffer,
    topic=topics.RANCH,
    question="How many barriers does a barrier action give?",
)


@offer.computes("The free barrier action gives you 1 barrier at no cost.")
def the_free_action_gives_one(player: BarrierOffer) -> Result | None:
    return None if player.paid else Result(1, "You gain 1 barrier.")


@offer.computes(_TWO_BARRIERS)
def a_supply_buys_two(player: BarrierOffer) -> Result | None:
    return Result(2, "You gain 2 barriers.") if player.paid == 1 else None


@offer.forbids(_TWO_BARRIERS)
def more_supplies_buy_no_more(player: BarrierOffer) -> bool | Because:
    return player.paid > 1 and Because("One action takes 1 supply and gives 2 barriers, no more.")


class When(StrEnum):
    ARRANGING = "arrange phase"
    FIRST_PLAYER = "first player action"
    TAKE_BACK = "take-back action"
    BREEDING = "breed phase"
    OTHER = "another time"


class BarrierMove(Facts):
    placed = Flag("Already in the ranch", "Is the barrier already standing in the ranch?")
    when = Choice(When, "When", "In which phase, or with which action, is the barrier moved?")
    at_once = Flag("Placed again at once", "Is a barrier that an action lifts put down again right away?", usual=False)
    vacant_line = Flag("On a vacant dotted line", "Does the barrier go on a vacant dotted line?", usual=True)
    stays_held = Flag(
        "Stays in holding after arranging", "Does the barrier stay in the holding area after arranging?", usual=False
    )


barrier = Check(
    "move_barrier",
    "Place or move a barrier",
    BarrierMove,
    topic=topics.RANCH,
    question="May this barrier be placed, moved or taken back now?",
)


@barrier.allows(_DOTTED_LINE)
def held_barriers_go_on_dotted_lines(move: BarrierMove) -> bool:
    return not move.placed


@barrier.forbids(_DOTTED_LINE)
def barriers_go_nowhere_else(move: BarrierMove) -> bool:
    return not move.vacant_line


@barrier.forbids(_WAIT)
def held_barriers_wait_for_arranging(move: BarrierMove) -> bool | Because:
    early = not move.stays_held and (move.at_once or not move.placed) and move.when is not When.ARRANGING
    return early and Because("Barriers go from your holding area to your ranch only when you arrange.")


@barrier.forbids("A barrier that is already in your ranch cannot be moved when you arrange.")
def placed_barriers_stay_put(move: BarrierMove) -> bool:
    return move.placed


@barrier.allows(
    "The first player action also lets you move any number of your barriers from your ranch back to your holding "
    "area, to be placed again in new positions.",
    overrides=placed_barriers_stay_put,
)
def the_first_player_action_frees_barriers(move: BarrierMove) -> bool:
    return move.placed and move.when is When.FIRST_PLAYER


@barrier.allows(
    "Another action also lets you take any number of your barriers back from your ranch to your holding area.",
    overrides=placed_barriers_stay_put,
)
def the_take_back_action_frees_barriers(move: BarrierMove) -> bool:
    return move.placed and move.when is When.TAKE_BACK


@barrier.leaves_open(
    "Unused barriers: it is unclear whether every held barrier must be placed, or some may wait in the holding area.",
    readings=["Every held barrier must be placed.", "Some may wait in the holding area."],
)
def unused_barriers_are_unsettled(move: BarrierMove) -> bool:
    return move.stays_held


class DinoMove(Facts):
    origin = Choice(Where, "The dinosaur is in", "Where is the dinosaur before it is moved?")
    when = Choice(When, "When", "In which phase, or with which action, is the dinosaur moved?")
    to_holding = Flag("Ends up in the holding area", "Does the dinosaur end up in the holding area?", usual=False)
    moved = Number("Dinosaurs moved", "How many dinosaurs does the player move?", low=1, high=20, usual=1)
    occupied = Flag(
        "The new space is occupied", "Does another dinosaur stay on the space that is moved to?", usual=False
    )
    early = Injury.early
    stays_held = Flag("Kept past arranging", "Is the dinosaur still in holding once the arrange phase is over?")

    def goes_to_holding_from(self, origin: Where) -> bool:
        return self.origin is origin and self.to_holding


dino = Check(
    "move_dinosaur",
    "Move a dinosaur",
    DinoMove,
    topic=topics.RANCH,
    question="May this dinosaur be moved now, or stay in holding?",
)
stay = dino.also("stay", "May a dinosaur be left waiting in the holding area for now?")
_ARRANGED = (When.ARRANGING, When.BREEDING)


@dino.allows(_EVERYTHING)
def held_dinosaurs_enter_the_ranch(move: DinoMove) -> bool:
    return move.when is When.ARRANGING and move.origin is not Where.RANCH


@dino.forbids(_EVERYTHING)
def no_dinosaur_stays_in_holding(move: DinoMove) -> bool:
    return move.to_holding and (move.origin is Where.RANCH or move.when in _ARRANGED)


@dino.allows(_REARRANGE)
def dinosaurs_are_rearranged(move: DinoMove) -> bool:
    return move.when is When.ARRANGING and move.origin is Where.RANCH


@dino.forbids(_REARRANGE)
def ranch_dinosaurs_move_only_then(move: DinoMove) -> bool | Because:
    mistimed = move.origin is Where.RANCH and move.when not in _ARRANGED
    return mistimed and Because("Dinosaurs that are in your ranch are moved only when you arrange.")


@dino.forbids(_WAIT)
def held_dinosaurs_wait_for_arranging(move: DinoMove) -> bool:
    return not move.to_holding and move.origin is not Where.RANCH and move.when is not When.ARRANGING


@dino.computes(_WAIT)
def waiting_is_no_move(move: DinoMove) -> Result | None:
    """With no move to allow, one that is made too early is refused without asking whether it was made."""
    waits = move.goes_to_holding_from(Where.HOLDING) and move.when not in _ARRANGED
    return Result(True, "It may stay in your holding area until you arrange.") if waits else None


@stay.allows(_WAIT)
def a_held_dinosaur_may_wait(move: DinoMove) -> bool:
    return not move.stays_held


@stay.forbids(_EVERYTHING)
def arranging_ends_the_wait(move: DinoMove) -> bool:
    return move.stays_held


@dino.allows(OFF_LEAVE)
def retrieval_brings_it_to_holding(move: DinoMove) -> bool:
    return move.goes_to_holding_from(Where.MEDICAL_LEAVE)


@dino.forbids(OFF_LEAVE)
def leave_lasts_until_retrieval(move: DinoMove) -> bool:
    if not move.goes_to_holding_from(Where.MEDICAL_LEAVE):
        return False
    return move.when in (When.FIRST_PLAYER, When.TAKE_BACK) or (move.when is When.OTHER and move.early)


@dino.allows(_ONE_FROM_HOLDING, overrides=held_dinosaurs_wait_for_arranging)
def the_action_moves_a_held_dinosaur(move: DinoMove) -> bool | Because:
    moves = move.origin is Where.HOLDING and move.when is When.TAKE_BACK
    return moves and Because("Any vacant space will do: enclosures do not matter until you arrange.")


@dino.forbids(_ONE_FROM_HOLDING)
def the_action_moves_only_one(move: DinoMove) -> bool:
    return move.moved > 1 and not move.to_holding and move.when is When.TAKE_BACK


@dino.forbids("Each ranch space holds at most 1 dinosaur, so two dinosaurs can never share a space.")
def an_occupied_space_is_closed(move: DinoMove) -> bool:
    return move.occupied


@dino.leaves_open(
    "Moving to make room: it is unclear whether dinosaurs are fixed once arranging ends, or may be shifted to fit a "
    "newborn.",
    readings=["Dinosaurs are fixed once arranging ends.", "They may be shifted to fit a newborn."],
)
def moving_to_make_room_is_unsettled(move: DinoMove) -> bool:
    return move.when is When.BREEDING and move.origin is Where.RANCH


CHECKS = [offer, barrier, dino]
