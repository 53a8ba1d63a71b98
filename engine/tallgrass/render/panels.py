"""Draw whichever panel an answer carries."""

from htpy import Node, a, div, li, p, small, span, strong, table, tbody, td, th, thead, tr, ul

from tallgrass.calculators.answer import Panel
from tallgrass.calculators.panels import (
    Aside,
    Cell,
    Compass,
    Note,
    Odds,
    Option,
    Options,
    Share,
    Stock,
    Table,
    ToolLink,
    Wheel,
)
from tallgrass.forms.address import WITH_PARTY
from tallgrass.forms.form import Button
from tallgrass.notation import percent
from tallgrass.render.charts import compass_chart, odds_chart, stock_chart, wheel_chart
from tallgrass.render.links import Links
from tallgrass.render.widgets import action, gm_only, remembered


def panel_html(panel: Panel, links: Links) -> Node:
    body: Node
    match panel:
        case Table():
            body = _table(panel)
        case Odds():
            body = odds_chart(panel)
        case Stock():
            body = stock_chart(panel)
        case Wheel():
            body = wheel_chart(panel)
        case Compass():
            body = compass_chart(panel)
        case Options():
            body = ul(".tg-options")[map(_option, panel.options)]
        case Note():
            body = [
                (p[line] for line in panel.lines),
                bool(panel.actions)
                and div(".tg-actions")[(_action(item, links) for item in panel.actions)],
            ]
        case _:
            raise TypeError(f"{panel!r} cannot be drawn")
    return div(".tg-panel", data_panel=type(panel).__name__.lower())[
        panel.title and p(".tg-panel__title")[panel.title], body
    ]


def _action(item: Button | ToolLink, links: Links) -> Node:
    if isinstance(item, Button):
        return action(item)
    pairs = [*item.pairs, *[WITH_PARTY] * item.with_party]
    return a(".tg-button", href=links.tool(item.calculator, pairs))[item.label]


def _option(option: Option) -> Node:
    chance = option.chance
    return li(data_idle=chance is None, style=f"--share:{float(chance or 0):.1%}")[
        p[strong[option.name], " ", chance is not None and span[percent(chance)]],
        p[option.text],
        option.button and action(option.button),
    ]


def _table(spec: Table) -> Node:
    return div(".tg-scroll", tabindex="0", role="group", aria_label=spec.title)[
        table(".tg-table")[
            thead[tr[(th(scope="col")[column] for column in spec.columns)]],
            tbody[
                (
                    tr(aria_current="true" if n == spec.marked else None)[
                        th(scope="row")[_content(row[0])], map(_cell, row[1:])
                    ]
                    for n, row in enumerate(spec.rows)
                )
            ],
        ]
    ]


@remembered
def _text_cell(text: str) -> Node:
    return td[text]


def _cell(cell: Cell) -> Node:
    if isinstance(cell, str):
        return _text_cell(cell)
    if isinstance(cell, Share):
        return td(".tg-share", style=f"--share:{float(cell.chance):.1%}")[_content(cell)]
    return td[_content(cell)]


def _content(cell: Cell) -> Node:
    if isinstance(cell, Share):
        return percent(cell.chance)
    if isinstance(cell, Aside):
        return [span(data_told=True)[cell.text], small(".tg-aside")[gm_only(), " ", cell.secret]]
    return cell if isinstance(cell, str) else div(".tg-actions")[map(action, cell)]
