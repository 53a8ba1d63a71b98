"""The shape of a chart in any game's rule data."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Annotated

from tallgrass.rules.charts.row_dice import check_dice_in
from tallgrass.rules.charts.rows import MOST_ROWS, ChartRow, EncounterRow, dice
from tallgrass.rules.charts.text import read_chart
from tallgrass.rules.schema import DataError, OrText

EncounterRows = Annotated[
    tuple[EncounterRow, ...], OrText(partial(read_chart, encounters=True), MOST_ROWS)
]
PlainRows = Annotated[
    tuple[ChartRow, ...], OrText(partial(read_chart, encounters=False), MOST_ROWS)
]
DispositionRows = Annotated[
    tuple[ChartRow, ...], OrText(partial(read_chart, encounters=False, with_bonus=True), MOST_ROWS)
]


def by_key(charts: object) -> dict[str, Sequence[ChartRow]]:
    """Every chart of a game's section, by a key such as `encounter` or `weather.forest`."""
    found: dict[str, Sequence[ChartRow]] = {}
    for key, held in vars(charts).items():
        if isinstance(held, Mapping):
            found |= {f"{key}.{terrain}": chart for terrain, chart in held.items()}
        else:
            found[key] = held
    return found


def check_chart(key: str, chart: Sequence[ChartRow]) -> None:
    if not chart:
        raise DataError(key, "needs at least one row.")
    try:
        due = (throw := dice(chart)).low
    except DataError as error:
        raise DataError(f"{key}[1].dice", error.problem) from None
    for n, row in enumerate(chart, 1):
        if row.low > due:
            raise DataError(key, f"has a gap: no row covers a roll of {due}.")
        if row.low < due:
            raise DataError(key, f"row {n} overlaps the row before it. It should start at {due}.")
        if row.high < row.low:
            raise DataError(key, f"row {n} runs backwards, from {row.low} to {row.high}.")
        try:
            check_dice_in(row.text)
        except DataError as error:
            raise DataError(f"{key}[{n}].text", error.problem) from None
        if n > 1 and row.dice:
            raise DataError(f"{key}[{n}].dice", "belongs in the first row.")
        if not throw.shows(row.high):
            raise DataError(f"{key}[{n}].high", throw.never(row.high))
        due = throw.after(row.high)
    if due <= throw.high:
        raise DataError(key, f"has a gap: no row covers a roll of {due}.")
