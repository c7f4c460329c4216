from playwright.sync_api import expect


def ask(page, question):
    """Send a question and return the card of its finished reply."""
    before = page.locator("article.reply").count()
    page.get_by_label("Your question").fill(question)
    page.get_by_role("button", name="Ask", exact=True).click()
    expect(page.locator("article.reply")).to_have_count(before + 1)
    return page.locator("article.reply").last


def test_a_loaded_site_answers_above_the_quote(visit, loaded_site):
    page = visit(loaded_site.url)
    page.goto("/games/lanterns")
    reply = ask(page, "How many coins does each player start with?")
    expect(reply.get_by_role("heading", level=2)).to_have_text("7")
    expect(reply.locator("blockquote").first).to_contain_text("starts with 7 coins")


def test_a_citation_opens_the_book_at_the_quote_and_back_returns(page):
    page.goto("/games/lanterns")
    ask(page, "Who wins a tie?")
    ask(page, "Can a boat move upstream?").get_by_role("link", name="Rowing").first.click()
    expect(page.locator("mark#quote")).to_contain_text("never move upstream")
    expect(page.locator("mark#quote")).to_be_in_viewport()
    page.go_back()
    expect(page.locator(".question")).to_have_text(["Who wins a tie?", "Can a boat move upstream?"])


def test_a_dispute_is_ruled_in_the_chat_while_the_models_load(page):
    page.goto("/games/dino-gardens")
    expect(page.locator("#loading")).to_be_visible()
    reply = ask(page, "I'm Perry, can I go through a tunnel?")
    expect(reply.get_by_role("heading", level=2)).to_have_text("Not allowed")
    expect(reply.locator("blockquote").first).to_contain_text("tunnel")


def test_a_blank_question_is_refused_with_the_cause(page):
    page.goto("/games/lanterns")
    page.get_by_label("Your question").fill("  ")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("question")


def test_the_chat_works_without_javascript(visit, site):
    page = visit(site.url, java_script_enabled=False)
    page.goto("/games/lanterns")
    expect(ask(page, "Can a boat move upstream?")).to_contain_text("never move upstream")
