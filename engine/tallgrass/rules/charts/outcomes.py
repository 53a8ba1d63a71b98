"""What an encounter chart's row comes to, when a table that it names may say what kind it is.

`A wild [Forest]` is an Encounter, unless Forest gives a row such as `No encounter`.
"""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import lru_cache
from string import ascii_letters
from typing import NamedTuple

from tallgrass.rules.charts.row_dice import Roll, RowDice, dice_in, rolled_text
from tallgrass.rules.charts.rows import (
    ChartRow,
    EncounterRow,
    Kind,
    Shade,
    look_up,
    row_chances,
)
from tallgrass.rules.charts.tables import Tables

Chances = Mapping[Kind, Fraction]


class Decider(NamedTuple):
    """A table that can change the kind or the shade. `letter` names its roll within the row."""

    letter: str
    key: str
    dice: RowDice


class Outcome(NamedTuple):
    """`path` names the rolls that led to the `text`, and `fallen` has those already made in it."""

    kind: Kind
    shade: Shade
    text: str
    path: str
    fallen: Mapping[str, int]

    def words(self, roll: Roll, tables: Tables) -> str:
        def once(due: RowDice, name: str) -> int | None:
            return self.fallen.get(name) or roll(due, self.path + name)

        return rolled_text(self.text, once, tables)


@lru_cache(maxsize=512)
def met_on(tables: Tables, key: str, shade: Shade = "darker") -> tuple[EncounterRow, ...]:
    """A table's rows as an encounter chart's, when a row of this `shade` leads to them."""
    from tallgrass.rules.charts.kinds import met_row  # noqa: PLC0415 (few tables have any)

    return tuple(met_row(row, shade) for row in tables.rows[key])


@lru_cache(maxsize=512)
def _says_more(tables: Tables, key: str) -> bool:
    pairs = zip(met_on(tables, key), met_on(tables, key, "lighter"), strict=True)
    return any(a.kind != "encounter" or a.shade == b.shade or deciders(a, tables) for a, b in pairs)


def deciders(row: ChartRow, tables: Tables) -> list[Decider]:
    """The first decides. Those that can give another kind come before any that gives a shade."""
    open_kind = isinstance(row, EncounterRow) and row.kind == "encounter" and not row.outright
    if not (open_kind and tables.named_in(row.text)):
        return []
    from tallgrass.rules.charts.notes import told_part  # noqa: PLC0415 (seldom needed)

    found = (
        Decider(letter, key, due)
        for letter, due in zip(ascii_letters, dice_in(told_part(row.text), tables), strict=False)
        if due.table and (key := tables.find(due.counts)) and _says_more(tables, key)
    )
    return sorted(found, key=lambda each: not changes_kind(tables, each.key))


def changes_kind(tables: Tables, key: str) -> bool:
    return [*_table_chances(tables, key)] != ["encounter"]


def kind_chances(row: EncounterRow, tables: Tables) -> Chances:
    """Each kind that the row can come to, once it has come up."""
    found = deciders(row, tables)
    return _table_chances(tables, found[0].key) if found else {row.kind: Fraction(1)}


def chart_chances(rows: Sequence[EncounterRow], tables: Tables) -> Chances:
    """The same for one roll on a chart."""
    chances: dict[Kind, Fraction] = {}
    for row, chance in zip(rows, row_chances(rows), strict=True):
        for kind, share in kind_chances(row, tables).items():
            chances[kind] = chances.get(kind, 0) + chance * share
    return chances


@lru_cache(maxsize=512)
def _table_chances(tables: Tables, key: str) -> Chances:
    return chart_chances(met_on(tables, key), tables)


def deciding_tables(rows: Sequence[ChartRow], tables: Tables) -> list[str]:
    """The keys of all that can have a say in what these rows come to."""
    found: dict[str, None] = {}
    waiting = [*rows]
    for row in waiting:
        for _, key, _ in deciders(row, tables)[:1]:
            waiting += () if key in found else met_on(tables, key)
            found[key] = None
    return [*found]


def forced_row(rows: Sequence[EncounterRow], roll: int, tables: Tables) -> EncounterRow:
    """A row that can give no Encounter passes on to the next that can."""
    able = [row for row in rows if "encounter" in kind_chances(row, tables)]
    return next((row for row in able if row.high >= roll), able[0])


def outcome_of(
    row: EncounterRow, roll: Roll, tables: Tables, *, forced: bool = False
) -> Outcome | None:
    """None while a table that decides it is unrolled.

    An Encounter keeps the row's own words, and any other kind has only those of the table's row.
    """
    last, path, fallen = row, "", {}
    while found := deciders(last, tables):
        letter, key, due = found[0]
        if (total := roll(due, path + letter)) is None:
            return None
        rows = met_on(tables, key, last.shade)
        last = forced_row(rows, total, tables) if forced else look_up(rows, total)
        fallen[path + letter] = total = min(max(total, last.low), last.high)
        path += f"{letter}{total}"
    if last.kind == "encounter":
        return Outcome(last.kind, last.shade, row.text, "", fallen)
    return Outcome(last.kind, last.shade, last.text, path, {})
