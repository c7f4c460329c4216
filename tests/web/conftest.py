"""A real server on loopback, and a real browser to visit it."""

import threading
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import httpx
import pytest
import uvicorn
from playwright.sync_api import expect, sync_playwright

from rulespal.assistant import Assistant
from rulespal.library import Library
from rulespal.web.app import create_app
from rulespal.web.server import listen

LANTERNS = Path(__file__).with_name("lanterns.md")
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]

expect.set_options(timeout=15_000)


@dataclass
class Site:
    url: str
    assistant: Assistant

    @property
    def library(self):
        return self.assistant.library


@contextmanager
def running(assistant):
    with listen("127.0.0.1", 0) as listener:
        server = uvicorn.Server(uvicorn.Config(create_app(assistant), log_level="warning"))
        thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
        thread.start()
        yield Site(f"http://127.0.0.1:{listener.getsockname()[1]}", assistant)
        server.should_exit = True
        thread.join()


@contextmanager
def stocked(home):
    library = Library(home)
    library.add("lanterns", [LANTERNS])
    with running(Assistant(library, waits_for_models=False)) as site:
        yield site
    library.close()


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """A site whose models never finish loading: all but the quality of its answers is real."""
    with stocked(tmp_path_factory.mktemp("site")) as site:
        yield site


@pytest.fixture(scope="session")
def loaded_site(tmp_path_factory):
    with stocked(tmp_path_factory.mktemp("loaded")) as site:
        site.assistant.load()
        yield site


@pytest.fixture
def client(site):
    with httpx.Client(base_url=site.url, timeout=60, trust_env=False) as client:
        yield client


@pytest.fixture(scope="session")
def browser(chromium_path):
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium_path, args=QUIET)


@pytest.fixture(params=[390, 1280])
def width(request):
    return request.param


@pytest.fixture
def visit(browser):
    """Open a site in a new browser profile. A script error, a CSP report or a request elsewhere fails the test."""
    contexts, faults = [], []

    def open_page(url, width=390, **options):
        context = browser.new_context(base_url=url, viewport={"width": width, "height": 800}, **options)
        contexts.append(context)
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(error.stack))
        page.on("console", lambda note: "Content Security" in note.text and faults.append(note.text))
        page.on("request", lambda request: request.url.startswith(url) or faults.append(request.url))
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not faults


@pytest.fixture
def page(visit, site, width):
    return visit(site.url, width)
