"""Measuring a road from its shape, as a player would describe it."""

from itertools import pairwise

from rulespal.games.catan.awards import TOPIC
from rulespal.games.catan.roads import longest_route
from rulespal.games.catan.table import ROADS, Table
from rulespal.pack import Check, Claim, Flag, Number, Result

SHORTEST_LOOP = 6


class Sketch(Table):
    length = Number("Main line or loop", "How many roads make up the whole main line or loop?", low=1, high=ROADS)
    loop = Flag("A closed loop", "Does the road form a closed loop?").optional()
    cut = Flag("Broken", "Is the road split by an opponent's building or by a gap?").optional()
    branch = Number("Branch or tail", "How many roads make up the side branch, tail or third arm?", high=ROADS, usual=0)
    first = Number("First part", "How many roads lie before the break or, if unbroken, the fork?", high=ROADS)
    second = Number(
        "Second part", "How many roads lie beyond the break or, if unbroken, the fork?", low=1, high=ROADS
    ).optional()
    branch_before = Flag("Branch before the break", "Does the side branch leave the road before the break?")
    branch_offset = Number(
        "From break to branch", "How many roads lie between the break and the side branch?", high=ROADS
    )
    claimed = Claim("Length claimed", "What length does the player claim for the road?", high=ROADS)


road_length = Check(
    "road_length", "Measure a road by its shape", Sketch, topic=TOPIC, question="How long does this road count as?"
)


def _main_line(sketch: Sketch) -> int:
    return sketch.length if sketch.second is None else sketch.first + sketch.second


@road_length.impossible("The two parts of a road must add up to its whole line.")
def _parts_differ(sketch: Sketch) -> bool:
    return sketch.first + sketch.second != sketch.length if sketch.second else False


@road_length.impossible("A part of a road cannot be longer than its whole line.")
def _part_too_long(sketch: Sketch) -> bool:
    return sketch.first > sketch.length


@road_length.impossible(f"Each player has only {ROADS} roads.")
def _too_many(sketch: Sketch) -> bool:
    return sketch.branch + _main_line(sketch) > ROADS


@road_length.impossible(f"A closed loop takes at least {SHORTEST_LOOP} roads.")
def _loop_too_short(sketch: Sketch) -> bool:
    return bool(sketch.loop) and sketch.length < SHORTEST_LOOP


@road_length.impossible("One break leaves a closed loop in one piece.")
def _loop_in_two_parts(sketch: Sketch) -> bool:
    return bool(sketch.loop and sketch.cut) and sketch.second is not None


@road_length.impossible("The branch must leave the road somewhere on its main line.")
def _branch_off_the_line(sketch: Sketch) -> bool:
    return not sketch.loop and not 0 <= _fork(sketch) <= _main_line(sketch)


def _pivot(sketch: Sketch) -> int:
    """The corner of the break, or else of the fork. Corners are numbered from 0 along the main line."""
    return 0 if sketch.loop else sketch.first


def _fork(sketch: Sketch) -> int:
    if not sketch.cut or not sketch.branch_offset:
        return _pivot(sketch)
    return _pivot(sketch) + (
        -sketch.branch_offset if not sketch.loop and sketch.branch_before else sketch.branch_offset
    )


def _measured(sketch: Sketch, how: str) -> Result:
    corners = list(range(_main_line(sketch) + 1))
    if sketch.loop:
        corners[-1] = 0
    links = list(pairwise(corners))
    if sketch.branch:
        fork = corners[min(max(_fork(sketch), 0), len(corners) - 1)]
        links += pairwise([fork, *range(-1, -sketch.branch - 1, -1)])
    length = len(longest_route(links, {_pivot(sketch)} if sketch.cut else ()))
    return Result(length, f"The road counts as {length}: {how}.")


@road_length.computes("Your own settlements and cities do not break your road.")
def a_line_counts_in_full(sketch: Sketch) -> Result | None:
    return None if sketch.cut or sketch.loop or sketch.branch else _measured(sketch, "nothing breaks it")


@road_length.computes("Side branches off that route do not count.")
def only_two_arms_of_a_fork_count(sketch: Sketch) -> Result | None:
    if sketch.cut or sketch.loop or not sketch.branch:
        return None
    return _measured(sketch, "a route takes only two of the three ways at a fork")


@road_length.computes("A closed loop counts in full.")
def a_loop_counts_with_its_tail(sketch: Sketch) -> Result | None:
    if sketch.cut or not sketch.loop:
        return None
    return _measured(sketch, "the whole loop" + (" and its tail" if sketch.branch else ""))


@road_length.computes("An opponent's settlement or city on an intersection breaks your road there into 2 parts.")
def the_longer_part_counts(sketch: Sketch) -> Result | None:
    return _measured(sketch, "no route runs through the break") if sketch.cut else None
