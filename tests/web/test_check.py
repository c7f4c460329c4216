import json

from playwright.sync_api import expect

from tests.web.players import at_both_widths, tap


def verdict(page):
    return page.locator("#ruling").get_by_role("heading", level=2)


@at_both_widths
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


def test_every_check_has_a_field_for_each_fact_of_each_example(visit, site):
    page = visit(site.url)
    page.goto("/games/dino-gardens/check/move")
    count_fields = """async (checks) => {
        const { fields } = await import("/static/js/form.js");
        return checks.map(([schema, facts]) => {
            const form = document.createElement("form");
            form.append(...fields(schema, facts, () => {}));
            return form.querySelectorAll("[data-fact]:has(button, input, select)").length;
        });
    }"""
    checks = [check for game in site.library.games() for check in site.assistant.checks(game.slug)]
    forms = [(check.schema, facts) for check in checks for facts in [{}, *check.examples]]
    counts = page.evaluate(f"json => ({count_fields})(JSON.parse(json))", json.dumps(forms))
    assert counts == [len(schema["properties"]) for schema, _ in forms]


def test_an_impossible_value_is_named_and_not_ruled_on(page):
    page.goto("/games/dino-gardens/check/move")
    tap(page, "Try an example")
    expect(verdict(page)).not_to_have_text("One question")
    page.get_by_label("Card says", exact=True).fill("900")
    expect(page.locator("#ruling")).to_contain_text("900 is impossible")
    expect(verdict(page)).to_have_count(0)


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


@at_both_widths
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
