import json
import re
import threading

from playwright.sync_api import expect

from rulespal.assistant import Assistant
from rulespal.models import hub
from tests.web.players import ask, at_both_widths, headline, next_reply, tap


def test_a_loaded_site_answers_above_the_quote(visit, loaded_site):
    page = visit(loaded_site.url)
    page.goto("/games/lanterns")
    reply = ask(page, "How many coins does each player start with?")
    expect(headline(reply)).to_have_text("7")
    expect(reply.locator("blockquote").first).to_contain_text("starts with 7 coins")


@at_both_widths
def test_a_citation_opens_the_book_at_the_quote_and_back_returns(page):
    page.goto("/games/lanterns")
    ask(page, "Who wins a tie?")
    ask(page, "Can a boat move upstream?").get_by_role("link", name="Rowing").first.click()
    expect(page.locator("mark#quote")).to_contain_text("never move upstream")
    expect(page.locator("mark#quote")).to_be_in_viewport()
    page.go_back()
    expect(page.locator(".question")).to_have_text(["Who wins a tie?", "Can a boat move upstream?"])


def test_a_dispute_gets_its_rule_and_forms_while_the_models_load(page):
    page.goto("/games/dino-gardens")
    expect(page.locator("#loading")).to_be_visible()
    reply = ask(page, "I'm Perry, can I go through a tunnel?")
    expect(reply.locator("blockquote").first).to_contain_text("tunnel")
    expect(reply.locator(".offers a").first).to_have_attribute("href", re.compile("/check/move"))


def test_a_blank_question_is_refused_with_the_cause(page):
    page.goto("/games/lanterns")
    page.get_by_label("Your question").fill("  ")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("question")


def test_the_chat_works_without_javascript(visit, site):
    page = visit(site.url, java_script_enabled=False)
    page.goto("/games/lanterns")
    expect(ask(page, "Can a boat move upstream?")).to_contain_text("never move upstream")


def test_quotes_and_provisional_text_show_before_the_reply(visit, serving, site):
    shown = threading.Event()

    class Slow(Assistant):
        def ask(self, slug, question, conversation=None, *, browser=None, on_quotes=None, on_text=None):
            reply = super().ask(slug, question, conversation, browser=browser)
            on_quotes(reply.citations)
            on_text("Let me ")
            on_text("<b>think</b>")
            shown.wait(60)
            return reply

    page = visit(serving(Slow(site.library, waits_for_models=False)).url)
    page.goto("/games/lanterns")
    page.get_by_label("Your question").fill("Can a boat move upstream?")
    tap(page, "Ask")
    expect(page.locator("[aria-busy] blockquote").first).to_contain_text("never move upstream")
    expect(page.locator(".provisional")).to_have_text("Let me <b>think</b>")
    next_reply(page, shown.set)
    expect(page.locator(".provisional")).to_have_count(0)


def test_a_missing_fact_is_given_with_one_tap(loaded_page):
    loaded_page.goto("/games/dino-gardens")
    card = ask(loaded_page, "Can I go through a tunnel?")
    expect(headline(card)).to_have_text("One question")
    expect(headline(next_reply(loaded_page, lambda: tap(card, "Perry")))).to_have_text("Not allowed")


def test_who_i_am_is_shown_until_it_is_cleared(loaded_page):
    loaded_page.goto("/games/dino-gardens")
    ask(loaded_page, "I'm Perry, can I go through a tunnel?")
    loaded_page.reload()
    loaded_page.get_by_role("button", name=re.compile("Remembered.*Perry")).click()
    expect(loaded_page.locator("#toast")).to_have_text("Forgotten.")
    loaded_page.reload()
    expect(loaded_page.get_by_role("button", name="Remembered")).to_have_count(0)


def test_an_offer_opens_its_form_with_the_facts_that_were_read(loaded_page):
    loaded_page.goto("/games/dino-gardens")
    ask(loaded_page, "I'm Gabby, the card says 3, can I move 500?").locator(".offers a").first.click()
    expect(loaded_page.get_by_role("button", name="Gabby", pressed=True)).to_be_visible()


def test_the_chat_tab_leads_back_to_the_conversation(page):
    page.goto("/games/lanterns")
    ask(page, "Who wins a tie?")
    page.get_by_role("link", name="Check", exact=True).click()
    page.get_by_role("link", name="Chat", exact=True).click()
    expect(page.locator(".question")).to_have_text(["Who wins a tie?"])


def test_chats_are_listed_and_deleted_by_their_own_browser_only(page, site):
    page.goto("/games/lanterns")
    ask(page, "Who wins a tie?")
    conversation = page.url.partition("c=")[2]
    stranger = site.client()
    stranger.get("/games/lanterns")
    assert "No chats yet" in stranger.get("/games/lanterns/chats").text
    assert stranger.post("/games/lanterns/chats/delete", data={"conversation": conversation}).status_code == 404
    page.get_by_role("link", name="Past chats").click()
    page.get_by_role("button", name="Delete the chat “Who wins a tie?”").click()
    tap(page, "Delete")
    expect(page.get_by_role("heading", name="No chats yet")).to_be_visible()
    page.goto(f"/games/lanterns?c={conversation}")
    expect(page.locator("main")).to_contain_text("That conversation was deleted")


def test_an_answer_marked_wrong_reaches_the_owner_and_the_export(page, owner):
    page.goto("/games/lanterns")
    tap(ask(page, "Who wins a tie?"), "Wrong?")
    page.get_by_label("What should it have said?").fill("<i>coins</i>")
    tap(page, "Mark as wrong")
    tap(page, "Marked wrong")
    expect(page.get_by_label("What should it have said?")).to_have_value("<i>coins</i>")
    assert "&lt;i&gt;coins&lt;/i&gt;" in owner.get("/library/marks").text
    newest = json.loads(owner.get("/library/marks/export").text.splitlines()[0])
    assert (newest["question"], newest["note"]) == ("Who wins a tie?", "<i>coins</i>")


def test_the_chat_shows_how_far_a_download_is(page, monkeypatch, tmp_path):
    partial = tmp_path / "weights.partial"
    monkeypatch.setitem(hub._arriving, "maker/model", (partial, 3_000_000))
    page.goto("/games/lanterns")
    expect(page.locator("#loading")).to_contain_text("0 of 3 MB")
    partial.write_bytes(bytes(2_000_000))
    expect(page.locator("#loading")).to_contain_text("Downloading maker/model: 2 of 3 MB")
