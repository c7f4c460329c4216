road:
  - {facts: {connected: true}, verdict: legal, by: a_joined_road_may_be_built}
  - {facts: {brick: 1, lumber: 1, on_board: 14, connected: true}, verdict: legal, by: what_is_paid_for_may_be_built}
  - {facts: {own_turn: false}, verdict: illegal, by: only_the_active_player_builds}
  - facts: {own_turn: false, special_phase: true, connected: true}
    options: {five_or_six_players: true}
    verdict: legal
    by: everybody_builds_between_turns
  - {facts: {rolled: false}, verdict: illegal, by: the_roll_comes_first}
  - {facts: {seven_pending: true}, verdict: illegal, by: a_seven_is_resolved_first}
  - {facts: {on_board: 15}, verdict: illegal, by: pieces_run_out}
  - {facts: {moves_piece: true}, verdict: illegal, by: built_roads_stay}
  - {facts: {brick: 1, lumber: 2, count: 2}, verdict: illegal}
  - {facts: {brick: 0}, verdict: illegal, by: the_brick_is_paid_in_full}
  - {facts: {lumber: 0}, verdict: illegal, by: the_lumber_is_paid_in_full}
  - {facts: {connected: false}, verdict: illegal, by: roads_join_your_own_pieces}
  - {facts: {path_taken: true}, verdict: illegal, by: a_path_holds_one_road}
  - {facts: {through_rival: true}, verdict: illegal, by: rival_buildings_block_roads}
settlement:
  - {facts: {neighbor: false, connected: true, on_board: 5, upgraded: 1}, verdict: legal, by: a_free_spot_may_be_settled}
  - {facts: {neighbor: false, connected: true, wool: 1}, verdict: legal, by: what_is_paid_for_may_be_built}
  - {facts: {own_turn: false}, verdict: illegal, by: only_the_active_player_builds}
  - facts: {own_turn: false, special_phase: true, neighbor: false}
    options: {five_or_six_players: true}
    verdict: legal
    by: everybody_builds_between_turns
  - {facts: {rolled: false}, verdict: illegal, by: the_roll_comes_first}
  - {facts: {seven_pending: true}, verdict: illegal, by: a_seven_is_resolved_first}
  - {facts: {on_board: 5, upgraded: 0}, verdict: illegal, by: pieces_run_out}
  - {facts: {brick: 1, lumber: 1, wool: 0, grain: 3}, verdict: illegal}
  - {facts: {brick: 0}, verdict: illegal, by: the_brick_is_paid_in_full}
  - {facts: {lumber: 0}, verdict: illegal, by: the_lumber_is_paid_in_full}
  - {facts: {wool: 0}, verdict: illegal, by: the_wool_is_paid_in_full}
  - {facts: {grain: 0}, verdict: illegal, by: the_grain_is_paid_in_full}
  - {facts: {neighbor: true}, verdict: illegal, by: settlements_keep_their_distance}
  - {facts: {connected: false}, verdict: illegal, by: settlements_stand_on_your_road}
  - {facts: {on_corner: false}, verdict: illegal, by: settlements_stand_on_corners}
  - {facts: {connected: true}, verdict: needs_info}
  - {facts: {on_board: 6, upgraded: 3, neighbor: false}, verdict: legal}
  - {facts: {on_board: 7, upgraded: 2}, verdict: illegal, by: pieces_run_out}
city:
  - {facts: {upgrades: true}, verdict: legal, by: a_settlement_may_be_upgraded}
  - {facts: {ore: 3, grain: 2, on_board: 3}, verdict: legal, by: what_is_paid_for_may_be_built}
  - {facts: {own_turn: false}, verdict: illegal, by: only_the_active_player_builds}
  - facts: {own_turn: false, special_phase: true}
    options: {five_or_six_players: true}
    verdict: legal
    by: everybody_builds_between_turns
  - {facts: {rolled: false}, verdict: illegal, by: the_roll_comes_first}
  - {facts: {seven_pending: true}, verdict: illegal, by: a_seven_is_resolved_first}
  - {facts: {on_board: 4}, verdict: illegal, by: pieces_run_out}
  - {facts: {ore: 2, grain: 3}, verdict: illegal}
  - {facts: {ore: 0}, verdict: illegal, by: the_ore_is_paid_in_full}
  - {facts: {grain: 0}, verdict: illegal, by: the_grain_is_paid_in_full}
  - {facts: {ore: 3, grain: 0}, verdict: illegal}
  - {facts: {ore: 5, grain: 4, count: 2}, verdict: illegal}
  - {facts: {upgrades: false}, verdict: illegal, by: cities_replace_settlements}
  - {facts: {own_turn: false, special_phase: false}, options: {five_or_six_players: true}, verdict: illegal}
  - {facts: {own_turn: false}, options: {five_or_six_players: true}, verdict: needs_info}
buy_card:
  - {facts: {deck: 2, count: 2}, verdict: legal, by: cards_may_be_bought_while_they_last}
  - {facts: {ore: 2, wool: 2, grain: 2, count: 2}, verdict: legal, by: what_is_paid_for_may_be_built}
  - {facts: {own_turn: false}, verdict: illegal, by: only_the_active_player_builds}
  - facts: {own_turn: false, special_phase: true}
    options: {five_or_six_players: true}
    verdict: legal
    by: everybody_builds_between_turns
  - {facts: {rolled: false}, verdict: illegal, by: the_roll_comes_first}
  - {facts: {seven_pending: true}, verdict: illegal, by: a_seven_is_resolved_first}
  - {facts: {ore: 0}, verdict: illegal, by: the_ore_is_paid_in_full}
  - {facts: {wool: 0}, verdict: illegal, by: the_wool_is_paid_in_full}
  - {facts: {grain: 0}, verdict: illegal, by: the_grain_is_paid_in_full}
  - {facts: {deck: 0}, verdict: illegal, by: the_deck_runs_out}
  - {facts: {picks: true}, verdict: illegal, by: the_top_card_is_drawn}
budget:
  - {facts: {item: city, ore: 7, grain: 6}, verdict: outcome, value: 2, by: the_scarcest_card_sets_the_limit}
  - {facts: {item: road, brick: 4, lumber: 5, left: 3}, verdict: outcome, value: 3}
  - {facts: {item: settlement, brick: 6, lumber: 6, wool: 6, grain: 6}, verdict: outcome, value: 5}
  - {facts: {item: city, ore: 15, grain: 10, left: 9}, verdict: outcome, value: 4}
bill:
  - {facts: {cities: 2, cards: 1, resource: ore}, verdict: outcome, value: 7, by: costs_add_up}
  - {facts: {roads: 2, settlements: 1}, verdict: outcome, value: 8}
stock:
  - {facts: {piece: road, built: 11}, verdict: outcome, value: 4, by: the_rest_may_be_built}
  - {facts: {piece: settlement, built: 5, upgraded: 2}, verdict: outcome, value: 2}
