"""The signs of how far a reading can be trusted. calibration.json weighs them by these names."""

import math

from rulespal.answers.reader import Reading
from rulespal.search.finder import Findings, Hit
from rulespal.text.words import DENIALS, has_phrase

_SUREST = 5  # log-odds beyond this tell nothing more
_OMISSION_REACH = 2  # an omission that scores this much less than the best rule counts for nothing
_LIMITS = ("only", "except", "unless", "but", "if")
_PERMITS = ("can", "may", "allowed", "ok", "okay")


def signals_of(findings: Findings, best: Hit, reading: Reading, lead: float, by_code: bool) -> dict[str, float]:
    """`lead` is the best passage's share of all that were read. A number found `by_code` owes nothing to a guess."""
    omissions = [hit.score for hit in findings.hits if hit.entry.section.omissions]
    return {
        "silence": reading.silence,
        "gaze": math.log(reading.gaze + 1e-3),
        "margin": min(abs(reading.yes), _SUREST),
        # Both doubts in one, as too few numbers are labelled to weigh them apart.
        "sureness": (_SUREST if by_code else min(max(reading.sureness, -_SUREST), _SUREST)) - reading.silence / 2,
        "lead": lead,
        "relevance": best.relevance,
        "unknown_words": findings.unknown,
        "omitted": max(max(omissions, default=-math.inf) - best.score + _OMISSION_REACH, 0),
    }


def is_worded_as_read(sentence: str, question: str, reading: Reading) -> bool:
    """Whether the sentence denies something where the reader said no, or plainly permits where it said yes."""
    if has_phrase(question, *DENIALS, "without"):
        return False
    if reading.yes < 0:
        return has_phrase(sentence, *DENIALS)
    permits = has_phrase(question, *_PERMITS) and has_phrase(sentence, *_PERMITS)
    return permits and not has_phrase(sentence, *DENIALS, *_LIMITS)
