"""Placing ranchers on an action space, and outbidding those who are there."""

from rulespal.games.tiny_epic_dinosaurs import topics
from rulespal.pack import Because, Check, Claim, Facts, Flag, Number, Result, count

LEAD_COUNTS_AS = 2
_ONE_MORE = (
    "To outbid on an occupied space, you must place 1 more rancher than the opponent who has the most ranchers there."
)
_LEAD = "The lead rancher counts as 2 regular ranchers."


class Space(Facts):
    rival_regulars = Number(
        "Most ranchers there of an opponent with only regulars",
        "How many regular ranchers does the strongest opponent have there?",
        high=6,
    )
    rival_lead = Flag("An opponent's lead rancher is there", "Is an opponent's lead rancher there?", usual=False)
    beside_lead = Number("Regular ranchers beside that lead", "How many regulars stand beside it?", high=4, usual=0)
    lead = Flag("You place your lead rancher", "Do you place your lead rancher?", usual=False)
    already_there = Flag("You already have a rancher there", "Do you already have a rancher there?", usual=False)

    @property
    def to_beat(self) -> int:
        return max(self.rival_regulars, LEAD_COUNTS_AS + self.beside_lead if self.rival_lead else 0)


class Placement(Space):
    regulars = Number("Regular ranchers you place", "How many regular ranchers do you place?", high=4)
    only_as_needed = Flag("You would place only as many of those as are needed", usual=False)
    injured_there = Flag("Your own rancher was injured there this round", usual=False)

    @property
    def placed(self) -> int:
        return self.regulars + LEAD_COUNTS_AS * self.lead


place = Check("place", "Place ranchers on an action space", Placement, topic=topics.RANCHERS)


@place.allows("An empty action space takes 1 rancher, which may be a regular rancher or your lead rancher.")
def one_rancher_takes_an_empty_space(move: Placement) -> bool:
    return move.to_beat == 0


@place.allows("You may use an action space that opponents already occupy.")
def occupied_spaces_can_be_outbid(move: Placement) -> bool | Because:
    return move.to_beat > 0 and Because(f"Your ranchers count as {move.placed}, which beats {move.to_beat}.")


@place.allows(_LEAD)
def the_lead_counts_as_two(move: Placement) -> bool:
    return (move.lead or move.rival_lead) and move.to_beat > 0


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
def nobody_takes_a_space_twice(move: Space) -> bool:
    return move.already_there


@place.leaves_open(
    "Overpaying: it is unclear whether you may place more ranchers than needed, to deter others, or only the "
    "exact number.",
    readings=["You may place extra ranchers to deter others.", "You must place exactly the number needed."],
)
def overpaying_is_unsettled(move: Placement) -> bool:
    return not move.only_as_needed and move.regulars + move.lead > 1 and move.placed > move.to_beat + 1


@place.leaves_open(
    "Returning after an injury: it is unclear whether the injured player may use that space again, or it reopens "
    "only for the others.",
    readings=["You may, as you have no rancher there.", "The space reopens only for the other players."],
)
def returning_after_an_injury_is_unsettled(move: Placement) -> bool:
    return move.injured_there


class Bid(Space):
    claimed = Claim(high=12)


bid = Check("outbid", "Count the ranchers that a space takes", Bid, topic=topics.RANCHERS)
bid.shares(nobody_takes_a_space_twice)


@bid.step("The ranchers of different opponents are not added together.")
def strongest_opponent(space: Bid) -> tuple[int, str]:
    return space.to_beat, f"The strongest opponent there, with a lead rancher as 2: {space.to_beat}"


@bid.step(_LEAD)
def beside_the_lead(_: Bid, needed: int) -> tuple[int, str]:
    regulars = max(needed - LEAD_COUNTS_AS, 0)
    return regulars, f"Your lead rancher covers 2 of {needed}, which leaves {regulars}"


@bid.computes(_ONE_MORE)
def a_space_takes_one_more(space: Bid) -> Result:
    needed = strongest_opponent(space) + 1
    if not space.lead:
        return Result(needed, f"You need {count(needed, 'rancher')}; your lead rancher would count as 2.")
    regulars = beside_the_lead(space, needed)
    return Result(regulars, f"You need your lead rancher and {count(regulars, 'regular rancher')}.")


CHECKS = [place, bid]
