"""A trip day by day: as hexes, each a button that opens its editor, or as bars of miles."""

from htpy import Node, button, div, li, ol, p, small, span

from tallgrass.calculators.panels import BarDay, Days, Strip, StripDay, StripHex
from tallgrass.forms.form import Button, Edit
from tallgrass.render.widgets import action, icon, remembered, taps


def strip_html(strip: Strip, name: str, at: int | None, editor: Node) -> Node:
    """`name` is the input that it draws. The editor follows the day of the hex `at`."""

    def day_html(day: StripDay) -> Node:
        if any(place.position == at for _, hexes in day.phases for place in hexes):
            return _day(name, day, at, editor)
        return _closed_day(name, day)

    return ol(".tg-strip")[map(day_html, strip.days)]


def _day(name: str, day: StripDay, at: int | None = None, editor: Node = None) -> Node:
    phases = [
        div(".tg-strip__phase")[
            small[title],
            div[[_hex(name, place, place.position == at) for place in hexes] or _SAVING],
        ]
        for title, hexes in day.phases
    ]
    return li[
        p(".tg-strip__day")[day.title],
        div(".tg-strip__phases")[phases],
        editor,
        div(".tg-strip__night", role="group", aria_label=day.ending, data_warns=day.warns)[
            span[icon("night" if day.switch else "flag"), " ", day.ending], _switch(day.switch)
        ],
    ]


_closed_day = remembered(_day)
_SAVING = span(".tg-strip__saving")["saving"]


@remembered
def _hex(name: str, place: StripHex, is_open: bool) -> Node:
    return button(
        ".tg-hex",
        taps([Edit("open", name, "" if is_open else str(place.position))]),
        aria_label=place.description,
        aria_expanded=str(is_open).lower(),
        data_tint=place.terrain,
        data_key=f"{name}.{place.position}",
        data_number=place.position + 1,
    )[span[icon(place.terrain), place.cost], " ", place.marks and small[place.marks]]


@remembered
def _switch(buttons: tuple[Button, ...]) -> Node:
    return div(".tg-switch")[map(action, buttons)]


def days_html(days: Days) -> Node:
    return ol(".tg-days", aria_label="Day by day")[map(_bar_day, days.days)]


@remembered
def _bar_day(day: BarDay) -> Node:
    bars = (
        span(data_tint=bar.terrain or None, style=f"--share:{float(bar.share):.1%}")[
            span[icon(bar.terrain), bar.miles], bar.marks and small[bar.marks]
        ]
        for bar in day.bars
    )
    return li(data_warns=day.warns)[
        span[day.title],
        div(role="img", aria_label=day.description)[bars],
        span[icon("flag" if day.last else "night"), " ", day.ending],
    ]
