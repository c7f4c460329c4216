"""Learn: the game in five parts, with the set-up for a table of one size."""

from fastapi import APIRouter, Response

from rulespal.web.pages import page
from rulespal.web.sources import Sources
from rulespal.web.visit import IsOwner, TheAssistant, TheGame

router = APIRouter()


@router.get("/games/{slug}/learn")
def learn(game: TheGame, assistant: TheAssistant, owner: IsOwner, players: int | None = None) -> Response:
    teacher, sources = assistant.teacher(game.slug), Sources(assistant.library.rulebook(game.slug))
    sizes = teacher.table_sizes
    chapters = teacher.chapters(players=players if players in sizes else None)
    return page("learn.html", game=game, chapters=chapters, sizes=sizes, sources=sources, owner=owner)
