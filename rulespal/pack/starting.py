"""Writes a small working pack for an author to start from."""

import re
from pathlib import Path
from string import Template

from rulespal.errors import BadInputError
from rulespal.pack.pack import SLUG

_STARTER = Path(__file__).with_name("starter")


def write_starter(slug: str, folder: Path) -> None:
    if not re.fullmatch(SLUG, slug):
        raise BadInputError(f"{slug!r} is no slug: use lower-case letters, digits and hyphens, as in my-game.")
    names = {"slug": slug, "package": f"rulespal_{slug.replace('-', '_')}", "title": slug.replace("-", " ").title()}
    try:
        if folder.exists() and any(folder.iterdir()):
            raise BadInputError(f"{folder} is not empty, so nothing was written.")
        for source in _STARTER.rglob("*.template"):
            parts = source.relative_to(_STARTER).with_suffix("").parts
            target = folder.joinpath(*(names.get(part, part) for part in parts))
            target.parent.mkdir(parents=True, exist_ok=True)
            target.write_text(Template(source.read_text(encoding="utf-8")).substitute(names), encoding="utf-8")
    except OSError as error:
        raise BadInputError(f"Cannot write to {folder}: {error.strerror}.") from error
