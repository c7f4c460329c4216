"""The words of a text, and their stems."""

import re
import unicodedata

import Stemmer

DENIALS = ("no", "not", "never", "cannot", "t", "nothing", "nobody", "none")  # "t" as in "can't"
_FUNCTION_WORDS = """
a about actually after again all also am an and another any anything are as at be because been before being but by
can could d did do does doing don doesn didn even ever for from get gets getting go goes got had happen happens has
have he her here him his how i if in into is isn it its just kind ll m many may me might much must my no not now of
off ok okay on one or our out please re really right s shall she should so some someone something still such t than
that the their them then there these they thing this those to too up us ve was we were what when where whether which
while who whom whose why will with won would yeah yes you your
"""
FUNCTION_WORDS = frozenset(_FUNCTION_WORDS.split())

TYPED_WORD = re.compile(r"[^\W_]+(?:['’/][^\W_]*)?")  # whole, as in "can't" and "w/o"


def words_of(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", text).casefold())


def stems_of(text: str, language: str) -> list[str]:
    words = words_of(text)
    try:
        # A stemmer must not be shared between threads, and costs microseconds to make.
        stems: list[str] = Stemmer.Stemmer(language, 0).stemWords(words)
    except KeyError:
        return words
    return stems


def content_stems(text: str, language: str = "en") -> set[str]:
    return set(stems_of(" ".join(word for word in words_of(text) if word not in FUNCTION_WORDS), language))


def has_phrase(text: str, *phrases: str) -> bool:
    """Whether one of `phrases`, given in lower case, stands in `text` as whole words."""
    words = f" {' '.join(words_of(text))} "
    return any(f" {phrase} " in words for phrase in phrases)
