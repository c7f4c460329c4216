"""Completing public and private contracts."""

from enum import StrEnum

from rulespal.games.tiny_epic_dinosaurs import topics
from rulespal.pack import Because, Check, Choice, Facts, Flag, Number, Result, count

_COLORS = ("blues", "reds", "greens", "purples", "others")
_RETURN_ALL = "To complete a contract, you must return all the dinosaurs that it shows from your ranch to the supply."
_ONE_PUBLIC = "Each contract action lets you complete 1 face-up public contract from the row."
_NOT_FROM_HOLDING = "Dinosaurs in your holding area cannot be used for a contract."


def _shown(color: str) -> Number:
    return Number(f"{color} on the contract", f"How many {color.lower()} does the contract show?", high=6, usual=0)


def _owned(color: str) -> Number:
    return Number(f"{color} in your ranch", f"How many {color.lower()} are in your ranch?", high=16)


class Order(Facts):
    private = Flag("It is a private contract", "Is it a private contract?", usual=False)
    after_public = Flag(
        "You completed a public contract in this action", "Did you complete a public contract in this same action?"
    )
    contracts = Number("Contracts of that kind in this action", "How many in this action?", low=1, high=5, usual=1)
    with_action = Flag("You take a contract action", "Do you place a rancher on a contract space?", usual=True)
    face_up = Flag("The public contract lies face up in the row", "Is it face up in the row?", usual=True)
    from_holding = Flag("A dinosaur comes from outside your ranch", "Is any of them in holding or on medical leave?")
    reuses = Flag("A dinosaur counts for both contracts", usual=False)
    swapped = Flag("A dinosaur that it shows is swapped for another, or delivered later", usual=False)
    has_all = Flag("Your ranch has all that it shows", "Does your ranch hold every dinosaur that the contract shows?")
    any_purple = Flag("A purple of any shape fills its purple symbol", usual=False)
    needs_blues = _shown("Blues")
    needs_reds = _shown("Reds")
    needs_greens = _shown("Greens")
    needs_purples = _shown("Purples")
    needs_others = _shown("Dinosaurs of another color")
    blues = _owned("Blues")
    reds = _owned("Reds")
    greens = _owned("Greens")
    purples = _owned("Purples")
    others = _owned("Dinosaurs of another color")
    count_left = Flag("Count the dinosaurs left in your ranch", usual=False)

    def needs(self, color: str) -> int:
        return int(getattr(self, f"needs_{color}"))

    def owns(self, color: str) -> int:
        return int(getattr(self, color))


contract = Check("contract", "Complete a contract", Order, topic=topics.CARDS)


@contract.allows(_ONE_PUBLIC)
def an_action_completes_a_public_contract(order: Order) -> bool:
    return not order.private


@contract.forbids(_ONE_PUBLIC)
def one_face_up_contract_an_action(order: Order) -> bool:
    return not order.with_action or (not order.private and (order.contracts > 1 or not order.face_up))


@contract.forbids(_RETURN_ALL)
def every_dinosaur_shown_is_due(order: Order) -> bool | Because:
    if order.swapped:
        return True
    for color in _COLORS:
        if order.needs(color) and order.owns(color) < order.needs(color):
            shown = count(order.needs(color), color.removesuffix("s"))
            return Because(f"The contract shows {shown}, and your ranch has {order.owns(color)}.")
    return not any(map(order.needs, _COLORS)) and not order.has_all


@contract.forbids(_NOT_FROM_HOLDING)
def held_dinosaurs_fill_no_contract(order: Order) -> bool:
    return order.from_holding


@contract.allows("Any purple dinosaur, whatever its shape, satisfies the purple symbol on a contract.")
def any_purple_will_do(order: Order) -> bool:
    return order.any_purple or order.needs_purples > 0


@contract.allows(
    "After completing a public contract, you may also complete a private contract in the same action, using "
    "further dinosaurs from your ranch."
)
def a_private_contract_follows_a_public_one(order: Order) -> bool:
    return order.private and order.after_public


@contract.forbids(
    "You cannot complete a private contract on its own: it must follow a public contract in the same action."
)
def no_private_contract_stands_alone(order: Order) -> bool:
    return order.private and not order.after_public


@contract.forbids(
    "After completing a public contract, you may also complete a private contract in the same action, using "
    "further dinosaurs from your ranch."
)
def no_dinosaur_counts_twice(order: Order) -> bool:
    return order.reuses


@contract.leaves_open(
    "Two private contracts: it is unclear whether one public contract unlocks one private contract, or all that "
    "you can fill.",
    readings=["One public contract unlocks one private contract.", "It unlocks all that you can fill."],
)
def two_private_contracts_are_unsettled(order: Order) -> bool:
    return order.private and order.contracts > 1


@contract.computes(_RETURN_ALL)
def the_dinosaurs_leave_the_ranch(order: Order) -> Result | None:
    if not order.count_left:
        return None
    owned, spent = sum(map(order.owns, _COLORS)), sum(map(order.needs, _COLORS))
    return Result(owned - spent, f"{owned} − {spent} leaves {count(owned - spent, 'dinosaur')} in your ranch.")


class Afterwards(StrEnum):
    KEEP_DINOSAURS = "keep the dinosaurs"
    KEEP_CONTRACT = "keep the contract face up in front of me"
    HIDE_CONTRACT = "hide or discard the contract"
    SKIP_PRIVATE = "leave my private contract for later"


class Completed(Facts):
    plan = Choice(Afterwards, "You want to", "What do you want to do after completing the contract?")


completed = Check("completed_contract", "After a contract is completed", Completed, topic=topics.CARDS)
_FACE_UP = "A completed contract, public or private, stays face up in front of you."


@completed.forbids(_RETURN_ALL)
def the_dinosaurs_are_not_kept(player: Completed) -> bool:
    return player.plan is Afterwards.KEEP_DINOSAURS


@completed.allows(_FACE_UP)
def the_contract_stays_with_its_owner(player: Completed) -> bool:
    return player.plan is Afterwards.KEEP_CONTRACT


@completed.forbids(_FACE_UP)
def the_contract_is_not_hidden(player: Completed) -> bool:
    return player.plan is Afterwards.HIDE_CONTRACT


@completed.allows(
    "After completing a public contract, you may also complete a private contract in the same action, using "
    "further dinosaurs from your ranch."
)
def the_private_contract_may_wait(player: Completed) -> bool:
    return player.plan is Afterwards.SKIP_PRIVATE


CHECKS = [contract, completed]
