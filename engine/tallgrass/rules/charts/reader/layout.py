"""Which of a table's rows are its titles, its header and its entries."""

from collections.abc import Sequence

from tallgrass import cells
from tallgrass.cells import Row
from tallgrass.rules.charts.reader import shares
from tallgrass.rules.charts.reader.headings import names_a_roll, role
from tallgrass.rules.charts.reader.listed import listed_sheet
from tallgrass.rules.charts.reader.rolled import rolled_sheet
from tallgrass.rules.charts.reader.rolls import is_rolls, leading, refusal
from tallgrass.rules.charts.reader.sheet import NO_ROW, Sheet, follows, headings_in, is_header
from tallgrass.rules.schema import DataError

_FIRST_LINES = 20


def lay_out(text: str) -> Sheet:
    """Raises DataError."""
    try:
        between = _separator(text)
        rows = _regrouped(cells.read_cells(text, between))
    except cells.CellsError as error:
        raise DataError("", str(error)) from None
    if not rows:
        raise refusal(1, NO_ROW)
    if row := next((row for row in rows if row.cells[0].startswith("{{")), None):
        raise refusal(row.line, "this is a wiki's template. Copy the table from the page itself.")
    rows = _unindented(rows)
    start = _after_header(rows)
    header = rows[start - 1].cells if start else ()
    roles = [*map(role, headings_in(header))]
    by_share = "share" in roles and roles[0] not in ("roll", "from", "when")
    first = next((n for n in range(start, len(rows)) if leading(rows[n].cells[0])), None)
    if first is None or by_share:
        return listed_sheet(rows[:start], rows[start:], text)
    return rolled_sheet(rows[:first], rows[first:], text, between)


def _separator(text: str) -> str:
    """In `1-3 Fog, then rain` and in `3, 4 Ursaring`, the comma is the row's own."""
    guess = cells.separator(text)
    if guess in ("\t", "|", cells.WIKI):
        return guess
    for mark in ";,":
        cut = [cells.clean(line).replace('"', "").split(mark) for line in text.splitlines()]
        cut = [[cell.strip() for cell in row] for row in cut if row != [""]]
        if any(is_header(row) and all(map(_is_short, row)) for row in cut[:3] if row[1:]):
            return mark
        apart = sum(map(_ends_at_first_cell, cut, [*cut[1:], [""]]))
        within = sum(not is_rolls(row[0]) for row in cut if leading(row[0]))
        ending = sum(len(row) > 2 and shares.share(row[-1]) is not None for row in cut)
        if guess == mark and (apart > within or (not within and 2 * ending > len(cut))):
            return mark
    return cells.SPACES


def _is_short(heading: str) -> bool:
    return bool(role(heading)) or heading.count(" ") < 3


def _ends_at_first_cell(row: Sequence[str], below: Sequence[str]) -> bool:
    if len(row) == 1 or not is_rolls(row[0]):
        return False
    return not leading(row[1]) or is_rolls(row[1]) or follows(row[0], below[0])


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
