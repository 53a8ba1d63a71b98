"""The rolls on the charts that a step makes: weather, encounters and their Disposition."""

from collections.abc import Sequence
from dataclasses import replace
from string import ascii_lowercase

from tallgrass.rules.charts.row_dice import dice_in, rolled_text
from tallgrass.rules.hex.data import ChartRow, EncounterRow, HexRules, Kind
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
    chart = weather_chart(rules, terrain, night=night).rows
    if roll := _roll(turn, "weather", dice(chart), which):
        turn.change(weather=_text(turn, look_up(chart, roll), f"weather_{which}_"))
        turn.tell(Weather(roll, turn.state.weather, night))


def hex_encounter(
    rules: HexRules, turn: Turn[State], prefers: Kind | None, *, marked_route: bool
) -> None:
    chart = encounter_chart(rules, turn.state.terrain).rows
    purposes = ["encounter", "second"] if prefers else ["encounter"]
    throw = dice(chart)
    rolls = tuple(filter(None, [_roll(turn, purpose, throw) for purpose in purposes]))
    if len(rolls) == len(purposes):
        kept = kept_roll(chart, rolls, prefers, marked_route=marked_route)
        met = Met(rolls, outcome(chart, kept, marked_route=marked_route), "")
        _meet(rules, turn, met, look_up(chart, kept))


def night_encounters(rules: HexRules, turn: Turn[State], watchers: Sequence[str]) -> None:
    chart = encounter_chart(rules, turn.state.terrain, camp=True).rows
    for watch in range(1, rules.rest.watches + 1):
        if roll := _roll(turn, "watch", dice(chart), watch):
            watcher = watchers[watch - 1] if watch <= len(watchers) else ""
            row = look_up(chart, roll)
            _meet(rules, turn, Met((roll,), row.kind, "", watch=watch, watcher=watcher), row)


def _meet(rules: HexRules, turn: Turn[State], met: Met, row: EncounterRow) -> None:
    watch = str(met.watch or "")
    if met.kind == row.kind:
        met = replace(met, text=_text(turn, row, watch))
    if met.kind == "encounter" and (
        roll := _roll(turn, "disposition", disposition_dice(rules), watch)
    ):
        mood = _text(turn, disposition(rules, row.shade, roll), f"disposition_{watch}")
        met = replace(
            met, mood_roll=roll, mood=mood, mood_bonus=disposition_bonus(rules, row.shade)
        )
    turn.tell(met)
    if met.kind == "lost":
        turn.change(lost=True, check_due=True, wandering=turn.state.false_bearing)
        turn.tell(CheckOffered("lost"))


def _roll(
    turn: Turn[State], purpose: str, throw: tuple[int, int], which: object = ""
) -> int | None:
    return turn.roll(purpose, throw[1], which, count=throw[0])


def _text(turn: Turn[State], row: ChartRow, place: str) -> str:
    """A row's rolls are named for where it came up, so a typed one cannot land in another row."""
    lettered = zip(ascii_lowercase, dice_in(row.text), strict=False)
    totals = [
        turn.roll("number", sides, place + letter, count, counts)
        for letter, (_, (count, sides), _, counts) in lettered
    ]
    return rolled_text(row.text, totals)
