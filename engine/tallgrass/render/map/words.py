"""A hex in words, for a screen reader and for the line under the map."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from functools import lru_cache

from tallgrass.notation import titled
from tallgrass.rules.grid import Spot, Spots
from tallgrass.rules.region import MOST_FEATURES, Feature, Region

KIND_NAMES = {"town": "Town", "landmark": "Landmark", "note": "Note"}


def hex_text(region: Region, spot: Spot, without: Collection[Feature] = ()) -> str:
    """Such as "0304: Forest, river, Route 1, Millbrook"."""
    terrain = titled(region.terrain.get(spot, "")) or "Not mapped"
    lines, areas = _contents(region)
    places = (_feature_text(place) for place in region.features_in(spot) if place not in without)
    return f"{spot}: {', '.join([terrain, *lines.get(spot, ()), *places, *areas.get(spot, ())])}"


@lru_cache(maxsize=MOST_FEATURES)
def _feature_text(feature: Feature) -> str:
    name = feature.text.removesuffix(".") if feature.kind == "note" else feature.text
    named = feature.kind == "town" or not name
    facts = [not named and KIND_NAMES[feature.kind], feature.lodging and "lodging"]
    aside = ", ".join(fact for fact in [*facts, feature.secret and "secret"] if fact)
    return (name or KIND_NAMES[feature.kind]) + (f" ({aside})" if aside else "")


def _by_hex(*things: tuple[str, Spots]) -> Mapping[Spot, list[str]]:
    held: dict[Spot, list[str]] = defaultdict(list)
    for name, spots in things:
        for spot in set(spots.split()):
            held[spot].append(name)
    return held


@lru_cache(maxsize=4)
def _contents(region: Region) -> tuple[Mapping[Spot, list[str]], Mapping[Spot, list[str]]]:
    """What runs through each hex, and the areas that it is in."""
    lines = _by_hex(
        ("river", " ".join(region.rivers)),
        ("river (secret)", " ".join(region.secret_rivers)),
        ("bridge", region.bridges),
        *((r.name + " (secret)" * r.secret, " ".join(r.paths)) for r in region.routes),
    )
    return lines, _by_hex(*((f"in {area.name}", area.hexes) for area in region.areas))
