"""Downtime's events in words."""

from collections.abc import Sequence

from tallgrass.calculators.answer import Basis
from tallgrass.campaign.journal.line import Line
from tallgrass.campaign.journal.prose import ended, they
from tallgrass.games.downtime.fields import action_label
from tallgrass.notation import count, listing, number
from tallgrass.rules.downtime import events
from tallgrass.rules.downtime.state import ClockKind, Result
from tallgrass.rules.play import Event

DONE = {
    "tutor": "The attack is learned.",
    "research": "The research is done.",
    "danger": "It is full.",
}
NOBODY_TRAINS = "No Pokémon can gain from the Super Training"
_RULES = {"tutor": "downtime/tutor-clock", "research": "downtime/research-clock", "danger": ""}


def degrees_text(result: Result) -> str:
    return f"{abs(result.degrees)} {'DoS' if result.degrees > 0 else 'DoF'}"


def result_text(kind: ClockKind, result: Result) -> str:
    if kind == "danger":
        what = (
            f"{'Filled' if result.degrees > 0 else 'Cleared'} {count(abs(result.degrees), 'Span')}"
        )
    else:
        what = degrees_text(result)
    rolled = "" if result.roll is None else f"Rolled {result.roll}: "
    return f"{rolled}{what}, now {result.filled} of {result.size}."


def on_watch(names: Sequence[str]) -> str:
    return they(names, "keeps watch", "keep watch") if names else "Nobody keeps watch"


def gains(trained: events.Trained) -> str:
    each = " each" * (len(trained.names) > 1)
    return f"{listing(trained.names)} {'gain' if each else 'gains'} {trained.exp} Exp{each}"


def _buff(rest: events.Rested) -> str:
    return f" Until the next camp: {ended(rest.buff)}" if rest.buff else ""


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
        case events.Revealed():
            return Line(
                "reveal", f"{event.name}, Span {event.span}: {ended(event.text)}", weight="news"
            )
        case events.Withheld():
            return Line("withheld", f"{event.name}: what Span {event.span} told is taken back.")
        case events.Exposed():
            return Line(
                "exposed", f"The camp is not hidden. {on_watch(event.watchers)}.", weight="news"
            )
        case events.Trained():
            text = f"Super Training: {gains(event)}, of the {event.gap} to the next level."
            nobody = f"{NOBODY_TRAINS}. Check the levels of the Trainer and their team."
            return Line("train", text if event.names else nobody, "elsewhere", weight="news")
        case events.Hid():
            outcome = "the camp is hidden" if event.roll <= event.target else "hiding fails"
            text = f"{event.name} rolls {event.roll} against {number(event.target)}: {outcome}."
            return Line("hide", text, weight="news")
        case events.Acted():
            text = f"{action_label(event.action)}: {listing(event.names)}"
            if event.unrolled:
                return Line("action", f"{text}, with no roll on a Clock.", weight="warn")
            return Line("action", f"{text}.")
        case events.Rested(center=True):
            text = f"Everyone wakes fully restored.{_buff(event)}"
            return Line("rest", text, rule="downtime/pokemon-center", weight="news")
        case events.Rested():
            healed = (
                f"{event.meal or 'The Curry'} heals {event.curry_hp} HP."
                if event.curry_hp
                else "No HP comes back."
            )
            weary = f" Still Weary: {listing(event.weary)}." if event.weary else ""
            text = f"The Rest restores PP. {healed}{_buff(event)}{weary}"
            return Line("rest", text, "game" if event.curry_hp else "ruling", weight="news")
    return None
