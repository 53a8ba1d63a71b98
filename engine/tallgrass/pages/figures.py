"""The worked examples and drawings in the rule text. House rules change both."""

from collections.abc import Callable, Mapping
from importlib import import_module

from htpy import Node, a, details, figure, p, summary

from tallgrass.forms.address import shared_pairs
from tallgrass.pages.macros import solved
from tallgrass.render.answer import working_html
from tallgrass.render.links import Links
from tallgrass.rules.book import Rulebook
from tallgrass.rules.refusal import RefusedError


def _example(book: Rulebook, links: Links, data: Mapping[str, str]) -> Node:
    body: Node
    try:
        calculator, answer = solved(book, data["id"], data["inputs"])
        address = links.tool(calculator.id, shared_pairs(calculator))
        body = [
            p(".tg-example__answer")[answer.headline],
            working_html(answer.steps, links),
            p[a(href=address, data_try=calculator.id)["Try this example"]],
        ]
    except RefusedError as refusal:
        if not book.changed:
            raise
        body = p[f"Your house rules bar this example: {refusal.message}"]
    title = summary(".admonition-title")[f"Example: {data['title']}"]
    return details(".admonition.example", data_example=data["id"])[title, body]


def _drawing(book: Rulebook, _: Links, data: Mapping[str, str]) -> Node:
    """`hex-day` is `day` in that game's `drawings.py`."""
    game, name = data["id"].split("-")
    draw = getattr(import_module(f"tallgrass.games.{game}.drawings"), name)
    frame = figure(".tg-drawing", data_drawing=data["id"], data_search_exclude=True)
    return frame[draw(book)]


FIGURES: dict[str, Callable[[Rulebook, Links, Mapping[str, str]], Node]] = {
    "example": _example,
    "drawing": _drawing,
}
