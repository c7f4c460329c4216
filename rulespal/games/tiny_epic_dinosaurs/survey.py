"""The geometry of a ranch mat: its enclosures, who is outside them, and where newborns fit."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum

from rulespal.pack import Board, Choice, Facts

At = tuple[int, int]


class Dino(StrEnum):
    NONE = "none"
    GREEN = "green"
    BLUE = "blue"
    RED = "red"
    PURPLE = "purple"
    FIFTH = "fifth color"


class Printed(StrEnum):
    NONE = "none"
    PLANT = "plant"
    MEAT = "meat"
    SUPPLY = "supply"


class Edge(StrEnum):
    OPEN = "open"
    BARRIER = "barrier"
    BORDER = "natural border"


class Space(Facts):
    dino = Choice(Dino, "Dinosaur", usual=Dino.NONE)
    resource = Choice(Printed, "Printed resource", usual=Printed.NONE)


Mat = Board[Space, Edge]
_Plans = dict[tuple[int, ...], tuple[Mapping[Dino, int], dict[At, Dino]]]  # who still waits, and who is housed


@dataclass(frozen=True)
class Area:
    """Spaces that a dinosaur could walk between."""

    dinos: Mapping[At, Dino]
    vacant: Sequence[At]
    closed: bool

    @property
    def colors(self) -> list[Dino]:
        return list(dict.fromkeys(self.dinos.values()))


@dataclass(frozen=True)
class Births:
    born: Counter[Dino]
    housed: Mapping[At, Dino]


def areas_of(mat: Mat) -> list[Area]:
    areas = []
    seen: set[At] = set()
    for start in mat:
        if start not in seen:
            spaces, closed = _flood(mat, start)
            seen |= spaces
            dinos = {at: dino for at in sorted(spaces) if (dino := mat[at].dino) is not Dino.NONE}
            areas.append(Area(dinos, sorted(spaces - dinos.keys()), closed))
    return areas


def _flood(mat: Mat, start: At) -> tuple[set[At], bool]:
    """The spaces within reach of `start`, and whether no open edge leads off the mat from them."""
    reached, pending, closed = {start}, [start], True
    while pending:
        for edge, beyond in mat.sides(pending.pop()):
            if edge is not Edge.OPEN or beyond in reached:
                continue
            if beyond is None:
                closed = False
            else:
                reached.add(beyond)
                pending.append(beyond)
    return reached, closed


def strays(areas: Sequence[Area]) -> dict[At, Dino]:
    """The dinosaurs that escape for want of an enclosure."""
    return {at: dino for area in areas if not area.closed for at, dino in area.dinos.items() if dino is not Dino.PURPLE}


def births_in(areas: Sequence[Area]) -> Births:
    """Who is born, and a way to house as many newborns as possible. No enclosure may be mixed."""
    pens = [area for area in areas if area.closed and Dino.PURPLE not in area.colors]
    born: Counter[Dino] = Counter()
    for pen in pens:
        if pairs := len(pen.dinos) // 2:
            born[pen.colors[0]] += pairs
    waiting = born.copy()
    housed: dict[At, Dino] = {}
    for pen in pens:
        for color in pen.colors:
            taken = pen.vacant[: waiting[color]]
            housed |= dict.fromkeys(taken, color)
            waiting[color] -= len(taken)
    return Births(born, housed | _share_out([pen for pen in pens if not pen.dinos], waiting))


def _share_out(empty_pens: Sequence[Area], waiting: Mapping[Dino, int]) -> dict[At, Dino]:
    """An empty pen takes one color only, so giving the largest pen to the largest litter is not always best."""
    # Plans that leave litters of the same sizes are equally good, whichever colors those are.
    plans: _Plans = {(): (waiting, {})}
    for pen in empty_pens:
        grown: _Plans = {}
        for left, housed in plans.values():
            for color in filter(left.get, left):
                taken = pen.vacant[: left[color]]
                rest = {**left, color: left[color] - len(taken)}
                if (sizes := tuple(sorted(rest.values()))) not in grown:
                    grown[sizes] = (rest, housed | dict.fromkeys(taken, color))
                if not any(sizes):
                    return grown[sizes][1]
        plans = grown or plans
    return max((housed for _, housed in plans.values()), key=len)
