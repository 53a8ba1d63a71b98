"""An answer's figures and working as HTML."""

import json
from collections.abc import Collection, Sequence
from itertools import takewhile

from htpy import Node, a, data, dd, div, dl, dt, li, ol, p, span

from tallgrass.calculators.answer import Answer, Figure, Step
from tallgrass.calculators.panels import Note
from tallgrass.render.links import Links
from tallgrass.render.panels import panel_html
from tallgrass.render.widgets import remembered

BASIS_LABELS = {"game": "", "ruling": "Ruling", "gm": "GM's call", "elsewhere": "Rest of the game"}


def answer_html(answer: Answer, links: Links, quiet: Collection[str], *, housed: bool) -> Node:
    """`housed` says that house rules changed this game's data."""
    # Buttons that lead the panels go on with the inputs, so they stay put as the figures change.
    buttons = list(takewhile(lambda p: isinstance(p, Note) and not p.lines, answer.panels))
    return [
        (panel_html(panel, links) for panel in buttons),
        dl(".tg-figures")[
            (_figure(f, answer.headline, quiet) for f in answer.figures if f.value is not None)
        ],
        (panel_html(panel, links) for panel in answer.panels[len(buttons) :]),
        div(".tg-panel")[p(".tg-panel__title")["Why"], working_html(answer.steps, links)],
        housed
        and p["Your table's ", a(href=f"{links.base}about/house-rules/")["house rules"], " apply."],
    ]


def _figure(figure: Figure, headline: str, quiet: Collection[str]) -> Node:
    """A figure without a tile is still in the page, for programs to read."""
    said = not figure.value or figure.shown().lower() in headline.lower()
    needless = isinstance(figure.value, bool) or (figure.name in quiet and said)
    value = figure.value if isinstance(figure.value, str) else json.dumps(figure.plain())
    return div(hidden=needless)[
        dt[figure.label], dd[data(data_figure=figure.name, value=value)[figure.shown()]]
    ]


def working_html(steps: Sequence[Step], links: Links) -> Node:
    return ol(".tg-working")[(_step(step, links) for step in steps)]


@remembered
def _step(step: Step, links: Links) -> Node:
    badge = span(".tg-badge", data_basis=step.basis)[BASIS_LABELS[step.basis]]
    cite = span(".tg-cite")[step.basis != "game" and [badge, " "], links.rule(step.rule)]
    return li[step.text, " ", cite]
