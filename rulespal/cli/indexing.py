"""Making stored games searchable. Whatever goes wrong here is a notice: a first question will try again."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from rulespal.cli.common import notice, progress_bar
from rulespal.errors import RulesPalError

if TYPE_CHECKING:
    from rulespal.assistant import Assistant
    from rulespal.library import Library
    from rulespal.rulebook.formats import Progress

_MANY_PAGES = 8


def meanwhile(progress: "Progress") -> "Progress":
    """Get ready to index once a file proves long. A short or refused one should not wait for that."""

    def report(doing: str, done: int, total: int) -> None:
        if total >= _MANY_PAGES:
            from rulespal.models.encoders import import_early

            import_early()
        progress(doing, done, total)

    return report


def make_searchable(library: "Library", slugs: Iterable[str]) -> None:
    from rulespal.assistant import Assistant

    index(Assistant(library), slugs)


def index(assistant: "Assistant", slugs: Iterable[str]) -> None:
    try:
        with progress_bar() as progress:
            for slug in slugs:
                assistant.prepare(slug, progress)
    except RulesPalError as error:
        notice(f"The documents are stored, but their search index is not. {error}")
    if failed := assistant.state.failed:  # The reasons are in the log, just above.
        notice(f"The documents are stored. Without {', '.join(failed)} they can only be searched by keywords.")
