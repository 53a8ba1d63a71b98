"""Each Clock: its wheel, how to move it on, and its history. And the forms for a new one."""

from htpy import Node, details, div, fieldset, h2, legend, li, ol, p, summary

from tallgrass.calculators.panels import Wheel
from tallgrass.campaign.desk import opens
from tallgrass.campaign.desk.canvas import Canvas, do, opener
from tallgrass.campaign.desk.desk import Desk
from tallgrass.campaign.desk.sheets import (
    changed_in,
)
from tallgrass.campaign.desk.tab import Tab
from tallgrass.campaign.store.journal import Change
from tallgrass.campaign.store.model import Member, find
from tallgrass.forms.fields import Chip
from tallgrass.forms.form import Button
from tallgrass.games.downtime import GAME
from tallgrass.games.downtime.forms import CLOCK, RESULT, REVEALS_FOLD, STATE
from tallgrass.games.downtime.new_clocks import DRAFTS, drafted, start
from tallgrass.games.downtime.offers import DowntimeOffers
from tallgrass.games.downtime.teams import team_rows
from tallgrass.games.downtime.words import DONE, result_text
from tallgrass.notation import count, decimal, number
from tallgrass.render.charts import wheel_chart
from tallgrass.render.controls import Controls
from tallgrass.render.widgets import action
from tallgrass.rules.downtime.clocks import carried_dof, expected_rolls
from tallgrass.rules.downtime.state import Command, MarkClock, Project, RollClock
from tallgrass.rules.play import Dice
from tallgrass.rules.refusal import RefusedError

_NEW = {opens.Page.LESSON: "New tutor Clock", opens.Page.INQUIRY: "New research Clock"}


def _html(canvas: Canvas) -> Node:
    if form := new_clock(canvas):
        return form
    clocks = sorted(canvas.desk.campaign.downtime.clocks, key=_finished)
    return [
        div(".tg-actions.tg-group")[
            (action(opener(title, page)) for page, title in _NEW.items()),
            action(do("Add Danger Clock", "add.danger"), "add-danger"),
        ],
        # Research may need a town, and no other game's Play asks where the party is.
        any(clock.kind == "research" and not clock.clock.done for clock in clocks)
        and canvas.controls(STATE).only("town"),
        div(".tg-clocks")[(_clock(canvas, clock) for clock in clocks)],
    ]


def _finished(clock: Project) -> bool:
    """Such a Clock goes last, but only after the camp, so that it stays under the finger."""
    return clock.kind != "danger" and clock.clock.done and not clock.rolls


def new_clock(canvas: Canvas) -> Node:
    """The form for one, if that is what is open."""
    if not (isinstance(page := canvas.desk.opened, opens.Page) and page in _NEW):
        return None
    kind, title = page.value, _NEW[page]
    start = do("Start the Clock", f"add.{kind}")
    try:
        clock = drafted(canvas.desk, kind)
        outlook = f"{clock.name}: {count(clock.size, 'Span')}. {_outlook(canvas, clock)}"
    except RefusedError as refusal:
        outlook, start = refusal.message, Button(start.label, [])
    controls = canvas.controls(DRAFTS[kind], REVEALS_FOLD if kind == "inquiry" else "More options")
    fields = controls.all(lambda field: field.name == "student" and _students(canvas, controls))
    body = [fields, p(".tg-label.tg-group", role="status")[outlook]]
    return canvas.editor(kind, title, body, [start, opener("Cancel")])


def _students(canvas: Canvas, controls: Controls) -> Node:
    def one(member: Member) -> Node:
        return li[controls.option("student", Chip(member.id, member.name, f"lv {member.level}"))]

    campaign = canvas.desk.campaign
    group = fieldset(".tg-group.tg-camp__students", id=controls.id("student-group"))
    return bool(campaign.members) and group[legend["Student"], team_rows(campaign, one)]


def clock_editor(canvas: Canvas, clock: Project) -> Node:
    sheet, buttons = CLOCK.of(clock.id), [opener("Done"), do("Remove", "remove.clock", clock.id)]
    title = "Danger Clock" if clock.kind == "danger" else "Clock"
    return canvas.editor(sheet.path, title, canvas.controls(sheet, REVEALS_FOLD).all(), buttons)


def _clock(canvas: Canvas, clock: Project) -> Node:
    history, found = clock.history, clock.revealed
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
                p[_outlook(canvas, clock)],
                bool(history) and p(".tg-empty")[result_text(clock.kind, history[-1])],
            ],
        ],
        bool(found) and ol(".tg-history")[(li(value=n)[text] for n, text in found.items())],
        _move(canvas, clock),
        clock_editor(canvas, clock)
        if canvas.desk.opened == opens.Clock(clock.id)
        else _rest(canvas, clock),
    ]


def _outlook(canvas: Canvas, clock: Project) -> str:
    if clock.kind == "danger":
        return f"Danger Clock{'' if clock.shown else ', GM only'}.{' Full.' * clock.clock.done}"
    if clock.clock.done:
        return DONE[clock.kind]
    left = expected_rolls(canvas.desk.book.downtime, clock.clock, clock.target)
    if left is None:
        return f"Target {number(clock.target)}: no roll can succeed."
    text = f"Target {clock.target}. Expect {decimal(left)} more camp{'' if left == 1 else 's'}."
    carried = carried_dof(canvas.desk.book.downtime, clock.clock)
    return f"{text} {carried} DoF carried (your table's reading)." if carried else text


def _ticks(clock: Project, **labels: str) -> Node:
    buttons = (do(text, f"tick.{how}", clock.id) for how, text in labels.items())
    return div(".tg-actions")[map(action, buttons)]


def _move(canvas: Canvas, clock: Project) -> Node:
    if clock.kind == "danger":
        return div(".tg-group")[_ticks(clock, success="Fill a Span", failure="Clear a Span")]
    if clock.clock.done:
        return None
    controls = canvas.controls(RESULT.of(clock.id))
    return [
        div(".tg-clock__move", data_submits=True)[
            controls.plain_number("roll"), _ticks(clock, roll="Roll")
        ],
        controls.problem("roll"),
    ]


def _rest(canvas: Canvas, clock: Project) -> Node:
    rolled = clock.kind != "danger" and not clock.clock.done
    return details(".tg-fold", id=f"rest-{clock.id}")[
        summary["Degrees, history and editing" if rolled else "History and editing"],
        rolled
        and div(".tg-clock__move")[
            canvas.controls(RESULT.of(clock.id)).number("degrees"),
            _ticks(clock, success="Add DoS", failure="Add DoF"),
        ],
        bool(clock.history)
        and ol(".tg-history")[(li[result_text(clock.kind, result)] for result in clock.history)],
        div(".tg-rows__clear")[action(opener("Edit or remove", opens.Clock(clock.id)))],
    ]


def _tick(desk: Desk, how: str, clock_id: str) -> Change:
    result, name = RESULT.of(clock_id), find(desk.campaign.downtime.clocks, clock_id).name
    command: Command = RollClock(clock_id, Dice(seed=desk.dice.getrandbits(48)))
    if how in ("success", "failure"):
        degrees = desk.good(result, "degrees").degrees
        command = MarkClock(clock_id, degrees if how == "success" else -degrees)
    elif roll := desk.good(result, "roll").roll:
        command = RollClock(clock_id, Dice((("clock", roll),)))
    desk.drop(result)
    return desk.once(DowntimeOffers).played(command, f"Result for {name}")


def _remove(desk: Desk, _: str, clock_id: str) -> Change:
    campaign, gone = desk.campaign, find(desk.campaign.downtime.clocks, clock_id)
    desk.open(None)
    rest = tuple(clock for clock in campaign.downtime.clocks if clock is not gone)
    return Change(changed_in(campaign, "downtime", clocks=rest), f"Remove {gone.name}")


CLOCKS = Tab(
    _html,
    [CLOCK, RESULT, *DRAFTS.values()],
    {"tick": _tick, "remove.clock": _remove, **{f"add.{k}": start for k in (*DRAFTS, "danger")}},
    holds=lambda campaign: bool(campaign.downtime.clocks) or campaign.game == GAME.id,
)
