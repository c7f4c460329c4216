"""Ask: the conversation, and each new turn of it."""

from typing import Annotated

from fastapi import APIRouter, Form, Request, Response
from fastapi.responses import JSONResponse, RedirectResponse

from rulespal.web.bodies import Text
from rulespal.web.pages import page, render
from rulespal.web.visit import TheAssistant, TheGame

router = APIRouter()


@router.get("/games/{slug}")
def conversation(game: TheGame, assistant: TheAssistant, c: str = "") -> Response:
    turns = assistant.library.conversations.get(c, game.slug).turns if c else []
    loading, failed = assistant.state
    suggestions = [] if turns else assistant.suggestions(game.slug)
    response = page(
        "chat.html", game=game, conversation=c, turns=turns, suggestions=suggestions, loading=loading, failed=failed
    )
    response.headers["Cache-Control"] = "no-store"  # Back must show the turns that came after the page did.
    return response


@router.post("/games/{slug}/ask")
def ask(
    request: Request,
    game: TheGame,
    assistant: TheAssistant,
    question: Annotated[Text, Form()] = "",
    conversation: Annotated[Text, Form()] = "",
) -> Response:
    reply = assistant.ask(game.slug, question, conversation or None)
    if "text/html" in request.headers.get("accept", ""):
        return RedirectResponse(f"/games/{game.slug}?c={reply.conversation}#latest", 303)
    return JSONResponse(
        {"conversation": reply.conversation, "html": render("parts/reply.html", game=game, reply=reply)}
    )
