"""An answer for someone else: its link, its text for a forum, and marking it wrong."""

from fastapi import APIRouter, Request, Response

from rulespal.web import wording
from rulespal.web.pages import page
from rulespal.web.sources import Sources
from rulespal.web.visit import Field, TheAccess, TheLibrary

router = APIRouter()


@router.get("/answers/{share}")
def shared(share: str, library: TheLibrary) -> Response:
    slug, turn = library.conversations.shared(share)
    return page("shared.html", game=library.game(slug), turn=turn, sources=Sources(library.rulebook(slug)))


@router.get("/answers/{share}/share")
def ways_to_share(request: Request, share: str, library: TheLibrary, access: TheAccess) -> Response:
    slug, turn = library.conversations.shared(share)
    link = f"{access.address_for(request)}/answers/{turn.share}"
    text = wording.as_text(library.game(slug).title, turn.question, turn.reply, link)
    return page("parts/share.html", link=link, text=text, local=access.is_local(request))


@router.post("/answers/{share}/wrong")
def mark_wrong(share: str, library: TheLibrary, note: Field = "") -> None:
    library.marks.add(share, note)
