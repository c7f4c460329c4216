"""Getting in: the code for phones, and the owner's sign-in."""

from fastapi import APIRouter, HTTPException, Request, Response

from rulespal.web.pages import page, see
from rulespal.web.visit import Field, IsOwner, TheAccess

router = APIRouter()


@router.get("/join")
def join(request: Request, access: TheAccess, owner: IsOwner) -> Response:
    address = access.address_for(request)
    sign_in = f"{address}/signin?token={access.token()}" if owner else None
    response = page("join.html", address=None if access.is_local(request) else f"{address}/", sign_in=sign_in)
    response.headers["Cache-Control"] = "no-store"
    return response


@router.get("/signin")
def open_sign_in_link(request: Request, access: TheAccess, token: str = "") -> Response:
    return sign_in(request, access, token) if token else page("signin.html")


@router.post("/signin")
def sign_in(request: Request, access: TheAccess, token: Field = "") -> Response:
    response = see("/")
    if not access.sign_in(request, response, token.rpartition("token=")[2].strip()):
        raise HTTPException(403, "That is not this library’s sign-in link. Copy it again from the server’s terminal.")
    return response


@router.post("/signout")
def sign_out(access: TheAccess) -> Response:
    response = see("/")
    access.sign_out(response)
    return response
