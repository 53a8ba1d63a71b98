"""The players' page."""

from htpy import Node, dd, div, dl, dt, h2, h3, p, section, span, time

from tallgrass.calculators.panels import Wheel
from tallgrass.campaign.game import game_of
from tallgrass.campaign.players.shown import Shown, ShownClock
from tallgrass.campaign.players.summary import food_for
from tallgrass.notation import number
from tallgrass.render.charts import wheel_chart


def head_html(shown: Shown) -> Node:
    """The page's script writes the time, as its reader's clock would show it."""
    return [
        p[
            f"Day {shown.day}",
            shown.lost and [", ", span(data_weight="warn")["Lost"]],
            shown.food and shown.food.days is not None and f", {food_for(shown.food.days)}",
        ],
        p(".tg-empty")[shown.name, " · made ", time(data_minutes=shown.made)],
    ]


def body_html(shown: Shown, region: Node) -> Node:
    """`region` is the map, with any way planned on it."""
    facts = [
        ("time", "Time", shown.time),
        ("weather", "Weather", shown.weather),
        ("stock", game_of(shown.game).food, number(shown.food.stock) if shown.food else ""),
    ]
    return [
        dl(".tg-figures")[
            (div[dt[label], dd(data_fact=name)[text]] for name, label, text in facts if text)
        ],
        region,
        bool(shown.clocks)
        and section[h2["Clocks"], div(".tg-players__clocks")[map(_clock, shown.clocks)]],
        section[h2["Journal"], _journal(shown)],
    ]


def _clock(clock: ShownClock) -> Node:
    return div(data_clock=clock.name, data_filled=clock.filled, data_size=clock.size)[
        wheel_chart(Wheel(clock.name, clock.size, clock.filled)), p[clock.name]
    ]


def _journal(shown: Shown) -> Node:
    """Newest day first, as the GM's is."""
    ending = "What came before is left out, to keep the link short." * shown.earlier
    if not shown.journal:
        return p(".tg-empty")[ending or "Nothing has happened yet."]
    return [
        (
            div(".tg-story")[h3[f"Day {day}"], (p[line] for line in lines)]
            for day, lines in reversed(shown.journal)
        ),
        p(".tg-empty")[ending, " ", game_of(shown.game).footnote],
    ]
