"""What the words on a hex's line mean. Each is spelt as `schema.word` spells it."""

import re
from collections.abc import Collection, Mapping, Sequence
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
    "caves": "cave cavern caverns hill_caves green_hill_caves mountain_caves",
}
TERRAINS = {tile: terrain for terrain, tiles in _TILES.items() for tile in tiles.split()}
# Generators put a town on bare ground, in place of the tile that was there.
GROUNDS = dict.fromkeys(["soil", "light_soil", "dark_soil"], "grassland") | {"dust": "desert"}
_COLOUR = re.compile(
    r"((light|dark|blue)_)?(green|gr[ae]y|blue|white|black|brown|red|yellow)|poisoned"
    r"|(height|cliffs?|arrow)[0-9]+"
)
_TOWN = re.compile(
    r"(capital_)?((large|small)_)?(town|city|metropolis|village|thorp|hamlet|inn)(_small_scale)?"
)
_LANDMARK = re.compile(
    r"(landmark|keep|tower|castle|fort|palace|shrine|law|chaos|temple|ruins?|monument|pyramid"
    r"|lighthouse|oasis|house)(_small_scale)?"
)
BRIDGE, LODGING, SECRET, PUBLIC, NOTE = "bridge", "inn", "secret", "public", "note"
SECRETS = frozenset({SECRET, "hidden", "gm", "dm", "gm_only"})
NO_WORD = "empty"


class RouteKind(NamedTuple):
    speed: Fraction
    marked: bool


ROUTES = {"road": RouteKind(Fraction(1), True), "trail": RouteKind(Fraction(2), False)}


def feature_kind(tile: str) -> Literal["town", "landmark"] | None:
    return "town" if _TOWN.fullmatch(tile) else "landmark" if _LANDMARK.fullmatch(tile) else None


def is_colour(tile: str) -> bool:
    return tile in GROUNDS or bool(_COLOUR.fullmatch(tile))


def is_feature(tile: str) -> bool:
    return tile in (BRIDGE, PUBLIC, NOTE, *SECRETS) or bool(feature_kind(tile))


class Legend:
    """The terrain words of one import: the usual tiles, the table's terrains, and its answers."""

    def __init__(self, terrains: Collection[str], answers: Mapping[str, str]) -> None:
        own = {terrain: terrain for terrain in terrains}
        weak = {w for w in answers if w not in own and (is_colour(w) or is_feature(w))}
        self.terrains = TERRAINS | own | {w: t for w, t in answers.items() if w not in weak}
        self._fallbacks = [{w: answers[w] for w in weak}, GROUNDS]

    def strange(self, tiles: Sequence[str]) -> list[str]:
        return [t for t in tiles if not (t in self.terrains or is_colour(t) or is_feature(t))]

    def terrain(self, tiles: Sequence[str]) -> str | None:
        """The last terrain word's. A colour or a feature counts only where nothing else can."""
        tables = [self.terrains, *self._fallbacks[: 1 if self.strange(tiles) else 2]]
        return next((table[t] for table in tables for t in reversed(tiles) if t in table), None)

    def question(self, tiles: Sequence[str]) -> str:
        """The word to ask about, for a hex without a terrain."""
        return (self.strange(tiles) or [*filter(is_colour, tiles)][:1] or tiles or [NO_WORD])[-1]
