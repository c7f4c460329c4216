"""Paying for an action space, and performing its action."""

from enum import StrEnum

from rulespal.games.tiny_epic_dinosaurs import topics
from rulespal.games.tiny_epic_dinosaurs.pieces import Resource, Stock, Where, amount
from rulespal.pack import Because, Check, Choice, Facts, Flag, Result


class Space(StrEnum):
    MARKET = "dino market"
    FREE_RANGE = "free-range dinosaur"
    ONE_BARRIER = "1 barrier"
    TWO_BARRIERS = "2 barriers"
    ONE_SUPPLY = "a space that costs 1 supply"
    PLANT_AND_MEAT = "the space that costs a plant and a meat"
    DINOSAUR = "the space that costs a dinosaur"
    OTHER = "research, a contract or another space"


_COSTS = {
    Space.MARKET: (Resource.SUPPLIES,),
    Space.TWO_BARRIERS: (Resource.SUPPLIES,),
    Space.ONE_SUPPLY: (Resource.SUPPLIES,),
    Space.PLANT_AND_MEAT: (Resource.PLANTS, Resource.MEAT),
}


class Payment(StrEnum):
    IN_FULL = "in full, at once"
    LATER = "later, or out of what the action gives"
    OTHERWISE = "in part, with something else, or not at all"


class Purchase(Stock):
    space = Choice(Space, "Action space", "Which action space is it?")
    payment = Choice(Payment, "You pay", "How do you pay?", usual=Payment.IN_FULL)
    affordable = Flag("You can pay the cost shown", "Can you pay the cost shown beside the space?")
    has_dinosaur = Flag("You own a dinosaur", "Do you have a dinosaur to pay with?")
    dinosaur_from = Choice(Where, "The dinosaur comes from", "Where is the dinosaur that you pay with?").optional()
    sold_out = Flag("The supply has none of the dinosaurs on offer", usual=False)
    left_of = Choice(Resource, "Work out what is left of", "Which resource do you want counted?").optional()

    @property
    def free(self) -> bool:
        return self.space in (Space.FREE_RANGE, Space.ONE_BARRIER)


pay = Check("pay", "Pay for an action space", Purchase, topic=topics.ACTIONS)
_CANNOT_PAY = "You may not take an action space if you cannot pay its cost."
_PAY_FIRST = "You must pay the cost straight after placing your rancher, before you take the action."


@pay.allows("Buying a dinosaur at the dino market costs 1 supply.")
def the_market_costs_a_supply(buyer: Purchase) -> bool:
    return buyer.space is Space.MARKET


@pay.allows("A free-range space gives you 1 dinosaur of its type, and costs no resources.")
def free_range_is_free(buyer: Purchase) -> bool:
    return buyer.space is Space.FREE_RANGE


@pay.allows("The free barrier action gives you 1 barrier at no cost.")
def one_barrier_is_free(buyer: Purchase) -> bool:
    return buyer.space is Space.ONE_BARRIER


@pay.allows("Paying 1 supply for the other barrier action gives you 2 barriers.")
def two_barriers_cost_a_supply(buyer: Purchase) -> bool:
    return buyer.space is Space.TWO_BARRIERS


@pay.allows("One action space costs 1 plant and 1 meat.")
def one_space_costs_a_plant_and_a_meat(buyer: Purchase) -> bool:
    return buyer.space is Space.PLANT_AND_MEAT


@pay.allows("The dinosaur that pays the cost may come from anywhere, including your ranch or your holding area.")
def any_dinosaur_pays(buyer: Purchase) -> bool:
    return buyer.space is Space.DINOSAUR


@pay.allows("An action space with a dark border has a cost, which is shown beside it.")
def other_spaces_cost_what_they_show(buyer: Purchase) -> bool:
    return buyer.space in (Space.ONE_SUPPLY, Space.OTHER)


@pay.forbids(_CANNOT_PAY)
def no_action_without_its_cost(buyer: Purchase) -> bool | Because:
    if buyer.space is Space.DINOSAUR:
        return buyer.dinosaur_from is None and not buyer.has_dinosaur and Because("You have no dinosaur to pay with.")
    if buyer.space is Space.OTHER:
        return not buyer.affordable
    lacking = next((resource for resource in _COSTS.get(buyer.space, ()) if not buyer.stock(resource)), None)
    return lacking is not None and Because(f"The space costs {amount(1, lacking)}, and you have none.")


@pay.forbids(_PAY_FIRST)
def the_cost_is_paid_first_and_in_full(buyer: Purchase) -> bool:
    return buyer.payment is not Payment.IN_FULL and not buyer.free


@pay.forbids("You may not take an action space if you can perform no part of its action.")
def nothing_to_take_means_no_action(buyer: Purchase) -> bool:
    return buyer.sold_out and buyer.space in (Space.MARKET, Space.FREE_RANGE)


@pay.leaves_open(
    "Paying with a dinosaur: it is unclear whether a dinosaur on medical leave may pay a cost, or only one in the "
    "ranch or holding area.",
    readings=["“Anywhere” includes medical leave.", "Only the ranch and the holding area count."],
)
def paying_from_medical_leave_is_unsettled(buyer: Purchase) -> bool:
    return buyer.space is Space.DINOSAUR and buyer.dinosaur_from is Where.MEDICAL_LEAVE


@pay.computes("Move a resource's marker up the track when you gain that resource, and down when you pay it.")
def paying_moves_the_marker(buyer: Purchase) -> Result | None:
    if buyer.left_of is None or buyer.space is Space.OTHER:
        return None
    have, cost = buyer.stock(buyer.left_of), _COSTS.get(buyer.space, ()).count(buyer.left_of)
    return Result(have - cost, f"{have} − {cost} leaves you {amount(have - cost, buyer.left_of)}.")


@pay.leaves_open(
    "The costs of the research spaces and the contract spaces are not stated, nor which spaces cost a dinosaur or "
    "a plant and a meat."
)
def other_costs_are_not_given(buyer: Purchase) -> bool:
    return buyer.left_of is not None and buyer.space is Space.OTHER


class Parts(StrEnum):
    BOTH = "do both parts, in either order"
    ONE = "do only one of two parts"
    NONE = "do none of it"
    UNABLE = "take it though I can do none of it"


class Performance(Facts):
    plan = Choice(Parts, "You want to", "How much of the action do you perform?")


perform = Check("perform", "Perform an action in part", Performance, topic=topics.ACTIONS)


@perform.allows("When an action has two parts, you may do them in either order.")
def parts_go_in_either_order(action: Performance) -> bool:
    return action.plan is Parts.BOTH


@perform.allows("You may also do only one of the two parts.")
def one_part_is_enough(action: Performance) -> bool:
    return action.plan is Parts.ONE


@perform.forbids("After placing and paying, you must perform at least part of the action.")
def some_part_must_be_performed(action: Performance) -> bool:
    return action.plan is Parts.NONE


@perform.forbids("You may not take an action space if you can perform no part of its action.")
def a_useless_space_is_closed(action: Performance) -> bool:
    return action.plan is Parts.UNABLE


CHECKS = [pay, perform]
