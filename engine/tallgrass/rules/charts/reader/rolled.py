"""A table whose rows start with their rolls."""

import re
from collections import Counter
from collections.abc import Sequence

from tallgrass import cells
from tallgrass.cells import Row
from tallgrass.notation import quoted
from tallgrass.rules.charts.kinds import is_blank
from tallgrass.rules.charts.reader import rolls, shares
from tallgrass.rules.charts.reader.headings import names_a_roll, role, run_together
from tallgrass.rules.charts.reader.rolls import leading, refusal
from tallgrass.rules.charts.reader.sheet import (
    MISTYPED,
    RUN_IN,
    Entry,
    Sheet,
    add,
    fit,
    follows,
    is_header,
    is_total,
    rolls_first,
)


def rolled_sheet(above: list[Row], rows: Sequence[Row], text: str, between: str) -> Sheet:
    """Each entry starts with its rolls, which become a cell of their own."""
    lines, entries, skipped = re.split(r"\r\n?|\n", text), list[Entry](), list[Row]()
    headed = any(row.cells[2:] for row in above)
    repeated = {row.cells for row in above}
    for row, below in zip(rows, [*rows[1:], None], strict=True):
        first, *rest = row.cells
        found, last = leading(first), entries[-1] if entries else None
        exact = between == cells.WIKI or (between.strip(" ") or "\n") in lines[row.line - 1]
        if found and last and found[1] and not last.cells[1:] and last.ragged:
            # Under a bare roll, "3 Pidgey" is its text, unless no other line can be the next row.
            next_is = below and follows(last.cells[0], below.cells[0])
            found = found if follows(last.cells[0], first) and not next_is else None
        if found:
            words = [found[1]] * bool(found[1])
            if not exact and not words and rest[1:] and is_blank(rest[0]) and not headed:
                del rest[0]  # the dash in "2  -  Pidgey"
            add(entries, Entry(row.line, [found[0], *words, *rest], ragged=not exact))
        elif rolls_first(row.cells) and (headed or not last):
            add(entries, Entry(row.line, [*row.cells]))
        elif row.cells in repeated and below:
            continue  # the header again, on a book's next page
        elif is_total(row) and not below:
            skipped.append(row)
        elif last:
            _wrap(last, row, exact=exact)
    if entries[-1].cells[0] == "1" and len(entries) == 1 and (entries[0].more or above[1:]):
        raise refusal(entries[0].line, "only this row has a roll. Give each row one, or none.")
    titles = (row for row in above if not (any(row.cells[1:]) or is_header(row.cells)))
    skipped[:0] = (row for row in titles if not (role(row.cells[0]) or names_a_roll(row.cells[0])))
    sheet = Sheet(above, _header_over(above, entries), entries, skipped, by_rolls=True)
    if headed and "secret" in map(role, sheet.headings) and not any(row.cells[1:] for row in rows):
        raise refusal(entries[0].line, RUN_IN)
    if not above[-1:] or not names_a_roll(above[-1].cells[0]):
        _part_percents(sheet)
    tabular = 2 * sum(not entry.ragged for entry in entries) > len(entries)
    for row in above:
        rolls.check_no_date(row.line, row.cells[0] if row.cells[1:] else "")
    for entry in entries:
        if not (entry.cells[1:] or tabular or sheet.headings[1:]):
            raise refusal(entry.line, "the row has a roll but no text.")
        fit(entry, sheet.headings)
    return sheet


def _part_percents(sheet: Sheet) -> None:
    """In `1. Zubat 90%`, the percent may be the odds and the number only a count."""
    split = [shares.inline(" ".join(entry.cells[1:])) for entry in sheet.entries]
    found = [*filter(None, split)]
    whole = len(found) == len(split) and shares.make_a_whole([share for _, share in found])
    if whole and not sheet.headings:
        sheet.headings = ["", "Result", "Share"]
        for entry, pair in zip(sheet.entries, found, strict=True):
            entry.cells[1:] = pair


def _wrap(entry: Entry, row: Row, *, exact: bool) -> None:
    """A mistyped row must not pass for more of the text above it."""
    first, words = row.cells[0], [*filter(None, row.cells)]
    if entry.ragged and not entry.cells[1:]:
        entry.cells += words
        return
    rolls.check_no_date(row.line, first)
    if MISTYPED.match(first) or (exact and first and words[1:] and not entry.ragged):
        advice = 'start the row with a roll or a range and a space, as in "4-6 Pidgey"'
        raise refusal(row.line, f"{advice}, and not with {quoted(first)}.")
    if not first and len(row.cells) == len(entry.cells):
        entry.cells = [f"{a} {b}".strip() for a, b in zip(entry.cells, row.cells, strict=True)]
    else:
        entry.more += words


def _header_over(above: Sequence[Row], entries: Sequence[Entry]) -> list[str]:
    """A heading for each column, where the first is the rolls'."""
    width = Counter(len(entry.cells) for entry in entries).most_common(1)[0][0]
    wide = [row.cells for row in above if any(row.cells[1:])]
    secret = [row for row in wide if "secret" in map(role, row)]
    if wide:
        headings = [*(secret or [*filter(is_header, wide)] or wide)[-1]]
        if len(headings) < width and not role(headings[0]) and names_a_roll(headings[0]):
            headings.insert(1, "")  # the first heading has run into the second
        elif role(headings[0]) in ("result", "secret") and not names_a_roll(headings[0]):
            headings = ["", *headings] if len(headings) < width or secret else headings
        return headings
    line = above[-1].cells[0] if above else ""
    headings = run_together(line)
    return headings if headings[1:] and role(headings[0]) not in ("result", "detail") else []
