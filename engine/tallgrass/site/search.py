"""What search looks through: one entry for each rule, each tool and each other page."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path

from bs4 import BeautifulSoup
from mkdocs.structure.pages import Page

from tallgrass.calculators import calculator_ids, find_calculator
from tallgrass.rules.book import GAMES
from tallgrass.site.catalog import Rule, game_of, plain_text
from tallgrass.site.passages import Passage, passages_of, sentences
from tallgrass.site.vocabulary import Questions, read_questions, read_vocabulary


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


def search_index(pages: Sequence[Page], rules: Mapping[str, Rule], docs: Path) -> bytes:
    vocabulary, questions = read_vocabulary(docs, rules), read_questions(docs, rules)
    tools = {entry.link: entry for entry in _tools()}
    covered = tools.keys() | {rule.page.url for rule in rules.values()}
    entries = [
        *(
            _rule(rule, questions[rule.id], vocabulary.filed.get(rule.id, []))
            for rule in rules.values()
        ),
        *tools.values(),
        *(_page(page) for page in pages if page.url not in covered),
    ]
    index = {"entries": [asdict(entry) for entry in entries], "terms": vocabulary.terms}
    return json.dumps(index, ensure_ascii=False, separators=(",", ":")).encode()


def _rule(rule: Rule, questions: Questions, filed: Sequence[str]) -> Entry:
    label, passages = GAMES[rule.game], passages_of(rule, questions)
    return Entry(
        "rule", rule.game, label, rule.title, rule.permalink, passages, rule.id, ", ".join(filed)
    )


def _tools() -> Iterator[Entry]:
    for kind in map(find_calculator, calculator_ids()):
        label, about = f"{GAMES[kind.game]} · Calculator", kind.about
        url = f"tools/{kind.id}/"
        passage = Passage(url, [about.question], unquoted="tool")
        yield Entry("tool", kind.game, label, about.title, url, [passage])


def _page(page: Page) -> Entry:
    soup = BeautifulSoup(page.content or "", "html.parser")
    game = game_of(page)
    title = plain_text(soup.h1) if soup.h1 else str(page.title)
    described = [page.meta["description"]] if "description" in page.meta else []
    passage = Passage(page.url, [*described, *sentences(soup.select("h1 ~ *"))])
    kind = "makers" if page.meta.get("audience") == "makers" else "page"
    label = f"{GAMES[game]} · Page" if game else "Page"
    return Entry(kind, game, label, title, page.url, [passage])
