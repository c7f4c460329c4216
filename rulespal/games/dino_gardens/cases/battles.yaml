battle:
  - {facts: {rolls: [4, 5, 6], battle_number: 2, rival_rolls: [6, 6, 6], rival_number: -2}, verdict: outcome, value: the player, by: [the_battle_has_a_result, rolls_plus_battle_number, the_higher_total_wins]}
  - {facts: {rolls: 15, battle_number: 1, rival_total: 16}, verdict: outcome, value: tie}
  - {facts: {rolls: [4, 5, 6], rival_rolls: [6, 6, 6]}, verdict: needs_info}
battle.total:
  - {facts: {rolls: [4, 5, 6], battle_number: -3}, verdict: outcome, value: 12, by: the_rolls_add_up}
  - {facts: {rolls: [4, 5, 6], battle_number: -3, claimed: 12}, verdict: legal}
  - {facts: {rolls: [4, 5, 6], battle_number: -3, claimed: 15}, verdict: illegal}
battle.needed:
  - {facts: {rival_rolls: 14, rival_number: -2, battle_number: 1}, verdict: outcome, value: 12}
  - {facts: {rival_total: 18, battle_number: 2}, verdict: outcome, value: 17, by: one_more_is_needed}
battle.health:
  - {facts: {rolls: 9, battle_number: 1, rival_rolls: 14, rival_number: -2, health: 20}, verdict: outcome, value: 10}
  - {facts: {total: 12, rival_total: 19, health: -50}, verdict: outcome, value: -50, by: [the_battle_moves_the_meter, only_a_winner_is_unhurt]}
  - {facts: {outcome: tie, health: 20}, verdict: outcome, value: 10}
battle.rival_health:
  - {facts: {rolls: 9, battle_number: 1, rival_rolls: 14, rival_number: -2, rival_health: 20}, verdict: outcome, value: 20}
  - {facts: {total: 19, rival_total: 12, rival_health: 20}, verdict: outcome, value: 10, by: the_battle_moves_the_other_meter}

win_battle:
  - {facts: {rolls: 24, battle_number: -3, rival_total: 23}, verdict: illegal, by: rolls_must_top_a_total}
  - {facts: {total: 15, rival_rolls: 14, rival_number: 1}, verdict: illegal, by: a_total_must_top_the_rolls}
  - {facts: {total: 15, rival_rolls: null, rival_total: null}, verdict: illegal, by: a_win_needs_both_scores}
  - {facts: {rolls: 14, battle_number: 3, rival_rolls: 16, rival_number: 0}, verdict: legal, by: the_higher_total_may_claim_the_win}
  - {facts: {rolls: 14, battle_number: 2, rival_rolls: 16, rival_number: 0}, verdict: illegal, by: the_rolls_decide}
  - {facts: {total: 20, rival_total: 11}, verdict: legal}
  - {facts: {total: 11, rival_total: 20}, verdict: illegal, by: the_totals_decide}
  - {facts: {rolls: 14, battle_number: 3}, verdict: needs_info}

after_battle:
  - {facts: {outcome: win, goes_home: false, has_piece: true}, verdict: legal, by: the_result_stands}
  - {facts: {outcome: win, goes_home: true}, verdict: illegal, by: the_winner_stays_unhurt}
  - {facts: {outcome: lose, rival_goes_home: true}, verdict: illegal, by: a_winning_opponent_stays_unhurt}
  - {facts: {outcome: lose, loses_health: false}, verdict: illegal, by: the_loser_goes_home_hurt}
  - {facts: {outcome: win, rival_goes_home: false}, verdict: illegal, by: a_losing_opponent_goes_home_hurt}
  - {facts: {outcome: tie, goes_home: false}, verdict: illegal, by: a_tie_sends_both_home_hurt}
  - {facts: {outcome: tie, rerolls: true}, verdict: illegal, by: a_battle_is_rolled_once}
  - {facts: {outcome: tie, attacking: true, has_piece: true}, verdict: illegal, by: a_tie_changes_no_owner}
  - {facts: {outcome: tie, attacking: false, has_piece: true}, verdict: legal, by: a_tie_plays_out_as_claimed}
  - {facts: {outcome: lose, has_piece: true}, verdict: illegal, by: the_piece_goes_to_the_winner}
  - {facts: {outcome: win, gains_health: true}, verdict: illegal, by: a_win_heals_nobody}
  - {facts: {outcome: win, splits_piece: true}, verdict: illegal, by: a_piece_is_won_whole}
  - {facts: {outcome: win, keeps_moving: true}, verdict: illegal, by: nobody_moves_on_after_a_battle}
  - {facts: {outcome: win, leaves_home: true}, verdict: illegal, by: a_battle_brings_nobody_from_home}
  - {facts: {outcome: win, rival_loses_health: true, health_lost: 20}, verdict: illegal, by: a_battle_costs_ten_health}
  - {facts: {outcome: lose, loses_health: true, health_lost: 10}, verdict: legal}

set_up_battle:
  - {facts: {against_trex: false, rolls: 3, adds_number: true}, verdict: legal, by: each_side_rolls_three_times}
  - {facts: {at_home: true, defender_moves: false}, verdict: legal, by: the_defender_takes_its_place}
  - {facts: {against_trex: false, at_home: false, defender_moves: false}, verdict: illegal, by: the_defender_is_summoned}
  - {facts: {against_trex: false, at_home: true, defender_moves: true}, verdict: illegal, by: a_defender_at_home_stays_there}
  - {facts: {against_trex: true, at_home: true, defender_moves: true}, verdict: illegal, by: trex_summons_all_but_those_at_home}
  - {facts: {defender_moves: true}, verdict: needs_info}
  - {facts: {refuses: true}, verdict: illegal, by: the_owner_must_defend}
  - {facts: {rolls: 4}, verdict: illegal, by: three_rolls_exactly}
  - {facts: {defender_first: true}, verdict: illegal, by: the_attacker_rolls_first}
  - {facts: {against_trex: false, adds_number: false}, verdict: illegal, by: the_battle_number_counts}
  - {facts: {against_trex: true, adds_number: true}, verdict: illegal, by: no_battle_number_against_trex}
  - {facts: {against_trex: true, adds_number: false}, verdict: legal, by: bare_rolls_face_trex}
  - {facts: {left_rolls: true}, verdict: legal, by: the_left_neighbour_rolls_for_trex}
  - {facts: {left_rolls: false}, verdict: illegal, by: nobody_else_rolls_for_trex}
  - {facts: {trex_bonus: 5}, verdict: legal, by: trex_adds_five}
  - {facts: {trex_bonus: 10}, verdict: illegal, by: trex_adds_nothing_else}
