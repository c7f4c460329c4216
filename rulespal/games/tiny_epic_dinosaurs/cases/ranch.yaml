ranch:
  # Two blues with room for a baby, two reds with none, and a green outside the fences.
  - facts:
      mat: &farm
        spaces:
          - [{dino: blue, resource: plant}, {dino: blue}, {resource: plant}]
          - [{dino: red}, {dino: red, resource: meat}, {dino: green, resource: supply}]
        across:
          - [natural border, natural border, natural border]
          - [barrier, barrier, barrier]
          - [natural border, natural border, open]
        down:
          - [natural border, open, open, natural border]
          - [natural border, open, barrier, natural border]
    verdict: outcome
    value: 2 enclosures, 2 escapes, 4 plants and 4 meat owed, 2 newborns
    by: [the_round_is_played_out, find_income, find_homeless]
  - {facts: {mat: *farm, asked: enclosures}, verdict: outcome, value: 2, by: [enclosures_are_counted, find_enclosures]}
  - {facts: {mat: *farm, asked: escapes}, verdict: outcome, value: 1, by: [strays_escape, find_strays]}
  - {facts: {mat: *farm, asked: plants}, verdict: outcome, value: 4, by: [those_that_stay_are_fed, plants_for_blues]}
  - {facts: {mat: *farm, asked: meat}, verdict: outcome, value: 4, by: meat_for_reds}
  - {facts: {mat: *farm, asked: births}, verdict: outcome, value: 2, by: [pairs_in_pens_breed, find_births]}
  - {facts: {mat: &roamer {spaces: [[{dino: purple}]]}, asked: meat}, verdict: needs_info}
  - {facts: {mat: *roamer, asked: meat, other_meat: 1}, verdict: outcome, value: 1, by: add_other_food}
  - facts:
      mat:
        spaces: [[{dino: blue}, {dino: red}]]
        across: &fenced [[barrier, barrier], [barrier, barrier]]
        down: &ends [[barrier, open, barrier]]
    verdict: illegal
    by: no_pen_is_mixed
  - facts:
      mat: {spaces: [[{dino: purple}, {dino: purple}]], across: *fenced, down: *ends}
    verdict: not_covered
    by: a_pen_of_purples_is_unsettled
