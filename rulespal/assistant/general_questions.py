"""A general question can be taken for a dispute. Then the book's answer is better than a question back or a silence."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from rulespal.assistant.hearing import Heard, Hearing, without_dispute
from rulespal.library.conversations import Turn
from rulespal.pack import Pack
from rulespal.reply import Citation, Offer, Reply, Status
from rulespal.text.questions import stands_alone, tells_a_situation


def may_be_general(question: str, turns: Sequence[Turn], hearing: Hearing, pack: Pack) -> bool:
    """Whether the message tells nothing of the table, and the ruling turns neither on who asks nor on an option."""
    if not (ruling := hearing.reply and hearing.reply.ruling):
        return False
    goes_on_with_a_dispute = bool(turns and turns[-1].reply.ruling) and not stands_alone(question)
    remembered = ruling.facts.keys() & hearing.memory.get("player", {})
    is_personal = any(name in pack.player_facts for name in [*ruling.missing[:1], *remembered])
    return not (tells_a_situation(question) or goes_on_with_a_dispute or is_personal or ruling.options)


def from_the_book(hearing: Hearing, read: Callable[[], Reply], closest: Callable[[], list[Citation]]) -> Hearing:
    """The text's reply, where a check gave no verdict. An open point stands if the search finds it too."""
    heard = hearing.reply
    if not heard or not heard.ruling or heard.status is Status.ANSWERED:
        return hearing
    if heard.open_point and any(heard.open_point in " ".join(cited.quote.split()) for cited in closest()):
        return hearing
    found, is_silent = read(), heard.status is Status.NOT_COVERED
    if found.status is not Status.ANSWERED and not (is_silent and found.deciding):
        return hearing
    offers = [] if is_silent else [Offer(heard.ruling.check, heard.ruling.title, heard.ruling.facts)]
    return replace(hearing, heard=Heard.GENERAL, memory=without_dispute(hearing.memory), reply=found, offers=offers)
