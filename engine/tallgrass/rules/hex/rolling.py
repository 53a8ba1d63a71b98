"""The rolls on the charts that a step makes: weather, encounters and their Disposition."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from tallgrass.rules.charts.outcomes import Outcome, outcome_of
from tallgrass.rules.charts.rolling import roll_on, row_rolls, row_text
from tallgrass.rules.charts.row_dice import Roll
from tallgrass.rules.charts.weather import cost_apart
from tallgrass.rules.hex.data import HexRules, Kind
from tallgrass.rules.hex.encounters import (
    dice,
    disposition,
    disposition_bonus,
    disposition_dice,
    encounter_chart,
    kept_die,
    look_up,
    on_route,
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
    if len(rolls) < len(purposes):
        return
    more = row_rolls(turn, _result(0), ""), row_rolls(turn, _result(0), "second_", ", second die")
    came = [outcome_of(look_up(chart, roll), more[n], turn.tables) for n, roll in enumerate(rolls)]
    if len(known := [*filter(None, came)]) == len(rolls):
        kinds = [on_route(each.kind, marked_route=marked_route) for each in known]
        kept = kept_die(rolls, kinds, prefers)
        _meet(rules, turn, Met(rolls, kinds[kept], ""), known[kept], more[kept])


def night_encounters(rules: HexRules, turn: Turn[State], watchers: Sequence[str]) -> None:
    chart = encounter_chart(rules, turn.state.terrain, camp=True).rows
    for watch in range(1, rules.rest.watches + 1):
        if roll := roll_on(turn, _result(watch), "watch", dice(chart), watch):
            watcher = watchers[watch - 1] if watch <= len(watchers) else ""
            more = row_rolls(turn, _result(watch), str(watch))
            if came := outcome_of(look_up(chart, roll), more, turn.tables):
                met = Met((roll,), came.kind, "", watch=watch, watcher=watcher)
                _meet(rules, turn, met, came, more)


def _result(watch: int) -> str:
    return f"Watch {watch}" if watch else "Encounter"


def _meet(rules: HexRules, turn: Turn[State], met: Met, came: Outcome, more: Roll) -> None:
    watch, result = str(met.watch or ""), _result(met.watch)
    if met.kind == came.kind:
        met = replace(met, text=came.words(more, turn.tables))
    if met.kind == "encounter" and (
        roll := roll_on(turn, result, "disposition", disposition_dice(rules), watch)
    ):
        mood = row_text(turn, result, disposition(rules, came.shade, roll), f"disposition_{watch}")
        met = replace(
            met, mood_roll=roll, mood=mood, mood_bonus=disposition_bonus(rules, came.shade)
        )
    turn.tell(met)
    if met.kind == "lost":
        turn.change(lost=True, check_due=True, wandering=turn.state.false_bearing)
        turn.tell(CheckOffered("lost"))
