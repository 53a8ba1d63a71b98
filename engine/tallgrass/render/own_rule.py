"""An own rule's text as HTML. Only what makes pages may import this, since Markdown is large."""

import re
from functools import cache, lru_cache
from typing import Any
from xml.etree.ElementTree import Element

import htpy
from htpy import Node, br, p
from markdown import Markdown
from markdown.extensions.sane_lists import SaneListExtension

_DEEPEST = 12
_ITEM = r" *(?:[*+-]|\d+\.) +\S"
# As in a chat, a list needs no empty line before it.
_LEAD_IN = re.compile(rf"(?:\A|(?<=\n\n))(?:(?!{_ITEM}).+\n)+(?={_ITEM})")
_PLACEHOLDER_MARKS = re.compile("[\x02\x03]")


@cache
def _markdown() -> Markdown:
    reader = Markdown(extensions=[SaneListExtension()])  # type: ignore[no-untyped-call]
    kept: dict[Any, str] = {
        reader.parser.blockprocessors: "empty indent olist ulist paragraph",
        # Its releases name these differently.
        reader.inlinePatterns: "em_strong em_strong2 not_strong",
    }
    for registry, names in kept.items():
        for name in registry._data.keys() - names.split():  # it has no public list of names
            registry.deregister(name)
    return reader


@lru_cache(maxsize=256)
def text_html(text: str) -> Node:
    """Paragraphs, line breaks, emphasis and lists. All other markup stays text."""
    lines = _LEAD_IN.sub("\\g<0>\n", _PLACEHOLDER_MARKS.sub("", text)).expandtabs(4).split("\n")
    try:
        tree: Any = _markdown().parser.parseDocument(lines).getroot()
        _markdown().treeprocessors["inline"].run(tree)
        # Markdown's own writer would let `&lt;` through as an entity.
        return _inside(tree, _DEEPEST)
    except RecursionError:
        _markdown.cache_clear()
        return p[_broken(text)]


def _inside(parent: Element, room: int) -> list[Node]:
    if not room:
        raise RecursionError
    nodes = _broken(parent.text)
    for child in parent:
        element = getattr(htpy, child.tag)(start=child.get("start"))
        nodes += [element[_inside(child, room - 1)], *_broken(child.tail)]
    return nodes


def _broken(text: str | None) -> list[Node]:
    return [(bool(n) and (br, "\n"), line) for n, line in enumerate((text or "").split("\n"))]
