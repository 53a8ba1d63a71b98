"""The charts that an area of the map has in place of the table's."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from typing import Any, Literal, get_args

from tallgrass.notation import quoted
from tallgrass.rules.charts.data import check_chart
from tallgrass.rules.charts.tables import Tables, name_of
from tallgrass.rules.charts.text import read_chart
from tallgrass.rules.grid import Spot, spots_in
from tallgrass.rules.hex.data import ChartRow, HexRules
from tallgrass.rules.refusal import RefusedError
from tallgrass.rules.region import MOST_AREAS, Area, Region
from tallgrass.rules.schema import DataError

Key = Literal["encounter", "night_encounter", "weather"]
# Where each stands in the rule data: the chart for anywhere, and the charts by terrain.
_REPLACES = {
    "encounter": ("encounter", "encounter_in"),
    "night_encounter": ("night_encounter", "night_encounter_in"),
    "weather": ("other_weather", "weather"),
}


def area_chart(area: Area, key: Key, *, stored: bool = True) -> tuple[ChartRow, ...]:
    """Empty if the area has none. Raises RefusedError under `key`, naming the line at fault.

    One that is `stored` goes on being rolled as it was, even if it would now be refused.
    """
    try:
        return _rows(getattr(area, key), key != "weather", stored)
    except DataError as error:
        chart = f"The {key.replace('_', ' ')} chart of {quoted(area.name)}"
        raise RefusedError(key, f"{chart} cannot be read. {error.problem}") from None


def check_area_chart(tables: Tables, key: Key, rows: Sequence[ChartRow]) -> None:
    """What one that is newly given is held to, as the table's are. Raises RefusedError."""
    from tallgrass.rules.named import check_other_chart  # noqa: PLC0415 (seldom needed)

    try:
        check_other_chart(tables, rows, "cost" if key == "weather" else "")
    except DataError as error:
        whose = f"In {quoted(name_of(error.key))}" if error.key else "In this chart"
        raise RefusedError(key, f"{whose}, {error.problem}") from None


@lru_cache(maxsize=len(_REPLACES) * MOST_AREAS)
def _rows(text: str, encounters: bool, stored: bool) -> tuple[ChartRow, ...]:
    if not text.strip():
        return ()
    try:
        return read_chart(text, encounters=encounters)
    except DataError as refusal:
        from tallgrass.rules.charts.reader.earlier import as_first_read  # noqa: PLC0415 (rare)

        with suppress(DataError):
            check_chart("", rows := as_first_read(text, encounters=encounters) if stored else ())
            return rows
        raise refusal


def local_charts(
    region: Region | None, *keys: Key
) -> Iterator[tuple[Area, Key, Sequence[ChartRow]]]:
    """Those that can be read. Play says what is wrong with any other, once it is due."""
    for area in region.areas if region else ():
        for key in keys or get_args(Key):
            with suppress(RefusedError):
                if rows := area_chart(area, key):
                    yield area, key, rows


def local_weather(region: Region | None) -> Iterator[Sequence[ChartRow]]:
    return (rows for *_, rows in local_charts(region, "weather"))


def with_local_charts(rules: HexRules, region: Region, places: dict[Key, Spot]) -> HexRules:
    """The rules with each of these charts as it is in that hex. A later area covers an earlier."""
    local: dict[str, Any] = {}
    for key, spot in places.items():
        charts = (area_chart(a, key) for a in region.areas[::-1] if spot in spots_in(a.hexes))
        if rows := next(filter(None, charts), None):
            anywhere, by_terrain = _REPLACES[key]
            local |= {anywhere: rows, by_terrain: {}}
    return replace(rules, charts=replace(rules.charts, **local)) if local else rules
