"""Rendering templates."""

from typing import Any

from fastapi.responses import HTMLResponse
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from rulespal.folders import TEMPLATES
from rulespal.web import markup, wording

_templates = Environment(
    loader=FileSystemLoader(TEMPLATES),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_templates.filters |= {"prose": markup.prose, "clock": wording.clock, "hue": wording.hue, "count": wording.count}
_templates.filters["vars"] = vars
_templates.globals |= {"headline": wording.headline, "ruling_headline": wording.ruling_headline}
# A schema's facts stand in the order that the form should ask for them.
_templates.policies["json.dumps_kwargs"] = {"separators": (",", ":")}


def render(template: str, /, **values: Any) -> str:
    return _templates.get_template(template).render(values)


def page(template: str, /, **values: Any) -> HTMLResponse:
    return HTMLResponse(render(template, **values))
