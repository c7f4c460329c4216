"""Which of a pack's checks a house rule shares words with. They are held back even before a model has read it."""

import math
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from functools import cache, lru_cache
from typing import Any

from rulespal.engine import Check, Choice, Choices, Flag, ScoreSheet
from rulespal.errors import BrokenPackError
from rulespal.pack import Pack
from rulespal.reply import Ruling
from rulespal.text.numbers import in_digits
from rulespal.text.words import DENIALS, FUNCTION_WORDS, stems_of, words_of

# How much it says about a check that a word stands in its name, in a rule, or only among its facts and phrasings.
_IN_NAME, _IN_RULE, _IN_FACT = 1.0, 0.5, 0.3
_WEAK = 0.4
_COMMON = 3  # a rule that this many checks share is a side condition of each
_NEAR_BEST = 0.5  # the share of the best check's score from which another is touched too
_NEAR_CLOSEST = 0.75  # the same, of the reference's sentences
_LEAST = 0.2  # a score of 1 is a word that names one check and stands in no other
_OF_EVERY_GAME = frozenset(stems_of("game play player table rule everybody everyone first more fewer less", "en"))
_EXCLUDING = frozenset(["only", "except", "but", "other", "others", "else", "unless", "besides", "apart", "like"])
_ONLY_ADOPTS = frozenset(stems_of("use play game table house rule variant option allowed always apply effect", "en"))
_DENYING = frozenset([*DENIALS, "without", "off"])

Weights = dict[str, float]


def topic_of(ask: Check[Any]) -> str:
    """All that can be asked of the same facts is one topic. Points with no facts in common are each their own."""
    return ask.name.partition(".")[0] if ask.facts.declared else ask.name


def topics(pack: Pack) -> dict[str, str]:
    """Each topic's title, by the name of its check."""
    return {a.name: a.title if a.facts.declared else a.question for a in pack.asks if topic_of(a) == a.name}


@lru_cache(4096)
def checks_about(pack: Pack, text: str) -> tuple[str, ...]:
    """The names of the checks that speak of the same things, closest first. It errs towards too many."""
    terms = _terms(pack, text)
    scores = {name: sum(_worth(t) * weights.get(t, 0) for t in terms) for name, weights in _profiles(pack).items()}
    best = max(scores.values(), default=0)
    named = {stem for name in scores if name.isalpha() for stem in _stems(name) & terms}

    def is_touched(name: str) -> bool:
        if not pack.check(name).facts.declared:  # An open point gives no verdict that could be wrong.
            return scores[name] == best >= _LEAST
        is_near = scores[name] >= max(_LEAST, _NEAR_BEST * best) and not _meets_by_chance(pack, name, terms)
        return is_near or bool(named & _stems(name))

    touched = set(filter(is_touched, scores))
    touched |= _citing_the_same(pack, touched, terms)
    touched |= _adding_up(pack, touched)
    return tuple(sorted((name for name in scores if name in touched), key=lambda name: -scores[name]))


def options_named(pack: Pack, text: str) -> dict[str, bool]:
    """The flag that a sentence takes up or turns down by its name, if that is all that it says."""

    def denies(words: str) -> int:
        return sum(word in _DENYING for word in words_of(words)) % 2

    said = _stems(" ".join(word for word in words_of(text) if word not in _DENYING)) - _ONLY_ADOPTS
    flags = (option for option in pack.options.values() if isinstance(option, Flag))
    named = (flag for flag in flags if said and said == _stems(flag.label) - _ONLY_ADOPTS)
    return {flag.name: denies(text) == denies(flag.label) for flag in named}


def is_about_another(pack: Pack, text: str, ruling: Ruling) -> bool:
    """Whether the text singles out a character or a piece, and the ruling is on a different one."""
    if _EXCLUDING.intersection(words_of(text)):
        return False
    said = _terms(pack, text)
    grounds = [ruling.text, *(fact.text for fact in ruling.shown), *(rule.quote for rule in ruling.rules)]
    involved = _terms(pack, " ".join([*grounds, *(step.quote for step in ruling.steps)]))
    for name, fact in pack.check(ruling.check).facts.declared.items():
        if isinstance(fact, Choice) and ruling.facts.get(name) is not None:
            named = [terms for value in fact.options if (terms := _terms(pack, value)) and terms <= said]
            if named and not any(terms <= involved for terms in named):
                return True
    return False


def _meets_by_chance(pack: Pack, name: str, terms: set[str]) -> bool:
    """One word in common, which is not in the check's title, says little if most of the sentence is on other things."""
    shared = terms & _profiles(pack)[name].keys()
    is_little = sum(map(_worth, shared)) < min(2, sum(map(_worth, terms)) / 2)
    return is_little and not any(_worth(term) == 1 for term in shared & _stems(pack.check(name).title))


def _citing_the_same(pack: Pack, touched: set[str], terms: set[str]) -> set[str]:
    """The printed sentences that a house rule is most like are changed in every check that cites them."""
    quotes = {quote for ask in pack.asks if topic_of(ask) in touched for quote in ask.quotes.values()}
    shared = {quote: sum(map(_worth, terms & _terms(pack, quote))) for quote in quotes}
    least = max(2, _NEAR_CLOSEST * max(shared.values(), default=0))
    closest = {quote for quote in shared if shared[quote] >= least}
    return {topic_of(ask) for ask in pack.asks if closest.intersection(ask.quotes.values())}


def _adding_up(pack: Pack, touched: set[str]) -> set[str]:
    """A score sheet has few words of its own: its arithmetic is that of other checks."""
    steps = {step for ask in pack.asks if topic_of(ask) in touched for step in ask.steps}
    return {sheet.name for sheet in pack.checks if isinstance(sheet, ScoreSheet) and steps.intersection(sheet.parts)}


@cache
def _profiles(pack: Pack) -> dict[str, Weights]:
    """Each topic's words, weighed by where they stand and by how few topics have them."""
    placed: dict[str, Weights] = {name: {} for name in topics(pack)}
    sharing = Counter(quote for quote, _ in {(q, topic_of(ask)) for ask in pack.asks for q in ask.quotes.values()})
    for weight, name, text in sorted((w, topic_of(a), text) for a in pack.asks for w, text in _texts(pack, a, sharing)):
        placed[name] |= dict.fromkeys(_terms(pack, text), weight)
    having = Counter(term for terms in placed.values() for term in terms)
    rarity = {term: 1 - math.log(times) / math.log(len(placed) + 20) for term, times in having.items()}
    return {name: {term: weight * rarity[term] for term, weight in terms.items()} for name, terms in placed.items()}


def _texts(pack: Pack, ask: Check[Any], sharing: Counter[str]) -> Iterator[tuple[float, str]]:
    facts = ask.facts.declared.values()
    values = (value for fact in facts if isinstance(fact, Choice | Choices) for value in fact.options)
    yield _IN_NAME, f"{ask.name} {ask.title} {ask.question}" if ask.facts.declared else ask.question
    yield _IN_RULE, " ".join(way for rule in ask.rules for way in rule.readings)
    yield from ((_IN_RULE if sharing[quote] < _COMMON else _IN_FACT, quote) for quote in set(ask.quotes.values()))
    with suppress(BrokenPackError):  # The checks run without phrasings.
        yield _IN_FACT, " ".join(one.text for one in pack.phrasings if one.check == ask.name and one.facts is None)
    yield _IN_FACT, " ".join([*(f"{fact.label} {fact.question}" for fact in facts), *values])


def _worth(term: str) -> float:
    """A house rule's figure is mostly the new one, which no printed rule has."""
    return _WEAK if term.isdecimal() or term in _OF_EVERY_GAME else 1


def _terms(pack: Pack, text: str) -> set[str]:
    """The stems that carry meaning, with the reference's word beside each nickname."""
    stems = _stems(text)
    return stems.union(*(proper for nickname, proper in _nicknames(pack) if nickname <= stems))


@cache
def _nicknames(pack: Pack) -> list[tuple[set[str], set[str]]]:
    pairs = [(_stems(nickname), _stems(proper)) for proper, names in pack.nicknames.items() for nickname in names]
    return [pair for pair in pairs if pair[0]]


def _stems(text: str) -> set[str]:
    stems = stems_of(" ".join(word for word in words_of(in_digits(text)) if word not in FUNCTION_WORDS), "en")
    return {in_digits(stem) for stem in set(stems)}  # "sevens"
