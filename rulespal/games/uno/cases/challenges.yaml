challenge:
  - {facts: {must_draw: true}, verdict: legal, by: allows_otherwise}
  - {facts: {must_draw: false}, verdict: illegal, by: forbids_not_must_draw}
  - {facts: {card: draw_two}, verdict: illegal, by: only_a_draw_four_is_challenged}
  - {facts: {hides_hand: true}, verdict: illegal, by: forbids_hides_hand}

settle_challenge:
  - {facts: {held_color: true}, verdict: outcome, value: 4, by: the_guilty_player_draws_four}
  - {facts: {held_color: true, side: challenger}, verdict: outcome, value: 0}
  - {facts: {held_color: false, side: challenger}, verdict: outcome, value: 6, by: a_wrong_challenger_draws_six}
  - {facts: {held_color: false, side: challenged}, verdict: outcome, value: 0}
  - {facts: {held_color: false, side: challenger, claimed: 6}, verdict: legal}
  - {facts: {held_color: false, side: challenger, claimed: 4}, verdict: illegal}

catch:
  - {facts: {next_began: false}, verdict: legal, by: a_silent_player_may_be_caught}
  - {facts: {demanded: 2}, verdict: illegal, by: the_penalty_is_fixed}
  - {facts: {demanded: 2}, options: {uno_penalty: 2}, verdict: legal}
  - {facts: {said_first: true}, verdict: illegal, by: a_late_call_is_safe}
  - {facts: {next_began: true}, verdict: illegal, by: the_next_turn_ends_the_chance}
  - {facts: {card_down: false}, verdict: illegal, by: a_catch_can_come_too_soon}
  - {facts: {cards_left: 2}, verdict: illegal}
catch.escape:
  - {facts: {said_first: false, next_began: false, card_down: true, cards_left: 1}, verdict: illegal, by: a_caught_player_must_draw}
  - {facts: {said_first: true}, verdict: legal, by: a_late_call_is_safe}
  - {facts: {next_began: true}, verdict: legal, by: the_next_turn_ends_the_chance}
  - {facts: {card_down: false}, verdict: legal, by: a_catch_can_come_too_soon}
catch.cards:
  - {facts: {next_began: false}, verdict: outcome, value: 4, by: being_caught_costs_cards}
  - {facts: {next_began: false}, options: {uno_penalty: 2}, verdict: outcome, value: 2}
  - {facts: {said_first: true}, verdict: outcome, value: 0, by: a_late_call_is_safe}
  - {facts: {next_began: true}, verdict: outcome, value: 0, by: the_next_turn_ends_the_chance}
  - {facts: {card_down: false}, verdict: outcome, value: 0, by: a_catch_can_come_too_soon}
