"""The roll for an encounter in each Watch, a forced encounter, and the day's weather."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from fractions import Fraction
from math import floor
from typing import NamedTuple

from tallgrass.rules.charts.data import by_key
from tallgrass.rules.charts.outcomes import Outcome, chart_chances, forced_row, outcome_of
from tallgrass.rules.charts.rolling import roll_on, row_rolls, row_text
from tallgrass.rules.charts.rows import ChartRow, EncounterRow, dice, look_up
from tallgrass.rules.charts.weather import speed_apart
from tallgrass.rules.play import Turn
from tallgrass.rules.refusal import RefusedError
from tallgrass.rules.schema import DataError
from tallgrass.rules.watch.data import PERCENTILE, WatchRules
from tallgrass.rules.watch.events import Found, Met, Quiet, Sort, Weather
from tallgrass.rules.watch.exploration import exploration_exp
from tallgrass.rules.watch.ground import OWN, underfoot
from tallgrass.rules.watch.state import Party, State
from tallgrass.rules.watch.tallies import tally


class Odds(NamedTuple):
    """The highest roll of the d100 for each result. A roll above them all brings nothing.

    Up to `chart` the encounter chart is rolled, but a darker row takes the party by surprise only
    up to `ambush`. Then come the rolls for a find, and those for people.
    """

    ambush: int
    chart: int
    finds: int
    people: int


def odds(
    rules: WatchRules, chance: int, modes: Collection[str] = (), *, camp: bool = False
) -> Odds:
    """`chance` is the terrain's."""
    shifts = rules.encounter
    chart = floor(chance * shifts.camp) if camp else chance
    ambush = floor(chart * shifts.cautious) if "cautious" in modes else chart
    finds = min(chart + shifts.explore * ("explore" in modes), PERCENTILE)
    return Odds(ambush, chart, finds, min(finds + shifts.call * ("call" in modes), PERCENTILE))


def _chart(rules: WatchRules, terrain: str, *, camp: bool) -> Sequence[EncounterRow]:
    charts = rules.charts
    if camp:
        return charts.night_encounter_in.get(terrain, charts.night_encounter)
    return charts.encounter_in.get(terrain, charts.encounter)


def chart_dice(rules: WatchRules, key: str) -> str:
    return dice(by_key(rules.charts)[key]).name


def encounter(rules: WatchRules, party: Party, turn: Turn[State], *, camp: bool) -> None:
    """The roll as a Watch begins."""
    state = turn.state
    watch, modes = state.watches + 1, () if camp else state.modes
    highest = odds(rules, underfoot(rules, state).encounters, modes, camp=camp)
    if not highest.people or not (roll := turn.roll("encounter", PERCENTILE, watch)):
        return
    if roll > highest.people:
        turn.tell(Quiet(roll, camp))
        return
    chart: Sequence[ChartRow] = _chart(rules, state.terrain, camp=camp)
    if roll > highest.chart:
        chart = rules.charts.finds if roll <= highest.finds else rules.charts.people
    if not (rolled := roll_on(turn, result := f"Watch {watch}", "chart", dice(chart), watch)):
        return
    row, more = look_up(chart, rolled), row_rolls(turn, result, str(watch))
    if not isinstance(row, EncounterRow):
        sort: Sort = "find" if roll <= highest.finds else "people"
        words = row_text(turn, result, row, str(watch))
    elif not (came := outcome_of(row, more, turn.tables)):
        return
    elif (sort := _sort(came, roll, highest)) == "lost" and camp:
        turn.tell(Quiet(roll, camp))
        return
    else:
        words = came.words(more, turn.tables)
    turn.tell(Met(watch, sort, words, (roll, rolled)))
    if sort == "find":
        find(rules, party, turn)
    if sort == "lost":
        turn.change(lost=True)


def _sort(came: Outcome, roll: int, highest: Odds) -> Sort:
    if came.kind != "encounter":
        return "find" if came.kind == "discovery" else came.kind
    if came.shade == "lighter":
        return "encounter"
    return "ambush" if roll <= highest.ambush else "spotted"


def find(rules: WatchRules, party: Party, turn: Turn[State]) -> None:
    turn.tell(found := Found(exploration_exp(rules, 1)))
    for member in (member for member in party if member.is_trainer):
        tally(turn, member, exp=found.exp)


def force(rules: WatchRules, turn: Turn[State]) -> None:
    """Something always comes: a row that is no encounter passes on to the next that is."""
    state = turn.state
    chart = _chart(rules, state.terrain, camp=bool(state.hours_stopped and state.watches))
    if "encounter" not in chart_chances(chart, turn.tables):
        message = "The chart for this place has no encounter to force."
        raise RefusedError("", message, rule="watch/forcing-encounters")
    if roll := roll_on(turn, "Encounter", "chart", dice(chart)):
        row, more = forced_row(chart, roll, turn.tables), row_rolls(turn, "Encounter", "")
        if came := outcome_of(row, more, turn.tables, forced=True):
            turn.tell(Met(state.watches + 1, "forced", came.words(more, turn.tables), (roll,)))


def lacks_weather(rules: WatchRules, state: State) -> bool:
    """Whether the day is about to begin under a sky that no dawn has rolled, as a first day is."""
    given = state.weather or state.weather_factor != 1
    outdoors = state.terrain in rules.terrain and state.terrain not in rules.weather.sheltered
    return outdoors and not (given or state.watches or state.hour)


def weather(rules: WatchRules, turn: Turn[State], *, at_dawn: bool) -> None:
    """On the GM's own ground there is no roll, since its factor has the weather in it."""
    terrain = turn.state.terrain
    turn.change(weather="", weather_factor=State().weather_factor)
    if terrain == OWN and not at_dawn:
        raise RefusedError("terrain", "Pick a terrain first.", rule="watch/terrain")
    chart = rules.charts.weather_in.get(terrain, rules.charts.weather)
    if terrain != OWN and (roll := roll_on(turn, "Weather", "weather", dice(chart))):
        words, factor = row_text(turn, "Weather", look_up(chart, roll), "weather_"), Fraction(1)
        with suppress(DataError):  # a named table's, from a link. It is then only words.
            words, factor = speed_apart(words)
        turn.change(weather=words, weather_factor=factor)
        turn.tell(Weather(roll, words, factor, at_dawn))
