"""Collecting and gaining resources, and the cap on them."""

from enum import StrEnum

from rulespal.games.tiny_epic_dinosaurs import topics
from rulespal.games.tiny_epic_dinosaurs.pieces import RESOURCE_CAP, STARTING_INCOME, Resource, Stock, amount
from rulespal.pack import Because, Check, Choice, Claim, Facts, Flag, Number, Result

_MOST_SPACES = 20
_CAP = "You can hold a maximum of 13 of each resource."
_COVERED = "A space that is covered by a dinosaur gives no resource."


class Figure(StrEnum):
    GAINED = "how much I gain"
    TOTAL = "how much I then have"
    LOST = "how much is lost to the cap"


def _spaces(resource: str) -> Number:
    return Number(f"Ranch spaces with {resource}", f"How many ranch spaces show {resource}?", high=_MOST_SPACES)


def _covered(resource: str) -> Number:
    question = f"How many of the spaces with {resource} have a dinosaur on them?"
    return Number(f"Covered spaces with {resource}", question, high=_MOST_SPACES)


class Income(Stock):
    resource = Choice(Resource, "Resource", "Which resource: plants, meat or supplies?")
    asked = Choice(Figure, "Work out", "What do you want to know?", usual=Figure.GAINED)
    plants_spaces = _spaces("a plant")
    plants_covered = _covered("a plant")
    meat_spaces = _spaces("meat")
    meat_covered = _covered("meat")
    supplies_spaces = _spaces("a supply")
    supplies_covered = _covered("a supply")
    first_round = Flag("It is the first round", "Is it the first round?", usual=False)
    gain = Number("Amount due, if you know it", "How much are you due?", high=_MOST_SPACES).optional()
    stock_known = Flag("Count what you already have", "Do you have some already?", usual=False)
    claimed = Claim(high=40)

    def spaces(self, part: str) -> int:
        return int(getattr(self, f"{self.resource.value}_{part}"))


income = Check("income", "Collect or gain resources", Income, topic=topics.ACTIONS)


@income.impossible("More spaces are covered than the ranch shows.")
def _(player: Income) -> bool:
    return player.spaces("covered") > player.spaces("spaces")


@income.step("A resource space gives you the resources that it shows.")
def stated_gain(player: Income, gain: int) -> tuple[int, str]:
    return gain, f"Due: {amount(gain, player.resource)}"


@income.step("At the start of the game, with no dinosaurs on it, the ranch gives 5 plants, 3 meat and 1 supply.")
def first_income(player: Income) -> tuple[int, str]:
    due = STARTING_INCOME[player.resource]
    return due, f"An empty ranch gives {amount(due, player.resource)}"


@income.step(_COVERED)
def uncovered_spaces(player: Income) -> tuple[int, str]:
    shown, covered = player.spaces("spaces"), player.spaces("covered")
    due = max(shown - covered, 0)
    return due, f"Spaces: {shown} − {covered} covered = {due}"


@income.step(_CAP)
def add_up_to_the_cap(player: Income, due: int) -> tuple[int, str]:
    have = player.stock(player.resource)
    capped = f", capped at {RESOURCE_CAP}" if have + due > RESOURCE_CAP else ""
    return min(have + due, RESOURCE_CAP), f"Track: {have} + {due} = {have + due}{capped}"


def _gain(player: Income, due: int) -> Result:
    if player.asked is Figure.GAINED and not player.stock_known:
        return Result(due, f"You collect {amount(due, player.resource)}.")
    total = add_up_to_the_cap(player, due)
    gained = total - player.stock(player.resource)
    figure = {Figure.GAINED: gained, Figure.TOTAL: total, Figure.LOST: due - gained}[player.asked]
    lost = f", and {due - gained} over the cap is lost" if gained < due else ""
    return Result(figure, f"You gain {gained} and then have {amount(total, player.resource)}{lost}.")


@income.computes("You collect 1 resource for each space of your ranch that shows that resource.")
def each_open_space_yields_one(player: Income) -> Result | None:
    if player.gain is not None:
        return None
    return _gain(player, first_income(player) if player.first_round else uncovered_spaces(player))


@income.computes("Move a resource's marker up the track when you gain that resource, and down when you pay it.")
def a_gain_moves_the_marker(player: Income) -> Result | None:
    return None if player.gain is None else _gain(player, stated_gain(player, player.gain))


class Plan(StrEnum):
    COLLECT = "collect from a ranch space"
    KEEP_EXCESS = "keep or convert what is over the cap"
    HOLD = "hold this many of one resource"
    CARRY = "keep unspent resources for the next round"
    TAKE_SPACE = "take a resource space"
    COVER = "put a dinosaur on a printed resource"


class Taking(Facts):
    plan = Choice(Plan, "You want to", "What do you want to do?")
    covered = Flag("A dinosaur is on the space", "Is a dinosaur standing on that space?")
    held = Number("Amount of that resource", "How much of that resource?", high=40)


taking = Check("resource", "Take or keep a resource", Taking, topic=topics.ACTIONS)


@taking.allows("You collect 1 resource for each space of your ranch that shows that resource.")
def ranch_spaces_yield(player: Taking) -> bool:
    return player.plan is Plan.COLLECT


@taking.forbids(_COVERED, overrides=ranch_spaces_yield)
def covered_spaces_yield_nothing(player: Taking) -> bool:
    return player.plan is Plan.COLLECT and player.covered


@taking.allows("A resource that you cover with a dinosaur is not collected at the start of the next round.")
def resources_may_be_covered(player: Taking) -> bool:
    return player.plan is Plan.COVER


@taking.allows("No phase clears the track, so unspent resources carry over to the next round.")
def resources_carry_over(player: Taking) -> bool:
    return player.plan is Plan.CARRY


@taking.allows(_CAP)
def thirteen_may_be_held(player: Taking) -> bool:
    return player.plan is Plan.HOLD and player.held <= RESOURCE_CAP


@taking.forbids("Any plants, meat or supplies gained beyond the limit of 13 are lost.")
def the_excess_is_lost(player: Taking) -> bool | Because:
    over = player.plan is Plan.KEEP_EXCESS or (player.plan is Plan.HOLD and player.held > RESOURCE_CAP)
    return over and Because(f"The track stops at {RESOURCE_CAP}.")


@taking.allows("A resource space gives you the resources that it shows.")
def resource_spaces_pay_out(player: Taking) -> bool:
    return player.plan is Plan.TAKE_SPACE


@taking.leaves_open(
    "Gains at the cap: it is unclear whether you may take a resource space when you are already at 13 and can "
    "gain nothing from it.",
    readings=["You may take it and lose the gain.", "You may not, as you can perform no part of the action."],
)
def a_gain_at_the_cap_is_unsettled(player: Taking) -> bool:
    return player.plan is Plan.TAKE_SPACE and player.held >= RESOURCE_CAP


CHECKS = [income, taking]
