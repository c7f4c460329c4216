"""Gaining dinosaurs: the market, free-range spaces, the wrangler die and medical leave."""

from enum import StrEnum

from rulespal.games.tiny_epic_dinosaurs import topics
from rulespal.games.tiny_epic_dinosaurs.pieces import (
    RUNS_OUT,
    Where,
)
from rulespal.pack import Check, Choice, Claim, Facts, Flag, Number, Result, count

_MARKET = "A dino market space gives you 1 dinosaur, chosen from the types that the space shows."
_FREE_RANGE = "A free-range space gives you 1 dinosaur of its type, and costs no resources."
_MUST_ROLL = "You must roll the wrangler die before you put a free-range dinosaur in your holding area."
_NO_ROLL = "You do not roll the wrangler die at the dino market."
_CLAWS = (
    "If you roll the claw marks, your rancher is injured: the rancher and the captured dinosaur both go to your "
    "medical leave area."
)
_HOLDING = "Dinosaurs and barriers that you gain from an action go to your holding area, not straight to your ranch."
OFF_LEAVE = "Dinosaurs on medical leave move to your holding area in the retrieve ranchers phase."
_BACK = "You get the rancher and the dinosaur back in the retrieve ranchers phase of the same round."


class Origin(StrEnum):
    FREE_RANGE = "free-range"
    MARKET = "dino market"


class Face(StrEnum):
    NET = "net"
    EGG = "egg"
    CLAWS = "claw marks"


class Catch(Facts):
    source = Choice(
        Origin, "Action space", "Does the dinosaur come from free-range or the dino market?", usual=Origin.FREE_RANGE
    )
    face = Choice(Face, "Wrangler die", "What did the player's wrangler die show?")
    rolls = Flag("Rolls the die", "Does the player roll the wrangler die?").optional()
    rerolls = Flag("Rerolls or ignores the die", "Does the player reroll or ignore the die's result?", usual=False)
    shown_type = Flag(
        "Takes a type that the space shows", "Does the action space show the type that the player takes?", usual=True
    )
    goes_to = Choice(Where, "The dinosaur goes to", "Where does the player put the new dinosaur?").optional()
    in_supply = Number(
        "Dinosaurs of that type in the supply", "How many dinosaurs of that type are left in the supply?", high=30
    ).optional()
    claimed = Claim("Dinosaurs taken", "How many dinosaurs does the player want to take?", high=20)

    def rolled(self, face: Face) -> bool:
        return self.source is Origin.FREE_RANGE and self.face is face


catch = Check(
    "catch",
    "Take a dinosaur from a space",
    Catch,
    topic=topics.ACTIONS,
    question="May a dinosaur be caught or bought in this way?",
)
haul = catch.also("count", "How many dinosaurs does a catch or a purchase give?", claim=Catch.claimed)


@catch.allows(_MARKET)
def the_market_sells_a_dinosaur(player: Catch) -> bool:
    return player.source is Origin.MARKET


@catch.allows(_FREE_RANGE)
def free_range_gives_a_dinosaur(player: Catch) -> bool:
    return player.source is Origin.FREE_RANGE


@catch.forbids(_MARKET)
def the_market_sells_only_what_it_shows(player: Catch) -> bool:
    return player.source is Origin.MARKET and (not player.shown_type or (player.claimed or 0) > 1)


@catch.forbids(_FREE_RANGE)
def free_range_gives_only_its_type(player: Catch) -> bool:
    if player.source is not Origin.FREE_RANGE:
        return False
    taken = player.claimed or 0
    return not player.shown_type or taken > 2 or (taken == 2 and player.face is not Face.EGG)


@catch.forbids(RUNS_OUT)
def a_type_that_ran_out_cannot_be_gained(player: Catch) -> bool:
    return player.in_supply is not None and player.in_supply < (player.claimed or 1)


@catch.forbids(_MUST_ROLL)
def the_roll_is_made_and_stands(player: Catch) -> bool:
    return player.rerolls or (player.rolls is False and player.source is Origin.FREE_RANGE)


@catch.allows(_NO_ROLL)
def the_market_needs_no_roll(player: Catch) -> bool:
    return player.rolls is False and player.source is Origin.MARKET


@catch.forbids(_NO_ROLL)
def the_market_offers_no_roll(player: Catch) -> bool:
    return bool(player.rolls) and player.source is Origin.MARKET


@catch.allows(_HOLDING)
def gains_go_to_holding(player: Catch) -> bool:
    return player.goes_to is Where.HOLDING


@catch.forbids(_HOLDING)
def gains_go_nowhere_else(player: Catch) -> bool:
    return player.goes_to is Where.RANCH or (player.goes_to is Where.MEDICAL_LEAVE and not player.rolled(Face.CLAWS))


@catch.forbids(_CLAWS, overrides=gains_go_to_holding)
def a_clawed_catch_goes_on_leave(player: Catch) -> bool:
    return player.goes_to is Where.HOLDING and player.rolled(Face.CLAWS)


@haul.step(RUNS_OUT)
def limit_to_the_supply(player: Catch, due: int) -> tuple[int, str]:
    if player.in_supply is None or player.in_supply >= due:
        return due, ""
    return player.in_supply, f"Due {due}, but the supply holds {player.in_supply}"


def _gain(player: Catch, due: int, where: str = "for your holding area") -> Result:
    gained = limit_to_the_supply(player, due)
    return Result(gained, f"You get {count(gained, 'dinosaur')} {where}.")


@haul.computes(_MARKET)
def the_market_sells_one(player: Catch) -> Result | None:
    return _gain(player, 1) if player.source is Origin.MARKET else None


@haul.computes("If you roll the net, nothing more happens: you keep the 1 dinosaur that you caught.")
def a_net_catches_one(player: Catch) -> Result | None:
    return _gain(player, 1) if player.rolled(Face.NET) else None


@haul.computes(
    "If you roll the egg, you gain 1 extra dinosaur of the same type, so 2 dinosaurs go to your holding area."
)
def an_egg_adds_a_second(player: Catch) -> Result | None:
    return _gain(player, 2) if player.rolled(Face.EGG) else None


@haul.computes(_CLAWS)
def claws_send_both_on_leave(player: Catch) -> Result | None:
    return _gain(player, 1, "once ranchers are retrieved") if player.rolled(Face.CLAWS) else None


class Injury(Facts):
    early = Flag(
        "Wanted back before retrieval", "Is the injured rancher or dinosaur wanted back before the retrieve phase?"
    )
    stays = Flag("The rancher stays on the space", "Does the injured rancher stay on the action space?", usual=False)
    to_ranch = Flag(
        "Skips the holding area", "Does the dinosaur go from medical leave straight to the ranch?", usual=False
    )
    sends_some = Flag(
        "Sends only some ranchers", "Does just one of several placed ranchers go on medical leave?", usual=False
    )


injury = Check(
    "injury",
    "Claw marks and medical leave",
    Injury,
    topic=topics.ACTIONS,
    question="May an injured rancher or dinosaur leave medical leave now?",
)


@injury.allows(_BACK)
def leave_ends_at_retrieval(player: Injury) -> bool:
    return not player.early


@injury.forbids(_BACK)
def leave_does_not_end_sooner(player: Injury) -> bool:
    return player.early


@injury.forbids(_CLAWS)
def an_injured_rancher_leaves(player: Injury) -> bool:
    return player.stays


@injury.forbids(OFF_LEAVE)
def leave_ends_in_the_holding_area(player: Injury) -> bool:
    return player.to_ranch


@injury.leaves_open(
    "Injury with several ranchers: it is unclear whether claw marks send all the ranchers just placed to medical "
    "leave, or only one.",
    readings=["All the ranchers that you just placed go on medical leave.", "Only one of them goes."],
    overrides=[leave_does_not_end_sooner, an_injured_rancher_leaves],
)
def an_injury_to_several_is_unsettled(player: Injury) -> bool:
    return player.sends_some


CHECKS = [catch, injury]
