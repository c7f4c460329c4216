"""From a question and a rulebook to a short answer above the exact quotes."""

from rulespal.language.answers.answerer import Answerer
from rulespal.language.answers.toolbox import ModelState

__all__ = ["Answerer", "ModelState"]
