import html
import re

from hypothesis import given, settings
from hypothesis import strategies as st

from rulespal.web.markup import prose


def test_lists_nest_and_keep_their_numbers():
    assert prose("3. Row\n  - slowly\n4. Pay") == (
        '<ol><li value="3">Row<ul><li>slowly</li></ul></li><li value="4">Pay</li></ol>'
    )


def test_a_table_has_a_head_and_keeps_escaped_bars():
    table = prose("| Cost | Gain |\n| --- | --- |\n| 1 \\| 2 | 3 |")
    assert "<tr><th> Cost </th><th> Gain </th></tr><tr><td> 1 | 2 </td><td> 3 </td></tr>" in table


def test_a_quote_is_marked_across_blocks_with_one_id():
    assert prose("Pay up. Then:\n\n- row on", (8, 20)) == (
        '<p>Pay up. <mark id="quote">Then:</mark></p><ul><li><mark>row</mark> on</li></ul>'
    )


@settings(derandomize=True, deadline=None)
@given(st.text('ab<>&"{}|- \n\\', max_size=40), st.integers(0, 40), st.integers(0, 40))
def test_text_stays_text_and_no_letter_is_lost(text, start, length):
    written = str(prose(text, (start, start + length)))
    words = re.sub(r"</?(p|ul|li|div|table|tr|td|th|mark)\b[^>]*>", "", written)
    assert "<" not in words
    assert re.findall(r"[ab<>&]", html.unescape(words)) == re.findall(r"[ab<>&]", text)
