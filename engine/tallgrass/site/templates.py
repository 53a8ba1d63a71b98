"""The templates that follow the rule data: which they are, and their code."""

import json
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path
from types import CodeType

from mkdocs.structure import pages
from mkdocs.utils.meta import get_data

from tallgrass.pages.edition import Searched
from tallgrass.pages.templates import Page, environment
from tallgrass.rules.book import GAMES, Rulebook


def described(page: pages.Page) -> Page:
    folder = page.file.src_uri.partition("/")[0]
    game = folder if folder in GAMES else None
    has_rules = bool(game) and page.meta.get("rules") is not False
    description = page.meta.get("description", "")
    return Page(page.file.src_uri, page.url, str(page.title), game, has_rules, description)


def follows_rules(page: pages.Page) -> bool:
    return bool(described(page).game or page.meta.get("follows_rules"))


class Templates:
    """Compiles each one when it is first wanted, and keeps its Python for the browser."""

    def __init__(self, docs: Path) -> None:
        self._docs, self._jinja = docs, environment()
        self._python: dict[str, str] = {}
        self.compiled = cache(self._compile)

    def _compile(self, name: str) -> CodeType:
        text = (self._docs / name).read_text("utf-8-sig")
        self._python[name] = self._jinja.compile(get_data(text)[0], name, name, raw=True)
        return compile(self._python[name], name, "exec")

    def for_browser(
        self, of: Iterable[Page], printed: Rulebook | None, searched: Searched
    ) -> bytes:
        """For `browser/edition.py`. `printed` is given if the site has house rules of its own."""
        for part in sorted(self._docs.glob("*/_*.md")):  # some rules include what the site's don't
            if part.parent.name in GAMES:
                self.compiled(part.relative_to(self._docs).as_posix())
        made_from: Mapping[str, object] = {
            "pages": [*of],
            "code": dict(sorted(self._python.items())),
            "printed": printed and printed.as_plain(),
            "questions": {rule: [*each.items()] for rule, each in searched.questions.items()},
            "filed": searched.filed,
        }
        return json.dumps(made_from, ensure_ascii=False, separators=(",", ":")).encode()
