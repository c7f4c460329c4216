"""What kind of answer a question wants."""

import re
from enum import Enum, auto
from itertools import pairwise

from rulespal.text.players import without_player_counts
from rulespal.text.words import has_phrase, words_of

_LONGEST_PLAIN, _LONGEST_WITH_A_SCENE = 20, 13  # words
_NUMBERED = frozenset(["round", "chapter", "phase", "stage", "step", "age", "rule"])  # their number is a name

_SUBJECT = r" (?:it|that|i|he|she|the|my|there)\b"  # tells the English "was" from the German
_ASKING = (
    "what|which|who|whom|whose|where|when|why|how"
    "|que|qu|quel|quelle|quels|quelles|qui|quoi|où|quand|pourquoi|comment|combien"
    f"|was(?!{_SUBJECT})|welche[rsnm]?|wer|wen|wem|wo|woher|wohin|wann|warum|wie|wieviele?"
)
_VERBS = (
    f"can|could|may|must|do|does|did|is|are|am|was(?={_SUBJECT})|were|will|would|should|shall|has|have|need"
    "|puis|peut|peux|peuvent|pouvons|dois|doit|doivent|faut|est-ce|est-il|y a|ai-je|a-t"
    "|(?:je|on|tu) (?:ne )?(?:peu[xt]|doi[st])"
    "|darf|dürfen|kann|können|muss|müssen|ist|sind|gibt['’]?s?|hat|wird|werden|gilt|zählt"
    rf"|(?!(?:{_ASKING}|wenn|falls|ob|als)\b)(?:\w+ (?:ich|wir)|\w+t man)"  # German puts any verb first
)
_FILLER = (
    r"(?:(?:and|so|but|or|ok|okay|then|also|wait|et|und|in|on|at|to|for|from|by|with|during|after|à|de|mit|bei)\s+)*"
)
_CLAUSE_BREAK = re.compile(r"[,.;:!?–—]+(?:\s+|$)")
_OPENS_ASKING = re.compile(rf"{_FILLER}(?:{_ASKING})(?:s|'s)?\b", re.I)
_OPENS_WITH_VERB = re.compile(rf"{_FILLER}(?:{_VERBS})(?:n?['’]?t)?\b", re.I)
# "When I roll a seven, ..." sets the scene; "when do I roll" asks.
_SETS_THE_SCENE = re.compile(
    r"(?:when|quand)\s+(?:I|you|we|he|she|they|it|an?|the|my|some\w+|two|je|on|un|le|la)\b", re.I
)
_ASKS_LAST = re.compile(r"\b(?:quoi|où|quand|comment)\W*$", re.I)  # spoken French: "on peut aller où ?"
_ASKS_ANYWHERE = re.compile(r"\b(?:what|which|who|where|why|how|combien|wie ?viele?)\b", re.I)
_VERB_AND_SUBJECT = re.compile(
    rf"\b(?:{_VERBS})\s+(?:I|we|you|they|my|our)\b|\b(?:does|can) (?:an?|the|it|that|s?he)\b"
    r"|\w-(?:je|on|il|elle|ils|nous)\b",
    re.I,
)
_SEEKS_AGREEMENT = re.compile(
    r"\b(?:ok|okay|allowed|legal|right|yeah|yes|correct|fine|too|still|actually|any way to|possible to|le droit d\w*)\b"
    r"|(?:^|, )(?:so (?:I|we|you|s?he|they|it|the|my)|enough|room for)\b",
    re.I,
)
_ENDS_ON_A_TAG = re.compile(r"(?:, (?:right|true|correct|yes|no)|(?<!the)(?<!my)(?<!is) right\?)\W*$", re.I)
_GUESS = re.compile(r"\b\d+(?= (?:\w+ )?right\?)|, \d+\W*$")  # "it lasts 12 rounds right? how many"
_AMOUNT = re.compile(r"\bhow (?:many|much|far|big|high|old)\b|\bcombien\b|\bwie ?viele?n?\b", re.I)
_MEASURE = re.compile(
    r"\b(?:max\w*|min(?:imum)?|limit|cap|size|value|costs?|price|worth|number|percent\w*|highest|lowest|furthest|most"
    r"|adds?|(?:what|which) (?:round|turn|chapter|age))\b|\d\W*$",
    re.I,
)
# A bare yes is no answer to "do I draw one, or do I draw two?".
_ALTERNATIVES = re.compile(
    rf"\bor (?:{_VERBS}) (?!not\b)|\bor (?:\d+|two|three|four|five|six|after|before|down|just|only)\b"
    r"|^(?:do|does|is|are|should|must|will)\b(?:(?!\beither\b)[^,])* or (?!(?:not|more|less|fewer|higher|lower)\b)",
    re.I,
)


class Kind(Enum):
    YES_OR_NO = auto()
    AMOUNT = auto()
    PERHAPS_AMOUNT = auto()  # "what is the limit?", "what does it cost?"
    OPEN = auto()


def kind_of(question: str) -> Kind:
    kind = _grammatical_kind(question)
    return Kind.PERHAPS_AMOUNT if kind is Kind.OPEN and _MEASURE.search(question) else kind


def _grammatical_kind(question: str) -> Kind:
    """The last clause that asks anything decides: players tell their story first."""
    if _ENDS_ON_A_TAG.search(question):
        return Kind.YES_OR_NO
    earlier, _, last = question.rpartition("? ")
    if earlier and has_phrase(last, "ok", "okay", "allowed", "legal") and kind_of(last) is Kind.YES_OR_NO:
        return Kind.YES_OR_NO  # "Which cards do I pay? Any colour ok?"
    for clause in reversed(_CLAUSE_BREAK.split(question.strip())):
        if _ASKS_LAST.search(clause) or _offers_another(clause):
            return Kind.OPEN
        if _OPENS_WITH_VERB.match(clause):
            return Kind.AMOUNT if "combien" in clause else _closed(clause)
        if _AMOUNT.search(clause):
            return Kind.AMOUNT
        if _asks(clause):
            return Kind.OPEN
    if _ASKS_ANYWHERE.search(question):
        return Kind.OPEN
    return _closed(question) if _VERB_AND_SUBJECT.search(question) or _SEEKS_AGREEMENT.search(question) else Kind.OPEN


def _offers_another(clause: str) -> bool:
    """As in "Do I draw first, or after moving?", but not "..., or not?"."""
    first, *rest = words_of(clause) or [""]
    return (
        first in ("or", "ou", "oder")
        and rest[:1] not in ([], ["not"], ["no"], ["pas"], ["nicht"])
        and not _asks(clause)
    )


def _closed(clause: str) -> Kind:
    return Kind.OPEN if _ALTERNATIVES.search(clause) else Kind.YES_OR_NO


def tells_a_situation(question: str) -> bool:
    """Whether a rule must be applied to the player's own figures or story, which a small model cannot do."""
    if kind_of(question) is Kind.AMOUNT:
        question = _GUESS.sub("", question).replace(" twice", " 2 times")
    words = words_of(without_player_counts(question))
    # "Can two ships share a space?" speaks of any two.
    pairs = pairwise(words[1:] if words[:2] in (["can", "2"], ["may", "2"], ["do", "2"]) else ["", *words])
    figures = [word for before, word in pairs if word[0].isdigit() and before not in _NUMBERED]
    return len(words) > (_LONGEST_WITH_A_SCENE if _sets_a_scene(question) else _LONGEST_PLAIN) or bool(
        set(figures) - {"1"}
    )


def _sets_a_scene(question: str) -> bool:
    """Whether something is told before anything is asked: "I passed, can I still trade?"."""
    return not stands_alone(_CLAUSE_BREAK.split(question.strip())[0])


def stands_alone(question: str) -> bool:
    """Whether some clause is a question in itself, unlike "and for the last player?"."""
    clauses = _CLAUSE_BREAK.split(question.strip())
    return any(_OPENS_WITH_VERB.match(clause) or _asks(clause) for clause in clauses)


def _asks(clause: str) -> bool:
    return bool(_OPENS_ASKING.match(clause) and not _SETS_THE_SCENE.match(clause))


def as_sentence(question: str) -> str:
    """With a capital and a question mark, as the reader saw questions in training."""
    question = " ".join(question.split()).rstrip("?!. ")
    return f"{question[:1].upper()}{question[1:]}?"
