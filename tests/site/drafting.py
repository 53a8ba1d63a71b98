"""The handbook's pages under any rule data, without the cost of a build."""

from pathlib import Path

from bs4 import BeautifulSoup
from markdown import markdown
from mkdocs.utils.meta import get_data

from tallgrass.calculators import calculator_ids
from tallgrass.pages.catalog import plain_text
from tallgrass.pages.macros import solved, template_globals
from tallgrass.pages.renderer import Renderer
from tallgrass.pages.templates import Page, environment
from tallgrass.render.calculator import calculator_html, markup
from tallgrass.render.links import Links
from tallgrass.rules.book import GAMES
from tallgrass.rules.refusal import RefusedError
from tallgrass.site.templates import Templates
from tallgrass.slices import finished
from tests.support import BOOK

DOCS = Path(__file__).parents[2] / "docs"
PAGES = sorted(path.relative_to(DOCS).as_posix() for path in DOCS.rglob("[!_]*.md"))
TEMPLATES = Templates(DOCS)

_EXTENSIONS = ["admonition", "attr_list", "def_list", "md_in_html", "tables"]


def _described(name):
    meta, folder = get_data((DOCS / name).read_text("utf-8"))[1], name.partition("/")[0]
    game, url = folder if folder in GAMES else None, f"{name[:-3]}/".removesuffix("index/")
    if game or meta.get("follows_rules"):
        yield Page(name, url, name, game, bool(game) and meta.get("rules", True))


FOLLOWING = {page.name: page for name in PAGES for page in _described(name)}
LINKS = Links("page:", addresses := {})
PRINTED = Renderer(BOOK, TEMPLATES.compiled, LINKS)
addresses |= {
    source.id: (source.title, f"{page.url}#{source.id.partition('/')[2]}")
    for page in FOLLOWING.values()
    for source in PRINTED.sources(page).values()
    if source.title
}


def rule_of(text):
    """The one rule of a page with this text."""
    renderer = Renderer(BOOK, lambda name: environment().compile(text), LINKS)
    page = Page("hex/page.md", "hex/page/", "Page", "hex", rules=True)
    return finished(renderer.section(page, [*renderer.sources(page)][-1])).rule


class Draft:
    def __init__(self, book, printed=BOOK):
        self.book = book
        self.renderer = PRINTED.under(book)
        self._jinja = environment(TEMPLATES.compiled)
        self._jinja.globals.update(template_globals(book, printed))

    def source(self, page, **extra):
        """The page's Markdown, with its macros worked out."""
        return self._jinja.get_template(page).render(extra)

    def soup(self, page):
        return BeautifulSoup(markdown(self.source(page), extensions=_EXTENSIONS), "html.parser")

    def text(self, page):
        """The page's words, with each mark in brackets."""
        return plain_text(self.soup(page))

    def section(self, section_id):
        (page,) = (page for page in FOLLOWING.values() if section_id in PRINTED.sources(page))
        return finished(self.renderer.section(page, section_id))

    def rules(self, page):
        sources = self.renderer.sources(FOLLOWING[page]).values()
        return [self.section(source.id).rule for source in sources if source.title]

    def filled(self, name):
        """The HTML of the worked examples and drawings in a page."""
        ids = self.renderer.sources(page) if (page := FOLLOWING.get(name)) else ()
        return [html for each in ids for html in self.renderer.draft(page, each).figures]

    def tools(self):
        tools = map(self._tool, calculator_ids())
        return [markup(calculator_html(tool, LINKS, "", own_page=False)) for tool in tools]

    def _tool(self, name):
        try:
            return solved(self.book, name, None)[0]
        except RefusedError:
            return solved(self.book, name, "")[0]
