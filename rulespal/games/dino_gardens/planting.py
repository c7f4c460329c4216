"""Planting seeds."""

from enum import StrEnum

from rulespal.games.dino_gardens.silences import left_open
from rulespal.games.dino_gardens.table import Dino, Obstacle, Stage
from rulespal.pack import Check, Choice, Facts, Flag, Number


class Stepped(StrEnum):
    THIS_TURN = "this turn"
    EARLIER_TURN = "on an earlier turn"
    START_SPACE = "began the turn there"
    PARTLY = "on only part of the seed's spaces"
    NEVER = "never"


class Planting(Facts):
    stage = Choice(Stage, "Stage", "Which stage is being played?")
    stepped = Choice(
        Stepped, "Stepped on the space", "When did the Dino step on the space for the seed?", usual=Stepped.THIS_TURN
    )
    obstacle = Choice(Obstacle, "Obstacle on the space", "Which obstacle or water would the seed go on?").optional()
    dino = Choice(Dino, "Dino", "Which Dino is planting?")
    special_space = Flag(
        "On a seed, tunnel opening, Hot Springs or landing space",
        "Does the seed go on another seed, tunnel, Hot Springs or T-Rex's picture?",
        usual=False,
    )
    seeds = Number("Seeds planted", "How many seeds does the Dino plant this turn?", low=1, high=48).optional()
    plant_side_up = Flag("Placed Plant side up", "Is the new piece put down Plant side up?", usual=False)
    replants = Flag("Replants a seed that T-Rex removed", "Did T-Rex remove the seed earlier?", usual=False)
    moves_seed = Flag("Moves a planted seed", "Is an already planted seed being moved or taken back?", usual=False)
    turn_cut_short = Flag(
        "After a battle or the Hot Springs", "Has a battle or the Hot Springs just ended this turn?", usual=False
    )


plant = Check("plant", "Plant a seed", Planting, topic="The garden", question="May this seed be planted or moved?")
plant_none = plant.also("none", "May a Dino finish its turn without planting any seed?")


@plant.allows(
    "During the Planting stage a Dino may plant its seeds on spaces that it has stepped on, including the space where "
    "it stands."
)
def seeds_go_where_a_dino_has_stepped(seed: Planting) -> bool:
    return True


@plant.allows("A Dino may plant as many seeds in one turn as it likes.", overrides=seeds_go_where_a_dino_has_stepped)
def any_number_may_be_planted(seed: Planting) -> bool:
    return (seed.seeds or 0) > 1


@plant_none.allows("Planting is optional, so a Dino may also plant none.")
def planting_is_optional(seed: Planting) -> bool:
    return True


@plant.allows(
    "A seed that T-Rex removed may be planted again on a later turn, as long as it is still the Planting stage.",
    overrides=seeds_go_where_a_dino_has_stepped,
)
def a_removed_seed_may_be_replanted(seed: Planting) -> bool:
    return seed.replants


@plant.forbids("No seed can be planted after the Planting stage is over, in either Growing or Eating.")
def planting_ends_with_its_stage(seed: Planting) -> bool:
    return seed.stage is not Stage.PLANTING


@plant.forbids("A Dino cannot plant on a space that it has not stepped on.")
def no_planting_from_afar(seed: Planting) -> bool:
    return seed.stepped is Stepped.NEVER


@plant.forbids("No seed can be planted on an obstacle.")
def nothing_grows_on_obstacles(seed: Planting) -> bool:
    return seed.obstacle is not None


@plant.forbids("Once a seed is planted, it cannot be moved or taken back.")
def planted_seeds_stay_put(seed: Planting) -> bool:
    return seed.moves_seed


@plant.forbids("A seed is placed with its Seed side up.")
def seeds_go_down_as_seeds(seed: Planting) -> bool:
    return seed.plant_side_up


@left_open(plant, "river_planting", overrides=nothing_grows_on_obstacles)
def isabelle_may_plant_in_rivers(seed: Planting) -> bool:
    return seed.obstacle is Obstacle.RIVER and seed.dino is Dino.ISABELLE


@left_open(plant, "special_spaces")
def some_spaces_may_take_no_seed(seed: Planting) -> bool:
    return seed.special_space


@left_open(plant, "earlier_steps")
def an_earlier_step_may_count(seed: Planting) -> bool:
    return seed.stepped is Stepped.EARLIER_TURN


@left_open(plant, "large_seeds")
def a_large_seed_may_need_every_step(seed: Planting) -> bool:
    return seed.stepped is Stepped.PARTLY


@left_open(plant, "starting_space")
def the_starting_space_may_take_a_seed(seed: Planting) -> bool:
    return seed.stepped is Stepped.START_SPACE


@left_open(plant, "planting_cut_short")
def an_ended_turn_may_end_planting(seed: Planting) -> bool:
    return seed.turn_cut_short
