"""Downtime's events in words."""

from tallgrass.calculators.answer import Basis
from tallgrass.campaign.journal.line import Line
from tallgrass.games.downtime.fields import ACTIONS
from tallgrass.notation import count, listing, number, titled
from tallgrass.rules.downtime import events
from tallgrass.rules.downtime.state import ClockKind, Result
from tallgrass.rules.play import Event

DONE = {
    "tutor": "The attack is learned.",
    "research": "The research is done.",
    "danger": "It is full.",
}
_RULES = {"tutor": "downtime/tutor-clock", "research": "downtime/research-clock", "danger": ""}


def result_text(kind: ClockKind, result: Result) -> str:
    if kind == "danger":
        what = (
            f"{'Filled' if result.degrees > 0 else 'Cleared'} {count(abs(result.degrees), 'Span')}"
        )
    else:
        what = f"{abs(result.degrees)} {'DoS' if result.degrees > 0 else 'DoF'}"
    rolled = "" if result.roll is None else f"Rolled {result.roll}: "
    return f"{rolled}{what}, now {result.filled} of {result.size}."


def line(event: Event) -> Line | None:
    match event:
        case events.TimePassed():
            passed = count(event.spans, "Span passes", "Spans pass")
            return Line("time", f"{passed}: day {event.day}, {event.span}.")
        case events.ClockChanged(result=None):
            return Line("clock", f"{event.name}: a new Clock of {count(event.size, 'Span')}.")
        case events.ClockChanged(result=Result() as result):
            done = f" {DONE[event.kind]}" if result.filled == result.size else ""
            text = f"{event.name}. {result_text(event.kind, result)}{done}"
            basis: Basis = "ruling" if event.kind == "research" else "game"
            return Line("clock", text, basis, _RULES[event.kind], "news")
        case events.ClockRemoved():
            return Line("clock", f"{event.name}: the Clock is put away.")
        case events.Hid():
            outcome = "the camp is hidden" if event.roll <= event.target else "a failure"
            text = f"{event.name} rolls {event.roll} against {number(event.target)}: {outcome}."
            return Line("hide", text, weight="news")
        case events.Acted():
            action = (
                ACTIONS[event.action].label if event.action in ACTIONS else titled(event.action)
            )
            text = f"{action}: {listing(event.names)}"
            if event.unrolled:
                return Line("action", f"{text}, with no roll on a Clock.", weight="warn")
            return Line("action", f"{text}.")
        case events.Rested(center=True):
            text = "Everyone wakes fully restored."
            return Line("rest", text, rule="downtime/pokemon-center", weight="news")
        case events.Rested():
            healed = (
                f"The Curry heals {event.curry_hp} HP." if event.curry_hp else "No HP comes back."
            )
            weary = f" Still Weary: {listing(event.weary)}." if event.weary else ""
            text = f"The Rest restores PP. {healed}{weary}"
            return Line("rest", text, "game" if event.curry_hp else "ruling", weight="news")
    return None
