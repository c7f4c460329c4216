infect:
  - {facts: {cubes: 2}, verdict: outcome, value: 1, by: [cubes_are_added, fill_up]}
  - {facts: {cubes: 3}, verdict: outcome, value: 0}
  - {facts: {cause: an epidemic, cubes: 2}, verdict: outcome, value: 1}
  - {facts: {cause: an epidemic, eradicated: true}, verdict: outcome, value: 0, by: eradication_adds_none}
  - {facts: {specialist: in a connected city}, verdict: outcome, value: 0, by: quarantine_adds_none}
  - {facts: {cause: the setup, cubes: 0, specialist: in that city}, verdict: outcome, value: "3, 2 or 1", by: setup_adds_by_order}
  - {facts: {medic: true, cured: true}, verdict: outcome, value: 0, by: the_medic_adds_none}
  - {facts: {medic: true, cured: false, cubes: 0}, verdict: outcome, value: 1}
  - {facts: {cause: outbreak, broke_out: true}, verdict: outcome, value: 0, by: its_own_outbreak_adds_none}
  - {facts: {cubes: 0, cured: true}, verdict: outcome, value: 1}

infect.total:
  - {facts: {cause: an epidemic, cubes: 1}, verdict: outcome, value: 3, by: cubes_are_totalled}
  - {facts: {cubes: 3, claimed: 4}, verdict: illegal}
  - {facts: {cubes: 2, claimed: 3}, verdict: legal}
  - {facts: {cause: the setup, claimed: 3}, verdict: legal, by: setup_totals_by_order}
  - {facts: {cause: the setup, claimed: 4}, verdict: illegal}
  - {facts: {cubes: 0, eradicated: true}, verdict: outcome, value: 0, by: eradication_keeps_the_total}
  - {facts: {cubes: 2, specialist: in that city}, verdict: outcome, value: 2, by: quarantine_keeps_the_total}
  - {facts: {cubes: 0, medic: true, cured: true}, verdict: outcome, value: 0, by: the_medic_keeps_the_total}
  - {facts: {cubes: 3, cause: outbreak, broke_out: true}, verdict: outcome, value: 3, by: its_own_outbreak_keeps_the_total}

infect.spared:
  - {facts: {cause: card, cured: true, eradicated: false, specialist: away, medic: false}, verdict: illegal, by: [infection_is_not_optional, a_cured_disease_still_spreads]}
  - {facts: {eradicated: true}, verdict: legal, by: eradication_spares_the_city}
  - {facts: {specialist: in a connected city}, verdict: legal, by: quarantine_spares_the_city}
  - {facts: {cause: the setup, specialist: in that city, cured: false}, verdict: illegal, by: forbids_cause_setup}
  - {facts: {medic: true, cured: true}, verdict: legal, by: the_medic_spares_the_city}
  - {facts: {cause: outbreak, broke_out: true}, verdict: legal, by: its_own_outbreak_spares_the_city}

infect.outbreak:
  - {facts: {cubes: 3}, verdict: legal, by: a_fourth_cube_breaks_out}
  - {facts: {cause: an epidemic, cubes: 1}, verdict: legal, by: an_epidemic_on_any_cube_breaks_out}
  - {facts: {cause: an epidemic, cubes: 0}, verdict: illegal, by: a_city_with_room_does_not}
  - {facts: {cause: an infection card, cubes: 2}, verdict: illegal, by: a_city_with_room_does_not}
  - {facts: {eradicated: true}, verdict: illegal, by: eradication_stops_the_outbreak}
  - {facts: {cause: an infection card, cubes: 3, specialist: in a connected city}, verdict: illegal, by: quarantine_stops_the_outbreak}
  - {facts: {medic: true, cured: true}, verdict: illegal, by: the_medic_stops_the_outbreak}
  - {facts: {cause: outbreak, broke_out: true}, verdict: illegal, by: its_own_outbreak_stops_the_outbreak}

outbreaks:
  - {facts: {full: 1}, verdict: outcome, value: 2, by: each_full_city_breaks_out_once}
  - {facts: {full: 2, further: 1}, verdict: outcome, value: 4}

outbreaks.marker:
  - {facts: {marker: 3, full: 1}, verdict: outcome, value: 5, by: the_marker_counts_them}
  - {facts: {marker: 7, full: 0}, verdict: outcome, value: 8}

rate:
  - {facts: {epidemics: 2}, verdict: outcome, value: 2, by: epidemics_raise_the_rate}
  - {facts: {epidemics: 3, claimed: 3}, verdict: legal}
  - {facts: {epidemics: 5, quiet: false, claimed: 3}, verdict: illegal}
  - {facts: {quiet: true}, verdict: outcome, value: 0, by: a_quiet_night_flips_none}

epidemic:
  - {facts: {from_top: false, on_top: true}, verdict: legal, by: allows_otherwise}
  - {facts: {skips: true}, verdict: illegal, by: forbids_skips}
  - {facts: {from_top: true}, verdict: illegal, by: forbids_from_top}
  - {facts: {whole_deck: true}, verdict: illegal, by: only_the_discards_go_on_top}
  - {facts: {on_top: false}, verdict: illegal, by: only_the_discards_go_on_top}
  - {facts: {redraws: true}, verdict: illegal, by: forbids_redraws}
  - {facts: {infects: false}, verdict: illegal, by: forbids_not_infects}
