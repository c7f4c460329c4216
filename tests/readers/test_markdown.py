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


def test_markdown_is_told_by_its_content(outline, body):
    assert outline("## Flying\n\nRun.\n\n## Landing\n\nStop.", "rules.txt") == [(1, "Flying"), (1, "Landing")]
    assert body("Flying\n======\n\nRun **fast**.", "rules") == "Run fast."
    assert outline("FLYING\n\nRun fast.\n\nLANDING\n\nStop now.", "a.md") == [(1, "FLYING"), (1, "LANDING")]


def test_front_matter_gives_the_title_and_details(read):
    document = read(
        '---\ntitle: "Kites: Deluxe"\nauthor: Attic\ntags:\n  - wind\n---\n# Flying\nRun.\n# Landing\nStop.'
    )
    assert (document.title, document.details) == ("Kites: Deluxe", {"Author": "Attic"})
    assert [section.text for section in document.sections] == ["Run.", "Stop."]


def test_rules_between_two_lines_are_not_front_matter(body):
    assert body("---\nNote: run fast.\n\nThen stop.\n\n---\n", "a.md") == "Note: run fast.\n\nThen stop."


def test_raw_html_and_arithmetic_stay_text(body):
    text = "<script>alert(1)</script>\n\nScore 2*3*4 if <hand> is {{full}}."
    assert body(text, "a.md") == text


def test_what_a_reader_would_not_see_is_left_out(body):
    text = "# Kites\n\n## Contents\n\n- [A](#a)\n- [B](#b)\n\n## A\n\n"
    text += "<!-- ask\n\nfirst -->\n![Box](b.png)\n\nPay ~~3~~ 2 ![gold](g.png)."
    assert body(text, "a.md") == "Pay 2 gold."


def test_a_hash_in_a_fence_is_no_heading(outline):
    assert outline("## Setup\n\n```\n# of kites\n```\n\n##Landing\n\nStop.", "a.md") == [(1, "Setup"), (1, "Landing")]


def test_bold_lines_are_headings_where_there_are_no_others(outline):
    assert outline("# Kites\n\n**Flying**\n\nRun.\n\n**Never let go.**\n\n**Landing:**\n\nStop.", "a.md") == [
        (1, "Flying"),
        (1, "Landing"),
    ]


def test_footnotes_and_indented_text_are_kept(body):
    assert (
        body("# Kites\n\n    Run **very**\n    fast.[^1]\n\n[^1]: Optional") == "Run very fast.[^1]\n\n[^1]: Optional"
    )
