"""Carry a reader's changes to a list of entries over to a newer copy of that list.

`was` is the list that they changed, `own` what they made of it, and `now` the newer copy.
"""

from collections import Counter
from collections.abc import Collection, Sequence
from typing import Any

from tallgrass.forms.rows import Row, Rows
from tallgrass.rules.book import Rulebook

_Key = tuple[str, int]


def merged(
    field: Rows[Any], book: Rulebook, was: list[str], own: list[str], now: list[str]
) -> list[str]:
    """Entries with names are matched by those. Others only while the list has kept its shape."""
    old, mine, new = (_keyed(field, book, texts) for texts in (was, own, now))
    if "name" not in field.kind.fields:
        if _shape(old) != _shape(mine):
            return own
        mine = dict(zip(old, mine.values(), strict=True))
    stay = [
        _with(row, mine[key], _changed(old.get(key), mine[key])) if key in mine else row.written()
        for key, row in new.items()
        if key in mine or key not in old
    ]
    return stay + [row.written() for key, row in mine.items() if key not in old and key not in new]


def kept_parts(
    field: Rows[Any],
    book: Rulebook,
    parts: Collection[str],
    was: list[str],
    own: list[str],
    now: list[str],
) -> list[str]:
    """`now`, but for those of these parts that the reader set, which each name keeps."""
    old, mine, new = (_keyed(field, book, texts) for texts in (was, own, now))
    kept = {part for key, row in mine.items() for part in _changed(old.get(key), row)} & {*parts}
    return [_with(row, mine.get(key, row), kept) for key, row in new.items()]


def _keyed(field: Rows[Any], book: Rulebook, texts: Sequence[str]) -> dict[_Key, Row]:
    """Entries that are alike count from the end, since a party uses up its way from the start."""
    rows = field.rows(texts, book)
    names = [row.values.get("name", text) for row, text in zip(rows, texts, strict=True)]
    left, keyed = Counter(names), {}
    for name, row in zip(names, rows, strict=True):
        left[name] -= 1
        keyed[name, left[name]] = row
    return keyed


def _shape(rows: dict[_Key, Row]) -> list[list[object]]:
    return [[row.values[part] for part in row.required] for row in rows.values()]


def _changed(before: Row | None, after: Row) -> set[str]:
    return {part for part, t in after.texts.items() if t != (before.texts[part] if before else [])}


def _with(row: Row, other: Row, parts: Collection[str]) -> str:
    texts = row.texts | {part: other.texts[part] for part in parts}
    return type(row)(row.book, [(part, text) for part in texts for text in texts[part]]).written()
