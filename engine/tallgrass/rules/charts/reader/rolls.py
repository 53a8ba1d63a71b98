"""The rolls that a row stands for, and the dice that they add up to."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from tallgrass.notation import quoted
from tallgrass.rules.charts.rows import read_dice, usual_dice
from tallgrass.rules.schema import DataError
from tallgrass.rules.throws import D66, Throw

DASH = r"[-\u2010-\u2015\u2212\ufe58\ufe63\uff0d]"
_N = r"[0-9]{1,6}+"
_UP = r"\ ?\+|\ (?:or|and|&)\ (?:more|higher|above|over|up|greater|better)\b"
_DOWN = r"\ (?:or|and|&)\ (?:less|lower|below|under|fewer)\b"
_SPAN = rf"(?:(?:[≤≥]|[<>]=?)\ ?{_N}|{_N}(?:\ ?(?:{DASH}{{1,2}}|to|~|\.\.)\ ?{_N}|{_UP}|{_DOWN})?)"
_AND = r"(?:,?\ (?:or|and|&)\ |,\ ?)"
_ROLLS = re.compile(rf"(?:{_SPAN}{_AND}){{0,20}}{_SPAN}[.:)]?", re.IGNORECASE)
_LEADING = re.compile(
    rf"""(?:[-*•]\ )?\(?(?!{_N}\ [x×]\ )(?P<rolls>(?:{_SPAN}{_AND}){{0,20}}{_SPAN})(?!\ ?%)
    (?:\ ?(?:[,;:)|=]|\.(?![0-9]++\b)|{DASH}(?=\ ))|\ |$)\ ?""",
    re.IGNORECASE | re.VERBOSE,
)
_MONTH = r"(?:jan|feb|m[aä]r|apr|ma[yi]|ju[nl]|aug|sep|o[ck]t|nov|de[cz])[a-z]{0,6}+\.?"
_DATE = re.compile(
    rf"[0-9]{{1,2}}[-/]{_MONTH}|{_MONTH}[-/][0-9]"
    rf"|(?:[0-9]{{1,2}}\.? {_MONTH}|{_MONTH} [0-9]{{1,2}})$"
    r"|[0-9]{1,4}([-/.])[0-9]{1,2}\1[0-9]|[0-9]{1,2}/[0-9]{1,2}$",
    re.IGNORECASE,
)
_DIE = r"[0-9]{0,3}d(?:[0-9]{1,6}+|%)"
DICE = rf"{_DIE}(?: ?\+ ?{_DIE}){{0,20}}"
_NAMED = re.compile(
    rf"(?<![^\W_])({DICE})(?![^\W_])( ?\+ ?[0-9]++\b|[-−][0-9]++\b)?", re.IGNORECASE
)
_SURE_TOPS = (12, 20, 100)  # "4+" might end a d4 or a d6


class Span(NamedTuple):
    """An end that is None is open, as in `12+`."""

    low: int | None
    high: int | None


class Placed(NamedTuple):
    """The rolls of the row with the index `at`."""

    low: int
    high: int
    at: int


def refusal(line: int, problem: str) -> DataError:
    return DataError("", f"Line {line}: {problem}")


def is_rolls(cell: str) -> bool:
    return bool(_ROLLS.fullmatch(cell))


def leading(cell: str) -> tuple[str, str] | None:
    """The rolls that a cell starts with, and the rest."""
    found = _LEADING.match(cell)
    return (found["rolls"], cell[found.end() :]) if found and not _DATE.match(cell) else None


def check_no_date(line: int, cell: str) -> None:
    if _DATE.match(cell):
        advice = "Set that column to plain text, and type the range again."
        raise refusal(line, f"a spreadsheet made a date of a range: {quoted(cell)}. {advice}")


def spans(cell: str) -> list[Span]:
    found = []
    for part in re.findall(_SPAN, cell, re.IGNORECASE):
        ends = [10 ** len(n) if n in ("00", "000") else int(n) for n in re.findall("[0-9]+", part)]
        if strict := re.match(r"[<>](?!=)", part):
            ends = [ends[0] + (1 if strict[0] == ">" else -1)]
        down = re.search(f"[≤<]|{_DOWN}", part, re.IGNORECASE)
        up = re.search(f"[≥>]|{_UP}", part, re.IGNORECASE)
        found.append(Span(None if down else ends[0], None if up else ends[-1]))
    return found


def run_on(cells: Sequence[str]) -> bool:
    """Whether each cell's rolls follow the one before, from a roll that dice can start at."""
    if not (cells and all(map(is_rolls, cells))):
        return False
    every = sorted((low or 1, high or 0) for cell in cells for low, high in spans(cell))
    from_start = every[0][0] == 1 or len(usual_dice(every[0][0], every[-1][1]).sides) > 1
    return from_start and all(after[0] == before[1] + 1 for before, after in pairwise(every))


def named_dice(line: int, words: str, *, with_bonus: bool) -> Throw | None:
    if not (found := _NAMED.search(words)):
        return None
    if found[2] and not with_bonus:
        advice = "Name the dice alone, and give the rows the totals that they show."
        raise refusal(line, f"no number is added to a chart's dice: {quoted(found[0])}. {advice}")
    try:
        return read_dice(found[1].lower().replace(" ", "").replace("%", "100"))
    except DataError as error:
        raise refusal(line, error.problem) from None


def placed(
    rows: Sequence[tuple[int, str]], named: Throw | None, *, with_bonus: bool
) -> tuple[Throw, list[Placed]]:
    """From each row's line and rolls, in any order. Every total must be on exactly one row."""
    written = [(span, at) for at, (_, cell) in enumerate(rows) for span in spans(cell)]
    top = max(max(low or 0, high or 0) for (low, high), _ in written)
    if top == 9 and named in (None, Throw((10,))) and Span(0, 0) != written[0][0]:
        written = [(_with_ten(span), at) for span, at in written]
    for (low, high), at in written:
        if low in (0, 100) and re.match(rf"0++ ?{DASH}", rows[at][1]):
            advice = "Add 1 to each roll, so that the first row starts at 1."
            raise refusal(rows[at][0], f"a chart's rolls cannot start at 0. {advice}")
        if low is not None and high is not None and high < low:
            raise refusal(rows[at][0], f"the range runs backwards, from {low} to {high}.")
    written.sort(key=lambda each: each[0].low or 0)
    first, last = written[0][0], written[-1][0]
    if named in (D66, Throw((66,))):
        named = Throw((66,)) if first.low == 1 else D66
    if with_bonus and named and named.low == 1 and top > named.high:
        named = None
    throw = named or _implied(rows[written[-1][1]][0], first, last)
    due, done = throw.low, list[Placed]()
    for span, at in written:
        low = throw.low if span.low is None else span.low
        high = throw.high if span.high is None else span.high
        if problem := _misfit(throw, low, high, due, named=bool(named)):
            raise refusal(rows[at][0], problem)
        high = next((n for n in range(high, due - 1, -1) if throw.shows(n)), 0)
        if not high:
            raise refusal(rows[at][0], throw.never(low))
        joins = done and done[-1].at == at
        done.append(Placed(done.pop().low if joins else due, high, at))
        due = throw.after(high)
    if due <= throw.high:
        problem = f"there is a gap after it: no row covers a roll of {due} on {throw.name}."
        raise refusal(rows[done[-1].at][0], problem)
    return throw, done


def _with_ten(span: Span) -> Span:
    """As a d10 shows it."""
    return Span(span.low or 10, 10) if span.high == 0 else span


def _implied(line: int, first: Span, last: Span) -> Throw:
    low, high = first.low or first.high or 1, last.high or last.low or 1
    throw = usual_dice(low, high)
    unsure_top = last.high is None and throw.low == 1 and high not in _SURE_TOPS
    if unsure_top or (first.low is None and low > 1 and high == 12):
        raise refusal(line, "these rolls fit several dice. Name yours above the rows, as in “d8”.")
    try:
        return read_dice(throw.name)
    except DataError as error:
        raise refusal(line, error.problem) from None


def _misfit(throw: Throw, low: int, high: int, due: int, *, named: bool) -> str:
    weights = " If the numbers are weights, head their column “Weight”." * (not named)
    if low < throw.low or (named and max(low, high) > throw.high):
        beyond = low if low < throw.low else max(low, high)
        return f"{throw.name} gives {throw.low} to {throw.high}, not {beyond}."
    if low > due:
        dice = " Name any dice but one die, 2d6 or 3d6 above the rows." * (due == 1 and not named)
        return f"there is a gap: no row covers a roll of {due}.{dice}{weights * (low == high)}"
    if low == throw.low < due:
        second = "If a second chart starts here, paste it by itself."
        return f"it overlaps an earlier row. {second}{weights * (low == high)}"
    if throw.after(low - 1) < due:
        return f"it overlaps the row before it. It should start at {due}.{weights * (low == high)}"
    return ""
