feed:
  - {facts: {blues: 2, reds: 1, plants: 4, meat: 2}, verdict: legal, by: [blues_eat_plants, go_unfed, paid_food_keeps_the_herd, reds_eat_meat]}
  - {facts: {blues: 3, plants: 5}, verdict: illegal, by: [blues_go_short, the_unfed_escape]}
  - {facts: {blues: 3, reds: 2, meat: 3}, verdict: illegal, by: reds_go_short}
  - {facts: {blues: 3}, verdict: needs_info}
  - {facts: {blues: 1, others: 2, other_meal: 1, other_diet: omnivore, plants: 3, meat: 0}, verdict: illegal, by: omnivores_go_unfed}
  - {facts: {blues: 1, others: 2, other_meal: 1, other_diet: omnivore, plants: 3, meat: 1}, verdict: legal, by: paid_food_keeps_the_herd}
  - {facts: {others: 2, plants: 4, meat: 4}, verdict: needs_info}

feed.unfed:
  - {facts: {blues: 3, reds: 1, plants: 5, meat: 1}, verdict: outcome, value: 2, by: [blues_eat_plants, go_unfed, reds_eat_meat, the_hungry_are_counted]}

feed.fed:
  - {facts: {blues: 3, reds: 1, plants: 5, meat: 1}, verdict: outcome, value: 2, by: [blues_eat_plants, go_unfed, reds_eat_meat, the_fed_are_counted]}

feed.plants_owed:
  - {facts: {blues: 3, reds: 1}, verdict: outcome, value: 6, by: [blues_eat_plants, the_bill_is_added_up]}

feed.plants_left:
  - {facts: {blues: 2, plants: 7}, verdict: outcome, value: 3, by: [blues_eat_plants, go_unfed, the_bill_is_paid]}
  - {facts: {blues: 2, plants: 3}, verdict: not_covered, by: part_of_a_meal_is_unsettled}

feed.meat_owed:
  - {facts: {reds: 1, others: 2, other_meal: 1, other_diet: carnivore}, verdict: outcome, value: 4, by: [reds_eat_meat, the_bill_is_added_up, the_others_eat_as_listed]}

feed.meat_left:
  - {facts: {reds: 2, meat: 5}, verdict: outcome, value: 1, by: [go_unfed, reds_eat_meat, the_bill_is_paid]}
  - {facts: {reds: 1, meat: 1}, verdict: not_covered, by: part_of_a_meal_is_unsettled}

diet:
  - {facts: {diet: herbivore, dish: plants}, verdict: legal, by: each_eats_its_own_food}
  - {facts: {diet: carnivore, dish: plants}, verdict: illegal, by: no_other_food_will_do}
  - {facts: {diet: carnivore, dish: meat, in_stock: false}, verdict: illegal, by: food_must_be_paid}
  - {facts: {diet: omnivore, dish: meat}, verdict: legal, by: an_omnivore_eats_either}
  - {facts: {diet: omnivore, dish: a mix of plants and meat}, verdict: not_covered, by: a_mixed_meal_is_unsettled}

ration:
  - {facts: {plan: choose who eats first}, verdict: legal, by: feeding_goes_in_any_order}
  - {facts: {plan: keep an unfed dinosaur}, verdict: illegal, by: no_unfed_dinosaur_stays}
  - {facts: {plan: skip feeding a newborn}, verdict: legal, by: only_those_in_the_ranch_eat}
  - {facts: {plan: withhold food on purpose}, verdict: not_covered, by: starving_by_choice_is_unsettled}
  - {facts: {plan: keep food too little for a meal}, verdict: not_covered, by: keeping_scraps_is_unsettled}

breed:
  - {facts: {parents: 5}, verdict: outcome, value: 2, by: [each_pair_has_one_newborn, pair_up]}
  - {facts: {parents: 4, in_supply: 10}, verdict: outcome, value: 2}
  - {facts: {parents: 3, second_pen: 3}, verdict: outcome, value: 2, by: each_pair_has_one_newborn}
  - {facts: {parents: 2, together: false}, verdict: outcome, value: 0, by: each_pair_has_one_newborn}
  - {facts: {parents: 2, purple: true}, verdict: outcome, value: 0, by: purples_add_none}
  - {facts: {parents: 4, breached: true, second_pen: 2}, verdict: outcome, value: 1, by: a_breach_stops_births}
  - {facts: {parents: 4, newborns: 1}, verdict: outcome, value: 1, by: leave_out_newborns}
  - {facts: {parents: 4, in_supply: 1}, verdict: outcome, value: 1, by: limit_births_to_the_supply}
  - {facts: {mixed: true}, verdict: outcome, value: 0}

breed.kept:
  - {facts: {parents: 4, room: 1}, verdict: outcome, value: 1, by: [newborns_fill_the_room, pair_up]}

breed.escaping:
  - {facts: {parents: 6, room: 1}, verdict: outcome, value: 2, by: [pair_up, the_rest_escape]}

breed.allowed:
  - {facts: {parents: 2}, verdict: legal, by: a_pair_may_breed}
  - {facts: {parents: 1}, verdict: illegal, by: it_takes_a_pair_in_one_pen}
  - {facts: {parents: 3, wanted: 2}, verdict: illegal, by: a_pair_has_only_one}
  - {facts: {together: false}, verdict: illegal, by: it_takes_a_pair_in_one_pen}
  - {facts: {parents: 2, purple: true}, verdict: illegal, by: purples_never_breed}
  - {facts: {parents: 2, breached: true}, verdict: illegal, by: a_breached_pen_does_not_breed}
  - {facts: {parents: 2, newborns: 1}, verdict: illegal, by: newborns_do_not_breed}
  - {facts: {parents: 2, in_supply: 0}, verdict: illegal, by: an_empty_supply_gives_no_newborn}
  - {facts: {parents: 2, mixed: true}, verdict: illegal, by: colors_do_not_cross}

newborn:
  - {facts: {home: parents}, verdict: legal, by: a_newborn_joins_its_parents}
  - {facts: {home: another enclosure}, verdict: legal, by: another_pen_will_do}
  - {facts: {home: another enclosure, other_color: true}, verdict: illegal, by: a_newborn_joins_no_other_color}
  - {facts: {home: parents, parents_color: false}, verdict: illegal, by: a_newborn_has_its_parents_color}
  - {facts: {home: holding area}, verdict: illegal, by: a_newborn_needs_an_enclosure}
  - {facts: {home: parents, full: true}, verdict: illegal, by: a_newborn_without_room_escapes}
  - {facts: {home: breached}, verdict: not_covered, by: a_breached_home_is_unsettled}

short_supply:
  - {facts: {in_supply: 3, seat: second, due: 2, rival_due: 3}, verdict: outcome, value: 1, by: the_last_ones_go_round}
  - {facts: {in_supply: 3, seat: first, due: 2, rival_due: 3, players: 2}, verdict: outcome, value: 2, by: the_last_ones_go_round}
  - {facts: {in_supply: 2, seat: third, due: 1, rival_due: 1, second_rival_due: 1}, verdict: outcome, value: 0, by: the_last_ones_go_round}

penalty:
  - {facts: {diet: herbivore, pays_barrier: true}, verdict: legal, by: a_herbivore_costs_a_barrier}
  - {facts: {diet: herbivore, pays_dinosaur: true}, verdict: illegal, by: a_herbivore_costs_nothing_else}
  - {facts: {diet: herbivore, pays_barrier: false}, verdict: needs_info}
  - {facts: {diet: herbivore, pays_barrier: false, lost_barrier: true}, verdict: legal, by: each_penalty_strikes_once_a_round}
  - {facts: {diet: herbivore, pays_barrier: true, lost_barrier: true}, verdict: illegal, by: no_penalty_is_paid_twice}
  - {facts: {diet: carnivore, pays_dinosaur: true, pays_barrier: false, eats_escapee: true}, verdict: legal, by: [a_carnivore_costs_a_dinosaur, an_escapee_may_be_eaten]}
  - {facts: {diet: carnivore, pays_barrier: true}, verdict: illegal, by: a_carnivore_costs_nothing_else}
  - {facts: {diet: carnivore, owner_chooses: false}, verdict: illegal, by: a_carnivore_costs_nothing_else}
  - {facts: {diet: omnivore, pays_barrier: true, pays_dinosaur: false}, verdict: legal, by: an_omnivore_costs_either}
  - {facts: {diet: omnivore, pays_barrier: false, pays_dinosaur: false, lost_barrier: false, lost_dinosaur: false}, verdict: illegal, by: an_omnivore_costs_one_of_the_two}
  - {facts: {diet: omnivore, pays_barrier: false, pays_dinosaur: false, lost_barrier: true}, verdict: not_covered, by: an_omnivores_free_pass_is_unsettled}
  - {facts: {diet: herbivore, has_barrier: false}, verdict: not_covered, by: an_unpayable_penalty_is_unsettled}
  - {facts: {keeps_escapee: true}, verdict: illegal, by: no_escapee_is_kept}

penalty.order:
  - {facts: {}, verdict: legal, by: escapes_go_in_any_order}

escapes:
  - {facts: {herbivores: 3}, verdict: outcome, value: 1, by: [barriers_lost, one_barrier_at_most_is_lost]}
  - {facts: {herbivores: 1, lost_barrier: true}, verdict: outcome, value: 0, by: one_barrier_at_most_is_lost}
  - {facts: {herbivores: 1, carnivores: 1, eats_escapee: true}, verdict: outcome, value: 0, by: herbivores_that_get_out}
  - {facts: {herbivores: 2, claimed: 1}, verdict: legal, by: one_barrier_at_most_is_lost}
  - {facts: {herbivores: 2, claimed: 2}, verdict: illegal, by: one_barrier_at_most_is_lost}

escapes.barriers_left:
  - {facts: {herbivores: 2, barriers: 5}, verdict: outcome, value: 4, by: [barriers_lost, the_other_barriers_stay]}

escapes.eaten:
  - {facts: {carnivores: 4}, verdict: outcome, value: 1, by: [dinosaurs_eaten, one_dinosaur_at_most_is_eaten]}

escapes.dinosaurs:
  - {facts: {carnivores: 4}, verdict: outcome, value: 5, by: [dinosaurs_eaten, dinosaurs_lost, escaped_and_eaten_are_lost]}

escapes.dinosaurs_left:
  - {facts: {carnivores: 1, herbivores: 1, dinosaurs: 6}, verdict: outcome, value: 3, by: [dinosaurs_eaten, dinosaurs_lost, the_other_dinosaurs_stay]}
