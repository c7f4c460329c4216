"""A check that scores the whole table: each player's arithmetic, the tie-break and the winner."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from rulespal.engine.facts import Fact, Facts
from rulespal.engine.players import Player, Who
from rulespal.engine.rules import Because, Check, Result, Rule, Step
from rulespal.engine.verdict import Mark
from rulespal.wording import count

F = TypeVar("F", bound=Facts)
TieBreak = Callable[[F, Any], int]


@dataclass(frozen=True)
class Standing:
    """The total of one player, or of a team."""

    name: str
    total: int
    seats: tuple[int, ...]  # indexes into `players`


class ScoreSheet(Check[F]):
    """Its facts hold `players = Players(...)`. `quote` is the sentence that says what a total is made of."""

    def __init__(self, facts: type[F], quote: str, *, unit: str = "point", topic: str = "") -> None:
        question = "What does a score sheet, filled in for everybody, come to?"
        super().__init__("score_sheet", "Score sheet for the whole table", facts, topic=topic, question=question)
        self.unit = unit
        self.parts: list[Step[Any, int]] = []
        self._tie_breaks: list[TieBreak[F]] = []

        @self.step(quote)
        def the_parts_add_up(player: Player) -> tuple[int, str]:
            parts = [points for part in self.parts if (points := part(player))]
            terms = " + ".join(map(str, parts)).replace("+ -", "- ")
            return sum(parts), f"{terms} = " * (len(parts) > 1) + count(sum(parts), unit)

        self._total = the_parts_add_up

        @self.impossible("That name is not on the score sheet.")
        def _(table: F) -> bool:
            named = {table._known.get(name) for name, fact in facts.declared.items() if isinstance(fact, Who)}
            return bool(named - {None, *(player.name for player in _players(table))})

    def adds(self, *steps: Step[Any, int]) -> None:
        """Parts of each player's total: steps of any check, which are called with the player."""
        self.parts += steps

    def scores(self, box: Fact[Any], quote: str, *, each: int = 1) -> None:
        """A part that is one number or flag of the player, times `each`."""

        def work(player: Player) -> tuple[int, str]:
            held = getattr(player, box.name)
            times = f"{held} × {each} = " if each != 1 and held is not True else ""
            return held * each, f"{box.label}: {times}{held * each}" if held else ""

        work.__name__ = f"{box.name}_scored"
        self.adds(self.step(quote)(work))

    def standings(self, table: F) -> list[Standing]:
        """Each player's total. Calling it shows their arithmetic."""
        found = []
        for seat, row in enumerate(_players(table)):
            player = type(row)(row._known)  # A rule runs many times, and each run starts with no lines.
            found.append(Standing(player.name, self._total(player), (seat,)))
            table._working += [replace(line, text=f"{player.name}: {line.text}") for line in player._working]
        return found

    def leaders(self, table: F, standings: Sequence[Standing], tie_breaks: int | None = None) -> list[Standing]:
        """Those with the highest total whom that many tie-breaks, or all, do not part."""
        players, leaders = _players(table), _best(standings, lambda standing: standing.total)
        for rank in self._tie_breaks[:tie_breaks]:
            leaders = _best(leaders, lambda standing: rank(table, players[standing.seats[0]]))  # noqa: B023
        return leaders

    def marks(self, standings: Sequence[Standing], winners: Sequence[Standing] = ()) -> list[Mark]:
        """Each total, to be written under its column."""
        return [
            Mark("players", (seat,), f"{standing.total:,}", "good" if standing in winners else "note")
            for standing in standings
            for seat in standing.seats
        ]

    def highest_wins(self, quote: str) -> Rule:
        @self.computes(quote)
        def the_highest_total_wins(table: F) -> Result | None:
            standings = self.standings(table)
            winner, *tied = self.leaders(table, standings, tie_breaks=0)
            text = f"{winner.name} wins with {count(winner.total, self.unit)}."
            return None if tied else Result(winner.name, text, self.marks(standings, [winner]))

        return the_highest_total_wins

    def tie_break(self, quote: str) -> Callable[[TieBreak[F]], Rule]:
        """A function of the facts and a tied player, where higher is better. They apply in the order written."""

        def add(rank: TieBreak[F]) -> Rule:
            earlier = len(self._tie_breaks)
            self._tie_breaks.append(rank)

            def breaks(table: F) -> Result | None:
                standings = self.standings(table)
                tied, left = (self.leaders(table, standings, number) for number in (earlier, earlier + 1))
                if len(tied) == 1 or len(left) > 1:
                    return None
                text = f"{self._tie(tied)} {left[0].name} wins the tie. {quote}"
                return Result(left[0].name, text, self.marks(standings, left))

            breaks.__name__ = rank.__name__
            return self.computes(quote)(breaks)

        return add

    def tie_is_open(self, quote: str, *, readings: Sequence[str] = ()) -> Rule:
        """For a tie that is left after every tie-break."""

        @self.leaves_open(quote, readings=readings)
        def nothing_breaks_the_tie(table: F) -> bool | Because:
            standings = self.standings(table)
            tied = self.leaders(table, standings)
            return len(tied) > 1 and Because(f"{self._tie(tied)} {quote}", self.marks(standings))

        return nothing_breaks_the_tie

    def _tie(self, tied: Sequence[Standing]) -> str:
        *others, last = (standing.name for standing in tied)
        return f"{', '.join(others)} and {last} tie with {count(tied[0].total, self.unit)}."


def _players(table: Any) -> tuple[Player, ...]:
    players: tuple[Player, ...] = table.players
    return players


def _best(standings: Sequence[Standing], rank: Callable[[Standing], int]) -> list[Standing]:
    if len(standings) == 1:  # With no tie, no fact is read to break one.
        return list(standings)
    best = max(map(rank, standings))
    return [standing for standing in standings if rank(standing) == best]
