"""A rule or a page as the sentences that a search result can quote, each with whose word it is."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from copy import copy
from dataclasses import dataclass

from bs4 import Tag

from tallgrass.pages.catalog import Rule, kind_of, plain_text
from tallgrass.pages.marks import LABELS

Questions = Mapping[int, Sequence[str]]
"""One rule's, by the number of the box that answers them. Under 0 its own text does."""

_UNSEARCHED = "[data-search-exclude], [data-slot], .example, .tg-badge:not(.tg-mark), script, style"
_BLOCKS = "p, li, dt, dd, tr, h2, h3, h4, summary, figcaption, pre"
_SENTENCE_END = re.compile(r"(?:(?<=[.?!])|(?<=[.?!]”))\s+(?=[A-Z“])")


@dataclass(frozen=True)
class Passage:
    """A result always quotes its title, or else its first sentence, on which the rest may lean.

    `badges` are each a basis and its label. `unquoted` and `questions` are only searched.
    """

    url: str
    sentences: list[str]
    title: str = ""
    badges: Sequence[tuple[str, str]] = ()
    unquoted: str = ""
    questions: Sequence[str] = ()


def passages_of(rule: Rule, questions: Questions) -> list[Passage]:
    """Its own text, which starts with its summary, then its boxes and its charts."""
    boxes = [(tag, kind) for tag in rule.body if (kind := kind_of(tag))]
    rest = [tag for tag in rule.body if not kind_of(tag)]
    charts = [tag for tag in rest if _held([tag]).select("[data-chart]")]
    own = [tag for tag in rest if tag not in charts]

    def url(tag: Tag) -> str:
        return f"{rule.page.url}#{tag['id']}" if tag.get("id") else rule.url

    def box(number: int, tag: Tag, kind: str) -> Passage:
        # What follows the first paragraph is the other reading, which is not the answer.
        title, text, *more = tag.find_all(recursive=False)
        return Passage(
            url(tag),
            sentences([text]),
            plain_text(title),
            [(kind, LABELS[kind]), *housed([title, text])],
            " ".join(sentences(more)),
            questions.get(number, ()),
        )

    def chart(tag: Tag) -> Passage:
        rows = sentences(tag.select("table") or [tag])
        badges = [("gm", LABELS["gm"]), *housed([tag])]
        return Passage(url(tag), rows, "Not the game's own chart", badges)

    # House rules can take a box away. Its questions are then the rule's.
    asked = [q for number, some in questions.items() if not 0 < number <= len(boxes) for q in some]
    return [
        Passage(rule.url, sentences(own), badges=housed(own), questions=asked),
        *(box(number, tag, kind) for number, (tag, kind) in enumerate(boxes, 1)),
        *map(chart, charts),
    ]


def sentences(tags: Iterable[Tag]) -> list[str]:
    """A table's row counts as one."""
    holder = _held(tags)
    for tag in holder.select(_UNSEARCHED):
        tag.extract()
    for tag in holder.select("br"):
        tag.replace_with(", ")
    innermost = (block for block in holder.select(_BLOCKS) if not block.select(_BLOCKS))
    return [sentence for block in innermost for sentence in _split(block) if sentence]


def _split(block: Tag) -> Iterator[str]:
    if block.name != "tr":
        yield from _SENTENCE_END.split(plain_text(block))
    elif table := block.find_parent("table"):
        heads = [plain_text(head) for head in table.select("thead th")]
        cells = [plain_text(cell) for cell in block.select("td")]
        named = zip(heads + [""] * len(cells), cells, strict=False)
        yield " · ".join(f"{head}: {cell}" if head else cell for head, cell in named if cell)


def _held(tags: Iterable[Tag]) -> Tag:
    holder = Tag(name="div")
    holder.extend([copy(tag) for tag in tags])
    return holder


def housed(tags: Iterable[Tag]) -> list[tuple[str, str]]:
    """On a page each changed value is highlighted. A result can only say that there is one."""
    return [("house", "House rule")] if any(tag.select(".tg-housed") for tag in tags) else []
