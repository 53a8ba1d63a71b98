"""What house rules change in a section, found by holding it against the book's version.

Each change is marked in place, and a fold has the book's own words.
"""

import re
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from itertools import groupby
from typing import NamedTuple

from bs4 import Tag
from bs4.element import NavigableString
from htpy import Node, a, details, div, li, p, span, strong, summary, ul
from markupsafe import Markup

from tallgrass.pages.catalog import plain_text

_BLOCKS = frozenset({"p", "li", "dt", "dd", "tr", "summary", "h1", "h2", "h3", "h4"})
# A number is one word, with its sign, its dice and its fraction.
_WORD = re.compile(r"[×+−]?\w+(?:[.'’]\w+)*%?|\S")
# So few words between two changes are marked with them, to make one phrase.
_BRIDGED = 2


class _Word(NamedTuple):
    node: NavigableString
    start: int
    end: int

    @property
    def text(self) -> str:
        return self.node[self.start : self.end]


class _Block(NamedTuple):
    """A drawing or a chart has no `words`, since it is changed as a whole."""

    tag: Tag
    words: list[_Word]
    key: str


def _blocks(tag: Tag) -> Iterator[_Block]:
    """In reading order. A list within a paragraph's block cuts that block in two."""
    for _, run in groupby(_leaves(tag, tag), lambda leaf: id(leaf[0])):
        (block, first), *rest = run
        if first is None:
            yield _Block(block, [], str(block))
            continue
        nodes = [first, *(node for _, node in rest if node)]
        if words := [_Word(n, *word.span()) for n in nodes for word in _WORD.finditer(n)]:
            yield _Block(block, words, " ".join(word.text for word in words))


def _leaves(tag: Tag, block: Tag) -> Iterator[tuple[Tag, NavigableString | None]]:
    for child in tag.children:
        if type(child) is NavigableString:
            yield block, child
        elif isinstance(child, Tag) and (child.name == "figure" or child.has_attr("data-chart")):
            yield child, None
        elif isinstance(child, Tag) and "tg-badge" not in child.get_attribute_list("class"):
            yield from _leaves(child, child if child.name in _BLOCKS else block)


def _differences(old: Sequence[str], new: Sequence[str]) -> Iterator[tuple[slice, slice]]:
    for verb, i, i_end, j, j_end in SequenceMatcher(None, old, new, autojunk=False).get_opcodes():
        if verb != "equal":
            yield slice(i, i_end), slice(j, j_end)


def mark_changes(section: Tag, book: Tag) -> list[Tag]:
    """Gives the blocks of the book's version that no longer stand as they are."""
    old, new = [*_blocks(book)], [*_blocks(section)]
    gone: dict[int, Tag] = {}
    for was, now in _differences([b.key for b in old], [b.key for b in new]):
        gone |= {id(block.tag): block.tag for block in old[was]}
        for block in new[now]:
            if block.tag.name == "figure":
                block.tag["data-changed"] = ""
        pairs = [(old[was], new[now])]
        if len(old[was]) == len(new[now]):
            pairs = [([one], [other]) for one, other in zip(old[was], new[now], strict=True)]
        for before, after in pairs:
            _mark(*([w for block in blocks for w in block.words] for blocks in (before, after)))
    return [*gone.values()]


def _mark(old: Sequence[_Word], new: Sequence[_Word]) -> None:
    runs: list[range] = []
    for _, now in _differences([w.text for w in old], [w.text for w in new]):
        near = runs and now.start - runs[-1].stop <= _BRIDGED
        if near and now.start < len(new) and new[runs[-1].stop - 1].node is new[now.start].node:
            runs[-1] = range(runs[-1].start, now.stop)
        elif now.stop > now.start:
            runs.append(range(now.start, now.stop))
    spans = [[*words] for run in runs for _, words in groupby(new[run.start : run.stop], _node_of)]
    for _, in_one_node in groupby(spans, lambda words: _node_of(words[0])):
        pieces: list[Tag | str] = []
        done = 0
        for words in in_one_node:
            node, start, end = words[0].node, words[0].start, words[-1].end
            if any(map(str.isalnum, node[start:end])):
                mark = Tag(name="mark", attrs={"class": "tg-housed"})
                mark.string = node[start:end]
                pieces += [node[done:start], mark]
                done = end
        node.replace_with(*filter(None, [*pieces, node[done:]]))


def _node_of(word: _Word) -> int:
    return id(word.node)


def fold(title: str, told: Sequence[str], gone: Sequence[Tag], scope: str) -> Node:
    """`told` has each house rule in a sentence, and `scope` is their rule's id or their game's."""
    badge = span(".tg-badge", data_basis="house")["House rule"]
    return details(".admonition.house", data_search_exclude=True)[
        summary(".admonition-title")[badge, " ", title],
        len(told) > 1 and ul[(li[words] for words in told)],
        bool(gone) and [p[strong["The book's version"]], div(".tg-book")[map(_quoted, gone)]],
        p[a(href=f"page:campaign/#rules{scope and f'={scope}'}")["Your table's rules"]],
    ]


def _quoted(block: Tag) -> Node:
    if block.name in ("figure", "div"):
        return Markup(block.decode().replace("data-chart=", "data-book-chart="))
    cells = block.find_all(("td", "th")) if block.name == "tr" else [block]
    return p[" · ".join(filter(None, map(plain_text, cells)))]
