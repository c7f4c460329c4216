"""Errors, as JSON for programs and as a page for people."""

import json
from collections.abc import Mapping
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException

from rulespal.errors import BadInputError, NotFoundError, RulesPalError
from rulespal.library import StorageError
from rulespal.web.pages import page


def install(app: FastAPI) -> None:
    @app.exception_handler(RulesPalError)
    def refused(request: Request, error: RulesPalError) -> Response:
        return refusal(request, status_of(error), str(error))

    @app.exception_handler(RequestValidationError)
    def malformed(request: Request, error: RequestValidationError) -> Response:
        return refusal(request, 422, " ".join(map(_describe, error.errors()[:5])))

    @app.exception_handler(HTTPException)
    def unserved(request: Request, error: HTTPException) -> Response:
        cause = "There is nothing at this address." if error.detail == "Not Found" else error.detail
        return refusal(request, error.status_code, cause, error.headers)

    @app.exception_handler(Exception)
    def failed(request: Request, error: Exception) -> Response:
        return refusal(request, 500, "RulesPal ran into a fault. The server's log has the details.")


def status_of(error: RulesPalError) -> int:
    statuses = {NotFoundError: 404, BadInputError: 422, StorageError: 503}
    return next((status for kind, status in statuses.items() if isinstance(error, kind)), 400)


def refusal(request: Request, status: int, cause: str, headers: Mapping[str, str] | None = None) -> Response:
    cause = cause.encode(errors="replace").decode()  # It may repeat a lone surrogate from the request.
    if "text/html" in request.headers.get("accept", "") and not request.scope["path"].startswith("/api/v1/"):
        response: Response = page("error.html", status=status, cause=cause)
        response.status_code = status
    else:
        response = Response(json.dumps({"detail": cause}), status, media_type="application/json")
    response.headers.update(headers or {})
    return response


def _describe(problem: Mapping[str, Any]) -> str:
    if problem["type"] == "json_invalid":
        return f"The body is not valid JSON: {problem['ctx']['error']}."
    if not (field := ".".join(map(str, problem["loc"][1:]))):
        return "The body must be a JSON object, sent with Content-Type: application/json."
    return f"{field}: {problem['msg'].removeprefix('Value error, ').rstrip('.')}."
