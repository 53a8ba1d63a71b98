"""What search looks through: an entry for each rule, each of a table's own, and each page."""

from collections.abc import Sequence
from dataclasses import dataclass

from bs4 import Tag

from tallgrass.pages import own
from tallgrass.pages.catalog import Rule, plain_text
from tallgrass.pages.passages import Passage, Questions, housed, passages_of, sentences
from tallgrass.pages.templates import Page
from tallgrass.render.links import Links
from tallgrass.rules.book import GAMES, OwnRule


@dataclass(frozen=True)
class Entry:
    """`label` tells the reader what it is. `link` is the address to pass on, and `id` a rule's."""

    kind: str
    game: str | None
    label: str
    title: str
    link: str
    passages: list[Passage]
    id: str | None = None
    keywords: str = ""


def rule_entry(rule: Rule, questions: Questions, filed: Sequence[str]) -> Entry:
    label, passages = GAMES[rule.game], passages_of(rule, questions)
    return Entry(
        "rule", rule.game, label, rule.title, rule.permalink, passages, rule.id, ", ".join(filed)
    )


def own_entry(rule: OwnRule, links: Links) -> Entry:
    game = rule.under.partition("/")[0]
    title, url = links.rules.get(rule.under, ("", f"{game}/"))
    url = f"{url.partition('#')[0]}#{rule.anchor}"
    passage = Passage(url, own.paragraphs(rule), badges=[("house", own.LABEL)])
    link = f"r/{rule.under}/" if title else url
    return Entry("rule", game, GAMES[game], rule.title, link, [passage], rule.key, title)


def page_entry(page: Page, content: Tag, kind: str = "page") -> Entry:
    title = plain_text(content.h1) if content.h1 else page.title
    body = content.h1.find_next_siblings() if content.h1 else []
    said = [*filter(None, [page.description]), *sentences(body)]
    label = f"{GAMES[page.game]} · Page" if page.game else "Page"
    passage = Passage(page.url, said, badges=housed(body))
    return Entry(kind, page.game, label, title, page.url, [passage])
