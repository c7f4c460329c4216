"""Where the data that ships with RulesPal lies."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries the data inside the package; a checkout keeps it beside the package.
_DATA = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parent

RULEBOOKS = _DATA / "rulebooks"
TEMPLATES = _DATA / "templates"
