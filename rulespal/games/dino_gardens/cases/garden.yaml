plant:
  - {facts: {stage: Planting, stepped: this_turn}, verdict: legal, by: seeds_go_where_a_dino_has_stepped}
  - {facts: {stepped: this_turn}, verdict: needs_info}
  - {facts: {stage: Planting, stepped: this_turn, seeds: 3}, verdict: legal, by: any_number_may_be_planted}
  - {facts: {stage: Planting, stepped: this_turn, replants: true}, verdict: legal, by: a_removed_seed_may_be_replanted}
  - {facts: {stage: Growing, seeds: 1}, verdict: illegal, by: planting_ends_with_its_stage}
  - {facts: {stepped: never, seeds: 1}, verdict: illegal, by: no_planting_from_afar}
  - {facts: {obstacle: rock}, verdict: illegal, by: nothing_grows_on_obstacles}
  - {facts: {moves_seed: true}, verdict: illegal, by: planted_seeds_stay_put}
  - {facts: {plant_side_up: true}, verdict: illegal, by: seeds_go_down_as_seeds}
  - facts: {stage: Planting, stepped: this_turn, obstacle: river, dino: Isabelle}
    verdict: not_covered
    by: isabelle_may_plant_in_rivers
  - {facts: {stage: Planting, stepped: this_turn, special_space: true}, verdict: not_covered, by: some_spaces_may_take_no_seed}
  - {facts: {stage: Planting, stepped: earlier_turn}, verdict: not_covered, by: an_earlier_step_may_count}
  - {facts: {stage: Planting, stepped: partly}, verdict: not_covered, by: a_large_seed_may_need_every_step}
  - {facts: {stage: Planting, stepped: start_space}, verdict: not_covered, by: the_starting_space_may_take_a_seed}
  - {facts: {stage: Planting, stepped: this_turn, turn_cut_short: true}, verdict: not_covered, by: an_ended_turn_may_end_planting}
  - {facts: {stage: Planting, obstacle: river}, verdict: needs_info}

plant.none:
  - {facts: {}, verdict: legal, by: planting_is_optional}

perfect_planting:
  - {facts: {all_planted: true}, verdict: legal, by: perfect_planting_earns_health}
  - {facts: {all_planted: false}, verdict: illegal, by: every_seed_must_be_planted}
  - {facts: {all_planted: true, early: true}, verdict: illegal, by: ten_health_comes_when_planting_ends}
  - {facts: {seed_lost: true}, verdict: not_covered, by: a_lost_seed_may_spoil_perfect_planting}
perfect_planting.health:
  - {facts: {health: 0, all_planted: true}, verdict: outcome, value: 10, by: perfect_planting_moves_the_meter}
  - {facts: {health: 50, all_planted: true}, verdict: outcome, value: 50}
  - {facts: {health: 0, all_planted: false}, verdict: outcome, value: 0}
  - {facts: {health: 0, seed_lost: true}, verdict: not_covered}

grow:
  - {facts: {stage: Growing, declines: true}, verdict: not_covered}
  - {facts: {stage: Growing, stepped: true}, verdict: legal, by: one_step_grows_a_seed}
  - {facts: {stepped: true}, verdict: needs_info}
  - {facts: {stage: Eating, declines: false}, verdict: illegal, by: seeds_grow_only_in_growing}
  - facts: {stepped: false, declines: false, at_stage_start: false, fought_over: false}
    verdict: illegal
    by: a_seed_needs_a_visit
  - {facts: {rivals: true, fought_over: false, at_stage_start: false}, verdict: illegal, by: a_rivals_seed_means_a_battle}
  - {facts: {stage: Growing, at_stage_start: true, stepped: true}, verdict: legal, by: seeds_underfoot_grow_at_once}
  - {facts: {stage: Growing, fought_over: true}, verdict: legal, by: a_battle_grows_the_seed}
  - {facts: {stage: Growing, fought_over: true, declines: true}, verdict: illegal, by: a_fought_over_seed_cannot_stay}
  - {facts: {stage: Growing, at_stage_start: true, declines: true}, verdict: illegal, by: a_seed_underfoot_cannot_stay}
  - {facts: {stage: Planting, fought_over: true}, verdict: not_covered, by: a_planting_battle_may_grow_it}

eat:
  - {facts: {stage: Eating, size: 3, stepped: 3}, verdict: legal, by: [a_covered_plant_is_eaten, an_eaten_plant_goes_home]}
  - {facts: {stage: Eating}, verdict: needs_info}
  - {facts: {stage: Growing}, verdict: illegal, by: plants_are_eaten_only_in_eating}
  - {facts: {stage: Eating, size: 3, stepped: 2}, verdict: illegal, by: every_space_must_be_stepped_on}
  - {facts: {stage: Eating, across_turns: true}, verdict: illegal, by: steps_do_not_carry_over}
  - {facts: {still_seed: true}, verdict: illegal, by: seeds_are_not_food}
  - {facts: {stage: Eating, all_spaces: true, several: true}, verdict: legal, by: several_plants_may_be_eaten}
  - {facts: {stage: Eating, size: 1, at_stage_start: true}, verdict: legal, by: a_small_plant_underfoot_is_eaten}
  - {facts: {size: 1, at_stage_start: true, declines: true}, verdict: illegal, by: a_small_plant_underfoot_cannot_stay}
  - {facts: {stage: Eating, size: 3, stepped: 1, fought_over: true}, verdict: illegal, by: winning_is_not_eating}
  - {facts: {rivals: true, fought_over: false, at_stage_start: false}, verdict: illegal, by: a_rivals_plant_means_a_battle}
  - {facts: {stage: Eating, size: 1, stepped: 1, fought_over: true}, verdict: not_covered, by: the_attacking_step_may_count}
  - {facts: {stage: Eating, size: 1, at_stage_start: true, rivals: true}, verdict: not_covered, by: a_rivals_piece_may_be_spared}
  - {facts: {stage: Eating, declines: true}, verdict: not_covered, by: a_dino_may_get_to_decline}
  - {facts: {stage: Eating, all_spaces: false}, verdict: illegal, by: no_space_may_be_missed}
  - {facts: {stage: Eating, stepped: 2}, verdict: needs_info}
  - {facts: {stage: Eating, stepped: null, all_spaces: null, at_stage_start: false}, verdict: illegal, by: a_meal_needs_its_steps}
  - {facts: {stage: Eating, size: 2, at_stage_start: true}, verdict: illegal, by: a_large_plant_underfoot_is_not_eaten}
  - {facts: {rivals: true}, verdict: illegal, by: a_rivals_plant_means_a_battle}
  - {facts: {stage: Eating, all_spaces: true, rivals: true}, verdict: illegal}
