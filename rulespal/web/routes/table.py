"""What a table settles for its own conversation: the documents in play, its decisions, and who is asking."""

from typing import Annotated

from fastapi import APIRouter, Depends, Form, Request, Response

from rulespal.library import Conversation
from rulespal.web.access import browser_of
from rulespal.web.bodies import Text
from rulespal.web.pages import page
from rulespal.web.visit import Field, IsOwner, TheAssistant, TheGame, TheLibrary

router = APIRouter()


def _conversation(request: Request, game: TheGame, library: TheLibrary, conversation: Field = "") -> Conversation:
    """A table may set its rules before it asks anything."""
    if conversation:
        return library.conversations.get(conversation, game.slug)
    return library.conversations.start(game.slug, browser_of(request))


TheConversation = Annotated[Conversation, Depends(_conversation)]


@router.post("/games/{slug}/table/mute")
def mute(
    talk: TheConversation, library: TheLibrary, off: Annotated[list[Text] | None, Form()] = None
) -> dict[str, str]:
    keys = {document.key for document in library.rulebook(talk.slug).documents}
    library.conversations.mute(talk.id, keys.intersection(off or []))
    return {"conversation": talk.id}


@router.post("/games/{slug}/table/decide")
def decide(
    game: TheGame,
    talk: TheConversation,
    library: TheLibrary,
    owner: IsOwner,
    question: Field = "",
    decision: Field = "",
) -> Response:
    library.conversations.decide(talk.id, question, decision)
    decisions = library.conversations.get(talk.id, game.slug, recent=0).decisions
    return page("parts/decisions.html", game=game, decisions=decisions, owner=owner)


@router.post("/games/{slug}/table/undecide")
def undecide(talk: TheConversation, library: TheLibrary, question: Field = "") -> None:
    library.conversations.undecide(talk.id, question)


@router.post("/games/{slug}/table/forget")
def forget(talk: TheConversation, assistant: TheAssistant) -> None:
    assistant.forget(talk.slug, talk.id)
