"""A template and a rulebook, to HTML. The build calls it, and so does the browser for a table.

A page is rendered a section at a time, so that the browser can begin with the rule in view, pass
over those that a table leaves alone, and take a tap between two steps.
"""

import re
from collections.abc import Sequence
from functools import cache
from html import unescape
from posixpath import dirname, join, normpath
from typing import NamedTuple

from bs4 import BeautifulSoup, Tag
from htpy import div, h2
from markdown import Markdown
from markdown.extensions import admonition, attr_list, def_list, md_in_html, tables, toc

from tallgrass.house.settings import Setting, setting, summed_up
from tallgrass.house.texts import value_at
from tallgrass.pages import housed, own
from tallgrass.pages.catalog import Box, Rule, kind_of, plain_text
from tallgrass.pages.copying import copy_buttons
from tallgrass.pages.dice import mark_dice
from tallgrass.pages.figures import FIGURES
from tallgrass.pages.macros import template_globals
from tallgrass.pages.marks import LABELS, fold_boxes
from tallgrass.pages.own import parsed
from tallgrass.pages.templates import Compiled, Page, PageError, Source, environment, sections
from tallgrass.render.calculator import markup
from tallgrass.render.links import Links
from tallgrass.rules.book import OwnRule, Rulebook
from tallgrass.slices import Work

_FIGURE = re.compile(rf'<div data-slot="(?:{"|".join(FIGURES)})"[^>]*></div>')
_ATTRIBUTE = re.compile(r'data-(\w+)="([^"]*)"')
_TO_A_FILE = re.compile(r"([\w./-]+)\.md(#.*)?")
_KNOCK_ON = "Changed by your table's other rules"


class Draft(NamedTuple):
    """All that a section is made from. Two that are equal give the same HTML."""

    source: Source
    figures: tuple[str, ...]
    told: tuple[str, ...] = ()
    own: tuple[OwnRule, ...] = ()


class Section(NamedTuple):
    """Its links are still written as `rule:ID` and `page:ADDRESS`."""

    id: str
    soup: BeautifulSoup
    rule: Rule | None


@cache
def _markdown() -> Markdown:
    plain = (admonition, attr_list, def_list, md_in_html, tables)
    extensions = [*(each.makeExtension() for each in plain), toc.makeExtension(permalink=True)]  # type: ignore[no-untyped-call]
    return Markdown(extensions=extensions)  # type: ignore[no-untyped-call]


class Renderer:
    """`printed` renders the games' own rules, against which each change is marked."""

    def __init__(
        self, book: Rulebook, compiled: Compiled, links: Links, printed: "Renderer | None" = None
    ) -> None:
        self.book, self.links, self.printed = book, links, printed or self
        self._compiled = compiled
        self._jinja = environment(compiled)
        self._jinja.globals.update(template_globals(book, self.printed.book))
        self.sources = cache(self._sources)
        self._figure = cache(self._draw)

    def under(self, book: Rulebook) -> "Renderer":
        return Renderer(book, self._compiled, self.links, self.printed)

    def _sources(self, page: Page) -> dict[str, Source]:
        return sections(page, self._jinja.get_template(page.name).render())

    def _draw(self, slot: str) -> str:
        data = {name: unescape(value) for name, value in _ATTRIBUTE.findall(slot)}
        return markup(FIGURES[data["slot"]](self.book, self.links, data))

    def settings(self, page: Page, section_id: str) -> list[Setting]:
        """The house rules of a rule, or on a page that sums a game up, all of that game's."""
        scope = _scope(page, section_id)
        every = filter(None, map(setting, sorted(self.book.changed)))
        return [
            known
            for known in every
            if scope in (known.rule, known.leaf.game)
            and value_at(self.book, known.key) != value_at(self.printed.book, known.key)
        ]

    def draft(self, page: Page, section_id: str) -> Draft:
        source, scope = self.sources(page)[section_id], _scope(page, section_id)
        return Draft(
            source,
            tuple(map(self._figure, _FIGURE.findall(source.markdown))),
            tuple(k.told(self.book, self.printed.book) for k in self.settings(page, section_id)),
            tuple(
                rule for rule in self.book.own if scope in (rule.under, rule.under.split("/")[0])
            ),
        )

    def _soup(self, page: Page, section_id: str) -> Work[BeautifulSoup]:
        draft = self.draft(page, section_id)
        yield
        html = _markdown().reset().convert(draft.source.markdown)
        yield
        soup = BeautifulSoup(html, "html.parser")
        fold_boxes(soup)
        mark_dice(soup)
        frame_tables(soup)
        slots = soup.find_all("div", attrs={"data-slot": [*FIGURES]})
        for slot, figure in zip(slots, draft.figures, strict=True):
            yield
            slot.replace_with(BeautifulSoup(figure, "html.parser"))
        return soup

    def section(self, page: Page, section_id: str) -> Work[Section]:
        draft, usual = self.draft(page, section_id), self.printed.draft(page, section_id)
        soup = yield from self._soup(page, section_id)
        gone: Sequence[Tag] = ()
        if draft[:2] != usual[:2]:
            book = yield from self.printed._soup(page, section_id)
            yield
            gone = housed.mark_changes(soup, book)
        yield
        first, *body = soup.find_all(recursive=False)
        title = self._title(page, section_id, draft.told)
        is_changed = bool(draft.told or gone or soup.find("mark"))
        fold = is_changed and housed.fold(title, draft.told, gone, _scope(page, section_id))
        if section_id == page.url:
            if f"{page.game}/{first.get('id')}" in self.sources(page) and first.a:
                first["id"] = f"{first['id']}_1"  # a rule has the title's name, and keeps it
                first.a["href"] = f"#{first['id']}"
            first.insert_after(parsed(fold))
            self._place_own(soup, page, draft.own)
            return Section(section_id, soup, None)
        _check(f"{page.name}: the rule “{draft.source.title}”", body)
        house = (*[Box("house", "House rule", title, "")] * is_changed, *map(own.box, draft.own))
        url = f"{page.url}#{first['id']}"
        summary = plain_text(body[0])
        rule = Rule(section_id, plain_text(first), summary, url, page, first, (*body,), house)
        body[0].insert_after(parsed([fold, map(own.in_place, draft.own)]))
        _furnish(rule, draft.own)
        return Section(section_id, soup, rule)

    def _title(self, page: Page, section_id: str, told: Sequence[str]) -> str:
        if len(told) < 2:
            return told[0] if told else _KNOCK_ON
        if section_id == page.url:
            return f"{len(told)} changes, marked where they show"
        keys = [(known.key, "") for known in self.settings(page, section_id)]
        return summed_up(self.book, keys)

    def _place_own(self, soup: BeautifulSoup, page: Page, rules: Sequence[OwnRule]) -> None:
        """A game's first page has those that stand alone, and its GM screen has them all."""
        alone = [rule for rule in rules if rule.under == page.game]
        listed = [h2(id="our-rules")["Our table's own rules"], div[map(own.in_place, alone)]]
        places = {"own": bool(alone) and listed, "screen": own.on_screen(rules, self.links)}
        for slot in soup.find_all("div", attrs={"data-slot": [*places]}):
            slot.replace_with(parsed(places[str(slot["data-slot"])]))
        for more in soup.find_all("div", class_="tg-screen--more"):
            if not more.section:
                more.decompose()


def frame_tables(soup: BeautifulSoup) -> None:
    """Material adds a frame only once its script runs, which would move the text below."""
    for table in soup.find_all("table", class_=False):
        table.wrap(soup.new_tag("div", attrs={"class": "tg-frame"}))


def _scope(page: Page, section_id: str) -> str:
    """The rule, or the game, that a section tells of. It may be neither."""
    return section_id if section_id != page.url else "" if page.rules else page.game or ""


def _check(where: str, body: Sequence[Tag]) -> None:
    if not body or body[0].name != "p":
        raise PageError(f"{where} must start with a paragraph that sums it up.")
    if any(kind_of(box) and not (box.summary and box.p) for box in body):
        raise PageError(f"{where} has a box without a title, or without text.")


def _furnish(rule: Rule, notes: Sequence[OwnRule]) -> None:
    """Its boxes get ids for links to open them by, and its heading gets buttons."""
    anchor = str(rule.heading["id"])
    for kind in LABELS:
        for n, box in enumerate(rule.notes(kind), 1):
            box["id"] = f"{anchor}--{kind}" + f"-{n}" * (n > 1)
    own.offer_readings(rule, notes)
    for link in rule.heading.find_all(class_="headerlink"):
        link.decompose()
    # They stand beside the heading, so that its text stays the rule's title.
    row = rule.heading.wrap(Tag(name="div", attrs={"class": "tg-rule-head"}))
    row.append(
        parsed(copy_buttons(anchor, rule.permalink, [rule.full_title, *rule.lines], rule.id))
    )


def resolve_links(soup: Tag, page: Page, links: Links, base: str) -> None:
    """`base` leads from where the HTML will stand to the site's root."""
    for link in soup.find_all("a", href=True):
        scheme, _, rest = (href := str(link["href"])).partition(":")
        if scheme == "rule":
            if rest not in links.rules:
                raise PageError(f"{page.name} links to {rest}, but no rule has that id.")
            title, address = links.rules[rest]
            link.attrs.update({"href": base + address, "data-rule": rest})
            if not link.contents:
                link.string = title
        elif scheme == "page":
            link["href"] = base + rest
        elif to_file := _TO_A_FILE.fullmatch(href):
            path = f"{normpath(join(dirname(page.name), to_file[1]))}/".removesuffix("index/")
            link["href"] = base + path + (to_file[2] or "")
