"""Watch travel's steps while the party stands on a map, and what a tap on a hex does."""

from functools import cached_property

from tallgrass.campaign.desk.desk import Desk
from tallgrass.campaign.store.journal import Change
from tallgrass.games.watch.offers import WatchOffers
from tallgrass.rules.grid import DIRECTION_NAMES, DIRECTIONS, Spot, around
from tallgrass.rules.watch.land import Land, land_of
from tallgrass.rules.watch.on_map import Steer


class MapOffers(WatchOffers):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        assert self.campaign.region
        self.region, self.bearings = self.campaign.region, self.campaign.bearings

    @cached_property
    def land(self) -> Land:
        return land_of(self.book.watch, self.region, self.campaign.watch.gait)

    @cached_property
    def headings(self) -> dict[Spot, int]:
        """The hexes next to where the party thinks it is, but for any that is a place to go to."""
        region, near = self.region, enumerate(around(self.bearings.believed))
        return {
            to: side
            for side, to in near
            if to and to in region.terrain and all(f.kind == "note" for f in region.features_in(to))
        }

    @property
    def course(self) -> str:
        """Such as "north-east" or "for Millbrook", or nothing until one is set."""
        return self._course(Steer(self.bearings.goal, self.bearings.heading))

    def _course(self, steer: Steer) -> str:
        if steer.goal:
            return f"for {self.region.name_of(steer.goal)}"
        return "" if steer.heading is None else DIRECTION_NAMES[DIRECTIONS[steer.heading]]

    def label(self, name: str) -> str:
        return "Where to?" if name == "travel" and not self.course else super().label(name)

    def steer(self, spot: Spot) -> Change | None:
        self.desk.open(None)
        steer = Steer(heading=self.headings[spot]) if spot in self.headings else Steer(spot)
        if spot == self.bearings.believed or steer == (self.bearings.goal, self.bearings.heading):
            return None
        return self.played(steer, f"Head {self._course(steer)}")
