"""The files in which rules are looked up: by search, by a link's preview, and by other programs."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict

from bs4 import BeautifulSoup
from mkdocs.structure.pages import Page

from tallgrass.calculators import calculator_ids, find_calculator
from tallgrass.pages.catalog import Rule
from tallgrass.pages.edition import Searched
from tallgrass.pages.entries import Entry, own_entry, page_entry, rule_entry
from tallgrass.pages.passages import Passage
from tallgrass.render.links import Links
from tallgrass.rules.book import GAMES, Rulebook
from tallgrass.site.pages import rule_addresses
from tallgrass.site.templates import described


def search_index(
    pages: Sequence[Page],
    rules: Mapping[str, Rule],
    book: Rulebook,
    searched: Searched,
    terms: Mapping[str, Sequence[str]],
) -> bytes:
    tools = {entry.link: entry for entry in _tools()}
    covered = tools.keys() | {rule.page.url for rule in rules.values()}
    entries = [
        *(
            rule_entry(r, searched.questions[r.id], searched.filed.get(r.id, []))
            for r in rules.values()
        ),
        *(own_entry(rule, Links("", rule_addresses(rules))) for rule in book.own),
        *tools.values(),
        *(_page(page) for page in pages if page.url not in covered),
    ]
    index = {"entries": [asdict(entry) for entry in entries], "terms": terms}
    return json.dumps(index, ensure_ascii=False, separators=(",", ":")).encode()


def _tools() -> Iterator[Entry]:
    for kind in map(find_calculator, calculator_ids()):
        label, about = f"{GAMES[kind.game]} · Calculator", kind.about
        url = f"tools/{kind.id}/"
        passage = Passage(url, [about.question], unquoted="tool")
        yield Entry("tool", kind.game, label, about.title, url, [passage])


def _page(page: Page) -> Entry:
    kind = "makers" if page.meta.get("audience") == "makers" else "page"
    return page_entry(described(page), BeautifulSoup(page.content or "", "html.parser"), kind)


def previews_json(rules: Mapping[str, Rule]) -> bytes:
    previews = {rule.id: rule.preview for rule in rules.values()}
    return json.dumps(previews, ensure_ascii=False).encode()


def rules_json(rules: Mapping[str, Rule], book: Rulebook) -> bytes:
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
