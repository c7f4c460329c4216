"""A game's written house rules and errata, a sentence at a time, and what each means for the engine."""

import hashlib
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from rulespal.assistant.decisions import holds_decisions
from rulespal.assistant.rulings import settings_of
from rulespal.assistant.topics import checks_about, is_about_another, options_named, topic_of, topics
from rulespal.library import Decided
from rulespal.library.shelf import Meaning
from rulespal.pack import Pack
from rulespal.reply import Citation, HouseRule, Ruling
from rulespal.rulebook import Document, Entry, Quote, Role, Rulebook, entries_of

Meanings = Mapping[str, Mapping[str, Meaning]]  # by the document's key, then by the rule's id
_ROLES = (Role.ERRATA, Role.HOUSE_RULES)
_SAYS_NOTHING = re.compile(r"introduction|(our |my )?(house[ -])?rules|errat(a|um)", re.IGNORECASE)


@dataclass(frozen=True)
class _Sentence:
    words: str  # under its heading, which may be all that names the subject
    quote: Quote

    @property
    def id(self) -> str:
        """It goes with the words, so a new version of the document keeps what was confirmed of the old one."""
        return hashlib.sha256(f"{self.quote.entry.document.key}\n{self.words}".encode()).hexdigest()[:10]


def house_rules_of(pack: Pack, rulebook: Rulebook, meanings: Meanings) -> list[HouseRule]:
    """Errata first, so that a later rule outranks an earlier one."""
    documents = sorted((each for each in rulebook.documents if each.role in _ROLES), key=lambda each: each.role.rank)
    sentences = {sentence.id: sentence for document in documents for sentence in _sentences(pack, document)}
    return [_house_rule(pack, rulebook, sentence, meanings) for sentence in sentences.values()]


def touches(pack: Pack, rule: HouseRule, ruling: Ruling) -> bool:
    """Whether the engine's result may be wrong at a table that plays by this rule."""
    if not rule.confirmed and any(option.name in ruling.consulted for option in rule.options):
        return True
    return topic_of(pack.check(ruling.check)) in rule.checks and not is_about_another(pack, rule.text, ruling)


def _house_rule(pack: Pack, rulebook: Rulebook, sentence: _Sentence, meanings: Meanings) -> HouseRule:
    key = sentence.quote.entry.document.key
    meaning = meanings.get(key, {}).get(sentence.id, Meaning())
    if named := {} if meaning.confirmed else options_named(pack, sentence.words):
        meaning = Meaning(named)
    options, titles = pack.kept_options(meaning.options), topics(pack)
    # What the owner confirmed is in doubt again once the pack has lost one of its names.
    confirmed = meaning.confirmed and len(options) == len(meaning.options) and titles.keys() >= set(meaning.checks)
    checks = [name for name in meaning.checks if name in titles]
    if not (confirmed or named):
        checks += checks_about(pack, sentence.words)
    settings = settings_of(pack.options, {name: pack.options[name].parse(value) for name, value in options.items()})
    citation = Citation.of(sentence.quote, rulebook)
    return HouseRule(sentence.id, sentence.words, key, citation, settings, {n: titles[n] for n in checks}, confirmed)


def _sentences(pack: Pack, document: Document) -> Iterator[_Sentence]:
    from rulespal.search.passages import sentences_of  # A check on a game with no house rules starts without it.

    entries = list(entries_of(document))
    for entry, after in zip(entries, [*entries[1:], None], strict=False):
        title, text = entry.section.title, entry.section.text
        heading = "" if _SAYS_NOTHING.fullmatch(title) else title
        if title in pack.quotes or (holds_decisions(document) and Decided.of(entry.section).point):
            continue  # A decision on an open point settles that point, and no other.
        for start, end in sentences_of(text, 0, len(text)):
            said = " ".join(text[start:end].split()).removeprefix("- ")
            yield _Sentence(_under(heading, said), Quote(entry, start, end))
        if heading and not text and not _is_above(entry, after):
            yield _Sentence(heading, Quote(entry, 0, 0))  # A short rule on a line of its own reads as a heading.


def _under(heading: str, said: str) -> str:
    return f"{heading}{':' * heading[-1].isalnum()} {said}" if heading and f"“{heading}”" not in said else said


def _is_above(entry: Entry, after: Entry | None) -> bool:
    return after is not None and after.section.level > entry.section.level
