"""A table's entries under their headings, and what both ways of laying one out share."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from tallgrass.cells import Row
from tallgrass.rules.charts.kinds import is_blank, meaning
from tallgrass.rules.charts.reader import rolls, shares
from tallgrass.rules.charts.reader.headings import role, run_together
from tallgrass.rules.charts.reader.rolls import is_rolls, leading, refusal
from tallgrass.rules.charts.rows import MOST_ROWS

MISTYPED = re.compile(r"[-*•|\" ]{0,6}+[0-9]++(?![dD][0-9%]|st|nd|rd|th)")
RUN_IN = (
    "the GM's column cannot be told from the others."
    " Put a tab or a | between the cells, here and in each row."
)
TOTAL = re.compile(r"(?:grand )?(?:totals?|sum):?", re.IGNORECASE)
NO_ROW = 'no row was found. Start each with its roll, as in "1-3 Pidgey".'


@dataclass
class Entry:
    """`more` is what wrapped below it. A `ragged` one's cells may not be under their headings."""

    line: int
    cells: list[str]
    more: list[str] = field(default_factory=list)
    ragged: bool = False
    section: str = ""


@dataclass
class Sheet:
    """`above` is every row before the first entry. `skipped` are those that might have been one."""

    above: list[Row]
    headings: list[str]
    entries: list[Entry]
    skipped: list[Row] = field(default_factory=list)
    by_rolls: bool = False  # whether each entry starts with its rolls
    untitled: bool = False  # whether it is a plain list whose first line could be its title


def headings_in(header: Sequence[str]) -> list[str]:
    """`No encounter` is a row, and not the headings `No` and `Encounter`."""
    alone = len(header) == 1 and meaning(header[0])[0] != "nothing"
    return (alone and run_together(header[0])) or [*header]


def is_header(row: Sequence[str]) -> bool:
    headings = headings_in(row)
    if leading(row[0]) or any(is_rolls(cell) or shares.is_percent(cell) for cell in row):
        return False
    known = [each for each in map(role, headings) if each]
    return bool({*known} - {"when", "detail"}) if len(headings) > 1 else known == ["roll"]


def is_number(cell: str) -> bool:
    return is_rolls(cell) or shares.share(cell) is not None


def rolls_first(row: Sequence[str]) -> bool:
    """Beside another chart's rolls, a row may have none in the first column."""
    return bool(leading(row[0])) or (is_blank(row[0]) and len(row) > 2 and is_rolls(row[1]))


def follows(before: str, cell: str) -> bool:
    found = is_rolls(before) and leading(cell)
    return bool(found and rolls.spans(found[0])[0].low == (rolls.spans(before)[-1].high or 0) + 1)


def add(entries: list[Entry], entry: Entry) -> None:
    if len(entries) == MOST_ROWS:
        raise refusal(entry.line, f"a chart can have at most {MOST_ROWS} rows.")
    entries.append(entry)


def fit(entry: Entry, headings: Sequence[str]) -> None:
    """Numbers come off either end of a short entry's words, as its headings ask."""
    held, roles = entry.cells, [*map(role, headings)]
    while len(held) > len(roles) > 1 and is_rolls(held[1]) and follows(held[0], held[1]):
        held[:2] = [f"{held[0]},{held[1]}"]  # "11,12" between commas
    for at, each in enumerate(roles):
        if len(held) >= len(roles) or at >= len(held):
            break
        if each not in ("roll", "from", "to", "index", "share", "level", "when") and at:
            break
        number, _, words = held[at].partition(" ")
        if words and is_number(number) and not is_rolls(held[at]):
            held[at : at + 1] = number, words
    for back, each in enumerate(reversed(roles), 1):
        if len(held) >= len(roles) or back > len(held):
            break
        words, _, number = held[-back].rpartition(" ")
        whole = not words or is_rolls(held[-back])
        if not whole and is_number(number) and each in ("roll", "share", "level", "when"):
            held[len(held) - back : len(held) - back + 1] = words, number
    entry.ragged = len(held) > len(roles) > 0 or (entry.ragged and len(held) < len(roles))


def is_total(row: Row) -> bool:
    """A spreadsheet's sum may have no label."""
    words = [*filter(None, row.cells)]
    return bool(TOTAL.fullmatch(words[0])) or (not row.cells[0] and set(words) <= {"100", "100%"})
