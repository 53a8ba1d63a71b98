"""A calculator as it is built into a page."""

from htpy import Node
from mkdocs.structure.pages import Page

from tallgrass.render.calculator import calculator_html
from tallgrass.render.links import Links
from tallgrass.rules.book import Rulebook
from tallgrass.rules.refusal import RefusedError
from tallgrass.site.ahead import drawn_ahead
from tallgrass.site.macros import solved


def embedded(
    page: Page, book: Rulebook, links: Links, calculator_id: str, inputs: str | None
) -> Node:
    page.meta["python"] = True
    try:
        calculator, _ = solved(book, calculator_id, inputs)
    except RefusedError:
        if not book.changed:
            raise
        calculator, _ = solved(book, calculator_id, "")  # house rules bar the example
    own_page = page.url == f"tools/{calculator_id}/"
    return calculator_html(calculator, links, drawn_ahead(calculator, links), own_page=own_page)
