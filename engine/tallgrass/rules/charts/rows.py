"""What a chart is, however it was given: its rows, its dice and its limits."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Literal, TypeVar

from tallgrass.rules.schema import Within, Words

Kind = Literal["lost", "encounter", "nothing", "discovery"]
Shade = Literal["darker", "lighter"]

MOST_ROWS = 200
HIGHEST_ROLL = MOST_ROWS  # so that a plain numbered list can have that many
MOST_CHARTS = 200
LONGEST_CHART = 50_000
LONGEST_ROW = 200

Total = Annotated[int, Within(1, HIGHEST_ROLL)]
# The lowest and highest total of each handful of dice that a chart may take, besides one die.
BELL_CURVES = {(2, 12): (2, 6), (3, 18): (3, 6)}


@dataclass(frozen=True)
class ChartRow:
    """One row of a chart: the rolls from `low` to `high`."""

    low: Total
    high: Total
    text: Words


@dataclass(frozen=True)
class EncounterRow(ChartRow):
    kind: Kind
    shade: Shade = "darker"


Row = TypeVar("Row", bound=ChartRow)


def look_up(chart: Sequence[Row], roll: int) -> Row:
    return next(row for row in chart if row.low <= roll <= row.high)


def dice(rows: Sequence[ChartRow]) -> tuple[int, int]:
    """How many dice a chart is rolled with, and their sides."""
    return BELL_CURVES.get((rows[0].low, rows[-1].high), (1, rows[-1].high))


def dice_name(count: int, sides: int) -> str:
    """`d12` or `2d6`."""
    return f"{count if count > 1 else ''}d{sides}"
