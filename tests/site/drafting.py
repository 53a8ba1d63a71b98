"""The handbook's pages under any rule data, without the cost of a build."""

from collections import defaultdict
from functools import cache
from pathlib import Path
from types import SimpleNamespace

from bs4 import BeautifulSoup
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markdown import markdown
from mkdocs.utils.meta import get_data

from tallgrass.calculators import calculator_ids
from tallgrass.pages.macros import template_filters, template_globals
from tallgrass.pages.traced import Numbers
from tallgrass.render.calculator import markup
from tallgrass.render.links import Links
from tallgrass.site.catalog import plain_text, rules_of
from tallgrass.site.slots import FILLERS, Slot

DOCS = Path(__file__).parents[2] / "docs"
PAGES = sorted(path.relative_to(DOCS).as_posix() for path in DOCS.rglob("[!_]*.md"))

_LINKS = Links("", defaultdict(lambda: ("A rule", "a-rule/")))
_EXTENSIONS = ["admonition", "attr_list", "def_list", "md_in_html", "tables"]


class _Compiled(FileSystemLoader):
    """Compiles each template once. What an import works out is not kept between rulebooks."""

    def load(self, environment, name, globals=None):
        return environment.template_class.from_code(environment, _code(name), globals or {})


def _environment(numbers):
    jinja = Environment(
        loader=_Compiled(DOCS), undefined=StrictUndefined, finalize=numbers.finalize
    )
    jinja.filters.update(template_filters(numbers))
    return jinja


@cache
def _code(name):
    text = (DOCS / name).read_text("utf-8")
    return _environment(Numbers()).compile(get_data(text)[0] if name in PAGES else text, name, name)


class Draft:
    def __init__(self, book):
        self.book = book
        self.numbers = Numbers()
        self._jinja = _environment(self.numbers)
        self._jinja.globals.update(template_globals(book))

    def source(self, page, **extra):
        """The page's Markdown, with its macros worked out."""
        return self._jinja.get_template(page).render(extra)

    def soup(self, page):
        return BeautifulSoup(markdown(self.source(page), extensions=_EXTENSIONS), "html.parser")

    def text(self, page):
        """The page's words, with each mark in brackets."""
        return plain_text(self.soup(page))

    def rules(self, page):
        meta = get_data((DOCS / page).read_text("utf-8"))[1]
        file = SimpleNamespace(src_uri=page)
        stand_in = SimpleNamespace(file=file, meta=meta, url="", markdown=self.source(page))
        return list(rules_of(stand_in, self.soup(page)))

    def filled(self, page):
        """The HTML of the calculators and worked examples in a page."""
        lines = (line for line in self.source(page).splitlines() if "data-slot" in line)
        tags = BeautifulSoup("".join(lines), "html.parser").select("[data-slot][data-id]")
        return [self._fill({k.removeprefix("data-"): v for k, v in t.attrs.items()}) for t in tags]

    def tools(self):
        return [self._fill({"slot": "calculator", "id": name}) for name in calculator_ids()]

    def _fill(self, data):
        page = SimpleNamespace(url="", meta={})
        return markup(FILLERS[data["slot"]](Slot(data, page, self.book, {}, _LINKS)))
