"""Placing ranchers on an action space, and outbidding those who are there."""

from rulespal.pack import Because, Check, Facts, Flag, Number

LEAD_COUNTS_AS = 2


class Placement(Facts):
    regulars = Number("Regular ranchers you place", "How many regular ranchers do you place?", high=4)
    lead = Flag("You place your lead rancher", "Do you place your lead rancher?", usual=False)
    rival_regulars = Number(
        "Regular ranchers of the strongest opponent there",
        "How many regular ranchers does the strongest opponent have on the space?",
        high=4,
    )
    rival_lead = Flag("That opponent's lead rancher is there", "Is that opponent's lead rancher there?", usual=False)
    already_there = Flag("You already have a rancher there", "Do you already have a rancher there?", usual=False)

    @property
    def placed(self) -> int:
        return self.regulars + LEAD_COUNTS_AS * self.lead

    @property
    def to_beat(self) -> int:
        return self.rival_regulars + LEAD_COUNTS_AS * self.rival_lead


place = Check("place", "Place ranchers on an action space", Placement)


@place.allows("An empty action space takes 1 rancher, which may be a regular rancher or your lead rancher.")
def one_rancher_takes_an_empty_space(move: Placement) -> bool:
    return move.to_beat == 0


@place.allows("You may use an action space that opponents already occupy.")
def occupied_spaces_can_be_outbid(move: Placement) -> bool | Because:
    return move.to_beat > 0 and Because(f"Your ranchers count as {move.placed}, which beats {move.to_beat}.")


@place.allows("The lead rancher counts as 2 regular ranchers.")
def the_lead_counts_as_two(move: Placement) -> bool:
    return (move.lead or move.rival_lead) and move.to_beat > 0


@place.forbids("To do so, you must place 1 more rancher than the opponent who has the most ranchers there.")
def outbidding_takes_one_more(move: Placement) -> bool | Because:
    return move.placed <= move.to_beat and Because(
        f"You need ranchers that count as {move.to_beat + 1}, and yours count as {move.placed}."
    )


@place.forbids(
    "You may never place ranchers on an action space where you already have ranchers",
    overrides=occupied_spaces_can_be_outbid,
)
def nobody_takes_a_space_twice(move: Placement) -> bool:
    return move.already_there


@place.leaves_open(
    "Overpaying: it is unclear whether you may place more ranchers than needed",
    readings=["You may place extra ranchers to deter others.", "You must place exactly the number needed."],
)
def overpaying_is_unsettled(move: Placement) -> bool:
    return move.placed > move.to_beat + 1 and move.regulars + move.lead > 1


CHECKS = [place]
