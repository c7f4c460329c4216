contract:
  - {facts: {from_holding: false, needs_blues: 2, blues: 3}, verdict: legal, by: an_action_completes_a_public_contract}
  - {facts: {needs_blues: 2, blues: 1}, verdict: illegal, by: every_dinosaur_shown_is_due}
  - {facts: {from_holding: false, needs_blues: 2}, verdict: needs_info}
  - {facts: {private: false, contracts: 2}, verdict: illegal, by: one_face_up_contract_an_action}
  - {facts: {from_holding: true}, verdict: illegal, by: held_dinosaurs_fill_no_contract}
  - {facts: {from_holding: false, needs_purples: 1, purples: 1}, verdict: legal, by: any_purple_will_do}
  - {facts: {from_holding: false, has_all: true, private: true, after_public: true}, verdict: legal, by: a_private_contract_follows_a_public_one}
  - {facts: {private: true, after_public: false}, verdict: illegal, by: no_private_contract_stands_alone}
  - {facts: {private: true, after_public: true, reuses: true}, verdict: illegal, by: no_dinosaur_counts_twice}
  - {facts: {from_holding: false, has_all: true, private: true, after_public: true, contracts: 2}, verdict: not_covered, by: two_private_contracts_are_unsettled}
  - {facts: {from_holding: false, needs_blues: 2, blues: 3, reds: 2, greens: 0, purples: 0, others: 0, count_left: true}, verdict: outcome, value: 3, by: the_dinosaurs_leave_the_ranch}

completed_contract:
  - {facts: {plan: keep_dinosaurs}, verdict: illegal, by: the_dinosaurs_are_not_kept}
  - {facts: {plan: keep_contract}, verdict: legal, by: the_contract_stays_with_its_owner}
  - {facts: {plan: hide_contract}, verdict: illegal, by: the_contract_is_not_hidden}
  - {facts: {plan: skip_private}, verdict: legal, by: the_private_contract_may_wait}

research:
  - {facts: {pile: row}, verdict: legal, by: a_face_up_card_may_be_taken}
  - {facts: {pile: deck, drawn: 3, kept: 1}, verdict: legal, by: three_may_be_drawn_instead}
  - {facts: {pile: row, kept: 2}, verdict: illegal, by: an_action_gives_one_card}
  - {facts: {pile: deck, drawn: 4}, verdict: illegal, by: three_are_drawn_and_one_is_kept}
  - {facts: {pile: deck, rest: elsewhere}, verdict: illegal, by: the_others_join_the_row}
  - {facts: {pile: deck, count_row: true}, verdict: outcome, value: 5, by: the_row_grows_or_shrinks}

ability:
  - {facts: {kind: science}, verdict: legal, by: science_always_works}
  - {facts: {kind: genetic, purple_in: ranch}, verdict: legal, by: a_purple_works_in_the_ranch}
  - {facts: {kind: genetic, plan: ability, purple_in: holding, gone: false}, verdict: illegal, by: a_purple_works_nowhere_else}
  - {facts: {kind: genetic, plan: ability, gone: true}, verdict: illegal, by: an_ability_leaves_with_its_purple}
  - {facts: {kind: genetic, plan: take_purple}, verdict: legal, by: a_genetic_card_brings_its_purple}
  - {facts: {plan: other_purple}, verdict: illegal, by: no_other_purple_is_gained}

purple_card:
  - {facts: {fate: contract}, verdict: illegal, by: the_card_goes_with_the_contract}
  - {facts: {fate: omnivore_escape}, verdict: illegal, by: the_card_goes_with_the_omnivore}
  - {facts: {fate: other}, verdict: not_covered, by: other_losses_are_unsettled}
