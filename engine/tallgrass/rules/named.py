"""Check a table's named tables, and what its charts ask of them."""

from collections.abc import Collection, Iterable, Sequence
from typing import Any, NamedTuple

from tallgrass.notation import listing, quoted, well_formed
from tallgrass.rules.book import GAMES, Rulebook
from tallgrass.rules.charts.data import check_chart
from tallgrass.rules.charts.outcomes import changes_kind, deciders, deciding_tables, met_on
from tallgrass.rules.charts.row_dice import DEEPEST, MOST_THROWS, dice_in
from tallgrass.rules.charts.rows import MOST_CHARTS, ChartRow
from tallgrass.rules.charts.tables import SECTION, Tables, key_of, likeness, name_of
from tallgrass.rules.charts.weather import check_effect
from tallgrass.rules.leaves import leaf_at
from tallgrass.rules.schema import LONGEST_TITLE, DataError, structure


def checked_key(name: str) -> str:
    """The key for a table of this name. Raises DataError."""
    from unicodedata import normalize  # noqa: PLC0415 (few tables have any)

    from tallgrass.rules.charts.notes import apart  # noqa: PLC0415

    name = name_of(key := key_of(normalize("NFC", well_formed(name[:200]))))
    if not any(map(str.isalpha, name)):
        problem = "needs a letter in its name."
    elif len(name) > LONGEST_TITLE:
        problem = f"can have a name of up to {LONGEST_TITLE} characters."
    elif {*name} & {*"[]|"} or not name.isprintable():
        problem = "cannot have [, ], | or an unseen character in its name."
    elif apart(f"A [{name}] too")[1]:
        problem = "needs another name, since in a row this one would start a note for the GM."
    else:
        return key
    raise DataError(key[:60], problem)


def gathered(sections: Iterable[object], site: Tables) -> dict[str, Any]:
    """Each `[table]` section's, as plain data. One takes the place of the site's of its name."""
    given: dict[str, tuple[str, object]] = {}
    for section in sections:
        for name, rows in structure(dict[str, Any], section, SECTION).items():
            key = site.find(name) or checked_key(name)
            if given.setdefault(likeness(name), (key, rows))[1] != rows:
                raise DataError(key, "is given twice, with different rows. Rename one of them.")
            if len(given) > MOST_CHARTS:
                raise DataError(key, f"is past the limit of {MOST_CHARTS} named tables.")
    return {key.partition(".")[2]: rows for key, rows in given.values()}


class _Size(NamedTuple):
    """The most that one result can take: of tables within each other, and of rolls."""

    depth: int
    throws: int


class _Sizes:
    def __init__(self, tables: Tables) -> None:
        self.tables = tables
        self.known: dict[str, _Size] = {}

    def of(self, key: str, rows: Sequence[ChartRow], above: tuple[str, ...] = ()) -> _Size:
        """Raises DataError for a loop, or past a limit."""
        if key in above:
            loop = " → ".join(map(name_of, [*above[above.index(key) :], key]))
            raise DataError(above[-1], f"would be rolled for ever: {loop}. Take one name out.")
        if len(above) > DEEPEST:
            raise DataError(above[0], f"leads through more than {DEEPEST} tables in turn.")
        if key not in self.known:
            sizes = [self._of_row(n, row, (*above, key)) for n, row in enumerate(rows, 1)]
            self.known[key] = _Size(*map(max, zip(*sizes, strict=True)))
        return self.known[key]

    def _of_row(self, n: int, row: ChartRow, path: tuple[str, ...]) -> _Size:
        named = self.tables.named_in(row.text)
        inner = [self.of(key, self.tables.rows[key], path) for key in named]
        depth = max((size.depth + 1 for size in inner), default=0)
        throws = len(dice_in(row.text, self.tables)) + sum(size.throws for size in inner)
        if depth > DEEPEST:
            raise DataError(path[-1], f"row {n} leads through more than {DEEPEST} tables in turn.")
        if named and throws > MOST_THROWS:
            problem = f"can take {throws} rolls with its tables, and the limit is {MOST_THROWS}."
            raise DataError(path[-1], f"row {n} {problem}")
        return _Size(depth, throws)


def _check_kinds(tables: Tables, key: str, rows: Sequence[ChartRow]) -> None:
    """One result has one kind, so only one of a row's tables may give it."""
    inner = ((each, met_on(tables, each)) for each in deciding_tables(rows, tables))
    for where, held in [(key, rows), *inner]:
        for n, row in enumerate(held, 1):
            found = [each.key for each in deciders(row, tables) if changes_kind(tables, each.key)]
            if found[1:]:
                names = listing(quoted(name_of(each)) for each in found[:2])
                problem = f"rolls on {names}, and each might give Nothing, Lost or a Discovery."
                advice = "Keep one, or start the row with “Encounter:” to make it always that."
                raise DataError(where, f"row {n} {problem} {advice}")


def check_tables(book: Rulebook) -> None:
    """Raises DataError."""
    if not (tables := book.tables).rows:
        return
    for key, rows in tables.rows.items():
        check_chart(key, rows)
    sizes = _Sizes(tables)
    for key, rows in [*tables.rows.items(), *(c for game in GAMES for c in book.charts(game))]:
        sizes.of(key, rows)
        _check_kinds(tables, key, rows)


def _with_its_tables(
    tables: Tables, key: str, rows: Sequence[ChartRow]
) -> list[tuple[str, Sequence[ChartRow]]]:
    return [(key, rows), *((each, tables.rows[each]) for each in tables.reached(rows))]


def check_other_chart(tables: Tables, rows: Sequence[ChartRow], effect: str) -> None:
    """The same, and any weather's `effect`, for a chart that is not in the rule data."""
    if tables.reached(rows):
        _Sizes(tables).of("", rows)
        _check_kinds(tables, "", rows)
    for key, held in _with_its_tables(tables, "", rows) if effect else ():
        check_effect(key, held, effect)


def check_weather(book: Rulebook, keys: Collection[str] | None = None) -> Rulebook:
    """Refuse weather with a cost that its game cannot apply, in these charts and tables or in any.

    Only what is newly given is held to it. In what is stored, such a cost is just words.
    """
    for key, rows in (chart for game in GAMES for chart in book.charts(game)):
        if (leaf := leaf_at(key)) and leaf.effect:
            for where, held in _with_its_tables(book.tables, key, rows):
                if keys is None or key in keys or where in keys:
                    check_effect(where, held, leaf.effect)
    return book
