score:
  - {facts: {contracts: 18, research: 3, ranch: 6}, verdict: outcome, value: 27, by: [three_things_score, score_contracts, score_research, score_the_ranch]}
  - {facts: {contracts: 10, research: 0, ranch: 0, ranch_count: 3, ranch_each: 2, holding: 2, unfinished: 8}, verdict: outcome, value: 16, by: [score_the_holding_area, score_unfinished_contracts]}
  - {facts: {contracts: 5, contract_count: 2, contract_each: 6, research: 0, research_count: 3, research_each: 1, ranch: 0}, verdict: outcome, value: 20}
  - {facts: {contracts: 10, research: 0, ranch: 0, ranch_count: 3}, verdict: needs_info}
  - {facts: {contracts: 18, research: 3, ranch: 6, claimed: 27}, verdict: legal}
  - {facts: {contracts: 18, research: 3, ranch: 6, contract_count: 0, research_count: 0, ranch_count: 0, second_count: 0, third_count: 0, holding: 2, unfinished: 0, claimed: 29}, verdict: illegal}

scorable:
  - {facts: {item: contract}, verdict: legal, by: completed_contracts_score}
  - {facts: {item: unfinished}, verdict: illegal, by: unfinished_contracts_do_not}
  - {facts: {item: research}, verdict: legal, by: owned_research_scores}
  - {facts: {item: lost_research}, verdict: illegal, by: discarded_research_does_not}
  - {facts: {item: ranch}, verdict: legal, by: ranch_dinosaurs_score}
  - {facts: {item: holding}, verdict: illegal, by: held_dinosaurs_do_not}
  - {facts: {item: purple}, verdict: not_covered, by: scoring_a_purple_is_unsettled}
  - {facts: {item: leftovers}, verdict: not_covered, by: leftovers_are_not_mentioned}

winner:
  - {facts: {mine: 31, theirs: 30}, verdict: outcome, value: you, by: the_most_points_win}
  - {facts: {mine: 30, theirs: 30, earlier: false}, verdict: outcome, value: opponent, by: turn_order_breaks_a_tie}
  - {facts: {asked: me, mine: 31, theirs: 30}, verdict: legal, by: the_leader_claims_the_win}
  - {facts: {asked: me, mine: 29, theirs: 30, tied: false}, verdict: illegal, by: nobody_else_claims_the_win}
  - {facts: {asked: me, tied: true, earlier: true}, verdict: legal, by: the_earliest_claims_a_tie}
  - {facts: {asked: otherwise, tied: true}, verdict: illegal, by: nothing_else_breaks_a_tie}
  - {facts: {tied: true}, verdict: needs_info}
