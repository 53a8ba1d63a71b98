"""A map as Watch travel reads it: where a party can go, on what ground, and the quickest way."""

from collections.abc import Iterator
from functools import lru_cache
from heapq import heappop, heappush
from math import inf

from tallgrass.rules.grid import SIDE, Spot, around, crow_flies
from tallgrass.rules.region import Region
from tallgrass.rules.watch.data import WatchRules

ROAD = "road"  # the ground along a Route, whatever its hexes are
GAITS_FOR = {"ocean": ("swim", "fly"), "sky": ("fly",)}
_PRECISION = 720_720  # times are whole numbers, so that equal ways tie


class Land:
    """For a party that moves by this gait, over the terrains that have these speeds."""

    def __init__(self, region: Region, times: tuple[tuple[str, int], ...], gait: str) -> None:
        self.region, self._road = region, dict(times)[ROAD]
        self._known = {terrain for terrain, _ in times}
        self._times = {t: time for t, time in times if gait in GAITS_FOR.get(t, (gait,))}
        self._search = lru_cache(maxsize=2)(lambda goal: _Search(self, goal))
        self.onward = lru_cache(maxsize=SIDE * SIDE)(self._onward)  # each drawing asks all the way

    def on_route(self, at: Spot, to: Spot | None) -> bool:
        return (at, to) in self.region.route_for

    def is_open(self, at: Spot, to: Spot | None) -> bool:
        """A Route leads over water too."""
        terrain = self.region.terrain.get(to or "")
        return terrain in (self._known if self.on_route(at, to) else self._times)

    def time(self, at: Spot, to: Spot) -> int:
        """From the middle of one hex to the middle of the next, which is open."""
        if self.on_route(at, to):
            return 2 * self._road
        there = self._times[self.region.terrain[to]]
        return there + self._times.get(self.region.terrain.get(at, ""), there)

    def _onward(self, at: Spot, goal: Spot) -> Spot | None:
        """The next hex of the quickest way, if there is one. Of equals, the straightest."""
        left = self._search(goal).reaching(at)
        near = (to for to in around(at) if to and to in left and self.is_open(at, to))
        ranked = ((left[to] + self.time(at, to), crow_flies(to, goal), to) for to in near)
        return min(ranked)[-1] if at in left and at != goal else None

    def way(self, at: Spot, goal: Spot) -> Iterator[Spot]:
        while to := self.onward(at, goal):
            yield (at := to)


class _Search:
    """It spreads out from the goal, and only as far as it is asked to."""

    def __init__(self, land: Land, goal: Spot) -> None:
        self._land, self._edge, self._best = land, [(0, goal)], {goal: 0}
        self._left: dict[Spot, int] = {}

    def reaching(self, start: Spot) -> dict[Spot, int]:
        """The time left from this hex, and from all that are nearer."""
        land, left, edge, best = self._land, self._left, self._edge, self._best
        while edge and start not in left:
            time, to = heappop(edge)
            if left.setdefault(to, time) < time:
                continue
            for at in around(to):
                if not at or at in left or not land.is_open(at, to):
                    continue
                if (total := time + land.time(at, to)) < best.get(at, inf):
                    best[at] = total
                    heappush(edge, (total, at))
        return left


_land = lru_cache(maxsize=2)(Land)


def land_of(rules: WatchRules, region: Region, gait: str) -> Land:
    times = tuple((name, int(_PRECISION / each.speed)) for name, each in rules.terrain.items())
    return _land(region, times, gait)
