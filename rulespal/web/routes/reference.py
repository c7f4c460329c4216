"""The API's OpenAPI schema as a page that needs no other host."""

import json
from typing import Any

from fastapi import APIRouter, Request, Response

from rulespal.web.pages import page

router = APIRouter()
Schema = dict[str, Any]


@router.get("/docs")
def docs(request: Request) -> Response:
    spec = request.app.openapi()
    return page("docs.html", spec=spec, type_of=_type_of, example=lambda body: _example(spec, body))


def _type_of(schema: Schema) -> list[str]:
    """The words of a type, such as ["list of", "Citation"]. A capital marks another schema's name."""
    if "$ref" in schema:
        return [schema["$ref"].rpartition("/")[2]]
    if "anyOf" in schema:
        return [word for option in schema["anyOf"] for word in ("or", *_type_of(option))][1:]
    if "enum" in schema:
        return [", ".join(map(json.dumps, schema["enum"]))]
    if schema.get("type") == "array":
        return ["list of", *_type_of(schema.get("items", {}))]
    return [schema.get("type", "anything")]


def _example(spec: Schema, body: Schema) -> str:
    properties = spec["components"]["schemas"][_type_of(body)[0]]["properties"]
    return json.dumps({name: field["examples"][0] for name, field in properties.items() if "examples" in field})
