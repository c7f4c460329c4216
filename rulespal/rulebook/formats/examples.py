"""Tell examples and flavour text from rules. In doubt, it is a rule."""

import re
from collections.abc import Iterator
from dataclasses import replace

from rulespal.rulebook.document import Section, Span, SpanKind

_EXAMPLE = r"(?:ex[ae]mples?|beispiele?|ejemplos?|exemplos?|esempio|voorbeeld)"
_TITLE = re.compile(rf"(?:\w+ ){{0,2}}{_EXAMPLE}(?: \d+)?|(?:an? )?{_EXAMPLE}\b.*", re.I)
_OPENING = r"(?:^(?:[ -]*|\d+\. )|(?<=[.!?)] ))\(?"  # of a line or a sentence
_LABEL = re.compile(
    rf"{_OPENING}(?=[A-Z])(?i:(?:\w+ )?{_EXAMPLE}(?: [^.:]{{1,50}}| \(\w+\.\))? ?:|{_EXAMPLE} ?\d*(?:\.| [-–—]|$))"
)
_STORY = re.compile(r"(?:Imagine|Suppose|Let[’']s say)\b")
_SENTENCE = re.compile(rf"{_OPENING}(?:For (?:example|instance)|Par exemple|Por ejemplo),.*?(?:[.!?]\)?(?= [A-Z]|$)|$)")
_RULE_WORD = re.compile(
    r"\b(?:players?|cards?|turns?|rounds?|phases?|tiles?|tokens?|dice|die|points?|board|games?|spaces?|pawns?|pieces?"
    r"|actions?|rules?|score[sd]?|deck|draw|discard|must|may|cannot|can[’']t)\b",
    re.I,
)
_CONDITION = re.compile(r"\d|\b(?:if|unless|only|never|always|each|any|not|no|can|notes?|see)\b", re.I)
_PAST = re.compile(r"\b(?:was|were|had|came|went|began|stood|(?<!\bis )(?<!\bare )(?<!\bbe )[a-z]{2,}[^e\W]ed)\b")
_STORY_TITLE = re.compile(r"(?:the )?(?:story|background|backstory|lore|prologue|introduction)", re.I)
_FEWEST_WORDS = 10


def with_asides(section: Section, opens_book: bool, language: str) -> Section:
    if section.text and _TITLE.fullmatch(section.title):
        found = [Span(0, len(section.text), SpanKind.EXAMPLE)]
    else:
        tells_story = opens_book or bool(_STORY_TITLE.fullmatch(section.title))
        found = list(_asides(section, tells_story, language == "en"))
    return replace(section, spans=(*section.spans, *found)) if found else section


def _asides(section: Section, tells_story: bool, english: bool) -> Iterator[Span]:
    italics = {span.start: span.end for span in section.spans if span.kind is SpanKind.ITALIC}
    announced = in_italics = False
    for line in re.finditer(r"^[^|\n].*", section.text, re.M):
        text, (start, end) = line[0], line.span()
        italic = italics.get(start, 0) > end - 3
        label = _LABEL.search(text)
        whole = announced or (in_italics and italic and ":" not in text[:20]) or bool(_STORY.match(text))
        if whole or label:
            yield Span(start + (label.start() if label and not whole else 0), end, SpanKind.EXAMPLE)
        elif english and _is_flavour(text, italic, tells_story, start == 0 and end < len(section.text)):
            yield Span(start, end, SpanKind.FLAVOUR)
        else:
            yield from (Span(start + m.start(), start + m.end(), SpanKind.EXAMPLE) for m in _SENTENCE.finditer(text))
        in_italics = italic and (whole or bool(label))
        announced = bool(label and label.end() == len(text))


def _is_flavour(text: str, italic: bool, tells_story: bool, opens_section: bool) -> bool:
    """It speaks of no part of a game, and is a story or is set apart."""
    quoted = text[0] in '“"' and text[-1] in '”"'
    if not (italic or quoted or tells_story) or text.count(" ") < _FEWEST_WORDS or _RULE_WORD.search(text):
        return False
    if italic and opens_section and text.count(" ") >= 2 * _FEWEST_WORDS and not any(map(str.isdigit, text)):
        return True  # a character's portrait, above its rule
    return len(_PAST.findall(text)) > 1 or ((italic or quoted) and not _CONDITION.search(text))
