"""Turn labelled messages into quizzes for the reader, with the right answer to each query."""

import random
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from pathlib import Path
from typing import Any

import yaml
from rapidfuzz import fuzz

from rulespal.disputes.message import message_of
from rulespal.disputes.queries import GROUP, NUMBERS_IN_GROUP, UNSAID, FactQuery, grouped, queries_for, which_of
from rulespal.disputes.router import Router
from rulespal.engine import Check, Choice, Choices, Dice, Fact, Facts, Flag, Number, Roll
from rulespal.games import find_unverified
from rulespal.models.t5.quiz import Query
from rulespal.pack.phrasings import UNRULED, Phrasing, read_phrasings

_MOST_CANDIDATES = 4  # fewer than in use, as each costs time
_UNSAID_SHARE = 0.35


@dataclass(frozen=True)
class Exercise:
    kind: str
    query: Query
    answer: str
    as_good: str = ""  # another answer that gives the same verdict: a fact's usual value, or leaving it unsaid
    leanings: Sequence[float] = ()  # what the router adds to the answers' log-odds


@dataclass(frozen=True)
class Lesson:
    text: str
    exercises: Sequence[Exercise]


@dataclass(frozen=True)
class Game:
    checks: Mapping[str, Check[Any]]
    facts: Mapping[str, Sequence[Fact[Any]]]  # those that each check reads
    nicknames: Mapping[str, Sequence[str]]
    router: Router | None = None


def slug_of(path: Path) -> str:
    """A file of messages is named SLUG.txt or SLUG.PART.txt."""
    return path.name.split(".")[0]


def game_of(path: Path) -> Game:
    """A bundled game, or an invented one whose checks are declared beside its messages and have no code."""
    return _game(path.with_name(f"{slug_of(path)}.yaml"))


@cache
def _game(declared: Path) -> Game:
    if not declared.is_file():
        pack = find_unverified(declared.stem)
        facts = {ask.name: pack.facts_of(ask) for ask in pack.asks}
        return Game({ask.name: ask for ask in pack.asks}, facts, pack.nicknames, Router(pack))
    checks: dict[str, Check[Any]] = {}
    for name, check in yaml.safe_load(declared.read_bytes()).items():
        situation = type(name, (Facts,), {key: _fact(**fact) for key, fact in check["facts"].items()})
        checks[name] = Check(name, name, situation, question=check["question"])
    return Game(checks, {name: list(check.facts.declared.values()) for name, check in checks.items()}, {})


def _fact(options: Sequence[object] = (), count: int = 0, **question_by_kind: str) -> Fact[Any]:
    [(kind, question)] = question_by_kind.items()
    if options:
        members: Any = StrEnum("Options", {f"option{n}": str(option) for n, option in enumerate(options)})  # type: ignore[misc]
        return {"choice": Choice, "choices": Choices}[kind](members, kind, question)  # type: ignore[no-any-return]
    if kind == "dice":
        return Dice(kind, question, count=count, low=0, high=100)
    return Flag(kind, question) if kind == "flag" else Number(kind, question, low=-(10**6), high=10**6)


def lessons_in(path: Path, chance: random.Random, choosing: float, as_in_use: bool) -> Iterator[list[Lesson]]:
    """Lessons that belong in one batch, as the halves of a contrast pair do.

    `choosing` is the share of messages on which the choice of check is taught too. A lesson asks for the facts that
    teach most; or, `as_in_use`, for one of them among its neighbours.
    """
    game = game_of(path)
    for some in _pairs(list(read_phrasings(path))):
        if some[0].facts is not None and some[0].verdict != UNRULED:
            yield list(_on_facts(game, some, chance, as_in_use))
        for one in some:
            if game.router and chance.random() < choosing * (1.5 if one.verdict == UNRULED else 1):
                yield [_on_choosing(game, game.router, one, chance)]


def _pairs(phrasings: list[Phrasing]) -> Iterator[list[Phrasing]]:
    while phrasings:
        first, *rest = phrasings
        is_pair = bool(rest) and first.check == rest[0].check and None not in (first.facts, rest[0].facts)
        size = 2 if is_pair and fuzz.token_set_ratio(first.text, rest[0].text) > 75 else 1
        yield phrasings[:size]
        phrasings = phrasings[size:]


def _on_choosing(game: Game, router: Router, one: Phrasing, chance: random.Random) -> Lesson:
    right = [] if one.verdict == UNRULED else [game.checks[one.check]]
    asks = list(dict.fromkeys([*right, *router.shortlist(one.text).asks]))[: _MOST_CANDIDATES + (chance.random() < 0.2)]
    chance.shuffle(asks)
    query = which_of(asks)
    answer = query.answers[asks.index(right[0]) if right else -1]
    exercise = Exercise("check", query, answer, leanings=router.weighed(one.text, asks).leanings)
    return Lesson(message_of(one.text, game.nicknames).text, [exercise])


def _on_facts(game: Game, some: Sequence[Phrasing], chance: random.Random, as_in_use: bool) -> Iterator[Lesson]:
    """One group of questions, the same for both halves of a pair."""
    labels = [one.facts or {} for one in some]

    def urgency(fact: Fact[Any]) -> float:
        values = [facts.get(fact.name) for facts in labels]
        if values[0] != values[-1]:
            return 2 + chance.random()
        is_news = values[0] is not None and values[0] != fact.usual
        return chance.random() + (1 - _UNSAID_SHARE) * (is_news + (values[0] is not None)) / 2

    facts = sorted(game.facts[some[0].check], key=urgency, reverse=True)
    if as_in_use:
        message = message_of(some[0].text, game.nicknames)
        groups = grouped([query for fact in game.facts[some[0].check] for query in queries_for(fact, message)])
        wanted = chance.choice(facts[:2]) if facts else None
        facts = next(([*{q.fact: None for q in g}] for g in groups if any(q.fact is wanted for q in g)), [])
    numbers = [fact for fact in facts if isinstance(fact, Number | Dice)]
    facts = [fact for fact in facts if fact not in numbers[NUMBERS_IN_GROUP:]]
    for one, label in zip(some, labels, strict=True):
        message = message_of(one.text, game.nicknames)
        queries = [query for fact in facts for query in queries_for(fact, message)[:2]]
        if exercises := [exercise for query in queries if (exercise := exercise_for(query, label))][:GROUP]:
            yield Lesson(message.text, exercises)


def exercise_for(query: FactQuery, facts: Mapping[str, Any]) -> Exercise | None:
    if not (answer := answer_to(query, facts)):
        return None
    usual = next((said for said, value in query.values.items() if value == query.fact.usual), "")
    as_good = {usual: UNSAID, UNSAID: usual}.get(answer, "")
    return Exercise("unsaid" if answer == UNSAID else query.fact.kind, query.query, answer, as_good)


def answer_to(query: FactQuery, facts: Mapping[str, Any]) -> str | None:
    """None if the value is not one that the model could give, such as a number that it would have to work out."""
    if facts.get(query.fact.name) is None:
        return UNSAID
    value = query.fact.parse(facts[query.fact.name])
    if isinstance(value, Roll):
        return str(value.total) if str(value.total) in query.values else None
    wanted = query.member in value if query.member else value
    return next((answer for answer, meant in query.values.items() if meant == wanted), None)
