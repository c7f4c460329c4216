feed:
  - {facts: {blues: 2, reds: 1, plants: 4, meat: 2}, verdict: legal, by: paid_food_keeps_the_herd}
  - {facts: {reds: 0, asked: all, blues: 3, plants: 5}, verdict: illegal, by: the_unfed_escape}
  - {facts: {asked: owed, blues: 3, reds: 1}, verdict: outcome, value: 8, by: [the_bill_is_added_up, blues_eat_plants, reds_eat_meat]}
  - {facts: {blues: 0, asked: owed, food: meat, reds: 1, greens: 2, other_meal: 1, other_diet: carnivore}, verdict: outcome, value: 4, by: the_others_eat_as_listed}
  - {facts: {blues: 0, reds: 0, asked: owed, greens: 2}, verdict: needs_info}
  - {facts: {asked: left, food: plants, blues: 3, reds: 1, plants: 7}, verdict: outcome, value: 1}
  - {facts: {reds: 0, asked: short, food: plants, blues: 3, plants: 3}, verdict: outcome, value: 3}
  - {facts: {blues: 0, asked: left, food: meat, reds: 2, meat: 3}, verdict: not_covered, by: part_of_a_meal_is_unsettled}
  - {facts: {asked: unfed, blues: 3, reds: 1, plants: 5, meat: 1}, verdict: outcome, value: 2, by: [the_hungry_are_counted, go_unfed]}
  - {facts: {reds: 0, asked: fed, blues: 1, purples: 1, other_meal: 1, other_diet: omnivore, plants: 2, meat: 1}, verdict: outcome, value: 2, by: omnivores_go_unfed}
  - {facts: {blues: 0, reds: 0, asked: most, food: meat, meat: 7}, verdict: outcome, value: 3, by: food_feeds_so_many}

diet:
  - {facts: {diet: herbivore, dish: plants}, verdict: legal, by: each_eats_its_own_food}
  - {facts: {diet: carnivore, dish: plants}, verdict: illegal, by: no_other_food_will_do}
  - {facts: {in_stock: false}, verdict: illegal, by: food_must_be_paid}
  - {facts: {diet: omnivore, dish: meat}, verdict: legal, by: an_omnivore_eats_either}
  - {facts: {diet: omnivore, dish: mix}, verdict: not_covered, by: a_mixed_meal_is_unsettled}

ration:
  - {facts: {plan: order}, verdict: legal, by: feeding_goes_in_any_order}
  - {facts: {plan: keep_unfed}, verdict: illegal, by: no_unfed_dinosaur_stays}
  - {facts: {plan: spare_newborn}, verdict: legal, by: only_those_in_the_ranch_eat}
  - {facts: {plan: withhold}, verdict: not_covered, by: starving_by_choice_is_unsettled}
  - {facts: {plan: keep_scraps}, verdict: not_covered, by: keeping_scraps_is_unsettled}

breed:
  - {facts: {reds: 0, together: true, blues: 5}, verdict: outcome, value: 2, by: [each_pair_has_one_newborn, pair_up]}
  - {facts: {reds: 0, together: true, blues: 3, second_pen: 3}, verdict: outcome, value: 2}
  - {facts: {blues: 0, reds: 0, together: true, purples: 2}, verdict: outcome, value: 0, by: purples_add_none}
  - {facts: {blues: 0, together: true, reds: 2, breached: true}, verdict: outcome, value: 0, by: a_breach_stops_births}
  - {facts: {blues: 0, together: true, reds: 4, in_supply: 1}, verdict: outcome, value: 1, by: limit_births_to_the_supply}
  - {facts: {blues: 0, together: true, reds: 4, room: 1, asked: escaping}, verdict: outcome, value: 1, by: limit_to_the_room}
  - {facts: {blues: 0, reds: 4, together: true, only_pen: 5, asked: kept}, verdict: outcome, value: 1, by: limit_to_the_room}
  - {facts: {blues: 0, together: true, reds: 4, asked: herd}, verdict: outcome, value: 6}
  - {facts: {blues: 0, together: true, asked: any, reds: 2}, verdict: legal, by: a_pair_may_breed}
  - {facts: {blues: 0, asked: any, reds: 2, together: false}, verdict: illegal, by: it_takes_a_pair_in_one_pen}
  - {facts: {together: true, asked: any, purples: 2, blues: 0, reds: 0, greens: 0, others: 0, second_pen: 0, third_pen: 0}, verdict: illegal, by: purples_never_breed}
  - {facts: {blues: 0, together: true, asked: any, reds: 2, breached: true}, verdict: illegal, by: a_breached_pen_does_not_breed}
  - {facts: {blues: 0, together: true, asked: any, reds: 2, newborn_parent: true}, verdict: illegal, by: newborns_do_not_breed}
  - {facts: {blues: 0, together: true, asked: any, reds: 2, in_supply: 0}, verdict: illegal, by: an_empty_supply_gives_no_newborn}

newborn:
  - {facts: {plan: parents, full: false}, verdict: legal, by: a_newborn_joins_its_parents}
  - {facts: {plan: other_pen, other_color: false, full: false}, verdict: legal, by: another_pen_will_do}
  - {facts: {plan: other_pen, other_color: true}, verdict: illegal, by: a_newborn_joins_no_other_color}
  - {facts: {plan: holding}, verdict: illegal, by: a_newborn_needs_an_enclosure}
  - {facts: {plan: other_type}, verdict: illegal, by: a_newborn_has_its_parents_color}
  - {facts: {plan: nowhere}, verdict: illegal, by: a_newborn_without_room_escapes}
  - {facts: {plan: breached}, verdict: not_covered, by: a_breached_home_is_unsettled}
  - {facts: {plan: decline}, verdict: not_covered, by: declining_a_birth_is_unsettled}
  - {facts: {plan: finish}, verdict: not_covered, by: a_breach_during_breeding_is_unsettled}
  - {facts: {plan: joined}, verdict: not_covered, by: a_breach_between_pens_is_unsettled}

short_supply:
  - {facts: {in_supply: 3, seat: 2, due: 2, first_due: 3}, verdict: outcome, value: 1, by: [the_last_ones_go_round, deal_one_at_a_time]}
  - {facts: {in_supply: 2, seat: 3, due: 1, first_due: 1, second_due: 1}, verdict: outcome, value: 0}
  - {facts: {in_supply: 3, seat: 1, due: 2, second_due: 2, claimed: 2}, verdict: legal}
  - {facts: {in_supply: 1, seat: 2, due: 2, first_due: 3, claimed: 1}, verdict: illegal}

penalty:
  - {facts: {diet: herbivore, plan: barrier, lost_barrier: false}, verdict: legal, by: a_herbivore_costs_a_barrier}
  - {facts: {diet: herbivore, plan: dinosaur, has_barrier: true}, verdict: illegal, by: a_herbivore_costs_nothing_else}
  - {facts: {diet: carnivore, plan: dinosaur, lost_dinosaur: false}, verdict: legal, by: a_carnivore_costs_a_dinosaur}
  - {facts: {diet: carnivore, plan: barrier, has_dinosaur: true}, verdict: illegal, by: a_carnivore_costs_nothing_else}
  - {facts: {diet: omnivore, plan: barrier, lost_barrier: false, lost_dinosaur: false}, verdict: legal, by: an_omnivore_costs_either}
  - {facts: {diet: omnivore, plan: nothing, lost_barrier: false, lost_dinosaur: false, has_barrier: true}, verdict: illegal, by: an_omnivore_costs_one_of_the_two}
  - {facts: {diet: herbivore, plan: nothing, lost_barrier: true}, verdict: legal, by: each_penalty_strikes_once_a_round}
  - {facts: {diet: carnivore, plan: dinosaur, lost_dinosaur: true}, verdict: illegal, by: no_penalty_is_paid_twice}
  - {facts: {diet: omnivore, plan: barrier, lost_barrier: true, lost_dinosaur: false}, verdict: not_covered, by: an_omnivores_free_pass_is_unsettled}
  - {facts: {diet: herbivore, plan: nothing, lost_barrier: false, has_barrier: false}, verdict: not_covered, by: an_unpayable_penalty_is_unsettled}
  - {facts: {diet: carnivore, plan: escapee, lost_dinosaur: false}, verdict: legal, by: an_escapee_may_be_eaten}
  - {facts: {diet: carnivore, plan: spare_barriers, lost_dinosaur: false}, verdict: legal, by: a_carnivore_costs_a_dinosaur}
  - {facts: {diet: carnivore, plan: spare_dinosaurs, lost_dinosaur: false, has_dinosaur: true}, verdict: illegal, by: a_carnivore_costs_nothing_else}
  - {facts: {plan: order}, verdict: legal, by: escapes_go_in_any_order}
  - {facts: {plan: keep}, verdict: illegal, by: no_escapee_is_kept}
  - {facts: {plan: penalty_first}, verdict: not_covered, by: the_order_within_an_escape_is_unsettled}
  - {facts: {diet: herbivore, plan: nothing}, verdict: needs_info}

escapes:
  - {facts: {asked: barriers, herbivores: 3, lost_barrier: false}, verdict: outcome, value: 1, by: [penalties_are_counted_once, barriers_lost]}
  - {facts: {asked: barriers, herbivores: 1, carnivores: 1, eats_herbivore: true, lost_barrier: false, lost_dinosaur: false}, verdict: outcome, value: 0, by: herbivores_that_get_out}
  - {facts: {asked: eaten, carnivores: 2, lost_dinosaur: true}, verdict: outcome, value: 0, by: dinosaurs_eaten}
  - {facts: {asked: dinosaurs, herbivores: 0, carnivores: 4, lost_dinosaur: false}, verdict: outcome, value: 5, by: dinosaurs_lost}
  - {facts: {asked: barriers_left, barriers: 4, herbivores: 2, lost_barrier: false}, verdict: outcome, value: 3, by: the_rest_is_left}
  - {facts: {asked: penalties, herbivores: 2, carnivores: 2, lost_barrier: false, lost_dinosaur: false, claimed: 2}, verdict: legal}
  - {facts: {asked: eaten, carnivores: 3, lost_dinosaur: false, claimed: 3}, verdict: illegal}
