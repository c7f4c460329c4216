"""An owner with a whole shelf, in the browser."""

import pytest
from playwright.sync_api import expect

from rulespal.assistant import Assistant
from rulespal.library import Source
from rulespal.rulebook import Role
from rulespal.rulebook.formats import read_file
from rulespal.web import limits
from tests.servers import wait_until
from tests.web.conftest import LANTERNS
from tests.web.players import ask, tap


class ByKeywords(Assistant):
    """It embeds nothing, so that these tests need no model."""

    def prepare(self, slug, progress):
        pass


@pytest.fixture
def cafe(serving, library):
    library.reader = read_file  # Spares each file a process.
    library.add("lanterns", [LANTERNS])
    return serving(ByKeywords(library, waits_for_models=False))


@pytest.fixture
def page(visit, cafe):
    page = visit(cafe.url)
    page.goto(cafe.sign_in)
    return page


def file(name, data):
    return {"name": name, "mimeType": "application/octet-stream", "buffer": data}


def rules(number):
    return f"# Rules\n\n## Set-up\n\nEach player takes {number} coins.\n".encode()


def test_thirty_files_become_a_game_each_while_the_owner_is_elsewhere(page, cafe):
    names = ["Axis & Allies rulebook", "7 Wonders", *(f"Boats {number}" for number in range(26))]
    files = [file(f"{name}.md", rules(number)) for number, name in enumerate(names)]
    page.goto("/library")
    page.locator("[name=files]").set_input_files([*files, file("torn.md", b""), file("old.md", LANTERNS.read_bytes())])
    tap(page, "Add the game")
    expect(page.get_by_role("group", name="one game, or many").locator(":invalid")).to_have_count(2)
    page.get_by_label("Many").check()
    tap(page, "Add the games")
    page.wait_for_url("**/library/queue")
    page.goto("/")
    expect(page.locator("#queue")).to_contain_text("28 added, 1 skipped, 1 could not be read", timeout=60_000)
    expect(page.get_by_role("heading", name="Boats 25")).to_be_visible()
    page.get_by_label("Find a game").fill("axis and allies")
    expect(page.locator(".shelf h2")).to_have_text(["Axis & Allies"])
    assert cafe.library.rulebook("7-wonders").find("takes 1 coins")

    for path in ("/games/catan", "/games/catan/learn", "/games/catan/rulebook", "/games/catan/check"):
        page.goto(path)
        expect(page.locator("#queue")).to_contain_text("28 added")
    page.goto("/library/games/lanterns")
    page.get_by_role("link", name="See the report").click()
    expect(page.locator("#report")).to_contain_text("torn.md is empty")
    expect(page.locator("#report")).to_contain_text("It is in Lanterns already")
    tap(page, "Close the report")
    expect(page.get_by_label("Find a game")).to_be_visible()
    assert cafe.library.queue.state().outcomes == []


def drop_as_many(page, folder, files):
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    page.goto("/library")
    devtools = page.context.new_cdp_session(page)
    dragged = {"items": [], "files": [str(folder)], "dragOperationsMask": 1}
    for step in ("dragEnter", "dragOver", "drop"):
        devtools.send("Input.dispatchDragEvent", {"type": step, "x": 200, "y": 400, "data": dragged})
    page.get_by_label("Many").check()
    tap(page, "Add the games")


def test_a_games_folder_of_too_many_files_is_named_before_any_of_the_shelf_is_sent(page, cafe, tmp_path):
    cards = {f"Zebras/{number}.md": rules(number) for number in range(limits.UPLOAD_FILES + 1)}
    drop_as_many(page, tmp_path / "shelf", {"Ants.md": rules(3), **cards})
    expect(page.get_by_role("alert")).to_contain_text("The folder Zebras has over 100 files")
    state = cafe.library.queue.state()
    assert (state.waiting, state.outcomes) == ([], [])


def test_a_dropped_folder_of_more_files_than_one_request_holds_ends_in_one_report(page, cafe, tmp_path):
    files = {"Zebras/rules.md": rules(1), "Zebras/errata.md": rules(2), "Ants.md": rules(3)}
    drop_as_many(page, tmp_path / "shelf", files | {f"blank {number}.md": b"" for number in range(limits.UPLOAD_FILES)})
    expect(page.locator("#report")).to_contain_text("2 added, 0 skipped, 100 could not be read", timeout=60_000)
    assert [report.role for report in cafe.library.documents("zebras")] == [Role.RULEBOOK, Role.ERRATA]


def test_a_server_takes_up_the_queue_that_an_earlier_one_left(serving, library):
    library.queue.put("Kites", [Source("rules.md", rules(7))])
    serving(ByKeywords(library))
    wait_until(lambda: library.queue.state().outcomes, "the queue is empty")
    assert library.rulebook("kites").find("7 coins")


def paste(page, text):
    page.get_by_text("Paste text instead").click()
    page.get_by_label("Pasted text").fill(text)


def test_replacing_the_rulebook_by_mistake_is_asked_about_and_undone(page, cafe):
    before = cafe.library.rulebook("lanterns")
    page.goto("/library/games/lanterns")
    paste(page, "Each player takes 4 coins.")
    page.get_by_label("Does it replace").select_option(label="Lanterns")
    tap(page, "Add the document")
    expect(page.get_by_role("dialog")).to_contain_text("All of it goes (lanterns.md")
    tap(page, "Replace")
    expect(page.get_by_role("region", name="Documents")).to_contain_text("Each player takes 4 coins.")
    page.locator(".imported").get_by_role("button", name="Undo").click()
    expect(page.locator("main")).to_contain_text("It is back")
    assert (cafe.library.rulebook("lanterns"), cafe.library.documents("lanterns")[0].name) == (before, "lanterns.md")


def test_pasted_errata_are_asked_their_role_and_can_be_edited(page, cafe):
    page.goto("/library/games/lanterns")
    page.locator("[name=files]").set_input_files(file("torn.md", b""))
    expect(page.locator("[name=role]:invalid").last).to_have_value("")
    page.get_by_label("What is it?").select_option("errata")
    tap(page, "Add the document")
    expect(page.get_by_role("alert")).to_contain_text("empty")
    tap(page, "Clear")
    paste(page, "Each player takes 4 coins.")
    tap(page, "Add the document")
    page.get_by_role("link", name="Edit Errata").click()
    page.get_by_label("Title").fill("Spring errata")
    page.get_by_label("Text").fill("Each player takes 6 coins.")
    tap(page, "Save")
    expect(page.get_by_role("region", name="Documents")).to_contain_text("Each player takes 6 coins.")
    errata = cafe.library.rulebook("lanterns").documents[1]
    assert (errata.title, errata.role) == ("Spring errata", Role.ERRATA)


def test_an_export_comes_back_over_its_game(page, cafe):
    page.goto("/library/games/lanterns")
    with page.expect_download() as download:
        page.get_by_role("link", name="Export as one file").click()
    cafe.library.add("lanterns", [Source("rules.md", rules(3))], replace=True)
    page.locator("[name=files]").set_input_files(file("lanterns.rulespal", download.value.path().read_bytes()))
    tap(page, "Add the document")
    tap(page, "Replace")
    expect(page.locator(".imported")).to_contain_text("Lanterns is ready")
    assert cafe.library.original("lanterns", "lanterns").data == LANTERNS.read_bytes()


def test_a_second_device_joins_by_a_card_signs_in_and_is_signed_out(page, cafe, visit):
    page.get_by_role("link", name="QR cards").click()
    card = page.locator(".cards li", has_text="Lanterns")
    expect(card.locator("svg.qr")).to_be_visible()
    phone = visit(cafe.url, user_agent="Mozilla/5.0 (Android 14) Firefox/130.0")
    phone.goto(card.get_by_role("link").inner_text())
    expect(ask(phone, "Can a boat move upstream?")).to_contain_text("Rowing")
    assert phone.goto("/library").status == 403

    page.goto("/library/browsers")
    tap(page, "Sign in another device")
    phone.goto(page.get_by_label("Sign-in link").input_value())
    assert phone.goto("/library").status == 200
    page.goto("/library/browsers")
    tap(page.locator("form", has_text="Firefox on Android"), "Sign out")
    expect(page.get_by_text("Firefox on Android")).to_have_count(0)
    assert phone.goto("/library").status == 403


def test_an_unanswered_question_becomes_an_faq_entry(page):
    page.goto("/games/lanterns")
    ask(page, "Do dragons hoard pearls?")
    page.goto("/library/games/lanterns")
    page.get_by_role("link", name="What players ask").click()
    unanswered = page.get_by_role("region", name="Unanswered")
    unanswered.get_by_text("Answer it in your FAQ").click()
    unanswered.get_by_label("Answer").fill("Only *on* Sundays.")
    tap(unanswered, "Save in the FAQ")
    expect(unanswered.locator(".tag")).to_have_text("In your FAQ")
    page.goto("/games/lanterns")
    expect(ask(page, "Do dragons hoard pearls?")).to_contain_text("Only *on* Sundays.")
