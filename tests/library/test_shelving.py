"""Many games at once, and what the owner hands over for one."""

import io
from dataclasses import replace

import pytest

from rulespal.assistant.shelving import shelve
from rulespal.assistant.uploads import ConsentNeededError, Upload, revise, take_in
from rulespal.errors import BadInputError
from rulespal.library import Outcome, Source, queue
from rulespal.library.conversations import NewChat
from rulespal.reply import Status
from rulespal.rulebook import Role
from rulespal.rulebook.formats import no_progress
from tests.library.samples import FAQ, NEW_RULES, REPLY, RULES, fill, imported_games, keys, words

EMPTY = Source("errata.txt", b"")


def shelve_all(library, games):
    outcomes = []
    for name, files in games.items():
        outcomes.append(shelve(library, name, files, outcomes, no_progress))
    return [(outcome.result, outcome.slug, len(outcome.problems)) for outcome in outcomes]


def upload(library, *files, **fields):
    named = [(each.name, io.BytesIO(each.data)) for each in files]
    return take_in(library, replace(Upload("", "", None, "", named, ""), **fields), no_progress)


def export_of(library):
    file = io.BytesIO()
    library.export("kites", file)
    return Source("kites.rulespal", file.getvalue())


def test_a_shelf_never_mixes_two_games(library):
    library.add("boats", [FAQ])
    other = Source("boats.md", b"Boats float down the river, one space a turn.")
    games = {"kites.md": [RULES], "Kites rules.md": [NEW_RULES], "copy.md": [RULES], "boats.md": [other]}
    assert shelve_all(library, games) == [
        ("added", "kites", 0),
        ("added", "kites-2", 0),
        ("skipped", "kites", 0),
        ("skipped", "boats", 0),
    ]
    assert [len(keys(library, slug)) for slug in imported_games(library)] == [1, 1, 1]


def test_a_folder_keeps_what_can_be_read_and_gains_the_rest_later(library):
    assert shelve_all(library, {"Kites": [EMPTY, FAQ, RULES]}) == [("added", "kites", 1)]
    assert shelve_all(library, {"Kites": [EMPTY, FAQ, RULES]}) == [("skipped", "kites", 1)]
    shelve_all(library, {"Kites": [replace(EMPTY, data=b"Each player takes 4 coins."), FAQ, RULES]})
    assert [report.role for report in library.documents("kites")] == [Role.RULEBOOK, Role.FAQ, Role.ERRATA]


def test_a_shelf_takes_exports_and_the_rulebooks_of_bundled_games(library, elsewhere):
    fill(elsewhere)
    games = {"a": [export_of(elsewhere)], "b": [export_of(elsewhere)], "dino gardens.md": [NEW_RULES]}
    assert shelve_all(library, games) == [("added", "kites", 0), ("skipped", "kites", 0), ("added", "dino-gardens", 0)]


def test_a_book_that_prints_no_title_is_named_after_its_file_or_folder(library):
    def untitled(name):
        return Source(name, f"Each player takes {len(name)} coins.".encode())

    shelve_all(library, {"king_of_kites.txt": [untitled("king_of_kites.txt")], "Dr.Kite": [untitled("rules.txt")]})
    library.add("kite-fight", [untitled("kite-fight.txt")])
    titles = [library.game(slug).title for slug in imported_games(library)]
    assert titles == ["Dr.Kite", "King of Kites", "Kite Fight"]


def test_each_queued_game_goes_to_one_server_until_its_claim_lapses(library, open_library, monkeypatch):
    for name in ("first", "second", "third"):
        library.queue.put(name, [RULES, FAQ])
    first, second = library.queue.claim(), open_library().queue.claim()
    assert (first.name, first.sources, second.name) == ("first", [RULES, FAQ], "second")
    library.queue.finish(first.id, Outcome("first", "added"))
    library.queue.stop()
    library.queue.clear_report()
    assert library.queue.claim() is None
    assert [outcome.result for outcome in library.queue.state().outcomes] == ["added", "skipped"]
    monkeypatch.setattr(queue, "CLAIM_MINUTES", 0)
    assert library.queue.claim() == second


def test_nothing_is_assumed_about_several_files_or_a_second_document(library):
    with pytest.raises(BadInputError, match="one game or many"):
        upload(library, RULES, FAQ)
    assert upload(library, FAQ, RULES, one_game=True)[0] == "kites"
    with pytest.raises(BadInputError, match="what the document is"):
        upload(library, slug="kites", text="Each player takes 4 coins.")
    with pytest.raises(BadInputError, match="has Kites already"):
        upload(library, NEW_RULES)
    for files, title in [([NEW_RULES], "Boats"), ([], "Catan")]:
        with pytest.raises(BadInputError, match="second rulebook"):
            upload(library, *files, title=title, text="Each player takes 4 coins.")
    assert keys(library) == ["rules", "faq"]


def test_pasted_texts_are_told_apart_and_a_removed_one_comes_back_beside_a_later_one(library):
    def paste(coins):
        return upload(library, slug="kites", role=Role.ERRATA, text=f"Each player takes {coins} coins.")[1][0]

    library.add("kites", [RULES])
    removal = library.remove_document("kites", paste(4).key)
    paste(5)
    assert paste(6).notes == ()
    library.removals.undo(removal.id)
    assert sorted(report.title for report in library.documents("kites")) == ["Errata", "Errata 2", "Errata 3", "Kites"]


def test_no_file_takes_the_place_of_the_owners_faq_where_the_next_answer_would_overwrite_it(library):
    library.add("kites", [RULES])
    library.add_to_faq("kites", "May I pass?", "No.")
    with pytest.raises(BadInputError, match="Add the file beside it"):
        library.add("kites", [FAQ], replace="our_faq")
    assert library.add("kites", [NEW_RULES], replace=True)[0].key == "rules"


def test_an_export_of_only_a_title_is_not_said_to_replace_documents(library, elsewhere):
    elsewhere.edit("catan", title="Siedler")
    elsewhere.export("catan", export := io.BytesIO())
    library.add("catan", [FAQ], title="Our Catan")
    upload(library, Source("catan.rulespal", export.getvalue()))
    assert (library.game("catan").title, keys(library, "catan")) == ("Our Catan", ["reference", "faq"])


def test_a_replace_that_did_nothing_says_so(library):
    library.add("kites", [RULES, FAQ])
    [report] = library.add("kites", [FAQ], replace="rules")
    assert "Nothing was replaced" in report.notes[0]


def test_an_export_keeps_its_links_under_a_typed_name_and_over_its_game(library, elsewhere):
    id = fill(elsewhere)
    export = export_of(elsewhere)
    assert upload(library, export, title="Drachen")[0] == "kites"
    assert library.game("kites").title == "Drachen"
    elsewhere.add("kites", [NEW_RULES], replace="rules")
    for fields in ({}, {"slug": "kites"}, {"title": "kites and strings"}):
        with pytest.raises(ConsentNeededError, match="2 documents"):
            upload(elsewhere, export, **fields)
    upload(elsewhere, export, agreed=True)
    assert elsewhere.rulebook("kites").documents == library.rulebook("kites").documents
    assert elsewhere.conversations.get(id, "kites").turns


def test_a_documents_new_title_and_date_outlast_a_reindex_and_an_export(library, elsewhere):
    library.add("kites", [RULES])
    revise(library, "kites", "rules", "First edition", "Only pasted text can be edited.", no_progress)
    library.reindex("kites")
    upload(elsewhere, export_of(library))
    [report] = elsewhere.documents("kites")
    assert report.title == elsewhere.rulebook("kites").documents[0].title == "First edition"
    assert report.added == library.documents("kites")[0].added != ""
    assert "7 coins" in words(elsewhere)


def test_the_wordings_of_a_question_are_counted_together(library):
    library.add("kites", [RULES])
    silent = replace(REPLY, status=Status.NOT_COVERED)
    followed = replace(REPLY, understood="How many coins?")
    for question, reply in [("Who starts?", silent), ("and coins?", followed), ("who is starting", silent)]:
        library.conversations.record(NewChat(library.game("kites")), question, reply, {})
    found = [(asked.question, asked.times, asked.unanswered) for asked in library.most_asked("kites")]
    assert found == [("who is starting", 2, True), ("How many coins?", 1, False)]
