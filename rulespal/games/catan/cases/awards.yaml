longest_road:
  - {facts: {wish: take, held: false, challenger: 5}, verdict: legal, by: the_first_road_of_five_takes_it}
  - {facts: {wish: take, held: true, challenger: 7, holder: 6}, verdict: legal, by: a_longer_road_takes_it}
  - {facts: {wish: keep, challenger: 5, holder: 5}, verdict: legal, by: the_holder_keeps_the_road_on_a_tie}
  - {facts: {wish: take, challenger: 4}, verdict: illegal, by: longest_road_needs_five}
  - {facts: {wish: keep, holder: 4, challenger: 3}, verdict: illegal, by: longest_road_needs_five}
  - {facts: {wish: take, held: true, challenger: 6, holder: 6}, verdict: illegal, by: an_equal_road_takes_nothing}
  - {facts: {wish: take, held: true, challenger: 6, holder: 4, third: 6}, verdict: illegal, by: tied_challengers_take_nothing}
  - {facts: {wish: keep, holder: 5, challenger: 6}, verdict: illegal, by: a_shorter_road_loses_it}
  - {facts: {wish: take, challenger: 6}, verdict: needs_info}
largest_army:
  - {facts: {wish: take, held: false, challenger: 3}, verdict: legal, by: the_first_three_knights_take_it}
  - {facts: {wish: take, held: true, challenger: 4, holder: 3}, verdict: legal, by: more_knights_take_it}
  - {facts: {wish: keep, challenger: 4, holder: 4}, verdict: legal, by: the_holder_keeps_the_army_on_a_tie}
  - {facts: {wish: take, challenger: 2}, verdict: illegal, by: largest_army_needs_three}
  - {facts: {wish: take, held: true, challenger: 3, holder: 3}, verdict: illegal, by: an_equal_army_takes_nothing}
  - {facts: {wish: keep, challenger: 4, holder: 3}, verdict: illegal, by: a_smaller_army_loses_it}
road_length:
  - {facts: {shape: line, length: 6}, verdict: outcome, value: 6, by: a_line_counts_in_full}
  - {facts: {shape: spur, length: 6, branch: 1}, verdict: outcome, value: 6, by: only_two_arms_of_a_fork_count}
  - {facts: {shape: spur, length: 6, first: 1, branch: 3}, verdict: outcome, value: 8}
  - {facts: {shape: spur, length: 6, branch: 3}, verdict: needs_info}
  - {facts: {shape: fork, first: 2, second: 4, branch: 3}, verdict: outcome, value: 7}
  - {facts: {shape: ring, length: 6, branch: 2}, verdict: outcome, value: 8, by: a_loop_counts_with_its_tail}
  - {facts: {shape: cut, length: 7, first: 3}, verdict: outcome, value: 4, by: the_longer_part_counts}
  - {facts: {shape: parts, first: 5, second: 2, claimed: 5}, verdict: legal}
  - {facts: {shape: parts, first: 5, second: 2, claimed: 7}, verdict: illegal}
road_network:
  - verdict: outcome
    value: 4
    by: [the_longest_route_counts, rival_buildings]
    facts:
      roads:
        - {start: 1, end: 2}
        - {start: 2, end: 3, rival_at_end: true}
        - {start: 3, end: 4}
        - {start: 4, end: 5}
        - {start: 5, end: 6}
        - {start: 6, end: 7}
        - {start: 5, end: 8}
  - {facts: {roads: [{start: 1, end: 2}, {start: 2, end: 3}, {start: 2, end: 4}], claimed: 2}, verdict: legal}
  - {facts: {roads: [{start: 1, end: 2}, {start: 2, end: 3}, {start: 2, end: 4}], claimed: 3}, verdict: illegal}
overtake:
  - {facts: {award: longest, best: 7, own: 5}, verdict: outcome, value: 3, by: one_road_more_is_needed}
  - {facts: {award: longest, best: 2}, verdict: outcome, value: 5}
  - {facts: {award: army, best: 5}, verdict: outcome, value: 6, by: one_knight_more_is_needed}
