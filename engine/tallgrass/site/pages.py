"""Finish the rendered pages with what needs all of them: rule links, calculators, lists."""

import re
from collections.abc import Sequence
from pathlib import Path

from bs4 import BeautifulSoup, Tag
from mkdocs.exceptions import PluginError
from mkdocs.structure.pages import Page

from tallgrass import calculators
from tallgrass.house.settings import has_settings
from tallgrass.pages.dice import mark_dice
from tallgrass.pages.marks import LABELS, fold_boxes
from tallgrass.render.calculator import markup
from tallgrass.render.links import Links
from tallgrass.rules.book import GAMES, Rulebook
from tallgrass.site.catalog import Rule, game_of, rules_of
from tallgrass.site.permalinks import check_published, copy_buttons
from tallgrass.site.slots import FILLERS, Slot
from tallgrass.site.sources import source_line

_CITED_RULE = re.compile(rf'"((?:{"|".join(GAMES)})/[a-z0-9-]+)"')


def finish_pages(
    pages: Sequence[Page], book: Rulebook, published: Sequence[str]
) -> dict[str, Rule]:
    """Rewrite each page's content, and return the rules by id."""
    soups = [(page, BeautifulSoup(page.content or "", "html.parser")) for page in pages]
    rules: dict[str, Rule] = {}
    for page, soup in soups:
        fold_boxes(soup)
        for rule in rules_of(page, soup):
            if rules.setdefault(rule.id, rule) is not rule:
                raise PluginError(
                    f"Two rules have the id {rule.id}: “{rules[rule.id].title}” and, in "
                    f"{page.file.src_uri}, “{rule.title}”. Give the newer one another id."
                )
    check_published(published, rules)
    _check_citations(rules)
    addresses = rule_addresses(rules)
    for _, soup in soups:
        mark_dice(soup)  # before the slots are filled, so that calculators are left alone
        _frame_tables(soup)
    for rule in rules.values():
        _add_copy_buttons(rule)
        _name_boxes(rule)
        if has_settings(rule.id):
            rule.body[0]["data-rules-of"] = rule.id
    for page, soup in soups:
        for tag in soup.select("[data-slot]"):
            data = {name.removeprefix("data-"): str(value) for name, value in tag.attrs.items()}
            slot = Slot(data, page, book, rules, Links(_base(page), addresses))
            filled = markup(FILLERS[data["slot"]](slot))
            tag.replace_with(BeautifulSoup(filled, "html.parser"))
    for page, soup in soups:
        _resolve_links(page, soup, rules)
        _check_marks(page, soup, rules)
        if game := page.meta.get("game") or game_of(page):
            soup.append(BeautifulSoup(markup(source_line(game)), "html.parser"))
        page.content = str(soup)
    return rules


def rule_addresses(rules: dict[str, Rule]) -> dict[str, Sequence[str]]:
    return {rule.id: (rule.title, rule.url) for rule in rules.values()}


def _base(page: Page) -> str:
    return "../" * page.url.count("/") or "./"


def _frame_tables(soup: BeautifulSoup) -> None:
    """Material adds a frame only once its script runs, which would move the text below."""
    for table in soup.select("table:not([class])"):
        table.wrap(soup.new_tag("div", attrs={"class": "tg-frame"}))


def _add_copy_buttons(rule: Rule) -> None:
    """They stand beside the heading, so that its text stays the rule's title."""
    for mark in rule.heading.select(".headerlink"):
        mark.decompose()
    row = rule.heading.wrap(Tag(name="div", attrs={"class": "tg-rule-head"}))
    row.append(BeautifulSoup(markup(copy_buttons(rule)), "html.parser"))


def _name_boxes(rule: Rule) -> None:
    """`naturewalk--ruling`, then `naturewalk--ruling-2`, so that a link can open one."""
    for kind in LABELS:
        for n, box in enumerate(rule.notes(kind), 1):
            box["id"] = f"{rule.heading['id']}--{kind}" + f"-{n}" * (n > 1)


def _check_citations(rules: dict[str, Rule]) -> None:
    """A step that the examples never reach must still cite a rule that exists."""
    for source in Path(calculators.__file__).parents[1].rglob("*.py"):
        for rule_id in _CITED_RULE.findall(source.read_text("utf-8")):
            if rule_id not in rules:
                raise PluginError(f"{source.name} cites {rule_id}, but no rule has that id.")


def _check_marks(page: Page, soup: BeautifulSoup, rules: dict[str, Rule]) -> None:
    for mark in soup.select(".tg-mark"):
        rule, kind = rules[str(mark["data-rule"])], str(mark["data-basis"])
        if not rule.notes(kind):
            raise PluginError(
                f"{page.file.src_uri} has a “{mark.get_text()}” mark that cites {rule.id}, "
                f"but that rule has no `!!! {kind}` box."
            )


def _resolve_links(page: Page, soup: BeautifulSoup, rules: dict[str, Rule]) -> None:
    for link in soup.select('a[href^="rule:"]'):
        rule_id = str(link["href"]).removeprefix("rule:")
        if rule_id not in rules:
            raise PluginError(f"{page.file.src_uri} links to {rule_id}, but no rule has that id.")
        link.attrs.update({"href": _base(page) + rules[rule_id].url, "data-rule": rule_id})
        if not link.contents:
            link.string = rules[rule_id].title
    for link in soup.select('a[href^="page:"]'):
        link["href"] = _base(page) + str(link["href"]).removeprefix("page:")
