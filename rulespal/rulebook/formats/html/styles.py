"""Which elements of a page its own style sheets apply a look to."""

import re
from collections import defaultdict
from contextlib import suppress

from cssselect import HTMLTranslator, SelectorError
from lxml import etree

from rulespal.rulebook.formats.html.article import Element

_COMMENT = re.compile(r"/\*.*?(?:\*/|$)", re.S)
_ONE_CLASS = re.compile(r"(?:span)?\.([\w-]+)")


def styles_of(page: Element, look: re.Pattern[str]) -> dict[Element, str]:
    """The declarations of the rules that have that look, for each element that one of them selects."""
    by_class: defaultdict[str, list[Element]] = defaultdict(list)
    for element in page.xpath("//*[@class]"):
        for name in element.get("class").split():
            by_class[name].append(element)
    rules = (rule.split("{") for sheet in page.iter("style") for rule in _COMMENT.sub("", sheet.text or "").split("}"))
    looks = {
        selector.strip(): rule[1]
        for rule in rules
        if len(rule) == 2 and look.search(rule[1])
        for selector in rule[0].rpartition(";")[2].split(",")
    }
    styles: defaultdict[Element, str] = defaultdict(str)
    for selector, style in looks.items():
        for element in _selected(page, selector, by_class):
            styles[element] += f";{style}"
    return styles


def _selected(page: Element, selector: str, by_class: dict[str, list[Element]]) -> list[Element]:
    """Word processors export each run's look as a class of its own, so those are looked up, not searched for."""
    if match := _ONE_CLASS.fullmatch(selector):
        return by_class.get(match[1], [])
    if all(name in by_class for name in _ONE_CLASS.findall(selector)):
        with suppress(SelectorError, etree.XPathError, RecursionError):  # such as `::before`, which selects no text
            return list(page.xpath(HTMLTranslator().css_to_xpath(selector)))
    return []
