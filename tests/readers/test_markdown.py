def test_a_lone_top_heading_is_the_title(read, outline):
    text = "# Kites\n\n## Flying\n\nRun.\n\n#### Gusts\n\nHold on.\n\n## Landing\n\nStop."
    assert read(text, "a.md").title == "Kites"
    assert outline(text, "a.md") == [(1, "Flying"), (2, "Gusts"), (1, "Landing")]


def test_several_top_headings_are_sections(read, outline):
    text = "Two play.\n\n# Flying\n\nRun.\n\n# Landing\n\nStop."
    assert read(text, "kite_rules.md").title == "Kite rules"
    assert outline(text, "a.md") == [(1, "Introduction"), (1, "Flying"), (1, "Landing")]


def test_inline_markup_is_dropped(body):
    assert body("Take **two** `red`\n[cubes](x.html) &amp; 3 \\* 4.", "a.md") == "Take two red cubes & 3 * 4."


def test_lists_keep_their_numbers_and_depth(body):
    assert (
        body("3. Draw\n   * one\n   * two\n4. Play\n\nDone.", "a.md") == "3. Draw\n  - one\n  - two\n4. Play\n\nDone."
    )


def test_tables_become_rows(body):
    assert body("Kite|Cost\n:-|-:\n*Box*|2 \\| 3", "a.md") == "| Kite | Cost |\n| --- | --- |\n| Box | 2 \\| 3 |"
