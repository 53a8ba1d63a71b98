"""Every rule of the handbook, read from the rendered pages.

On a game's pages each `##` or `###` heading is a rule, unless the page says `rules: false`.
"""

import json
import re
from collections.abc import Iterator
from copy import copy
from dataclasses import dataclass
from itertools import takewhile

from bs4 import BeautifulSoup, Tag
from mkdocs.exceptions import PluginError
from mkdocs.structure.pages import Page

from tallgrass.rules.book import GAMES, Rulebook

_HEADINGS = ("h2", "h3")
_FIXED_ID = re.compile(r"^#{2,3} .*\{ #([a-z0-9-]+) \}\s*$", re.MULTILINE)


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
        """Its `ruling` or `gm` boxes."""
        return [tag for tag in self.body if kind in tag.get_attribute_list("class")]


def game_of(page: Page) -> str | None:
    folder = page.file.src_uri.partition("/")[0]
    return folder if folder in GAMES else None


def plain_text(tag: Tag) -> str:
    clean = copy(tag)
    for mark in clean.select(".headerlink"):
        mark.decompose()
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
        if body[0].select('a[href^="rule:"]:empty'):
            raise PluginError(f"{where} has a link without words in its summary.")
        url = f"{page.url}#{anchor}"
        yield Rule(f"{game}/{anchor}", title, plain_text(body[0]), url, page, heading, body)


def previews_json(rules: dict[str, Rule]) -> bytes:
    """What a link to each rule shows before it is followed."""
    previews = {
        rule.id: {
            "title": rule.title,
            "game": rule.game,
            "label": GAMES[rule.game],
            "summary": rule.summary,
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
        }
        for rule in rules.values()
    ]
    return json.dumps({"rules": entries, "data": book.as_plain()}, ensure_ascii=False).encode()
