"""Hears a message for a game that has checks, and rules on it if it can be read safely."""

from collections.abc import Callable, Mapping
from dataclasses import asdict, dataclass, replace
from typing import TYPE_CHECKING, Any

from rulespal.assistant.hearing import Heard, Hearing, Memory
from rulespal.assistant.rulings import likely_citations, reason_of, reply_of, shown_facts
from rulespal.assistant.topics import topic_of
from rulespal.disputes import player as players
from rulespal.disputes.asking import Form, form_of, yes_or_no
from rulespal.disputes.followups import FollowUp, Thread, thread_in
from rulespal.disputes.house_rules import read_house_rule
from rulespal.disputes.judging import Judgement, judge, possible_facts, rule_on
from rulespal.disputes.message import is_readable
from rulespal.disputes.queries import FactModel
from rulespal.disputes.reader import Candidates, DisputeReader
from rulespal.disputes.reading import Reading
from rulespal.engine import Check, Decision, Verdict
from rulespal.library.shelf import Meaning
from rulespal.pack import Pack
from rulespal.reply import Citation, Offer, Reply, ShownFact, Status

if TYPE_CHECKING:
    from rulespal.models.chat import ModelServer

_MOST_OFFERS = 3
_WORTH_OFFERING = 0.05
_GENERAL = 0.6  # the chance that no check is asked for, at which the facts are not read
_LONGEST_GENERAL = 16  # words; a longer message tells of a situation
_BY_MODEL = "The larger model read the facts from your question. Check that they are right."
_NO_MODEL = "The model that reads disputes is not loaded. A form gives a ruling without it."


@dataclass(frozen=True)
class _Turn:
    text: str
    model: FactModel | None
    options: Mapping[str, Any]
    player: dict[str, Any]


class Referee:
    def __init__(self, pack: Pack) -> None:
        self.pack = pack
        self._reader: DisputeReader | None = None

    @property
    def reader(self) -> DisputeReader:
        """Made at first need. Two threads may both make one, which is harmless."""
        self._reader = self._reader or DisputeReader(self.pack)
        return self._reader

    def warm(self) -> None:
        self.reader.router.ranked("")

    def hear(
        self,
        text: str,
        memory: Memory,
        options: Mapping[str, Any],
        model: FactModel | None,
        on_quotes: Callable[[list[Citation]], None] | None = None,
    ) -> Hearing:
        """With no model, only a plain answer or another number is read, and a dispute gets forms."""
        turn = _Turn(text, model, options, self._player_in(memory))
        if (thread := thread_in(memory.get("thread"), self.pack)) and (hearing := self._follow(turn, thread)):
            return hearing
        turn = replace(turn, player=turn.player | players.introduced(self.pack, text))
        if players.is_introduction(self.pack, text):
            return self._noted(turn.player)
        return self._read(turn, on_quotes)

    def consult(
        self, server: "ModelServer", asked: dict[str, Any], memory: Memory, options: Mapping[str, Any]
    ) -> Hearing:
        """Rule on the facts that the larger model reads in a question and its conversation. May raise a ModelFault."""
        from rulespal.disputes.proposing import propose

        text, thread = asked["question"], thread_in(memory.get("thread"), self.pack)
        turn = _Turn(text, None, options, self._player_in(memory) | players.introduced(self.pack, text))
        if players.is_introduction(self.pack, text) and not (thread and thread.asked):
            return self._noted(turn.player)
        dispute = thread and {"check": thread.check, "facts": thread.facts, "asked_for": thread.asked}
        known = {name: value for name, value in {"player": turn.player, "dispute": dispute}.items() if value}
        proposal = propose(server, self.pack, [ask for ask, _ in self.reader.router.ranked(text)], known | asked)
        check, facts = proposal.check, proposal.facts
        if not check or not proposal.is_met_by(judgement := rule_on(Reading(check), facts, options), text):
            return Hearing(Heard.GENERAL if proposal.is_general else Heard.UNREADABLE, {"player": turn.player})
        hearing = self._rule(turn, judgement, Thread(check.name, facts, "", text, facts), text)
        if decision := judgement.decision:
            reply = reply_of(self.pack, check, decision, proposal.yes_or_no(decision.verdict))
            hearing = replace(hearing, reply=reply)
        return replace(hearing, notices=[_BY_MODEL])

    def after_form(self, check: Check[Any], decision: Decision, memory: Memory) -> Memory:
        """A corrected fact also corrects who the player is, and "what if" goes on from the form."""
        facts, earlier = check.facts.dump_all(decision.given), thread_in(memory.get("thread"), self.pack)
        was = earlier.facts if earlier else {}
        player = {k: facts.get(k, me) if was.get(k) == me else me for k, me in self._player_in(memory).items()}
        thread = earlier if earlier and earlier.check == check.name else Thread(check.name, facts)
        asked = decision.missing[0].name if decision.missing else ""
        return {"player": player, "thread": asdict(replace(thread, facts=facts, asked=asked))}

    def meaning_of(self, model: FactModel, house_rule: str) -> Meaning:
        ask, options = read_house_rule(self.reader, model, house_rule)
        return Meaning(options, (topic_of(ask),) if ask else ())

    def remembered(self, player: dict[str, Any]) -> list[ShownFact]:
        shown: dict[str, ShownFact] = {}
        for check in self.pack.checks:
            mine = {name: value for name, value in player.items() if check.facts.admit({name: value})}
            shown = {fact.name: fact for fact in shown_facts(check, mine)} | shown
        return list(shown.values())

    def _read(self, turn: _Turn, on_quotes: Callable[[list[Citation]], None] | None) -> Hearing:
        if not is_readable(turn.text) or form_of(turn.text) is Form.EXPLAIN:
            return Hearing(Heard.GENERAL, {"player": turn.player})
        candidates = self.reader.candidates(turn.model, turn.text)
        if not turn.model:
            return replace(self._unruled(turn, candidates, []), notices=[_NO_MODEL] * (candidates.none < _GENERAL))
        if candidates.none >= _GENERAL:
            return self._unruled(turn, candidates, [])
        if on_quotes:
            on_quotes(likely_citations(self.pack, candidates.asks[0][0], turn.text))
        readings = self.reader.readings(turn.model, turn.text, candidates)
        readings = [players.as_player(reading, turn.player, turn.text) for reading in readings]
        judgement = judge(readings, candidates.none, form_of(turn.text), turn.options)
        if not judgement or (judgement.verdict is Verdict.NEEDS_INFO and not judgement.facts and _is_short(turn.text)):
            return self._unruled(turn, candidates, readings)
        told = dict(judgement.facts)
        return self._rule(turn, judgement, Thread(judgement.reading.check.name, told, "", turn.text, told), turn.text)

    def _follow(self, turn: _Turn, thread: Thread) -> Hearing | None:
        reading = Reading(self.pack.check(thread.check))
        changes = FollowUp(self.pack, thread, turn.text).changes(
            turn.model, lambda facts: rule_on(reading, facts, turn.options).outcome
        )
        if not changes:
            return None
        if thread.asked in changes and thread.asked in self.pack.player_facts and players.is_about_me(thread.text):
            turn = replace(turn, player=turn.player | {thread.asked: changes[thread.asked]})
        # "And is 4 illegal?" is put its own way; "what if it were 4?" is put as the question before it.
        question = turn.text if form_of(turn.text) in (Form.MAY, Form.BANNED) else thread.text
        return self._rule(turn, rule_on(reading, thread.facts | changes, turn.options), thread, question)

    def _rule(self, turn: _Turn, judgement: Judgement, thread: Thread, question: str) -> Hearing:
        check, decision = judgement.reading.check, judgement.decision
        if not decision:
            return self._impossible(turn, judgement, thread)
        asked = next(iter(judgement.missing), "")
        memory = {"player": turn.player, "thread": asdict(replace(thread, facts=dict(judgement.facts), asked=asked))}
        form = form_of(question)
        yes_no = yes_or_no(turn.model, question, form, decision.verdict, reason_of(decision))
        reply = reply_of(self.pack, check, decision, yes_no, worded=form is not Form.MUST)
        return Hearing(Heard.QUESTION_BACK if asked else Heard.RULING, memory, reply)

    def _impossible(self, turn: _Turn, judgement: Judgement, thread: Thread) -> Hearing:
        check = judgement.reading.check
        facts = possible_facts(check, judgement.facts)
        asked = next((name for name in judgement.facts if name not in facts), "")
        memory = {"player": turn.player, "thread": asdict(replace(thread, facts=facts, asked=asked))}
        reply = Reply(Status.NEEDS_INFO, f"I cannot rule on that. {judgement.impossible} What is the right value?", [])
        return Hearing(Heard.QUESTION_BACK, memory, reply, [Offer(check.name, check.title, facts)])

    def _unruled(self, turn: _Turn, candidates: Candidates, readings: list[Reading]) -> Hearing:
        """The nearest checks as forms, filled in as far as they were read."""
        read = {one.check: possible_facts(one.check, one.likeliest) for one in readings}
        nearest = [ask for ask, chance in candidates.asks[:_MOST_OFFERS] if chance >= _WORTH_OFFERING]
        offers = [Offer(ask.name, self._title_of(ask), read.get(ask, {})) for ask in nearest]
        is_general = candidates.none >= _GENERAL or _is_short(turn.text)
        return Hearing(Heard.GENERAL if is_general else Heard.UNREADABLE, {"player": turn.player}, offers=offers)

    def _title_of(self, ask: Check[Any]) -> str:
        return ask.title if ask in self.pack.checks else ask.question

    def _noted(self, player: dict[str, Any]) -> Hearing:
        noted = ", ".join(f"{fact.label}: {fact.text}" for fact in self.remembered(player))
        reply = Reply(Status.NEEDS_INFO, f"Noted ({noted}). What would you like to know?", [])
        return Hearing(Heard.QUESTION_BACK, {"player": player}, reply)

    def _player_in(self, memory: Memory) -> dict[str, Any]:
        """Less what an upgrade of the pack has made meaningless."""
        player = memory.get("player", {}).items()
        return {k: v for k, v in player if any(check.facts.admit({k: v}) for check in self.pack.checks)}


def _is_short(text: str) -> bool:
    return len(text.split()) <= _LONGEST_GENERAL
