"""Read the number in a short answer."""

import re

_ENGLISH = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen"
_FRENCH = "zéro une deux trois quatre cinq six sept huit neuf dix onze douze"
_GERMAN = "null eins zwei drei vier fünf sechs sieben acht neun zehn elf zwölf"
_VALUES = {word: value for words in (_ENGLISH, _FRENCH, _GERMAN) for value, word in enumerate(words.split())}
_VALUES |= {"none": 0, "nothing": 0, "once": 1, "twice": 2, "twenty": 20, "thirty": 30, "forty": 40, "fifty": 50}
_NUMERAL = re.compile(r"\d{1,3}(?:,\d{3}){1,2}(?!\d)|\d+(?:[.,/]\d+)?|[^\W\d_]+")


def numbers_in(text: str) -> list[int]:
    """The whole numbers, in digits or in words. A sign is left to the sentence that is quoted with them."""
    found = []
    for word in _NUMERAL.findall(text.casefold()):
        digits = re.sub(r",(?=\d{3})", "", word)
        if digits.isdecimal() and len(digits) < 10:
            found.append(int(digits))
        elif word in _VALUES:
            found.append(_VALUES[word])
    return found
