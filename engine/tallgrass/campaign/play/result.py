"""What the last step brought, and the steps before it on that day."""

from collections.abc import Callable
from itertools import filterfalse

from htpy import Node, div, li, ol, p, span, ul

from tallgrass.campaign.desk.canvas import Canvas
from tallgrass.campaign.journal.chat import marked
from tallgrass.campaign.journal.line import Line
from tallgrass.campaign.journal.words import told
from tallgrass.campaign.play.rolls import again_buttons
from tallgrass.campaign.store.journal import Entry
from tallgrass.render.widgets import gm_only, remembered
from tallgrass.rules.play import Event

_URGENCY = ("warn", "news", "plain")  # the card is small, so what matters most comes first


def last_steps(canvas: Canvas) -> list[Entry]:
    return [e for e in canvas.recent if not e.is_note]


def day_so_far(canvas: Canvas, shown_elsewhere: Callable[[Event], bool]) -> Node:
    steps = [
        step._replace(events=tuple(filterfalse(shown_elsewhere, step.events)))
        for step in last_steps(canvas)
    ]
    if not steps:
        return p(".tg-empty")["What each step brings shows here, and goes in the journal."]
    last = steps.pop()
    earlier: list[Node] = []
    while steps and steps[-1][:2] == last[:2]:
        earlier.append(_step(steps.pop()))
    if canvas.length > len(canvas.recent) and canvas.recent[0][:2] == last[:2]:
        earlier.append(li["Any steps before these are in the Journal."])
    return [
        ul(".tg-lines")[map(canvas.line, _lines(last))],
        again_buttons(canvas),
        # It stands in a log, and a screen reader has heard these already.
        bool(earlier)
        and div(".tg-play__earlier", aria_live="off")[p[f"Earlier on day {last.day}"], ol[earlier]],
    ]


def _lines(step: Entry) -> list[Line]:
    def place(line: Line) -> tuple[bool, int, bool]:
        return not line.leads, _URGENCY.index(line.weight), line.kind != "encounter"

    return sorted(told(step.events), key=place)


@remembered
def _step(step: Entry) -> Node:
    return li[(_words(line) for line in _lines(step))]


def _words(line: Line) -> Node:
    text = marked(line)
    return [
        text if line.weight == "plain" else span(data_weight=line.weight)[text],
        line.secret and [" ", gm_only()],
        " ",
    ]
