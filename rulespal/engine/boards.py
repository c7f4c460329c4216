"""Facts with a shape: a list of rows (a path, roads) and a grid with edges (a player's own board)."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, Generic, TypeVar

from rulespal.engine.facts import Fact, Facts, MistypedFactError
from rulespal.engine.kinds import Choice

Row = TypeVar("Row", bound=Facts)
Edge = TypeVar("Edge", bound=StrEnum)
Item = TypeVar("Item")
At = tuple[int, int]


def _parse_row(row: type[Row], raw: object, where: str) -> Row:
    """Rows are never partly unknown: what is left out takes its usual value, or is refused."""
    try:
        known = row.usual_values() | row.parse_all(raw)
    except MistypedFactError as error:
        raise MistypedFactError(f"{where}: {error}") from None
    if lacking := [name for name in row.declared if name not in known]:
        raise MistypedFactError(f"{where} lacks {', '.join(lacking)}.")
    return row(known)


def _dump_row(row: Facts) -> dict[str, Any]:
    return row.dump_all(row._known)


def _row_shape(row: type[Facts]) -> dict[str, Any]:
    usual = row.dump_all(row.usual_values())
    properties = {
        name: fact.schema() | ({"default": usual[name]} if name in usual else {}) for name, fact in row.declared.items()
    }
    required = [name for name in properties if name not in usual]
    return {"type": "object", "properties": properties, "required": required, "additionalProperties": False}


class Rows(Fact[tuple[Row, ...]]):
    """A list whose rows are small `Facts` of flags, numbers and choices."""

    kind = "rows"

    def __init__(self, row: type[Row], label: str, question: str = "", *, most: int) -> None:
        super().__init__(label, question)
        self.row, self.most = row, most

    def parse(self, raw: object) -> tuple[Row, ...]:
        if not isinstance(raw, list) or len(raw) > self.most:
            raise self.mistyped(f"a list of at most {self.most} rows", raw)
        return tuple(_parse_row(self.row, item, f"{self.name}, row {n}") for n, item in enumerate(raw, 1))

    def _dump(self, value: tuple[Row, ...]) -> list[dict[str, Any]]:
        return [_dump_row(row) for row in value]

    def _describe(self, value: tuple[Row, ...]) -> str:
        return f"{len(value)} given"

    def _shape(self) -> dict[str, Any]:
        return {"type": "array", "items": _row_shape(self.row) | {"title": self.row.__name__}, "maxItems": self.most}


@dataclass(frozen=True)
class Board(Generic[Row, Edge]):
    """Square spaces, and what lies on each edge between and around them."""

    spaces: Sequence[Sequence[Row]]
    across: Sequence[Sequence[Edge]]  # across[r][c] lies above the space (r, c)
    down: Sequence[Sequence[Edge]]  # down[r][c] lies to the left of the space (r, c)

    def __iter__(self) -> Iterator[At]:
        return ((r, c) for r, row in enumerate(self.spaces) for c in range(len(row)))

    def __getitem__(self, at: At) -> Row:
        return self.spaces[at[0]][at[1]]

    def sides(self, at: At) -> Iterator[tuple[Edge, At | None]]:
        """The four edges of a space, each with the space beyond it; None is off the board."""
        r, c = at
        yield self.across[r][c], (r - 1, c) if r else None
        yield self.across[r + 1][c], (r + 1, c) if r + 1 < len(self.spaces) else None
        yield self.down[r][c], (r, c - 1) if c else None
        yield self.down[r][c + 1], (r, c + 1) if c + 1 < len(self.spaces[r]) else None


class Grid(Fact[Board[Row, Edge]]):
    """A board of up to `most` spaces a side. An edge that is not given is the first member of `edge`."""

    kind = "grid"

    def __init__(self, space: type[Row], edge: type[Edge], label: str, question: str = "", *, most: int) -> None:
        super().__init__(label, question)
        self.space, self.most = space, most
        self.edge = Choice(edge, "Edge")
        self.edge.name = "an edge"

    def parse(self, raw: object) -> Board[Row, Edge]:
        if not isinstance(raw, Mapping) or "spaces" not in raw or not set(raw) <= {"spaces", "across", "down"}:
            raise self.mistyped("an object with spaces, across and down", raw)
        rows = raw["spaces"]
        height = len(rows) if isinstance(rows, list) else 0
        width = len(rows[0]) if height and isinstance(rows[0], list) else 0
        if not (0 < height <= self.most and 0 < width <= self.most):
            raise MistypedFactError(f"{self.name}: spaces must be 1 to {self.most} rows of 1 to {self.most} spaces.")
        return Board(
            self._table(raw, "spaces", height, width, lambda item: _parse_row(self.space, item, "A space")),
            self._edges(raw, "across", height + 1, width),
            self._edges(raw, "down", height, width + 1),
        )

    def _edges(self, raw: Mapping[str, Any], part: str, height: int, width: int) -> list[list[Edge]]:
        if part not in raw:
            return [[self.edge.options[0]] * width for _ in range(height)]
        return self._table(raw, part, height, width, self.edge.parse)

    def _table(
        self, raw: Mapping[str, Any], part: str, height: int, width: int, parse: Callable[[object], Item]
    ) -> list[list[Item]]:
        rows = raw[part]
        lengths = [len(row) if isinstance(row, list) else None for row in rows] if isinstance(rows, list) else []
        if lengths != [width] * height:
            raise MistypedFactError(f"{self.name}: {part} must be {height} rows of {width}.")
        return [[parse(item) for item in row] for row in rows]

    def _dump(self, value: Board[Row, Edge]) -> dict[str, Any]:
        return {
            "spaces": [[_dump_row(space) for space in row] for row in value.spaces],
            "across": [[edge.value for edge in row] for row in value.across],
            "down": [[edge.value for edge in row] for row in value.down],
        }

    def _describe(self, value: Board[Row, Edge]) -> str:
        return f"{len(value.spaces)} by {len(value.spaces[0])} spaces"

    def _shape(self) -> dict[str, Any]:
        def table(item: dict[str, Any], most: int) -> dict[str, Any]:
            row = {"type": "array", "items": item, "minItems": 1, "maxItems": most}
            return {"type": "array", "items": row, "minItems": 1, "maxItems": most}

        edges = table(self.edge.schema() | {"default": self.edge.options[0].value}, self.most + 1)
        properties = {"spaces": table(_row_shape(self.space), self.most), "across": edges, "down": edges}
        return {"type": "object", "properties": properties, "required": ["spaces"], "additionalProperties": False}
