"""The games whose rules run as code: the bundled ones and any other installed pack."""

import logging
import sys
import tomllib
from dataclasses import dataclass
from functools import cache
from importlib.metadata import EntryPoint, entry_points
from pathlib import Path

from rulespal.errors import BrokenPackError, NotFoundError
from rulespal.pack import Pack

ENTRY_POINTS = "rulespal.packs"


@dataclass(frozen=True)
class Installed:
    packs: dict[str, Pack]
    broken: dict[str, str]  # why, by the pack's name


@cache
def installed() -> Installed:
    loaded = {slug: _verified(slug) for slug in _points()}
    packs = {slug: pack for slug, pack in loaded.items() if isinstance(pack, Pack)}
    return Installed(packs, {slug: why for slug, why in loaded.items() if isinstance(why, str)})


def pack_of(slug: str) -> Pack | None:
    """One game's pack, without the time that it takes to load the others."""
    pack = _verified(slug) if slug in _points() else None
    return pack if isinstance(pack, Pack) else None


@cache
def _points() -> dict[str, EntryPoint]:
    # Bundled games come last, so that no other pack can take their place.
    points = sorted(entry_points(group=ENTRY_POINTS), key=lambda point: point.value.startswith(__name__))
    return {point.name: point for point in points}


@cache
def _verified(slug: str) -> Pack | str:
    """The pack, or why it is broken."""
    try:
        pack = _load(_points()[slug])
        pack.verify()
    except BrokenPackError as error:
        logging.getLogger(__name__).warning("The pack %s is broken and was left out. %s", slug, error)
        return str(error)
    return pack


def find_unverified(name: str) -> Pack:
    """For a pack's author: the pack in a project folder, or the installed one of that name, faults and all."""
    project = Path(name) / "pyproject.toml"
    points = _points_of(project) if project.is_file() else list(entry_points(group=ENTRY_POINTS, name=name))
    if not points:
        raise NotFoundError(f"{name} is neither an installed pack nor a folder whose pyproject.toml declares one.")
    return _load(points[0])


def _points_of(project: Path) -> list[EntryPoint]:
    try:
        groups = tomllib.loads(project.read_text(encoding="utf-8")).get("project", {}).get("entry-points", {})
    except ValueError as error:
        raise BrokenPackError(f"{project} cannot be read: {error}") from error
    sys.path[:0] = [str(project.parent), str(project.parent / "src")]
    return [EntryPoint(name, value, ENTRY_POINTS) for name, value in groups.get(ENTRY_POINTS, {}).items()]


def _load(point: EntryPoint) -> Pack:
    try:
        pack = point.load()
        if not isinstance(pack, Pack):
            raise TypeError(f"{point.value} is not a Pack")
        if pack.slug != point.name:
            raise ValueError(f"its entry point {point.name} must be named after its slug, {pack.slug}")
        _ = pack.quotes  # Reads the details and the reference.
    except (Exception, SystemExit) as error:  # A stranger's code may raise anything.
        raise BrokenPackError(f"It does not load: {type(error).__name__}: {error}") from error
    return pack
