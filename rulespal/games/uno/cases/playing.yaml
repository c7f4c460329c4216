play:
  - {facts: {card: seven, color: red, top: seven, top_color: blue}, verdict: legal, by: one_match_is_enough}
  - {facts: {card: skip, color: red, top: four, top_color: red}, verdict: legal}
  - {facts: {card: six, color: red, top: nine, top_color: blue}, verdict: illegal, by: a_card_must_match}
  - {facts: {card: skip, color: red, top: reverse, top_color: blue}, verdict: illegal}
  - {facts: {card: two, color: red, top: draw_two, top_color: blue}, verdict: illegal}
  - {facts: {card: six, color: red, top: nine}, verdict: needs_info}
  - {facts: {card: six, color: red}, verdict: needs_info}
  - {facts: {card: three, color: green, top: wild, top_color: green}, verdict: legal}
  - {facts: {card: wild, holds_color: true}, verdict: legal, by: a_wild_goes_on_anything}
  - {facts: {card: wild_draw_four, holds_color: false}, verdict: legal, by: a_draw_four_needs_no_match}
  - {facts: {card: wild_draw_four, holds_color: true}, verdict: illegal, by: the_color_in_hand_bars_a_draw_four}
  - {facts: {card: wild_draw_four, top: five, top_color: red}, verdict: needs_info}
  - {facts: {card: wild_draw_four, last_card: false, holds_color: null}, verdict: illegal, by: a_draw_four_depends_on_the_hand}
  - {facts: {card: wild_draw_four, last_card: true}, verdict: legal, by: any_card_may_be_the_last}
  - {facts: {several: true}, verdict: illegal, by: one_card_a_turn}
  - {facts: {after_draw: drawn}, verdict: legal, by: a_drawn_card_may_be_played}
  - {facts: {after_draw: older}, verdict: illegal, by: only_the_drawn_card_follows_a_draw}
  - {facts: {card: five, color: red, top: five, top_color: red, own_turn: false}, verdict: illegal, by: cards_are_played_in_turn}
  - {facts: {card: five, color: red, top: five, top_color: red, own_turn: false}, options: {jump_in: true}, verdict: legal, by: a_twin_card_may_jump_in}
  - {facts: {card: five, color: red, top: five, top_color: blue, own_turn: false}, options: {jump_in: true}, verdict: illegal}
  - {facts: {card: draw_two, top: draw_two, targeted: true}, verdict: illegal, by: a_hit_player_plays_nothing}
  - {facts: {card: draw_two, top: draw_two, targeted: false}, verdict: legal}
  - {facts: {card: draw_two, top: draw_two}, verdict: needs_info}
  - {facts: {card: draw_two, top: draw_two, targeted: null}, verdict: illegal, by: a_draw_card_on_another_may_be_a_stack}
  - {facts: {card: draw_two, top: draw_two, targeted: true}, options: {stacking: true}, verdict: legal, by: like_cards_may_be_stacked}
  - {facts: {card: skip, top: skip, targeted: true}, options: {stacking: true}, verdict: illegal}
  - {facts: {card: draw_two, top: wild_draw_four, targeted: true}, options: {stacking: true}, verdict: not_covered, by: mixed_stacks_are_for_the_table}

name_color:
  - {facts: {played_it: true}, verdict: legal, by: any_color_may_be_named}
  - {facts: {played_it: false}, verdict: illegal, by: forbids_not_played_it}

next_turn:
  - {facts: {card: number, players: 3, seat: next}, verdict: legal, by: in_turn_after_a_plain_card}
  - {facts: {card: number, players: 3, seat: same}, verdict: illegal, by: out_of_turn_after_a_plain_card}
  - {facts: {card: reverse, players: 2, seat: same}, verdict: legal, by: in_turn_after_a_skip_for_two}
  - {facts: {card: reverse, players: 2, seat: next}, verdict: illegal, by: out_of_turn_after_a_skip_for_two}
  - {facts: {card: draw_two, players: 2, seat: same}, verdict: legal, by: in_turn_after_a_draw_card_for_two}
  - {facts: {card: draw_two, players: 2, seat: previous}, verdict: illegal, by: out_of_turn_after_a_draw_card_for_two}
  - {facts: {card: reverse, players: 4, seat: previous}, verdict: legal, by: in_turn_after_a_reverse}
  - {facts: {card: reverse, players: 4, seat: same}, verdict: illegal, by: out_of_turn_after_a_reverse}
  - {facts: {card: skip, players: 5, seat: after_next}, verdict: legal, by: in_turn_after_a_lost_turn}
  - {facts: {card: skip, players: 5, seat: previous}, verdict: illegal, by: out_of_turn_after_a_lost_turn}
  - {facts: {card: skip, players: 3, seat: previous}, verdict: legal}
next_turn.who:
  - {facts: {card: number, players: 3}, verdict: outcome, value: the next player, by: next_after_a_plain_card}
  - {facts: {card: reverse, players: 2}, verdict: outcome, value: the same player, by: next_after_a_skip_for_two}
  - {facts: {card: draw_two, players: 2}, verdict: outcome, value: the same player, by: next_after_a_draw_card_for_two}
  - {facts: {card: reverse, players: 4}, verdict: outcome, value: the previous player, by: next_after_a_reverse}
  - {facts: {card: skip, players: 5}, verdict: outcome, value: the player after next, by: next_after_a_lost_turn}

swap_hands:
  - {facts: {card: seven}, verdict: illegal, by: hands_stay_with_their_players}
  - {facts: {card: zero, exchange: pass}, options: {seven_zero: true}, verdict: legal, by: sevens_and_zeros_move_hands}
  - {facts: {card: seven, exchange: swap}, options: {seven_zero: true}, verdict: legal}
  - {facts: {card: zero, exchange: swap}, options: {seven_zero: true}, verdict: illegal, by: a_seven_swaps_and_a_zero_passes}
  - {facts: {card: seven, exchange: pass}, options: {seven_zero: true}, verdict: illegal}
  - {facts: {card: zero}, options: {seven_zero: true}, verdict: needs_info}
  - {facts: {card: eight}, options: {seven_zero: true}, verdict: illegal}
