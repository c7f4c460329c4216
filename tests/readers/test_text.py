from rulespal.rulebook.readers import read_file

COPIED_PAGE = """Meeple Attic
Shop
Sign in

Kites Rulebook

Table of Contents

  • Flying!
    • Gusts
    • Don't Let Go!
  • Landing

Flying!

Gusts

  1. Roll the wind die.

Well Done!

Don't Let Go!

A loose kite is lost.

Landing

  • Wind the string in.
"""


def test_a_contents_list_gives_the_nesting(outline):
    assert outline(COPIED_PAGE) == [(1, "Flying!"), (2, "Gusts"), (2, "Don't Let Go!"), (1, "Landing")]


def test_a_copied_page_loses_its_menus_and_says_so(body):
    imported = read_file(COPIED_PAGE.encode(), "page.txt")
    assert imported.document.title == "Kites Rulebook"
    assert body(COPIED_PAGE) == "1. Roll the wind die.\n\nWell Done!\n\nA loose kite is lost.\n\n- Wind the string in."
    assert "Meeple Attic; Shop; Sign in" in imported.notes[1]


def test_the_language_is_told_from_the_words(read):
    assert read("Wer an der Reihe ist, zieht eine Karte und legt sie auf den Tisch.").language == "de"
    assert read("Le joueur pioche une carte et la pose sur la table.").language == "fr"
    assert read("Draw a card and put it on the table.").language == "en"
