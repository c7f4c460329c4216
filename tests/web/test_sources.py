"""From a quote back to its video or its printed page."""

import pytest

from rulespal.reply import Citation
from rulespal.rulebook import Document, Place, Quote, Rulebook, Section
from rulespal.web.markup import prose
from rulespal.web.pages import render
from rulespal.web.sources import Sources, page_turns, sheets_of, video_at


def book(*places, video=None):
    section = Section("Rowing", 1, "Row up to three spaces.", places)
    return Rulebook("lanterns", "Lanterns", (Document("Lanterns", (section,), video=video, key="rules"),))


def card(rulebook):
    citation = Citation.of(rulebook.find("three spaces"), rulebook)
    return render("parts/quotes.html", citations=[citation], sources=Sources(rulebook))


@pytest.mark.parametrize(
    ("video", "link"),
    [
        ("https://www.youtube.com/watch?v=abc&t=3s", "https://www.youtube.com/watch?v=abc&t=185s"),
        ("https://youtu.be/abc", "https://youtu.be/abc?t=185s"),
        ("https://video.test/rules.mp4", "https://video.test/rules.mp4#t=185"),
        ("javascript:alert(1)", None),
        (None, None),
    ],
)
def test_a_video_link_starts_at_the_second(video, link):
    assert video_at(video, 185.6) == link


def test_a_spoken_quote_links_to_its_video_or_only_names_its_time():
    assert 'href="https://youtu.be/abc?t=185s"' in card(book(Place(0, seconds=185), video="https://youtu.be/abc"))
    assert "at 3:05</span>" in card(book(Place(0, seconds=185)))
    assert "Watch" not in card(book(video="https://youtu.be/abc"))


def test_a_printed_quote_names_the_page_as_printed():
    assert "Page iv</a>" in card(book(Place(0, sheet=6, page="iv")))


def test_the_viewer_links_to_each_page_where_the_text_turns_to_it():
    (entry,) = book(Place(0, sheet=1, page="1"), Place(4, sheet=1, page="1"), Place(10, sheet=2, page="<2>")).entries
    url = f"/games/lanterns/page?section={entry.anchor}&amp;sheet=2"
    link = f'<a class="page-turn" href="{url}" aria-label="Page &lt;2&gt;">'
    assert prose(entry.section.text, (7, 15), page_turns(entry, "lanterns")) == (
        f'<p>Row up <mark id="quote">to </mark>{link}</a><mark>three</mark> spaces.</p>'
    )


def test_a_quote_is_split_at_a_page_break():
    (entry,) = book(Place(0, sheet=1), Place(4, sheet=1), Place(10, sheet=2)).entries
    pieces = sheets_of(Quote(entry, 2, 15))
    assert {sheet: piece.text for sheet, piece in pieces.items()} == {1: "w up to ", 2: "three"}
