import re

from playwright.sync_api import expect

from tests.web.players import at_both_widths


def test_the_shelf_narrows_as_one_types(page):
    page.goto("/")
    expect(page.get_by_role("link", name="Dino Gardens")).to_be_visible()
    page.get_by_label("Find a game").fill("lant")
    expect(page.get_by_role("link", name="Dino Gardens")).to_have_count(0)
    page.get_by_role("link", name="Lanterns").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Lanterns")


@at_both_widths
def test_the_contents_unfold_lead_to_a_section_and_follow_the_scroll(page, width):
    page.goto("/games/lanterns/rulebook")
    contents = page.locator("nav")
    if width == 390:
        page.get_by_role("link", name="Contents").click()
    expect(contents.get_by_text("Rowing")).to_be_hidden()
    contents.get_by_label("Sections of Your turn").click()
    contents.get_by_text("Rowing").click()
    expect(page.get_by_role("heading", name="Rowing")).to_be_in_viewport()
    expect(contents.locator("[aria-current]")).to_have_text("Rowing")
    page.get_by_role("heading", name="Setting up").evaluate("heading => heading.scrollIntoView()")
    expect(contents.locator("[aria-current]")).to_have_text("Setting up")


def test_search_ignores_accents_and_opens_the_book_at_the_words(page):
    page.goto("/games/lanterns/rulebook")
    page.get_by_label("Search the rules").fill("CAFE swap")
    page.keyboard.press("Enter")
    page.locator(".results li a").click()
    expect(page.locator("#quote")).to_have_text("A boat beside the café may swap one card with the deck.")
    expect(page.locator("#quote")).to_be_in_viewport()


def test_markup_in_a_document_stays_text(page):
    page.goto("/games/lanterns/rulebook")
    expect(page.locator(".book")).to_contain_text(re.compile(r"<script>alert\(1\)</script>.* or \{\{ 7 \* 7 }}"))


def test_an_unknown_game_gets_a_page_that_says_so(page):
    assert page.goto("/games/lantern").status == 404
    expect(page.locator("main")).to_contain_text("Did you mean 'lanterns'?")


def test_a_link_whose_quote_is_gone_says_so_and_marks_nothing(page):
    page.goto("/games/lanterns/rulebook?section=rules--rowing&quote=A+boat+may+fly.#quote")
    expect(page.get_by_text("The quote that this link points to is gone")).to_be_in_viewport()
    expect(page.locator("mark")).to_have_count(0)


def test_a_huge_book_comes_a_part_at_a_time_and_all_of_it_can_be_reached(visit, site, client, new_game):
    rules = (
        f"## Part {n // 50}\n\n" * (n % 50 == 0) + f"### Rule {n}\n\n{'Boats row on. ' * 40}\n\n" for n in range(1000)
    )
    slug = new_game("# Big book\n\n" + "".join(rules))
    book = f"/games/{slug}/rulebook"
    assert len(client.get(book).content) < 100_000
    assert client.get(book, params={"whole": 1}).text.count("<section") == 1020
    page = visit(site.url, 1280)
    page.goto(book)
    page.get_by_label("Sections of Part 15").click()
    page.locator("nav").get_by_text("Rule 777").click()
    expect(page.get_by_role("heading", name="Rule 777")).to_be_in_viewport()
    last = int(page.locator("section h4").last.inner_text().split()[1])
    page.get_by_role("link", name="Read on").click()
    expect(page.locator("section h4").first).to_have_text(f"Rule {last + 1}")
