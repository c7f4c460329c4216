"""How a question is put, which decides what kind of ruling can answer it, and what "yes" then means."""

import re
from enum import StrEnum
from typing import Any, Literal

from rulespal.disputes.queries import UNSAID, FactModel
from rulespal.engine import Check, Effect, Verdict
from rulespal.models.t5.quiz import Query
from rulespal.text.numbers import numbers_in
from rulespal.text.questions import Kind, kind_of
from rulespal.text.words import DENIALS, has_phrase

YesNo = Literal["yes", "no"]

_SURE = 0.6
_CLAUSE = r"(?:^|[,.:;?] |\b(?:so|and|but|then) )"
_EXPLAIN = re.compile(r"(?:how|where|why|explain|tell me|when (?:do|does|is|are|can|may)|what (?:is|are) an?)\b")
_TO_GET = re.compile(r"\b(?:do|does) (?:\w+ ){1,3}(?:get|keep|gain|earn|win)\b(?! \w+ed\b)", re.I)  # as good as "may"


class Form(StrEnum):
    FIGURE = "figure"  # "how many?"
    BANNED = "banned"  # "is that cheating?": an illegal move means yes
    MUST = "must"  # "do I have to?"
    MAY = "may"  # "can I?", "is this right?"
    WHETHER = "whether"  # any other question for a yes or no
    EXPLAIN = "explain"  # "how does it work?", "where?", with no figures on the table
    WHAT = "what"  # "what do I score?", "who wins?"
    OPEN = "open"  # a move that is simply told

    def fits(self, ask: Check[Any]) -> bool:
        """Whether an ask can give a ruling that this form takes."""
        effects = {rule.effect for rule in ask.rules}
        if self is Form.FIGURE:
            return Effect.COMPUTES in effects or effects == {Effect.LEAVES_OPEN}
        only_computes = Effect.COMPUTES in effects and Effect.ALLOWS not in effects and not ask.claim
        return self.takes(Verdict.OUTCOME) or not only_computes

    def takes(self, verdict: Verdict | None) -> bool:
        if self is Form.FIGURE:
            return verdict not in (Verdict.LEGAL, Verdict.ILLEGAL)
        return verdict is not Verdict.OUTCOME or self not in (Form.MAY, Form.BANNED)

    def expects(self, verdict: Verdict | None) -> bool:
        """Of the verdicts that it takes, whether this is of the kind that was asked for."""
        if self is Form.WHAT:
            return verdict is not Verdict.LEGAL
        return verdict is not Verdict.OUTCOME or self not in (Form.MUST, Form.WHETHER)


_WORDINGS = {
    Form.BANNED: r"\b(?:illegal|cheating|forbidden|banned|prohibited|blocked|against the rules|wrong)\b",
    Form.MUST: r"\b(?:ha(?:ve|s) to|needs? to|must|required|forced|obliged|mandatory|compulsory)\b",
    Form.MAY: rf"{_CLAUSE}(?:can|may|could)\b(?!['’]t| not)|\b(?:can|may|could) (?:i|we|s?he|they|you)\b"
    r"|\b(?:ok|okay|legal|allowed|fine|legit|valid|permitted|possible)\b",
}


def form_of(typed: str) -> Form:
    kind, asked = kind_of(typed), last_question(typed).casefold()
    if kind is Kind.AMOUNT:
        return Form.FIGURE
    if kind is not Kind.YES_OR_NO:
        is_told = asked != typed.casefold() or len(numbers_in(typed)) > 1
        if _EXPLAIN.match(asked) and not is_told:
            return Form.EXPLAIN
        return Form.WHAT if re.search(rf"{_CLAUSE}(?:what|who)'?s?\b(?! if| about)", asked) else Form.OPEN
    return next((form for form, words in _WORDINGS.items() if re.search(words, asked)), Form.WHETHER)


def last_question(typed: str) -> str:
    sentences = re.split(r"(?<=[.!?])\s+", typed)
    return next((sentence for sentence in reversed(sentences) if sentence.endswith("?")), sentences[-1])


def yes_or_no(model: FactModel | None, typed: str, form: Form, verdict: Verdict, reason: str) -> YesNo | None:
    """Where the wording alone does not tell which verdict means yes, the model must read it in the reason too."""
    if verdict not in (Verdict.LEGAL, Verdict.ILLEGAL) or form in (Form.FIGURE, Form.WHAT, Form.OPEN):
        return None
    expected: YesNo = "yes" if (verdict is Verdict.LEGAL) != (form in (Form.BANNED, Form.MUST)) else "no"
    if form in (Form.MAY, Form.BANNED) or (form is Form.WHETHER and _TO_GET.search(last_question(typed))):
        return expected
    # Of "it costs no resources", the model says that yes, it costs something.
    if not model or (form is Form.WHETHER and expected == "yes" and has_phrase(reason, *DENIALS)):
        return None
    [[yes, no, _]] = model.choose(reason, [[Query(f"Question: {last_question(typed)}", ("yes", "no", UNSAID))]])
    return expected if (yes if expected == "yes" else no) >= _SURE * (yes + no) else None
