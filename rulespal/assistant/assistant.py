"""The service that every front calls. A question is heard, its reply chosen, and the turn stored."""

import logging
import threading
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import TYPE_CHECKING, Any

from rulespal.assistant import amendments, decisions
from rulespal.assistant.chats import Chats
from rulespal.assistant.forms import best_fits, info_of
from rulespal.assistant.general_questions import from_the_book, may_be_general
from rulespal.assistant.hearing import Heard, Hearing, Memory, without_dispute
from rulespal.assistant.larger_model import LargerModel
from rulespal.assistant.rulings import in_words, reply_of, ruling_of
from rulespal.assistant.tables import Options, Table, Tables
from rulespal.engine import Check, Decision, Verdict, decide
from rulespal.errors import BadInputError, BrokenPackError, NotFoundError
from rulespal.games import installed
from rulespal.library import Library
from rulespal.library.conversations import Conversation, Turn
from rulespal.models.chat_faults import ModelFault
from rulespal.pack import Pack
from rulespal.reply import CheckInfo, Citation, Reply, Ruling, ShownFact, Status
from rulespal.rulebook import Role, Rulebook
from rulespal.rulebook.formats.result import Progress, no_progress
from rulespal.text.questions import stands_alone
from rulespal.text.words import has_phrase

if TYPE_CHECKING:
    from rulespal.answers import Answerer
    from rulespal.assistant.lessons import Teacher
    from rulespal.assistant.referee import Referee
    from rulespal.models.chat import ModelServer
    from rulespal.models.model_set import ModelState
    from rulespal.teaching.requests import Request

MOST_QUESTION_CHARACTERS = 1000
_EARLIER_QUESTIONS = 3
_EARLIER_REPLY = 600  # characters
_UNSURE = "I'm not sure that I understood the situation, so I won't rule on it. Here are the closest rules"

OnQuotes = Callable[[list[Citation]], None]
OnText = Callable[[str], None]


@dataclass(frozen=True)
class _Asking:
    question: str
    whole: str  # the same, made to stand alone
    turns: Sequence[Turn]
    table: Table
    on_quotes: OnQuotes | None = None
    on_text: OnText | None = None
    server: "ModelServer | None" = None

    @property
    def earlier(self) -> list[str]:
        return [turn.question for turn in self.turns]

    def as_json(self) -> dict[str, Any]:
        """For the larger model."""
        turns = [{"question": turn.question, "reply": turn.reply.text[:_EARLIER_REPLY]} for turn in self.turns]
        options = self.table.described()
        chosen = {one.schema["title"]: one.value for one in options if one.value != one.schema["x-usual"]}
        told = {"table_plays_with": chosen, "conversation": turns, "question": self.question}
        return {name: value for name, value in told.items() if value}

    @property
    def rulebook(self) -> Rulebook:
        return decisions.without_decisions(self.table.rulebook)


class Assistant:
    """Safe to share between threads. Models and readers are made at first need, so that a check starts at once."""

    def __init__(self, library: Library, *, waits_for_models: bool = True) -> None:
        """A server loads the models in the background, and answers by keywords rather than wait for them."""
        self.library = library
        self.chats = Chats(library)
        self.tables = Tables(library)
        self.larger_model = LargerModel(library)
        self._waits_for_models = waits_for_models
        self._answerer: Answerer | None = None
        self._referees: dict[str, Referee] = {}
        self._making = threading.Lock()

    def load(self) -> None:
        """Get everything ready ahead of the first question. It may download models."""
        self.answerer.load()
        for pack in installed().packs.values():
            try:
                with pack.blamed():
                    self._referee(pack).warm()
            except BrokenPackError as error:
                logging.getLogger(__name__).warning("The chat cannot rule on %s. %s", pack.slug, error)
            self.answerer.prepare(pack.rulebook)

    @property
    def answerer(self) -> "Answerer":
        with self._making:
            if self._answerer is None:
                from rulespal.answers import Answerer

                self._answerer = Answerer(self.library.vectors)
            return self._answerer

    @property
    def state(self) -> "ModelState":
        return self.answerer.state

    def prepare(self, slug: str, progress: Progress = no_progress) -> None:
        """Make a game's documents searchable now rather than at its first question."""
        self.answerer.prepare(self.library.rulebook(slug), progress)
        self.understand_house_rules(slug, progress)

    def ask(
        self,
        slug: str,
        question: str,
        conversation: str | None = None,
        *,
        options: Options | None = None,
        browser: str | None = None,
        on_quotes: OnQuotes | None = None,
        on_text: OnText | None = None,
    ) -> Reply:
        """Answer a question. Pass a reply's `conversation` to follow it up. It keeps any `options`."""
        question = _tidy(question)
        talk = self.chats.to_follow_up(slug, conversation, _EARLIER_QUESTIONS)
        kept = self.tables.changed(slug, talk.options, options) if options else None
        table = self.tables.of(talk if kept is None else replace(talk, options=kept))
        whole = self._in_full(table, question, talk.turns)
        asking = _Asking(question, whole, talk.turns, table, on_quotes, on_text, self.larger_model.server())
        reply, memory = self._answer(asking, talk.memory)
        if whole != question and not reply.by_model:
            reply = replace(reply, understood=_as_question(reply) if reply.ruling else whole)
        return self._record(talk, browser, question, reply, memory, kept)

    def ask_once(self, slug: str, question: str, options: Options | None = None) -> Reply:
        """Answer one question by the local models alone, and store nothing."""
        question, table = _tidy(question), self.tables.of(Conversation("", slug), options)
        return self._answer(_Asking(question, question, [], table), {})[0]

    def search(self, slug: str, query: str) -> list[Citation]:
        rulebook, query = self.library.rulebook(slug), _tidy(query)
        self._make_ready(rulebook)
        return self.answerer.search(rulebook, query)

    def checks(self, slug: str) -> list[CheckInfo]:
        self.library.game(slug)
        if not (pack := self.library.pack(slug)):
            return []
        with pack.blamed():
            return [info_of(pack, check) for check in pack.checks]

    def find_checks(self, slug: str, words: str) -> list[CheckInfo]:
        """The checks that a player's words may mean, best first. It needs no model."""
        pack, words = self._pack(slug), _tidy(words)
        with pack.blamed():
            return best_fits(pack, words, self._referee(pack).reader.router.ranked(words))

    def check_info(self, slug: str, name: str) -> CheckInfo:
        """One check, or one of the further things to ask of its facts."""
        pack = self._pack(slug)
        with pack.blamed():
            return info_of(pack, pack.check(name))

    def check(
        self, slug: str, name: str, facts: object, conversation: str | None = None, *, options: Options | None = None
    ) -> Ruling:
        """Run one check on a JSON object of facts, as a conversation's table plays or else as the game does."""
        table = self.tables.of(self.chats.get(slug, conversation, recent=0), options)
        ruling = ruling_of(*self._decide(slug, name, facts, table))
        ruling = amendments.withheld(ruling, table.touching(ruling))
        return amendments.referred(ruling, self._covering(table, ruling))

    def rule(
        self,
        slug: str,
        name: str,
        facts: object,
        conversation: str | None = None,
        *,
        options: Options | None = None,
        browser: str | None = None,
    ) -> Reply:
        """Run one check as a turn of a conversation: a form, or a corrected fact. `options` hold for it alone."""
        talk = self.chats.get(slug, conversation, recent=0)
        table = self.tables.of(talk, options)
        pack, check, decision = self._decide(slug, name, facts, table)
        ruled = reply_of(pack, check, decision)
        question = _as_question(ruled, check.question if ruled.open_point else "")
        asking = _Asking(question, question, [], table)
        reply = self._decided_by_table(asking, ruled) or self._with_sources(asking, ruled)
        if reply.ruling and not reply.decided:
            reply = amendments.referred_reply(reply, self._covering(table, reply.ruling))
        memory = self._referee(pack).after_form(check, decision, talk.memory)
        return self._record(talk, browser, asking.question, reply, memory)

    def set_options(self, talk: Conversation, browser: str | None, changes: Options) -> str:
        """Change a table's options, and return its conversation's id."""
        return self.chats.set_options(talk, browser, self.tables.changed(talk.slug, talk.options, changes))

    def understand_house_rules(self, slug: str, progress: Progress = no_progress) -> None:
        """Have the model read a game's new house rules and errata, for the owner to confirm."""
        if not (pack := self.library.pack(slug)) or not self.tables.unread(slug):
            return
        if self._waits_for_models:
            self.answerer.load()
        if model := self.answerer.dispute_model:
            self.tables.understand(slug, partial(self._referee(pack).meaning_of, model), progress)

    def teacher(self, slug: str, in_play: Rulebook | None = None) -> "Teacher":
        from rulespal.assistant.lessons import Teacher

        rulebook = self.library.rulebook(slug)
        amending = partial(self.answerer.amending, in_play or decisions.without_decisions(rulebook))
        return Teacher(rulebook, self.library.pack(slug), amending)

    def suggestions(self, slug: str) -> list[str]:
        pack = self.library.pack(slug)
        return pack.suggestions if pack else self.answerer.suggestions(self.library.rulebook(slug))

    def remembered(self, slug: str, memory: Memory) -> list[ShownFact]:
        """What a conversation knows about the player."""
        pack = self.library.pack(slug) if memory.get("player") else None
        return self._referee(pack).remembered(memory["player"]) if pack else []

    def _answer(self, asking: _Asking, memory: Memory) -> tuple[Reply, Memory]:
        if lesson := self._teach(asking):
            return self._retold(asking, lesson), without_dispute(memory)
        hearing = self._unless_general(asking, self._hear(asking, memory))
        reply = self._choose(asking, hearing)
        faults = [] if reply.by_model else hearing.faults
        return replace(reply.noting(*faults, *hearing.notices), offers=hearing.offers), hearing.memory

    def _retold(self, asking: _Asking, lesson: Reply) -> Reply:
        """A pack's own lesson stands. Of a book's passages the larger model may make a better one."""
        if not asking.server or any(chapter.text for chapter in lesson.lesson):
            return lesson
        reply = self._look_up(asking, lambda _: lesson)
        return reply if reply.by_model else lesson.noting(*reply.notices)

    def _in_full(self, table: Table, question: str, turns: Sequence[Turn]) -> str:
        """Amid a lesson, the "it" of "when does it end?" is the game."""
        if not turns or (turns[-1].reply.lesson and self._request_in(table, question)):
            return question
        if self._waits_for_models:
            self.answerer.load()
        earlier = [turn.question for turn in turns]
        return self.answerer.in_full(decisions.without_decisions(table.rulebook), question, earlier)

    def _request_in(self, table: Table, question: str) -> "Request | None":
        from rulespal.teaching.requests import request_in

        return request_in(question, self.library.rulebook(table.rulebook.slug))

    def _teach(self, asking: _Asking) -> Reply | None:
        if asking.turns and asking.turns[-1].reply.status is Status.NEEDS_INFO and not stands_alone(asking.question):
            return None  # "During set-up" answers the question that was put back.
        request = self._request_in(asking.table, asking.whole)
        if not request or decisions.recorded_for(asking.table.rulebook, asking.whole):
            return None
        reply = self.teacher(asking.rulebook.slug, asking.rulebook).reply(request, asking.whole, asking.table)
        return reply and replace(reply, citations=reply.citations or self._closest(asking))

    def _hear(self, asking: _Asking, memory: Memory) -> Hearing:
        """A game with no checks, or broken ones, is answered from its text alone."""
        if not (pack := asking.table.pack) or not pack.checks:
            return Hearing(Heard.GENERAL, {})
        try:
            with pack.blamed():
                return self._read_dispute(self._referee(pack), asking, memory)
        except BrokenPackError as error:
            return Hearing(Heard.GENERAL, {}, notices=[f"The checks of {pack.title} could not be used. {error}"])

    def _read_dispute(self, referee: "Referee", asking: _Asking, memory: Memory) -> Hearing:
        """By the larger model if there is one, and by the local one only if that fails."""
        options, faults = asking.table.options, []
        if asking.server:
            try:
                return referee.consult(asking.server, asking.as_json(), memory, options)
            except ModelFault as fault:
                faults.append(fault.notice)
        if self._waits_for_models:
            self.answerer.load()
        hearing = referee.hear(asking.question, memory, options, self.answerer.dispute_model, asking.on_quotes)
        return replace(hearing, faults=faults)

    def _unless_general(self, asking: _Asking, hearing: Hearing) -> Hearing:
        """Only the local reader is doubted."""
        pack, is_local = asking.table.pack, not asking.server or hearing.faults
        if not (pack and is_local and may_be_general(asking.question, asking.turns, hearing, pack)):
            return hearing
        read = partial(self._look_up, replace(asking, server=None), self._read)
        return from_the_book(hearing, read, partial(self._closest, asking))

    def _choose(self, asking: _Asking, hearing: Hearing) -> Reply:
        if decided := self._decided_by_table(asking, hearing.reply):
            return decided
        if hearing.reply:
            reply = self._with_sources(asking, hearing.reply)
        elif hearing.heard is Heard.GENERAL:
            reply = self._look_up(asking, self._read)
        else:
            reply = self._look_up(asking, lambda _: self._with_sources(asking, _unread(hearing)))
        reply = self._covered_elsewhere(asking, reply) or reply
        most_alike = partial(self.answerer.most_alike, asking.rulebook)
        return decisions.recalling(asking.table.rulebook, asking.whole, reply, most_alike)

    def _decided_by_table(self, asking: _Asking, heard: Reply | None) -> Reply | None:
        """What the table has decided on this very point outranks both the engine and the text."""
        if heard and heard.status is Status.NEEDS_INFO and not heard.ruling:
            return None
        if not (decided := decisions.settled(asking.table.rulebook, asking.whole, heard)):
            return None
        book = (heard.citations if heard else []) or self._closest(asking)
        return replace(decided, citations=[*decided.citations, *book])

    def _covered_elsewhere(self, asking: _Asking, reply: Reply) -> Reply | None:
        """A pack's "not covered" speaks for its own reference, so it yields to a document that covers the point."""
        if reply.status is not Status.NOT_COVERED or not asking.table.pack:
            return None
        if not (added := amendments.additions(asking.rulebook)).documents:
            return None
        self._make_ready(added)
        if not self.answerer.speaks_of(added, asking.question, asking.earlier):
            return None
        found = self._look_up(replace(asking, table=replace(asking.table, rulebook=added)), self._read)
        if found.status is not Status.NOT_COVERED:
            return found
        from rulespal.answers.replies import unsure

        # An expansion on the subject may well say it in other words than the question's.
        return unsure(found.citations) if found.citations[0].role is Role.EXPANSION else None

    def _covering(self, table: Table, ruling: Ruling) -> list[Citation]:
        """The passages of added documents on the point that a form's ruling leaves open. It loads no model."""
        if ruling.verdict is not Verdict.NOT_COVERED or ruling.house_rules or not (table.pack and ruling.rules):
            return []
        if not (added := amendments.additions(table.rulebook)).documents:
            return []
        check = table.pack.check(ruling.check)
        point = ruling.rules[0].quote if check.facts.declared else check.question
        if passages := self.answerer.passages_on(added, point):
            return passages
        expansions = tuple(document for document in added.documents if document.role is Role.EXPANSION)
        is_on_expansions = expansions and has_phrase(point, "expansion", "expansions")
        return self.answerer.closest(replace(added, documents=expansions), point) if is_on_expansions else []

    def _look_up(self, asking: _Asking, locally: Callable[[_Asking], Reply]) -> Reply:
        """Answer from the text: by the larger model if there is one, and `locally` only if that fails."""
        try:
            reply = self._explain(asking, asking.server) if asking.server else locally(asking)
        except ModelFault as fault:
            reply = locally(asking).noting(fault.notice)
        table = asking.table
        return amendments.heeding_options(reply, table.pack, table.options, table.house_rules) if table.pack else reply

    def _make_ready(self, rulebook: Rulebook) -> None:
        if self._waits_for_models:
            self.answerer.load()
            self.answerer.prepare(rulebook)

    def _read(self, asking: _Asking) -> Reply:
        self._make_ready(asking.rulebook)
        return self.answerer.answer(asking.rulebook, asking.question, asking.earlier, asking.on_quotes)

    def _explain(self, asking: _Asking, server: "ModelServer") -> Reply:
        from rulespal.answers.explaining import explain
        from rulespal.answers.replies import citations_of

        self._make_ready(asking.rulebook)
        hits = self.answerer.hits(asking.rulebook, asking.question, asking.earlier)
        if asking.on_quotes:
            asking.on_quotes(citations_of(asking.rulebook, hits))
        return explain(server, asking.rulebook, hits, asking.as_json(), asking.on_text)

    def _with_sources(self, asking: _Asking, reply: Reply) -> Reply:
        """A reply always cites something, and a ruling gives way to the house rules and errata that touch it."""
        reply = replace(reply, citations=reply.citations or self._closest(asking))
        return amendments.withheld_reply(reply, asking.table.touching(reply.ruling)) if reply.ruling else reply

    def _closest(self, asking: _Asking) -> list[Citation]:
        return self.answerer.closest(asking.rulebook, asking.question)

    def _record(
        self,
        talk: Conversation,
        browser: str | None,
        question: str,
        reply: Reply,
        memory: Memory,
        options: Options | None = None,
    ) -> Reply:
        reply = replace(reply, remembered=self.remembered(talk.slug, memory))
        return self.chats.record(talk, browser, question, reply, memory, options)

    def _pack(self, slug: str) -> Pack:
        if not (pack := self.library.pack(slug)):
            raise NotFoundError(f"{self.library.game(slug).title} has no checks. Ask about it in the chat instead.")
        return pack

    def _decide(self, slug: str, name: str, facts: object, table: Table) -> tuple[Pack, Check[Any], Decision]:
        pack = self._pack(slug)
        check = pack.check(name)
        with pack.blamed():
            return pack, check, decide(check, facts, options=table.options)

    def _referee(self, pack: Pack) -> "Referee":
        if pack.slug not in self._referees:
            from rulespal.assistant.referee import Referee

            self._referees.setdefault(pack.slug, Referee(pack))
        return self._referees[pack.slug]


def _unread(hearing: Hearing) -> Reply:
    """A small model's yes or no on a whole situation is wrong too often to show."""
    return Reply(Status.UNSURE, f"{_UNSURE}, and checks that may fit." if hearing.offers else f"{_UNSURE}.", [])


def _tidy(question: str) -> str:
    """The question without what cannot be stored or shown: NULs, other controls and lone surrogates."""
    if len(question) > MOST_QUESTION_CHARACTERS:
        raise BadInputError(f"The question is too long: the limit is {MOST_QUESTION_CHARACTERS} characters.")
    tidy = " ".join("".join(c if c.isprintable() else " " for c in question).split())
    if not tidy:
        raise BadInputError("The question is blank. Type what you would like to know.")
    return tidy


def _as_question(reply: Reply, title: str = "") -> str:
    assert reply.ruling
    title = title or reply.ruling.title
    given = in_words([*(fact for fact in reply.ruling.shown if not fact.assumed), *reply.ruling.options])
    return f"{title} ({given})" if given else title
