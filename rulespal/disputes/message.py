"""A player's message, made ready for the model: the book's names for things, and the numbers that it holds."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from rulespal.engine import Choice, Choices
from rulespal.text.language import language_of
from rulespal.text.numbers import in_digits, numbers_in
from rulespal.text.spelling import slip_for
from rulespal.text.words import words_of

_SMALL = "one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve"
_NUMBER = rf"(?:\d{{1,3}}|{_SMALL})\b(?![:/.]\d)"
_AND = r"(?:,? (?:and|plus|&) (?:an? )?|, ?(?:an? )?| ?\+ ?)"
_THINGS = rf"(?: (?!(?:and|plus|{_SMALL})\b)[a-z][a-z-]*)"
_RUN = rf"{_NUMBER}(?:(?:{_AND}|[ -]){_NUMBER})+"  # "4, 7 and 3"
_LIST = rf"(?:{_NUMBER}{_THINGS}{{1,2}}{_AND})+{_NUMBER}{_THINGS}"  # "4 wood, 3 wool and 3 ore"
_SERIES = re.compile(rf"(?<![\w:/.$-])(?!\d+,\d{{3}}\b|\d+-\d+\b(?!-))(?:(?P<run>{_RUN})|{_LIST})", re.IGNORECASE)
_SHARED = re.compile(r"\b(?:both|each|same|too|also|tied?|all of|everyone|as well)\b", re.IGNORECASE)
_WORD = re.compile(r"(?:(?<!\w)[-−]|minus )?\d+(?:,\d{3})*|[^\W\d_]+")
_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth".split()  # noqa: SIM905
_IMPLIED = {word: value for value, word in enumerate(_ORDINALS, 1)} | {"both": 2, "pair": 2, "couple": 2, "double": 2}


@dataclass(frozen=True)
class Message:
    text: str
    numbers: Sequence[int]  # all that a number fact may be; never the model's own
    runs: Sequence[Sequence[int]]  # numbers that stand side by side, as dice do
    sums: Collection[int]  # those of the numbers that the player did not write

    @property
    def counts(self) -> Counter[int]:
        """How often each number is written. Of "we both rolled 17", or "2 each", that tells nothing."""
        if _SHARED.search(self.text):
            return Counter()
        return Counter(int(found) for found in re.findall(r"-?\d{1,6}", self.text))


def is_readable(typed: str) -> bool:
    """The model was trained on English, and would round a fraction to one of the whole numbers that it is offered."""
    return language_of([typed]) == "en" and not re.search(r"\d\.\d|[¼-¾]", typed)


def message_of(typed: str, nicknames: Mapping[str, Sequence[str]]) -> Message:
    """The model cannot add, so each series of numbers is followed by its sum."""
    text = in_digits(renamed(typed, nicknames))
    text = re.sub(r"(?i)\ball (?:but|except)\b", "not all, missing", text)  # The model takes it for "all".
    runs = [_parts(found[0]) for found in _SERIES.finditer(text) if found["run"]]
    summed = _SERIES.sub(_with_sum, text)
    numbers = _numbers_in(summed)
    return Message(summed, numbers, runs, set(numbers) - set(_numbers_in(text)))


def _numbers_in(text: str) -> list[int]:
    implied = [_IMPLIED[word] for word in re.findall(r"\w+", text.casefold()) if word in _IMPLIED]
    digits = [int(found) for found in re.findall(r"(?<![\d,.])\d{1,6}(?![,.]?\d)", text)]  # "3:1", "x2", "2nd", "-5"
    return list(dict.fromkeys([*numbers_in(text), *digits, *implied, 0, 1]))


def numbers_placed(text: str) -> Iterator[tuple[int, int]]:
    """Each number that a prepared message writes or implies, with the place where its word ends."""
    for word in _WORD.finditer(text):
        numbers = [implied] if (implied := _IMPLIED.get(word[0].casefold())) else numbers_in(word[0])
        yield from ((number, word.end()) for number in numbers)


def renamed(text: str, nicknames: Mapping[str, Sequence[str]]) -> str:
    names = {name.casefold(): name for name in nicknames}  # so that a nickname within a name is left alone
    names |= {nickname.casefold(): name for name, some in nicknames.items() for nickname in some}
    either = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
    return re.sub(rf"(?i)\b(?:{either})\b", lambda m: names.get(m[0].casefold(), m[0]), text) if names else text


def options_named(fact: Choice[Any] | Choices[Any], text: str) -> list[str]:
    """The options whose words all stand in the text, a slip of the thumb aside."""
    wanted = {option.value: words_of(option.value) for option in fact.options}
    known = [word for words in wanted.values() for word in words]
    said = {meant for word in words_of(text) for meant in (word, *slip_for(word, known))}
    return [option for option, words in wanted.items() if said.issuperset(words)]


def _parts(series: str) -> list[int]:
    return [number for word in re.findall(rf"(?i)\b(?:\d+|{_SMALL})\b", series) for number in numbers_in(word)]


def _with_sum(series: re.Match[str]) -> str:
    parts = _parts(series[0])
    return f"{', '.join(map(str, parts)) if series['run'] else series[0]} ({sum(parts)} in all)"
