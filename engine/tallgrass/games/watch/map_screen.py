"""The Play screen while the party stands on the GM's map."""

from htpy import Node

from tallgrass.games.watch.map_offers import MapOffers
from tallgrass.games.watch.screen import WatchScreen
from tallgrass.render.map import Overlay, Tag
from tallgrass.rules.grid import DIRECTION_NAMES, DIRECTIONS, Spot, around

_HEADING_HEXES = 3  # that its line is drawn for


class MapScreen(WatchScreen):
    offers: MapOffers

    def picture(self) -> Node:
        bearings, way = self.offers.bearings, self._way()
        tags = {to: self._tag(to, side) for to, side in self.offers.headings.items()}
        return self.canvas.map(
            Overlay(
                bearings.at,
                bearings.thinks_at,
                tags=tags,
                way=way if len(way) > 1 else (),
                stops=[*filter(None, [bearings.goal])],
            )
        )

    def _tag(self, to: Spot, side: int) -> Tag:
        name = DIRECTION_NAMES[DIRECTIONS[side]]
        if self.offers.land.is_open(self.offers.bearings.believed, to):
            return Tag(DIRECTIONS[side].upper(), says=f"Head {name}")
        return Tag("✕", "barred", f"The party cannot go {name}")

    def _way(self) -> list[Spot]:
        """As the party means to go, from where it thinks it is."""
        bearings, land = self.offers.bearings, self.offers.land
        way = [bearings.believed]
        if bearings.goal:
            return [*way, *land.way(way[0], bearings.goal)]
        while bearings.heading is not None and len(way) <= _HEADING_HEXES:
            if not (to := around(way[-1])[bearings.heading]) or not land.is_open(way[-1], to):
                break
            way.append(to)
        return way
