"""RulesPal for Python programs. docs/python.md lists all that is public."""

from pathlib import Path
from typing import Any, Self

from rulespal.assistant import Assistant
from rulespal.errors import BadInputError
from rulespal.library import Library
from rulespal.reply import Reply, Ruling
from rulespal.rulebook import Role


class RulesPal:
    """An open library. Without arguments it is the one that the `rulespal` command uses."""

    def __init__(self, home: str | Path | None = None, *, database_url: str | None = None) -> None:
        self._library = Library(home, database_url)
        self._assistant = Assistant(self._library)

    def games(self) -> dict[str, str]:
        """The title of each game, by its slug."""
        return {game.slug: game.title for game in self._library.games()}

    def add(self, game: str, *files: str | Path, role: str = "rulebook") -> None:
        """Import all of the files or none, making the game if it is new."""
        if role not in tuple(Role):
            raise BadInputError(f"There is no role {role!r}. The roles are: {', '.join(Role)}.")
        self._library.add(game, files, Role(role))
        self._assistant.prepare(game)

    def ask(self, game: str, question: str, *, conversation: str | None = None) -> Reply:
        """Answer a question. Pass a reply's `conversation` to follow it up."""
        return self._assistant.ask(game, question, conversation)

    def check(self, game: str, name: str, facts: dict[str, Any]) -> Ruling:
        """Rule on facts. One that is left out is unknown."""
        return self._assistant.check(game, name, facts)

    def close(self) -> None:
        self._library.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
