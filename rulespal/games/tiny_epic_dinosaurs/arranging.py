"""Gaining barriers, and moving barriers and dinosaurs between the holding area and the ranch."""

from enum import StrEnum

from rulespal.games.tiny_epic_dinosaurs import topics
from rulespal.games.tiny_epic_dinosaurs.pieces import Where
from rulespal.pack import Because, Check, Choice, Claim, Facts, Flag, Number, Result, count

_EVERYTHING = (
    "In the arrange ranch phase, you move every barrier and every dinosaur from your holding area to your ranch."
)
_WAIT = "Dinosaurs and barriers wait in the holding area until the arrange ranch phase."


class Offer(Facts):
    paid = Number("Supplies paid", "Do you pay a supply (1) or take the free barrier (0)?", high=13)
    claimed = Claim(high=30)


offer = Check("gain_barriers", "Gain barriers", Offer, topic=topics.RANCH)
_TWO_BARRIERS = "Paying 1 supply for the other barrier action gives you 2 barriers."


@offer.computes("The free barrier action gives you 1 barrier at no cost.")
def the_free_action_gives_one(player: Offer) -> Result | None:
    return None if player.paid else Result(1, "You gain 1 barrier.")


@offer.computes(_TWO_BARRIERS)
def a_supply_buys_two(player: Offer) -> Result | None:
    return Result(2, "You gain 2 barriers.") if player.paid == 1 else None


@offer.forbids(_TWO_BARRIERS)
def more_supplies_buy_no_more(player: Offer) -> bool | Because:
    return player.paid > 1 and Because("One action takes 1 supply and gives 2 barriers, no more.")


class When(StrEnum):
    ARRANGING = "in the arrange ranch phase"
    FIRST_PLAYER = "with the first player action"
    TAKE_BACK = "with the action that takes back barriers and moves a dinosaur"
    BREEDING = "in the breed phase"
    OTHER = "at another time"


class BarrierPlan(StrEnum):
    PLACE = "place one from my holding area"
    MOVE = "move one that is in my ranch to another line"
    TAKE_BACK = "take some back to my holding area"
    HOLD = "leave one in my holding area"


class BarrierMove(Facts):
    plan = Choice(BarrierPlan, "You want to", "Is the barrier in your holding area, or already in your ranch?")
    when = Choice(When, "When", "In which phase, or with which action?")
    at_once = Flag("It goes to its new line at once", "Do you put it on its new line at once?", usual=False)
    vacant_line = Flag("It goes on a vacant dotted line", "Does it go on a vacant dotted line?", usual=True)


barrier = Check("move_barrier", "Place or move a barrier", BarrierMove, topic=topics.RANCH)
_LIFTS = (BarrierPlan.MOVE, BarrierPlan.TAKE_BACK)
_DOTTED_LINE = "A barrier from your holding area may go on any vacant dotted line of your ranch."


@barrier.allows(_DOTTED_LINE)
def held_barriers_go_on_dotted_lines(move: BarrierMove) -> bool:
    return move.plan is BarrierPlan.PLACE


@barrier.forbids(_DOTTED_LINE)
def barriers_go_nowhere_else(move: BarrierMove) -> bool:
    return move.plan is BarrierPlan.PLACE and not move.vacant_line


@barrier.forbids(_WAIT)
def held_barriers_wait_for_arranging(move: BarrierMove) -> bool | Because:
    lifted = move.plan is BarrierPlan.MOVE and move.when in (When.FIRST_PLAYER, When.TAKE_BACK) and move.at_once
    early = lifted or (move.plan is BarrierPlan.PLACE and move.when is not When.ARRANGING)
    return early and Because("Barriers go from your holding area to your ranch only when you arrange.")


@barrier.forbids("A barrier that is already in your ranch cannot be moved when you arrange.")
def placed_barriers_stay_put(move: BarrierMove) -> bool:
    return move.plan in _LIFTS


@barrier.allows(
    "The first player action also lets you move any number of your barriers from your ranch back to your holding "
    "area, to be placed again in new positions.",
    overrides=placed_barriers_stay_put,
)
def the_first_player_action_frees_barriers(move: BarrierMove) -> bool:
    return move.plan in _LIFTS and move.when is When.FIRST_PLAYER


@barrier.allows(
    "Another action also lets you take any number of your barriers back from your ranch to your holding area.",
    overrides=placed_barriers_stay_put,
)
def the_take_back_action_frees_barriers(move: BarrierMove) -> bool:
    return move.plan in _LIFTS and move.when is When.TAKE_BACK


@barrier.leaves_open(
    "Unused barriers: it is unclear whether every held barrier must be placed, or some may wait in the holding area.",
    readings=["Every held barrier must be placed.", "Some may wait in the holding area."],
)
def unused_barriers_are_unsettled(move: BarrierMove) -> bool:
    return move.plan is BarrierPlan.HOLD


class DinoMove(Facts):
    origin = Choice(Where, "The dinosaur is in", "Is the dinosaur in your ranch or in your holding area?")
    to_holding = Flag("It stays in, or goes to, your holding area", usual=False)
    when = Choice(When, "When", "In which phase, or with which action?")
    moved = Number("Dinosaurs moved", "How many dinosaurs do you move?", low=1, high=20, usual=1)
    occupied = Flag("Another dinosaur stays on the new space", "Is another dinosaur on that space?", usual=False)


dino = Check("move_dinosaur", "Move a dinosaur", DinoMove, topic=topics.RANCH)
_REARRANGE = (
    "In the arrange ranch phase you may move and rearrange all your dinosaurs, including those that were already "
    "in your ranch."
)
_ONE_FROM_HOLDING = (
    "The action that takes back barriers also lets you move 1 dinosaur from your holding area to any vacant space "
    "of your ranch."
)


@dino.allows(_EVERYTHING)
def held_dinosaurs_enter_the_ranch(move: DinoMove) -> bool:
    return move.when is When.ARRANGING and move.origin is not Where.RANCH


@dino.forbids(_EVERYTHING)
def no_dinosaur_stays_in_holding(move: DinoMove) -> bool:
    return move.to_holding


@dino.allows(_REARRANGE)
def dinosaurs_are_rearranged(move: DinoMove) -> bool:
    return move.when is When.ARRANGING and move.origin is Where.RANCH


@dino.forbids(_REARRANGE)
def ranch_dinosaurs_move_only_then(move: DinoMove) -> bool | Because:
    mistimed = move.origin is Where.RANCH and move.when not in (When.ARRANGING, When.BREEDING)
    return mistimed and Because("Dinosaurs that are in your ranch are moved only when you arrange.")


@dino.forbids(_WAIT)
def held_dinosaurs_wait_for_arranging(move: DinoMove) -> bool:
    return move.origin is not Where.RANCH and move.when is not When.ARRANGING


@dino.allows(_ONE_FROM_HOLDING, overrides=held_dinosaurs_wait_for_arranging)
def the_action_moves_a_held_dinosaur(move: DinoMove) -> bool | Because:
    moves = move.origin is Where.HOLDING and move.when is When.TAKE_BACK
    return moves and Because("Any vacant space will do: enclosures do not matter until you arrange.")


@dino.forbids(_ONE_FROM_HOLDING)
def the_action_moves_only_one(move: DinoMove) -> bool | Because:
    many = move.moved > 1 and move.when is When.TAKE_BACK
    return many and Because(f"The action moves 1 dinosaur, not {count(move.moved, 'dinosaur')}.")


@dino.forbids("Each ranch space holds at most 1 dinosaur, so two dinosaurs can never share a space.")
def an_occupied_space_is_closed(move: DinoMove) -> bool:
    return move.occupied


@dino.leaves_open(
    "Moving to make room: it is unclear whether dinosaurs are fixed once arranging ends, or may be shifted to fit "
    "a newborn.",
    readings=["Dinosaurs are fixed once arranging ends.", "They may be shifted to fit a newborn."],
)
def moving_to_make_room_is_unsettled(move: DinoMove) -> bool:
    return move.when is When.BREEDING and move.origin is Where.RANCH


CHECKS = [offer, barrier, dino]
