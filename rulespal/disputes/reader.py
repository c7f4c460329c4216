"""From a player's message to the checks that it may ask for, each with the facts that it states."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Any

import numpy as np

from rulespal.disputes.asking import Form, form_of
from rulespal.disputes.guesses import Answers, Guesses, averaged, chance_in, guesses_of, pooled
from rulespal.disputes.message import Message, message_of
from rulespal.disputes.queries import FactModel, FactQuery, grouped, has_its_dice, queries_for, which_of
from rulespal.disputes.reading import Reading
from rulespal.disputes.router import Router
from rulespal.disputes.skim import Skim, skim
from rulespal.disputes.weighing import reading_of
from rulespal.engine import Check, Claim, Fact
from rulespal.models.hub import Floats
from rulespal.pack import Pack

_MOST_READ = 3
_MOST_AGAIN, _NEWS = 6, 0.3
_WORTH_READING = 0.2  # a check's chance, as a share of the likeliest one's
_PLAIN = 4.0  # the lead in log-odds at which the model is not asked to choose
_ITS_DICE = 4.5  # log-odds
_MOST_DOUBTED, _DOUBT = 8, 0.005
_BESIDE_A_SKIM = 0.2  # the weight of the model's choice of check, where the probe has made one too


@dataclass(frozen=True)
class Candidates:
    """The checks that a message may ask for, likeliest first."""

    asks: Sequence[tuple[Check[Any], float]]
    none: float  # the chance that it asks for none of them
    message: Message
    skim: Skim | None = None


class DisputeReader:
    def __init__(self, pack: Pack) -> None:
        self.pack = pack
        self.router = Router(pack)

    def candidates(self, model: FactModel | None, typed: str) -> Candidates:
        """Without a model, they go by words alone."""
        message = message_of(typed, self.pack.nicknames)
        skimmed = skim(model, self.pack.slug, message.text) if model else None
        shortlist = self.router.shortlist(typed, skimmed)
        odds = np.array(shortlist.leanings)
        odds[:-1] += [_ITS_DICE * has_its_dice(self.pack.facts_of(ask), message) for ask in shortlist.asks]
        is_plain = odds[-1] - odds[0] >= _PLAIN or (shortlist.is_skimmed and odds[0] - odds[1:].max() >= _PLAIN)
        if model and not is_plain:
            [chosen] = model.choose(message.text, [[which_of(shortlist.asks)]])
            odds += np.log(chosen + 1e-9) * (_BESIDE_A_SKIM if shortlist.is_skimmed else 1)
        *chances, none = np.exp(odds - np.logaddexp.reduce(odds)).tolist()
        asks = sorted(zip(shortlist.asks, chances, strict=True), key=lambda pair: -pair[1])
        return Candidates(asks, none, message, skimmed)

    def readings(self, model: FactModel, typed: str, candidates: Candidates) -> list[Reading]:
        """The facts for each likely check. One that several checks share is asked once."""
        least = _WORTH_READING * candidates.asks[0][1]
        likely = [(ask, chance) for ask, chance in candidates.asks[:_MOST_READ] if chance >= least]
        facts = {fact: None for ask, _ in likely for fact in self.pack.facts_of(ask)}
        if form_of(typed) in (Form.FIGURE, Form.WHAT):  # "How many?" claims no figure.
            facts = {fact: None for fact in facts if not isinstance(fact, Claim)}
        message = candidates.message
        skimmed = skimmed_facts(candidates.skim, message, facts) if candidates.skim else {}
        answers = guess(model, message, [fact for fact in facts if fact not in skimmed])
        answers |= _second_look(model, message, answers) | guess(model, message, _doubted(skimmed))
        return [reading_of(ask, self.pack.facts_of(ask), skimmed, answers, message, chance) for ask, chance in likely]


def guess(model: FactModel, message: Message, facts: Sequence[Fact[Any]]) -> dict[Fact[Any], Guesses]:
    queries = [query for fact in facts for query in queries_for(fact, message)]
    groups = grouped(queries)
    chances = model.choose(message.text, [[one.query for one in group] for group in groups])
    answers = dict(zip((id(one) for group in groups for one in group), chances, strict=True))
    return _by_fact((query, answers[id(query)]) for query in queries)


def _by_fact(answered: Iterable[tuple[FactQuery, Floats]]) -> dict[Fact[Any], Guesses]:
    return {fact: guesses_of(list(some)) for fact, some in groupby(answered, key=lambda pair: pair[0].fact)}


def skimmed_facts(skim: Skim, message: Message, facts: Iterable[Fact[Any]]) -> dict[Fact[Any], Guesses]:
    queries = (query for fact in facts for query in queries_for(fact, message))
    return _by_fact((query, chances) for query in queries if (chances := skim.chances(query)) is not None)


def _doubted(skimmed: Answers) -> list[Fact[Any]]:
    """The facts that the first look leaves most in doubt, in their own order."""
    doubts = {fact: 1 - max(p for _, p in pooled(fact, guesses)) for fact, guesses in skimmed.items()}
    most = sorted(doubts, key=lambda fact: -doubts[fact])[:_MOST_DOUBTED]
    return [fact for fact in skimmed if fact in most and doubts[fact] >= _DOUBT]


def _second_look(model: FactModel, message: Message, first: Answers) -> dict[Fact[Any], Guesses]:
    """Ask again for the facts that seem to be news, now side by side. A slip is seldom made in both companies."""
    news = {fact: 1 - chance_in(pooled(fact, some), None) for fact, some in first.items()}
    again = [fact for fact in sorted(news, key=lambda fact: -news[fact])[:_MOST_AGAIN] if news[fact] > _NEWS]
    facts = [fact for fact in first if fact in again]
    return {fact: averaged(first[fact], some) for fact, some in guess(model, message, facts).items()}
