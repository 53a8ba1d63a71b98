"""A key for every other hex would bury the map in symbols and names, so its notes become dots."""

from dataclasses import replace
from functools import lru_cache

from htpy import Node, path

from tallgrass.render.map.shapes import centre, xy
from tallgrass.rules.region import Feature, Region

MOST_SYMBOLS = 40
_CORNER = -11 - 17j


@lru_cache(maxsize=2)
def _sorted_out(places: tuple[Feature, ...]) -> tuple[tuple[Feature, ...], str]:
    keyed = {f for f in places if f.kind == "note" and f.secret and f.has_passages}
    if len(keyed) <= MOST_SYMBOLS:
        return places, ""
    line = "".join(f"M{xy(centre(f.at) + _CORNER)}h.1" for f in places if f in keyed)
    return tuple(f for f in places if f not in keyed), line


@lru_cache(maxsize=2)
def undotted(region: Region) -> Region:
    """With only the places that have a symbol."""
    places, line = _sorted_out(region.features)
    return replace(region, features=places) if line else region


def dots(region: Region) -> Node:
    line = _sorted_out(region.features)[1]
    return line and path(data_pen="dots", d=line)
