"""Small pieces that forms and answers share."""

import json
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import ParamSpec, cast

from htpy import Element, Node, button, fragment, p, small, span
from markupsafe import Markup

from tallgrass.forms.fields import Chip
from tallgrass.forms.form import Button, Edit
from tallgrass.render.links import Links
from tallgrass.rules.refusal import RefusedError

P = ParamSpec("P")


def remembered(draw: Callable[P, Node]) -> Callable[P, Markup]:
    """Keep the HTML for arguments seen lately.

    A tap leaves most of a calculator as it was, and drawing is most of what a tap costs.
    """

    @lru_cache(maxsize=4096)
    def drawn(*args: P.args, **kwargs: P.kwargs) -> Markup:
        return Markup(fragment[draw(*args, **kwargs)])

    return cast(Callable[P, Markup], drawn)


def taps(edits: Iterable[Edit]) -> dict[str, str]:
    """The attributes that make a button send edits to Python."""
    return {"type": "button", "data-edits": json.dumps(list(edits), separators=(",", ":"))}


def action(spec: Button, element_id: str | None = None) -> Element:
    pressed = None if spec.pressed is None else str(spec.pressed).lower()
    idle = None if spec.edits or pressed else "true"
    return button(
        ".tg-button",
        taps(spec.edits),
        id=element_id,
        aria_pressed=pressed,
        aria_disabled=idle,
        data_key=spec.key,
    )[spec.label]


def icon(name: str) -> Node:
    return span(".tg-icon", data_icon=name) if name else None


def face(chip: Chip) -> Node:
    """A chip's icon, label and small print."""
    return [icon(chip.icon), span[chip.label, chip.hint and small[chip.hint]]]


def chip_width(chips: Sequence[Chip]) -> dict[str, bool]:
    """The attributes that let more of these chips share a row, if no word would have to break."""
    return {
        "data-short": all(len(c.label) <= 3 and len(c.hint) <= 3 for c in chips),
        "data-narrow": all(c.icon and 0 < len(c.hint) <= 6 and len(c.label) <= 9 for c in chips),
    }


def gm_only() -> Element:
    return span(".tg-badge", data_basis="elsewhere")["GM only"]


def alert(problem: RefusedError, links: Links, element_id: str, remedy: Node = None) -> Element:
    return p(".tg-problem", role="alert", id=element_id)[
        problem.message,
        problem.rule and [" See ", links.rule(problem.rule), "."],
        remedy,
    ]
