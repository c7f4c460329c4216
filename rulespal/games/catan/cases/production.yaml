collect:
  - {facts: {settlements: 1, cities: 0, bank: 1, others: 2}, verdict: illegal, by: a_short_bank_pays_nothing}
  - {facts: {settlements: 0, cities: 1, claimed: 5}, verdict: illegal, by: buildings_yield_no_more}
  - {facts: {settlements: 0, cities: 2, claimed: 4}, verdict: legal}
  - {facts: {settlements: 0, cities: 2, bank: 3, others: 0, claimed: 4}, verdict: illegal, by: just_what_is_due_is_taken}
  - {facts: {settlements: 1}, verdict: legal, by: every_building_collects}
  - {facts: {building: false}, verdict: illegal, by: only_buildings_collect}
  - {facts: {robbed: true}, verdict: illegal, by: the_robber_blocks_its_hex}
  - {facts: {roll: 7}, verdict: illegal, by: nobody_collects_on_a_seven}
  - {facts: {desert: true}, verdict: illegal, by: the_desert_is_barren}
  - {facts: {roll: 8, token: 6}, verdict: illegal, by: the_number_must_match}
  - {facts: {cities: 1, claimed: 2}, verdict: legal}
  - {facts: {claimed: 1}, verdict: legal}
  - {facts: {claimed: 2}, verdict: needs_info}
  - {facts: {bank: 0}, verdict: illegal, by: a_short_bank_pays_nothing}
collect.two_hexes:
  - {facts: {settlements: 1, claimed: 2}, verdict: legal, by: both_hexes_produce}
  - {facts: {settlements: 0, cities: 1, claimed: 4}, verdict: legal}
  - {facts: {settlements: 0, cities: 1, robbed: true, claimed: 2}, verdict: legal, by: the_free_hex_produces}
  - {facts: {settlements: 0, cities: 1, robbed: true, claimed: 4}, verdict: illegal, by: just_what_both_yield_is_taken}
  - {facts: {settlements: 1, cities: 0, bank: 1, others: 1}, verdict: illegal, by: a_short_bank_pays_for_neither}
  - {facts: {roll: 8, token: 6}, verdict: illegal, by: the_number_must_match}
production:
  - {facts: {settlements: 1, cities: 1}, verdict: outcome, value: 3, by: [buildings_yield_cards, yield_of_a_hex]}
  - {facts: {settlements: 0, cities: 1, hexes: 2}, verdict: outcome, value: 4}
  - {facts: {settlements: 0, cities: 1, hexes: 2, robbed: true}, verdict: outcome, value: 2}
  - {facts: {robbed: true}, verdict: outcome, value: 0, by: a_robbed_hex_yields_nothing}
  - {facts: {settlements: 2, robbed: true}, verdict: outcome, value: 0}
  - {facts: {settlements: 1}, verdict: outcome, value: 1}
  - {facts: {roll: 7}, verdict: outcome, value: 0, by: a_seven_yields_nothing}
  - {facts: {desert: true}, verdict: outcome, value: 0, by: the_desert_yields_nothing}
  - {facts: {roll: 5, token: 9}, verdict: outcome, value: 0, by: other_numbers_yield_nothing}
  - {facts: {settlements: 0, cities: 2, bank: 3, others: 1}, verdict: outcome, value: 0, by: a_shared_shortage_yields_nothing}
  - {facts: {settlements: 0, cities: 2, bank: 3, others: 0}, verdict: outcome, value: 3, by: a_lone_player_empties_the_bank}
  - {facts: {roll: 8}, verdict: needs_info}
  - {facts: {cities: 2}, verdict: outcome, value: 4}
  - {facts: {roll: 8, token: 8}, verdict: needs_info}
shortage.collect:
  - {facts: {bank: 1, owed: 2, others: 0, claimed: 2}, verdict: illegal, by: only_what_the_bank_owes_is_taken}
  - {facts: {bank: 1, others: 0}, verdict: legal, by: a_lone_player_may_take_the_rest}
  - {facts: {bank: 3, owed: 2, others: 1}, verdict: legal, by: all_may_take_from_a_full_bank}
  - {facts: {bank: 2, owed: 2, others: 1}, verdict: illegal, by: a_short_resource_is_not_shared_out}
  - {facts: {bank: 0}, verdict: illegal}
shortage:
  - {facts: {bank: 3, owed: 2, others: 1}, verdict: outcome, value: 2, by: a_full_bank_pays_everybody}
  - {facts: {bank: 3, owed: 2, others: 2}, verdict: outcome, value: 0, by: a_shared_shortage_pays_nobody}
  - {facts: {bank: 3, owed: 4, others: 0}, verdict: outcome, value: 3, by: a_lone_player_takes_what_is_left}
  - {facts: {bank: 1, owed: 2, others: 0, claimed: 1}, verdict: legal}
  - {facts: {bank: 1, owed: 1, others: 1, claimed: 1}, verdict: illegal}
  - {facts: {bank: 1, owed: 2}, verdict: needs_info}
shortage.other:
  - {facts: {}, verdict: legal, by: other_resources_may_be_taken}
