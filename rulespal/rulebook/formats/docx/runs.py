"""The text of a run in a Word file, with its symbols, icons and raised type."""

import re

from rulespal.rulebook.formats.docx.equations import equation
from rulespal.rulebook.formats.docx.package import Element, attribute, is_on, whole_number
from rulespal.rulebook.formats.docx.pictures import TALLEST_ICON, size_of
from rulespal.rulebook.formats.docx.styles import Styles
from rulespal.rulebook.formats.icons import NAME_EDGE, icon, picture_font, sign_in
from rulespal.rulebook.formats.raised import LEVEL, LOWERED, RAISED

_CHARACTERS = {"tab": " ", "ptab": " ", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_ARROWS = {0xDF: "←", 0xE0: "→", 0xE7: "⇐", 0xE8: "⇒", 0xF3: "⇔"}  # what Word makes of a typed --> and its like


def text_of(run: Element, paragraph: Element, styles: Styles) -> str:
    if run.tag == "oMath":
        # Set off like a name, so that it joins no number that is typed before it.
        return f"{NAME_EDGE}{NAME_EDGE}{equation(run)}{NAME_EDGE}{NAME_EDGE}"

    def setting(tag: str) -> Element | None:
        return styles.setting(paragraph, f"rPr/{tag}", run)

    if any(is_on(setting(tag)) for tag in ("vanish", "strike", "dstrike")):
        return ""
    font = attribute(setting("rFonts"), "ascii") or ""
    text = "".join(_part(part, font) for part in run)
    shift = {"superscript": RAISED, "subscript": LOWERED}.get(attribute(setting("vertAlign")) or "")
    if not shift and text.strip().isdigit() and whole_number(setting("position"), 0) > 3:  # half points
        shift = RAISED
    return f"{shift}{text}{LEVEL}" if shift and text.strip() else text


def _part(part: Element, font: str) -> str:
    if part.tag == "t":
        signs = r"[!-ÿ\ue000-\uf8ff]" if font == "Symbol" or picture_font(font) else r"[\ue000-\uf8ff]"
        return re.sub(signs, lambda sign: _sign(font, sign[0]), part.text or "")
    if part.tag == "sym" and re.fullmatch(r"[0-9A-Fa-f]{2,4}", code := attribute(part, "char") or ""):
        return _sign(attribute(part, "font") or "", chr(int(code, 16)))
    if part.tag in ("drawing", "pict", "object", "AlternateContent"):
        return _picture(part)
    return _CHARACTERS.get(part.tag, "")


def _sign(font: str, letter: str) -> str:
    return (font == "Wingdings" and _ARROWS.get(ord(letter) % 256)) or sign_in(font, letter)


def _picture(holder: Element) -> str:
    """Only one that stands in the line, and is no text box, takes the place of a word."""
    if holder.find(".//txbxContent") is not None or holder.find(".//anchor") is not None:
        return ""
    about = next(holder.iter("docPr", "shape"), None)
    if about is None or size_of(holder)[1] > TALLEST_ICON or "position:absolute" in about.get("style", ""):
        return ""
    source = next(holder.iter("blip", "imagedata"), None)
    description = about.get("descr") or about.get("alt") or ""
    name = description if 0 < len(description) < 40 else about.get("title", "")
    return icon(name, attribute(source, "embed") or attribute(source, "id") or about.get("name", ""))
