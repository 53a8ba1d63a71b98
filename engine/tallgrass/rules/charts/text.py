"""Charts as text: read from what a GM pastes, and written so that they read back."""

# ruff: noqa: PLC0415 (most pages meet no chart as text, so the reader is imported late)

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace

from tallgrass.notation import listing, quoted
from tallgrass.rules.charts.rows import ChartRow, EncounterRow, Kind, dice
from tallgrass.rules.schema import DataError, structure, unstructure

EXAMPLE = "d6\n1-3  The first result\n4-5  Another\n6  The last (GM: your own note)"
_LINES = re.compile(r"(?<=\n)|(?<=\r)(?!\n)")
_STORED = re.compile(r"[23]?d[0-9]++(?:\n[0-9-]++\t(?:[^\\\t\r\n]|\\(?![^\w\s]|[_¹²³⁰⁴-⁹]))++)++")


def read_chart(text: str, *, encounters: bool, with_bonus: bool = False) -> tuple[ChartRow, ...]:
    """The rows of a chart, or a DataError that gives the cause.

    With `with_bonus`, as for Disposition, the rows may run on past a single die in the header.
    """
    from tallgrass.rules.charts.reader.found import find_charts

    first, *others = found = find_charts(text, encounters=encounters, with_bonus=with_bonus)
    if others:
        names = listing(quoted(chart.name) for chart in found)
        advice = "Give each a key of its own, or paste the table under Rules, which files each."
        raise DataError(
            "", f"Line {first.lines[0]}: these are {len(found)} charts, {names}. {advice}"
        )
    return first.rows


def write_chart(rows: Sequence[ChartRow]) -> str:
    """The text that reads back as these rows: the dice, then a line for each."""
    from tallgrass.cells.markup import escaped
    from tallgrass.rules.charts.kinds import labelled

    lines = (f"{_span(row)}\t{escaped(labelled(row))}" for row in rows)
    return "\n".join([dice(rows).name, *lines])


def _span(row: ChartRow) -> str:
    return str(row.low) if row.low == row.high else f"{row.low}-{row.high}"


def as_stored(text: str) -> str:
    """Earlier releases escaped none of a row's words, and nothing in them was markup."""
    if not _STORED.fullmatch(text):
        return text
    from tallgrass.cells.markup import escaped

    return re.sub(r"(?<=\t).+", lambda words: escaped(words[0]), text)


def wordless(rows: Sequence[ChartRow], table: Callable[[EncounterRow], str]) -> list[ChartRow]:
    """A chart with the same odds, whose rows say only their kind, or the `table` that gives it."""

    def bare(row: ChartRow) -> ChartRow:
        if not isinstance(row, EncounterRow):
            return replace(row, text="…")
        text = f"[{name}]" if (name := table(row)) else row.kind.title()
        return replace(row, text=text, shade="darker", outright=False)

    return [*map(bare, rows)]


def with_title(text: str, line: int) -> str:
    """A plain list's text with this line, counted from 1, marked as its title."""
    lines = _LINES.split(text)
    words = lines[line - 1].rstrip()
    lines[line - 1] = lines[line - 1].replace(words, f"{words}:", 1)
    return "".join(lines)


def with_kind(text: str, index: int, kind: Kind, shade: str = "darker", outright: str = "") -> str:
    """An encounter chart's text with one row, counted from 0, of another kind."""
    from tallgrass.rules.charts.kinds import LABEL, SHADE, labelled
    from tallgrass.rules.charts.reader.found import find_charts

    rows = list(read_chart(text, encounters=True))
    if not 0 <= index < len(rows):
        raise DataError("", f"The chart has no row {index + 1}.")
    changed = unstructure(rows[index]) | {"kind": kind, "shade": shade, "outright": bool(outright)}
    rows[index] = row = structure(EncounterRow, changed)
    lines = _LINES.split(text)
    at = find_charts(text, encounters=True, with_bonus=False)[0].lines[index] - 1
    # The whole text stands in the line, or else its first cell does.
    for words in (row.text, re.split(r", | \(GM: ", row.text)[0]):
        typed = re.search(
            rf"(?:{LABEL} ?: ?)?{re.escape(words)}(?:{SHADE})?", lines[at], re.IGNORECASE
        )
        if typed:
            line = lines[at].replace(typed[0], labelled(replace(row, text=words)), 1)
            after = "".join([*lines[:at], line, *lines[at + 1 :]])
            with suppress(DataError):
                if list(read_chart(after, encounters=True)) == rows:
                    return after
    return write_chart(rows)  # the chart's own layout cannot hold these words
