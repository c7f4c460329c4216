from playwright.sync_api import expect

from rulespal.web.wording import ruling_headline
from tests.web.players import tap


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


def test_a_path_is_built_step_by_step_and_its_bad_step_is_marked(page):
    page.goto("/games/dino-gardens/check/path")
    tap(page, "Bruno")
    for _ in range(3):
        tap(page, "Add a step")
    steps = page.locator(".rows li")
    steps.nth(1).locator("summary").click()
    steps.nth(1).get_by_role("combobox", name="Onto").select_option("Rock")
    expect(verdict(page)).to_have_text("Not allowed")
    expect(steps.nth(1)).to_have_attribute("data-tone", "bad")
    tap(steps.first, "Remove this step")
    expect(page.locator("#ruling")).to_contain_text("Step 1")
    expect(steps.first).to_have_attribute("data-tone", "bad")


def test_a_ranch_is_tapped_together_drawn_and_shared(page, visit, site):
    page.goto("/games/tiny-epic-dinosaurs/check/ranch")
    tap(page, "Fewer rows")
    tap(page, "Fewer rows")
    tap(page, "Natural border")
    tap(page, "Left of row 1, column 4: Open")
    tap(page, "Left of row 1, column 1: Natural border")
    tap(page, "Blue")
    for column in (1, 4):
        page.get_by_role("button", name=f"Row 1, column {column}:").and_(page.locator(".space")).click()
    expect(page.locator('[data-at="0,0"]')).to_contain_text("escapes")
    expect(page.locator('[data-at="0,3"]')).to_contain_text("pen 1")

    tap(page, "Share")
    friend = visit(site.url)
    friend.goto(page.get_by_label("Link", exact=True).input_value())
    expect(friend.locator('.picture [data-at="0,0"]')).to_contain_text("escapes")


def test_a_long_list_of_checks_narrows_as_one_types(page):
    page.goto("/games/tiny-epic-dinosaurs/check")
    page.get_by_label("Find a check").fill("whole ranch")
    expect(page.locator(".checks li:visible")).to_have_count(1)
