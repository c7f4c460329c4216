"""Facts, rules, checks and decisions. The engine knows no game, no model and no storage."""

from rulespal.engine.verdict import Mark, Scalar, Verdict

__all__ = ["Mark", "Scalar", "Verdict"]
