"""A table whose rows do not start with a roll."""

import re
from collections.abc import Sequence

from tallgrass.cells import Row
from tallgrass.notation import quoted
from tallgrass.rules.charts.kinds import is_label, meaning
from tallgrass.rules.charts.reader import rolls, shares
from tallgrass.rules.charts.reader.headings import role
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

_BULLET = re.compile(r"^(?:[-*+] |[•●○▪◦] ?)(?=.)")
_TALLEST = 20  # lines, of titles or of one row
_TITLE = re.compile(
    rf"route [0-9]+|.*\((?:roll {rolls.DICE}|d[0-9%]+)\)"
    r"|(?:wild pok[eé]mon|encounters) (?:in|on|of|for|at|by) .*"
    r"|.*\b(?:encounters|(?:encounter|random|loot|weather|pok[eé]mon|event)s? (?:table|chart|list))"
    r"(?: ?\(.*\))?",
    re.IGNORECASE,
)
_PLACE = re.compile(
    r"(?!an? )(?:(?:mt\.?|mount|lake|route) .+|(?:[^,]+ )?(?:forest|woods?|caves?|cavern|tunnel"
    r"|road|path|city|town|island|lake|mountains?|hills|plains|grass(?:land)?|swamp|marsh|desert"
    r"|beach|coast|valley|meadow|park|zone|area|pok[eé]mon|table|chart|list))",
    re.IGNORECASE,
)
_GROUP = re.compile(
    r"(?:(?:very |ultra )?(?:(?:un)?common|rare)|morning|day|night|surfing|fishing)(?:$|:)",
    re.IGNORECASE,
)
_CREDIT = re.compile(r"sources?:|https?://\S+$", re.IGNORECASE)
_LAST_RANGE = re.compile(
    rf"(.+?)(?<!level)(?<!levels)(?<!lv)(?<!lv\.)[:,]? \(?([0-9]+(?:{rolls.DASH}[0-9]+)?)\)?",
    re.IGNORECASE,
)


def listed_sheet(above: list[Row], rows: list[Row], text: str) -> Sheet:
    """Rows that do not start with a roll: by shares, with their rolls further on, or a list."""
    if not above and rows[1:] and _heads_numbers(rows):
        above, rows = rows[:1], rows[1:]
    headings = headings_in(above[-1].cells) if above else []
    headings = headings if headings[1:] else []
    if not headings:
        titles = _titles(rows)
        above, rows = above + rows[:titles], rows[titles:]
    opening = rows[0] if rows and not above and not _BULLET.match(rows[0].cells[0]) else None
    sheet = Sheet(above, headings, [], [] if headings else [*above])
    rows = [r._replace(cells=(_BULLET.sub("", r.cells[0]), *r.cells[1:])) for r in rows]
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
            _check_list(sheet, opening)
    return sheet


def _check_list(sheet: Sheet, opening: Row | None) -> None:
    """Each line of a plain list is as likely as the next, so none may be a title in disguise."""
    lines = [entry.cells[0][:200] for entry in sheet.entries]
    groups = [entry for entry in sheet.entries if _GROUP.match(entry.cells[0])]
    labels = [entry for entry in groups if not _GROUP.fullmatch(entry.cells[0])]
    if labels[1:] or 0 < len(groups) - len(labels) <= len(lines) / 2:
        advice = "Give each row a percent or a weight, or paste one list at a time."
        raise refusal(
            groups[0].line, f"{quoted(groups[0].cells[0])} seems to head a group. {advice}"
        )
    if opening and _PLACE.fullmatch(lines[0]) and not any(map(_PLACE.fullmatch, lines[1:])):
        if _is_of_sorts(lines[1:]):
            return
        advice = "End a title with a colon, or start each row with a dash."
        raise refusal(opening.line, f"{quoted(lines[0])} might be a title or a row. {advice}")


def _is_of_sorts(lines: Sequence[str]) -> bool:
    """In a list such as `Trainer`, `Item`, `Nothing`, a first line `Pokémon` is a row too."""
    sorts = (role(line) == "result" or re.match(r"(?i)(?:a )?trainers?\b", line) for line in lines)
    return any(sorts) or all(map(is_label, lines))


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


def _titles(rows: Sequence[Row]) -> int:
    """How many of the first rows are set apart from the list under them."""

    def marked(row: Row) -> bool:
        words = " ".join(row.cells)
        return bool(_BULLET.match(words) or shares.inline(words) or _numeric(row.cells))

    for n, row in enumerate(rows[:-1][:_TALLEST]):
        words, below = row.cells[0], rows[n + 1 :]
        gaps = [b.line - a.last > 1 for a, b in zip(rows[n:], below, strict=False)]
        titled = words.startswith("#") or words.endswith(":") or bool(re.match(r"d[0-9%]", words))
        others = [each.cells[0][:200] for each in below]
        heading = not n and role(words) in ("result", "detail", "when") and not _is_of_sorts(others)
        named = _TITLE.fullmatch(words[:200]) and meaning(words)[0] == "encounter"
        titled = titled or bool(named and not any(map(_TITLE.fullmatch, others[1:])))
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
    for entry, line, pair in zip([*sheet.entries], lines, split, strict=True):
        entry.cells, entry.ragged = [*pair] if pair else [line, "?"], False
        if TOTAL.fullmatch(entry.cells[0]):
            sheet.entries.remove(entry)
