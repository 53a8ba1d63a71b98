"""A rule's Rulings and GM's calls, as the page that lists them all quotes them."""

from copy import copy

from htpy import Node, p
from markupsafe import Markup

from tallgrass.pages.catalog import Rule
from tallgrass.render.links import Links

KINDS = ("ruling", "gm")


def quoted_notes(rule: Rule, kind: str, links: Links) -> Node:
    boxes = [copy(note) for note in rule.notes(kind)]
    for box in boxes:
        del box["id"]
    return bool(boxes) and [p[links.rule(rule.id)], map(Markup, boxes)]
