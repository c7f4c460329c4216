seats:
  - {facts: {players: 4}, verdict: legal, by: up_to_four_play}
  - {facts: {players: 5}, verdict: illegal, by: no_other_number_plays}

setup:
  - {facts: {plan: right_side}, verdict: legal, by: mats_show_the_player_count}
  - {facts: {plan: wrong_side}, verdict: illegal, by: mats_lie_no_other_way}
  - {facts: {plan: later_round}, verdict: illegal, by: play_starts_on_round_one}
  - {facts: {plan: mix_decks}, verdict: illegal, by: the_decks_stay_apart}
  - {facts: {plan: pick_ranch_side}, verdict: legal, by: the_ranch_side_is_chosen}
  - {facts: {plan: pick_ranch_mat}, verdict: illegal, by: the_ranch_mat_is_random}
  - {facts: {plan: pick_color}, verdict: legal, by: the_color_is_chosen}
  - {facts: {plan: museum}, verdict: legal, by: the_museum_visitor_starts}
  - {facts: {plan: at_random}, verdict: legal, by: chance_may_pick_who_starts}
  - {facts: {plan: other_start}, verdict: illegal, by: nothing_else_picks_who_starts}

start:
  - {facts: {seat: 1, resource: plants}, verdict: outcome, value: 0, by: [resources_start_at_nothing, seat_bonus]}
  - {facts: {seat: 3, resource: meat}, verdict: outcome, value: 1}
  - {facts: {seat: 2, resource: plants, collected: true}, verdict: outcome, value: 6, by: add_first_income}
  - {facts: {seat: 4, resource: supplies, claimed: 1}, verdict: legal}
  - {facts: {seat: 3, resource: plants, collected: false, claimed: 1}, verdict: illegal}

private_hand:
  - {facts: {plan: keep_one}, verdict: legal, by: one_private_contract_is_kept}
  - {facts: {plan: keep_both}, verdict: illegal, by: exactly_one_is_kept}
  - {facts: {plan: shuffle_back}, verdict: legal, by: the_other_is_shuffled_back}
  - {facts: {plan: discard}, verdict: illegal, by: the_other_goes_nowhere_else}
  - {facts: {plan: hide}, verdict: legal, by: a_hand_may_be_hidden}
  - {facts: {plan: show}, verdict: illegal, by: a_hand_is_not_shown}
  - {facts: {plan: draw, round: 4}, verdict: legal, by: round_four_brings_a_contract}
  - {facts: {plan: draw, round: 5}, verdict: illegal, by: no_other_round_brings_one}
  - {facts: {plan: draw_two}, verdict: not_covered, by: the_round_four_draw_is_unsettled}

phase_order:
  - {facts: {phase: feed, timing: before, other: breed}, verdict: legal, by: phases_run_in_order}
  - {facts: {phase: breed, timing: before, other: feed}, verdict: illegal, by: no_phase_is_moved_or_skipped}

simultaneous:
  - {facts: {phase: feed}, verdict: legal, by: ranch_work_is_simultaneous}
  - {facts: {phase: assign}, verdict: illegal, by: ranchers_are_assigned_in_turns}

round_end:
  - {facts: {round: 5, asked: play_on}, verdict: legal, by: a_new_round_follows}
  - {facts: {round: 6, asked: play_on}, verdict: illegal, by: no_round_follows_the_sixth}
  - {facts: {round: 6, asked: end}, verdict: legal, by: scoring_follows_the_sixth}
  - {facts: {round: 5, asked: end}, verdict: illegal, by: the_game_does_not_end_early}
  - {facts: {round: 4, asked: rounds_left}, verdict: outcome, value: 2, by: rounds_are_counted_down}

card_row:
  - {facts: {row: contracts, players: 3}, verdict: outcome, value: 4, by: [contracts_outnumber_players_by_one, full_contract_row]}
  - {facts: {row: contracts, asked: drawn, players: 4, left: 2}, verdict: outcome, value: 3, by: the_contract_row_is_topped_up}
  - {facts: {row: research}, verdict: outcome, value: 3, by: three_research_cards_lie_open}
  - {facts: {row: research, asked: discarded, left: 5}, verdict: outcome, value: 5, by: the_research_row_is_dealt_anew}
  - {facts: {row: contracts, players: 2, claimed: 3}, verdict: legal}
  - {facts: {row: research, asked: face_up, claimed: 5}, verdict: illegal}

refresh:
  - {facts: {row: contracts, plan: refill, at_refresh: true}, verdict: legal, by: contracts_are_refilled_at_refresh}
  - {facts: {row: contracts, plan: refill, at_refresh: false}, verdict: illegal, by: a_gap_waits_for_refresh}
  - {facts: {row: contracts, plan: keep}, verdict: legal, by: open_contracts_stay}
  - {facts: {row: contracts, plan: clear}, verdict: illegal, by: contracts_are_not_cleared}
  - {facts: {row: research, plan: clear, at_refresh: true}, verdict: legal, by: research_is_cleared_at_refresh}
  - {facts: {row: research, plan: keep, at_refresh: true}, verdict: illegal, by: research_is_renewed_in_no_other_way}
  - {facts: {row: research, plan: reshuffle, at_refresh: true}, verdict: legal, by: research_discards_are_reshuffled}
  - {facts: {row: research, plan: reshuffle, at_refresh: false}, verdict: not_covered, by: reshuffling_in_an_action_is_unsettled}
  - {facts: {row: contracts, plan: reshuffle}, verdict: not_covered, by: an_empty_contract_deck_is_unsettled}
