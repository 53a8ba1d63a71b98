"""What a chart is, however it was given: its rows, its dice and its limits."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import lru_cache
from typing import Annotated, Literal, TypeVar

from tallgrass.notation import quoted
from tallgrass.rules.schema import DataError, Within, Words
from tallgrass.rules.throws import D66, Throw, ways

Kind = Literal["lost", "encounter", "nothing", "discovery"]
Shade = Literal["darker", "lighter"]

MOST_ROWS = 200
HIGHEST_ROLL = 10_000  # so that percents can have two decimals
_MOST_DICE, _MOST_SIDES = 10, 100  # in a sum
MOST_CHARTS = 200
LONGEST_CHART = 50_000
LONGEST_ROW = 200

Total = Annotated[int, Within(1, HIGHEST_ROLL)]
_USUAL = (Throw.of(2, 6), Throw.of(3, 6), D66)


@dataclass(frozen=True)
class ChartRow:
    """One row of a chart: the rolls from `low` to `high`.

    A first row names the chart's `dice`, unless they are the usual ones for its rolls.
    """

    low: Total
    high: Total
    text: Words
    dice: str = field(default="", kw_only=True)


@dataclass(frozen=True)
class EncounterRow(ChartRow):
    """An Encounter is one `outright` if no table that it names can make it another kind."""

    kind: Kind
    shade: Shade = "darker"
    outright: bool = False


Row = TypeVar("Row", bound=ChartRow)


def look_up(chart: Sequence[Row], roll: int) -> Row:
    return next(row for row in chart if row.low <= roll <= row.high)


def dice(rows: Sequence[ChartRow]) -> Throw:
    """What a chart is rolled with."""
    return read_dice(rows[0].dice) if rows[0].dice else usual_dice(rows[0].low, rows[-1].high)


def usual_dice(low: int, high: int) -> Throw:
    """The dice for rows that run from `low` to `high`, if nothing names others."""
    return next((t for t in _USUAL if (t.low, t.high) == (low, high)), Throw((high,)))


@lru_cache(maxsize=64)
def read_dice(name: str) -> Throw:
    """The way back from a Throw's name. Raises DataError."""
    if name == D66.name:
        return D66
    terms = [re.fullmatch(r"([0-9]{0,3})d([0-9]{1,6})", term) for term in name.split("+")]
    sides = [int(term[2]) for term in terms if term for _ in range(int(term[1] or 1))]
    most = HIGHEST_ROLL if len(sides) == 1 else _MOST_SIDES
    if not (all(terms) and 1 <= len(sides) <= _MOST_DICE and 1 <= min(sides) <= max(sides) <= most):
        sums = f"a sum of up to {_MOST_DICE} dice of up to {_MOST_SIDES} sides"
        problem = f"a chart takes one die up to a d{HIGHEST_ROLL}, {sums}, or d66"
        raise DataError("", f"{problem}, not {quoted(name)}.")
    return Throw(tuple(sides))


def row_chances(rows: Sequence[ChartRow]) -> list[Fraction]:
    """The chance of each row on one roll of the chart's dice."""
    totals = ways(dice(rows))
    counts = [sum(totals.get(n, 0) for n in range(row.low, row.high + 1)) for row in rows]
    throws = sum(totals.values())
    return [Fraction(count, throws) for count in counts]
