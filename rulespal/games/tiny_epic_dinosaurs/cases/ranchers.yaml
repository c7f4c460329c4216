place:
  - {facts: {regulars: 1, rival_regulars: 0}, verdict: legal, by: one_rancher_takes_an_empty_space}
  - {facts: {regulars: 0, lead: true, rival_regulars: 0}, verdict: legal, by: one_rancher_takes_an_empty_space}
  - {facts: {regulars: 2, rival_regulars: 1}, verdict: legal, by: occupied_spaces_can_be_outbid}
  - {facts: {regulars: 0, lead: true, rival_regulars: 1}, verdict: legal, by: the_lead_counts_as_two}
  - {facts: {regulars: 2, lead: false, rival_lead: true}, verdict: illegal, by: outbidding_takes_one_more}
  - {facts: {already_there: true}, verdict: illegal, by: nobody_takes_a_space_twice}
  - {facts: {regulars: 3, rival_regulars: 1}, verdict: not_covered, by: overpaying_is_unsettled}
  - {facts: {regulars: 1, rival_regulars: 0, injured_there: true}, verdict: not_covered, by: returning_after_an_injury_is_unsettled}
  - {facts: {regulars: 2}, verdict: needs_info}

outbid:
  - {facts: {rival_regulars: 1, rival_lead: true}, verdict: outcome, value: 3, by: [a_space_takes_one_more, strongest_opponent]}
  - {facts: {rival_regulars: 3, lead: true}, verdict: outcome, value: 2, by: beside_the_lead}
  - {facts: {rival_regulars: 2, claimed: 3}, verdict: legal}
  - {facts: {already_there: true}, verdict: illegal, by: nobody_takes_a_space_twice}

turn:
  - {facts: {plan: go_on, has_ranchers: true, others_have_ranchers: false}, verdict: legal, by: players_take_turns}
  - {facts: {plan: go_on, has_ranchers: false}, verdict: illegal, by: no_ranchers_no_turn}
  - {facts: {plan: pass, has_ranchers: false}, verdict: legal, by: an_empty_mat_is_skipped}
  - {facts: {plan: pass, has_ranchers: true}, verdict: not_covered, by: passing_is_unsettled}
  - {facts: {plan: two_spaces}, verdict: illegal, by: one_space_a_turn}
  - {facts: {plan: out_of_turn}, verdict: illegal, by: turns_go_clockwise}
  - {facts: {plan: end_phase, has_ranchers: false, others_have_ranchers: false}, verdict: legal, by: the_phase_ends_with_the_last_rancher}
  - {facts: {plan: end_phase, others_have_ranchers: true}, verdict: illegal, by: the_phase_does_not_end_sooner}
  - {facts: {plan: take_back, retrieving: true}, verdict: legal, by: ranchers_are_retrieved}
  - {facts: {plan: take_back, retrieving: false}, verdict: illegal, by: placed_ranchers_stay_until_then}

ranchers:
  - {facts: {round: 3}, verdict: outcome, value: 4, by: [a_crew_is_a_lead_and_regulars, regular_ranchers]}
  - {facts: {round: 4, used: 3}, verdict: outcome, value: 2}
  - {facts: {round: 5, asked: strength}, verdict: outcome, value: 6}
  - {facts: {round: 4, asked: extra}, verdict: legal, by: the_fifth_rancher_joins_in_round_four}
  - {facts: {round: 3, asked: extra}, verdict: illegal, by: the_fifth_rancher_waits}

first_player:
  - {facts: {plan: take}, verdict: legal, by: the_action_takes_the_token}
  - {facts: {plan: refuse}, verdict: illegal, by: only_the_action_moves_the_token}
  - {facts: {plan: keep, lifts_barrier: true}, verdict: legal, by: the_holder_keeps_the_token}
  - {facts: {plan: keep, lifts_barrier: false}, verdict: not_covered, by: keeping_the_token_alone_is_unsettled}
  - {facts: {plan: lead_next_round}, verdict: legal, by: the_holder_leads_the_next_round}
  - {facts: {plan: lead_at_once}, verdict: not_covered, by: when_the_order_changes_is_unsettled}
