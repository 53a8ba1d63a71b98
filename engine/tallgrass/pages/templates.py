"""The pages that follow the rule data, as Jinja templates, and each one's Markdown by section."""

import re
from collections.abc import Callable, MutableMapping
from types import CodeType
from typing import Any, NamedTuple

from jinja2 import BaseLoader, Environment, StrictUndefined, Template

from tallgrass.pages.values import FILTERS, finalize

Compiled = Callable[[str], CodeType]
"""A template's code, by its path under `docs/`. The build compiles them, for the browser too."""

_HEADING = re.compile(r"^#{2,3} (.*?)(?: \{ #([a-z0-9-]+) \})?[ \t]*$", re.MULTILINE)


class PageError(Exception):
    """A page is not written as the handbook needs."""


class Page(NamedTuple):
    """On one with `rules`, each `##` or `###` heading is a rule of its `game`."""

    name: str
    url: str
    title: str
    game: str | None = None
    rules: bool = False
    description: str = ""


class Source(NamedTuple):
    """A section of a page. Its `id` is a rule's, or for what precedes any, the page's address."""

    id: str
    markdown: str
    title: str = ""


class _Loader(BaseLoader):
    def __init__(self, compiled: Compiled) -> None:
        self._compiled = compiled

    def load(
        self,
        environment: Environment,
        name: str,
        globals: MutableMapping[str, Any] | None = None,
    ) -> Template:
        return Template.from_code(environment, self._compiled(name), globals or {})


def environment(compiled: Compiled | None = None) -> Environment:
    """One serves one rulebook, since it keeps what each imported template has worked out."""
    loader = _Loader(compiled) if compiled else None
    jinja = Environment(loader=loader, undefined=StrictUndefined, finalize=finalize)
    jinja.filters.update(FILTERS)
    return jinja


def sections(page: Page, markdown: str) -> dict[str, Source]:
    headings = [*_HEADING.finditer(markdown)] if page.rules else []
    first, *ends = [*(heading.start() for heading in headings), len(markdown)]
    found = {page.url: Source(page.url, markdown[:first])}
    for heading, end in zip(headings, ends, strict=True):
        title, anchor = heading.groups()
        if not anchor:
            example = f"## {title} {{ #{'-'.join(re.findall('[a-z0-9]+', title.lower()))} }}"
            raise PageError(f"{page.name}: the rule “{title}” needs a fixed id, as in `{example}`.")
        source = Source(f"{page.game}/{anchor}", markdown[heading.start() : end], title)
        if (earlier := found.setdefault(source.id, source)) is not source:
            raise twice(page, source, earlier.title)
    return found


def twice(page: Page, source: Source, earlier: str) -> PageError:
    return PageError(
        f"Two rules have the id {source.id}: “{earlier}” and, in {page.name}, “{source.title}”. "
        "Give the newer one another id."
    )
