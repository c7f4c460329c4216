"""The games whose rules run as code: the bundled ones and any other installed pack."""

import logging
import sys
import tomllib
from dataclasses import dataclass, field
from functools import cache
from importlib.metadata import EntryPoint, entry_points
from pathlib import Path

from rulespal.errors import BrokenPackError, NotFoundError
from rulespal.pack import Pack

ENTRY_POINTS = "rulespal.packs"


@dataclass(frozen=True)
class Installed:
    packs: dict[str, Pack] = field(default_factory=dict)
    broken: dict[str, str] = field(default_factory=dict)  # why, by the pack's name


@cache
def installed() -> Installed:
    found = Installed()
    # Bundled games come first, so that no other pack can take their place.
    for point in sorted(entry_points(group=ENTRY_POINTS), key=lambda point: not point.value.startswith(__name__)):
        try:
            pack = _load(point)
            if pack.slug in found.packs:
                raise BrokenPackError(f"Another pack has the slug {pack.slug} already.")
            pack.verify()
            found.packs[pack.slug] = pack
        except BrokenPackError as error:
            found.broken[point.name] = str(error)
            logging.getLogger(__name__).warning("The pack %s is broken and was left out. %s", point.name, error)
    return found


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
        _ = pack.quotes  # Reads the details and the reference.
    except (Exception, SystemExit) as error:  # A stranger's code may raise anything.
        raise BrokenPackError(f"It does not load: {type(error).__name__}: {error}") from error
    return pack
