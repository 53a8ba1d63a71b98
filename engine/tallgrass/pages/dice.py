"""Turn the dice in a page's text, such as `1d8+2`, into buttons that roll them."""

import re
from collections.abc import Iterator, Sequence
from copy import copy
from itertools import groupby

from bs4 import BeautifulSoup, Tag
from bs4.element import NavigableString, PageElement

_DICE = re.compile(r"\b(?:[1-9]\d{0,2})?d[1-9]\d{0,3}(?:( ?)[+−-]\1\d+)?\b")
_LEFT_ALONE = "a, button, code, pre, script, style, summary, h1, h2, h3, h4, h5, h6"


def mark_dice(soup: BeautifulSoup) -> None:
    for parent in soup.select(f":not({_LEFT_ALONE})"):
        runs = [list(run) for is_text, run in groupby(parent.contents, _is_text) if is_text]
        for run in runs:
            text = "".join(node.get_text() for node in run)
            if _DICE.search(text) and not parent.css.closest(_LEFT_ALONE):
                run[0].insert_before(*_with_buttons(soup, run, text))
                for node in run:
                    node.extract()


def _is_text(node: PageElement) -> bool:
    """A number from the rule data is an element of its own, yet may be part of some dice."""
    if isinstance(node, Tag):
        return "tg-housed" in node.get_attribute_list("class") or node.has_attr("data-n")
    return type(node) is NavigableString


def _with_buttons(soup: BeautifulSoup, run: list[PageElement], text: str) -> Iterator[Tag | str]:
    done = 0
    for dice in _DICE.finditer(text):
        yield from _between(run, done, dice.start())
        done = dice.end()
        attributes = {"type": "button", "class": "tg-dice", "aria-label": f"Roll {dice[0]}"}
        button = soup.new_tag("button", attrs=attributes)
        button.extend(list(_between(run, dice.start(), done)))
        for link in button.select("a"):  # a button cannot hold a link
            link.name = "span"
            del link["href"]
        yield button
    yield from _between(run, done, len(text))


def _between(run: Sequence[PageElement], start: int, end: int) -> Iterator[Tag | str]:
    """Copies of the nodes, cut down to a span of their joined text."""
    for node in run:
        text = node.get_text()
        part = text[max(start, 0) : max(end, 0)]
        start, end = start - len(text), end - len(text)
        if part and isinstance(node, Tag):
            piece = copy(node)
            piece.string = part
            yield piece
        elif part:
            yield part
