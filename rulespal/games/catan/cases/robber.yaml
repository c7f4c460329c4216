discard:
  - {facts: {cards: 9}, verdict: outcome, value: 4, by: large_hands_lose_half}
  - {facts: {cards: 8}, verdict: outcome, value: 4}
  - {facts: {cards: 9}, options: {discard_limit: 9}, verdict: outcome, value: 0, by: agreed_limit}
  - {facts: {cards: 10}, options: {discard_limit: 9}, verdict: outcome, value: 5}
  - {facts: {cards: 7}, verdict: outcome, value: 0, by: small_hands_are_safe}
  - {facts: {cards: 9, development: 2}, verdict: outcome, value: 0, by: resource_cards}
  - {facts: {cause: knight}, verdict: outcome, value: 0, by: knights_cause_no_discard}
  - {facts: {cause: neither}, verdict: outcome, value: 0, by: only_a_seven_limits_hands}
  - {facts: {cards: 9, again: true}, verdict: outcome, value: 0, by: nobody_discards_twice}
  - {facts: {cards: 11, claimed: 5}, verdict: legal}
  - {facts: {claimed: 3, development: 0, cause: seven, again: false}, verdict: illegal}
  - {facts: {cards: 10, claimed: 3, development: 0, cause: seven, again: false}, verdict: illegal}
discard.kept:
  - {facts: {cards: 11}, verdict: outcome, value: 6, by: the_rest_is_kept}
  - {facts: {cards: 11, cause: knight}, verdict: outcome, value: 11}
discard_choice:
  - {facts: {own_choice: true}, verdict: legal, by: players_pick_their_discards}
  - {facts: {own_choice: false}, verdict: illegal, by: nobody_else_has_a_say_in_discards}
  - {facts: {to_bank: false}, verdict: illegal, by: discards_go_to_the_bank}
  - {facts: {development: true}, verdict: illegal, by: development_cards_are_not_discarded}
robber:
  - {facts: {cause: seven}, verdict: legal}
  - {facts: {target: desert}, verdict: legal, by: the_robber_goes_anywhere_on_land}
  - {facts: {target: other_hex, steals: 1, victim_there: true}, verdict: legal, by: the_mover_chooses_the_victim}
  - {facts: {target: empty_hex, victim_there: false}, verdict: legal}
  - {facts: {target: desert, victim_there: false}, verdict: legal}
  - {facts: {target: empty_hex, steals: 1}, verdict: illegal}
  - {facts: {steals: 0, victim_there: false}, verdict: legal}
  - {facts: {steals: 0, target: other_hex, victim_there: true, empty_hand: false}, verdict: illegal, by: the_theft_is_not_optional}
  - {facts: {steals: 1, empty_hand: true}, verdict: illegal, by: there_is_no_second_try}
  - {facts: {steals: 1}, options: {friendly_robber: true}, verdict: needs_info}
  - {facts: {steals: 1, victim_points: 3}, options: {friendly_robber: true}, verdict: legal}
  - {facts: {steals: 1, victim_points: 2}, verdict: legal}
  - facts: {steals: 1, victim_there: true, victim_points: 2}
    options: {friendly_robber: true}
    verdict: illegal
  - facts: {target: other_hex, victim_there: true, victim_points: 2}
    options: {friendly_robber: true}
    verdict: illegal
    by: the_friendly_robber_spares_the_weak
  - {facts: {cause: neither}, verdict: illegal, by: the_robber_needs_a_seven_or_a_knight}
  - {facts: {target: same_hex}, verdict: illegal, by: the_robber_must_move}
  - {facts: {target: sea}, verdict: illegal, by: the_robber_stays_on_land}
  - {facts: {steals: 2, victim_there: true}, verdict: illegal, by: one_card_is_stolen}
  - {facts: {steals: 1, victim_there: false}, verdict: illegal, by: victims_have_a_building_there}
  - {facts: {picks: true}, verdict: illegal, by: the_card_is_random}
  - {facts: {takes_development: true}, verdict: illegal, by: development_cards_are_safe}
  - {facts: {second_try: true}, verdict: illegal, by: there_is_no_second_try}
  - {facts: {before_discards: true}, verdict: illegal, by: discards_come_before_the_theft}
  - {facts: {steals: 0, victim_there: true, empty_hand: false}, verdict: illegal, by: the_theft_is_not_optional}
  - {facts: {steals: 0, target: the desert, victim_there: true, empty_hand: false}, verdict: illegal}
  - {facts: {steals: 0, target: the desert}, verdict: legal}
robber.loot:
  - {facts: {victim_there: true}, verdict: outcome, value: 1, by: the_loot_is_one_card}
  - {facts: {victim_there: false}, verdict: outcome, value: 0, by: an_empty_hex_gives_no_loot}
  - {facts: {victim_there: true, empty_hand: true}, verdict: outcome, value: 0, by: an_empty_hand_gives_no_loot}
  - {facts: {cause: neither}, verdict: outcome, value: 0, by: other_rolls_give_no_loot}
  - {facts: {victim_points: 2}, options: {friendly_robber: true}, verdict: outcome, value: 0, by: a_spared_player_gives_no_loot}
