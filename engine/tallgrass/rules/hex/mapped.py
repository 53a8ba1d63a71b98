"""The hexes of a map, as hex travel enters them."""

from collections.abc import Iterable

from tallgrass.rules.grid import Spot, around
from tallgrass.rules.hex.state import Hex
from tallgrass.rules.region import Region


def hex_from(region: Region, at: Spot, to: Spot, *, follow_route: bool = True) -> Hex:
    """A hex that is on the map, as it is entered from its neighbour."""
    route = region.route_for.get((at, to)) if follow_route else None
    return Hex(
        region.terrain[to],
        river=region.crosses_river(at, to),
        route=route.speed if route else None,
        marked_route=bool(route and route.marked),
        at=to,
    )


def way_from(region: Region, at: Spot, hexes: Iterable[Hex]) -> tuple[Hex, ...] | None:
    """The map's own hexes, entered as these are. None unless these are a way on it."""
    way = []
    for place in hexes:
        if place.at not in around(at) or place.at not in region.terrain:
            return None
        own = hex_from(region, at, at := place.at, follow_route=place.route is not None)
        if (own.terrain, own.river, own.route) != (place.terrain, place.river, place.route):
            return None
        way.append(place._replace(marked_route=own.marked_route))
    return tuple(way)
