"""Say in plain tags what a page says through styles and labels: icons, struck-out words and raised ones."""

import re

from rulespal.rulebook.formats.decoding import clean
from rulespal.rulebook.formats.enclosed import TALLEST_ICON, Shown
from rulespal.rulebook.formats.html.article import Element
from rulespal.rulebook.formats.html.styles import styles_of

_LOOKS = {
    "del": re.compile(r"text-decoration[\w-]*:[^;]*line-through"),
    "sup": re.compile(r"vertical-align:\s*super|font-variant-position:\s*super"),
    "sub": re.compile(r"vertical-align:\s*sub"),
}
_ANY_LOOK = re.compile("|".join(look.pattern for look in _LOOKS.values()))
_NOTE = re.compile(r"note|fn|ref|sup", re.I)
_FOR_SCREEN_READERS = re.compile(r"sr-only|visually-?hidden|screen-reader")
_ICON_CLASS = re.compile(r"icon|symbol|sprite|glyph|emoji|\b(fa[srb]?|bi|ms|mdi)\b", re.I)
_STYLED_SIDE = re.compile(r"(?<![\w-])(?:height|width): ?(\d+)(?:\.\d+)?(?:px|pt|r?em)")


def with_plain_tags(page: Element) -> None:
    """Each icon becomes an `img` with its name, if it has one, as `alt`. A larger one becomes a `picture`."""
    styles = styles_of(page, _ANY_LOOK)
    for element in list(page.iter("span", "font", "a", "p", "li", "tr", "div", "b", "i", "em", "strong", "small")):
        style = f"{styles.get(element, '')};{element.get('style', '')}"
        if _is_note_mark(element):
            element.tag = "sup"
        for tag, look in _LOOKS.items():
            if look.search(style) and (tag == "del" or element.tag in ("span", "font", "a", "small")):
                element.tag = tag
    for element in list(page.iter("img", "svg", "span", "i", "em", "abbr", "b", "div")):
        if element.getparent() is not None and _is_icon(element):
            _as_picture(element)


def _is_note_mark(element: Element) -> bool:
    """A number that is set apart and yet touches another. The style sheet that raises it is often not in the file."""
    is_note = element.tag == "small" or "#" in element.get("href", "") or _NOTE.search(element.get("class", ""))
    return bool(is_note) and _text_before(element)[-1:].isdigit() and element.text_content().isdigit()


def _text_before(element: Element) -> str:
    above = element.getprevious()
    return str(element.getparent().text or "" if above is None else above.tail or above.text_content()[-20:])


def _label(element: Element) -> str:
    labels = (element.get(name, "").strip() for name in ("alt", "aria-label", "title", "data-tooltip", "data-title"))
    return str(next(filter(None, labels), ""))


def _is_icon(element: Element) -> bool:
    if element.tag in ("img", "svg"):
        return True
    if len(element) or re.search(r"[^\s\ue000-\uf8ff]", element.text or ""):
        return element.tag != "div" and element.get("role") == "img" and bool(element.get("aria-label"))
    names = element.get("class", "")
    # An empty element has no use but to be drawn by a style sheet, or to be a link's target.
    is_drawn = names and not element.text and not element.get("id") and _follows_count(element)
    if element.tag in ("b", "div"):
        return bool(is_drawn)
    return bool(_label(element) or _ICON_CLASS.search(names) or (element.text or "").strip() or is_drawn)


def _follows_count(element: Element) -> bool:
    before = _text_before(element).rstrip()
    return before[-1:].isdigit() or (element.tag == "i" and before[-1:].isalpha())


def _as_picture(element: Element) -> None:
    outer = element.getparent()
    wrapped = outer.tag in ("span", "a", "i", "abbr") and not outer[2:3] and not outer.text_content().strip()
    name = _label(element) or element.findtext("title") or _spoken_name(element) or (_label(outer) if wrapped else "")
    drawing = [f"{inner.attrib}" for inner in element.iter("use", "path")]
    source = element.get("src") or "".join([element.get("class", ""), element.text or "", *drawing])
    styled = _STYLED_SIDE.search(element.get("style", ""))
    side = Shown.of(source, element.get("height") or element.get("width") or (styled and styled[1])).side
    is_file = element.tag == "img" or side > TALLEST_ICON
    element.clear(keep_tail=True)
    element.tag = "picture" if side > TALLEST_ICON and not _is_within_sentence(element) else "img"
    element.set("height", str(side if is_file else TALLEST_ICON))
    element.set("alt", clean(name))
    element.set("src", ascii(source)[1:-1])


def _is_within_sentence(element: Element) -> bool:
    return _text_before(element).rstrip()[-1:].isalnum() and bool(re.match(r"\s*[a-z\d.,;]", element.tail or ""))


def _spoken_name(element: Element) -> str:
    """The words beside it that only a screen reader is given."""
    after = element.getnext()
    if after is None or (element.tail or "").strip() or not _FOR_SCREEN_READERS.search(after.get("class", "")):
        return ""
    return str(after.text_content())
