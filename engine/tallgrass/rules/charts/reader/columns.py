"""What each column holds, and so which charts a table has."""

import re
from collections.abc import Iterable, Sequence
from fractions import Fraction
from itertools import accumulate, pairwise
from typing import NamedTuple

from tallgrass.rules.charts.kinds import is_blank, is_label
from tallgrass.rules.charts.reader import shares
from tallgrass.rules.charts.reader.headings import SORTING, Role, names_a_roll, role
from tallgrass.rules.charts.reader.rolls import DICE, is_rolls, leading, refusal, run_on
from tallgrass.rules.charts.reader.sheet import Entry, Sheet, is_number

_WORDS: tuple[Role, ...] = ("result", "when", "detail", "")
_MOST_COLUMNS = 50


class Plan(NamedTuple):
    """One chart's columns. `rolls` may be a From and a To, and `label` gives each row's kind."""

    name: str
    entries: list[Entry]
    rolls: list[int]
    share: int | None
    words: list[int]
    levels: list[int]
    secret: list[int]
    label: int | None = None


def cell(entry: Entry, at: int) -> str:
    return entry.cells[at] if at < len(entry.cells) else ""


def plans(sheet: Sheet, *, joined: bool) -> list[Plan]:
    """With `joined`, several columns of results are the parts of one."""
    width = max(len(entry.cells) for entry in sheet.entries)
    if width > _MOST_COLUMNS:
        raise refusal(sheet.entries[0].line, f"a table can have at most {_MOST_COLUMNS} columns.")
    headings = [*sheet.headings, *[""] * width][: max(width, len(sheet.headings))]
    columns = [[cell(entry, at) for entry in sheet.entries] for at in range(len(headings))]
    roles = _roles(sheet, headings, columns)

    def having(*wanted: Role) -> list[int]:
        return [at for at, each in enumerate(roles) if each in wanted]

    words = [at for at in having(*_WORDS) if any(columns[at]) or role(headings[at]) == "result"]
    label = next((at for at in words[:-1] + words[1:] if all(map(is_label, columns[at]))), None)
    if label is not None and role(headings[label]) in ("result", "detail"):
        words.remove(label)
    else:
        label = None
    words.sort(key=lambda at: roles[at] == "detail")
    whole = Plan("", sheet.entries, [], None, words, having("level"), having("secret"), label)
    if having("from") and having("to"):
        pairs = zip(having("from"), having("to"), strict=False)
        found = [whole._replace(rolls=[*pair]) for pair in pairs]
    elif having("roll"):
        found = [whole._replace(name=headings[at], rolls=[at]) for at in having("roll")]
    else:
        found = [whole._replace(name=headings[at], share=at) for at in having("share")] or [whole]
    for at in words[1:]:
        starts = [pair[0] for pair in map(leading, filter(None, columns[at])) if pair and pair[1]]
        if len(starts) == sum(map(bool, columns[at])) and run_on(starts) and "-" in "".join(starts):
            raise refusal(
                sheet.entries[0].line, "a second chart stands beside it. Paste each alone."
            )
    if found[1:]:
        return [_beside(plan, found, headings) for plan in found]
    results = [at for at in words if roles[at] != "detail" and headings[at]]
    if results and roles[results[0]] == "result":
        results = [at for at in results if at == results[0] or roles[at] == "when"]
    if joined or not results[1:]:
        return _in_sections(found[0]._replace(name=""), headings)
    rest = [at for at in words if at not in results]
    return [found[0]._replace(name=headings[at], words=[at, *rest]) for at in results]


def _roles(sheet: Sheet, headings: Sequence[str], columns: Sequence[list[str]]) -> list[Role]:
    """A heading is believed unless its cells say otherwise. Without one, the cells decide."""
    roles = [*map(role, headings)]
    filled = [[each for each in column if not is_blank(each)] for column in columns]
    if sheet.by_rolls and not (roles[0] == "from" and "to" in roles):
        ends = len(roles) > 2 and roles[1] in ("", "to") and _are_ends(*columns[:2])
        roles[: 1 + ends] = ["from", "to"] if ends else ["roll"]
    for at, cells in enumerate(filled):
        if not cells or (sheet.by_rolls and not at):
            continue
        if roles[at] in ("from", "to") and {"roll", "share"} & {*roles}:
            roles[at] = "level"  # Min and Max
        elif roles[at] == "roll" and sheet.by_rolls and not all(map(is_rolls, cells)):
            roles[at] = ""
        elif roles[at] in ("when", "") and len(roles) > 1 + sheet.by_rolls:
            roles[at] = _by_cells(headings[at], cells, by_rolls=sheet.by_rolls)
    if not {"roll", "from", "share"} & {*roles}:
        for at in _weights(sheet, roles, filled):
            roles[at] = "share"
    if "roll" in roles and "share" in roles and _is_numbering(sheet, columns, roles):
        roles[roles.index("roll")] = "index"
    if {"roll", "from"} & {*roles}:
        for at in (at for at, each in enumerate(roles) if each == "share"):
            only_odds = headings[at] and shares.make_a_whole(filled[at])
            roles[at] = "index" if only_odds else "detail"
    return roles


def _by_cells(heading: str, cells: Sequence[str], *, by_rolls: bool) -> Role:
    if all(map(is_rolls, cells)):
        ranges, headed = not all(map(str.isdigit, cells)), role(heading) or names_a_roll(heading)
        if (headed or (cells[1:] and run_on(cells))) and (ranges or (heading and by_rolls)):
            return "roll"
    return "share" if 2 * sum(map(shares.is_percent, cells)) >= len(cells) else role(heading)


def _weights(sheet: Sheet, roles: Sequence[Role], columns: Sequence[list[str]]) -> list[int]:
    """The columns of numbers in a table that has no other odds."""
    unknown = [at for at, each in enumerate(roles) if each in ("", "when") and columns[at]]
    found = [at for at in unknown if 2 * sum(map(is_number, columns[at])) >= len(columns[at])]
    if found and bool(sheet.headings) != bool(found[1:]):
        advice = "Head each column, as with “Roll”, “Weight”, “Levels” or “Number”."
        raise refusal(sheet.entries[0].line, f"its numbers could mean several things. {advice}")
    return found


def _are_ends(lows: Sequence[str], highs: Sequence[str]) -> bool:
    if not (lows[1:] and all(map(str.isdecimal, [*lows, *highs]))):
        return False
    return (
        run_on([f"{low}-{high}" for low, high in zip(lows, highs, strict=True)]) and lows != highs
    )


def _is_numbering(sheet: Sheet, columns: Sequence[list[str]], roles: Sequence[Role]) -> bool:
    """Beside shares, 1, 2, 3 only count the rows, unless dice are named."""
    numbers, given = columns[roles.index("roll")], columns[roles.index("share")]
    named = any(names_a_roll(each) for row in sheet.above for each in row.cells)
    counts = [each.rstrip(".):") for each in numbers] == [str(n + 1) for n in range(len(numbers))]
    headed = any(sheet.headings) and all(shares.share(each) is not None for each in given)
    return counts and not named and (headed or shares.make_a_whole(given))


def _beside(plan: Plan, every: Sequence[Plan], headings: Sequence[str]) -> Plan:
    """Where each column of rolls has words after it, those are its own."""
    starts = [each.rolls[0] for each in every if each.rolls]
    ends = dict(zip(starts, [*starts[1:], len(headings)], strict=False))
    if not starts or not all(any(a < at < b for at in plan.words) for a, b in ends.items()):
        return plan
    own = range(plan.rolls[0], ends[plan.rolls[0]])
    words, levels = ([at for at in part if at in own] for part in (plan.words, plan.levels))
    name = re.sub(DICE, "", plan.name).strip() or headings[words[0]]
    return plan._replace(name=name, words=words, levels=levels)


def _in_sections(plan: Plan, headings: Sequence[str]) -> list[Plan]:
    """A line such as `Surfing` starts another chart if the percents above it make 100.

    An empty line or a column such as `Area` sorts the rows too, if each part's make 100.
    """
    if plan.rolls:
        return [plan]
    entries, share = plan.entries, plan.share

    def totals(parts: Sequence[Plan], at: int) -> list[Fraction | int]:
        return [sum(shares.share(cell(e, at)) or 0 for e in part.entries) for part in parts]

    sortings = []
    for at in plan.words[1:]:
        if re.fullmatch(SORTING, headings[at], re.IGNORECASE):
            column = [cell(entry, at) for entry in entries]
            merged: Iterable[str] = accumulate(column, lambda above, own: own or above)
            words = [each for each in plan.words if each != at]
            sortings.append(_sorted(plan._replace(words=words), merged))
    if share is None:
        return next((parts for parts in sortings if 1 < len(parts) < len(entries)), [plan])
    headed = _sorted(plan, (entry.section for entry in entries))
    if headed[1:] and min(totals(headed[:-1], share)) >= 99:
        return headed
    gaps = accumulate((b.line > a.line + 1 for a, b in pairwise(entries)), initial=1)
    for parts in (*sortings, _sorted(plan, (f"Chart {n}" for n in gaps))):
        if parts[1:] and all(map(shares.is_whole, totals(parts, share))):
            return parts
    return [plan]


def _sorted(plan: Plan, names: Iterable[str]) -> list[Plan]:
    """By each entry's name."""
    parts: dict[str, list[Entry]] = {}
    for name, entry in zip(names, plan.entries, strict=True):
        parts.setdefault(name, []).append(entry)
    return [plan._replace(name=name, entries=part) for name, part in parts.items()]
