"""Answer a question from the text of a rulebook."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from rulespal.reply import Citation, Reply, Status
from rulespal.rulebook import Rulebook
from rulespal.rulebook.readers.result import Progress, no_progress
from rulespal.search.finder import Finder
from rulespal.search.index import VectorStore


class ModelState(NamedTuple):
    loading: bool
    failed: dict[str, str]  # why, by the model's name


class Answerer:
    def __init__(self, vectors: VectorStore) -> None:
        self._finder = Finder(vectors)
        self.state = ModelState(True, {})

    def load(self) -> None:
        self.state = ModelState(False, {})

    def prepare(self, rulebook: Rulebook, progress: Progress = no_progress) -> None:
        self._finder.prepare(rulebook, progress)

    def closest(self, rulebook: Rulebook, question: str) -> list[Citation]:
        return [Citation.of(quote, rulebook) for quote in self._finder.find(rulebook, question)]

    def answer(
        self,
        rulebook: Rulebook,
        question: str,
        earlier: Sequence[str] = (),
        on_quotes: Callable[[list[Citation]], None] | None = None,
    ) -> Reply:
        citations = self.closest(rulebook, question)
        if on_quotes:
            on_quotes(citations)
        text = "I'm not sure. These are the closest rules."
        return Reply(Status.UNSURE, text, citations, notices=["These passages were found by keywords alone."])
