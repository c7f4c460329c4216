move_trex:
  - {facts: {direct: true}, verdict: legal, by: trex_heads_for_his_hat}
  - {facts: {by_active_dino: false}, verdict: illegal, by: the_active_dino_moves_him}
  - {facts: {stage: Growing, steps: 2}, verdict: legal, by: one_or_two_spaces_will_do}
  - {facts: {stage: Planting, steps: 3}, verdict: illegal, by: trex_moves_one_or_two}
  - {facts: {stage: Eating, steps: 3}, verdict: legal, by: three_spaces_will_do}
  - {facts: {stage: Eating, steps: 2, distance: 7}, verdict: illegal, by: trex_moves_three_in_eating}
  - {facts: {steps: 2}, verdict: needs_info}
  - {facts: {moves: false}, verdict: needs_info}
  - {facts: {moves: false, hat_on_island: false}, verdict: illegal, by: trex_moves_every_turn}
  - {facts: {moves: false, hat_on_island: true}, verdict: legal, by: trex_may_rest_with_his_hat}
  - {facts: {stage: Eating, steps: 2, distance: 2}, verdict: not_covered, by: trex_may_stop_early_at_the_hat}
  - {facts: {direct: false}, verdict: illegal, by: trex_makes_no_detour}
  - {facts: {obstacle: river}, verdict: illegal, by: obstacles_stop_trex}
  - {facts: {uses_tunnel: true}, verdict: illegal, by: trex_is_too_big_for_tunnels}
  - {facts: {passes: hot_springs}, verdict: legal, by: trex_wades_the_hot_springs}
  - {facts: {passes: dino}, verdict: legal, by: trex_walks_through_dinos}
  - {facts: {passes: dino, hurts: false}, verdict: illegal, by: being_walked_through_hurts}
  - {facts: {marked_landing: true}, verdict: legal, by: trex_has_three_landings}
  - {facts: {marked_landing: false}, verdict: illegal, by: trex_lands_nowhere_else}
  - {facts: {moves: true, hat_on_island: true}, verdict: illegal, by: trex_stays_with_his_hat}
  - {facts: {steps: 1, hat_on_island: true}, verdict: illegal, by: no_step_is_taken_with_his_hat_on}
  - {facts: {stage: Eating, distance: 2, steps: 3}, verdict: not_covered, by: trex_may_stop_early_at_the_hat}
  - {facts: {stage: Growing, distance: 1, steps: 2}, verdict: not_covered}
  - {facts: {stage: Eating, distance: 1, steps: 2}, verdict: illegal}

move_trex.reach:
  - {facts: {stage: Planting}, verdict: outcome, value: 1 or 2, by: how_far_before_eating}
  - {facts: {stage: Eating}, verdict: outcome, value: 3, by: how_far_in_eating}
  - {facts: {hat_on_island: true}, verdict: outcome, value: 0, by: how_far_with_his_hat_on}

move_hat:
  - {facts: {occasion: card, moves: false}, verdict: illegal, by: a_hat_card_is_obeyed}
  - {facts: {occasion: card}, verdict: legal, by: a_card_may_move_the_hat}
  - {facts: {occasion: no_reason, moves: true}, verdict: illegal, by: the_hat_is_not_moved_at_will}
  - {facts: {occasion: plant_eaten, moves: false}, verdict: legal, by: the_hat_outlasts_its_plant}
  - {facts: {occasion: plant_eaten, moves: true}, verdict: illegal, by: eating_does_not_move_the_hat}
  - {facts: {occasion: beat_trex, onto_piece: true}, verdict: legal, by: the_victor_places_the_hat}
  - {facts: {occasion: beat_trex, onto_piece: false}, verdict: illegal, by: the_hat_goes_on_a_piece}

reach_hat:
  - {facts: {under_hat: a plant, attacks: true}, verdict: legal, by: trex_attacks_at_the_hat}
  - {facts: {under_hat: a plant, attacks: false}, verdict: illegal, by: the_attack_cannot_be_skipped}
  - {facts: {owner_defends: false}, verdict: illegal, by: he_attacks_only_the_owner}
  - {facts: {under_hat: nothing, takes_hat: true}, verdict: legal, by: trex_just_fetches_his_hat}
  - {facts: {under_hat: nothing, attacks: true}, verdict: illegal, by: no_plant_means_no_battle}
  - {facts: {under_hat: a seed}, verdict: not_covered, by: a_seed_may_not_be_worth_a_fight}

trex_battle:
  - {facts: {rolls: [4, 7, 3], rival_rolls: [3, 3, 2]}, verdict: outcome, value: The defender, by: [trex_wins_or_loses, trex_rolls_plus_five, the_defender_rolls_bare, the_dino_needs_more]}
  - {facts: {rolls: [4, 7, 2], rival_rolls: [3, 3, 2]}, verdict: outcome, value: T-Rex}
trex_battle.total:
  - {facts: {rival_rolls: [3, 3, 2]}, verdict: outcome, value: 13, by: the_rolls_of_trex_add_up}
  - {facts: {rival_rolls: [3, 3, 2], claimed: 13}, verdict: legal}
  - {facts: {rival_rolls: [3, 3, 2], claimed: 8}, verdict: illegal}
trex_battle.needed:
  - {facts: {rival_rolls: [3, 3, 2]}, verdict: outcome, value: 14, by: one_more_than_trex_is_needed}
trex_battle.health:
  - {facts: {rolls: [4, 7, 2], rival_rolls: [3, 3, 2], health: 20}, verdict: outcome, value: 10, by: [trex_moves_the_meter, only_beating_him_is_painless]}
  - {facts: {outcome: win, health: 20}, verdict: outcome, value: 20}

beat_trex:
  - {facts: {rolls: 16, rival_rolls: 10}, verdict: legal, by: a_higher_total_beats_trex}
  - {facts: {rolls: 15, rival_rolls: 10}, verdict: illegal, by: his_rolls_and_bonus_must_be_topped}
  - {facts: {rolls: 15, rival_total: 15}, verdict: illegal, by: his_total_must_be_topped}
  - {facts: {rolls: 15}, verdict: needs_info}

after_trex:
  - {facts: {outcome: win, takes_award: true}, verdict: legal, by: a_win_over_trex_stands}
  - {facts: {outcome: tie, goes_home: true}, verdict: legal, by: a_loss_to_trex_stands}
  - {facts: {outcome: tie, rerolls: true}, verdict: illegal, by: trex_is_fought_once}
  - {facts: {outcome: lose, goes_home: false}, verdict: illegal, by: the_beaten_dino_goes_home_hurt}
  - {facts: {outcome: win, goes_home: true}, verdict: illegal, by: the_victor_stays_unhurt}
  - {facts: {outcome: tie, has_piece: true}, verdict: illegal, by: the_piece_falls_with_its_owner}
  - {facts: {outcome: lose, trex_takes_hat: false}, verdict: illegal, by: trex_leaves_with_his_hat}
  - {facts: {outcome: win, trex_takes_hat: true}, verdict: illegal, by: trex_leaves_without_his_hat}
  - {facts: {outcome: lose, takes_award: true}, verdict: illegal, by: awards_are_for_winners}
  - {facts: {outcome: lose, loses_health: true, health_lost: 20}, verdict: illegal, by: trex_costs_ten_health}

award:
  - {facts: {earlier_wins: 2}, verdict: legal, by: beating_trex_earns_an_award}
  - {facts: {earlier_wins: 3}, verdict: illegal, by: only_three_get_an_award}
  - {facts: {earlier_wins: 1, has_one: true}, verdict: not_covered, by: one_dino_may_not_get_two}
