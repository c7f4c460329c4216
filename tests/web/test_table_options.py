"""Options and house rules on a phone, and over the API."""

import json
from dataclasses import replace
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from rulespal.library import Source
from rulespal.library.shelf import Meaning
from rulespal.rulebook import Role
from rulespal.rulebook.formats.result import no_progress
from tests.web.players import headline, next_reply, tap

TWELVE = "The game is played to 12 points."
TEN_POINTS = {"points": 10, "own_turn": True, "point_cards": 0, "buildings": 0, "gained": 0}
WIN = f"/games/catan/check/win?{urlencode({'facts': json.dumps(TEN_POINTS)})}"


@pytest.fixture(autouse=True)
def as_shipped(site):
    yield
    if site.library.game("catan").revision:
        site.library.remove("catan")


def test_a_house_rule_flips_a_ruling_once_the_owner_has_said_what_it_means(page, site):
    page.goto(WIN)
    expect(headline(page.locator("#ruling"))).to_have_text("Yes")
    page.goto(site.sign_in)
    page.goto("/library/games/catan")
    page.get_by_text("Paste text instead").click()
    page.get_by_label("Pasted text").fill(TWELVE)
    page.get_by_label("What is it?").select_option("house-rules")
    tap(page, "Add the document")
    expect(page.locator(".imported")).to_contain_text("Claim the win", timeout=120_000)
    correction = page.locator(".imported").get_by_role("link", name="Correct").get_attribute("href")

    page.goto(WIN)
    expect(headline(page.locator("#ruling"))).to_have_text("See the house rules")
    expect(page.locator("#ruling .answer")).to_contain_text(f"“{TWELVE}” By the printed rules: Allowed.")

    page.goto(correction)
    page.get_by_label("Points to win").fill("12")
    expect(page.locator("[name=checks]:checked")).to_have_count(0)
    tap(page, "Confirm")
    expect(page.get_by_text("In force as Points to win: 12.")).to_be_visible()
    page.goto(WIN)
    expect(headline(page.locator("#ruling"))).to_have_text("No")
    expect(page.get_by_label("Points to win")).to_have_value("12")


def test_what_was_understood_is_confirmed_in_one_tap_and_goes_with_its_switch(page, site):
    site.library.add("catan", [Source("Ours.md", TWELVE.encode())], Role.HOUSE_RULES)
    site.assistant.tables.understand("catan", lambda text: Meaning({"points_to_win": 12}), no_progress)
    page.goto(site.sign_in)
    page.goto("/library/games/catan")
    tap(page, "Confirm")
    expect(page.get_by_text("In force as Points to win: 12.")).to_be_visible()
    page.goto("/games/catan")
    tap(page, "Our options: Points to win")
    page.get_by_role("switch", name="Ours").uncheck()
    expect(page.get_by_label("Points to win")).to_have_value("10")


def test_a_tables_options_reach_the_check_tab_where_one_form_can_differ(page):
    page.goto("/games/catan")
    tap(page, "Our table’s rules")
    page.get_by_label("Points to win").fill("12")
    page.get_by_label("Points to win").press("Enter")
    expect(page.locator("#played")).to_have_text("Our options: Points to win")
    page.goto(WIN)
    expect(headline(page.locator("#ruling"))).to_have_text("No")
    page.get_by_label("Points to win").fill("9")
    page.get_by_label("Points to win").press("Enter")
    expect(headline(page.locator("#ruling"))).to_have_text("Yes")
    page.reload()
    expect(page.get_by_label("Points to win")).to_have_value("9")


def test_a_variant_takes_one_tap_and_stays_with_the_chat(page, site):
    reply = site.assistant.rule("catan", "player_trade", {"with_active": True, "has_built": True})
    page.goto(f"/games/catan?c={reply.conversation}")
    expect(page.locator("article.reply")).to_contain_text("Many tables play otherwise.")
    card = next_reply(page, lambda: tap(page, "Combined trade and build: yes"))
    expect(headline(card)).to_have_text("Allowed")
    expect(card.locator(".played")).to_contain_text("Combined trade and build: yes")
    assert site.assistant.chats.get("catan", reply.conversation).options == {"combined_phase": True}


@pytest.mark.parametrize("change", [{"check": "gone"}, {"facts": {"gone": [1, 2]}}], ids=["check", "fact"])
def test_a_ruling_from_before_an_upgrade_opens_as_it_was_given(page, site, change):
    reply = site.assistant.rule("catan", "discard", {"cards": 9})
    old = replace(reply, ruling=replace(reply.ruling, **change))
    stored = site.library.conversations.record(reply.conversation, "How many?", old, {})
    for address in (f"/games/catan?c={reply.conversation}", f"/answers/{stored.share}"):
        page.goto(address, wait_until="networkidle")
        card = page.locator("article.reply").last
        expect(headline(card)).to_have_text("4")
        expect(card).to_contain_text("Cards in hand: 9")
        expect(card.locator("[data-form], [data-correct]")).to_have_count(0)


def test_the_api_lists_and_takes_options_and_only_the_owner_sets_defaults(client, owner):
    def verdict(**body):
        return client.post("/api/v1/games/catan/checks/win", json={"facts": TEN_POINTS, **body}).json()["verdict"]

    assert (verdict(), verdict(options={"points_to_win": 12})) == ("legal", "illegal")
    asked = {"question": "Who starts?", "options": {"points_to_win": 12}}
    assert verdict(conversation=client.post("/api/v1/games/catan/ask", json=asked).json()["conversation"]) == "illegal"
    refused = client.post("/api/v1/games/catan/checks/win", json={"facts": {}, "options": {"goal": 12}})
    assert (refused.status_code, "no option 'goal'" in refused.json()["detail"]) == (422, True)

    assert client.post("/library/games/catan/options", data={"option.points_to_win": "11"}).is_client_error
    assert owner.post("/library/games/catan/options", data={"option.points_to_win": "1 1"}).status_code == 422
    owner.post("/library/games/catan/options", data={"option.points_to_win": "11", "option.friendly_robber": ""})
    listed = {option["name"]: option["value"] for option in client.get("/api/v1/games/catan/options").json()["options"]}
    assert (listed["points_to_win"], listed["friendly_robber"], verdict()) == (11, False, "illegal")
