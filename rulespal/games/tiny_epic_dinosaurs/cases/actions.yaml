pay:
  - {facts: {space: market, supplies: 1}, verdict: legal, by: the_market_costs_a_supply}
  - {facts: {space: market, supplies: 0}, verdict: illegal, by: no_action_without_its_cost}
  - {facts: {space: market}, verdict: needs_info}
  - {facts: {space: free_range}, verdict: legal, by: free_range_is_free}
  - {facts: {space: one_barrier, supplies: 0}, verdict: legal, by: one_barrier_is_free}
  - {facts: {space: two_barriers, supplies: 2}, verdict: legal, by: two_barriers_cost_a_supply}
  - {facts: {space: plant_and_meat, plants: 1, meat: 1}, verdict: legal, by: one_space_costs_a_plant_and_a_meat}
  - {facts: {space: plant_and_meat, plants: 5, meat: 0}, verdict: illegal, by: no_action_without_its_cost}
  - {facts: {space: dinosaur, dinosaur_from: holding}, verdict: legal, by: any_dinosaur_pays}
  - {facts: {space: dinosaur, dinosaur_from: medical_leave}, verdict: not_covered, by: paying_from_medical_leave_is_unsettled}
  - {facts: {space: other, affordable: true}, verdict: legal, by: other_spaces_cost_what_they_show}
  - {facts: {space: market, payment: later}, verdict: illegal, by: the_cost_is_paid_first_and_in_full}
  - {facts: {space: free_range, sold_out: true}, verdict: illegal, by: nothing_to_take_means_no_action}
  - {facts: {space: market, supplies: 3, left_of: supplies}, verdict: outcome, value: 2, by: paying_moves_the_marker}
  - {facts: {space: other, affordable: true, left_of: meat}, verdict: not_covered, by: other_costs_are_not_given}

perform:
  - {facts: {plan: both}, verdict: legal, by: parts_go_in_either_order}
  - {facts: {plan: one}, verdict: legal, by: one_part_is_enough}
  - {facts: {plan: none}, verdict: illegal, by: some_part_must_be_performed}
  - {facts: {plan: unable}, verdict: illegal, by: a_useless_space_is_closed}

income:
  - {facts: {resource: plants, plants_spaces: 5, plants_covered: 2}, verdict: outcome, value: 3, by: [each_open_space_yields_one, uncovered_spaces]}
  - {facts: {resource: meat, first_round: true}, verdict: outcome, value: 3, by: first_income}
  - {facts: {resource: meat, meat: 12, gain: 3, asked: total}, verdict: outcome, value: 13, by: [a_gain_moves_the_marker, stated_gain, add_up_to_the_cap]}
  - {facts: {resource: meat, meat: 12, gain: 3, asked: lost}, verdict: outcome, value: 2}
  - {facts: {resource: meat, meat: 9, gain: 3, asked: total, claimed: 12}, verdict: legal}
  - {facts: {resource: meat, meat: 12, gain: 3, asked: total, claimed: 15}, verdict: illegal}

resource:
  - {facts: {plan: collect, covered: false}, verdict: legal, by: ranch_spaces_yield}
  - {facts: {plan: collect, covered: true}, verdict: illegal, by: covered_spaces_yield_nothing}
  - {facts: {plan: cover}, verdict: legal, by: resources_may_be_covered}
  - {facts: {plan: carry}, verdict: legal, by: resources_carry_over}
  - {facts: {plan: hold, held: 13}, verdict: legal, by: thirteen_may_be_held}
  - {facts: {plan: hold, held: 14}, verdict: illegal, by: the_excess_is_lost}
  - {facts: {plan: take_space, held: 12}, verdict: legal, by: resource_spaces_pay_out}
  - {facts: {plan: take_space, held: 13}, verdict: not_covered, by: a_gain_at_the_cap_is_unsettled}

wrangle:
  - {facts: {source: market}, verdict: outcome, value: 1, by: the_market_sells_one}
  - {facts: {face: net}, verdict: outcome, value: 1, by: a_net_catches_one}
  - {facts: {face: egg}, verdict: outcome, value: 2, by: an_egg_adds_a_second}
  - {facts: {face: egg, in_supply: 1}, verdict: outcome, value: 1, by: limit_to_the_supply}
  - {facts: {face: claws, holding_only: true}, verdict: outcome, value: 0, by: claws_send_both_on_leave}
  - {facts: {face: egg, claimed: 2}, verdict: legal}
  - {facts: {source: free_range, face: net, claimed: 2, holding_only: false}, verdict: illegal}

catch:
  - {facts: {plan: take, source: market}, verdict: legal, by: a_shown_type_may_be_taken}
  - {facts: {plan: other_type, source: market}, verdict: illegal, by: the_market_sells_only_what_it_shows}
  - {facts: {plan: other_type, source: free_range}, verdict: illegal, by: free_range_gives_only_its_type}
  - {facts: {plan: take, sold_out: true}, verdict: illegal, by: a_type_that_ran_out_cannot_be_gained}
  - {facts: {plan: roll, source: free_range}, verdict: legal, by: free_range_is_rolled_for}
  - {facts: {plan: no_roll, source: free_range}, verdict: illegal, by: the_roll_is_made_and_stands}
  - {facts: {plan: no_roll, source: market}, verdict: legal, by: the_market_needs_no_roll}
  - {facts: {plan: roll, source: market}, verdict: illegal, by: the_market_offers_no_roll}
  - {facts: {plan: to_holding, face: net}, verdict: legal, by: gains_go_to_holding}
  - {facts: {plan: to_holding, source: free_range, face: claws}, verdict: illegal, by: a_clawed_catch_goes_on_leave}
  - {facts: {plan: to_ranch}, verdict: illegal, by: gains_do_not_go_to_the_ranch}

injury:
  - {facts: {plan: get_back, phase: retrieve}, verdict: legal, by: leave_ends_at_retrieval}
  - {facts: {plan: get_back, phase: assign}, verdict: illegal, by: leave_does_not_end_sooner}
  - {facts: {plan: stay}, verdict: illegal, by: an_injured_rancher_leaves}
  - {facts: {plan: to_ranch, phase: retrieve}, verdict: illegal, by: leave_ends_in_the_holding_area}
  - {facts: {plan: to_ranch, phase: arrange}, verdict: legal, by: a_recovered_dinosaur_is_arranged}
  - {facts: {plan: enter}, verdict: legal, by: the_space_reopens}
  - {facts: {plan: send_some}, verdict: not_covered, by: an_injury_to_several_is_unsettled}
