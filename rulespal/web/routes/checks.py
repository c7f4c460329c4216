"""Check: a form for each of a game's checks, and its ruling."""

import json
from contextlib import suppress
from typing import Any

from fastapi import APIRouter, Response

from rulespal.assistant import Assistant
from rulespal.errors import BadInputError, NotFoundError
from rulespal.library import Conversation, Game
from rulespal.web import bodies
from rulespal.web.pages import page
from rulespal.web.visit import IsOwner, TheAssistant, TheGame

router = APIRouter()


@router.get("/games/{slug}/check")
def list_checks(game: TheGame, assistant: TheAssistant, owner: IsOwner, q: str = "") -> Response:
    checks, words = assistant.checks(game.slug), q.strip()
    found = assistant.find_checks(game.slug, words) if checks and words else []
    return page("checks.html", game=game, checks=checks, words=words, found=found, owner=owner)


@router.get("/games/{slug}/check/{name}")
def form(game: TheGame, name: str, assistant: TheAssistant, facts: str = "{}", options: str = "{}") -> Response:
    """The facts and options stand in the address, so that a reload, Back and a copied link show the same ruling."""
    check, given = assistant.check_info(game.slug, name), _parse(facts, options)
    examples = {ask: assistant.check_info(game.slug, ask).examples for ask in check.asks}
    try:
        ruled = _ruled(assistant, game, name, given)
    except BadInputError as error:
        ruled = {"ruling": None, "problem": str(error)}
    return page(
        "check.html", game=game, check=check, facts=given.facts, chosen=given.options, examples=examples, **ruled
    )


@router.post("/games/{slug}/check/{name}")
def rule(game: TheGame, name: str, body: bodies.Situation, assistant: TheAssistant) -> Response:
    return page("parts/ruling.html", game=game, **_ruled(assistant, game, name, body))


def _ruled(assistant: Assistant, game: Game, name: str, given: bodies.Situation) -> dict[str, Any]:
    """The ruling, the question that it answers, and the options that it read."""
    talk = Conversation("", game.slug)
    with suppress(NotFoundError):  # The window's chat may have been deleted since.
        talk = assistant.chats.get(game.slug, given.conversation, recent=0)
    ruling = assistant.check(game.slug, name, given.facts, talk.id, options=given.options)
    described = assistant.tables.of(talk, given.options).described()
    read = [option for option in described if option.name in ruling.consulted]
    return {"ruling": ruling, "question": assistant.check_info(game.slug, name).question, "table_options": read}


@router.get("/games/{slug}/check/{name}/schema")
def schema(game: TheGame, name: str, assistant: TheAssistant) -> dict[str, Any]:
    return assistant.check_info(game.slug, name).schema


def _parse(facts: str, options: str) -> bodies.Situation:
    try:
        return bodies.Situation(facts=json.loads(facts), options=json.loads(options), conversation=None)
    except (ValueError, RecursionError) as error:
        raise BadInputError("The facts in this link are damaged. Ask for the link again.") from error
