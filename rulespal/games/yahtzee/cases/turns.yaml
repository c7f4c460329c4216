roll:
  - {facts: {rolled: 2}, verdict: legal, by: a_roll_is_left}
  - {facts: {rolled: 3}, verdict: illegal, by: three_rolls_are_all}
  - {facts: {wanted: 4}, verdict: illegal, by: there_is_no_fourth_roll}
  - {facts: {wanted: 3, takes_keepers: true}, verdict: legal, by: any_dice_may_be_rerolled}
  - {facts: {changes_aim: true}, verdict: legal, by: the_aim_may_change}
  - {facts: {rolled: 1, scored: true}, verdict: illegal, by: scoring_ends_the_turn}
  - {facts: {carries_over: true}, verdict: illegal, by: a_turn_starts_afresh}
  - {facts: {wanted: 1, some_dice: true}, verdict: illegal}
  - {facts: {wanted: 2, some_dice: true}, verdict: legal}
roll.left:
  - {facts: {rolled: 1}, verdict: outcome, value: 2, by: the_rolls_count_down}
  - {facts: {rolled: 1, scored: true}, verdict: outcome, value: 0}

end_turn:
  - {facts: {wish: zero}, verdict: legal, by: allows_wish_zero}
  - {facts: {wish: stop}, verdict: legal, by: allows_wish_stop}
  - {facts: {wish: out_of_order}, verdict: legal, by: allows_wish_out_of_order}
  - {facts: {wish: nothing}, verdict: illegal, by: forbids_wish_nothing}
  - {facts: {wish: several}, verdict: illegal, by: forbids_wish_several}
  - {facts: {wish: rewrite}, verdict: illegal, by: forbids_wish_rewrite}
