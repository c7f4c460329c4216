"""The one path from a question to a Reply."""

from rulespal.assistant.assistant import MOST_QUESTION_CHARACTERS, Assistant

__all__ = ["MOST_QUESTION_CHARACTERS", "Assistant"]
