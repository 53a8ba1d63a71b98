"""What the words on a hex's line mean. Each is spelt as `schema.word` spells it."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from fractions import Fraction
from typing import Literal, NamedTuple

_TILES = {
    "grassland": "grass grasslands plain plains field fields farmland grazing_land meadow prairie "
    "savanna steppe steppes clear bush bushes brushland",
    "forest": "tree trees forests wood woods woodland jungle jungles fir firs fir_forest "
    "forest_hill forest_hills fir_hill fir_hills jungle_hill jungle_hills dead_forest "
    "dead_forest_hill light_deciduous_forest heavy_deciduous_forest deciduous_forest_hill "
    "light_evergreen_forest heavy_evergreen_forest evergreen_forest_hill",
    "wetlands": "wetland swamp swamps swamp2 marsh marshes bog fen",
    "desert": "deserts sand dune dunes sandy_deserts rocky_deserts sandy_dunes",
    "mountain": "mountains forest_mountain forest_mountains fir_mountain fir_mountains "
    "mountain_ridge mountain_ridges volcano volcanoes inactive_volcano extinct_volcano",
    "ocean": "water sea deep_sea lake",
    "caves": "cavern caverns",
}
TERRAINS = {tile: terrain for terrain, tiles in _TILES.items() for tile in tiles.split()}
# Generators put a town on bare ground, in place of the tile that was there.
GROUNDS = dict.fromkeys(["soil", "light_soil", "dark_soil"], "grassland") | {"dust": "desert"}
# A cave's mouth is an icon that stands on other ground. With none under it, it is the terrain.
CAVES = dict.fromkeys(["cave", "hill_caves", "green_hill_caves", "mountain_caves"], "caves")
_COLOUR = re.compile(
    r"((light|dark|blue)_)?(green|gr[ae]y|blue|white|black|brown|red|yellow)|poisoned|height[0-9]+"
)
_ORNAMENT = re.compile(r"(cliffs?|arrow|wind)[0-9]+|dry|zone|shadow")
_TOWN = re.compile(
    r"(capital_)?((large|small)_)?(town|city|metropolis|capital|village|thorp|hamlet|port|inn)"
    r"(_small_scale)?"
)
_LANDMARK = re.compile(
    r"(landmark|keep|tower|castle|fort|palace|shrine|law|chaos|temple|ruins?|monument|pyramid"
    r"|lighthouse|oasis|house|camp|gate|mining|stone|needle|bubble|named_peak|(naval_)?battle"
    r"|underwater_city)(_small_scale)?"
)
_LINE = re.compile(r"(river|road|trail)s?(_(left|right|up|down))?")
BRIDGE, LODGING, SECRET, PUBLIC, NOTE = "bridge", "inn", "secret", "public", "note"
SECRETS = frozenset({SECRET, "hidden", "gm", "dm", "gm_only"})
NO_WORD = "empty"


class RouteKind(NamedTuple):
    speed: Fraction
    marked: bool


ROUTES = {"road": RouteKind(Fraction(1), True), "trail": RouteKind(Fraction(2), False)}


def feature_kind(tile: str) -> Literal["town", "landmark"] | None:
    ruined = tile.startswith("ruined_") and feature_kind(tile.rpartition("_")[2])
    if ruined or tile in CAVES or _LANDMARK.fullmatch(tile):
        return "landmark"
    return "town" if _TOWN.fullmatch(tile) else None


def line_kind(words: Iterable[str]) -> str:
    """A tile set may have a kind twice, with one drawn to the side, as `trail-right` is."""
    return next((found[1] for found in map(_LINE.fullmatch, words) if found), "")


def is_colour(tile: str) -> bool:
    return tile in GROUNDS or bool(_COLOUR.fullmatch(tile))


def is_feature(tile: str) -> bool:
    return tile in (BRIDGE, PUBLIC, NOTE, *SECRETS) or bool(feature_kind(tile))


class Ground(NamedTuple):
    """The word that decides a hex's terrain. With no `terrain`, it is the word to ask about."""

    word: str
    terrain: str


class Legend:
    """The terrain words of one import: the usual tiles, the table's terrains, and its answers."""

    def __init__(self, terrains: Collection[str], answers: Mapping[str, str]) -> None:
        known = TERRAINS | {terrain: terrain for terrain in terrains}
        self._known = {tile: answers.get(tile, terrain) for tile, terrain in known.items()}
        self._answers = answers

    def strange(self, tiles: Iterable[str]) -> list[str]:
        return [
            tile
            for tile in tiles
            if not (tile in self._known or is_colour(tile) or is_feature(tile))
            and not _ORNAMENT.fullmatch(tile)
        ]

    def ground(self, tiles: Sequence[str]) -> Ground:
        """The last terrain word. An answer never replaces one, unless it is for that very word."""
        if found := _last(tiles, self._known):
            return found
        # Each word is drawn over the one before, so of two strange ones the first is the land.
        if strange := self.strange(tiles):
            return Ground(strange[0], self._answers.get(strange[0], ""))
        if weak := _last(tiles, GROUNDS) or _last(tiles, CAVES):
            return weak._replace(terrain=self._answers.get(weak.word, weak.terrain))
        # A place is never asked about, but the terminal may be told what lies under it.
        bare, places = next(filter(is_colour, tiles), NO_WORD), [*filter(is_feature, tiles)]
        told = [bare, *places] if bare == NO_WORD else [*places, bare]
        return _last(told, self._answers) or Ground(bare, "")


def _last(tiles: Sequence[str], terrains: Mapping[str, str]) -> Ground | None:
    return next((Ground(t, terrains[t]) for t in reversed(tiles) if t in terrains), None)
