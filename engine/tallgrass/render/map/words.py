"""A hex in words, for a screen reader and for the line under the map."""

from collections import defaultdict
from collections.abc import Mapping
from functools import lru_cache

from tallgrass.notation import titled
from tallgrass.rules.grid import Spot
from tallgrass.rules.region import Feature, Region

KIND_NAMES = {"town": "Town", "landmark": "Landmark", "note": "Note"}


def hex_text(region: Region, spot: Spot) -> str:
    """Such as "0304: Forest, river, Route 1, Millbrook"."""
    terrain = titled(region.terrain.get(spot, "")) or "Not mapped"
    return f"{spot}: {', '.join([terrain, *contents(region).get(spot, ())])}"


def _feature_text(feature: Feature) -> str:
    named = feature.kind == "town" or not feature.text
    facts = [not named and KIND_NAMES[feature.kind], feature.lodging and "lodging"]
    aside = ", ".join(fact for fact in [*facts, feature.secret and "secret"] if fact)
    return (feature.text or KIND_NAMES[feature.kind]) + (f" ({aside})" if aside else "")


@lru_cache(maxsize=4)
def contents(region: Region) -> Mapping[Spot, tuple[str, ...]]:
    """What each hex holds besides its terrain."""
    held: dict[Spot, list[str]] = defaultdict(list)
    for name, spots in (
        ("river", " ".join(region.rivers)),
        ("river (secret)", " ".join(region.secret_rivers)),
        ("bridge", region.bridges),
        *((r.name + " (secret)" * r.secret, " ".join(r.paths)) for r in region.routes),
        *((_feature_text(feature), feature.at) for feature in region.features),
        *((f"in {area.name}", area.hexes) for area in region.areas),
    ):
        for spot in set(spots.split()):
            held[spot].append(name)
    return {spot: tuple(names) for spot, names in held.items()}
