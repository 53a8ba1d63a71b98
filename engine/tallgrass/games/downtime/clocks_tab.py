"""Each Clock: its wheel, how to move it on, and its history. And the forms for a new one."""

from htpy import Node, details, div, h2, li, ol, p, summary

from tallgrass.calculators.panels import Wheel
from tallgrass.campaign.desk.canvas import View, do, opener
from tallgrass.forms.form import Button
from tallgrass.games.downtime.new_clocks import drafted
from tallgrass.games.downtime.words import DONE, result_text
from tallgrass.notation import count, decimal, number
from tallgrass.render.charts import wheel_chart
from tallgrass.render.widgets import action
from tallgrass.rules.downtime.clocks import carried_dof, expected_rolls
from tallgrass.rules.downtime.state import Project
from tallgrass.rules.refusal import RefusedError

_NEW = {"lesson": "New tutor Clock", "inquiry": "New research Clock"}


def clocks_html(view: View) -> Node:
    if view.desk.opened in _NEW:
        return _new(view, view.desk.opened)
    clocks = sorted(view.desk.campaign.downtime.clocks, key=_finished)
    return [
        div(".tg-actions.tg-group")[
            (action(opener(title, kind)) for kind, title in _NEW.items()),
            action(do("Add Danger Clock", "add.danger"), "add-danger"),
        ],
        div(".tg-clocks")[(_clock(view, clock) for clock in clocks)],
    ]


def _finished(clock: Project) -> bool:
    """Such a Clock goes last, but only after the camp, so that it stays under the finger."""
    return clock.kind != "danger" and clock.clock.done and not clock.rolls


def _new(view: View, kind: str) -> Node:
    start = do("Start the Clock", f"add.{kind}")
    try:
        clock = drafted(view.desk, kind)
        outlook = f"{clock.name}: {count(clock.size, 'Span')}. {_outlook(view, clock)}"
    except RefusedError as refusal:
        outlook, start = refusal.message, Button(start.label, [])
    body = [view.controls(kind).all(), p(".tg-label.tg-group", role="status")[outlook]]
    return view.editor(kind, _NEW[kind], body, [start, opener("Cancel")])


def _clock(view: View, clock: Project) -> Node:
    path, history = f"clock.{clock.id}", clock.history
    return div(
        ".tg-clock",
        id=f"wheel-{clock.id}",
        tabindex="-1",
        data_clock=clock.name,
        data_filled=clock.filled,
        data_size=clock.size,
        data_game="downtime",
    )[
        div(".tg-clock__face")[
            wheel_chart(Wheel(clock.name, clock.size, clock.filled)),
            div[
                h2[clock.name],
                p[_outlook(view, clock)],
                bool(history) and p(".tg-empty")[result_text(clock.kind, history[-1])],
            ],
        ],
        _moves(view, clock),
        view.editor(
            path,
            "Clock",
            view.controls(path).all(),
            [opener("Done"), do("Remove", "remove.clock", clock.id)],
        )
        if view.desk.opened == path
        else div(".tg-rows__clear")[action(opener("Edit or remove", path))],
        bool(history)
        and details(".tg-fold", id=f"history-{clock.id}")[
            summary[f"History: {count(len(history), 'result')}"],
            ol(".tg-history")[(li[result_text(clock.kind, result)] for result in history)],
        ],
    ]


def _outlook(view: View, clock: Project) -> str:
    if clock.kind == "danger":
        return f"Danger Clock{'' if clock.shown else ', GM only'}.{' Full.' * clock.clock.done}"
    if clock.clock.done:
        return DONE[clock.kind]
    left = expected_rolls(view.desk.book.downtime, clock.clock, clock.target)
    if left is None:
        return f"Target {number(clock.target)}: no roll can succeed."
    text = f"Target {clock.target}. Expect {decimal(left)} more camp{'' if left == 1 else 's'}."
    carried = carried_dof(view.desk.book.downtime, clock.clock)
    return f"{text} {carried} DoF carried (your table's reading)." if carried else text


def _moves(view: View, clock: Project) -> Node:
    def buttons(**labels: str) -> Node:
        return div(".tg-actions")[
            (action(do(text, f"tick.{how}", clock.id)) for how, text in labels.items())
        ]

    if clock.kind == "danger":
        return div(".tg-group")[buttons(success="Fill a Span", failure="Clear a Span")]
    if clock.clock.done:
        return None
    controls = view.controls(f"result.{clock.id}")
    return div(".tg-clock__moves")[
        div(data_submits=True)[
            controls.number("roll"), buttons(roll="Record roll", random="Roll for me")
        ],
        div[controls.number("degrees"), buttons(success="Add DoS", failure="Add DoF")],
    ]
