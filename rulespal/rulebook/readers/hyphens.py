"""Rejoin a word that was broken at the end of a line, and keep a hyphen that belongs to it."""

import re
from collections import Counter

_FIRST_HALVES = re.compile(r"face|non|self|semi|half|one|two|three|four|five|six|seven|eight|nine|ten|left|right|top")
_SECOND_HALVES = re.compile(r"up|down|off|players?|sided|based|free|hand|game|point|card")


class Hyphens:
    """Decides by how the document spells the word elsewhere."""

    def __init__(self, text: str) -> None:
        self._words = Counter(re.findall(r"\w+(?:-\w+)*", text.lower()))

    def join(self, line: str, following: str) -> str:
        """`line`, ending as it must for `following` to be appended: in a space, a hyphen or half a word."""
        if line.endswith("\u00ad"):
            return line[:-1]
        head, tail = re.search(r"(\w+)-$", line[-60:]), re.match(r"\w+", following)
        if not head or not tail:
            unspaced = all("\u3000" <= letter <= "\u9fff" for letter in line[-1:] + following[:1])
            return line if unspaced else f"{line} "
        if tail[0] in ("and", "or"):  # "two- or three-player"
            return f"{line} "
        return line if not tail[0].islower() or self._belongs(head[1].lower(), tail[0]) else line[:-1]

    def _belongs(self, head: str, tail: str) -> bool:
        hyphenated, joined = self._words[f"{head}-{tail}"], self._words[head + tail]
        if hyphenated or joined:
            return hyphenated >= joined
        if head.isdigit() or _FIRST_HALVES.fullmatch(head) or _SECOND_HALVES.fullmatch(tail):
            return True
        # Each half was counted once, at this very break.
        return min(len(head), len(tail)) > 2 and self._words[head] > 1 and self._words[tail] > 1
