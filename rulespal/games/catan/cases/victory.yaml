score:
  - facts: {settlements: 2, cities: 2, longest_road: true, largest_army: false, point_cards: 2}
    verdict: outcome
    value: 10
    by: [points_add_up, settlement_points, city_points, road_points, card_points]
  - facts: {settlements: 0, cities: 0, longest_road: false, largest_army: true, point_cards: 0, points: 7, upgrades: 1, lost: 1}
    verdict: outcome
    value: 8
    by: [counted_points, army_points, upgrade_points, lost_points]
  - {facts: {settlements: 3, cities: 1, longest_road: false, largest_army: false, point_cards: 0, claimed: 5}, verdict: legal}
  - facts: {settlements: 3, cities: 1, longest_road: false, largest_army: false, point_cards: 0, claimed: 4, lost: 0, asks_missing: false}
    verdict: illegal
win:
  - {facts: {settlements: 2, cities: 4, own_turn: true}, verdict: legal, by: ten_points_win}
  - {facts: {settlements: 2, cities: 4}, verdict: needs_info}
  - {facts: {own_turn: false}, verdict: illegal, by: wins_wait_for_your_turn}
  - facts: {settlements: 3, cities: 2, longest_road: true, largest_army: false, point_cards: 0, points: 0, upgrades: 0}
    verdict: illegal
    by: fewer_points_do_not_win
