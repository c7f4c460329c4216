"""Check the reader's number against its sentence: it does no sums, and takes any number beside the right noun."""

import re
from itertools import pairwise

from rulespal.text.numbers import in_digits, numbers_in
from rulespal.text.players import USUAL_TABLES, player_counts, without_player_counts
from rulespal.text.words import content_stems, has_phrase, stems_of, words_of

_CHANGE = content_stems("additional extra bonus plus add gain increase new worth")
_LOSS = content_stems("lose lost penalty subtract deduct cost")
_SHARE = ("deal", "deals", "dealt", "give", "gives", "take", "takes", "draw", "draws", "get", "gets", "i have")
_STOCK = ("are there", "are there in total", "are there in all", "in the game", "in the box")
_MOST = ("max", "maximum", "at most", "the most", "up to", "highest", "farthest", "furthest")
_LEAST = ("min", "minimum", "at least", "the least", "fewest", "lowest")
_RANGE = re.compile(r"\b(\w+)(?: or | to | ?[-–] ?)(\w+)\b", re.I)
_COUNTED = re.compile(r"\b(?:how many|number of) (.+?)(?= (?:do|does|are|is|for|with|in|at|go|should|if|to)\b|$)", re.I)
_PLAYERS = r"(?:the )?number of players|as many (?:\w+ ){1,3}as (?:there are )?players"
_SUMS = (
    re.compile(rf"(?<!twice )(?<!half )(?<!times )(?<!the )(?:{_PLAYERS}),? (?P<way>plus|minus) (?P<by>\w+)", re.I),
    re.compile(
        r"(?P<by>\w+(?: \w+)?) (?P<way>more|fewer|less) (?:\w+ ){0,3}than (?:there are |the number of )?players"
    ),
)


def checked(number: int | None, sentence: str, question: str) -> int | None:
    """The amount that `sentence` gives in answer to `question`, where the reader said `number`."""
    if (amount := worked_out(sentence, question)) is not None:
        return amount
    if (
        number is None
        or has_phrase(sentence, "and a half")
        or not _states(sentence, number, question)
        or _counts_something_else(number, sentence, question)
    ):
        return None
    if number not in (stated := numbers_in(sentence)) and -number in stated:  # the reader drops a sign
        return abs(number) if _LOSS & content_stems(question) else -number
    return _end_asked_for(number, sentence, question)


def _states(sentence: str, number: int, question: str) -> bool:
    """Whatever its sign. "Draw a card" states 1, of cards or of what is drawn."""
    if stated := numbers_in(sentence):
        return abs(number) in map(abs, stated)
    words = ["", *words_of(sentence)]
    around = (" ".join(words[at - 1 : at + 3]) for at, word in enumerate(words) if word in ("a", "an", "single"))
    return number == 1 and any(content_stems(phrase) & content_stems(question) for phrase in around)


def worked_out(sentence: str, question: str) -> int | None:
    """An amount such as "the number of players plus one", for the table that the question names."""
    tables, counted = player_counts(question), _COUNTED.search(question)
    sums = [found for pattern in _SUMS for found in pattern.finditer(sentence)]
    if len(tables) != 1 or len(sums) != 1 or not counted or _CHANGE & content_stems(question):
        return None
    by = numbers_in(sums[0]["by"])
    if len(by) != 1 or len(numbers_in(sentence)) != 1:  # another number may be a cap or a condition
        return None
    if set(stems_of(counted[1], "en")[-1:]).isdisjoint(stems_of(sentence, "en")):
        return None
    amount = min(tables) + (by[0] if sums[0]["way"].lower() in ("plus", "more") else -by[0])
    return amount if amount >= 0 else None


def is_for_another_table(sentence: str, question: str) -> bool:
    """Whether the sentence holds for some numbers of players only, and the question names none of them."""
    stated, asked = player_counts(sentence), player_counts(question)
    if not stated or has_phrase(sentence, "more than", "fewer", "less", "up to", "otherwise", "except", "unless"):
        return False
    if asked:
        return stated.isdisjoint(asked) and asked.isdisjoint(numbers_in(without_player_counts(sentence)))
    return not stated >= USUAL_TABLES and not has_phrase(question, "players", "people")


def _end_asked_for(number: int, sentence: str, question: str) -> int:
    """Of "2 to 4" or "4 or 5" the reader gives either end, whichever was asked for."""
    ranges = [[*numbers_in(low), *numbers_in(high)] for low, high in _RANGE.findall(sentence)]
    ends = [pair for pair in ranges if len(pair) == 2 and pair[0] < pair[1] and number in pair]
    most, least = has_phrase(question, *_MOST), has_phrase(question, *_LEAST)
    if len(ends) != 1 or most == least:
        return number
    return max(ends[0]) if most else min(ends[0])


def _counts_something_else(number: int, sentence: str, question: str) -> bool:
    asks_for_the_stock = " ".join(words_of(question)).endswith(_STOCK)
    if asks_for_the_stock and has_phrase(sentence, *_SHARE):
        return True
    return _is_an_increase(number, sentence, question) or _is_no_limit(sentence, question)


def _is_no_limit(sentence: str, question: str) -> bool:
    """A list of components, "28 treasure cards", does not say how many one may have."""
    is_a_tally = sentence.removeprefix("- ")[:1].isdigit() and not has_phrase(sentence, "limit", "per", *_MOST)
    return is_a_tally and has_phrase(question, "can", "may") and has_phrase(question, "have", "hold", "keep", "own")


def _is_an_increase(number: int, sentence: str, question: str) -> bool:
    pairs = list(pairwise(words_of(in_digits(sentence))))
    increases = sum(
        pairs.count(pair) for pair in [(f"{number}", "additional"), (f"{number}", "extra"), ("plus", f"{number}")]
    )
    return increases == numbers_in(sentence).count(number) > 0 and not _CHANGE & content_stems(question)
