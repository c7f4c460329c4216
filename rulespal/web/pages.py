"""Rendering templates."""

from typing import Any

import segno
from fastapi import Request
from fastapi.responses import HTMLResponse, RedirectResponse
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from rulespal.folders import TEMPLATES
from rulespal.rulebook import Role
from rulespal.web import markup, sources, wording
from rulespal.wording import clock, count


def qr_code(url: str) -> Markup:
    try:
        code = segno.make_qr(url)
    except segno.DataOverflowError:
        return Markup()
    return Markup(
        code.svg_inline(omitsize=True, border=3, light="#fff", dark="#10231b", svgclass="qr", title="QR code")
    )


_templates = Environment(
    loader=FileSystemLoader(TEMPLATES),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_templates.filters |= {
    "ago": wording.ago,
    "clock": clock,
    "count": count,
    "hue": wording.hue,
    "page_turns": sources.page_turns,
    "prose": markup.prose,
    "qr_code": qr_code,
    "stressed": markup.stressed,
    "vars": vars,
    "video_at": sources.video_at,
}
_templates.tests["asks_yes_or_no"] = wording.asks_yes_or_no
_templates.globals |= {
    "assumptions": wording.assumptions,
    "headline": wording.headline,
    "notices": wording.notices,
    "ruling_headline": wording.ruling_headline,
    "roles": list(Role),
}
# A schema's facts stand in the order that the form should ask for them.
_templates.policies["json.dumps_kwargs"] = {"separators": (",", ":")}


def render(template: str, /, **values: Any) -> str:
    return _templates.get_template(template).render(values)


def page(template: str, /, **values: Any) -> HTMLResponse:
    return HTMLResponse(render(template, **values))


def see(url: str) -> RedirectResponse:
    return RedirectResponse(url, 303)


def wants_page(request: Request) -> bool:
    """The browser itself is asking, not a script."""
    return "text/html" in request.headers.get("accept", "")
