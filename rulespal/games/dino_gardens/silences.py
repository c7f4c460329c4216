"""What the rules leave out or leave open. The points themselves are data, in silences.toml."""

import tomllib
from collections.abc import Callable
from enum import StrEnum
from pathlib import Path
from typing import Any, TypeVar

from rulespal.pack import Check, Choice, Facts

F = TypeVar("F", bound=Facts)

_POINTS = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
Topic = StrEnum("Topic", {name.upper(): point["label"] for name, point in _POINTS.items()})  # type: ignore[misc]


def left_open(check: Check[F], point: str, *, overrides: Any = ()) -> Callable[[Callable[[F], Any]], Any]:
    """Marks a rule of `check` that applies where a situation turns on `point`."""
    return check.leaves_open(_POINTS[point]["quote"], readings=_POINTS[point].get("readings", ()), overrides=overrides)


class Silence(Facts):
    topic = Choice(Topic, "The point", "Which point is in dispute?")


silence = Check("silence", "A point that the rules do not settle", Silence, topic="Gaps in the rules")


def _add_rule(topic: Topic) -> None:
    def is_raised(dispute: Silence) -> bool:
        return dispute.topic is topic

    is_raised.__name__ = f"silent_on_{topic.name.lower()}"
    left_open(silence, topic.name.lower())(is_raised)


for _topic in Topic:
    _add_rule(_topic)
