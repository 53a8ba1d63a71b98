"""Turn the dice in a page's text, such as `1d8+2`, into buttons that roll them."""

import re

from bs4 import BeautifulSoup
from bs4.element import NavigableString

_DICE = re.compile(r"(\b(?:[1-9]\d{0,2})?d[1-9]\d{0,3}(?:(?: [+−-] |[+−-])\d+)?\b)")
_LEFT_ALONE = {"a", "button", "code", "pre", "script", "style", "summary", "h1", "h2", "h3", "h4"}


def mark_dice(soup: BeautifulSoup) -> None:
    for text in [node for node in soup.descendants if type(node) is NavigableString]:
        first, *rest = _DICE.split(text)
        if rest and _LEFT_ALONE.isdisjoint(parent.name for parent in text.parents):
            pieces: list[object] = [first]
            for dice, after in zip(rest[::2], rest[1::2], strict=True):
                attributes = {"type": "button", "class": "tg-dice", "aria-label": f"Roll {dice}"}
                pieces += [soup.new_tag("button", attrs=attributes, string=dice), after]
            text.replace_with(*filter(None, pieces))  # type: ignore[arg-type]
