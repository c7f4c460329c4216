"""The owner's page for the larger model."""

import io
import zipfile

import pytest
from playwright.sync_api import expect

from rulespal.assistant import Assistant
from rulespal.library import archive

PAGE, KEY = "/library/model", "secret-key-123"
RIGHT = {"quotes": ["Each player starts with 7 ribbons."], "explanation": "7 + 2.", "answer": "number", "number": 9}


@pytest.fixture
def site(library, serving):
    return serving(Assistant(library, waits_for_models=False))


def ask(client):
    return client.post("/api/v1/games/catan/ask", json={"question": "Who goes first?"}).json()


def test_the_owner_connects_chooses_tests_and_disconnects(page, site, mock, client):
    mock.says(RIGHT)
    page.goto(site.sign_in)
    page.get_by_role("link", name="A larger model").click()
    expect(page.get_by_text("That server will get")).to_be_visible()
    page.get_by_label("address").fill(mock.url)
    page.get_by_label("Key").fill(KEY)
    page.get_by_role("button", name="Connect").click()
    expect(page.get_by_role("option")).to_have_text(["Choose a model", "listed-model"])
    ask(client)
    assert not mock.requests
    page.get_by_role("combobox").select_option("listed-model")
    page.get_by_role("button", name="Save and test").click()
    expect(page.get_by_text("listed-model works")).to_be_visible()
    ask(client)
    assert {headers["Authorization"] for _, headers, _ in mock.requests} == {f"Bearer {KEY}"} and mock.requests[1:]
    page.get_by_role("button", name="Disconnect").click()
    expect(page.get_by_role("heading", name="Off")).to_be_visible()
    assert site.library.model_account.choices() == {} and site.assistant.larger_model.server() is None


def test_a_guest_can_neither_see_nor_change_it(client, mock):
    responses = [client.get(PAGE), client.post(PAGE, data={"url": mock.url}), client.post(f"{PAGE}/disconnect")]
    assert {response.status_code for response in responses} == {403} and not mock.listings


@pytest.mark.parametrize(
    ("respond", "words"),
    [
        (lambda h, _: h.refuse(401, f"Incorrect key {KEY[:9]}***"), "refused the key"),
        (lambda h, _: h.refuse(500, f"<b>out of memory</b> for {KEY}"), "&lt;b&gt;out of memory"),
        (lambda h, _: h.stream(RIGHT | {"number": 7}), "missed a simple question"),
    ],
)
def test_the_test_says_what_is_wrong_and_the_key_stays_secret(owner, site, mock, caplog, respond, words):
    caplog.set_level("DEBUG")
    mock.respond = respond
    tested = owner.post(PAGE, data={"url": mock.url, "key": KEY, "model": "listed-model"}).text
    assert words in tested
    with site.library.database.reading() as connection:
        archive.write(connection, backup := io.BytesIO())
    with zipfile.ZipFile(backup) as packed:
        exported = "".join(packed.read(name).decode() for name in packed.namelist())
    assert KEY[:9] not in tested + owner.get(PAGE).text + str(ask(owner)) + exported + caplog.text


def test_a_stored_key_goes_to_no_other_address(owner, site, mock, monkeypatch):
    owner.post(PAGE, data={"url": mock.url, "key": KEY})
    monkeypatch.setenv("RULESPAL_LLM_URL", f"{mock.url}/other")
    assert Assistant(site.library).larger_model.chosen().key == ""
    owner.post(PAGE, data={"url": f"{mock.url}/other"})
    assert [headers["Authorization"] for headers in mock.listings] == [f"Bearer {KEY}", None]


def test_the_environment_wins(library, serving, mock, monkeypatch):
    monkeypatch.setenv("RULESPAL_LLM_MODEL", "forced-model")
    mock.says(RIGHT)
    owner = serving(Assistant(library, waits_for_models=False)).client(owner=True)
    assert "set by RULESPAL_LLM_MODEL" in owner.post(PAGE, data={"url": mock.url, "model": "listed-model"}).text
    assert mock.bodies[0]["model"] == "forced-model"


@pytest.mark.parametrize(
    ("name", "typed", "cause"),
    [
        ("url", "", "blank"),
        ("url", "localhost:11434", "The address must be"),
        ("url", "http://127.0.0.1:port", "The address must be"),
        ("url", "http://me:secret@127.0.0.1/v1", "must not hold"),
        ("key", "secret é", "The key must be"),
        ("daily_cap", "-1", "whole number"),
        ("context", "1024", "2048 or more"),
        ("seconds", "0", "seconds"),
    ],
)
def test_a_wrong_setting_is_named_and_nothing_is_stored(owner, site, mock, name, typed, cause):
    response = owner.post(PAGE, data={"url": mock.url, name: typed})
    assert response.status_code == 422 and cause in response.text and "secret" not in response.text
    assert site.library.model_account.choices() == {}


def test_a_model_can_be_chosen_once_the_environment_names_another_server(library, serving, mock, monkeypatch):
    library.model_account.choose({"url": f"{mock.url}/earlier"})
    monkeypatch.setenv("RULESPAL_LLM_URL", mock.url)
    mock.models += ["second-model"]
    mock.says(RIGHT)
    owner = serving(Assistant(library, waits_for_models=False)).client(owner=True)
    assert "second-model works" in owner.post(PAGE, data={"model": "second-model"}).text


def test_a_server_without_models_and_a_missing_key_are_named(owner, mock):
    mock.models = []
    assert "lists no model" in owner.post(PAGE, data={"url": mock.url}).text
    mock.respond = lambda handler, _: handler.refuse(401, "Who is this?")
    assert "needs a key" in owner.post(PAGE, data={"url": mock.url, "model": "unlisted"}).text
