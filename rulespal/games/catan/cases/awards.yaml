longest_road:
  - {facts: {held: true, challenger: 7, holder: 6}, verdict: legal, by: beating_the_holder_takes_it}
  - {facts: {held: false, challenger: 5}, verdict: legal, by: the_first_to_qualify_takes_it}
  - {facts: {held: true, challenger: 6, holder: 6}, verdict: illegal, by: a_tie_takes_nothing}
  - {facts: {challenger: 4}, verdict: illegal, by: too_few_take_nothing}
  - {facts: {held: true, challenger: 6, holder: 4, third: 6}, verdict: illegal, by: a_third_player_must_be_beaten_too}
  - {facts: {challenger: 6}, verdict: needs_info}
longest_road.keep:
  - {facts: {challenger: 5, holder: 5}, verdict: legal, by: the_holder_keeps_it_on_a_tie}
  - {facts: {holder: 4, challenger: 3}, verdict: illegal, by: too_few_keep_nothing}
  - {facts: {holder: 5, challenger: 6}, verdict: illegal, by: an_overtaken_holder_loses_it}
longest_road.who:
  - {facts: {held: true, holder: 6, challenger: 6, third: 6}, verdict: outcome, value: the holder, by: the_best_player_has_it}
  - {facts: {held: true, holder: 5, challenger: 6, third: 7}, verdict: outcome, value: the third player}
  - {facts: {held: false, challenger: 5}, verdict: outcome, value: the challenger}
  - {facts: {held: true, holder: 5, challenger: 6, third: 6}, verdict: outcome, value: nobody, by: an_unearned_card_is_set_aside}
  - {facts: {held: true, holder: 4, challenger: 4}, verdict: outcome, value: nobody}
longest_road.needed:
  - {facts: {held: true, holder: 7}, verdict: outcome, value: 8, by: one_more_than_the_best_is_needed}
  - {facts: {held: false}, verdict: outcome, value: 5}
longest_road.more:
  - {facts: {held: true, holder: 7, challenger: 5}, verdict: outcome, value: 3, by: the_gap_must_be_closed}
longest_road.points:
  - {facts: {holder: 7, challenger: 7}, verdict: outcome, value: 2, by: the_points_go_with_the_card}
  - {facts: {holder: 4}, verdict: outcome, value: 0}
largest_army:
  - {facts: {held: true, challenger: 4, holder: 3}, verdict: legal, by: beating_the_holder_takes_it}
  - {facts: {held: false, challenger: 3}, verdict: legal, by: the_first_to_qualify_takes_it}
  - {facts: {held: true, challenger: 3, holder: 3}, verdict: illegal, by: a_tie_takes_nothing}
  - {facts: {challenger: 2}, verdict: illegal, by: too_few_take_nothing}
  - {facts: {held: true, challenger: 4, holder: 3, third: 5}, verdict: illegal, by: a_third_player_must_be_beaten_too}
largest_army.keep:
  - {facts: {challenger: 4, holder: 4}, verdict: legal, by: the_holder_keeps_it_on_a_tie}
  - {facts: {challenger: 4, holder: 3}, verdict: illegal, by: an_overtaken_holder_loses_it}
  - {facts: {challenger: 2, holder: 3, third: 5}, verdict: illegal, by: an_overtaken_holder_loses_it}
  - {facts: {holder: 2}, verdict: illegal, by: too_few_keep_nothing}
largest_army.who:
  - {facts: {held: true, holder: 3, challenger: 2, third: 5}, verdict: outcome, value: the third player, by: the_best_player_has_it}
  - {facts: {held: false, challenger: 2}, verdict: outcome, value: nobody}
largest_army.needed:
  - {facts: {held: true, holder: 5}, verdict: outcome, value: 6, by: one_more_than_the_best_is_needed}
largest_army.more:
  - {facts: {held: false, challenger: 1}, verdict: outcome, value: 2, by: the_gap_must_be_closed}
road_length:
  - {facts: {length: 6}, verdict: outcome, value: 6, by: a_line_counts_in_full}
  - {facts: {length: 6, first: 3, branch: 1, cut: false}, verdict: outcome, value: 6, by: only_two_arms_of_a_fork_count}
  - {facts: {length: 6, first: 1, branch: 3}, verdict: outcome, value: 8}
  - {facts: {length: 6, branch: 3}, verdict: needs_info}
  - {facts: {first: 2, second: 4, branch: 3}, verdict: outcome, value: 7}
  - {facts: {loop: true, length: 6, branch: 2}, verdict: outcome, value: 8, by: a_loop_counts_with_its_tail}
  - {facts: {loop: true, length: 6, cut: true}, verdict: outcome, value: 6}
  - {facts: {cut: true, length: 7, first: 3}, verdict: outcome, value: 4, by: the_longer_part_counts}
  # The branch of a broken road counts, by where it leaves the line.
  - {facts: {cut: true, length: 7, first: 3, branch: 2}, verdict: needs_info}
  - {facts: {cut: true, length: 7, first: 3, branch: 2, branch_before: false, branch_offset: 3}, verdict: outcome, value: 5}
  - {facts: {cut: true, length: 7, first: 3, branch: 2, branch_before: true, branch_offset: 2}, verdict: outcome, value: 4}
  - {facts: {cut: true, length: 7, first: 3, branch: 5, branch_offset: 0}, verdict: outcome, value: 5}
  - {facts: {cut: true, length: 7, first: 5, second: 2, claimed: 5}, verdict: legal}
  - {facts: {cut: true, length: 7, first: 5, second: 2, branch: 0, loop: false, claimed: 7}, verdict: illegal}
  - {facts: {length: 5, first: 2, branch: 2}, verdict: outcome, value: 5}
  - {facts: {first: 3, second: 3, branch: 3}, verdict: outcome, value: 6}
  - {facts: {cut: true, first: 5, second: 2, branch: 0, claimed: 7}, verdict: illegal}
