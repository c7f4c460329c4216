place:
  - {facts: {regulars: 1, rival_regulars: 0}, verdict: legal, by: one_rancher_takes_an_empty_space}
  - {facts: {regulars: 0, lead: true, rival_regulars: 0}, verdict: legal, by: one_rancher_takes_an_empty_space}
  - {facts: {regulars: 2, rival_regulars: 1}, verdict: legal, by: occupied_spaces_can_be_outbid}
  - {facts: {regulars: 0, lead: true, rival_regulars: 1}, verdict: legal, by: the_lead_counts_as_two}
  - {facts: {regulars: 2, lead: false, rival_lead: true}, verdict: illegal, by: outbidding_takes_one_more}
  - {facts: {already_there: true}, verdict: illegal, by: nobody_takes_a_space_twice}
  - {facts: {regulars: 3, rival_regulars: 1}, verdict: not_covered, by: overpaying_is_unsettled}
  - {facts: {regulars: 1, rival_regulars: 0, injured_there: true}, verdict: not_covered, by: returning_after_an_injury_is_unsettled}
  - {facts: {regulars: 2}, verdict: needs_info}
