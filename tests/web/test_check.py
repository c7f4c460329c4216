from playwright.sync_api import expect

from rulespal.web.wording import ruling_headline


def verdict(page):
    return page.locator("#ruling").get_by_role("heading", level=2)


def test_the_ruling_follows_the_form_and_survives_a_visit_to_its_rule(page):
    page.goto("/games/dino-gardens/check")
    page.locator('a[href$="/check/move"]').click()
    page.locator('[data-fact="dino"]').get_by_role("button", name="Perry").click()
    page.locator('[data-fact*="tunnel"]').first.get_by_role("button", name="Yes", include_hidden=True).dispatch_event(
        "click"
    )
    expect(verdict(page)).to_have_text("Not allowed")
    page.locator("#ruling .cite").first.click()
    expect(page.locator("mark#quote")).to_contain_text("tunnel")
    page.go_back()
    expect(verdict(page)).to_have_text("Not allowed")
    page.locator('[data-fact="dino"]').get_by_role("button", name="Perry", pressed=True).click()
    expect(verdict(page)).to_have_text("One question")


def test_every_check_has_a_form_that_rules_on_its_example(visit, site):
    page = visit(site.url)
    for game in site.library.games():
        for check in site.assistant.checks(game.slug):
            page.goto(f"/games/{game.slug}/check/{check.name}")
            expect(page.locator("#facts [data-fact]")).to_have_count(len(check.schema["properties"]))
            page.get_by_role("button", name="Try an example").click()
            expected = site.assistant.check(game.slug, check.name, check.examples[0])
            expect(verdict(page)).to_have_text(ruling_headline(expected).word)


def test_a_game_without_checks_points_to_the_chat(page):
    page.goto("/games/lanterns/check")
    page.get_by_role("link", name="Ask in the chat").click()
    expect(page.get_by_label("Your question")).to_be_visible()
