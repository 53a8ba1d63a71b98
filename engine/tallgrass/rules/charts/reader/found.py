"""The charts in a pasted text, each with what its GM should know of how it was read."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from tallgrass.notation import count, listing, number, quoted
from tallgrass.rules.charts.kinds import is_blank, is_doubtful, row_of
from tallgrass.rules.charts.reader import rolls, shares
from tallgrass.rules.charts.reader.columns import Plan, cell, plans
from tallgrass.rules.charts.reader.layout import lay_out
from tallgrass.rules.charts.reader.plain import check_list, give_odds
from tallgrass.rules.charts.reader.rolls import Placed, refusal
from tallgrass.rules.charts.reader.sheet import Entry, Sheet
from tallgrass.rules.charts.row_dice import levels_in
from tallgrass.rules.charts.rows import LONGEST_CHART, MOST_ROWS, ChartRow, usual_dice
from tallgrass.rules.schema import DataError
from tallgrass.rules.throws import Throw, ways

_LEVELS = re.compile(
    rf"(?:(?:levels?|lvl?s?)\.? ?)?((?:[0-9]|{rolls.DASH}|[ ,~/]|to|or)++)", re.IGNORECASE
)
_REAL_DICE = (4, 6, 8, 10, 12, 20, 100)
_MOST_NAMED = 3
_COUNTED = "The rows' numbers are read as rolls. For other odds, give shares in their place."


class Found(NamedTuple):
    """`lines` has where each row stands, and `doubts` the rows that may be of another kind.

    One that `shares_rolls` is a column of results, which may be only a part of each row. One that
    is `untitled` is a plain list, and only its GM can tell whether the first row is its title.
    """

    name: str
    rows: tuple[ChartRow, ...]
    lines: tuple[int, ...]
    doubts: tuple[int, ...]
    remarks: tuple[str, ...]
    shares_rolls: bool
    untitled: bool


@lru_cache(maxsize=8)
def find_charts(
    text: str, *, encounters: bool, with_bonus: bool = False, joined: bool = False
) -> tuple[Found, ...]:
    """At least one, or a DataError that names the line at fault."""
    if len(text) > LONGEST_CHART:
        problem = f"A chart can have at most {LONGEST_CHART:,} characters, not {len(text):,}."
        raise DataError("", problem)
    sheet = lay_out(text)
    every = plans(sheet, joined=joined)
    alike = len({(*plan.rolls, plan.share, plan.entries[0].line) for plan in every}) < len(every)
    found = []
    for n, plan in enumerate(every, 1):
        name = plan.name or f"Chart {n}" * (len(every) > 1)
        entries = _entries(plan, alone=not every[1:])
        throw, placed, remarks = _odds(sheet, plan, entries, with_bonus=with_bonus)
        if len(placed) > MOST_ROWS:
            raise refusal(entries[-1].line, f"a chart can have at most {MOST_ROWS} rows.")
        texts = [_text(plan, entries[each.at], len(sheet.headings)) for each in placed]
        lines = tuple(entries[each.at].line for each in placed)
        rows = [
            _row(line, each, words, encounters=encounters)
            for line, each, words in zip(lines, placed, texts, strict=True)
        ]
        if throw != usual_dice(throw.low, throw.high):
            rows[0] = replace(rows[0], dice=throw.name)
        doubts = tuple(at for at, words in enumerate(texts) if encounters and is_doubtful(words))
        remarks += _on_layout(sheet, every)
        found.append(Found(name, tuple(rows), lines, doubts, tuple(remarks), alike, sheet.untitled))
    return tuple(found)


def _entries(plan: Plan, *, alone: bool) -> list[Entry]:
    """Beside other charts, a row with no roll or share is not in this one."""
    if not alone and (entry := next((each for each in plan.entries if each.ragged), None)):
        advice = "Put a tab or a | between them, and a dash in an empty one."
        raise refusal(entry.line, f"its cells do not line up with the header's. {advice}")
    keys = plan.rolls[:1] or [at for at in [plan.share] if at is not None]
    kept = [e for e in plan.entries if alone or not any(is_blank(cell(e, at)) for at in keys)]
    if not kept:
        raise refusal(plan.entries[0].line, f"the column {quoted(plan.name)} is empty.")
    return kept


def _odds(
    sheet: Sheet, plan: Plan, entries: Sequence[Entry], *, with_bonus: bool
) -> tuple[Throw, list[Placed], list[str]]:
    if plan.share is not None:
        ranked = "".join(sheet.headings[plan.share : plan.share + 1]).lower() == "rarity"
        if ranked and all(cell(entry, plan.share).isdecimal() for entry in entries):
            advice = "If a higher number is likelier, head the column “Weight”."
            raise refusal(entries[0].line, f"a rarity might be a rank or a weight. {advice}")
        return _by_shares(entries, plan.share)
    places = [(row.line, each) for row in sheet.above for each in reversed(row.cells)]
    places += ((line, h) for line, h in [*places] if h and h in _headings(sheet, plan))
    dice = (rolls.named_dice(*place, with_bonus=with_bonus) for place in reversed(places))
    named = next(filter(None, dice), None)
    if plan.rolls:
        written = [(entry.line, _rolls(plan, entry)) for entry in entries]
        throw, placed = rolls.placed(written, named, with_bonus=with_bonus)
        if not named:
            _check_halves(entries, throw)
            _check_order(entries, written, headed=any(_headings(sheet, plan)))
        counted = not named and all(rolled.isdecimal() for _, rolled in written)
        unsure = counted and give_odds([", ".join(e.cells) for e in _told(plan, entries)])
        return throw, placed, [_COUNTED] * unsure
    if sheet.headings:
        told = _told(plan, entries)
        check_list(told, [", ".join(entry.cells) for entry in told], untitled=False)
    throw = named or Throw((len(entries),))
    if len(totals := ways(throw)) != len(entries):
        problem = f"{throw.name} needs {count(len(totals), 'row')}, and there are {len(entries)}."
        raise refusal(entries[0].line, f"{problem} Start each with its roll.")
    placed = [Placed(total, total, at) for at, total in enumerate(sorted(totals))]
    remarks = [f"No row has a roll or a share, so all {len(entries)} are equally likely."]
    remarks += _stand_in(throw)
    return throw, placed, [] if named else remarks


def _told(plan: Plan, entries: Sequence[Entry]) -> list[Entry]:
    return [Entry(entry.line, [cell(entry, at) for at in plan.words]) for entry in entries]


def _headings(sheet: Sheet, plan: Plan) -> list[str]:
    return [sheet.headings[at] for at in plan.rolls if at < len(sheet.headings)]


def _rolls(plan: Plan, entry: Entry) -> str:
    ends = [cell(entry, at) for at in plan.rolls]
    written = "-".join(dict.fromkeys(end for end in ends if not is_blank(end)))
    if not rolls.is_rolls(written):
        rolls.check_no_date(entry.line, written)
        raise refusal(entry.line, f"it needs a roll or a range, not {quoted(written)}.")
    return written


def _check_order(
    entries: Sequence[Entry], written: Sequence[tuple[int, str]], *, headed: bool
) -> None:
    """In `2 Pidgey`, `3 Rattata`, `1 Spearow`, the numbers are as likely weights."""
    numbers = [int(each) for _, each in written if each.isdecimal() and int(each)]
    jumbled = sorted(numbers) not in (numbers, numbers[::-1])
    if jumbled and len(numbers) == len(written) and not headed:
        advice = "Name the dice above the rows, or head their column “Weight”."
        raise refusal(entries[0].line, f"these numbers might be rolls or weights. {advice}")


def _check_halves(entries: Sequence[Entry], throw: Throw) -> None:
    """A book may print a chart's second half beside its first."""
    due = throw.high + 1
    for entry in entries[:-1] or entries:
        words = ", ".join(entry.cells[1:])
        beside = re.search(
            rf"(?<!level)(?<!lv\.) 0?{due}(?:{rolls.DASH}([0-9]{{1,3}}))?[,.]? \S", words
        )
        if not beside or not (entries[1:] or throw.high == 1):
            return
        due = int(beside[1] or due) + 1
    raise refusal(entries[0].line, "a second row stands beside it. Give each row its own line.")


def _by_shares(entries: Sequence[Entry], at: int) -> tuple[Throw, list[Placed], list[str]]:
    given, written = list[Fraction](), [cell(entry, at) for entry in entries]
    percents = any(map(shares.is_percent, written))
    for entry, each in zip(entries, written, strict=True):
        if (share := shares.share(each)) is None or (percents and "/" in each):
            but = f", not {quoted(each)}" if each.strip("?") else ", as the others have"
            raise refusal(entry.line, f"it needs a percent or a weight{but}.")
        if percents and share and not shares.is_percent(each):
            raise refusal(entry.line, f"write {quoted(each)} as a percent, like the others.")
        given.append(share)
    if percents and given[2:] and given[-1] == 100 and given == sorted({*given} - {0}):
        advice = 'Give each row its own percent, or its rolls, as in "41-75".'
        raise refusal(entries[0].line, f"these percents seem to be running totals. {advice}")
    throw, placed = shares.fair_die(entries[0].line, given)
    remarks = _stand_in(throw)
    if sum(given) not in (100, 100 if percents else 1):
        total = f"{number(sum(given))}%, not 100%" if percents else number(sum(given))
        remarks.insert(0, f"The shares add up to {total}, and are kept in proportion.")
    if unused := [str(e.line) for e, share in zip(entries, given, strict=True) if not share]:
        remarks.append(f"A share of 0 never comes up, so this leaves out line {listing(unused)}.")
    return throw, placed, remarks


def _stand_in(throw: Throw) -> list[str]:
    real = next((sides for sides in _REAL_DICE if sides >= throw.high), throw.high)
    advice = f"With real dice, roll a d{real} until it shows {throw.high} or less."
    return [advice] * (real > throw.high > 3)


def _text(plan: Plan, entry: Entry, width: int) -> str:
    """Where cells may have slipped, any that might be the GM's are theirs."""
    held, more, told = entry.cells, entry.more, plan.words
    secret = plan.secret
    if secret and (entry.ragged or more):
        first = min(secret[0], told[0] + 1) if len(held) < width and told else secret[0]
        numbers = {*plan.rolls, plan.share}
        secret = [at for at in range(first, len(held)) if at not in numbers]
        told = [at for at in told if at < first]
    first_words, *details = [cell(entry, at) for at in told] or [""]
    level = _level(entry, [cell(entry, at) for at in plan.levels if at not in secret])
    details = [each for each in [level, *details] if not is_blank(each)]
    noted = ", ".join(
        filter(None, [*(cell(entry, at) for at in secret), *more * bool(plan.secret)])
    )
    words = ", ".join(filter(None, [first_words, *details]))
    if not words and noted:
        return f"(GM: {noted})"
    if is_blank(first_words) and told and (plan.secret or not more) and (width or not details):
        words = ", ".join(["Nothing", *details])
    if plan.label is not None:
        kind, _, shade = cell(entry, plan.label).partition(" ")
        words = f"{kind}: {words} {shade * shade.startswith('(')}".strip()
    return f"{words} (GM: {noted})" if noted else " ".join([words, *more]).strip()


def _level(entry: Entry, cells: Sequence[str]) -> str:
    """`3, 5-7` is written `3/5-7`, as a comma also parts cells. A Min and a Max make a range."""
    if not (given := [each for each in cells if not is_blank(each)]):
        return ""
    rolls.check_no_date(entry.line, given[0])
    found = [_LEVELS.fullmatch(each) for each in given]
    levels = levels_in(("-" if given[1:] else "").join(each[1] for each in found if each))
    if not (all(found) and levels) or re.search("[0-9]{4}", " ".join(given)):
        return f"level {', '.join(given)}"
    runs = ([n for _, n in run] for _, run in groupby(enumerate(levels), lambda at: at[1] - at[0]))
    return "level " + "/".join(f"{run[0]}" + f"-{run[-1]}" * bool(run[1:]) for run in runs)


def _row(line: int, placed: Placed, text: str, *, encounters: bool) -> ChartRow:
    try:
        return row_of(placed.low, placed.high, text, encounters=encounters)
    except DataError as error:
        raise refusal(line, error.problem) from None


def _on_layout(sheet: Sheet, every: Sequence[Plan]) -> Iterator[str]:
    names = {plan.name for plan in every}
    rows = (row for row in sheet.skipped if row.cells[0] not in names)
    skipped = [quoted(next(filter(None, row.cells)).strip("#=: ")) for row in rows]
    if skipped:
        more = [f"{len(skipped) - _MOST_NAMED} more"] * (len(skipped) > _MOST_NAMED)
        yield f"Not read as a row: {listing(skipped[:_MOST_NAMED] + more)}."
    if wrapped := next((entry for entry in sheet.entries if entry.more), None):
        yield f"A line without a roll is read as more of the row above, as at line {wrapped.line}."
