"""Gaining dinosaurs: the market, free-range spaces, the wrangler die and medical leave."""

from enum import StrEnum

from rulespal.games.tiny_epic_dinosaurs import topics
from rulespal.games.tiny_epic_dinosaurs.pieces import Phase
from rulespal.pack import Check, Choice, Claim, Facts, Flag, Number, Result, count

_RUNS_OUT = (
    "If the supply has no dinosaurs of a type left, nobody can gain that type until some are returned to the supply."
)
_MARKET = "A dino market space gives you 1 dinosaur, chosen from the types that the space shows."
_MUST_ROLL = "You must roll the wrangler die before you put a free-range dinosaur in your holding area."
_CLAWS = (
    "If you roll the claw marks, your rancher is injured: the rancher and the captured dinosaur both go to your "
    "medical leave area."
)


class Source(StrEnum):
    FREE_RANGE = "free-range space"
    MARKET = "dino market"


class Face(StrEnum):
    NET = "net"
    EGG = "egg"
    CLAWS = "claw marks"


class Haul(Facts):
    source = Choice(Source, "Action space", "Is it a free-range space or the market?", usual=Source.FREE_RANGE)
    face = Choice(Face, "Wrangler die", "What did the wrangler die show: net, egg or claw marks?")
    in_supply = Number("Dinosaurs of that type in the supply", "How many were in the supply?", high=30).optional()
    holding_only = Flag("Count only those that reach your holding area now", usual=False)
    held = Number("Dinosaurs already in your holding area", high=20, usual=0)
    claimed = Claim(high=20)


haul = Check("wrangle", "Count the dinosaurs that you catch", Haul, topic=topics.ACTIONS)


@haul.step(_RUNS_OUT)
def limit_to_the_supply(catch: Haul, due: int) -> tuple[int, str]:
    if catch.in_supply is None or catch.in_supply >= due:
        return due, ""
    return catch.in_supply, f"Due {due}, but the supply holds {catch.in_supply}"


def _to_holding(catch: Haul, due: int) -> Result:
    gained = limit_to_the_supply(catch, due)
    if catch.holding_only and catch.held:
        return Result(catch.held + gained, f"You gain {gained}, so your holding area has {catch.held + gained}.")
    return Result(gained, f"You put {count(gained, 'dinosaur')} in your holding area.")


@haul.computes(_MARKET)
def the_market_sells_one(catch: Haul) -> Result | None:
    return _to_holding(catch, 1) if catch.source is Source.MARKET else None


@haul.computes("If you roll the net, nothing more happens: you keep the 1 dinosaur that you caught.")
def a_net_catches_one(catch: Haul) -> Result | None:
    return _to_holding(catch, 1) if catch.source is Source.FREE_RANGE and catch.face is Face.NET else None


@haul.computes(
    "If you roll the egg, you gain 1 extra dinosaur of the same type, so 2 dinosaurs go to your holding area."
)
def an_egg_adds_a_second(catch: Haul) -> Result | None:
    return _to_holding(catch, 2) if catch.source is Source.FREE_RANGE and catch.face is Face.EGG else None


@haul.computes(_CLAWS)
def claws_send_both_on_leave(catch: Haul) -> Result | None:
    if catch.source is not Source.FREE_RANGE or catch.face is not Face.CLAWS:
        return None
    if catch.holding_only:
        return Result(catch.held, "None reaches your holding area yet: the dinosaur goes on medical leave first.")
    gained = limit_to_the_supply(catch, 1)
    return Result(gained, f"You get {count(gained, 'dinosaur')}, on medical leave until ranchers are retrieved.")


class Plan(StrEnum):
    TAKE = "take a type that the space shows"
    OTHER_TYPE = "take a type that the space does not show"
    NO_ROLL = "take it without rolling"
    ROLL = "roll the wrangler die"
    REROLL = "roll again, or ignore the roll"
    TO_RANCH = "put it straight into my ranch"
    TO_HOLDING = "put it in my holding area"


class Catch(Facts):
    plan = Choice(Plan, "You want to", "What do you want to do with the dinosaur?")
    source = Choice(Source, "Action space", "Is it a free-range space or the dino market?")
    face = Choice(Face, "Wrangler die", "What did the wrangler die show: net, egg or claw marks?")
    sold_out = Flag("The supply has none of that type", "Has the supply run out of that type?", usual=False)


catch = Check("catch", "Take a dinosaur from a space", Catch, topic=topics.ACTIONS)
_HOLDING = "Dinosaurs and barriers that you gain from an action go to your holding area, not straight to your ranch."
_NO_ROLL = "You do not roll the wrangler die at the dino market."


@catch.allows(_MARKET)
def a_shown_type_may_be_taken(player: Catch) -> bool:
    return player.plan is Plan.TAKE


@catch.forbids(_MARKET)
def the_market_sells_only_what_it_shows(player: Catch) -> bool:
    return player.plan is Plan.OTHER_TYPE and player.source is Source.MARKET


@catch.forbids("A free-range space gives you 1 dinosaur of its type, and costs no resources.")
def free_range_gives_only_its_type(player: Catch) -> bool:
    return player.plan is Plan.OTHER_TYPE and player.source is Source.FREE_RANGE


@catch.forbids(_RUNS_OUT, overrides=a_shown_type_may_be_taken)
def a_type_that_ran_out_cannot_be_gained(player: Catch) -> bool:
    return player.sold_out


@catch.allows(_MUST_ROLL)
def free_range_is_rolled_for(player: Catch) -> bool:
    return player.plan is Plan.ROLL and player.source is Source.FREE_RANGE


@catch.forbids(_MUST_ROLL)
def the_roll_is_made_and_stands(player: Catch) -> bool:
    return player.plan is Plan.REROLL or (player.plan is Plan.NO_ROLL and player.source is Source.FREE_RANGE)


@catch.allows(_NO_ROLL)
def the_market_needs_no_roll(player: Catch) -> bool:
    return player.plan is Plan.NO_ROLL and player.source is Source.MARKET


@catch.forbids(_NO_ROLL)
def the_market_offers_no_roll(player: Catch) -> bool:
    return player.plan is Plan.ROLL and player.source is Source.MARKET


@catch.allows(_HOLDING)
def gains_go_to_holding(player: Catch) -> bool:
    return player.plan is Plan.TO_HOLDING


@catch.forbids(_CLAWS, overrides=gains_go_to_holding)
def a_clawed_catch_goes_on_leave(player: Catch) -> bool:
    return player.plan is Plan.TO_HOLDING and player.source is Source.FREE_RANGE and player.face is Face.CLAWS


@catch.forbids(_HOLDING)
def gains_do_not_go_to_the_ranch(player: Catch) -> bool:
    return player.plan is Plan.TO_RANCH


class InjuryPlan(StrEnum):
    KEEP_DINOSAUR = "keep the dinosaur"
    GET_BACK = "take back or use the rancher or the dinosaur"
    STAY = "leave the rancher on the space"
    ENTER = "use the space that another player's injured rancher left"
    SEND_SOME = "send only some of the ranchers that I placed"
    TO_RANCH = "move the dinosaur from medical leave straight to my ranch"


class Injury(Facts):
    plan = Choice(InjuryPlan, "You want to", "What do you want to do after the claw marks?")
    phase = Choice(Phase, "Phase", "Which phase is it now?")


injury = Check("injury", "Claw marks and medical leave", Injury, topic=topics.ACTIONS)
_BACK = "You get the rancher and the dinosaur back in the retrieve ranchers phase of the same round."


@injury.allows(_BACK)
def leave_ends_at_retrieval(player: Injury) -> bool:
    return player.plan in (InjuryPlan.KEEP_DINOSAUR, InjuryPlan.GET_BACK)


@injury.forbids(_BACK)
def leave_does_not_end_sooner(player: Injury) -> bool:
    return player.plan is InjuryPlan.GET_BACK and player.phase is Phase.ASSIGN


@injury.forbids(_CLAWS)
def an_injured_rancher_leaves(player: Injury) -> bool:
    return player.plan is InjuryPlan.STAY


@injury.forbids("Dinosaurs on medical leave move to your holding area in the retrieve ranchers phase.")
def leave_ends_in_the_holding_area(player: Injury) -> bool:
    return player.plan is InjuryPlan.TO_RANCH and player.phase is not Phase.ARRANGE


@injury.allows(
    "In the arrange ranch phase, you move every barrier and every dinosaur from your holding area to your ranch."
)
def a_recovered_dinosaur_is_arranged(player: Injury) -> bool:
    return player.plan is InjuryPlan.TO_RANCH and player.phase is Phase.ARRANGE


@injury.allows("The action space that an injured rancher leaves is open again for other players.")
def the_space_reopens(player: Injury) -> bool:
    return player.plan is InjuryPlan.ENTER


@injury.leaves_open(
    "Injury with several ranchers: it is unclear whether claw marks send all the ranchers just placed to medical "
    "leave, or only one.",
    readings=["All the ranchers that you just placed go on medical leave.", "Only one of them goes."],
)
def an_injury_to_several_is_unsettled(player: Injury) -> bool:
    return player.plan is InjuryPlan.SEND_SOME


CHECKS = [haul, catch, injury]
