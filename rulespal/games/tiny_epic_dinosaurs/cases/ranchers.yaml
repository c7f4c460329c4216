place:
  - {facts: {rival_regulars: 0, regulars: 1}, verdict: legal, by: one_rancher_takes_an_empty_space}
  - {facts: {rival_regulars: 1, regulars: 0, lead: true}, verdict: legal, by: [occupied_spaces_can_be_outbid, the_lead_counts_as_two]}
  - {facts: {rival_regulars: 0, rival_injured: true, regulars: 1}, verdict: legal, by: the_space_reopens}
  - {facts: {rival_regulars: 0, rival_lead: true, regulars: 2, lead: false}, verdict: illegal, by: outbidding_takes_one_more}
  - {facts: {rival_regulars: 1, regulars: 2, already_there: true}, verdict: illegal, by: nobody_takes_a_space_twice}
  - {facts: {rival_regulars: 1, regulars: 3}, verdict: not_covered, by: overpaying_is_unsettled}
  - {facts: {rival_regulars: 0, regulars: 1, injured_there: true}, verdict: not_covered, by: returning_after_an_injury_is_unsettled}
  - {facts: {regulars: 2}, verdict: needs_info}
  - {facts: {rival_regulars: 1, lead: true}, verdict: legal}
  - {facts: {rival_regulars: 1}, verdict: needs_info}
  - {facts: {injured_there: true}, verdict: not_covered, by: returning_after_an_injury_is_unsettled}

place.needed:
  - {facts: {rival_regulars: 1, rival_lead: true}, verdict: outcome, value: 4, by: [a_space_takes_one_more, strongest_opponent]}
  - {facts: {rival_regulars: 2, lead: true}, verdict: outcome, value: 1, by: beside_the_lead}
  - {facts: {rival_regulars: 2, claimed: 3}, verdict: legal, by: a_space_takes_one_more}
  - {facts: {already_there: true}, verdict: illegal, by: nobody_takes_a_space_twice}
  - {facts: {rival_regulars: 0, injured_there: true}, verdict: not_covered, by: returning_after_an_injury_is_unsettled}

turn:
  - {facts: {plan: take a turn}, verdict: legal, by: players_take_turns}
  - {facts: {plan: take a turn, in_turn: false}, verdict: illegal, by: turns_go_clockwise}
  - {facts: {plan: take a turn, has_ranchers: false}, verdict: illegal, by: no_ranchers_no_turn}
  - {facts: {plan: take a turn, spaces: 2}, verdict: illegal, by: one_space_a_turn}
  - {facts: {plan: pass, has_ranchers: false}, verdict: legal, by: an_empty_mat_is_skipped}
  - {facts: {plan: pass, has_ranchers: true}, verdict: not_covered, by: passing_is_unsettled}
  - {facts: {plan: end the phase, has_ranchers: false, others_have_ranchers: false}, verdict: legal, by: the_phase_ends_with_the_last_rancher}
  - {facts: {plan: end the phase, others_have_ranchers: true}, verdict: illegal, by: the_phase_does_not_end_sooner}
  - {facts: {plan: take back a placed rancher, retrieving: true}, verdict: legal, by: ranchers_are_retrieved}
  - {facts: {plan: take back a placed rancher, retrieving: false}, verdict: illegal, by: placed_ranchers_stay_until_then}

ranchers:
  - {facts: {round: 3}, verdict: outcome, value: 4, by: [a_crew_is_a_lead_and_regulars, regular_ranchers]}
  - {facts: {round: 4, used: 2}, verdict: outcome, value: 3, by: a_crew_is_a_lead_and_regulars}
  - {facts: {round: 5, claimed: 5}, verdict: legal, by: a_crew_is_a_lead_and_regulars}
  - {facts: {round: 2, used: 0, claimed: 5}, verdict: illegal, by: a_crew_is_a_lead_and_regulars}

ranchers.regulars:
  - {facts: {round: 6}, verdict: outcome, value: 4, by: [regular_ranchers, the_regulars_are_counted]}

ranchers.fifth:
  - {facts: {round: 4}, verdict: legal, by: the_fifth_rancher_joins_in_round_four}
  - {facts: {round: 3}, verdict: illegal, by: the_fifth_rancher_waits}

first_player:
  - {facts: {takes_action: true}, verdict: legal, by: the_action_takes_the_token}
  - {facts: {takes_action: true, holds_token: true, lifts_barrier: true}, verdict: legal, by: the_holder_keeps_the_token}
  - {facts: {takes_action: false, holds_token: false}, verdict: illegal, by: only_the_action_moves_the_token}
  - {facts: {holds_token: true, rival_took: true}, verdict: illegal, by: only_the_action_moves_the_token}
  - {facts: {takes_action: true, holds_token: true, lifts_barrier: false}, verdict: not_covered, by: keeping_the_token_alone_is_unsettled}
  - {facts: {takes_action: true, at_once: true}, verdict: not_covered, by: when_the_order_changes_is_unsettled}
