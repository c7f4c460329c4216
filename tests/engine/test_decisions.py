"""The engine on a toy game, so that each behaviour is seen without any real game's rules."""

from enum import StrEnum
from itertools import permutations

import pytest

from rulespal.engine import ImpossibleFactError, MistypedFactError, decide
from rulespal.pack import Because, Check, Choice, Claim, Dice, Facts, Flag, Grid, Number, Result, Rows


class Animal(StrEnum):
    OTTER = "otter"
    HARE = "hare"


class Crossing(Facts):
    animal = Choice(Animal, "Animal", "Which animal is it?")
    swims = Flag("Swims", usual=False)
    load = Number("Load", high=9)
    raft = Flag("Has a raft", usual=False)
    at_night = Flag("At night", usual=False)


cross = Check("cross", "Cross the field", Crossing)


@cross.allows("Anyone may cross.")
def anyone_may_cross(crossing):
    return True


@cross.forbids("Nobody swims.")
def nobody_swims(crossing):
    return crossing.swims


@cross.allows("Otters swim.", overrides=nobody_swims)
def otters_swim(crossing):
    return crossing.swims and crossing.animal is Animal.OTTER


@cross.forbids("Carry 5 at most.")
def five_at_most(crossing):
    return crossing.load > 5 and Because(f"{crossing.load} is too heavy.")


@cross.allows("A raft carries 7.", overrides=five_at_most)
def rafts_carry_seven(crossing):
    return crossing.raft and crossing.load <= 7


@cross.leaves_open("Night is not described.", readings=["Cross.", "Wait."])
def night_is_open(crossing):
    return crossing.at_night


@cross.impossible("A hare owns no raft.")
def hares_have_no_rafts(crossing):
    return crossing.raft and crossing.animal is Animal.HARE


class Race(Facts):
    roll = Dice("Roll", count=2, high=6)
    bonus = Number("Bonus", high=3)
    claimed = Claim(high=20)


race = Check("race", "Race", Race)


@race.step("Add the bonus.")
def pace(race):
    total = race.roll.total + race.bonus
    return total, f"{race.roll} + {race.bonus} = {total}"


@race.computes("Move up to 10.")
def distance(race):
    spaces = min(pace(race), 10)
    return Result(spaces, f"You move {spaces}.")


def test_an_exception_wins_and_names_the_rule_that_it_beat():
    decision = decide(cross, {"animal": "otter", "swims": True, "load": 1})
    assert (decision.verdict, decision.rules[0], decision.overridden) == ("legal", otters_swim, [nobody_swims])


def test_the_order_of_the_rules_never_decides():
    for order in permutations(cross.rules):
        shuffled = Check("cross", "Cross", Crossing)
        shuffled.shares(*order)
        assert decide(shuffled, {"animal": "otter", "swims": True, "load": 1}).verdict == "legal"
        assert decide(shuffled, {"swims": True, "load": 9}).verdict == "illegal"


def test_one_sure_prohibition_decides_whatever_else_is_unknown():
    decision = decide(cross, {"animal": "hare", "swims": True})
    assert (decision.verdict, decision.rules) == ("illegal", [nobody_swims])


def test_only_a_fact_that_could_change_the_verdict_is_asked_for():
    assert [fact.name for fact in decide(cross, {"swims": True, "load": 2}).missing] == ["animal"]
    assert decide(cross, {"swims": False, "load": 2}).verdict == "legal"


def test_assumptions_are_reported():
    assert decide(cross, {"load": 2}).assumed == {"swims": False, "raft": False, "at_night": False}


def test_an_assumption_never_makes_a_move_illegal():
    decision = decide(cross, {"load": 7})
    assert (decision.verdict, decision.missing[0].name) == ("needs_info", "raft")
    assert decide(cross, {"load": 8}).verdict == "illegal"


def test_a_silence_comes_with_its_readings_but_yields_to_a_prohibition():
    assert decide(cross, {"load": 1, "at_night": True}).rules[0].readings == ("Cross.", "Wait.")
    assert decide(cross, {"load": 9, "at_night": True}).verdict == "illegal"


def test_an_illegal_move_gets_the_nearest_single_changes_that_mend_it():
    assert decide(cross, {"animal": "otter", "load": 7, "raft": False}).remedies == ["Load: 5", "Has a raft: yes"]
    assert decide(cross, {"animal": "hare", "load": 7, "raft": False}).remedies == ["Load: 5"]
    assert decide(cross, {"animal": "hare", "load": 9, "swims": True}).remedies == []


def test_a_result_shows_its_arithmetic():
    decision = decide(race, {"roll": [2, 3], "bonus": 1})
    assert (decision.result.number, [line.text for line in decision.lines]) == (6, ["2 + 3 + 1 = 6"])


def test_a_result_that_no_unknown_can_change_shows_no_guessed_value():
    decision = decide(race, {"roll": [6, 6]})
    assert (decision.verdict, decision.result.number, decision.lines) == ("outcome", 10, [])


@pytest.mark.parametrize(("claimed", "verdict"), [(6, "legal"), (7, "illegal")])
def test_a_claimed_figure_is_judged(claimed, verdict):
    assert decide(race, {"roll": 5, "bonus": 1, "claimed": claimed}).verdict == verdict


@pytest.mark.parametrize(
    ("check", "facts", "cause"),
    [
        (cross, {"load": 70}, "70 is impossible"),
        (cross, {"load": 10**400}, "that large is impossible"),
        (cross, {"animal": "hare", "raft": True}, "no raft"),
        (race, {"roll": [14, 1]}, "14 is impossible"),
        (race, {"roll": [1, 1, 1]}, "2 rolls, not 3"),
    ],
)
def test_impossible_facts_are_named_and_never_ruled_on(check, facts, cause):
    with pytest.raises(ImpossibleFactError, match=cause):
        decide(check, facts)


@pytest.mark.parametrize(
    ("facts", "cause"),
    [
        ({"load": "3"}, "load .* whole number"),
        ({"load": True}, "load .* whole number"),
        ({"swims": 1}, "true or false"),
        ({"animal": "fox"}, "one of otter, hare"),
        ({"lode": 3}, "no fact 'lode'"),
        ([], "must be an object"),
    ],
)
def test_mistyped_facts_are_named(facts, cause):
    with pytest.raises(MistypedFactError, match=cause):
        decide(cross, facts)


class Side(StrEnum):
    OPEN = "open"
    HEDGE = "hedge"


class Plot(Facts):
    wet = Flag("Wet", usual=False)


class Farm(Facts):
    field = Grid(Plot, Side, "Field", most=3)
    walk = Rows(Crossing, "Walk", most=2)


def test_a_grid_knows_each_space_s_edges_and_neighbours():
    board = Farm.field.parse({"spaces": [[{}, {"wet": True}]], "down": [["open", "hedge", "open"]]})
    assert [board[at].wet for at in board] == [False, True]
    assert list(board.sides((0, 0))) == [("open", None), ("open", None), ("open", None), ("hedge", (0, 1))]


@pytest.mark.parametrize(
    ("facts", "cause"),
    [
        ({"field": {"spaces": [[{}, {}], [{}]]}}, "spaces must be 2 rows of 2"),
        ({"field": {"spaces": [[{}]], "across": [["open"]]}}, "across must be 2 rows of 1"),
        ({"field": {"spaces": []}}, "1 to 3 rows"),
        ({"walk": [{"animal": "hare"}]}, "row 1 lacks load"),
        ({"walk": [{}, {}, {}]}, "at most 2 rows"),
    ],
)
def test_misshapen_boards_are_named(facts, cause):
    with pytest.raises(MistypedFactError, match=cause):
        Farm.parse_all(facts)
