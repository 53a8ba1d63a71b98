"""A trip as a strip of hexes, each a button that opens its editor."""

from functools import lru_cache

from htpy import Node, button, div, li, ol, p, small, span
from markupsafe import Markup

from tallgrass.calculators.panels import Button, Edit, Strip, StripDay, StripHex
from tallgrass.render.widgets import action, icon, taps


def strip_html(strip: Strip, name: str, at: int | None, editor: Node) -> Node:
    """`name` is the input that it draws. The editor follows the day of the hex `at`."""

    def day_html(day: StripDay) -> Node:
        phases = [
            div(".tg-strip__phase")[
                small[title],
                div[[_hex(name, place, place.position == at) for place in hexes] or _SAVING],
            ]
            for title, hexes in day.phases
        ]
        edits_here = any(place.position == at for _, hexes in day.phases for place in hexes)
        return li[
            p(".tg-strip__day")[day.title],
            div(".tg-strip__phases")[phases],
            edits_here and editor,
            div(".tg-strip__night", role="group", aria_label=day.ending, data_warns=day.warns)[
                span[icon("night" if day.switch else "flag"), " ", day.ending],
                _switch(tuple(b._replace(edits=tuple(b.edits)) for b in day.switch)),
            ],
        ]

    return ol(".tg-strip")[map(day_html, strip.days)]


_SAVING = span(".tg-strip__saving")["saving"]


# A tap leaves most hexes and nights as they were, and drawing is most of what a tap costs.
@lru_cache(maxsize=2048)
def _hex(name: str, place: StripHex, is_open: bool) -> Markup:
    return Markup(
        button(
            ".tg-hex",
            taps([Edit("open", name, "" if is_open else str(place.position))]),
            aria_label=place.description,
            aria_expanded=str(is_open).lower(),
            data_tint=place.terrain,
            data_number=place.position + 1,
        )[span[icon(place.terrain), place.cost], " ", place.marks and small[place.marks]]
    )


@lru_cache(maxsize=2048)
def _switch(buttons: tuple[Button, ...]) -> Markup:
    return Markup(div(".tg-switch")[map(action, buttons)])
