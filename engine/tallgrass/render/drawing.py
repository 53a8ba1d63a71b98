"""What the drawings of several games share."""

from collections.abc import Iterable
from typing import NamedTuple

from htpy import Node, b, div, small

from tallgrass.render.widgets import icon


class Stretch(NamedTuple):
    """A part of a day. `kind` is its icon and its colour: `move`, `work` or `night`."""

    title: str
    kind: str
    words: str
    aside: str = ""


def day_bar(stretches: Iterable[Stretch]) -> Node:
    return div(".tg-day", role="list")[
        (
            div(role="listitem", data_kind=kind)[
                small[title], " ", icon(kind), " ", b[words], " ", aside and small[aside]
            ]
            for title, kind, words, aside in stretches
        )
    ]
