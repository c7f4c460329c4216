"""Answer a question from the text of a rulebook."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from rulespal.answers import entries, replies, subjects
from rulespal.answers.followups import in_full
from rulespal.answers.inquiry import Inquiry
from rulespal.answers.precedence import amendments_to, inquire_by_rank, rivals
from rulespal.answers.reader import Reader
from rulespal.models.encoders import Tools
from rulespal.models.model_set import ModelSet, ModelState
from rulespal.models.t5.model import T5
from rulespal.reply import Citation, Reply
from rulespal.rulebook import Role, Rulebook
from rulespal.rulebook.formats.result import Progress, no_progress
from rulespal.search.finder import Corpus, Findings, Hit
from rulespal.search.index import IndexCache, VectorStore
from rulespal.search.rewording import likeness, spelt_out
from rulespal.text.language import language_of
from rulespal.text.numbers import in_digits
from rulespal.text.questions import kind_of
from rulespal.text.words import FUNCTION_WORDS, stems_of

# The calibration is for the usual models reading English. Anything else must be this much surer.
_UNCALIBRATED_CAUTION = 0.3
_READABLE = {"en", "fr", "de"}  # In other languages passages are found, and no answer is claimed.
_TELLING_LENGTH = 500
_SEARCH_QUOTES = 6
_ON_THE_SUBJECT = -3.0  # the reranker's logit


@dataclass(frozen=True)
class _Asked:
    question: str  # spelt out, and standing alone
    follows_up: bool
    corpus: Corpus
    tools: Tools
    languages: frozenset[str]  # of the question and the documents

    @property
    def all_english(self) -> bool:
        return self.languages == {"en"}


class Answerer:
    """Safe to share between threads. Until `load` has finished it works with whatever is loaded, keywords at least."""

    def __init__(self, vectors: VectorStore, model_set: ModelSet[Reader] | None = None) -> None:
        self._indexes = IndexCache(vectors)
        self._model_set = model_set or ModelSet(Reader)

    @property
    def state(self) -> ModelState:
        return self._model_set.state

    @property
    def dispute_model(self) -> T5 | None:
        """The loaded reader, if it is one that was trained on disputes."""
        reader = self._model_set.reader
        return reader.model if reader and reader.model.reads_disputes else None

    def load(self) -> None:
        """Load the models, downloading them the first time. One that cannot be had is named in `state`."""
        self._model_set.load()

    def prepare(self, rulebook: Rulebook, progress: Progress = no_progress) -> None:
        """Embed the documents and store their vectors now, not at the first question."""
        all_english = set(_languages_of(rulebook)) == {"en"}
        models = self._model_set.search_models(all_english)
        if embedder := models.embedder.load():
            for document in rulebook.documents:
                self._indexes.of(document).embed(embedder, progress)
        if not all_english:
            models.reranker.load()  # so that its download is not left to the first question

    def closest(self, rulebook: Rulebook, question: str) -> list[Citation]:
        return replies.citations_of(rulebook, self.hits(rulebook, question))

    def search(self, rulebook: Rulebook, query: str) -> list[Citation]:
        """More passages than a reply cites, for a program or a model to choose from."""
        return replies.citations_of(rulebook, self.hits(rulebook, query), most=_SEARCH_QUOTES)

    def hits(self, rulebook: Rulebook, question: str, earlier: Sequence[str] = ()) -> list[Hit]:
        """The passages nearest to a question, best first. The reader is not run."""
        asked = self._understand(rulebook, question, earlier)
        return _by_rank(asked.corpus.find(asked.question, asked.tools).hits)

    def speaks_of(self, rulebook: Rulebook, question: str, earlier: Sequence[str] = ()) -> bool:
        """Whether a title or a passage is on the question's subject, be the answer there or not."""
        return _speaks_of(rulebook, self._understand(rulebook, question, earlier))

    def passages_on(self, rulebook: Rulebook, point: str) -> list[Citation]:
        """The passages on a point, if any are. Going by words alone, it is quick and the same with no model."""
        asked = _Asked(point, False, Corpus(rulebook, self._indexes), Tools(), frozenset())
        if not _speaks_of(rulebook, asked):
            return []
        hits = asked.corpus.find(point, asked.tools).hits
        return replies.citations_of(rulebook, [hit for hit in hits if hit.document == hits[0].document])

    def in_full(self, rulebook: Rulebook, question: str, earlier: Sequence[str]) -> str:
        """A follow-up as the whole question that it is taken for. Any other comes back as it is."""
        asked = self._understand(rulebook, question, earlier)
        return asked.question if asked.follows_up else question

    def most_alike(self, rulebook: Rulebook, question: str, others: Sequence[str], strict: bool) -> int | None:
        """Which of `others` asks the same in other words, if any does."""
        asked = self._understand(rulebook, question, ())
        return subjects.most_alike(asked.question, others, asked.tools, self._model_set.reader, strict)

    def amending(self, rulebook: Rulebook, text: str) -> list[Citation]:
        """What outranks the rulebook and touches `text`. It needs no model."""
        if all(document.role is Role.RULEBOOK for document in rulebook.documents):
            return []
        quotes = amendments_to(text, Role.RULEBOOK, Corpus(rulebook, self._indexes), Tools())
        return [Citation.of(quote, rulebook) for quote in quotes]

    def suggestions(self, rulebook: Rulebook) -> list[str]:
        return entries.suggestions(rulebook)

    def answer(
        self,
        rulebook: Rulebook,
        question: str,
        earlier: Sequence[str] = (),
        on_quotes: Callable[[list[Citation]], None] | None = None,
    ) -> Reply:
        """`earlier` holds the conversation's last questions. `on_quotes` gets the quotes before they are read."""
        asked = self._understand(rulebook, question, earlier)
        as_typed = None if asked.follows_up else entries.look_up(rulebook, question)  # "and Otto?" asks for no entry
        if lookup := as_typed or entries.look_up(rulebook, asked.question):
            reply = _looked_up(rulebook, lookup, asked)
            if on_quotes:
                on_quotes(reply.citations)
            return reply
        findings = asked.corpus.find(asked.question, asked.tools)
        citations = replies.citations_of(rulebook, _by_rank(findings.hits))
        if on_quotes:
            on_quotes(citations)
        omissions = [hit for hit in findings.hits if hit.entry.section.omissions]
        inquiry = self._inquire(asked, findings)
        if inquiry and (outline := entries.outline_around(rulebook, asked.question, inquiry.hits[0].entry)):
            reply = _looked_up(rulebook, outline, asked)
        elif inquiry:
            calibrated = asked.all_english and self._model_set.is_usual
            reply = replies.concluded(rulebook, inquiry, omissions, 0 if calibrated else _UNCALIBRATED_CAUTION)
        elif omissions and omissions[0] is findings.hits[0] and omissions[0].coverage > 0.5:
            reply = replies.not_covered(rulebook, findings.hits)
        else:
            reply = replies.unsure(citations)
        return replace(reply, notices=self._notices(asked, findings))

    def inquiry(self, rulebook: Rulebook, question: str, earlier: Sequence[str] = ()) -> Inquiry | None:
        """What `answer` would weigh, for calibrating it."""
        asked = self._understand(rulebook, question, earlier)
        return self._inquire(asked, asked.corpus.find(asked.question, asked.tools))

    def _understand(self, rulebook: Rulebook, question: str, earlier: Sequence[str]) -> _Asked:
        corpus = Corpus(rulebook, self._indexes)
        written_in = _languages_of(rulebook)
        language = language_of([question], written_in[0])
        languages = frozenset([language, *written_in])
        tools = self._model_set.tools(languages == {"en"})
        questions = [*earlier, question]
        if language == "en":
            questions = [spelt_out(text, corpus.vocabularies, tools.meanings) for text in questions]
        alike = partial(likeness, books=corpus.vocabularies, meanings=tools.meanings)
        full = in_full(questions[-1], questions[:-1], alike, partial(subjects.goes_with, corpus=corpus, tools=tools))
        return _Asked(full, full != questions[-1], corpus, tools, languages)

    def _inquire(self, asked: _Asked, findings: Findings) -> Inquiry | None:
        reader = self._model_set.reader
        rules = [hit for hit in findings.hits if not hit.entry.section.omissions]
        if reader and rules and asked.tools.reranker and asked.languages <= _READABLE:
            return inquire_by_rank(reader, findings, rules, kind_of(asked.question))
        return None

    def _notices(self, asked: _Asked, findings: Findings) -> list[str]:
        notices = self._model_set.notices(asked.all_english)
        if asked.tools.embedder and findings.hits and not findings.by_meaning:
            notices.append("This book is still being indexed, so these passages were found by keywords.")
        if not asked.languages <= _READABLE:
            notices.append("Short answers are given in English, French and German only.")
        return notices


def _speaks_of(rulebook: Rulebook, asked: _Asked) -> bool:
    titles = (_subject(document.title) - _subject(rulebook.title) for document in rulebook.documents)
    if any(len(title & _subject(asked.question)) > len(title) / 2 for title in titles):
        return True
    hits = asked.corpus.find(asked.question, asked.tools).hits
    return any(hit.relevance > _ON_THE_SUBJECT if asked.tools.reranker else hit.coverage > 0.5 for hit in hits)


def _subject(text: str) -> set[str]:
    return set(stems_of(in_digits(text), "en")) - FUNCTION_WORDS


def _languages_of(rulebook: Rulebook) -> list[str]:
    """The longest document's language first. A few lines of house rules are too short to tell theirs."""
    sizes = [(sum(len(s.text) for s in document.sections), document.language) for document in rulebook.documents]
    longest, *others = sorted(sizes, reverse=True) or [(0, "en")]
    return [longest[1], *(language for size, language in others if size > _TELLING_LENGTH)]


def _looked_up(rulebook: Rulebook, lookup: entries.Lookup, asked: _Asked) -> Reply:
    amendments = amendments_to(lookup.text, lookup.quotes[0].entry.document.role, asked.corpus, asked.tools)
    return replies.looked_up(rulebook, lookup, amendments)


def _by_rank(hits: list[Hit]) -> list[Hit]:
    ahead = rivals(hits[0], hits) if hits else []
    return [*ahead, *(hit for hit in hits if hit not in ahead)]
