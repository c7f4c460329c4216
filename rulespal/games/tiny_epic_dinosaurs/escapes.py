"""Escapes, and the two penalties for them."""

from enum import StrEnum

from rulespal.games.tiny_epic_dinosaurs import topics
from rulespal.games.tiny_epic_dinosaurs.pieces import Diet
from rulespal.pack import Because, Check, Choice, Claim, Facts, Flag, Number, Result, count

_HERBIVORE = (
    "When a herbivore (plant eater) escapes, it knocks down a fence: you must return 1 barrier of your choice to "
    "the supply."
)
_CARNIVORE = (
    "When a carnivore (meat eater) escapes, it eats another dinosaur: you must discard 1 other dinosaur of your "
    "choice from anywhere in your ranch."
)
_ONCE = (
    "You suffer the herbivore penalty at most 1 time per round and the carnivore penalty at most 1 time per "
    "round, however many dinosaurs escape."
)
_EATEN = "A dinosaur that is eaten does not escape, so it brings no escape penalty."
_TO_SUPPLY = "Every dinosaur that escapes goes back to the supply, whether or not a penalty follows."
_UNPAYABLE = (
    "What happens when an escape penalty cannot be paid, because you have no barrier or no other dinosaur, is not "
    "stated."
)


class Round(Facts):
    lost_barrier = Flag(
        "You already suffered the herbivore penalty this round", "Did a herbivore already escape this round?"
    )
    lost_dinosaur = Flag(
        "You already suffered the carnivore penalty this round", "Did a carnivore already escape this round?"
    )


class Price(StrEnum):
    BARRIER = "lose a barrier of my choice"
    DINOSAUR = "lose another dinosaur of my choice"
    ESCAPEE = "have it eat another dinosaur that is escaping"
    NOTHING = "pay no penalty"
    SPARE_BARRIERS = "keep all my barriers"
    SPARE_DINOSAURS = "keep all my other dinosaurs"
    OTHER = "pay in another way, or let another player choose"
    KEEP = "keep the escaping dinosaur"
    ORDER = "choose the order of the escapes"
    PENALTY_FIRST = "settle the penalty before the dinosaur leaves"


class Penalty(Round):
    diet = Choice(Diet, "The escaping dinosaur is a", "Does it eat plants, meat or either?")
    plan = Choice(Price, "You want to", "How do you want to settle the escape?")
    has_barrier = Flag("You have a barrier", "Do you have a barrier?", usual=True)
    has_dinosaur = Flag("You have another dinosaur in your ranch", "Do you have another dinosaur?", usual=True)

    @property
    def price(self) -> Price:
        """What the plan comes to. Sparing one kind of piece leaves only the other kind's penalty to pay."""
        if self.plan is Price.SPARE_BARRIERS:
            return Price.NOTHING if self.diet is Diet.HERBIVORE or self.lost_dinosaur else Price.DINOSAUR
        if self.plan is Price.SPARE_DINOSAURS:
            return Price.NOTHING if self.diet is Diet.CARNIVORE or self.lost_barrier else Price.BARRIER
        return self.plan

    @property
    def eats(self) -> bool:
        return self.price in (Price.DINOSAUR, Price.ESCAPEE)

    @property
    def spared(self) -> bool:
        """Whether each penalty that this dinosaur could bring was already suffered."""
        return (self.diet is Diet.CARNIVORE or self.lost_barrier) and (
            self.diet is Diet.HERBIVORE or self.lost_dinosaur
        )


penalty = Check("penalty", "Settle an escape", Penalty, topic=topics.HERD)


@penalty.allows(_HERBIVORE)
def a_herbivore_costs_a_barrier(escape: Penalty) -> bool:
    return escape.price is Price.BARRIER and escape.diet is Diet.HERBIVORE


@penalty.forbids(_HERBIVORE)
def a_herbivore_costs_nothing_else(escape: Penalty) -> bool:
    return (escape.eats or escape.price in (Price.NOTHING, Price.OTHER)) and escape.diet is Diet.HERBIVORE


@penalty.allows(_CARNIVORE)
def a_carnivore_costs_a_dinosaur(escape: Penalty) -> bool:
    return escape.eats and escape.diet is Diet.CARNIVORE


@penalty.forbids(_CARNIVORE)
def a_carnivore_costs_nothing_else(escape: Penalty) -> bool:
    return escape.price in (Price.BARRIER, Price.NOTHING, Price.OTHER) and escape.diet is Diet.CARNIVORE


_EITHER = "For an escaping omnivore, you choose either the herbivore penalty or the carnivore penalty."


@penalty.allows(_EITHER)
def an_omnivore_costs_either(escape: Penalty) -> bool:
    return (escape.eats or escape.price is Price.BARRIER) and escape.diet is Diet.OMNIVORE


@penalty.forbids(_EITHER)
def an_omnivore_costs_one_of_the_two(escape: Penalty) -> bool:
    return escape.price in (Price.NOTHING, Price.OTHER) and escape.diet is Diet.OMNIVORE


_DUES = [a_herbivore_costs_nothing_else, a_carnivore_costs_nothing_else, an_omnivore_costs_one_of_the_two]


@penalty.allows(_ONCE, overrides=_DUES)
def each_penalty_strikes_once_a_round(escape: Penalty) -> bool:
    return escape.price is Price.NOTHING and escape.spared


@penalty.forbids(_ONCE)
def no_penalty_is_paid_twice(escape: Penalty) -> bool | Because:
    if escape.diet is Diet.OMNIVORE:
        return False
    again = (escape.price is Price.BARRIER and escape.lost_barrier) or (escape.eats and escape.lost_dinosaur)
    return again and Because("You have already suffered that penalty this round.")


@penalty.leaves_open(
    "An omnivore's penalty: it is unclear whether you may choose a penalty that you already suffered this round "
    "and so pay nothing.",
    readings=["You may name the penalty that you already suffered, and pay nothing.", "You must take the other."],
    overrides=an_omnivore_costs_one_of_the_two,
)
def an_omnivores_free_pass_is_unsettled(escape: Penalty) -> bool:
    if escape.diet is not Diet.OMNIVORE or escape.lost_barrier == escape.lost_dinosaur:
        return False
    return escape.price is Price.NOTHING or (escape.price is Price.BARRIER if escape.lost_barrier else escape.eats)


@penalty.leaves_open(_UNPAYABLE, readings=["The penalty lapses.", "You lose something else."], overrides=_DUES)
def an_unpayable_penalty_is_unsettled(escape: Penalty) -> bool:
    if escape.price in (Price.KEEP, Price.ORDER, Price.PENALTY_FIRST):
        return False
    payable = (escape.diet is not Diet.CARNIVORE and escape.has_barrier) or (
        escape.diet is not Diet.HERBIVORE and escape.has_dinosaur
    )
    return not payable and not escape.spared


@penalty.allows("An escaping carnivore may eat a dinosaur that was itself about to escape.")
def an_escapee_may_be_eaten(escape: Penalty) -> bool | Because:
    return escape.price is Price.ESCAPEE and Because("The eaten dinosaur then brings no penalty of its own.")


@penalty.allows("You may resolve your escaping dinosaurs in any order.")
def escapes_go_in_any_order(escape: Penalty) -> bool:
    return escape.price is Price.ORDER


@penalty.forbids(_TO_SUPPLY)
def no_escapee_is_kept(escape: Penalty) -> bool:
    return escape.price is Price.KEEP


@penalty.leaves_open(
    "The order of an escape: it is unclear whether an escaping dinosaur leaves before its penalty or after it.",
    readings=["The dinosaur leaves first.", "The penalty comes first, as is told for omnivores."],
)
def the_order_within_an_escape_is_unsettled(escape: Penalty) -> bool:
    return escape.price is Price.PENALTY_FIRST


class Asked(StrEnum):
    BARRIERS = "barriers lost"
    EATEN = "other dinosaurs eaten"
    DINOSAURS = "dinosaurs lost in all"
    PENALTIES = "penalties suffered"
    BARRIERS_LEFT = "barriers left"
    DINOSAURS_LEFT = "dinosaurs left"


class Losses(Round):
    asked = Choice(Asked, "Work out", "What do you want counted?")
    herbivores = Number("Herbivores that escape", "How many herbivores escape?", high=20)
    carnivores = Number("Carnivores that escape", "How many carnivores escape?", high=20)
    eats_herbivore = Flag("A carnivore eats an escaping herbivore first", usual=False)
    barriers = Number("Barriers before the escapes", "How many barriers did you have?", high=40)
    dinosaurs = Number("Dinosaurs before, with those escaping", "How many dinosaurs did you have?", high=40)
    claimed = Claim(high=40)

    @property
    def herbivore_is_eaten(self) -> bool:
        return self.eats_herbivore and self.herbivores > 0 and self.carnivores > 0 and not self.lost_dinosaur


losses = Check("escapes", "Count what escapes cost", Losses, topic=topics.HERD)


@losses.impossible("More dinosaurs escape than you have.")
def _(ranch: Losses) -> bool:
    return ranch.dinosaurs < ranch.herbivores + ranch.carnivores


@losses.step(_EATEN)
def herbivores_that_get_out(ranch: Losses) -> tuple[int, str]:
    if not ranch.herbivore_is_eaten:
        return ranch.herbivores, ""
    return ranch.herbivores - 1, f"Herbivores that escape: {ranch.herbivores} − 1 eaten = {ranch.herbivores - 1}"


@losses.step(_HERBIVORE)
def barriers_lost(ranch: Losses) -> tuple[int, str]:
    lost = int(herbivores_that_get_out(ranch) > 0 and not ranch.lost_barrier)
    return lost, f"Herbivore penalty, once a round at most: {count(lost, 'barrier')}"


@losses.step(_CARNIVORE)
def dinosaurs_eaten(ranch: Losses) -> tuple[int, str]:
    eaten = int(ranch.carnivores > 0 and not ranch.lost_dinosaur)
    return eaten, f"Carnivore penalty, once a round at most: {eaten} eaten"


@losses.step(_TO_SUPPLY)
def dinosaurs_lost(ranch: Losses) -> tuple[int, str]:
    escaped, eaten = herbivores_that_get_out(ranch) + ranch.carnivores, dinosaurs_eaten(ranch)
    return escaped + eaten, f"To the supply: {escaped} escaped + {eaten} eaten = {escaped + eaten}"


@losses.computes(_TO_SUPPLY)
def the_rest_is_left(ranch: Losses) -> Result | None:
    if ranch.asked is Asked.BARRIERS_LEFT:
        left = max(ranch.barriers - barriers_lost(ranch), 0)
        return Result(left, f"You have {count(left, 'barrier')} left.")
    if ranch.asked is Asked.DINOSAURS_LEFT:
        left = max(ranch.dinosaurs - dinosaurs_lost(ranch), 0)
        return Result(left, f"You have {count(left, 'dinosaur')} left.")
    return None


@losses.computes(_ONCE)
def penalties_are_counted_once(ranch: Losses) -> Result | None:
    if ranch.asked is Asked.BARRIERS:
        return Result(lost := barriers_lost(ranch), f"You lose {count(lost, 'barrier')}.")
    if ranch.asked is Asked.EATEN:
        return Result(lost := dinosaurs_eaten(ranch), f"You discard {count(lost, 'other dinosaur')}.")
    if ranch.asked is Asked.DINOSAURS:
        return Result(lost := dinosaurs_lost(ranch), f"You lose {count(lost, 'dinosaur')} in all.")
    if ranch.asked is Asked.PENALTIES:
        lost = barriers_lost(ranch) + dinosaurs_eaten(ranch)
        return Result(lost, f"You suffer {count(lost, 'penalty', 'penalties')}.")
    return None


CHECKS = [penalty, losses]
