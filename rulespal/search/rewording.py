"""Bring a player's words closer to the book's: shorthand, typos, clipped words and synonyms.

No game's vocabulary is listed here. It comes from the documents, and likeness of meaning from the reranker.
"""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import takewhile

import numpy as np

from rulespal.models.encoders import WordMeanings
from rulespal.models.hub import Floats
from rulespal.text.shorthand import long_form
from rulespal.text.spelling import clipped_from, slip_for
from rulespal.text.words import FUNCTION_WORDS, TYPED_WORD, content_stems, stems_of, words_of

_LIKE = 0.3  # the cosine from which two words count as synonyms
_SYNONYMS = 3
_KINDS = ("rules", "rulebook", "faq")  # A document's title has the game's name before these.


class Vocabulary:
    """The words of one document."""

    def __init__(self, texts: Sequence[str], language: str) -> None:
        self.language = language
        counts = Counter(word for text in texts for word in words_of(text) if word.isalpha())
        self.words = [word for word, _ in counts.most_common() if word not in FUNCTION_WORDS]
        self.stems = set(stems_of(" ".join(counts), language))
        self.compounds = _compounds(texts, counts)
        capitalised = Counter(word.casefold() for text in texts for word in re.findall(r"\b[A-Z][a-z]+", text))
        self.names = {word for word, times in capitalised.items() if times >= 0.9 * counts[word]}
        self._meanings: tuple[list[str], Floats] | None = None

    def __contains__(self, word: str) -> bool:
        return all(stem in self.stems for stem in stems_of(word, self.language))

    def synonyms(self, word: str, meanings: WordMeanings) -> list[tuple[str, float]]:
        if self._meanings is None:
            known = [word for word in self.words if meanings.knows(word)]
            self._meanings = known, meanings.of(known)
        known, vectors = self._meanings
        cosines = vectors @ meanings.of([word])[0]
        return [(known[i], float(cosines[i])) for i in np.argsort(-cosines)[: _SYNONYMS + 2] if cosines[i] >= _LIKE]


def _compounds(texts: Sequence[str], counts: Counter[str]) -> dict[str, str]:
    """What a player may type as one word: "vp" for victory points, "setup" for set-up."""
    found = (pair for text in texts for pair in re.findall(r"\b([^\W\d_]+) (?=([^\W\d_]+))", text.casefold()))
    pairs = Counter(pair for pair in found if FUNCTION_WORDS.isdisjoint(pair))
    likeliest_last = sorted(pairs, key=lambda pair: (pairs[pair], counts[pair[0]]))
    initials = {first[0] + second[0]: f"{first} {second}" for first, second in likeliest_last}
    hyphenated = (word for text in texts for word in re.findall(r"[^\W\d_]+-[^\W\d_]+", text))
    return initials | {word.replace("-", "").casefold(): word for word in hyphenated}


@dataclass(frozen=True)
class Wording:
    plain: str
    glossed: str  # the same, with the book's word after each word that the book lacks
    terms: list[dict[str, float]]  # for each word that carries meaning: it and its stand-ins, with their weights


def spelt_out(question: str, books: Sequence[Vocabulary], meanings: WordMeanings | None) -> str:
    """An English question without its shorthand and typos."""
    spelt = TYPED_WORD.sub(lambda word: _spell(word[0], books, meanings), question)
    return " ".join(spelt.split()).lstrip(", ") or question


def without_title(question: str, titles: Iterable[str]) -> str:
    """The game's name, as in "can I sell items in Kites?", would find the title page and the list of components."""
    names = (r"\W+".join(takewhile(lambda word: word not in _KINDS, words_of(title))) for title in titles)
    if not (name := "|".join(filter(None, names))):
        return question
    aside = rf"\b(?:in|on|for) (?:the )?(?:{name})(?: game)?(?=[,?.]|$)"
    tacked_on = rf"(?<!\ba)(?<!\bthe)(?<!\bto) (?:{name})(?=\W*$)"
    rest = re.sub(f"(?i){aside}|{tacked_on}", "", question).strip(", ")
    return rest if content_stems(rest) else question


def reword(plain: str, books: Sequence[Vocabulary], meanings: WordMeanings | None) -> Wording:
    terms, glosses = [], {}
    for word in dict.fromkeys(words_of(plain)):
        if word in FUNCTION_WORDS:
            continue
        stand_ins = _stand_ins(word, books, meanings)
        terms.append({**dict(stand_ins), word: 1.0})
        if stand_ins and meanings and not any(word in book for book in books):
            glosses[word] = stand_ins[0][0]
    glossed = TYPED_WORD.sub(lambda w: f"{w[0]} ({glosses[w[0].lower()]})" if w[0].lower() in glosses else w[0], plain)
    return Wording(plain, glossed, terms)


def likeness(one: str, other: str, books: Sequence[Vocabulary], meanings: WordMeanings | None) -> float:
    """How alike two words are in meaning, and in being the names of things in the game."""
    one, other = one.casefold(), other.casefold()
    named = 0.25 * any(one in book.names and other in book.names for book in books)
    if meanings and meanings.knows(one) and meanings.knows(other):
        first, second = meanings.of([one, other])
        return named + float(first @ second)
    return named + 0.1


def _stand_ins(word: str, books: Sequence[Vocabulary], meanings: WordMeanings | None) -> list[tuple[str, float]]:
    found = []
    if meanings and word.isalpha():
        root = next((root for root in (word, word.removesuffix("s")) if meanings.knows(root)), None)
        found = [pair for book in books for pair in book.synonyms(root, meanings)] if root else []
    if len(word) > 4 and not any(word in book for book in books):
        # A proper word may still be the one that captions misheard or a scan misread.
        found += [(near, _LIKE) for near in slip_for(word, [known for book in books for known in book.words])]
    return sorted((pair for pair in found if pair[0] != word), key=lambda pair: -pair[1])[: _SYNONYMS + 1]


def _spell(typed: str, books: Sequence[Vocabulary], meanings: WordMeanings | None) -> str:
    word = typed.casefold()
    if (long := long_form(typed)) is not None:
        return long
    if not word.isalpha() or word in FUNCTION_WORDS or any(word in book for book in books):
        return typed
    vowelless = not re.search("[aeiouy]", word)
    if len(word) > 2 or vowelless:
        for book in books:
            if compound := book.compounds.get(word) or book.compounds.get(word.removesuffix("s")):
                return compound
    if len(word) < 3 or not (vowelless or (meanings and not meanings.is_word(word))):
        return typed  # Without a dictionary a typo cannot be told from a word; `_stand_ins` still allows for it.
    known = [known for book in books for known in book.words]
    if vowelless:
        return next((known for known in known if re.sub("(?<=.)[aeiou]", "", known) == word), typed)
    return next(iter(slip_for(word, known) or clipped_from(word, known)), typed)
