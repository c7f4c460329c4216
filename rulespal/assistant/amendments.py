"""The rules as one table plays them: some documents switched off, and its own decisions added."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from rulespal.assistant.decisions import holds_decisions, with_decisions
from rulespal.assistant.rulings import OTHERWISE, in_words, settings_of
from rulespal.engine import Fact, Number, Verdict
from rulespal.library.conversations import Conversation
from rulespal.library.shelf import PACK_KEY
from rulespal.pack import Pack
from rulespal.reply import Citation, HouseRule, Reply, Ruling, Status
from rulespal.rulebook import Role, Rulebook
from rulespal.text.numbers import numbers_in
from rulespal.text.words import FUNCTION_WORDS, stems_of

_WHOSE = {Role.HOUSE_RULES: "Your house rules", Role.ERRATA: "The errata"}
_MOST_SHOWN = 5


def rules_in_play(rulebook: Rulebook, conversation: Conversation) -> Rulebook:
    documents = tuple(document for document in rulebook.documents if document.key not in conversation.muted)
    documents = documents or rulebook.documents  # A reply always needs something to cite.
    in_play = rulebook if documents == rulebook.documents else replace(rulebook, documents=documents)
    return with_decisions(in_play, conversation.decisions)


def additions(rulebook: Rulebook) -> Rulebook:
    """The documents that the owner added to a pack's reference."""
    added = tuple(each for each in rulebook.documents if each.key != PACK_KEY and not holds_decisions(each))
    return replace(rulebook, documents=added)


def withheld(ruling: Ruling, rules: Sequence[HouseRule]) -> Ruling:
    """The engine cannot run these rules, so what it found is only told, as the printed result."""
    if not rules:
        return ruling
    said = [f"{_WHOSE[rule.citation.role]} say: “{rule.text}”" for rule in rules[:_MOST_SHOWN]]
    if any(rule.options and not rule.confirmed for rule in rules):
        said.append("Once the owner has confirmed what that means, it can be ruled on.")
    return replace(
        ruling,
        verdict=Verdict.NOT_COVERED,
        text="\n".join([*said, f"By the printed rules: {ruling.text.removesuffix(OTHERWISE).strip()}"]),
        value=None,
        number=None,
        remedies=[],
        readings=[],
        marks=[],
        variants=[],
        house_rules=[rule.citation for rule in rules[:_MOST_SHOWN]],
        notices=said[: min(len(rules), _MOST_SHOWN)],
    )


def withheld_reply(reply: Reply, rules: Sequence[HouseRule]) -> Reply:
    if not rules or not reply.ruling:
        return reply
    ruling = withheld(reply.ruling, rules)
    citations = [*(cited for cited in ruling.house_rules if cited.quote), *reply.citations]
    return Reply(Status.UNSURE, ruling.text, citations, ruling=ruling, notices=reply.notices)


def referred(ruling: Ruling, passages: list[Citation]) -> Ruling:
    """An added document speaks where the pack is silent, so the rules do say, and the table has nothing to choose."""
    if not passages:
        return ruling
    text = f"The game's own rules leave this open, but “{passages[0].document}” speaks of it."
    return replace(ruling, text=text, readings=[], covered_by=passages)


def referred_reply(reply: Reply, passages: list[Citation]) -> Reply:
    if not passages or not reply.ruling:
        return reply
    ruling = referred(reply.ruling, passages)
    return Reply(Status.UNSURE, ruling.text, [*passages, *reply.citations], ruling=ruling, notices=reply.notices)


def heeding_options(reply: Reply, pack: Pack, options: Mapping[str, Any], rules: Sequence[HouseRule] = ()) -> Reply:
    """An answer from the text claims nothing on a point that the table plays otherwise."""
    if reply.status is not Status.ANSWERED:
        return reply
    values = {name: pack.options[name].parse(value) for name, value in options.items()}
    if reply.citations[0].role in _WHOSE:
        written = (one for rule in rules if rule.citation.quote in reply.citations[0].quote for one in rule.options)
        outranked = {one.name: values[one.name] for one in written if options.get(one.name, one.value) != one.value}
        return _qualified(reply, in_words(settings_of(pack.options, outranked)), reply.text) if outranked else reply
    changed = {name: value for name, value in values.items() if value != pack.options[name].usual}

    def outdated(text: str) -> str:
        found = {name: value for name, value in changed.items() if _gives_default(text, pack.options[name])}
        return in_words(settings_of(pack.options, found))

    if played := outdated(reply.text):
        return _qualified(reply, played, f"By the printed rules: {reply.text}")
    played = outdated("\n".join(citation.quote for citation in reply.citations))
    return reply.noting(f"Your table plays with {played}.") if played else reply


def _qualified(reply: Reply, played: str, found: str) -> Reply:
    text = f"Your table plays with {played}.\n{found}"
    return replace(reply, status=Status.UNSURE, text=text, yes_no=None, number=None, unit=None, deciding=[])


def _gives_default(text: str, option: Fact[Any]) -> bool:
    if option.source in " ".join(text.split()):
        return True
    subject = {stem for stem in stems_of(option.label, "en") if stem not in FUNCTION_WORDS}
    return isinstance(option, Number) and option.usual in numbers_in(text) and bool(subject & {*stems_of(text, "en")})
