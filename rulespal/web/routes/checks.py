"""Check: a form for each of a game's checks, and its ruling."""

import json
from typing import Any

from fastapi import APIRouter, Response

from rulespal.assistant import Assistant
from rulespal.errors import BadInputError, NotFoundError
from rulespal.library import Game
from rulespal.reply import CheckInfo
from rulespal.web import bodies
from rulespal.web.pages import page
from rulespal.web.visit import TheAssistant, TheGame

router = APIRouter()


@router.get("/games/{slug}/check")
def list_checks(game: TheGame, assistant: TheAssistant) -> Response:
    return page("checks.html", game=game, checks=assistant.checks(game.slug))


@router.get("/games/{slug}/check/{name}")
def form(game: TheGame, name: str, assistant: TheAssistant, facts: str = "{}") -> Response:
    """The facts stand in the address, so that a reload, Back and a copied link all show the same ruling."""
    check, given = _named(assistant, game, name), _parse(facts)
    ruling = problem = None
    try:
        ruling = assistant.check(game.slug, name, given)
    except BadInputError as error:
        problem = str(error)
    return page("check.html", game=game, check=check, facts=given, ruling=ruling, problem=problem)


@router.post("/games/{slug}/check/{name}")
def rule(game: TheGame, name: str, body: bodies.Situation, assistant: TheAssistant) -> Response:
    return page("parts/ruling.html", game=game, ruling=assistant.check(game.slug, name, body.facts))


@router.get("/games/{slug}/check/{name}/schema")
def schema(game: TheGame, name: str, assistant: TheAssistant) -> dict[str, Any]:
    return _named(assistant, game, name).schema


def _named(assistant: Assistant, game: Game, name: str) -> CheckInfo:
    for check in assistant.checks(game.slug):
        if check.name == name:
            return check
    raise NotFoundError(f"{game.title} has no check named “{name[:80]}”.")


def _parse(facts: str) -> dict[str, Any]:
    try:
        return bodies.Situation(facts=json.loads(facts)).facts
    except (ValueError, RecursionError) as error:
        raise BadInputError("The facts in this link are damaged. Ask for the link again.") from error
