"""What must hold for every bundled game."""

import copy
from contextlib import suppress
from dataclasses import replace

import jsonschema
import pytest

from rulespal.assistant.topics import checks_about, topic_of
from rulespal.engine import ImpossibleFactError, Verdict, decide
from rulespal.engine.assumptions import usual_beside
from rulespal.games import installed
from rulespal.pack.audit import fault_in_decision, faults_in, faults_in_labels
from rulespal.pack.soundness import faults_in_partial_facts, situations

PACKS = installed().packs
every_pack = pytest.mark.parametrize("pack", PACKS.values(), ids=PACKS)
every_check = pytest.mark.parametrize(
    ("pack", "check"),
    [pytest.param(pack, check, id=f"{pack.slug}-{check.name}") for pack in PACKS.values() for check in pack.asks],
)


def test_the_bundled_games_load():
    assert installed().broken == {}
    assert {"catan", "dino-gardens", "monopoly", "tiny-epic-dinosaurs"} <= set(PACKS)


@every_pack
def test_the_cases_pass_and_reach_every_rule_and_no_rules_conflict(pack):
    assert list(faults_in(pack)) == []


@every_pack
def test_removing_any_rule_fails_a_case(pack):
    def is_missed(rule, check):
        without = copy.copy(check)
        without.rules = [other for other in check.rules if other is not rule]
        cases = [case for case in pack.cases if case.check == check.name]
        return any(fault_in_decision(case, decide(without, case.facts, options=case.options)) for case in cases)

    rules = {rule for check in pack.asks for rule in check.rules}
    assert [r.id for r in rules if not any(is_missed(r, check) for check in pack.asks if r in check.rules)] == []


@every_check
def test_the_examples_are_complete_valid_and_reach_each_verdict(pack, check):
    examples = pack.examples[check.name]
    for facts in examples:
        assert set(facts) == set(check.schema["properties"])
        jsonschema.validate(facts, check.schema)
    wanted = {case.verdict for case in pack.cases if case.check == check.name and not case.options}
    wanted -= {Verdict.NEEDS_INFO}
    assert {decide(check, facts).verdict for facts in examples} == wanted


@every_check
def test_a_ruling_with_facts_missing_holds_for_their_completions(pack, check):
    assert list(faults_in_partial_facts(pack, check, seed=1)) == []


@every_check
def test_leaving_a_fact_out_never_makes_a_legal_move_illegal(pack, check):
    made_illegal = []
    for whole, options in situations(pack, check, 30, seed=2):
        with suppress(ImpossibleFactError):
            if decide(check, whole, options=options).verdict is Verdict.LEGAL:
                partials = ({name: value for name, value in whole.items() if name != left_out} for left_out in whole)
                made_illegal += [
                    facts for facts in partials if decide(check, facts, options=options).verdict is Verdict.ILLEGAL
                ]
    assert made_illegal == []


@every_pack
def test_a_ruling_turns_only_on_the_options_that_it_read_and_names_those_off_their_default(pack):
    def result(decision):
        return decision.verdict, decision.result and decision.result.value

    for case in pack.cases:
        check = pack.check(case.check)
        plain = decide(check, case.facts) if not case.options else None
        for name, option in check.facts.options.items() if plain else ():
            other = next(value for value in option.values() if value != option.usual)
            with suppress(ImpossibleFactError):
                varied = decide(check, case.facts, options={name: option.dump(other)})
                assert varied.options == ({name: other} if name in varied.consulted else {}), case
                assert name not in varied.variants, case
                assert name in plain.consulted or result(varied) == result(plain), case
                assert plain.variants.get(name) != other or result(varied) != result(plain), case


@every_pack
def test_a_house_rule_on_a_checks_own_subject_touches_that_check(pack):
    missed = [ask.name for ask in pack.checks if topic_of(ask) not in checks_about(pack, ask.question)]
    assert missed == []


@every_pack
def test_the_facts_of_each_phrasing_give_its_verdict(pack):
    assert list(faults_in_labels(pack, pack.phrasings)) == []


@pytest.mark.parametrize(
    ("slug", "check", "facts"),
    [
        ("catan", "win", {"points": 3, "lost": 2}),
        ("catan", "road_length", {"length": 7, "first": 3, "second": 5}),
        ("catan", "largest_army", {"held": False, "holder": 4}),
        ("catan", "production", {"settlements": 3, "cities": 3}),
        ("catan", "collect", {"cities": 4}),
        ("catan", "city", {"special_phase": True}),
        ("catan", "robber", {"cause": "a knight", "before_discards": True}),
        ("dino-gardens", "move", {"card": 3, "steps": 3, "extra": 5}),
        ("monopoly", "sell_building", {"here": 1, "most": 0, "count": 3}),
    ],
)
def test_facts_that_cannot_hold_together_are_not_ruled_on(slug, check, facts):
    with pytest.raises(ImpossibleFactError):
        decide(PACKS[slug].check(check), facts)


@pytest.mark.parametrize(
    ("facts", "words"),
    [
        ({"pays": 5}, "at most 4 of the 5 cards"),
        ({"pays": 7, "gets": 2, "harbor": "3:1"}, "you keep 1 of the 7 cards"),
    ],
)
def test_catans_bank_takes_no_more_than_its_rate(facts, words):
    assert words in decide(PACKS["catan"].check("bank_trade"), facts).findings[0].said.text


def filled_in(check, case):
    """The ruling that a player gets who answers only the fields that a form shows, as it shows them.

    What the case leaves unsaid is as usual, and the player says so when asked.
    """
    usual = check.facts.dump_all(usual_beside(check, check.facts.parse_all(case.facts), ()))
    given = {}
    while True:
        decision = decide(check, given, options=case.options)
        asked = {fact.name: usual[fact.name] for fact in decision.missing if fact.name in usual}
        shown = asked | {name: value for name, value in case.facts.items() if name in decision.relevant}
        if shown.keys() <= given.keys():
            return decision
        given |= shown


@every_pack
def test_a_form_shows_every_field_that_a_case_needs(pack):
    decided = [case for case in pack.cases if case.verdict is not Verdict.NEEDS_INFO]
    faults = [
        (case, fault_in_decision(replace(case, by=()), filled_in(pack.check(case.check), case))) for case in decided
    ]
    assert [(case.check, case.facts, fault) for case, fault in faults if fault] == []
