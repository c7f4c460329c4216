fill:
  - {facts: {box: fours, dice: [4, 4, 1, 2, 6]}, verdict: legal, by: upper_box_may_be_scored}
  - {facts: {box: fours, dice: [4, 4, 1, 2, 6], claimed: 17}, verdict: illegal, by: upper_box_is_not_met}
  - {facts: {box: three_of_a_kind, dice: [4, 4, 4, 6, 1]}, verdict: legal, by: three_of_a_kind_may_be_scored}
  - {facts: {box: three_of_a_kind, dice: [4, 4, 6, 6, 1]}, verdict: illegal, by: three_of_a_kind_is_not_met}
  - {facts: {box: four_of_a_kind, dice: [3, 3, 3, 3, 5]}, verdict: legal, by: four_of_a_kind_may_be_scored}
  - {facts: {box: four_of_a_kind, dice: [3, 3, 3, 5, 5]}, verdict: illegal, by: four_of_a_kind_is_not_met}
  - {facts: {box: full_house, dice: [2, 5, 2, 5, 5]}, verdict: legal, by: full_house_may_be_scored}
  - {facts: {box: full_house, dice: [2, 2, 5, 5, 6]}, verdict: illegal, by: full_house_is_not_met}
  - {facts: {box: small_straight, dice: [3, 4, 4, 5, 6]}, verdict: legal, by: small_straight_may_be_scored}
  - {facts: {box: small_straight, dice: [1, 2, 3, 5, 6]}, verdict: illegal, by: small_straight_is_not_met}
  - {facts: {box: large_straight, dice: [6, 2, 3, 5, 4]}, verdict: legal, by: large_straight_may_be_scored}
  - {facts: {box: large_straight, dice: [1, 3, 4, 5, 6]}, verdict: illegal, by: large_straight_is_not_met}
  - {facts: {box: yahtzee, dice: [2, 2, 2, 2, 2]}, verdict: legal, by: yahtzee_may_be_scored}
  - {facts: {box: yahtzee, dice: [2, 2, 2, 2, 1]}, verdict: illegal, by: yahtzee_is_not_met}
  - {facts: {box: chance, dice: [1, 2, 4, 6, 6]}, verdict: legal, by: chance_may_be_scored}
  - {facts: {box: chance, dice: [1, 2, 4, 6, 6], claimed: 17}, verdict: illegal, by: chance_is_not_met}
  - {facts: {several: true}, verdict: illegal, by: a_roll_fills_one_box}
  - {facts: {box_filled: true}, verdict: illegal, by: a_box_is_filled_once}
  - {facts: {box: yahtzee, yahtzee_box: zero}, verdict: illegal, by: the_yahtzee_box_is_filled_once}
  - {facts: {box: full_house, dice: [4, 4, 4, 4, 4], yahtzee_box: open}, verdict: illegal}
  - {facts: {box: full_house, dice: [4, 4, 4, 4, 4]}, verdict: needs_info}
  - {facts: {box: fours, dice: [4, 4, 4, 4, 4], yahtzee_box: open}, verdict: legal}
  - {facts: {box: fours, dice: [4, 4, 4, 4, 4], yahtzee_box: fifty, upper_filled: true}, verdict: illegal, by: a_joker_reopens_no_box}
  - {facts: {box: chance, dice: [4, 4, 4, 4, 4], yahtzee_box: fifty, upper_filled: false}, verdict: illegal, by: a_joker_goes_in_its_own_box}
  - {facts: {box: chance, dice: [4, 4, 4, 4, 4], yahtzee_box: fifty, upper_filled: false}, options: {free_joker: true}, verdict: legal}
  - {facts: {box: aces, dice: [4, 4, 4, 4, 4], yahtzee_box: fifty, upper_filled: true, lower_open: true}, verdict: illegal, by: a_joker_goes_low_before_it_is_wasted}
  - {facts: {box: aces, dice: [4, 4, 4, 4, 4], yahtzee_box: fifty, upper_filled: true, lower_open: false}, verdict: legal}
  - {facts: {box: large_straight, dice: [4, 4, 4, 4, 4], yahtzee_box: zero, upper_filled: true}, verdict: legal, by: a_joker_stands_in}
  - {facts: {box: full_house, dice: [4, 4, 4, 4, 4], yahtzee_box: zero, upper_filled: true, claimed: 50}, verdict: illegal, by: a_joker_scores_the_printed_points}
  - {facts: {box: chance, lower_open: false}, verdict: illegal, by: a_full_lower_section_takes_no_joker}
fill.points:
  - {facts: {box: fours, dice: [4, 4, 1, 2, 6]}, verdict: outcome, value: 8, by: upper_box_points}
  - {facts: {box: three_of_a_kind, dice: [4, 4, 4, 6, 1]}, verdict: outcome, value: 19, by: three_of_a_kind_points}
  - {facts: {box: four_of_a_kind, dice: [3, 3, 3, 3, 5]}, verdict: outcome, value: 17, by: four_of_a_kind_points}
  - {facts: {box: full_house, dice: [2, 5, 2, 5, 5]}, verdict: outcome, value: 25, by: full_house_points}
  - {facts: {box: small_straight, dice: [3, 4, 4, 5, 6]}, verdict: outcome, value: 30, by: small_straight_points}
  - {facts: {box: large_straight, dice: [6, 2, 3, 5, 4]}, verdict: outcome, value: 40, by: large_straight_points}
  - {facts: {box: yahtzee, dice: [2, 2, 2, 2, 2]}, verdict: outcome, value: 50, by: yahtzee_points}
  - {facts: {box: chance, dice: [1, 2, 4, 6, 6]}, verdict: outcome, value: 19, by: chance_points}
  - {facts: {box: full_house, dice: [2, 2, 5, 5, 6]}, verdict: outcome, value: 0}
  - {facts: {box: small_straight, dice: [6, 6, 6, 6, 6], yahtzee_box: fifty, upper_filled: true}, verdict: outcome, value: 30, by: a_joker_scores_in_full}
  - {facts: {box: small_straight, dice: [6, 6, 6, 6, 6], yahtzee_box: fifty, upper_filled: false}, verdict: illegal}

joker:
  - {facts: {box: yahtzee, yahtzee_box: open}, verdict: legal}
  - {facts: {box: full_house, upper_filled: true}, verdict: legal}
  - {facts: {box: full_house, upper_filled: false}, verdict: illegal}
  - {facts: {box: twos, face: 2, upper_filled: false, claimed: 10}, verdict: legal}
  - {facts: {box: sixes, face: 2, yahtzee_box: fifty, upper_filled: true, lower_open: true}, verdict: illegal}
  - {facts: {box: large_straight}, verdict: needs_info}
joker.points:
  - {facts: {box: large_straight, upper_filled: true}, verdict: outcome, value: 40}
  - {facts: {box: four_of_a_kind, face: 3, upper_filled: true}, verdict: outcome, value: 15}
  - {facts: {box: large_straight, upper_filled: false}, verdict: illegal}
  - {facts: {box: large_straight, upper_filled: false}, options: {free_joker: true}, verdict: outcome, value: 0}
joker.turn:
  - {facts: {box: large_straight, upper_filled: true, yahtzee_box: fifty}, verdict: outcome, value: 140, by: the_bonus_comes_on_top}
  - {facts: {box: fives, face: 5, yahtzee_box: zero}, verdict: outcome, value: 25}
  - {facts: {box: chance, upper_filled: false}, verdict: illegal}
