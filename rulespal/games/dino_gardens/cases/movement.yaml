move:
  - {facts: {dino: Bruno, card: 3, steps: 3}, verdict: legal, by: [the_full_distance_will_do, steps_go_in_any_direction]}
  - {facts: {dino: Bruno, card: 3, steps: 4}, verdict: illegal, by: the_card_sets_the_distance}
  - {facts: {card: 3, steps: 2}, verdict: illegal, by: the_card_sets_the_distance}
  - {facts: {card: 3, steps: 4}, verdict: needs_info}
  - {facts: {card: 3, steps: 5}, verdict: illegal}
  - {facts: {dino: Gabby, card: 3, steps: 4}, verdict: legal, by: gabby_may_go_one_further}
  - {facts: {dino: Gabby, card: 3, steps: 5}, verdict: illegal, by: gabby_goes_only_one_further}
  - {facts: {dino: Bruno, occupied: true}, verdict: illegal, by: dinos_block_their_spaces}
  - {facts: {dino: Stanley, obstacle: river}, verdict: illegal, by: obstacles_block_the_way}
  - {facts: {obstacle: river}, verdict: needs_info}
  - {facts: {obstacle: volcano}, verdict: illegal}
  - {facts: {dino: Isabelle, obstacle: river}, verdict: legal, by: isabelle_swims_rivers}
  - {facts: {dino: Isabelle, obstacle: ocean}, verdict: illegal, by: isabelle_keeps_out_of_the_ocean}
  - {facts: {dino: Isabelle, obstacle: river, stops_there: true}, verdict: illegal, by: isabelle_ends_on_land}
  - {facts: {dino: Perry, obstacle: tar pit}, verdict: legal, by: perry_flies_over_obstacles}
  - {facts: {dino: Perry, obstacle: volcano}, verdict: illegal, by: the_volcano_is_too_hot}
  - {facts: {dino: Perry, obstacle: rock, stops_there: true}, verdict: not_covered, by: perry_may_have_to_land}
  - {facts: {dino: Gabby, uses_tunnel: true}, verdict: legal, by: tunnels_join_their_openings}
  - {facts: {dino: Perry, uses_tunnel: true}, verdict: illegal, by: perry_keeps_out_of_tunnels}
  - {facts: {uses_tunnel: true}, verdict: needs_info}
  - {facts: {dino: Perry, occupied: true}, verdict: not_covered, by: perry_may_clear_other_dinos}
  - {facts: {jumps: true}, verdict: illegal, by: steps_skip_no_space}
  - {facts: {dino: Isabelle, obstacle: river, beside_river: true}, verdict: legal, by: isabelle_leaves_a_river_anywhere}
  - {facts: {dino: Isabelle, obstacle: river, beside_river: false}, verdict: illegal, by: a_swim_ends_on_the_bank}
  - {facts: {dino: Gabby, beside_river: true}, verdict: illegal, by: nobody_else_climbs_out_of_a_river}
  - {facts: {stops_short: true}, verdict: illegal, by: no_step_is_left_unused}
  - {facts: {dino: Perry, extra: 1}, verdict: illegal, by: only_gabby_adds_a_space}
  - {facts: {dino: Gabby, extra: 1}, verdict: legal, by: gabby_may_go_one_further}
  - {facts: {extra: 2}, verdict: illegal, by: nobody_adds_two_spaces}
  - {facts: {dino: Bruno, stops_there: true, obstacle: null, occupied: false}, verdict: illegal, by: no_walker_ends_on_a_blocked_space}
  - {facts: {dino: Stanley, stops_there: true}, verdict: illegal, by: no_walker_ends_on_a_blocked_space}

move.reach:
  - {facts: {dino: Bruno, card: 6}, verdict: outcome, value: 6, by: the_card_is_the_longest_move}
  - {facts: {dino: Gabby, card: 6}, verdict: outcome, value: 7, by: gabby_reaches_one_further}
  - {facts: {dino: Bruno, card: 5, taken: 3}, verdict: outcome, value: 2}

leave_home:
  - {facts: {at_edge: true}, verdict: legal, by: any_free_edge_is_a_way_in}
  - {facts: {at_edge: false}, verdict: illegal, by: only_the_edge_is_a_way_in}
  - {facts: {at_edge: true, obstacle: stump}, verdict: illegal, by: an_obstacle_is_no_way_in}
  - {facts: {at_edge: true, occupied: true}, verdict: illegal, by: an_occupied_space_is_no_way_in}

cut_short:
  - {facts: {reaches: own_piece, keeps_moving: true}, verdict: legal, by: own_pieces_are_no_obstacle}
  - {facts: {reaches: opening}, verdict: legal, by: openings_are_ordinary_spaces}
  - {facts: {reaches: own_piece, keeps_moving: false}, verdict: illegal, by: nothing_else_ends_a_move}
  - {facts: {reaches: own_piece, battles: true}, verdict: illegal, by: only_a_rivals_piece_starts_a_battle}
  - {facts: {reaches: hot_springs, keeps_moving: false}, verdict: legal, by: the_springs_excuse_unused_steps}
  - {facts: {reaches: hot_springs, keeps_moving: true}, verdict: illegal, by: the_springs_end_the_turn}
  - {facts: {reaches: hot_springs, occupied: true}, verdict: illegal, by: the_springs_hold_one_dino}
  - {facts: {reaches: battle}, verdict: legal, by: a_rivals_piece_may_be_attacked}
  - {facts: {reaches: battle, keeps_moving: false}, verdict: legal, by: a_battle_excuses_unused_steps}
  - {facts: {reaches: battle, keeps_moving: true}, verdict: illegal, by: a_battle_ends_the_turn}
  - {facts: {reaches: battle, battles: false}, verdict: illegal, by: the_battle_cannot_be_declined}
  - {facts: {reaches: battle, battles: false, flies: true}, verdict: not_covered, by: perry_may_pass_above}
  - {facts: {reaches: battle, guarded: true}, verdict: not_covered, by: an_owner_may_shield_its_piece}
