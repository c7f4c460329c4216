"""Icons within a sentence: by their name where the file gives one, and otherwise as a shape for each kind.

A reader writes a private-use character for an icon without a name, since it cannot yet know which others follow.
"""

import re
import zlib

from rulespal.rulebook.document import ICON_SHAPES

ICON = "[\U000f0000-\U0010fffd]"
NAME_EDGE = "\ufdd3"  # a noncharacter on each side of an icon's name, until `spaced` has seen its neighbours
_LONGEST_NAME = 40  # anything longer describes an illustration
_FILE_NAME = re.compile(r".*\.(png|jpe?g|gif|svg|webp|emf|wmf)|(image|picture|icon|img) ?\d*", re.I)
_ORNAMENT = re.compile(rf"(^|(?<=[.!?]) ?)(?:{ICON} ?){{1,9}}(?=[A-Z]|$)")
# Ticks and crosses are the content of many a table, so they are told from other icons.
_TICKS_AND_CROSSES = {
    "dingbat": ("34", "5678"),
    "wingding": ("üþ", "ûý"),
    "webding": ("a", "r"),
    "awesome": ("\x0c", "\r"),
}
_PICTURE_FONT = re.compile(r"dingbat|wingding|webding|ornament|(?<![a-z])icon|icons|awesome|sorts")
_SYMBOL_FONT = {
    **dict(enumerate(" !∀#∃%&∋()∗+,−./0123456789:;<=>?≅ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ[∴]⊥_‾", 0x20)),
    **dict(enumerate("αβχδεφγηιϕκλμνοπθρστυϖωξψζ{|}∼", 0x61)),
    **dict(enumerate("€ϒ′≤⁄∞ƒ♣♦♥♠↔←↑→↓°±″≥×∝∂•÷≠≡≈…|—↵ℵℑℜ℘⊗⊕∅∩∪⊃⊇⊄⊂⊆∈∉∠∇®©™∏√⋅¬∧∨⇔⇐⇑⇒⇓◊⟨®©™∑", 0xA0)),
}


def unnamed(key: str) -> str:
    """The same character for each icon with this key."""
    return chr(0xF0000 + zlib.crc32(key.encode(errors="replace")) % 0xFFF0)


def name_in(description: str) -> str:
    name = " ".join(description.split())
    return name if len(name) < _LONGEST_NAME and not _FILE_NAME.fullmatch(name) else ""


def icon(description: str, key: str) -> str:
    return f"{NAME_EDGE}{name_in(description) or unnamed(key)}{NAME_EDGE}"


def picture_font(font: str) -> str:
    """The kind of picture font that has this name, if it is one."""
    match = _PICTURE_FONT.search(font.lower())
    return match[0] if match else ""


def sign_in(font: str, letter: str) -> str:
    """What a font of pictures or symbols shows for a letter, or for its private-use twin."""
    code = ord(letter) % 256
    if re.fullmatch(r"symbol ?(mt)?", font, re.I) and code in _SYMBOL_FONT:
        return _SYMBOL_FONT[code]
    ticks, crosses = _TICKS_AND_CROSSES.get(picture_font(font), ("", ""))
    return "✓" if chr(code) in ticks else "✗" if chr(code) in crosses else unnamed(font + letter)


def spaced(text: str) -> str:
    """Part each icon's name from the word, number or icon that it touches."""
    return re.sub(rf"(?<=[\w{NAME_EDGE}]){NAME_EDGE}+(?=\w|{ICON})|(?<={ICON}){NAME_EDGE}+(?=\w)", " ", text).replace(
        NAME_EDGE, ""
    )


def only_icons(text: str) -> bool:
    """An icon's name is part of its sentence; a lone picture's is not a rule."""
    return not "".join(text.split(NAME_EDGE)[::2]).strip()


def without_ornaments(text: str) -> str:
    """A picture between sentences stands for no word."""
    return _ORNAMENT.sub(" ", text).strip()


def shapes_for(text: str) -> dict[int, str]:
    """A table for `str.translate`, of shapes that the text does not use itself."""
    icons = dict.fromkeys(re.findall(ICON, text))
    free = (shape for shape in ICON_SHAPES if shape not in text)
    return {ord(found): next(free, ICON_SHAPES[-1]) for found in icons}
