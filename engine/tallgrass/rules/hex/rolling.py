"""The rolls on the charts that a step makes: weather, encounters and their Disposition."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from tallgrass.rules.charts.rolling import roll_on, row_text
from tallgrass.rules.charts.weather import cost_apart
from tallgrass.rules.hex.data import EncounterRow, HexRules, Kind
from tallgrass.rules.hex.encounters import (
    dice,
    disposition,
    disposition_bonus,
    disposition_dice,
    encounter_chart,
    kept_roll,
    look_up,
    outcome,
    weather_chart,
)
from tallgrass.rules.hex.events import CheckOffered, Met, Weather
from tallgrass.rules.hex.state import State
from tallgrass.rules.play import Turn


def weather(
    rules: HexRules, turn: Turn[State], terrain: str, which: object, *, night: bool
) -> None:
    """While it is unrolled, as in a plan, it adds nothing to a hex."""
    chart = weather_chart(rules, terrain, night=night).rows
    result = "Night weather" if night else f"Phase {which} weather"
    if roll := roll_on(turn, result, "weather", dice(chart), which):
        words, cost = cost_apart(row_text(turn, result, look_up(chart, roll), f"weather_{which}_"))
        turn.change(weather=words, weather_cost=cost)
        turn.tell(Weather(roll, words, night, cost))
    elif turn.state.weather_cost:
        turn.change(weather_cost=Fraction(0))


def hex_encounter(
    rules: HexRules, turn: Turn[State], prefers: Kind | None, *, marked_route: bool
) -> None:
    chart = encounter_chart(rules, turn.state.terrain).rows
    purposes = ["encounter", "second"] if prefers else ["encounter"]
    throw = dice(chart)
    rolls = tuple(filter(None, [roll_on(turn, _result(0), purpose, throw) for purpose in purposes]))
    if len(rolls) == len(purposes):
        kept = kept_roll(chart, rolls, prefers, marked_route=marked_route)
        met = Met(rolls, outcome(chart, kept, marked_route=marked_route), "")
        _meet(rules, turn, met, look_up(chart, kept))


def night_encounters(rules: HexRules, turn: Turn[State], watchers: Sequence[str]) -> None:
    chart = encounter_chart(rules, turn.state.terrain, camp=True).rows
    for watch in range(1, rules.rest.watches + 1):
        if roll := roll_on(turn, _result(watch), "watch", dice(chart), watch):
            watcher = watchers[watch - 1] if watch <= len(watchers) else ""
            row = look_up(chart, roll)
            _meet(rules, turn, Met((roll,), row.kind, "", watch=watch, watcher=watcher), row)


def _result(watch: int) -> str:
    return f"Watch {watch}" if watch else "Encounter"


def _meet(rules: HexRules, turn: Turn[State], met: Met, row: EncounterRow) -> None:
    watch, result = str(met.watch or ""), _result(met.watch)
    if met.kind == row.kind:
        met = replace(met, text=row_text(turn, result, row, watch))
    if met.kind == "encounter" and (
        roll := roll_on(turn, result, "disposition", disposition_dice(rules), watch)
    ):
        mood = row_text(turn, result, disposition(rules, row.shade, roll), f"disposition_{watch}")
        met = replace(
            met, mood_roll=roll, mood=mood, mood_bonus=disposition_bonus(rules, row.shade)
        )
    turn.tell(met)
    if met.kind == "lost":
        turn.change(lost=True, check_due=True, wandering=turn.state.false_bearing)
        turn.tell(CheckOffered("lost"))
