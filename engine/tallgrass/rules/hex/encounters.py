"""Rolls on the charts: encounters and their exact odds, Disposition and weather."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import Generic, NamedTuple, TypeVar, get_args

from tallgrass.rules.book import Rulebook
from tallgrass.rules.charts.outcomes import kind_chances
from tallgrass.rules.charts.rows import Shade, row_chances
from tallgrass.rules.charts.rows import dice as dice  # noqa: PLC0414
from tallgrass.rules.charts.rows import look_up as look_up  # noqa: PLC0414
from tallgrass.rules.charts.tables import Tables
from tallgrass.rules.charts.weather import cost_apart
from tallgrass.rules.hex.data import ChartRow, EncounterRow, HexRules, Kind
from tallgrass.rules.throws import Throw

Row = TypeVar("Row", bound=ChartRow)

KINDS: tuple[Kind, ...] = get_args(Kind)


class Chart(NamedTuple, Generic[Row]):
    """`key` is where the rows stand under `charts` in the rule data."""

    key: str
    rows: Sequence[Row]

    @property
    def dice_name(self) -> str:
        return dice(self.rows).name


def encounter_chart(rules: HexRules, terrain: str, *, camp: bool = False) -> Chart[EncounterRow]:
    """The chart for entering a hex, or for a Watch in camp: the terrain's own, if it has one."""
    charts = rules.charts
    key = "night_encounter" if camp else "encounter"
    by_terrain = charts.night_encounter_in if camp else charts.encounter_in
    if terrain in by_terrain:
        return Chart(f"{key}_in.{terrain}", by_terrain[terrain])
    return Chart(key, charts.night_encounter if camp else charts.encounter)


def weather_may_cost(book: Rulebook, more: Iterable[Sequence[ChartRow]] = ()) -> bool:
    """Whether any weather adds to a hex, on its charts or on `more`."""
    charts = (rows for key, rows in book.charts("hex") if "weather" in key and key in book.changed)
    rows = [row for chart in (*charts, *more) for row in chart]
    rows += [row for key in book.tables.reached(rows) for row in book.tables.rows[key]]
    return any(cost_apart(row.text)[1] for row in rows if "(" in row.text)


def weather_chart(rules: HexRules, terrain: str, *, night: bool = False) -> Chart[ChartRow]:
    """The chart for a phase. A terrain that house rules added may have none of its own."""
    if night:
        return Chart("night_weather", rules.charts.night_weather)
    if terrain in rules.charts.weather:
        return Chart(f"weather.{terrain}", rules.charts.weather[terrain])
    return Chart("other_weather", rules.charts.other_weather)


def on_route(kind: Kind, *, marked_route: bool) -> Kind:
    """On a marked Route, getting Lost is nothing happening."""
    return "nothing" if marked_route and kind == "lost" else kind


def kept_die(rolls: Sequence[int], kinds: Sequence[Kind], prefers: Kind | None) -> int:
    """Which gave the preferred result, or else the lowest roll. Of two alike, it is the first."""
    return min(range(len(rolls)), key=lambda n: (kinds[n] != prefers, rolls[n]))


def odds(
    chart: Sequence[EncounterRow],
    tables: Tables,
    prefers: Kind | None,
    *,
    marked_route: bool = False,
) -> dict[Kind, Fraction]:
    """The chance of each result: one roll, or two when the option prefers a result."""
    rolls = 1 if prefers is None else 2
    groups: dict[tuple[bool, int], list[tuple[Kind, Fraction]]] = {}
    for row, chance in zip(chart, row_chances(chart), strict=True):
        for kind, share in kind_chances(row, tables).items():
            met = on_route(kind, marked_route=marked_route)
            groups.setdefault((met != prefers, row.low), []).append((met, chance * share))
    # With the groups in the order that they are kept, one wins when every roll lands in it or in
    # a later one, but not every roll in a later one. Within it, no kind is favoured.
    chances, left = dict.fromkeys(KINDS, Fraction(0)), Fraction(1)
    for _, group in sorted(groups.items()):
        whole = sum(chance for _, chance in group)
        for kind, chance in group:
            chances[kind] += (left**rolls - (left - whole) ** rolls) * chance / whole
        left -= whole
    return chances


def disposition_dice(rules: HexRules) -> Throw:
    """A chart from 1 spans the Disposition die and its bonus. Any other names its own dice."""
    throw = dice(rules.charts.disposition)
    return Throw((rules.disposition.die,)) if throw.low == 1 else throw


def disposition_bonus(rules: HexRules, shade: Shade) -> int:
    """What an Encounter's shade adds to the Disposition roll."""
    return rules.disposition.lighter_bonus if shade == "lighter" else 0


def disposition(rules: HexRules, shade: Shade, roll: int) -> ChartRow:
    """The row for the dice alone. The last row takes any higher total."""
    chart, total = rules.charts.disposition, roll + disposition_bonus(rules, shade)
    return next((row for row in chart if total <= row.high), chart[-1])
