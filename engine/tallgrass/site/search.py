"""What search looks through: one entry for each rule, each tool and each other page."""

import json
import re
import tomllib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from copy import copy
from pathlib import Path
from typing import NamedTuple

from bs4 import BeautifulSoup, Tag
from mkdocs.exceptions import PluginError
from mkdocs.structure.pages import Page

from tallgrass.calculators import calculator_ids, find_calculator
from tallgrass.rules.book import GAMES
from tallgrass.site.catalog import Rule, game_of

VOCABULARY = "_search.toml"

_NOT_WORDS = re.compile(r"\W+")
_UNSEARCHED = "[data-search-exclude], .headerlink, .tg-badge, .example, script, style"


class Entry(NamedTuple):
    """`label` tells the reader what it is. `keywords` are searched, but never shown."""

    kind: str
    url: str
    game: str | None
    label: str
    title: str
    summary: str
    text: str = ""
    keywords: str = ""


def search_index(pages: Sequence[Page], rules: Mapping[str, Rule], docs: Path) -> bytes:
    vocabulary = tomllib.loads((docs / VOCABULARY).read_text("utf-8"))
    if unknown := sorted(vocabulary["rules"].keys() - rules.keys()):
        raise PluginError(f"docs/{VOCABULARY} names {unknown[0]}, but no rule has that id.")
    tools = {entry.url: entry for entry in _tools()}
    covered = tools.keys() | {rule.page.url for rule in rules.values()}
    entries = [
        *(_rule(rule, vocabulary["rules"].get(rule.id, "")) for rule in rules.values()),
        *tools.values(),
        *(_page(page) for page in pages if page.url not in covered),
    ]
    index = [
        entry._asdict() | {"also": _other_words(entry, vocabulary["terms"])} for entry in entries
    ]
    return json.dumps(index, ensure_ascii=False, separators=(",", ":")).encode()


def _rule(rule: Rule, keywords: str) -> Entry:
    text = _text(rule.body[1:])
    return Entry(
        "rule", rule.url, rule.game, GAMES[rule.game], rule.title, rule.summary, text, keywords
    )


def _tools() -> Iterator[Entry]:
    for kind in map(find_calculator, calculator_ids()):
        label, about = f"{GAMES[kind.game]} · Calculator", kind.about
        url = f"tools/{kind.id}/"
        yield Entry("tool", url, kind.game, label, about.title, about.question, keywords="tool")


def _page(page: Page) -> Entry:
    soup = BeautifulSoup(page.content or "", "html.parser")
    game = game_of(page)
    title = _text(soup.select("h1")) or str(page.title)
    summary = page.meta.get("description") or _text(soup.select("h1 + p"))
    label = f"{GAMES[game]} · Page" if game else "Page"
    return Entry("page", page.url, game, label, title, summary, _text(soup.select("h1 ~ *")))


def _text(tags: Iterable[Tag]) -> str:
    holder = Tag(name="div")
    holder.extend([copy(tag) for tag in tags])
    for tag in holder.select(_UNSEARCHED):
        tag.extract()
    for block in holder.select("p, li, th, td, dt, dd, div, h2, h3, h4"):
        block.append(" ")
    return " ".join(holder.get_text().split())


def _other_words(entry: Entry, terms: Mapping[str, str]) -> dict[str, str]:
    """For each field, the players' words for the terms that stand in it."""
    found = {}
    for field in ("title", "keywords", "summary", "text"):
        text = f" {_NOT_WORDS.sub(' ', getattr(entry, field)).casefold()} "
        others = [
            words
            for term, words in terms.items()
            if any(f" {term.casefold()}{ending} " in text for ending in ("", "s"))
        ]
        if others:
            found[field] = " ".join(others)
    return found
