"""Putting the routes together."""

from importlib.metadata import version

from fastapi import FastAPI
from fastapi.staticfiles import StaticFiles
from starlette.middleware.gzip import GZipMiddleware

from rulespal.assistant import Assistant
from rulespal.folders import TEMPLATES
from rulespal.web import api, chat, checks, home, refusals, viewer
from rulespal.web.guard import Guard


def create_app(assistant: Assistant) -> FastAPI:
    # FastAPI's own docs pages load their scripts from another host.
    app = FastAPI(title="RulesPal", version=version("rulespal"), docs_url=None, redoc_url=None)
    app.state.assistant = assistant
    app.include_router(api.router)
    for pages in (home, chat, viewer, checks):
        app.include_router(pages.router, include_in_schema=False)
    app.mount("/static", StaticFiles(directory=TEMPLATES / "static"))
    refusals.install(app)
    app.add_middleware(GZipMiddleware, compresslevel=4)
    app.add_middleware(Guard)
    return app
