"""Dataclasses as the JSON that the library keeps, and back."""

from functools import cache
from typing import Any, TypeVar, cast

T = TypeVar("T")


@cache
def _adapter(kind: Any) -> Any:
    from pydantic import TypeAdapter  # A command on a bundled game starts sooner without it.

    return TypeAdapter(kind)


def to_json(value: object) -> Any:
    return _adapter(cast(Any, type(value))).dump_python(value, warnings=False)


def from_json(kind: type[T], data: Any) -> T:
    """Fields that were added since the data was stored take their defaults."""
    return cast(T, _adapter(cast(Any, kind)).validate_python(data))
