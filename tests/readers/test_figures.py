"""No number changes on its way out of a Word file, a web page or Markdown, and no icon closes up."""

import pytest

from rulespal.rulebook import entries_of
from tests.readers.word_files import docx, paragraph, picture, run


def page(text):
    return f"<!doctype html><title>Kites</title><p>{text}", "rules.html"


def markdown(text):
    return f"# Kites\n\n{text}", "rules.md"


@pytest.mark.parametrize("file", [page, markdown])
@pytest.mark.parametrize(
    ("marked", "shown"),
    [
        ("5<sup>1</sup>", "5^1"),
        ("1<sup>1</sup>/<sub>2</sub>", "1 1/2"),
        ("2<sup>nd</sup>", "2nd"),
        ("<del>6</del> 4", "4"),
        ('2<img src="a.png" alt="silk"> and 1 <img src="b.png" title="cane">', "2 silk and 1 cane"),
        ('2 <img src="a.png"> and 1 <img src="b.png"> or 3 <img src="a.png">', "2 ◇ and 1 △ or 3 ◇"),
        ('2 <i class="icon-a" aria-label="silk"></i> and 1 <span class="icon icon-b"></span>', "2 silk and 1 ◇"),
    ],
)
def test_marked_up_figures(body, file, marked, shown):
    assert body(*file(f"A kite takes {marked} from the store.")) == f"A kite takes {shown} from the store."


@pytest.mark.parametrize(
    ("sheet", "marked", "shown"),
    [
        ("/* old */ .x .old, p > .old { text-decoration: line-through }", '<span class="old">6</span> 4', "4"),
        (".x .old, .old:hover, .old::after {text-decoration:line-through}", '<span class="old">6</span>', "6"),
        ("p a.up { vertical-align: super }", '5<a class="up">1</a>', "5^1"),
        ("", '5<a href="#n1">1</a> or <b>6</b><small>2</small>', "5^1 or 6^2"),
        ("", '<span class="c1">1</span><span class="c2">2</span>', "12"),
        ("", '2 <i class="res silk"></i> and 1 <span class="cane"></span>', "2 ◇ and 1 △"),
        ("", '2 <b class="silk"></b> and 1 <b class="cane" title="cane"></b>', "2 ◇ and 1 cane"),
        ("", '2 <span class="anchor" id="silk"></span>silk', "2 silk"),
    ],
)
def test_figures_that_a_style_sheet_sets(body, sheet, marked, shown):
    text = f"<style>{sheet}</style>A kite takes {marked} from the store."
    assert body(*page(text)) == f"A kite takes {shown} from the store."


@pytest.mark.parametrize(
    ("runs", "shown"),
    [
        (run("5") + run("1", '<vertAlign w:val="superscript"/>'), "5^1"),
        (run("2") + f"<oMath><f><num>{run('3')}</num><den>{run('4')}</den></f></oMath>", "2 3/4"),
        (run("3 ") + '<r><sym w:font="Symbol" w:char="F0A3"/></r>' + run(" 4"), "3 ≤ 4"),
        (run("2") + picture("a", "silk") + run(" and 1 ") + picture("b"), "2 silk and 1 ◇"),
        (run("3 ") + '<r><sym w:font="Wingdings" w:char="F0E0"/></r>' + run(" 4"), "3 → 4"),
        (run("6", "<strike/>") + run("4"), "4"),
    ],
)
def test_figures_in_a_word_file(body, runs, shown):
    file = docx(paragraph(run("A kite takes ") + runs + run(" from the store.")))
    assert body(file) == f"A kite takes {shown} from the store."


def test_a_folded_faq_keeps_its_questions(read):
    question, answer = "May two kites share a cloud?", "Only while the wind is calm, and never over the sea."
    faq = f'<h1>FAQ</h1><button aria-expanded="false" aria-controls="a">{question}</button>'
    document = read(*page(f'{faq}<div id="a" hidden><p>{answer}</div>'))
    assert f"{question} {answer}" in " ".join(" ".join(f"{s.title} {s.text}" for s in document.sections).split())


def test_thousands_of_like_headings_each_get_a_link(read):
    anchors = [entry.anchor for entry in entries_of(read("## Gust\nMove.\n" * 3000, "rules.md"))]
    assert (len(set(anchors)), anchors[-1]) == (3000, "--gust-3000")


def test_a_long_text_without_headings_is_not_captions(body):
    text = "the kite rises one space and the tail follows it " * 21_000
    assert body(text).split() == text.split()
