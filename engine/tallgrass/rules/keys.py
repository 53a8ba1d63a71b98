"""Judge a key of the house rules: is it known, a new terrain, a slip, or in the wrong section?"""

import re
from collections.abc import Iterator
from typing import Any

from tallgrass.notation import listing
from tallgrass.rules.charts.rows import MOST_CHARTS
from tallgrass.rules.leaves import leaves, terrain_leaf
from tallgrass.rules.schema import MISSPELT, SIMILAR, DataError, join, nearest, unknown_key

_NEW_NAME = re.compile(r"[a-z][a-z0-9_]{0,29}")


class KeyChecker:
    def __init__(self, data: dict[str, Any]) -> None:
        self._values = {"": data, **dict(_keys(data, ""))}
        every = [leaf for game in data for leaf in leaves(game).values()]
        # The tables whose names are terrains. Anywhere else a new name is a mistake.
        self._by_terrain = {
            leaf.key.partition(".*")[0]: leaf for leaf in every if leaf.terrains or leaf.by_terrain
        }
        sections = {(leaf.key.removesuffix(".*").rpartition(".")[0], leaf.chart) for leaf in every}
        self._all_charts = {section for section, _ in sections if (section, False) not in sections}

    def check(self, section: str, name: str, value: Any) -> None:
        """Raise DataError, with what was probably meant, unless the key can stand there."""
        key = join(section, name[:50])
        if key in self._all_charts and (charts := _count_charts(value)) > MOST_CHARTS:
            raise DataError(key, f"can hold at most {MOST_CHARTS} charts, not {charts}.")
        leaf = self._by_terrain.get(section)
        if leaf and leaf.chart and leaf.key == f"{section}.*" and name in self._values[leaf.table]:
            problem = None
            if not isinstance(value, str | list):
                problem = f"takes no such value. {self._directions(self._homes(name, value))}"
        elif name in self._values[section]:
            homes = self._homes(name, value)
            problem = None if key in homes else f"takes no such value. {self._directions(homes)}"
        elif leaf:
            known = name in self._values[leaf.table]
            problem = None if known else self._unfit_for_a_terrain(leaf.game, section, name, value)
        elif homes := self._meant_elsewhere(section, name, value):
            problem = f"there is no such key. {self._directions(homes)}"
        else:
            raise unknown_key(section, name, self._values[section])
        if problem:
            raise DataError(key, problem)

    def _meant_elsewhere(self, section: str, name: str, value: Any) -> list[str]:
        """A slip for a key of its own section is likelier than the same slip for any other."""
        siblings = [n for n, held in self._values[section].items() if _shape(held) == _shape(value)]
        if nearest(name, siblings, MISSPELT):
            return []
        homes = self._stray_homes(name, value)
        if homes or nearest(name, siblings, SIMILAR):
            return homes
        twin = nearest(name, {key.rpartition(".")[2] for key in self._values}, MISSPELT)
        return self._homes(twin, value) if twin else []

    def _unfit_for_a_terrain(self, game: str, section: str, name: str, value: Any) -> str | None:
        terrains = terrain_leaf(game)
        assert terrains
        if twin := nearest(name, self._values[terrains.table], MISSPELT):
            return (
                f"looks like a misspelling of {join(section, twin)}. "
                "To add a terrain, give it a name that differs more."
            )
        if not _NEW_NAME.fullmatch(name):
            return (
                "a new name starts with a letter and has at most 30 letters (a to z), digits or _."
            )
        # What else adds to a cost is most often taken for a terrain, so a slip counts too.
        # For every key it cannot: a coast is as like a cost, and a marsh a march.
        extra_cost = nearest(name, self._values.get(f"{game}.{terrains.extras}", ()), MISSPELT)
        stem = extra_cost or re.sub(r"_costs?$|^cost_(of_)?", "", name)
        taken = "that word is taken, so a new terrain needs another name."
        # Two games may each have a terrain of one name.
        foreign = tuple(
            f"{table}." for table, leaf in self._by_terrain.items() if leaf.game != game
        )
        # With a terrain's own numbers inside, it cannot be some other key in the wrong place.
        stray = not (isinstance(value, dict) and terrains.key.rpartition(".")[2] in value)
        for spelling in (name, stem, stem.removesuffix("s"), f"{stem}s"):
            homes = self._stray_homes(spelling, value) if stray else []
            if homes := [home for home in homes if not home.startswith(foreign)]:
                return f"{taken} {self._directions(homes)}"
            if spelling in terrains.taken.split():
                return taken
        return None

    def _stray_homes(self, name: str, value: Any) -> list[str]:
        """A stray table is best known by the whole path to a value in it."""
        return self._homes(*_first_leaf(name, value)) or self._homes(name, value)

    def _homes(self, ending: str, value: Any) -> list[str]:
        """The keys that end so: those that hold the same shape of value, if any does."""
        named = [key for key in self._values if key and f".{key}".endswith(f".{ending}")]
        return [key for key in named if _shape(self._values[key]) == _shape(value)] or named

    def _directions(self, homes: list[str]) -> str:
        return f"Did you mean {listing(map(self._place, homes), 'or')}?"

    def _place(self, key: str) -> str:
        if isinstance(self._values[key], dict):
            return f"the section [{key}]"
        section, _, name = key.rpartition(".")
        return f"{key} ({name} under [{section}])"


def _keys(table: dict[str, Any], section: str) -> Iterator[tuple[str, Any]]:
    for name, value in table.items():
        yield join(section, name), value
        if isinstance(value, dict):
            yield from _keys(value, join(section, name))


def _first_leaf(key: str, value: Any) -> tuple[str, Any]:
    while isinstance(value, dict) and value:
        name, value = next(iter(value.items()))
        key = join(key, name)
    return key, value


def _count_charts(value: Any) -> int:
    held = value.values() if isinstance(value, dict) else ()
    return sum(len(each) if isinstance(each, dict) else 1 for each in held)


def _shape(value: Any) -> tuple[bool, bool]:
    """Text of several lines is a chart, as a list may be."""
    lines = isinstance(value, str) and "\n" in value
    return isinstance(value, dict), lines or isinstance(value, list)
