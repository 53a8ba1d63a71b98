"""A table's rules and charts in words, for the Rules tab and the built pages alike."""

from collections.abc import Iterator, Sequence

from tallgrass.house.settings import Setting, setting
from tallgrass.notation import titled
from tallgrass.rules.book import Rulebook
from tallgrass.rules.charts.rows import ChartRow, EncounterRow, dice


def changes(table: Rulebook, book: Rulebook) -> Iterator[tuple[Setting, str]]:
    for known in filter(None, (setting(key) for key, _ in table.added)):
        yield known, known.told(table, book)


def span_of(row: ChartRow) -> str:
    return str(row.low) if row.low == row.high else f"{row.low}\N{EN DASH}{row.high}"


def dice_of(rows: Sequence[ChartRow]) -> str:
    return dice(rows).name


def kind_name(row: EncounterRow, *, by_table: bool) -> str:
    return ("By its table" if by_table else titled(row.kind)) + (
        ", lighter" if row.kind == "encounter" and row.shade == "lighter" else ""
    )
