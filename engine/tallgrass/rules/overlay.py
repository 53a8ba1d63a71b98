"""Lay a table's house rules over the rule data."""

from collections.abc import Iterable, Iterator
from typing import Any

from tallgrass.rules.book import GAMES, OwnRule, Rulebook
from tallgrass.rules.charts.tables import SECTION
from tallgrass.rules.keys import KeyChecker
from tallgrass.rules.named import check_tables, gathered
from tallgrass.rules.own import joined, read_own
from tallgrass.rules.schema import DataError, join, word


def with_house_rules(
    book: Rulebook, parts: Iterable[dict[str, Any]], own: Iterable[OwnRule] = ()
) -> Rulebook:
    """The book as all of `parts` together change it, with `own` too. Raises DataError."""
    changes: dict[str, Any] = {}
    written: list[object] = []
    named: list[object] = []
    for part in parts:
        for name, value in part.items():
            if word(name) in ("rule", "rules"):
                written += _respelled(value if isinstance(value, list) else [value], "rule")
            elif word(name) in (SECTION, "tables"):
                named.append(value)
            else:
                _gather(changes, {name: value}, "")
    standard = book.as_plain()
    games = {game: standard[game] for game in GAMES}
    tables = standard.get(SECTION, {}) | gathered(named, book.tables)
    tried = Rulebook(_overlaid(games, changes, "", KeyChecker(games)) | {SECTION: tables})
    housed = tried.as_plain()
    check_tables(tried)
    changed = frozenset(_differences(standard, housed, ""))
    return Rulebook(housed, changed, own=joined(book.own, [*read_own(written), *own]))


def _gather(changes: dict[str, Any], table: dict[str, Any], key: str) -> dict[str, Any]:
    """Add a table to the changes, with each name in its one spelling."""
    for typed, value in table.items():
        name = word(typed)
        here = join(key, name)
        if isinstance(value, dict) and isinstance(changes.setdefault(name, {}), dict):
            _gather(changes[name], value, here)
        elif name not in changes:
            changes[name] = _respelled(value, here)
        elif changes[name] != _respelled(value, here):
            raise DataError(here, "is given twice, with different values. Remove one of them.")
    return changes


def _respelled(value: Any, key: str) -> Any:
    if isinstance(value, list):
        return [_respelled(row, key) for row in value]
    return _gather({}, value, key) if isinstance(value, dict) else value


def _overlaid(standard: Any, changes: Any, key: str, checker: KeyChecker) -> Any:
    """Tables merge name by name. A list, such as a chart, is replaced whole."""
    if not (isinstance(standard, dict) and isinstance(changes, dict)):
        return changes
    merged = dict(standard)
    for name, value in changes.items():
        checker.check(key, name, value)
        merged[name] = _overlaid(standard.get(name), value, join(key, name), checker)
    return merged


def _differences(standard: Any, housed: Any, key: str) -> Iterator[str]:
    if isinstance(housed, dict):
        for name, value in housed.items():
            yield from _differences((standard or {}).get(name), value, join(key, name))
    elif standard != housed:
        yield key
