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
    stay = {key: row for key, row in new.items() if key in mine or key not in old}
    added = [row.written() for key, row in mine.items() if key not in old and key not in new]
    return [*_changed(field.kind.fields, old, mine, stay), *added]


def kept_parts(
    field: Rows[Any],
    book: Rulebook,
    parts: Collection[str],
    was: list[str],
    own: list[str],
    now: list[str],
) -> list[str]:
    """`now`, with only these parts as the reader set them for an entry of the same name."""
    return _changed(parts, *(_keyed(field, book, texts) for texts in (was, own, now)))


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


def _changed(
    parts: Collection[str], old: dict[_Key, Row], mine: dict[_Key, Row], new: dict[_Key, Row]
) -> list[str]:
    entries = []
    for key, row in new.items():
        texts, kind = dict(row.texts), type(row)
        if key in mine:
            before = old.get(key) or kind(row.book, [])
            texts |= {p: t for p in parts if (t := mine[key].texts[p]) != before.texts[p]}
        entries.append(kind(row.book, [(p, text) for p in texts for text in texts[p]]).written())
    return entries
