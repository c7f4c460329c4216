"""RulesPal: ask about a board game's rules, browse them, and check a move against them."""

import os
from importlib import import_module
from typing import TYPE_CHECKING, Any

from rulespal.errors import RulesPalError

if TYPE_CHECKING:
    from rulespal.api import RulesPal
    from rulespal.reply import Citation, Reply, Ruling

__all__ = ["Citation", "Reply", "RulesPal", "RulesPalError", "Ruling"]

# ONNX Runtime reports its use to Microsoft unless this is set before it is imported, and RulesPal works offline.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")


def __getattr__(name: str) -> Any:
    # Imported on demand, so that `rulespal --help` does not wait for the database layer.
    if name in __all__:
        return getattr(import_module("rulespal.api" if name == "RulesPal" else "rulespal.reply"), name)
    raise AttributeError(f"module 'rulespal' has no attribute {name!r}")
