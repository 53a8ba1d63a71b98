"""Version 2 stored an area's chart as it was typed, so its way of reading one is kept here."""

import re
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from tallgrass.rules.charts.data import check_chart
from tallgrass.rules.charts.kinds import is_blank, row_of
from tallgrass.rules.charts.notes import GM_HEADING
from tallgrass.rules.charts.rows import LONGEST_ROW, ChartRow
from tallgrass.rules.charts.text import read_chart, write_chart
from tallgrass.rules.schema import DataError

_DASH = r"[-\u2010-\u2015\u2212\ufe58\ufe63\uff0d]"
_SPACE = r"[^\S\t]"
_ROW = re.compile(
    rf"""(?:\|\s*+|[-*•]\s++)?[*_"]{{0,2}}
    (?P<low>[0-9]{{1,6}}+)
    (?:{_SPACE}{{0,2}}(?:{_DASH}{{1,2}}|to){_SPACE}{{0,2}}(?P<high>[0-9]{{1,6}}+))?
    [*_"]{{0,2}}
    (?P<apart>[.:)]?{_SPACE}*+[\t|]|{_SPACE}*+(?:[,;:)]|\.(?![0-9]++\b)|{_DASH}(?=\s))|\s|$)\s*+""",
    re.VERBOSE,
)
_DICE = re.compile(r"(?<![^\W_])[0-9]{0,3}d(?:[0-9]{1,4}|%)(?![^\W_])", re.IGNORECASE)
_RULED = re.compile(rf"(?:[\s|:=+,;\"`]|{_DASH})*+")

_Typed = tuple[int, int, list[str]]


def upgraded(text: str, *, encounters: bool) -> str:
    """The text as it was typed, or else its rows as they were, if it would now be read otherwise.

    One that would now be refused stays for its GM to mend, and is rolled `as_first_read`.
    """
    with suppress(DataError):
        now = read_chart(text, encounters=encounters)
        check_chart("", before := _rows(_scan(text)[1], encounters))
        if not _keeps(now, before):
            return write_chart(as_first_read(text, encounters=encounters))
    return text


def as_first_read(text: str, *, encounters: bool) -> tuple[ChartRow, ...]:
    """A row's columns are joined, so if one is the GM's, all of its words are."""
    header, typed = _scan(text)
    rows = _rows(typed, encounters)
    if not any(re.search(GM_HEADING, line, re.IGNORECASE) for line in header):
        return rows
    return tuple(replace(row, text=f"GM: {row.text}"[:LONGEST_ROW]) for row in rows)


def _keeps(now: Sequence[ChartRow], before: Sequence[ChartRow]) -> bool:
    """Whether the odds and the kinds are the same, and no row is short of a character."""
    return len(now) == len(before) and all(
        replace(new, text=old.text) == old
        and {*Counter(old.text) - Counter(new.text)} <= {*' ,;|"'}
        for new, old in zip(now, before, strict=True)
    )


def _rows(typed: Sequence[_Typed], encounters: bool) -> tuple[ChartRow, ...]:
    def words(parts: list[str]) -> str:
        text = " ".join(parts)
        if parts[1:] and text[0] == text[-1] == '"' and '"' not in parts[0][1:]:
            text = text[1:-1].strip()  # a spreadsheet puts a cell of several lines in quotes
        return "Nothing" if is_blank(text) else text

    return tuple(row_of(a, b, words(parts), encounters=encounters) for a, b, parts in typed)


def _scan(text: str) -> tuple[list[str], list[_Typed]]:
    """The lines above the first row, and each row's rolls and lines."""
    stripped = map(str.strip, re.split(r"[\r\n]", re.sub("[\ufeff\u200b]", "", text)))
    lines = [line for line in stripped if not _RULED.fullmatch(line)]
    starts = {n: start for n, line in enumerate(lines) if (start := _ROW.match(line))}
    lows = [_roll(start["low"]) for start in starts.values()]
    next_low = dict(zip(starts, lows[1:], strict=False))
    # "20 things in a forest" is a title when the dice come next, and then the first row.
    if lows[1:] and lows[0] > lows[1] and 1 not in starts and _DICE.search(lines[1]):
        starts.pop(0, None)
    header, rows, last_row = list[str](), list[_Typed](), max(starts, default=0)
    for n, line in enumerate(lines):
        start = starts.get(n)
        if start and rows and not rows[-1][2] and start.end() < len(line):
            # Under a bare roll, "3 Pidgey" is its text, unless no other line can be the next row.
            due = rows[-1][1] + 1
            if _roll(start["low"]) != due or next_low.get(n) == due:
                start = None
        if start:
            rolls = _roll(start["low"]), _roll(start["high"] or start["low"])
            rows.append((*rolls, _joined(line[start.end() :], start["apart"])))
        elif not rows:
            header.append(line)
        elif not (header[-1:] == [line] and rows[-1][2] and n < last_row):  # on a book's next page
            rows[-1][2].extend(_joined(line, line[0]))
    if rows and not rows[-1][1]:
        rows[-1] = rows[-1][0] or 10, 10, rows[-1][2]  # as a d10 shows it
    return header, rows


def _joined(rest: str, apart: str) -> list[str]:
    """A line's words, if it has any, with further columns after commas."""
    if (comma := apart[-1:]) in (",", ";"):
        rest = rest.rstrip(comma)
        if len(rest) > 1 and rest[0] == rest[-1] == '"':
            rest = rest[1:-1].replace(f'"{comma}"', "\t").replace('""', '"')
    cells = re.split(r"[\t|]" if apart.endswith("|") else r"\t", rest)
    words = ", ".join(" ".join(cell.split()) for cell in cells if cell.strip())
    return [words] if words else []


def _roll(digits: str) -> int:
    return 100 if digits in ("00", "000") else int(digits)
