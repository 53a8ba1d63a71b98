"""Charts as text, as a GM pastes them from a book, a wiki or a spreadsheet."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import cast

from tallgrass.rules.charts.row_dice import check_dice_in
from tallgrass.rules.charts.rows import (
    BELL_CURVES,
    HIGHEST_ROLL,
    LONGEST_CHART,
    LONGEST_ROW,
    MOST_ROWS,
    ChartRow,
    EncounterRow,
    Kind,
    Shade,
    dice,
    dice_name,
)
from tallgrass.rules.schema import DataError, structure, unstructure

EXAMPLE = "d6\n1-3  The first result\n4-5  Another\n6  The last (GM: your own note)"

# No pattern may try a long run of characters twice, so that reading takes linear time.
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
_BESIDE = re.compile(rf", ([0-9]{{1,3}}+)(?:{_DASH}[0-9]{{1,3}}+)?, \S")
_NUMBER_FIRST = re.compile(r"[0-9]{1,6}+(?![dD][0-9%])")
_DICE = re.compile(r"(?<![^\W_])([0-9]{0,3})d([0-9]{1,4}|%)(?![^\W_])", re.IGNORECASE)
_RULED = re.compile(rf"(?:[\s|:=+,;\"`]|{_DASH})*+")
_LABEL = re.compile(r"(lost|nothing|discovery|encounter) ?: ?(?=\S)", re.IGNORECASE | re.ASCII)
_OPENING = re.compile(
    r"[*_]{0,2}(?:(nothing|discovery)(?![a-z])|(lost)(?![-'][a-z]) ?(?![^\W_]| ))", re.IGNORECASE
)
_SHADE = re.compile(r" ?\((lighter|darker)\)", re.IGNORECASE | re.ASCII)
_LINE_END = re.compile(r"(?<=\n)|(?<=\r)(?!\n)")
_UNSEEN = dict.fromkeys(map(ord, "\ufeff\u200b"))


@dataclass
class _Typed:
    """A row as it was typed, from line `first` to line `last`. `lines` are without its roll."""

    first: int
    last: int
    low: int
    high: int
    parts: list[str] = field(default_factory=list)
    lines: list[str] = field(default_factory=list)


def read_chart(text: str, *, encounters: bool, with_bonus: bool = False) -> tuple[ChartRow, ...]:
    """The rows of a chart, or a DataError that names the line at fault.

    With `with_bonus`, as for Disposition, the rows may run on past a single die in the header.
    """
    from tallgrass.rules.charts.notes import columns_of  # noqa: PLC0415 (seldom needed)

    header, typed = _scan(text)
    named = _named_dice(header)
    if not named:
        _check_columns(typed)
    if with_bonus and named and named[0] == 1 and typed[-1].high > named[1]:
        named = None
    _check_rolls(typed, named)
    try:
        columns = columns_of([line for _, line in header])
    except DataError as error:
        raise _refusal(header[-1][0], error.problem) from None
    texts = (columns.text(row.lines) if columns else _joined(row.parts) for row in typed)
    return tuple(_row(*row, encounters=encounters) for row in zip(typed, texts, strict=True))


def write_chart(rows: Sequence[ChartRow]) -> str:
    """The text that reads back as these rows: the dice, then a line for each."""
    return "\n".join([dice_name(*dice(rows)), *(f"{_span(row)}\t{_words(row)}" for row in rows)])


def wordless(rows: Sequence[ChartRow]) -> list[ChartRow]:
    """A chart with the same odds, whose rows say only what kind they are."""
    return [
        EncounterRow(row.low, row.high, row.kind.title(), row.kind)
        if isinstance(row, EncounterRow)
        else ChartRow(row.low, row.high, "…")
        for row in rows
    ]


def with_kind(text: str, index: int, kind: Kind, shade: str = "darker") -> str:
    """An encounter chart's text with one row, counted from 0, of another kind."""
    rows = list(read_chart(text, encounters=True))
    if not 0 <= index < len(rows):
        raise DataError("", f"The chart has no row {index + 1}.")
    changed = unstructure(rows[index]) | {"kind": kind, "shade": shade}
    rows[index] = row = structure(EncounterRow, changed)
    typed, lines = _scan(text)[1][index], _LINE_END.split(text)
    first, last = lines[typed.first - 1], lines[typed.last - 1]
    before = "".join(lines[: typed.first - 1])
    after = last[len(last.rstrip("\r\n")) :] + "".join(lines[typed.last :])
    layouts = [f"{_span(row)}\t{_words(row)}"]
    if start := _ROW.match(first.strip()):
        indent = first[: len(first) - len(first.lstrip())]
        closing = " |" if first.rstrip().endswith("|") else ""
        layouts.insert(0, f"{indent}{start[0]}{_words(row)}{closing}")
    for line in layouts:
        with suppress(DataError):
            if list(read_chart(before + line + after, encounters=True)) == rows:
                return before + line + after
    return write_chart(rows)  # the chart's own layout cannot hold these words


def _refusal(line: int, problem: str) -> DataError:
    return DataError("", f"Line {line}: {problem}")


def _scan(text: str) -> tuple[list[tuple[int, str]], list[_Typed]]:
    """The numbered lines above the first row, and the rows."""
    if len(text) > LONGEST_CHART:
        problem = f"A chart can have at most {LONGEST_CHART:,} characters, not {len(text):,}."
        raise DataError("", problem)
    stripped = (line.translate(_UNSEEN).strip() for line in _LINE_END.split(text))
    lines = [(n, line) for n, line in enumerate(stripped, 1) if not _RULED.fullmatch(line)]
    starts = {n: start for n, line in lines if (start := _ROW.match(line))}
    lows = [_roll(start["low"]) for start in starts.values()]
    next_low = dict(zip(starts, lows[1:], strict=False))
    # "20 things in a forest" is a title when the dice come next, and then the first row.
    titled = len(lows) > 1 and lows[0] > lows[1] and lines[1][0] not in starts
    if titled and _DICE.search(lines[1][1]):
        starts.pop(lines[0][0], None)
    last_row = max(starts, default=0)

    header: list[tuple[int, str]] = []
    rows: list[_Typed] = []
    for n, line in lines:
        start = starts.get(n)
        if start and rows and not rows[-1].parts and start.end() < len(line):
            # Under a bare roll, "3 Pidgey" is its text, unless no other line can be the next row.
            due = rows[-1].high + 1
            if _roll(start["low"]) != due or next_low.get(n) == due:
                start = None
        if start:
            if len(rows) == MOST_ROWS:
                raise _refusal(n, f"a chart can have at most {MOST_ROWS} rows.")
            rows.append(_Typed(n, n, _roll(start["low"]), _roll(start["high"] or start["low"])))
            _extend(rows[-1], n, _cells(line[start.end() :], start["apart"]))
            rows[-1].lines.append(line[start.end("apart") :])
        elif not rows:
            header.append((n, line))
        elif header and line == header[-1][1] and rows[-1].parts and n < last_row:
            continue  # the header again, on a book's next page
        else:
            _check_wrapped(rows[-1], n, line)
            _extend(rows[-1], n, _cells(line, line[0]))
            rows[-1].lines.append(line)
    if not rows:
        problem = 'no row was found. Start each with its roll, as in "1-3 Pidgey".'
        raise _refusal(lines[0][0] if lines else 1, problem)
    last = rows[-1]
    if not last.high and (last.low or [row.high for row in rows[-2:-1]] == [9]):
        last.low, last.high = last.low or 10, 10  # as a d10 shows it
    return header, rows


def _check_columns(rows: Sequence[_Typed]) -> None:
    """A book may print a chart's second half beside its first."""
    beside = [_BESIDE.search(" ".join(row.parts)) for row in rows]
    if beside[0] and int(beside[0][1]) == rows[-1].high + 1 and all(beside[:-1]):
        raise _refusal(rows[0].first, "a second row stands beside it. Give each row its own line.")


def _roll(digits: str) -> int:
    return 100 if digits in ("00", "000") else int(digits)


def _cells(rest: str, apart: str) -> str:
    """A row's text, with any further columns of a table after commas."""
    if (comma := apart[-1:]) in (",", ";"):
        rest = rest.rstrip(comma)
        if len(rest) > 1 and rest[0] == rest[-1] == '"':
            rest = rest[1:-1].replace(f'"{comma}"', "\t").replace('""', '"')
    cells = re.split(r"[\t|]" if apart.endswith("|") else r"\t", rest)
    return ", ".join(" ".join(words) for cell in cells if (words := cell.split()))


def _extend(row: _Typed, line: int, words: str) -> None:
    row.last = line
    if words:
        row.parts.append(words)


def _check_wrapped(row: _Typed, n: int, line: str) -> None:
    """A mistyped row must not pass for more of the text above it."""
    number = _NUMBER_FIRST.match(line)
    in_table = line.startswith("|") and not line[1:].lstrip().startswith("|")
    if row.parts and (in_table or (number and int(number[0]) == row.high + 1)):
        raise _refusal(n, 'start the row with a roll or a range and a space, as in "4-6 Pidgey".')


def _named_dice(header: Sequence[tuple[int, str]]) -> tuple[int, int] | None:
    """The dice named nearest above the rows."""
    for n, line in reversed(header):
        if named := _DICE.search(line):
            count, sides = int(named[1] or 1), 100 if named[2] == "%" else int(named[2])
            if (count, sides) in BELL_CURVES.values() or (count == 1 <= sides <= HIGHEST_ROLL):
                return count, sides
            problem = f"a chart takes one die up to a d{HIGHEST_ROLL}, 2d6 or 3d6, not {named[0]}."
            raise _refusal(n, problem)
    return None


def _check_rolls(rows: Sequence[_Typed], named: tuple[int, int] | None) -> None:
    """Every total of the dice must be on exactly one row."""
    count, sides = named or BELL_CURVES.get((rows[0].low, rows[-1].high), (1, HIGHEST_ROLL))
    name, due = dice_name(count, sides), count
    if row := next((row for row in rows if row.high < row.low), None):
        raise _refusal(row.first, f"the range runs backwards, from {row.low} to {row.high}.")
    for row in rows:
        if row.low < count or row.high > count * sides:
            beyond = row.low if row.low < count else row.high
            gives = f"{name} gives" if named or count > 1 else "rolls run from"
            raise _refusal(row.first, f"{gives} {count} to {count * sides}, not {beyond}.")
        if row.low > due:
            spans = " Rows run from 1, from 2 to 12, or from 3 to 18." * (due == 1 and not named)
            raise _refusal(row.first, f"there is a gap: no row covers a roll of {due}.{spans}")
        if row.low < due:
            raise _refusal(row.first, f"it overlaps the row before it. It should start at {due}.")
        due = row.high + 1
    if named and due <= count * sides:
        problem = f"there is a gap after it: no row covers a roll of {due} on {name}."
        raise _refusal(rows[-1].first, problem)


def _joined(parts: Sequence[str]) -> str:
    text = " ".join(parts)
    if len(parts) > 1 and text[0] == text[-1] == '"' and '"' not in parts[0][1:]:
        return text[1:-1].strip()  # a spreadsheet puts a cell of several lines in quotes
    return text


def _row(typed: _Typed, text: str, *, encounters: bool) -> ChartRow:
    kind, shade, words = _meaning(text)
    if encounters:
        text = words
    if not text:
        raise _refusal(typed.first, "the row has a roll but no text.")
    if len(text) > LONGEST_ROW:
        problem = f"a row's text can have at most {LONGEST_ROW} characters, not {len(text)}."
        raise _refusal(typed.first, problem)
    try:
        check_dice_in(text)
    except DataError as error:
        raise _refusal(typed.first, error.problem) from None
    if encounters:
        return EncounterRow(typed.low, typed.high, text, kind, shade)
    return ChartRow(typed.low, typed.high, text)


def _meaning(text: str) -> tuple[Kind, Shade, str]:
    """An encounter row's kind and shade, and its text without the labels that say so."""
    shade, kind = "darker", "encounter"
    if marks := list(_SHADE.finditer(text)):
        shade = marks[-1][1].lower()
        text = (text[: marks[-1].start()] + text[marks[-1].end() :]).strip()
    if label := _LABEL.match(text):
        kind, text = label[1].lower(), text[label.end() :]
    elif (opening := _OPENING.match(text)) and (found := opening[1] or opening[2]).isascii():
        kind = found.lower()
    return cast(Kind, kind), cast(Shade, shade), text


def _span(row: ChartRow) -> str:
    return str(row.low) if row.low == row.high else f"{row.low}-{row.high}"


def _words(row: ChartRow) -> str:
    text = " ".join(row.text.split())
    if not isinstance(row, EncounterRow):
        return text
    mark = f" ({row.shade})" if row.shade == "lighter" or _SHADE.search(text) else ""
    plain = _meaning(text + mark) == (row.kind, row.shade, text)
    return text + mark if plain else f"{row.kind.capitalize()}: {text}{mark}"
