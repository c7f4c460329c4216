"""Take the README's screenshots of a real server with a scratch library: .venv/bin/python scripts/screenshots.py"""

import shutil
import tempfile
import threading
from pathlib import Path

import uvicorn
from playwright.sync_api import Page, expect, sync_playwright

from rulespal.assistant import Assistant
from rulespal.library import Library
from rulespal.web.app import create_app
from rulespal.web.server import listen

IMAGES = Path(__file__).resolve().parents[1] / "docs" / "images"
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]


def ask(page: Page, question: str) -> None:
    before = page.locator("article.reply").count()
    page.get_by_label("Your question").fill(question)
    page.keyboard.press("Enter")
    expect(page.locator("article.reply")).to_have_count(before + 1, timeout=60_000)


def shoot(url: str) -> None:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET)
        page = browser.new_page(base_url=url, viewport={"width": 1280, "height": 720})
        page.goto("/games/dino-gardens")
        ask(page, "I'm Gabby, the card says 3, can I move 5?")
        page.screenshot(path=IMAGES / "chat.png")


def main() -> None:
    with tempfile.TemporaryDirectory() as home, listen("127.0.0.1", 0) as listener:
        assistant = Assistant(Library(home))
        server = uvicorn.Server(uvicorn.Config(create_app(assistant), log_level="warning"))
        threading.Thread(target=server.run, args=([listener],), daemon=True).start()
        shoot(f"http://127.0.0.1:{listener.getsockname()[1]}")
        assistant.library.close()


if __name__ == "__main__":
    main()
