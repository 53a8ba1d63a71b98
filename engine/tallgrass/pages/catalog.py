"""Every rule of the handbook, read from the rendered pages.

On a game's pages each `##` or `###` heading is a rule, unless the page says `rules: false`.
"""

import json
import re
from collections.abc import Iterator
from copy import copy
from dataclasses import dataclass
from itertools import takewhile
from typing import NamedTuple

from bs4 import BeautifulSoup, Tag
from mkdocs.exceptions import PluginError
from mkdocs.structure.pages import Page

from tallgrass.pages.marks import LABELS
from tallgrass.rules.book import GAMES, Rulebook

_HEADINGS = ("h2", "h3")
_FIXED_ID = re.compile(r"^#{2,3} .*\{ #([a-z0-9-]+) \}\s*$", re.MULTILINE)


class Box(NamedTuple):
    """A box beside a rule, as plain text. `more` is what follows its first paragraph."""

    kind: str
    label: str
    title: str
    text: str
    more: str = ""

    @property
    def brief(self) -> str:
        return f"{self.label}: {self.title}. {self.text}"

    @property
    def whole(self) -> str:
        return f"{self.brief} {self.more}".rstrip()


# On a page each changed value is highlighted. Plain text can only say that there is one.
_HOUSED = Box("house", "House rule", "Changed for this table", "Not all of this is the game's own.")


@dataclass(frozen=True)
class Rule:
    """`url` is relative to the site's root. `body` is what stands under the heading."""

    id: str
    title: str
    summary: str
    url: str
    page: Page
    heading: Tag
    body: tuple[Tag, ...]

    @property
    def game(self) -> str:
        return self.id.partition("/")[0]

    @property
    def full_title(self) -> str:
        """The title as it is given away from the site, where nothing else names the game."""
        return f"{self.title} ({GAMES[self.game]})"

    @property
    def permalink(self) -> str:
        return f"r/{self.id}/"

    def notes(self, kind: str) -> list[Tag]:
        """Its boxes of one kind, as they stand in the page."""
        return [tag for tag in self.body if kind_of(tag) == kind]

    @property
    def boxes(self) -> list[Box]:
        """What must go wherever the summary goes, so that nothing passes for the game's word."""
        boxes = [_box(kind, tag) for tag in self.body if (kind := kind_of(tag))]
        return [*boxes, _HOUSED] if self.body[0].select(".tg-housed") else boxes


def kind_of(tag: Tag) -> str | None:
    return next((kind for kind in LABELS if kind in tag.get_attribute_list("class")), None)


def _box(kind: str, tag: Tag) -> Box:
    title, text, *more = map(plain_text, tag.find_all(recursive=False))
    return Box(kind, LABELS[kind], title, text, " ".join(more))


def game_of(page: Page) -> str | None:
    folder = page.file.src_uri.partition("/")[0]
    return folder if folder in GAMES else None


def plain_text(tag: Tag) -> str:
    clean = copy(tag)
    for mark in clean.select(".tg-mark"):
        mark.replace_with(f"({mark.get_text()})")
    for ornament in clean.select(".headerlink, .tg-badge"):
        ornament.decompose()
    return " ".join(clean.get_text().split())


def rules_of(page: Page, soup: BeautifulSoup) -> Iterator[Rule]:
    game = game_of(page)
    if game is None or page.meta.get("rules") is False:
        return
    fixed = _FIXED_ID.findall(page.markdown or "")
    for heading in soup.find_all(_HEADINGS, recursive=False):
        title, anchor = plain_text(heading), heading["id"]
        where = f"{page.file.src_uri}: the rule “{title}”"
        if anchor not in fixed:
            raise PluginError(f"{where} needs a fixed id, as in `## {title} {{ #{anchor} }}`.")
        siblings = (tag for tag in heading.next_siblings if isinstance(tag, Tag))
        body = tuple(takewhile(lambda tag: tag.name not in _HEADINGS, siblings))
        if not body or body[0].name != "p":
            raise PluginError(f"{where} must start with a paragraph that sums it up.")
        rule_id, url = f"{game}/{anchor}", f"{page.url}#{anchor}"
        _check_travelling_text(where, rule_id, body)
        yield Rule(rule_id, title, plain_text(body[0]), url, page, heading, body)


def _check_travelling_text(where: str, rule_id: str, body: tuple[Tag, ...]) -> None:
    """The summary and the boxes are read away from the page, with nothing else to lean on."""
    boxes = [tag for tag in body if kind_of(tag)]
    if any(tag.select('a[href^="rule:"]:empty') for tag in (body[0], *boxes)):
        raise PluginError(f"{where} has a link without words in its summary or in a box.")
    if not all(box.select(".admonition-title + *") for box in boxes):
        raise PluginError(f"{where} has a box without a title, or without text.")
    if any(mark["href"] != f"rule:{rule_id}" for mark in body[0].select(".tg-mark")):
        raise PluginError(f"{where} can cite only its own boxes in its summary.")


def previews_json(rules: dict[str, Rule]) -> bytes:
    """What a link to each rule shows before it is followed."""
    previews = {
        rule.id: {
            "title": rule.title,
            "game": rule.game,
            "label": GAMES[rule.game],
            "summary": rule.summary,
            "boxes": [
                {"kind": box.kind, "label": box.label, "title": box.title, "text": box.text}
                for box in rule.boxes
            ],
        }
        for rule in rules.values()
    }
    return json.dumps(previews, ensure_ascii=False).encode()


def rules_json(rules: dict[str, Rule], book: Rulebook) -> bytes:
    """Every rule, and the rule data, for other programs."""
    entries = [
        {
            "id": rule.id,
            "title": rule.title,
            "summary": rule.summary,
            "url": rule.url,
            "notes": [kind for kind in ("ruling", "gm") if rule.notes(kind)],
            "boxes": [box._asdict() for box in rule.boxes],
        }
        for rule in rules.values()
    ]
    return json.dumps({"rules": entries, "data": book.as_plain()}, ensure_ascii=False).encode()
