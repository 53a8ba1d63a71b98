"""What players may have of a table's rules. A link, a file for them and a build all start here.

`campaign/players/public.py` does the same for the rest of a campaign.
"""

from collections.abc import Callable, Collection, Iterable
from dataclasses import replace
from functools import lru_cache
from typing import TYPE_CHECKING, Literal

from tallgrass.house.texts import Pair, is_chart, is_own, own_pair, value_at
from tallgrass.rules.book import OwnRule, Rulebook
from tallgrass.rules.charts.tables import is_table, key_of, name_of
from tallgrass.rules.leaves import leaf_at, terrain_table
from tallgrass.rules.schema import unstructure

if TYPE_CHECKING:
    from tallgrass.rules.charts.rows import ChartRow

Charts = Literal["none", "odds", "rows"]
"""How much of the table's charts goes along. The GM's notes in them never do."""


def public_rules(
    table: Rulebook,
    charts: Charts,
    terrains: Collection[str] | None = None,
    wanted: Callable[[str], bool] = bool,
) -> list[Pair]:
    """The table's own rules, of those whose keys are `wanted`, and the named tables that they need.

    Given `terrains`, any other that it added leaves no trace.
    """
    rules = _of_the_games(table, charts != "none", terrains, wanted)
    shown = [*dict(rules), *filter(wanted, table.base.changed - dict(table.added).keys())]
    keys = [key for key in shown if is_chart(key) and not is_table(key)]
    if charts == "none" or not keys:
        return rules
    rows = [row for key in keys for row in value_at(table, key)]
    text_of, named = (_with_words if charts == "rows" else _with_odds)(table, rows)
    return [(k, text_of(value_at(table, k)) if k in keys else text) for k, text in rules] + named


_Charted = tuple[Callable[["tuple[ChartRow, ...]"], str], list[Pair]]
"""What writes a chart, and the named tables that go along."""


def _with_words(table: Rulebook, rows: "list[ChartRow]") -> _Charted:
    """A table that only a GM's note names is as secret as the note."""
    reached = sorted(dict(table.added).keys() & table.tables.reached(rows, _told))
    return _chart, [(key, _chart(value_at(table, key))) for key in reached]


def _with_odds(table: Rulebook, rows: "list[ChartRow]") -> _Charted:
    """A table that decides a row's kind goes along, with no name but one that is published."""
    from tallgrass.rules.charts import outcomes, text  # noqa: PLC0415 (seldom needed)

    tables = table.tables
    names = {
        key: name_of(key) if key in table.base.tables.rows else f"Odds {n}"
        for n, key in enumerate(outcomes.deciding_tables(rows, tables), 1)
    }

    def decider(row: "ChartRow") -> str:
        return next((names[each.key] for each in outcomes.deciders(row, tables)), "")

    def written(rows: "tuple[ChartRow, ...]") -> str:
        return text.write_chart(text.wordless(rows, decider))

    return written, [
        (key_of(name), written(outcomes.met_on(tables, k))) for k, name in names.items()
    ]


def _of_the_games(
    table: Rulebook, charts: bool, terrains: Collection[str] | None, wanted: Callable[[str], bool]
) -> list[Pair]:
    """Any chart's text is left empty, for its public form."""
    rules: list[Pair] = []
    for key, text in table.added:
        if is_table(key) or not wanted(key):
            continue
        if is_own(key):
            rules += map(own_pair, public_own([value_at(table, key)]))
            continue
        leaf = leaf_at(key)
        assert leaf, key
        unseen = set() if terrains is None else _added(table, leaf.game).difference(terrains)
        if (leaf.terrains or leaf.by_terrain) and leaf.name_in(key) in unseen:
            continue
        if leaf.chart:
            rules += [(key, "")] * charts
        elif leaf.choices and unseen.intersection(named := text.split(", ")):
            rest = tuple(terrain for terrain in named if terrain not in unseen)
            if isinstance(value_at(table, key), tuple) and rest != value_at(table.base, key):
                rules.append((key, ", ".join(rest) or "none"))
        else:
            rules.append((key, text))
    return rules


def public_own(own: Iterable[OwnRule]) -> tuple[OwnRule, ...]:
    """Each up to the GM's first aside. One with nothing before that leaves no trace."""
    return tuple(filter(None, map(_own, own)))


@lru_cache(maxsize=256)
def _own(rule: OwnRule) -> OwnRule | None:
    from tallgrass.rules.charts.notes import told_lines  # noqa: PLC0415 (seldom needed)

    text = told_lines(rule.text)
    return rule._replace(text=text) if text and told_lines(rule.title) == rule.title else None


def _added(table: Rulebook, game: str) -> set[str]:
    key = terrain_table(game)
    return {*(value_at(table, key) or ())}.difference(value_at(table.base, key) or ())


def added_terrains(table: Rulebook) -> set[str]:
    games = {key.partition(".")[0] for key, _ in table.added}
    return {terrain for game in games for terrain in _added(table, game)}


def public_book(book: Rulebook) -> Rulebook:
    """All of its rules, as they are published: without the GM's notes, or those notes' tables."""
    plain, noted = book.as_plain(), _named_by_notes(book)
    for key in filter(is_chart, book.changed):
        *sections, name = key.split(".", 1 if is_table(key) else -1)
        table = plain
        for section in sections:
            table = table[section]
        table[name] = unstructure(_rows(value_at(book, key)))
        if key in noted:
            del table[name]
    return Rulebook(plain, book.changed - noted, own=public_own(book.own))


def _named_by_notes(book: Rulebook) -> set[str]:
    """The tables that no row leads to but through a note. One that nothing names stands alone."""
    charts = {key: value_at(book, key) for key in book.changed if is_chart(key)}
    named = {*book.tables.reached(row for rows in charts.values() for row in rows)}
    told = (row for key in charts.keys() - named for row in charts[key])
    return named and named.difference(book.tables.reached(told, _told))


def has_notes(book: Rulebook) -> bool:
    charts = (value_at(book, key) for key in book.changed if is_chart(key))
    return any(_rows(rows) != rows for rows in charts) or public_own(book.own) != book.own


def _told(text: str) -> str:
    from tallgrass.rules.charts.notes import told_part  # noqa: PLC0415 (seldom needed)

    return told_part(text)


@lru_cache(maxsize=256)
def _rows(rows: "tuple[ChartRow, ...]") -> "tuple[ChartRow, ...]":
    return tuple(replace(row, text=_told(row.text)) for row in rows)


@lru_cache(maxsize=256)
def _chart(rows: "tuple[ChartRow, ...]") -> str:
    from tallgrass.rules.charts import text as chart_text  # noqa: PLC0415 (seldom needed)

    return chart_text.write_chart(_rows(rows))
