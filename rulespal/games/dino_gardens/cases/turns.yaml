turn:
  - {facts: {cards_played: 1, trex_first: false}, verdict: legal, by: a_turn_is_a_card}
  - {facts: {cards_played: 2}, verdict: illegal, by: one_card_a_turn}
  - {facts: {ignores_card: true}, verdict: illegal, by: the_card_must_be_obeyed}
  - {facts: {face_down: true}, verdict: illegal, by: cards_are_played_face_up}
  - {facts: {sent_home: true, goes_home: true}, verdict: legal, by: a_card_may_send_a_dino_home}
  - {facts: {sent_home: false, goes_home: true}, verdict: illegal, by: home_is_not_a_choice}
  - {facts: {trex_first: true}, verdict: illegal, by: trex_moves_last}
  - {facts: {clockwise: false}, verdict: illegal, by: turns_pass_clockwise}

end_stage:
  - {facts: {ending: Planting, starting: Growing, cards_left: false}, verdict: legal, by: empty_hands_end_a_stage}
  - {facts: {cards_left: true}, verdict: illegal, by: a_held_card_keeps_the_stage_going}
  - {facts: {ending: Planting, starting: Eating}, verdict: illegal, by: stages_come_in_order}
  - {facts: {reshuffles: true}, verdict: illegal, by: played_cards_stay_out}
  - {facts: {reshuffles: false}, verdict: legal, by: played_cards_are_boxed}
  - {facts: {keeps_unplanted: true}, verdict: illegal, by: unplanted_seeds_are_not_kept}
  - {facts: {keeps_unplanted: false}, verdict: legal, by: unplanted_seeds_are_boxed}
  - {facts: {keeps_ungrown: true}, verdict: illegal, by: ungrown_seeds_do_not_stay}
  - {facts: {keeps_ungrown: false}, verdict: legal, by: ungrown_seeds_are_boxed}

swap:
  - {facts: {health: -40, given_up: 2}, verdict: legal, by: cards_may_be_swapped_at_any_time}
  - {facts: {health: -50}, verdict: illegal, by: no_swap_at_lowest_health}
  - {facts: {given_up: 3}, verdict: needs_info}
  - {facts: {played_card: true}, verdict: illegal, by: only_unplayed_cards_are_swapped}
  - {facts: {given_up: 2, drawn: 3}, verdict: illegal, by: swaps_are_like_for_like}
  - {facts: {picks_cards: true}, verdict: illegal, by: new_cards_come_from_the_deck}
  - {facts: {given_up: 3, cost: 30}, verdict: illegal, by: a_swap_has_one_price}
  - {facts: {health: 0, interrupts: true}, verdict: not_covered, by: a_swap_may_have_to_wait}

health:
  - {facts: {health: 40, event: hot_springs, second: swap}, verdict: outcome, value: 40, by: [events_move_the_meter, the_meter_has_ends, health_after_hot_springs, health_after_swap]}
  - {facts: {health: 0, event: wins}, verdict: outcome, value: 0, by: health_after_wins}
  - {facts: {health: -50, event: loses}, verdict: outcome, value: -50, by: health_after_loses}
  - {facts: {health: 0, event: ties}, verdict: outcome, value: -10, by: health_after_ties}
  - {facts: {health: 30, event: trampled}, verdict: outcome, value: 20, by: health_after_trampled}
  - {facts: {health: 40, event: hot_springs, claimed: 50}, verdict: legal}
  - {facts: {health: -40, event: swap, times: 2}, verdict: illegal, by: no_swap_once_health_is_lowest}

health_change:
  - {facts: {health: 40, event: hot_springs}, verdict: outcome, value: 10, by: events_give_or_cost_health}
  - {facts: {event: swap, times: 2}, verdict: outcome, value: 20}
  - {facts: {event: loses, claimed: 10}, verdict: legal}
  - {facts: {health: -50, event: swap}, verdict: illegal}
  - {facts: {event: enters the Hot Springs, health: 0}, verdict: outcome, value: 20}
  - {facts: {event: enters the Hot Springs, health: -40}, verdict: outcome, value: 20}
