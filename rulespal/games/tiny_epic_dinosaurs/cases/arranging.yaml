gain_barriers:
  - {facts: {paid: 0}, verdict: outcome, value: 1, by: the_free_action_gives_one}
  - {facts: {paid: 1}, verdict: outcome, value: 2, by: a_supply_buys_two}
  - {facts: {paid: 2}, verdict: illegal, by: more_supplies_buy_no_more}
  - {facts: {paid: 1, claimed: 2}, verdict: legal}

move_barrier:
  - {facts: {plan: place, when: arranging}, verdict: legal, by: held_barriers_go_on_dotted_lines}
  - {facts: {plan: place, vacant_line: false}, verdict: illegal, by: barriers_go_nowhere_else}
  - {facts: {plan: place, when: other}, verdict: illegal, by: held_barriers_wait_for_arranging}
  - {facts: {plan: move, when: arranging}, verdict: illegal, by: placed_barriers_stay_put}
  - {facts: {plan: take_back, when: first_player}, verdict: legal, by: the_first_player_action_frees_barriers}
  - {facts: {plan: take_back, when: take_back}, verdict: legal, by: the_take_back_action_frees_barriers}
  - {facts: {plan: hold}, verdict: not_covered, by: unused_barriers_are_unsettled}

move_dinosaur:
  - {facts: {origin: holding, when: arranging}, verdict: legal, by: held_dinosaurs_enter_the_ranch}
  - {facts: {to_holding: true}, verdict: illegal, by: no_dinosaur_stays_in_holding}
  - {facts: {origin: ranch, when: arranging}, verdict: legal, by: dinosaurs_are_rearranged}
  - {facts: {origin: ranch, when: other}, verdict: illegal, by: ranch_dinosaurs_move_only_then}
  - {facts: {origin: holding, when: other}, verdict: illegal, by: held_dinosaurs_wait_for_arranging}
  - {facts: {origin: holding, when: take_back}, verdict: legal, by: the_action_moves_a_held_dinosaur}
  - {facts: {origin: holding, when: take_back, moved: 2}, verdict: illegal, by: the_action_moves_only_one}
  - {facts: {occupied: true}, verdict: illegal, by: an_occupied_space_is_closed}
  - {facts: {origin: ranch, when: breeding}, verdict: not_covered, by: moving_to_make_room_is_unsettled}

share_pen:
  - {facts: {reds: 0, blues: 3, spaces: 3}, verdict: legal, by: one_color_may_fill_a_pen}
  - {facts: {reds: 0, blues: 3, spaces: 2}, verdict: illegal, by: one_dinosaur_a_space}
  - {facts: {blues: 1, reds: 1, divided: false, asks_outcome: false}, verdict: illegal, by: colors_do_not_mix}
  - {facts: {reds: 0, blues: 1, purples: 1, divided: false, asks_outcome: false}, verdict: illegal, by: a_purple_shares_with_no_other_color}
  - {facts: {blues: 0, reds: 0, unnamed: 2, mixed: true, asks_outcome: true}, verdict: not_covered, by: the_fate_of_a_mixed_pen_is_unsettled}
  - {facts: {blues: 0, reds: 0, purples: 2}, verdict: not_covered, by: purples_together_are_unsettled}

enclosure:
  - {facts: {closed: true}, verdict: legal, by: a_closed_area_is_an_enclosure}
  - {facts: {closed: true, natural: true}, verdict: legal, by: natural_borders_count}
  - {facts: {closed: false, purple: false, breached: false}, verdict: illegal, by: an_unenclosed_dinosaur_escapes}
  - {facts: {closed: false, purple: true}, verdict: legal, by: a_purple_needs_no_enclosure}
  - {facts: {closed: false, purple: false, breached: true}, verdict: legal, by: a_breach_lets_nobody_else_out}
  - {facts: {ranch_full: true, purple: false}, verdict: illegal, by: a_full_ranch_takes_no_more}
  - {facts: {ranch_full: true, purple: true}, verdict: not_covered, by: a_purple_with_no_space_is_unsettled}
  - {facts: {closed: false}, verdict: needs_info}

strays:
  - {facts: {reds: 0, blues: 3, purples: 1, room: 1}, verdict: outcome, value: 2, by: those_without_room_escape}
  - {facts: {blues: 0, reds: 2, room: 0, breached: true}, verdict: outcome, value: 0, by: none_escapes_through_a_breach}
