"""Render the pages that follow the rule data, and finish all with what needs every rule."""

from collections.abc import Iterator, Mapping, Sequence

from bs4 import BeautifulSoup, Tag
from mkdocs.structure.pages import Page

from tallgrass.pages.catalog import Rule
from tallgrass.pages.dice import mark_dice
from tallgrass.pages.marks import fold_boxes
from tallgrass.pages.own import parsed
from tallgrass.pages.renderer import Renderer, frame_tables, resolve_links
from tallgrass.pages.templates import Compiled, twice
from tallgrass.render.links import Links
from tallgrass.rules.book import Rulebook
from tallgrass.site.checks import check_marks, check_rules
from tallgrass.site.slots import FILLERS, Slot
from tallgrass.site.sources import source_line
from tallgrass.site.templates import described, follows_rules
from tallgrass.slices import finished


def finish_pages(
    pages: Sequence[Page],
    books: tuple[Rulebook, Rulebook],
    compiled: Compiled,
    published: Sequence[str],
) -> dict[str, Rule]:
    """Rewrite each page's content, and return the rules by id. `books`: the games', and ours."""
    addresses: dict[str, Sequence[str]] = {}
    printed = Renderer(books[0], compiled, Links("page:", addresses))
    renderer = printed.under(books[1])
    for template in map(described, filter(follows_rules, pages)):
        for source in (each for each in printed.sources(template).values() if each.title):
            if source.id in addresses:
                raise twice(template, source, addresses[source.id][0])
            addresses[source.id] = source.title, f"{template.url}#{source.id.partition('/')[2]}"
    rules: dict[str, Rule] = {}
    soups = [(page, _soup(page, renderer, rules)) for page in pages]
    check_rules(rules, published, renderer.book.own)
    for page, soup in soups:
        links = Links(_base(page), addresses)
        for tag in soup.select("[data-slot]"):
            data = {name.removeprefix("data-"): str(value) for name, value in tag.attrs.items()}
            filled = parsed(FILLERS[data["slot"]](Slot(data, page, renderer.book, rules, links)))
            if tag.parent and tag.parent.has_attr("data-section") and (top := filled.find()):
                top["data-filled"] = ""  # an edition leaves it in its place
            tag.replace_with(filled)
    for page, soup in soups:
        resolve_links(soup, described(page), renderer.links, _base(page))
        check_marks(page.file.src_uri, soup, rules)
        if game := page.meta.get("game") or described(page).game:
            soup.append(parsed(source_line(game)))
        page.content = str(soup)
    return rules


def _soup(page: Page, renderer: Renderer, rules: dict[str, Rule]) -> BeautifulSoup:
    if follows_rules(page):
        soup = BeautifulSoup("", "html.parser")
        soup.extend(_sections(page, renderer, rules))
        return soup
    soup = BeautifulSoup(page.content or "", "html.parser")
    fold_boxes(soup)
    mark_dice(soup)
    frame_tables(soup)
    return soup


def _sections(page: Page, renderer: Renderer, rules: dict[str, Rule]) -> Iterator[Tag | str]:
    for section_id in renderer.sources(template := described(page)):
        _, soup, rule = finished(renderer.section(template, section_id))
        rules |= {section_id: rule} if rule else {}
        holder = Tag(name="div", attrs={"data-section": section_id})
        holder.attrs |= {"data-of": template.game} if template.game else {}
        holder.extend(soup.contents[:])
        yield from (holder, "\n")


def rule_addresses(rules: Mapping[str, Rule]) -> dict[str, Sequence[str]]:
    return {rule.id: (rule.title, rule.url) for rule in rules.values()}


def _base(page: Page) -> str:
    return "../" * page.url.count("/") or "./"
