"""Tell a request to be taught from a question on one rule.

A request can be put in words that fit every game. So a clause that names anything of this game's own is none, and a
small classifier, fitted to requests.txt at first need, sorts the rest.
"""

import re
from collections import Counter
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from rulespal.rulebook import Entry, Rulebook
from rulespal.teaching.parts import Part
from rulespal.text.numbers import in_digits, numbers_in
from rulespal.text.players import player_counts, without_player_counts
from rulespal.text.questions import Kind, kind_of, stands_alone
from rulespal.text.shorthand import without_shorthand
from rulespal.text.spelling import slip_for
from rulespal.text.words import FUNCTION_WORDS, content_stems, stems_of, words_of

WHOLE_GAME = (Part.GOAL, Part.SETUP, Part.TURN, Part.END)

_MOST_PLAYERS = 12
_LABELS = {"all": WHOLE_GAME} | {part.name.lower(): (part,) for part in Part}
_CLAUSE_BREAK = re.compile(r"[,.;:!?–—]+| (?:and|&|-) (?=(?:how|wh\w+)\b)", re.I)
_POLITE = re.compile(r"\b(?:can|could|would|will) (?:you|u|someone|somebody|anyone) ", re.I)
_SURE, _SURE_DESPITE_A_WORD = 0.5, 0.75
_OFTEN = 4  # times in a book, from which a word is one of its terms


@dataclass(frozen=True)
class Request:
    parts: tuple[Part, ...]
    players: int | None
    is_plain: bool  # False if one of its words is unknown, and may ask for something else


@dataclass(frozen=True)
class _Clause:
    text: str
    parts: tuple[Part, ...]  # those that it asks to be taught
    is_plain: bool
    has_terms: bool  # of this game's own


@dataclass(frozen=True)
class _Sorter:
    words: list[str]  # those that fit every game
    stems: frozenset[str]
    model: Any


def request_in(question: str, rulebook: Rulebook) -> Request | None:
    book = _stems_in(rulebook.entries)
    texts = _CLAUSE_BREAK.split(_POLITE.sub("", _untitled(question, rulebook)))
    clauses = [_clause(text, book) for text in texts if text.strip()]
    requests = [clause for clause in clauses if clause.parts]
    if not requests or any(_asks_for_more(clause, requests[0], clauses) for clause in clauses if not clause.parts):
        return None
    named = list(dict.fromkeys(part for each in requests if each.parts != WHOLE_GAME for part in each.parts))
    return Request(tuple(named) or WHOLE_GAME, _players(question, named), all(each.is_plain for each in requests))


def _asks_for_more(clause: _Clause, request: _Clause, clauses: list[_Clause]) -> bool:
    """Small talk may stand around a request, and an open question after it. A situation may not."""
    if not stands_alone(clause.text) or _drops_its_subject(clause.text):
        return clause.has_terms
    if not content_stems(clause.text) and not _is_closed(clause.text):  # "Setting up: what do we do?"
        return False
    follows = stands_alone(request.text) and clauses.index(request) < clauses.index(clause)
    return not follows or (clause.has_terms and _is_closed(clause.text))


def _drops_its_subject(clause: str) -> bool:
    """A clause such as "haven't played in years" tells, where "haven't I won?" asks."""
    words = words_of(without_shorthand(clause))
    return words[1:2] == ["t"] and FUNCTION_WORDS.isdisjoint(words[2:3])


def _is_closed(clause: str) -> bool:
    return kind_of(clause) in (Kind.YES_OR_NO, Kind.AMOUNT)


def _clause(text: str, book: Counter[str]) -> _Clause:
    words = _words(text, book)
    strange = content_stems(" ".join(words)) - _sorter().stems
    may_request = len(strange) <= 1 and not any(book[stem] for stem in strange) and not _is_closed(text)
    parts = _parts(words, _SURE_DESPITE_A_WORD if strange else _SURE) if may_request else ()
    return _Clause(text, parts, not strange, any(book[stem] >= _OFTEN for stem in strange))


def _parts(words: list[str], least: float) -> tuple[Part, ...]:
    model = _sorter().model
    chance, label = max(zip(model.predict_proba([" ".join(words)])[0], model.classes_, strict=True))
    return _LABELS.get(label, ()) if chance >= least else ()


def _players(question: str, named: list[Part]) -> int | None:
    """In a request for the set-up, a bare number is that of the players: "we are three"."""
    counts = player_counts(question) or set(numbers_in(in_digits(question)) if named == [Part.SETUP] else ())
    return counts.pop() if len(counts) == 1 and 0 < min(counts) <= _MOST_PLAYERS else None


def _untitled(question: str, rulebook: Rulebook) -> str:
    """With "the game" for its title. An imported game's may have a word more, as in "Acquire rules"."""
    words = words_of(rulebook.title)[:8]
    names = [words[start:end] for start in range(len(words)) for end in range(start + 1, len(words) + 1)]
    names = [name for name in names if len(name) >= len(words) - 1 and not FUNCTION_WORDS.issuperset(name)]
    pattern = "|".join(r"\W+".join(map(re.escape, name)) for name in sorted(names, key=len, reverse=True))
    return re.sub(rf"(?<!\bthe )(?<!\ba )\b(?:{pattern})\b", "the game", question, flags=re.I) if names else question


def _words(clause: str, book: Counter[str]) -> list[str]:
    """Spelt out, and without the adverbs, which change nothing here."""
    words = []
    for word in _plain(clause):
        [stem] = stems_of(word, "en")[:1] or [word]
        if stem in _sorter().stems or word in FUNCTION_WORDS:
            words.append(word)
        elif not word.endswith("ly"):
            words += (not book[stem] and slip_for(word, _sorter().words)[:1]) or [word]
    return words


def _plain(text: str) -> list[str]:
    spelt = without_shorthand(without_player_counts(text))
    return ["9" if word.isdigit() else word for word in words_of(spelt)]


@lru_cache(16)
def _stems_in(entries: tuple[Entry, ...]) -> Counter[str]:
    """A word of a title counts as a term."""
    texts = (f"{entry.section.title} " * _OFTEN + entry.section.text for entry in entries)
    return Counter(stem for text in texts for stem in stems_of(text, "en"))


@cache
def _sorter() -> _Sorter:
    from sklearn.feature_extraction.text import TfidfVectorizer
    from sklearn.linear_model import LogisticRegression
    from sklearn.pipeline import make_pipeline

    examples = []
    for block in Path(__file__).with_suffix(".txt").read_text(encoding="utf-8").split("\n== ")[1:]:
        label, _, listed = block.partition("\n")
        examples += [(" ".join(_plain(text)), label) for text in re.split(r"[|\n]", listed) if text.strip()]
    words = sorted({word for text, label in examples if label != "other" for word in text.split()})
    stemmed = TfidfVectorizer(tokenizer=lambda text: ["^", *stems_of(text, "en"), "$"], token_pattern=None)
    model = make_pipeline(stemmed.set_params(ngram_range=(1, 2)), LogisticRegression(C=100, max_iter=200))
    model.fit(*zip(*examples, strict=True))
    return _Sorter(words, frozenset(stems_of(" ".join(words), "en")), model)
