"""Growing seeds and eating plants."""

from rulespal.games.dino_gardens.silences import left_open
from rulespal.games.dino_gardens.table import Stage
from rulespal.pack import Because, Check, Choice, Facts, Flag, Number, count


class Visit(Facts):
    stage = Choice(Stage, "Stage", "Which stage is being played?")
    at_stage_start = Flag(
        "Standing on it as the stage begins", "Is the Dino standing on the piece as the stage begins?", usual=False
    )
    rivals = Flag("A rival owns it", "Does the seed or plant belong to another Dino?", usual=False)
    fought_over = Flag("Was just fought over", "Was a battle fought over the seed or plant this turn?", usual=False)
    declines = Flag("Would rather leave it", "Does the player want to leave the piece ungrown or uneaten?", usual=False)


class Growing(Visit):
    stepped = Flag("Stepped on", "Has a Dino stepped on at least one space of the seed?", usual=True)


grow = Check("grow", "Grow a seed", Growing, topic="The garden", question="May this seed be flipped to its plant side?")
GROWING = (
    "During the Growing stage a Dino grows a seed by stepping on any 1 of its spaces and flipping the whole piece to "
    "its Plant side."
)
GROWN_AT_START = (
    "When the Growing stage begins, every seed with a Dino standing on it is automatically flipped to its plant side."
)
GROWN_BY_BATTLE = (
    "In the Growing stage a seed that was fought over is flipped to a plant after the battle, whoever wins."
)


@grow.allows(GROWING)
def one_step_grows_a_seed(seed: Growing) -> bool:
    return not seed.declines


@grow.forbids(GROWING)
def seeds_grow_only_in_growing(seed: Growing) -> bool:
    return not seed.declines and seed.stage is not Stage.GROWING


@grow.forbids(GROWING)
def a_seed_needs_a_visit(seed: Growing) -> bool:
    return not (seed.declines or seed.stepped)


@grow.forbids("Stepping on another Dino's seed or plant starts a Dino Battle.")
def a_rivals_seed_means_a_battle(seed: Growing) -> bool:
    return seed.rivals and not (seed.fought_over or seed.at_stage_start)


@grow.allows(GROWN_AT_START, overrides=one_step_grows_a_seed)
def seeds_underfoot_grow_at_once(seed: Growing) -> bool:
    return seed.at_stage_start


@grow.allows(GROWN_BY_BATTLE, overrides=one_step_grows_a_seed)
def a_battle_grows_the_seed(seed: Growing) -> bool:
    return seed.fought_over


@grow.forbids(GROWN_BY_BATTLE)
def a_fought_over_seed_cannot_stay(seed: Growing) -> bool:
    return seed.declines and seed.fought_over and seed.stage is Stage.GROWING


@grow.forbids(GROWN_AT_START)
def a_seed_underfoot_cannot_stay(seed: Growing) -> bool:
    return seed.declines and seed.at_stage_start and not seed.rivals and seed.stage is Stage.GROWING


@left_open(grow, "flipped_in_planting", overrides=seeds_grow_only_in_growing)
def a_planting_battle_may_grow_it(seed: Growing) -> bool:
    return seed.fought_over and seed.stage is Stage.PLANTING


class Eating(Visit):
    size = Number("Spaces the plant covers", "How many spaces does the plant cover?", low=1, high=12)
    stepped = Number(
        "Spaces stepped on", "How many of the plant's spaces did the Dino step on this turn?", high=12
    ).optional()
    all_spaces = Flag("Stepped on every space", "Did the Dino step on every space of the plant this turn?").optional()
    across_turns = Flag("Counts an earlier turn", "Does the player count steps from an earlier turn?", usual=False)
    still_seed = Flag("Is still a seed", "Is the piece still an ungrown seed?", usual=False)
    several = Flag("Eats more than one plant", "Does the Dino eat more than one plant this turn?", usual=False)


eat = Check("eat", "Eat a plant", Eating, topic="The garden", question="May the Dino eat this plant?")
EATING = "During the Eating stage a Dino eats a plant by stepping on all of its spaces within one turn."
EATEN_AT_START = "When the Eating stage begins, a Dino standing on a one-space plant eats it automatically."


@eat.impossible("A Dino cannot step on more spaces of a plant than the plant covers.")
def more_steps_than_spaces(plant: Eating) -> bool:
    return (plant.stepped or 0) > plant.size


@eat.impossible("The spaces stepped on do not fit the answer on whether every space was stepped on.")
def the_steps_disagree(plant: Eating) -> bool:
    return None not in (plant.stepped, plant.all_spaces) and (plant.stepped == plant.size) != plant.all_spaces


@eat.allows(EATING)
def a_covered_plant_is_eaten(plant: Eating) -> bool:
    return True


@eat.forbids(EATING)
def plants_are_eaten_only_in_eating(plant: Eating) -> bool:
    return plant.stage is not Stage.EATING


@eat.forbids(EATING)
def every_space_must_be_stepped_on(plant: Eating) -> bool | Because:
    # A rival's plant has rules of its own, whatever the steps.
    if plant.rivals or plant.stepped is None or plant.stepped >= plant.size:
        return False
    return Because(f"The plant covers {count(plant.size, 'space')}, and only {plant.stepped} got a step this turn.")


@eat.forbids(EATING)
def no_space_may_be_missed(plant: Eating) -> bool:
    return plant.all_spaces is False


@eat.forbids(EATING)
def a_meal_needs_its_steps(plant: Eating) -> bool:
    """With nothing said of the steps this rests on assumptions alone, so the engine asks for them."""
    if plant.at_stage_start or plant.fought_over or plant.declines:
        return False
    return plant.stepped is None and plant.all_spaces is None


@eat.forbids(EATEN_AT_START)
def a_large_plant_underfoot_is_not_eaten(plant: Eating) -> bool:
    return plant.at_stage_start and not plant.declines and plant.size > 1


@eat.forbids("Steps taken in different turns cannot be added together to eat a plant.")
def steps_do_not_carry_over(plant: Eating) -> bool:
    return plant.across_turns


@eat.forbids("The plant is then mature and can be eaten in the Eating stage.")
def seeds_are_not_food(plant: Eating) -> bool:
    return plant.still_seed


@eat.allows("A Dino may eat several plants in one turn, if it steps on every space of each.")
def several_plants_may_be_eaten(plant: Eating) -> bool:
    return plant.several


@eat.allows("An eaten plant is taken off the board and kept in the home of the Dino that ate it.")
def an_eaten_plant_goes_home(plant: Eating) -> bool:
    return not plant.declines


@eat.allows(EATEN_AT_START, overrides=a_covered_plant_is_eaten)
def a_small_plant_underfoot_is_eaten(plant: Eating) -> bool:
    return plant.at_stage_start


@eat.forbids(EATEN_AT_START)
def a_small_plant_underfoot_cannot_stay(plant: Eating) -> bool:
    return plant.at_stage_start and plant.declines and plant.size == 1 and not plant.rivals


@eat.forbids(
    "Winning a plant in battle does not eat it: the winner owns the whole plant, but still has to step on every one "
    "of its spaces."
)
def winning_is_not_eating(plant: Eating) -> bool:
    return plant.fought_over and plant.size > 1  # The battle ended the turn on the plant's first space.


@eat.forbids("Stepping on another Dino's seed or plant starts a Dino Battle.")
def a_rivals_plant_means_a_battle(plant: Eating) -> bool:
    return plant.rivals and not (plant.fought_over or plant.at_stage_start)


@left_open(eat, "stolen_plant")
def the_attacking_step_may_count(plant: Eating) -> bool:
    return plant.fought_over and plant.size == 1


@left_open(eat, "start_of_stage")
def a_rivals_piece_may_be_spared(piece: Visit) -> bool:
    return piece.at_stage_start and piece.rivals


@left_open(eat, "declining")
def a_dino_may_get_to_decline(piece: Visit) -> bool:
    return piece.declines


grow.shares(a_rivals_piece_may_be_spared, a_dino_may_get_to_decline)
