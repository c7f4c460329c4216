house:
  - {facts: {here: 1, fewest: 1}, verdict: legal, by: allows_otherwise}
  - {facts: {own_turn: false}, verdict: legal, by: allows_not_own_turn}
  - {facts: {in_jail: true}, verdict: legal, by: allows_in_jail}
  - {facts: {here: 2, fewest: 1}, verdict: illegal, by: houses_go_up_evenly}
  - {facts: {here: 3}, verdict: needs_info}
  - {facts: {count: 2}, verdict: needs_info}
  - {facts: {fewest: 0, count: 2}, verdict: illegal}
  - {facts: {here: 4}, verdict: illegal, by: four_houses_fill_a_street}
  - {facts: {whole_group: false}, verdict: illegal, by: forbids_not_whole_group}
  - {facts: {mortgaged: true}, verdict: illegal, by: forbids_mortgaged}
  - {facts: {railroad: true}, verdict: illegal, by: forbids_railroad}
  - {facts: {has_hotel: true}, verdict: illegal, by: forbids_has_hotel}
  - {facts: {bank: 0}, verdict: illegal, by: buildings_run_out}
  - {facts: {bank: 1, count: 2}, verdict: illegal}
spread:
  - {facts: {most: 2, fewest: 1}, verdict: legal, by: allows_otherwise}
  - {facts: {most: 3, fewest: 1}, verdict: illegal, by: streets_differ_by_one_house}
  - {facts: {most: 5, fewest: 4}, verdict: illegal, by: no_street_has_five_houses}
hotel:
  - {facts: {here: 4, fewest: 4}, verdict: legal, by: allows_not_has_hotel}
  - {facts: {here: 4, fewest: 3}, verdict: illegal, by: a_hotel_needs_full_streets}
  - {facts: {here: 3}, verdict: illegal}
  - {facts: {has_hotel: true}, verdict: illegal, by: forbids_has_hotel}
  - {facts: {bank: 0}, verdict: illegal, by: buildings_run_out}
shortage:
  - {facts: {left: 5, wanted: 3, others: 2}, verdict: legal, by: allows_otherwise}
  - {facts: {left: 3, wanted: 3, others: 0}, verdict: legal}
  - {facts: {left: 4, wanted: 3, others: 2}, verdict: illegal, by: scarce_buildings_are_auctioned}
  - {facts: {left: 0}, verdict: illegal, by: the_bank_sells_only_what_it_has}
sell_building:
  - {facts: {here: 3, most: 3}, verdict: legal, by: allows_otherwise}
  - {facts: {whole_hotel: true, hotel_stays: false, most: 0}, verdict: legal}
  - {facts: {whole_hotel: true}, verdict: needs_info}
  - {facts: {here: 2}, verdict: needs_info}
  - {facts: {here: 4, count: 3}, verdict: needs_info}
  - {facts: {here: 5}, verdict: legal}
  - {facts: {here: 5, hotel_stays: true}, verdict: legal}
  - {facts: {here: 2, most: 3}, verdict: illegal, by: houses_come_down_evenly}
  - {facts: {here: 3, most: 3, count: 2}, verdict: illegal}
  - {facts: {whole_hotel: true, hotel_stays: true}, verdict: illegal}
  - {facts: {to_bank: false}, verdict: illegal, by: forbids_not_to_bank}
refund:
  - {facts: {price: 100, houses: 3}, verdict: outcome, value: 150, by: buildings_fetch_half_their_cost}
  - {facts: {price: 200, houses: 0, hotels: 1}, verdict: outcome, value: 500, by: houses_sold}
  - {facts: {price: 50, houses: 1, claimed: 25}, verdict: legal}
  - {facts: {price: 50, houses: 2, hotels: 0, claimed: 100}, verdict: illegal}
  - {facts: {price: 150, hotels: 1}, verdict: outcome, value: 375}
  - {facts: {price: 150}, verdict: needs_info}
