setup:
  - {facts: {settles: true, distance: 2}, verdict: legal, by: starting_settlements_go_anywhere}
  - {facts: {settles: false}, verdict: legal, by: set_up_has_two_rounds}
  - {facts: {settles: true, distance: 1}, verdict: illegal, by: starting_settlements_keep_their_distance}
  - {facts: {settles: true}, verdict: needs_info}
  - {facts: {road_attached: false}, verdict: illegal, by: starting_roads_touch_their_settlement}
  - {facts: {places_city: true}, verdict: illegal, by: nobody_starts_with_a_city}
  - {facts: {reverses: false}, verdict: illegal, by: round_two_is_in_reverse}
  - {facts: {source: first_settlement}, verdict: illegal, by: only_the_second_settlement_pays}
  - {facts: {source: both_settlements}, verdict: illegal, by: only_the_second_settlement_pays}
  - {facts: {reds_touch: true}, verdict: illegal, by: red_numbers_lie_apart}
  - {facts: {desert_token: true}, verdict: illegal, by: the_desert_has_no_token}
  - {facts: {robber_on_desert: false}, verdict: illegal, by: the_robber_starts_on_the_desert}
starting_cards:
  - {facts: {hexes: 2}, verdict: outcome, value: 2, by: each_hex_gives_a_starting_card}
  - {facts: {hexes: 3, claimed: 3}, verdict: legal}
  - {facts: {hexes: 2, claimed: 3}, verdict: illegal}
