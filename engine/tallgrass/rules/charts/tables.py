"""Named tables, which a row of any chart rolls on by naming one: `A wild [Forest Pokémon]`.

A table's key among the house rules is its name after `table.`, with `_` for each space.
"""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache

from tallgrass.rules.charts.rows import ChartRow

SECTION = "table"
BRACKETED = re.compile(r"\[([^\[\]]{1,100})\]")
_IGNORED = re.compile("[\\s_\u200b\ufeff]")


def is_table(key: str) -> bool:
    return key.startswith(f"{SECTION}.")


def key_of(name: str) -> str:
    return f"{SECTION}.{'_'.join(name.replace('_', ' ').split())}"


def name_of(key: str) -> str:
    return key.partition(".")[2].replace("_", " ")


@lru_cache(maxsize=1024)
def likeness(name: str) -> str:
    """What two spellings of a name share, whatever their case, spacing and accents."""
    from tallgrass.folding import folded  # noqa: PLC0415 (few tables have any)

    return _IGNORED.sub("", folded(name))


class Tables:
    """`rows` has each table by its key."""

    def __init__(self, rows: Mapping[str, Sequence[ChartRow]]) -> None:
        self.rows = rows
        self._keys = {likeness(name_of(key)): key for key in rows}

    def find(self, name: str) -> str | None:
        """The key of the table that is called so."""
        return self._keys.get(likeness(name)) if self._keys else None

    def named_in(self, text: str) -> list[str]:
        """A key for each time that the text names a table."""
        return [*filter(None, map(self.find, BRACKETED.findall(text)))]

    def reached(self, rows: Iterable[ChartRow], part: Callable[[str], str] = str) -> list[str]:
        """The tables that these rows can lead to, nearest first, by a `part` of each row's text."""
        found: dict[str, None] = {}
        waiting = [*rows] if self.rows else []
        for row in waiting:
            for key in self.named_in(part(row.text)) if "[" in row.text else ():
                waiting += () if key in found else self.rows[key]
                found[key] = None
        return [*found]


NO_TABLES = Tables({})
