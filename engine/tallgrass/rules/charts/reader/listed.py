"""A table whose rows do not start with a roll."""

import re
from collections.abc import Sequence

from tallgrass.cells import Row
from tallgrass.notation import quoted
from tallgrass.rules.charts.reader import rolls, shares
from tallgrass.rules.charts.reader.headings import role
from tallgrass.rules.charts.reader.plain import BULLET, check_list, is_of_sorts, is_title
from tallgrass.rules.charts.reader.rolls import refusal
from tallgrass.rules.charts.reader.sheet import (
    MISTYPED,
    NO_ROW,
    TOTAL,
    Entry,
    Sheet,
    add,
    fit,
    headings_in,
    is_number,
    is_total,
)

_TALLEST = 20  # lines, of titles or of one row
_DICE = re.compile(r"d[0-9%]")
_CREDIT = re.compile(r"sources?:|https?://\S+$", re.IGNORECASE)
_LAST_RANGE = re.compile(
    rf"(.+?)(?<!level)(?<!levels)(?<!lv)(?<!lv\.)[:,]? \(?([0-9]+(?:{rolls.DASH}[0-9]+)?)\)?",
    re.IGNORECASE,
)


def listed_sheet(above: list[Row], rows: list[Row], text: str) -> Sheet:
    """Rows that do not start with a roll: by shares, with their rolls further on, or a list."""
    written = ["", *re.split(r"\r\n?|\n", text)]
    if not above and rows[1:] and _heads_numbers(rows):
        above, rows = rows[:1], rows[1:]
    headings = headings_in(above[-1].cells) if above else []
    is_a_name = above and not above[-1].cells[1:] and _is_a_name(headings)
    headings = headings if headings[1:] and not is_a_name else []
    if not headings:
        titles = _titles(rows, written)
        above, rows = above + rows[:titles], rows[titles:]
    untitled = bool(rows) and not above and not BULLET.match(rows[0].cells[0])
    sheet = Sheet(above, headings, [], [] if headings else [*above])
    rows = [r._replace(cells=(BULLET.sub("", r.cells[0]), *r.cells[1:])) for r in rows]
    if headings and role(headings[-1]) == "share" and any(len(r.cells) > 1 for r in rows):
        rows = _unfolded(sheet, rows)
    tabular = bool(headings) and 2 * sum(len(row.cells) > 1 for row in rows) > len(rows)
    section = ""
    for row in rows:
        entry = Entry(row.line, [*row.cells], ragged="\t" not in text, section=section)
        fit(entry, sheet.headings)
        if above and row.cells == above[-1].cells:
            section = f"From line {row.line}"
            continue
        if is_total(row) or (row is rows[-1] and _CREDIT.match(row.cells[0])):
            sheet.skipped.append(row)
        elif tabular and not entry.cells[1:] and "share" in map(role, headings):
            sheet.skipped.append(row)
            section = row.cells[0]
        else:
            add(sheet.entries, entry)
    if not sheet.entries:
        raise refusal(above[0].line if above else 1, NO_ROW)
    if not headings and not any(
        entry.cells[1:] and _numeric(entry.cells) for entry in sheet.entries
    ):
        _split_lines(sheet)
        if not sheet.headings:
            check_list(sheet.entries, [written[e.line] for e in sheet.entries], untitled=untitled)
            sheet.untitled = untitled
    return sheet


def _is_a_name(headings: Sequence[str]) -> bool:
    """`Night Encounters` is a title, though each of its words could head a column."""
    *first, last = map(role, headings)
    return last == "result" and {*first} <= {"when", "detail"}


def _numeric(row: Sequence[str]) -> bool:
    return any(map(is_number, row))


def _heads_numbers(rows: Sequence[Row]) -> bool:
    first, second = rows[0].cells, rows[1].cells
    return (
        len(first) == len(second) > 1
        and all(first[1:])
        and _numeric(second)
        and not _numeric(first)
    )


def _titles(rows: Sequence[Row], written: Sequence[str]) -> int:
    """How many of the first rows are set apart from the list under them."""

    def marked(row: Row) -> bool:
        words = " ".join(row.cells)
        return bool(BULLET.match(words) or shares.inline(words) or _numeric(row.cells))

    for n, row in enumerate(rows[:-1][:_TALLEST]):
        words, below = row.cells[0], rows[n + 1 :]
        gaps = [b.line - a.last > 1 for a, b in zip(rows[n:], below, strict=False)]
        others = [each.cells[0][:200] for each in below]
        as_written = [written[each.line] for each in below]
        titled = is_title(words, written[row.line], as_written) or bool(_DICE.match(words))
        titled = titled and not all(is_title(each, "", ()) for each in others[-2:])
        heading = role(words) in ("result", "detail", "when") and not is_of_sorts(others)
        heading = heading and (not n or role(words) == "result")
        apart = n < 2 and not marked(row) and below[1:] and all(map(marked, below))
        spaced = gaps[0] and gaps[1:] and not any(gaps[1:]) and not marked(row)
        if any(row.cells[1:]) or not (titled or heading or apart or spaced):
            return n
    return min(max(len(rows) - 1, 0), _TALLEST)


def _unfolded(sheet: Sheet, rows: list[Row]) -> list[Row]:
    """A wiki's page gives a row with pictures as several lines, which end in its rates."""
    headings = sheet.headings
    if rows[0].cells[1:] and all(role(cell) == "when" for cell in filter(None, rows[0].cells)):
        headings[-1:] = filter(None, rows.pop(0).cells)
    first = next(n for n, heading in enumerate(headings) if role(heading) in ("share", "when"))
    rates, kept = len(headings) - first, [role(heading) == "level" for heading in headings[1:first]]
    if all(len(row.cells) in (1, len(headings)) for row in rows) or not any(kept[-1:]):
        return rows
    whole, held = list[Row](), list[Row]()
    for row in rows:
        if not held and not row.cells[1:]:
            whole.append(row)
            continue
        held.append(row)
        words = [cell for part in held for cell in part.cells if cell]
        end = max((n for n, word in enumerate(words) if not shares.is_percent(word)), default=0)
        if (percents := words[end + 1 :]) or held[_TALLEST:]:
            between = [words[end] * level for level in kept]
            percents *= rates if len(percents) == 1 else 1
            whole.append(Row(held[0].line, row.last, (words[0], *between, *percents)))
            held = []
    return whole + held


def _split_lines(sheet: Sheet) -> None:
    """Without columns, a share or a range may stand at either end of each line."""
    lines = [", ".join(filter(None, entry.cells)) for entry in sheet.entries]
    ranged = [_LAST_RANGE.fullmatch(line[:400]) for line in lines]
    split = [shares.inline(line, bare=True) for line in lines]
    for entry, line in zip(sheet.entries, lines, strict=True):
        if line.endswith(":") or (not lines[1:] and line.count("%") > 1):
            raise refusal(entry.line, "paste one list at a time, with a line for each row.")
    if any(found and not found[2].isdigit() for found in ranged) and all(ranged):
        split, sheet.headings = [(f[1], f[2]) for f in ranged if f], ["Result", "Roll"]
    elif all(split) or any(map(shares.inline, lines)):
        sheet.headings = ["Result", "Share"]
    else:
        if not lines[1:]:
            raise refusal(sheet.entries[0].line, NO_ROW)
        if all(entry.cells[1:] for entry in sheet.entries):
            advice = "Add a column of rolls, or paste one column at a time."
            raise refusal(sheet.entries[0].line, f"no column has rolls or shares. {advice}")
        for entry, line, found in zip(sheet.entries, lines, ranged, strict=True):
            rolls.check_no_date(entry.line, line)
            if MISTYPED.match(line) or (found and not found[2].isdigit()):
                raise refusal(entry.line, 'start each row with its roll, as in "1-3 Pidgey".')
        return
    if all(pair and shares.is_unsure(*pair) for pair in split):
        advice = "Give each row one share, or each chart's shares a column with a heading."
        raise refusal(sheet.entries[0].line, f"{quoted(lines[0])} has several percents. {advice}")
    for entry, line, pair in zip([*sheet.entries], lines, split, strict=True):
        entry.cells, entry.ragged = [*pair] if pair else [line, "?"], False
        if TOTAL.fullmatch(entry.cells[0]):
            sheet.entries.remove(entry)
