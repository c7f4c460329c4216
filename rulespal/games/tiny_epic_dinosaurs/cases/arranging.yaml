gain_barriers:
  - {facts: {paid: 0}, verdict: outcome, value: 1, by: the_free_action_gives_one}
  - {facts: {paid: 1}, verdict: outcome, value: 2, by: a_supply_buys_two}
  - {facts: {paid: 2}, verdict: illegal, by: more_supplies_buy_no_more}
  - {facts: {paid: 1, claimed: 2}, verdict: legal, by: a_supply_buys_two}

move_barrier:
  - {facts: {placed: false, when: arrange phase}, verdict: legal, by: held_barriers_go_on_dotted_lines}
  - {facts: {placed: false, when: arrange phase, vacant_line: false}, verdict: illegal, by: barriers_go_nowhere_else}
  - {facts: {placed: false, when: another time}, verdict: illegal, by: held_barriers_wait_for_arranging}
  - {facts: {placed: true, when: arrange phase}, verdict: illegal, by: placed_barriers_stay_put}
  - {facts: {placed: true, when: first player action}, verdict: legal, by: the_first_player_action_frees_barriers}
  - {facts: {placed: true, when: take-back action}, verdict: legal, by: the_take_back_action_frees_barriers}
  - {facts: {placed: true, when: take-back action, at_once: true}, verdict: illegal, by: held_barriers_wait_for_arranging}
  - {facts: {placed: false, stays_held: true}, verdict: not_covered, by: unused_barriers_are_unsettled}

move_dinosaur:
  - {facts: {origin: holding area, when: arrange phase}, verdict: legal, by: held_dinosaurs_enter_the_ranch}
  - {facts: {origin: holding area, when: arrange phase, to_holding: true}, verdict: illegal, by: no_dinosaur_stays_in_holding}
  - {facts: {origin: ranch, when: arrange phase}, verdict: legal, by: dinosaurs_are_rearranged}
  - {facts: {origin: ranch, when: another time}, verdict: illegal, by: ranch_dinosaurs_move_only_then}
  - {facts: {origin: holding area, when: another time}, verdict: illegal, by: held_dinosaurs_wait_for_arranging}
  - {facts: {origin: holding area, when: take-back action}, verdict: legal, by: the_action_moves_a_held_dinosaur}
  - {facts: {origin: holding area, when: take-back action, moved: 2}, verdict: illegal, by: the_action_moves_only_one}
  - {facts: {when: arrange phase, occupied: true}, verdict: illegal, by: an_occupied_space_is_closed}
  - {facts: {origin: ranch, when: breed phase}, verdict: not_covered, by: moving_to_make_room_is_unsettled}
  - {facts: {origin: holding area, when: another time}, verdict: illegal}
  - {facts: {origin: holding area, when: another time, to_holding: true}, verdict: outcome, value: true, by: waiting_is_no_move}
  - {facts: {origin: medical leave, when: another time, to_holding: true, early: false}, verdict: legal, by: retrieval_brings_it_to_holding}
  - {facts: {origin: medical leave, when: another time, to_holding: true, early: true}, verdict: illegal, by: leave_lasts_until_retrieval}

move_dinosaur.stay:
  - {facts: {stays_held: false}, verdict: legal, by: a_held_dinosaur_may_wait}
  - {facts: {stays_held: true}, verdict: illegal, by: arranging_ends_the_wait}

share_pen:
  - {facts: {mixed: false, dinosaurs: 3, spaces: 3}, verdict: legal, by: one_color_may_fill_a_pen}
  - {facts: {dinosaurs: 3, spaces: 2}, verdict: illegal, by: one_dinosaur_a_space}
  - {facts: {stacked: true}, verdict: illegal, by: one_dinosaur_a_space}
  - {facts: {mixed: true, purples: 1}, verdict: illegal, by: [a_purple_shares_with_no_other_color, colors_do_not_mix]}
  - {facts: {mixed: false, purples: 2}, verdict: not_covered, by: purples_together_are_unsettled}
  - {facts: {dinosaurs: 2, spaces: 2}, verdict: needs_info}

enclosure:
  - {facts: {fencing: closed on all sides, natural: true}, verdict: legal, by: [a_closed_area_is_an_enclosure, natural_borders_count]}
  - {facts: {fencing: open, purple: false}, verdict: illegal, by: an_unenclosed_dinosaur_escapes}
  - {facts: {fencing: open, purple: true}, verdict: legal, by: a_purple_needs_no_enclosure}
  - {facts: {fencing: opened by an escape this round, purple: false}, verdict: legal, by: a_breach_lets_nobody_else_out}
  - {facts: {ranch_full: true, purple: false}, verdict: illegal, by: a_full_ranch_takes_no_more}
  - {facts: {ranch_full: true, purple: true}, verdict: not_covered, by: a_purple_with_no_space_is_unsettled}

strays:
  - {facts: {outside: 3, purples: 1}, verdict: outcome, value: 2, by: those_without_room_escape}
  - {facts: {outside: 3, breached: true}, verdict: outcome, value: 0, by: none_escapes_through_a_breach}
