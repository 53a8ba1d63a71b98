"""Walk a game's schema to each value that house rules can change."""

from collections.abc import Iterator, Mapping
from functools import cache
from importlib import import_module
from types import NoneType, UnionType
from typing import Annotated, Any, Union, get_args, get_origin

from tallgrass.rules.book import GAMES
from tallgrass.rules.charts.tables import SECTION, is_table
from tallgrass.rules.schema import OrText, Says, Within, fields_of, join


class Leaf(Says):
    """A value's type, with all that is said of it. In its key, `*` stands for any name."""

    key: str
    kind: Any
    bounds: Within | None
    optional: bool
    chart: bool

    @property
    def game(self) -> str:
        return self.key.partition(".")[0]

    @property
    def table(self) -> str:
        """The key of the table whose names `*` stands for."""
        return terrain_table(self.game) if self.by_terrain else self.key.partition(".*")[0]

    def name_in(self, key: str) -> str:
        """What `key` has for the `*`, or else its last name."""
        return key.split(".")[self.key.partition("*")[0].count(".")]


_TABLE = Leaf(key=f"{SECTION}.*", kind=tuple, bounds=None, optional=False, chart=True)


def _heard(said: dict[str, Any], note: Says) -> dict[str, Any]:
    return said | vars(note) | ({"seldom": True} if note.seldom else {})


def _walk(kind: Any, key: str, said: dict[str, Any]) -> Iterator[Leaf]:
    notes: list[object] = []
    while get_origin(kind) in (Annotated, Union, UnionType):
        kind, *more = get_args(kind)
        notes += more
    entries = {}
    for note in notes:
        if isinstance(note, Says) and note.entry:
            entries[note.entry] = note
        elif isinstance(note, Says):
            said = _heard(said, note)
    if fields := fields_of(kind):
        for name in said.get("only", "").split() or fields:
            yield from _walk(fields[name][0], join(key, name), said | {"only": ""})
    elif get_origin(kind) is Mapping:
        for name, note in (entries or {"*": Says()}).items():
            yield from _walk(get_args(kind)[1], join(key, name), _heard(said, note))
    else:
        bounds = next((note for note in notes if isinstance(note, Within)), None)
        chart = any(isinstance(note, OrText) for note in notes)
        yield Leaf(
            **said, key=key, kind=kind, bounds=bounds, optional=NoneType in notes, chart=chart
        )


def _data(game: str) -> Any:
    return import_module(f"tallgrass.rules.{game}.data")


@cache
def leaves(game: str) -> dict[str, Leaf]:
    """By key, in the schema's order. No other game's data is imported."""
    if game == SECTION:
        return {_TABLE.key: _TABLE}
    found = _walk(getattr(_data(game), f"{game.title()}Rules"), game, {})
    return {leaf.key: leaf for leaf in found}


def leaf_at(key: str) -> Leaf | None:
    if is_table(key):
        return _TABLE
    parts = key.split(".")
    if parts[0] not in GAMES:
        return None
    known = leaves(parts[0])
    starred = (".".join([*parts[:n], "*", *parts[n + 1 :]]) for n in range(len(parts)))
    return known.get(key) or next(filter(None, map(known.get, starred)), None)


def terrain_leaf(game: str) -> Leaf | None:
    """The value that makes a terrain: the first that each one has."""
    return next((leaf for leaf in leaves(game).values() if leaf.terrains), None)


def terrain_table(game: str) -> str:
    """Its key, or nothing for a game without terrains."""
    return leaf.table if (leaf := terrain_leaf(game)) else ""


def rules_with_settings(game: str) -> list[str]:
    """Their ids, in the order of the Rules tab."""
    found = (leaf.rule for leaf in leaves(game).values())
    return [f"{game}/{rule}" for rule in dict.fromkeys([*_data(game).RULE_ORDER.split(), *found])]
