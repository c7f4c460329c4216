"""Whose turn it is, the ranchers that a player has, and the first player token."""

from enum import StrEnum

from rulespal.games.tiny_epic_dinosaurs import topics
from rulespal.games.tiny_epic_dinosaurs.pieces import LAST_ROUND
from rulespal.pack import Because, Check, Choice, Claim, Facts, Flag, Number, Result, count

EXTRA_RANCHER_ROUND = 4


class Plan(StrEnum):
    GO_ON = "take a turn"
    PASS = "pass"
    TWO_SPACES = "use two action spaces in one turn"
    OUT_OF_TURN = "play out of clockwise order"
    END_PHASE = "end the assign ranchers phase"
    TAKE_BACK = "take back or move a placed rancher"


class Turn(Facts):
    plan = Choice(Plan, "You want to", "What do you want to do?")
    has_ranchers = Flag("You have ranchers left", "Do you have any ranchers left to place?")
    others_have_ranchers = Flag("Somebody else has ranchers left", "Does anybody else have ranchers left?")
    retrieving = Flag("It is the retrieve ranchers phase", "Is it the retrieve ranchers phase?")


turn = Check("turn", "Take turns assigning ranchers", Turn, topic=topics.RANCHERS)
_SKIPPED = "A player who has no ranchers left is skipped, and the others keep taking turns."
_PHASE_ENDS = "The phase ends when nobody has a rancher left to place."
_RETRIEVE = (
    "In the retrieve ranchers phase, all your ranchers return to your player mat, including injured ranchers on "
    "medical leave."
)


@turn.allows("Players take turns assigning ranchers, clockwise from the first player.")
def players_take_turns(player: Turn) -> bool:
    return player.plan is Plan.GO_ON


@turn.forbids(_SKIPPED, overrides=players_take_turns)
def no_ranchers_no_turn(player: Turn) -> bool:
    return player.plan is Plan.GO_ON and not player.has_ranchers


@turn.allows(_SKIPPED)
def an_empty_mat_is_skipped(player: Turn) -> bool:
    return player.plan is Plan.PASS and not player.has_ranchers


@turn.leaves_open(
    "Passing: it is not stated whether a player with ranchers left may pass, "
    "or must place while a legal space remains.",
    readings=["You may pass.", "You must place while any legal space remains."],
)
def passing_is_unsettled(player: Turn) -> bool:
    return player.plan is Plan.PASS and player.has_ranchers


@turn.forbids("On your turn you place ranchers on 1 action space and take its action.")
def one_space_a_turn(player: Turn) -> bool:
    return player.plan is Plan.TWO_SPACES


@turn.forbids("Players take turns assigning ranchers, clockwise from the first player.")
def turns_go_clockwise(player: Turn) -> bool:
    return player.plan is Plan.OUT_OF_TURN


@turn.allows(_PHASE_ENDS)
def the_phase_ends_with_the_last_rancher(player: Turn) -> bool:
    return player.plan is Plan.END_PHASE and not (player.has_ranchers or player.others_have_ranchers)


@turn.forbids(_PHASE_ENDS)
def the_phase_does_not_end_sooner(player: Turn) -> bool:
    return player.plan is Plan.END_PHASE and (player.has_ranchers or player.others_have_ranchers)


@turn.allows(_RETRIEVE)
def ranchers_are_retrieved(player: Turn) -> bool:
    return player.plan is Plan.TAKE_BACK and player.retrieving


@turn.forbids(_RETRIEVE)
def placed_ranchers_stay_until_then(player: Turn) -> bool:
    return player.plan is Plan.TAKE_BACK and not player.retrieving


class Asked(StrEnum):
    ALL = "how many ranchers I have"
    REGULARS = "how many regular ranchers I have"
    STRENGTH = "what my ranchers count as together"
    EXTRA = "may I use my fifth rancher"


class Crew(Facts):
    round = Number("Round", "Which round is it?", low=1, high=LAST_ROUND)
    asked = Choice(Asked, "Question", "What do you want to know?", usual=Asked.ALL)
    used = Number("Ranchers already placed", "How many have you placed this round?", high=5, usual=0)
    claimed = Claim(high=12)


crew = Check("ranchers", "Count your ranchers", Crew, topic=topics.RANCHERS)
_EXTRA = "Each player gains their extra rancher, the fifth, from the round track at the start of round 4."


@crew.impossible("Before round 4 a player has only 4 ranchers to place.")
def _(player: Crew) -> bool:
    return player.used == 5 and player.round < EXTRA_RANCHER_ROUND


@crew.step(_EXTRA)
def regular_ranchers(player: Crew) -> tuple[int, str]:
    if player.round < EXTRA_RANCHER_ROUND:
        return 3, "Regular ranchers before round 4: 3"
    return 4, "Regular ranchers from round 4: 3 + 1 = 4"


@crew.computes("A player starts with 4 ranchers to use: 3 regular ranchers and 1 lead rancher.")
def a_crew_is_a_lead_and_regulars(player: Crew) -> Result | None:
    if player.asked is Asked.EXTRA:
        return None
    regulars = regular_ranchers(player)
    if player.asked is Asked.STRENGTH:
        return Result(regulars + 2, f"{regulars} regular ranchers and the lead rancher count as {regulars + 2}.")
    with_lead = player.asked is Asked.ALL
    left = max(regulars + with_lead - player.used, 0)
    what = count(left, "rancher" if with_lead else "regular rancher")
    return Result(left, f"You have {what} to place{', counting your lead' if with_lead and not player.used else ''}.")


@crew.allows(_EXTRA)
def the_fifth_rancher_joins_in_round_four(player: Crew) -> bool:
    return player.asked is Asked.EXTRA and player.round >= EXTRA_RANCHER_ROUND


@crew.forbids("The fifth rancher, a regular one, waits on the fourth space of the round track until round 4.")
def the_fifth_rancher_waits(player: Crew) -> bool | Because:
    early = player.asked is Asked.EXTRA and player.round < EXTRA_RANCHER_ROUND
    return early and Because(f"It is only round {player.round}.")


class TokenPlan(StrEnum):
    TAKE = "take the token from another player"
    KEEP = "take the action while I hold the token"
    REFUSE = "keep the token when another player takes the action"
    LEAD_AT_ONCE = "change the turn order at once"
    LEAD_NEXT_ROUND = "go first next round"
    PASS_ON = "pass the token on without the action"


class Token(Facts):
    plan = Choice(TokenPlan, "You want to", "What do you want to do with the first player token?")
    lifts_barrier = Flag("You take back a barrier too", "Do you take back a barrier with the action?")


token = Check("first_player", "Take the first player token", Token, topic=topics.RANCHERS)
_TAKES_TOKEN = "The first player action gives you the first player token, whoever has it."


@token.allows(_TAKES_TOKEN)
def the_action_takes_the_token(player: Token) -> bool:
    return player.plan is TokenPlan.TAKE


@token.forbids(_TAKES_TOKEN)
def only_the_action_moves_the_token(player: Token) -> bool:
    return player.plan in (TokenPlan.REFUSE, TokenPlan.PASS_ON)


@token.allows("If you already hold the token, you keep it.")
def the_holder_keeps_the_token(player: Token) -> bool:
    return player.plan is TokenPlan.KEEP


@token.leaves_open(
    "The token as an action: it is unclear whether keeping a first player token that you already hold counts as "
    "part of the action, or you must also take back a barrier.",
    readings=["Keeping the token is part of the action.", "The holder must also take back a barrier."],
)
def keeping_the_token_alone_is_unsettled(player: Token) -> bool:
    return player.plan is TokenPlan.KEEP and not player.lifts_barrier


@token.allows("Players take turns assigning ranchers, clockwise from the first player.")
def the_holder_leads_the_next_round(player: Token) -> bool:
    return player.plan is TokenPlan.LEAD_NEXT_ROUND


@token.leaves_open(
    "Taking the token: it is unclear whether taking the first player token changes the turn order at once, or "
    "from the next round.",
    readings=["The order changes from the next round.", "The order changes at once."],
)
def when_the_order_changes_is_unsettled(player: Token) -> bool:
    return player.plan is TokenPlan.LEAD_AT_ONCE


CHECKS = [turn, crew, token]
