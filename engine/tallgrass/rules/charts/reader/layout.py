"""Which of a table's rows are its titles, its header and its entries."""

import re
from collections.abc import Sequence

from tallgrass import cells
from tallgrass.cells import Row
from tallgrass.rules.charts.notes import GM_RUN_IN
from tallgrass.rules.charts.reader import shares
from tallgrass.rules.charts.reader.headings import names_a_roll, role
from tallgrass.rules.charts.reader.listed import listed_sheet
from tallgrass.rules.charts.reader.rolled import rolled_sheet
from tallgrass.rules.charts.reader.rolls import is_rolls, leading, refusal, spans
from tallgrass.rules.charts.reader.sheet import (
    NO_ROW,
    RUN_IN,
    Sheet,
    follows,
    headings_in,
    is_header,
    rolls_first,
)
from tallgrass.rules.charts.rows import MOST_ROWS
from tallgrass.rules.schema import DataError

_UNBOXED = str.maketrans('|"│┃║', "     ")
_SOURCE = re.compile(
    r'[<\[]t[rd][ >\]].{0,300}/t[dh]|^[<\[]t[rd][>\]]|^[\[{ ]*+"?\w++": ?[\[{]|^!import-'
)
_FIRST_LINES = 20
_MOST_LINES = 10 * MOST_ROWS


def lay_out(text: str) -> Sheet:
    """Raises DataError."""
    try:
        between = _separator(text)
        rows = _regrouped(cells.read_cells(text, between))
    except cells.CellsError as error:
        raise DataError("", str(error)) from None
    if not rows:
        raise refusal(1, NO_ROW)
    if rows[_MOST_LINES:]:
        raise refusal(rows[MOST_ROWS].line, f"a chart can have at most {MOST_ROWS} rows.")
    if row := next((row for row in rows if row.cells[0].startswith("{{")), None):
        raise refusal(row.line, "this is a wiki's template. Copy the table from the page itself.")
    if row := next((row for row in rows if _SOURCE.search(row.cells[0])), None):
        raise refusal(row.line, "this is a table's source code. Copy the table as it is shown.")
    rows = _unindented(rows)
    start = _after_header(rows)
    first = next((n for n in range(start, len(rows)) if rolls_first(rows[n].cells)), None)
    for row in rows[: max(start, first or 0) or 2]:
        _check_gms_column(row)
    if first is None or (start and _rolls_come_later(rows[start - 1].cells, rows[first].cells)):
        return listed_sheet(rows[:start], rows[start:], text)
    return rolled_sheet(rows[:first], rows[first:], text, between)


def _rolls_come_later(header: Sequence[str], row: Sequence[str]) -> bool:
    """Then a number that starts a row is no roll, as in `2 Zubat`."""
    first, *others = map(role, headings_in(header))
    if first in ("roll", "from", "when") or (len(row) > len(others) + 1 and is_rolls(row[0])):
        return False
    if not header[1:] and first != "share" and not row[-1].rstrip("%")[-1:].isdigit():
        return False  # "Encounter Roll" is a title
    return "share" in (first, *others) or bool(first and {"roll", "from"} & {*others})


def _check_gms_column(row: Row) -> None:
    line, word = row.cells[0][:200], row.cells[0].partition(" ")[0]
    heads = not row.cells[1:] and role(word) not in ("", "secret")
    if heads and re.fullmatch(GM_RUN_IN, line, re.IGNORECASE):
        raise refusal(row.line, RUN_IN)


def _separator(text: str) -> str:
    """In `1-3 Fog, then rain` and in `3, 4 Ursaring`, the comma is the row's own."""
    guess = cells.separator(text)
    lines = text.splitlines()
    rolled = [line for line in lines if leading(cells.clean(line.translate(_UNBOXED)))]
    if guess in ("\t", cells.WIKI) or (guess == "|" and {*"|│┃║"} & {*"".join(rolled or lines)}):
        return guess
    for mark in ";,":
        cut = [cells.clean(line).replace('"', "").split(mark) for line in lines]
        cut = [[cell.strip() for cell in row] for row in cut if row != [""]]
        if any(is_header(row) and all(map(_is_short, row)) for row in cut[:3] if row[1:]):
            return mark
        if any(line.startswith('"') and f'"{mark}' in line for line in rolled):
            return mark
        apart = sum(map(_ends_at_first_cell, cut, [*cut[1:], [""]]))
        within = sum(not is_rolls(row[0]) for row in cut if leading(row[0]))
        ending = sum(len(row) > 2 and shares.share(row[-1]) is not None for row in cut)
        if apart > within or (guess == mark and not within and 2 * ending > len(cut)):
            return mark
    return cells.SPACES


def _is_short(heading: str) -> bool:
    return bool(role(heading)) or heading.count(" ") < 3


def _ends_at_first_cell(row: Sequence[str], below: Sequence[str]) -> bool:
    if len(row) == 1 or not is_rolls(row[0]):
        return False
    found = leading(row[1])
    if not found or is_rolls(row[1]) or follows(row[0], below[0]):
        return True
    return (spans(found[0])[0].low or 0) <= (spans(row[0])[-1].high or 0)


def _unindented(rows: list[Row]) -> list[Row]:
    """A spreadsheet's table may not start in its first column. A bullet may have a tab."""
    margin = min(next((n for n, c in enumerate(r.cells) if c.strip("•●○▪◦")), 0) for r in rows)
    return [row._replace(cells=row.cells[margin:]) for row in rows]


def _after_header(rows: Sequence[Row]) -> int:
    """A title above a sure header may start with a number: `1. Viridian Forest`."""
    numbered = ""
    for n, row in enumerate(rows[:_FIRST_LINES]):
        below = rows[n + 1].cells[0] if rows[n + 1 :] else ""
        wraps = numbered and not (below and not follows(numbered, below))
        if is_header(row.cells) and (not wraps or len(headings_in(row.cells)) > 1):
            return n + 1
        found = leading(row.cells[0])
        if numbered and not found and names_a_roll(row.cells[0]) and leading(below) and not wraps:
            return n + 1
        if found and (numbered or not found[1] or any(row.cells[1:])):
            break
        if shares.inline(" ".join(row.cells)) and any(map(shares.is_percent, row.cells)):
            break
        numbered = found[0] if found else numbered
    return 0


def _regrouped(rows: list[Row]) -> list[Row]:
    """Copied from a web page, each cell may have a line to itself."""
    if any(row.cells[1:] for row in rows):
        return rows
    words = [row.cells[0] for row in rows]
    end = next((n for n, word in enumerate(words) if leading(word)), 0)
    starts = [n for n in range(end - 1) if role(words[n]) == "roll"]
    if starts and is_rolls(words[end]):
        cuts = [starts[-1], *range(end, len(rows), end - starts[-1])]
        if not all(is_rolls(words[n]) for n in cuts[1:]):
            cuts[1:] = (n for n in range(end, len(rows)) if is_rolls(words[n]))
    else:
        known = [n for n, word in enumerate(words[:_FIRST_LINES]) if role(word)]
        headings = [n for at, n in enumerate(known) if n == known[0] + at]
        if len(headings) < 2 or "share" not in (role(words[n]) for n in headings):
            return rows
        cuts = [*range(headings[0], len(rows), len(headings))]
    ends = zip(cuts, [*cuts[1:], len(rows)], strict=True)
    return rows[: cuts[0]] + [Row(rows[a].line, rows[b - 1].last, (*words[a:b],)) for a, b in ends]
