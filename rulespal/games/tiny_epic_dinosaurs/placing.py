"""Placing ranchers on an action space, and outbidding those who are there."""

from rulespal.games.tiny_epic_dinosaurs import topics
from rulespal.pack import Because, Check, Claim, Facts, Flag, Number, Result, count

LEAD_COUNTS_AS = 2
_ONE_MORE = (
    "To outbid on an occupied space, you must place 1 more rancher than the opponent who has the most ranchers there."
)
_LEAD = "The lead rancher counts as 2 regular ranchers."


class Placement(Facts):
    rival_regulars = Number(
        "Regular ranchers there of the strongest opponent",
        "How many regular ranchers does the strongest opponent have on the space?",
        high=4,
    )
    rival_lead = Flag(
        "That opponent's lead rancher is there", "Is the strongest opponent's lead rancher on the space?", usual=False
    )
    regulars = Number(
        "Regular ranchers placed", "How many regular ranchers does the player want to place?", high=4, usual=0
    )
    lead = Flag("Lead rancher placed", "Does the player place their own lead rancher?", usual=False)
    already_there = Flag(
        "Own rancher already there", "Does the player already have their own rancher on the space?", usual=False
    )
    injured_there = Flag(
        "Own rancher injured there", "Was the player's own rancher injured on the space this round?", usual=False
    )
    rival_injured = Flag(
        "Opponent injured there", "Was an opponent's rancher injured on the space this round?", usual=False
    )
    claimed = Claim("Ranchers said to be needed", "How many ranchers are said to be needed?", high=12)

    @property
    def to_beat(self) -> int:
        return self.rival_regulars + LEAD_COUNTS_AS * self.rival_lead

    @property
    def placed(self) -> int:
        return self.regulars + LEAD_COUNTS_AS * self.lead


place = Check(
    "place",
    "Place ranchers on an action space",
    Placement,
    topic=topics.RANCHERS,
    question="May these ranchers be placed on this action space?",
)
needed = place.also("needed", "How many regular ranchers are needed to take an action space?", claim=Placement.claimed)


@place.allows("An empty action space takes 1 rancher, which may be a regular rancher or your lead rancher.")
def one_rancher_takes_an_empty_space(move: Placement) -> bool:
    return move.to_beat == 0


@place.allows("You may use an action space that opponents already occupy.")
def occupied_spaces_can_be_outbid(move: Placement) -> bool:
    return move.to_beat > 0


@place.allows(_LEAD)
def the_lead_counts_as_two(move: Placement) -> bool:
    return (move.lead or move.rival_lead) and move.to_beat > 0


@place.allows("The action space that an injured rancher leaves is open again for other players.")
def the_space_reopens(move: Placement) -> bool:
    return move.rival_injured


@place.forbids(_ONE_MORE)
def outbidding_takes_one_more(move: Placement) -> bool | Because:
    return move.placed <= move.to_beat and Because(
        f"You need ranchers that count as {move.to_beat + 1}, and yours count as {move.placed}."
    )


@place.forbids(
    "You may never place ranchers on an action space where you already have ranchers, so you cannot take that "
    "action again in the round.",
    overrides=occupied_spaces_can_be_outbid,
)
def nobody_takes_a_space_twice(move: Placement) -> bool:
    return move.already_there


@place.leaves_open(
    "Overpaying: it is unclear whether you may place more ranchers than needed, to deter others, or only the exact "
    "number.",
    readings=["You may place extra ranchers to deter others.", "You must place exactly the number needed."],
)
def overpaying_is_unsettled(move: Placement) -> bool:
    return move.regulars + move.lead > 1 and move.placed > move.to_beat + 1


@place.leaves_open(
    "Returning after an injury: it is unclear whether the injured player may use that space again, or it reopens "
    "only for the others.",
    readings=["You may, as you have no rancher there.", "The space reopens only for the other players."],
    overrides=outbidding_takes_one_more,
)
def returning_after_an_injury_is_unsettled(move: Placement) -> bool:
    return move.injured_there


needed.shares(nobody_takes_a_space_twice, returning_after_an_injury_is_unsettled)


@needed.step("The ranchers of different opponents are not added together.")
def strongest_opponent(move: Placement) -> tuple[int, str]:
    return move.to_beat, f"The strongest opponent there, with a lead rancher as 2: {move.to_beat}"


@needed.step(_LEAD)
def beside_the_lead(_: Placement, strength: int) -> tuple[int, str]:
    regulars = max(strength - LEAD_COUNTS_AS, 0)
    return regulars, f"Your lead rancher counts as 2 of the {strength} needed, which leaves {regulars}"


@needed.computes(_ONE_MORE)
def a_space_takes_one_more(move: Placement) -> Result:
    strength = strongest_opponent(move) + 1
    if not move.lead:
        return Result(strength, f"You need {count(strength, 'rancher')}; your lead rancher would count as 2.")
    regulars = beside_the_lead(move, strength)
    return Result(regulars, f"You need your lead rancher and {count(regulars, 'regular rancher')}.")


CHECKS = [place]
