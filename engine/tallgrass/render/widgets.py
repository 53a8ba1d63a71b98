"""Small pieces that forms and answers share."""

import json
from collections.abc import Iterable

from htpy import Element, Node, button, p, small, span

from tallgrass.calculators.fields import Chip
from tallgrass.calculators.panels import Button, Edit
from tallgrass.render.links import Links
from tallgrass.rules.refusal import RefusedError


def taps(edits: Iterable[Edit]) -> dict[str, str]:
    """The attributes that make a button send edits to Python."""
    return {"type": "button", "data-edits": json.dumps(list(edits), separators=(",", ":"))}


def action(spec: Button, element_id: str | None = None) -> Element:
    pressed = None if spec.pressed is None else str(spec.pressed).lower()
    return button(".tg-button", taps(spec.edits), id=element_id, aria_pressed=pressed)[spec.label]


def icon(name: str) -> Node:
    return span(".tg-icon", data_icon=name) if name else None


def face(chip: Chip) -> Node:
    """A chip's icon, label and small print."""
    return [icon(chip.icon), span[chip.label, chip.hint and small[chip.hint]]]


def alert(problem: RefusedError, links: Links, element_id: str, remedy: Node = None) -> Element:
    return p(".tg-problem", role="alert", id=element_id)[
        problem.message,
        problem.rule and [" See ", links.rule(problem.rule), "."],
        remedy,
    ]
