"""What a player does on a page."""

import pytest
from playwright.sync_api import expect

at_both_widths = pytest.mark.parametrize("width", [390, 1280])


def next_reply(page, action):
    """Carry out `action`, and return the card of the reply that it brings."""
    before = page.locator("article.reply").count()
    action()
    expect(page.locator("article.reply, .reply [role=alert]")).to_have_count(before + 1, timeout=60_000)
    assert page.locator(".reply [role=alert]").all_inner_texts() == []
    return page.locator("article.reply").nth(before)


def ask(page, question):
    page.get_by_label("Your question").fill(question)
    return next_reply(page, page.get_by_role("button", name="Ask", exact=True).click)


def headline(card):
    return card.get_by_role("heading", level=2)


def tap(within, name):
    within.get_by_role("button", name=name, exact=True).click()
