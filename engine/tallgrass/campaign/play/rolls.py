"""The buttons that roll a table by itself, and a result again."""

from htpy import Node, details, div, p, span, summary

from tallgrass.campaign.desk import opens
from tallgrass.campaign.desk.canvas import Canvas, do, opener
from tallgrass.campaign.play.again import results
from tallgrass.render.widgets import action
from tallgrass.rules.charts.tables import SECTION, is_table
from tallgrass.rules.play import Rolled

_IN_VIEW = 6


def _step(canvas: Canvas, label: str, name: str) -> Node:
    return action(do(label, f"play.{name}", canvas.desk.offers.moment))


def _alone(canvas: Canvas) -> Rolled | None:
    last = (event for entry in canvas.recent[-1:] for event in entry.events)
    return next((event for event in last if isinstance(event, Rolled)), None)


def again_buttons(canvas: Canvas) -> Node:
    """For each result of the last step."""
    if _alone(canvas) or not (names := results(canvas.desk)):
        return None
    return div(".tg-again", role="group", aria_label="Roll again", aria_live="off")[
        span["Roll again"], (_step(canvas, name, f"again:{name}") for name in names)
    ]


def alone_buttons(canvas: Canvas) -> Node:
    """For a table that was rolled by itself. They stand where no long result can hide them."""
    if not ((alone := _alone(canvas)) and (names := results(canvas.desk))):
        return None
    return div(".tg-again", data_alone=True)[
        alone.secret and _step(canvas, "Tell the players", "tell:"),
        _step(canvas, "Roll again", f"again:{names[0]}"),
    ]


def table_buttons(canvas: Canvas) -> Node:
    """The first few named tables are in view, and all else is folded."""
    charts = canvas.desk.offers.charts
    shown = min(sum(map(is_table, charts)), _IN_VIEW)
    buttons = [_step(canvas, chart.name, f"roll:{key}") for key, chart in charts.items()]
    new = action(opener("Add a named table", opens.Rule(SECTION), "rules"))
    return div(".tg-group", id="play-tables")[
        again_buttons(canvas),
        bool(shown) and [p(".tg-label")["Roll a table"], div(".tg-actions")[buttons[:shown]]],
        details(".tg-fold", id="play-charts")[
            summary["Other tables and charts" if shown else "Roll a table"],
            div(".tg-actions")[buttons[shown:], new],
        ],
    ]
