"""The worker's calls that render the pages again under a table's rules.

Its pack has Jinja, Markdown and Beautiful Soup, and only a reader with house rules fetches it.
"""

import json
from collections import defaultdict
from functools import cache, lru_cache
from importlib import import_module
from types import CodeType
from typing import TYPE_CHECKING, Any

from tallgrass.forms.address import read_query
from tallgrass.house.texts import apart, fitted
from tallgrass.render.links import Links
from tallgrass.rules.book import Rulebook
from tallgrass.rules.charts.tables import SECTION
from tallgrass.slices import Work, one_slice

if TYPE_CHECKING:
    from tallgrass.pages import edition
    from tallgrass.pages.renderer import Renderer

# Each takes long enough to import that a tap may come between them.
_LIBRARIES = ("jinja2", "markdown", "bs4", "tallgrass.pages.renderer")


class Edition:
    def __init__(self, book: Rulebook, links: Links, templates: str = "/templates.json") -> None:
        """`templates` is the file in which the build wrote all that the pages are made from."""
        self.book, self.links = book, links
        with open(templates, encoding="utf-8") as file:  # noqa: PTH123 (pathlib is slow to import)
            self._made_from = json.load(file)
        self._built = cache(self._renderer)
        self._edition = lru_cache(maxsize=2)(self._under)
        self._job: tuple[tuple[str, str], Work[bool]] | None = None
        self._parts: dict[str, dict[str, Any]] = defaultdict(dict)

    def pages(self, rules: str) -> dict[str, Any]:
        """The addresses of the pages that these rules may change, and why any cannot stand.

        They are a query, which may end in `unseen=TERRAIN` for each that is still a secret.
        """
        table, refused = fitted(self.book, apart(read_query(rules))[1])
        games = {key.partition(".")[0] for key, _ in table.added}
        if SECTION in games:  # a chart of the site's own may name it
            games |= {key.partition(".")[0] for key in self.book.changed}
        urls = [url for _, url, _, game, *_ in self._made_from["pages"] if game in {*games, None}]
        return {"pages": urls if games else [], "refused": [*map(str, refused.values())]}

    def work(self, rules: str, url: str, first: str = "") -> dict[str, Any]:
        """One slice of a page: the parts that it made, and whether the page is `done`."""
        if not self._job or self._job[0] != (rules, url):
            self._job = (rules, url), self._page(rules, url, first)
        job, self._job, self._parts = self._job, None, defaultdict(dict)
        done = bool(one_slice(job[1]))
        self._job = None if done else job
        return {"parts": self._parts, "done": done}

    def _page(self, rules: str, url: str, first: str) -> Work[bool]:
        for name in _LIBRARIES:
            import_module(name)
            yield
        from tallgrass.pages.templates import Page  # noqa: PLC0415

        def put(kind: str, name: str, part: Any) -> None:
            self._parts[kind][name] = part

        (page,) = (Page(*page) for page in self._made_from["pages"] if page[1] == url)
        return (yield from self._edition(rules).page(page, first, put))

    def _renderer(self) -> "Renderer":
        from tallgrass.pages.renderer import Renderer  # noqa: PLC0415

        @cache
        def compiled(name: str) -> CodeType:
            return compile(self._made_from["code"][name], name, "exec")

        links, plain = Links("page:", self.links.rules), self._made_from["printed"]
        printed = Renderer(Rulebook(plain) if plain else self.book, compiled, links)
        return printed.under(self.book) if plain else printed

    def _under(self, rules: str) -> "edition.Edition":
        from tallgrass.pages import edition  # noqa: PLC0415

        others, pairs = apart(read_query(rules))
        table, unseen = fitted(self.book, pairs).book, [name for _, name in others]
        questions = {rule: dict(each) for rule, each in self._made_from["questions"].items()}
        searched = edition.Searched(questions, self._made_from["filed"])
        return edition.Edition(self._built(), table, searched, self.links.base, unseen)
