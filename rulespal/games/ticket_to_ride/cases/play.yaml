turn:
  - {facts: {routes: 1}, verdict: legal, by: a_turn_is_one_action}
  - {facts: {routes: 1, draws_cards: true}, verdict: illegal, by: actions_are_not_combined}
  - {facts: {draws_tickets: true, draws_cards: true}, verdict: illegal, by: actions_are_not_combined}
  - {facts: {routes: 2}, verdict: illegal, by: one_route_a_turn}
  - {facts: {passes: true}, verdict: illegal, by: nobody_passes}

draw:
  - {facts: {first: colored, second: true}, verdict: legal, by: two_cards_are_drawn}
  - {facts: {first: blind, second: true}, verdict: legal, by: a_blind_locomotive_is_one_card}
  - {facts: {first: locomotive, second: false}, verdict: legal, by: a_locomotive_is_taken_alone}
  - {facts: {first: locomotive, second: true}, verdict: illegal, by: nothing_follows_a_face_up_locomotive}
  - {facts: {first: blind, then: locomotive}, verdict: illegal, by: no_face_up_locomotive_comes_second}
  - {facts: {third: true}, verdict: illegal, by: no_third_card}
  - {facts: {exhausted: true}, verdict: illegal, by: no_draw_without_a_deck}
  - {facts: {first: colored, second: false}, verdict: not_covered, by: stopping_early_is_unsettled}

draw.hand:
  - {facts: {held: 40}, verdict: legal, by: hands_have_no_limit}

row:
  - {facts: {locomotives: 3}, verdict: legal, by: three_locomotives_clear_the_row}
  - {facts: {locomotives: 2}, verdict: illegal, by: nothing_else_clears_it}

row.stays:
  - {facts: {locomotives: 2}, verdict: legal, by: two_locomotives_may_lie}
  - {facts: {locomotives: 3}, verdict: illegal, by: clearing_is_not_optional}

tickets:
  - {facts: {at_setup: true, kept: 2}, verdict: legal, by: two_starting_tickets_will_do}
  - {facts: {at_setup: true, kept: 1}, verdict: illegal, by: two_starting_tickets_are_kept}
  - {facts: {at_setup: true, returned: 2}, verdict: illegal, by: two_starting_tickets_are_kept}
  - {facts: {at_setup: false, kept: 1, unfinished: true}, verdict: legal, by: [one_new_ticket_will_do, tickets_have_no_limit]}
  - {facts: {at_setup: false, drawn: 3, returned: 3}, verdict: illegal, by: one_of_three_is_kept}
  - {facts: {at_setup: false, drawn: 4}, verdict: illegal, by: one_of_three_is_kept}
  - {facts: {at_setup: false, drawn: 1, short: false}, verdict: illegal, by: only_a_short_deck_gives_fewer}
  - {facts: {at_setup: false, drawn: 2, short: true}, verdict: legal}
  - {facts: {at_setup: false, drawn: 2}, verdict: needs_info}
  - {facts: {kept: 0}, verdict: illegal}
  - {facts: {kept: 1}, verdict: needs_info}
  - {facts: {old: true}, verdict: illegal, by: a_kept_ticket_stays}
  - {facts: {under: false}, verdict: illegal, by: returned_tickets_go_under}

claim:
  - {facts: {length: 4, color: blue, cards: 3, paid_in: [blue], locomotives: 1}, verdict: legal, by: [a_card_for_each_space, locomotives_are_wild]}
  - {facts: {length: 4, cards: 2, locomotives: 1}, verdict: illegal, by: too_few_cards}
  - {facts: {length: 3, locomotives: 3}, verdict: legal}
  - {facts: {length: 3, trains: 3}, verdict: legal}
  - {facts: {trains: 4}, verdict: needs_info}
  - {facts: {length: 4, trains: 3}, verdict: illegal, by: too_few_trains}
  - {facts: {color: gray, paid_in: [red]}, verdict: legal, by: gray_takes_any_color}
  - {facts: {color: gray, paid_in: [red, blue]}, verdict: illegal, by: colors_do_not_mix}
  - {facts: {color: gray, mixed: true}, verdict: illegal, by: forbids_mixed}
  - {facts: {color: blue, paid_in: [red]}, verdict: illegal, by: the_color_must_match}
  - {facts: {paid_in: [red]}, verdict: needs_info}
  - {facts: {length: 2, cards: 2, twin: opponent, players: 2}, verdict: illegal, by: small_games_use_one_half}

claim.open:
  - {facts: {apart: true}, verdict: legal, by: any_free_route_is_open}
  - {facts: {taken: true}, verdict: illegal, by: a_claimed_route_is_closed}
  - {facts: {twin: same, players: 5}, verdict: illegal, by: nobody_owns_both_halves}
  - {facts: {twin: opponent, players: 3}, verdict: illegal, by: small_games_use_one_half}
  - {facts: {twin: opponent, players: 4}, verdict: legal, by: large_games_use_both_halves}
  - {facts: {twin: opponent}, verdict: needs_info}

route_points:
  - {facts: {length: 4}, verdict: outcome, value: 7, by: longer_routes_score_more}
  - {facts: {length: 1, second: 2, third: 3}, verdict: outcome, value: 7}
  - {facts: {length: 5, claimed: 10}, verdict: legal}
  - {facts: {length: 6, second: 6, claimed: 12}, verdict: illegal}
  - {facts: {length: 6}, verdict: outcome, value: 15}

last_round:
  - {facts: {trains: 2}, verdict: legal, by: two_trains_start_it}
  - {facts: {trains: 3}, verdict: illegal, by: three_trains_do_not}

last_round.turn:
  - {facts: {set_off: true}, verdict: legal, by: everyone_gets_a_final_turn}
  - {facts: {had_turn: true}, verdict: illegal, by: nobody_gets_two}

last_round.over:
  - {facts: {trains: 1, all_done: true}, verdict: legal, by: scoring_follows_the_final_turns}
  - {facts: {trains: 0, all_done: false}, verdict: illegal, by: no_final_turn_is_skipped}

silence:
  - {facts: {}, verdict: not_covered, by: silent_on_other_maps}

silence.trading:
  - {facts: {}, verdict: not_covered, by: silent_on_trading}
