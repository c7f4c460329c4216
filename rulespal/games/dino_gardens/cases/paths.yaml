path:
  - facts: {dino: Bruno, card: 3, start: land, steps: [{way: north}, {ground: opening}, {way: tunnel, ground: opening}]}
    verdict: legal
    by: every_step_is_sound
  - {facts: {dino: Gabby, card: 2, steps: [{}, {piece: own}, {}]}, verdict: legal}
  - {facts: {dino: Bruno, card: 5, steps: [{}, {ground: hot_springs}]}, verdict: legal}
  - {facts: {dino: Isabelle, card: 2, steps: [{ground: river}, {ground: river}, {way: jump}]}, verdict: legal}
  - {facts: {card: 2, steps: [{ground: rock}, {}]}, verdict: needs_info}
  - {facts: {dino: Bruno, card: 3, steps: [{}, {ground: rock}, {occupied: true}]}, verdict: illegal, by: bad_step_obstacle}
  - {facts: {dino: Bruno, card: 2, steps: [{}, {way: jump}]}, verdict: illegal, by: bad_step_jump}
  - {facts: {dino: Bruno, card: 1, start: home, steps: [{way: jump}]}, verdict: illegal, by: bad_step_off_edge}
  - {facts: {dino: Bruno, card: 2, steps: [{}, {way: tunnel, ground: opening}]}, verdict: illegal, by: bad_step_no_opening}
  - facts: {dino: Perry, card: 1, start: opening, steps: [{way: tunnel, ground: opening}]}
    verdict: illegal
    by: bad_step_perry_tunnels
  - {facts: {dino: Gabby, card: 2, steps: [{occupied: true}, {}]}, verdict: illegal, by: bad_step_occupied}
  - {facts: {dino: Isabelle, card: 2, steps: [{ground: ocean}, {}]}, verdict: illegal, by: bad_step_ocean}
  - {facts: {dino: Perry, card: 2, steps: [{ground: volcano}, {}]}, verdict: illegal, by: bad_step_too_hot}
  - {facts: {dino: Isabelle, card: 2, steps: [{}, {ground: river}]}, verdict: illegal, by: bad_step_ends_in_river}
  - {facts: {dino: Bruno, card: 2, steps: [{ground: hot_springs}, {}]}, verdict: illegal, by: bad_step_past_springs}
  - {facts: {dino: Bruno, card: 2, steps: [{piece: rivals}, {}]}, verdict: illegal, by: bad_step_past_battle}
  - {facts: {dino: Gabby, card: 1, start: land, steps: [{}, {}, {}]}, verdict: illegal, by: bad_step_too_far}
  - {facts: {dino: Gabby, card: 3, steps: [{}, {}]}, verdict: illegal, by: bad_step_too_short}
  - facts: {dino: Bruno, card: 3, steps: [{way: north}, {way: south_east}, {way: south_west}]}
    verdict: not_covered
    by: open_step_backtracking
  - {facts: {dino: Perry, card: 2, steps: [{occupied: true}, {}]}, verdict: not_covered, by: open_step_perry_over_dinos}
  - {facts: {dino: Perry, card: 2, steps: [{piece: rivals}, {}]}, verdict: not_covered, by: open_step_perry_over_gardens}
  - {facts: {dino: Perry, card: 1, steps: [{ground: stump}]}, verdict: not_covered, by: open_step_perry_landing}
  - {facts: {dino: Bruno, card: 1, steps: [{piece: rivals, occupied: true}]}, verdict: not_covered, by: open_step_guarded_piece}
  - {facts: {dino: Bruno, card: 1, start: home, steps: [{way: edge}, {}]}, verdict: not_covered, by: open_step_edge_step}
  - {facts: {dino: Isabelle, card: 1, steps: [{ground: river}, {}]}, verdict: not_covered, by: open_step_river_exit}
