"""The games whose rules run as code: the bundled ones and any other installed pack."""

import logging
from dataclasses import dataclass, field
from functools import cache
from importlib.metadata import entry_points

from rulespal.pack import Pack

ENTRY_POINTS = "rulespal.packs"


@dataclass(frozen=True)
class Installed:
    packs: dict[str, Pack] = field(default_factory=dict)
    broken: dict[str, str] = field(default_factory=dict)  # why, by the pack's name


@cache
def installed() -> Installed:
    found = Installed()
    for point in sorted(entry_points(group=ENTRY_POINTS), key=lambda point: point.name):
        try:
            pack = point.load()
            pack.verify()
            found.packs[pack.slug] = pack
        except Exception as error:  # A stranger's code may raise anything, and must not take the others down.
            found.broken[point.name] = f"{type(error).__name__}: {error}"
            logging.getLogger(__name__).warning("The pack %r is broken: %s", point.name, found.broken[point.name])
    return found
