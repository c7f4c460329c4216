"""Answer a question from the text of a rulebook."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from rulespal.language.answers.reader import Reader
from rulespal.reply import Citation, Reply, Status
from rulespal.rulebook import Quote, Role, Rulebook
from rulespal.rulebook.readers.result import Progress, no_progress
from rulespal.search.encoders import Embedder, Reranker
from rulespal.search.english import FUNCTION_WORDS
from rulespal.search.finder import Finder, Hit
from rulespal.search.index import VectorStore
from rulespal.search.keywords import words_of
from rulespal.search.models import Model
from rulespal.search.passages import sentences_of

_UNSURE = "I'm not sure. These are the closest rules."
_YES_OR_NO = re.compile(r"(^|, )(can|may|must|do|does|is|are|am|will|should)\b", re.I)
_HOW_MANY = re.compile(r"\bhow (many|much)\b", re.I)


class ModelState(NamedTuple):
    loading: bool
    failed: dict[str, str]  # why, by the model's name


class Answerer:
    def __init__(self, vectors: VectorStore) -> None:
        self._finder = Finder(vectors)
        self._embedder = Model("intfloat/e5-small-v2", Embedder)
        self._reranker = Model("cross-encoder/ms-marco-MiniLM-L6-v2", Reranker)
        self._readers = [Model("google/flan-t5-large", Reader), Model("google/flan-t5-base", Reader)]
        self._loading = True

    @property
    def state(self) -> ModelState:
        models = (self._embedder, self._reranker, *self._readers)
        return ModelState(self._loading, {model.name: model.failure for model in models if model.failure})

    def load(self) -> None:
        self._embedder.load()
        self._reranker.load()
        any(reader.load() for reader in self._readers)
        self._loading = False

    def prepare(self, rulebook: Rulebook, progress: Progress = no_progress) -> None:
        if embedder := self._embedder.load():
            self._finder.prepare(rulebook, embedder, progress)

    def closest(self, rulebook: Rulebook, question: str) -> list[Citation]:
        return [Citation.of(hit.quote, rulebook) for hit in self._find(rulebook, question)]

    def bearing(self, rulebook: Rulebook, text: str) -> list[Citation]:
        """The house rules and errata that share a word with `text`."""
        changes = replace(rulebook, documents=tuple(d for d in rulebook.documents if d.role.rank >= Role.ERRATA.rank))
        hits = self._finder.find(changes, text, None, None)
        words = set(words_of(text)) - FUNCTION_WORDS
        return [Citation.of(hit.quote, changes) for hit in hits if words.intersection(words_of(hit.quote.text))]

    def suggestions(self, rulebook: Rulebook) -> list[str]:
        longest = sorted(rulebook.entries, key=lambda entry: -len(entry.section.text))[:3]
        return [f"What are the rules for {entry.section.title}?" for entry in longest if entry.section.title]

    def answer(
        self,
        rulebook: Rulebook,
        question: str,
        earlier: Sequence[str] = (),
        on_quotes: Callable[[list[Citation]], None] | None = None,
    ) -> Reply:
        hits = self._find(rulebook, question)
        citations = [Citation.of(hit.quote, rulebook) for hit in hits]
        if on_quotes:
            on_quotes(citations)
        reply = self._read(hits[0].quote, question, citations)
        if self._loading:
            reply.notices.append("The models are still loading, so these passages may be found by keywords alone.")
        reply.notices.extend(f"The model {name} cannot be used: {why}." for name, why in self.state.failed.items())
        return reply

    def _find(self, rulebook: Rulebook, question: str) -> list[Hit]:
        hits = self._finder.find(rulebook, question, self._embedder.loaded, self._reranker.loaded)
        return hits or [Hit(Quote(rulebook.entries[0], 0, 0), 0)]

    def _read(self, quote: Quote, question: str, citations: list[Citation]) -> Reply:
        reader = next((model.loaded for model in self._readers if model.loaded), None)
        section, reranker = quote.entry.section, self._reranker.loaded
        if not reader or not reranker or not quote.text:
            return Reply(Status.UNSURE, _UNSURE, citations)
        if section.omissions:
            return Reply(Status.NOT_COVERED, "The rules do not say.", citations)
        passage = f"{section.title}: {quote.text}"
        sentences = [section.text[start:end] for start, end in sentences_of(section.text, quote.start, quote.end)]
        deciding = sentences[int(reranker.scores(question, sentences).argmax())]
        if _YES_OR_NO.search(question) and not _HOW_MANY.search(question):
            leaning = reader.yes_or_no(passage, question)
            if leaning.silent < -2 and leaning.yes > 2.5:
                return Reply(Status.ANSWERED, f"Yes. {deciding}", citations, yes_no="yes")
            if leaning.silent < -2 and leaning.yes < -0.5:
                return Reply(Status.ANSWERED, f"No. {deciding}", citations, yes_no="no")
        elif (phrase := reader.phrase(passage, question, 3)).silent < -1:
            if not _HOW_MANY.search(question):
                return Reply(Status.ANSWERED, deciding, citations)
            if phrase.sureness > -0.7 and (number := re.search(r"\d+", phrase.text)):
                return Reply(Status.ANSWERED, f"{number[0]}. {deciding}", citations, number=int(number[0]))
        return Reply(Status.UNSURE, _UNSURE, citations)
