"""What a user stored: games, documents, vectors and conversations, in SQLite or PostgreSQL."""

from rulespal.library.conversations import Conversation, Turn
from rulespal.library.database import StorageError
from rulespal.library.library import Cover, Game, Library
from rulespal.library.shelf import Report, Source

__all__ = ["Conversation", "Cover", "Game", "Library", "Report", "Source", "StorageError", "Turn"]
