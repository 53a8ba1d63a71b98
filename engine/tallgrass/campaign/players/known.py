"""A region as its party knows it.

The result depends only on what has been seen: not on the rest of the map, nor on the order or the
direction in which the GM drew. So nothing about what is unseen or secret can be read from it.
"""

from collections.abc import Collection, Iterable, Iterator
from functools import lru_cache
from itertools import groupby, pairwise

from tallgrass.rules.charts.notes import told_words
from tallgrass.rules.grid import Spot, as_spots, spots_in
from tallgrass.rules.hex.mapped import hex_from
from tallgrass.rules.hex.state import Hex
from tallgrass.rules.region import Bearings, Feature, Path, Region, Route


@lru_cache(maxsize=2)
def known_region(region: Region | None, bearings: Bearings) -> Region | None:
    """None if the party knows no hex.

    A Route's Difficulty and Hazards, and a place's passages, are for the GM alone.
    """
    seen = spots_in(bearings.known) & region.terrain.keys() if region else set()
    if not region or not seen:
        return None
    routes = (
        Route("", told_words(r.name), _joined(_runs(r.paths, seen)), r.speed, r.marked)
        for r in region.routes
        if not r.secret
    )
    places = (f for f in region.features if f.at in seen and not f.secret)
    hidden_water = spots_in(" ".join(region.secret_rivers)) - region.rivers_in.keys()
    in_sight = sorted(route for route in routes if route.paths)
    return Region(
        (".",),
        rivers=_distinct(_runs(region.rivers, seen)),
        bridges=as_spots(spots_in(region.bridges) & seen - hidden_water),
        routes=tuple(route._replace(id=str(n)) for n, route in enumerate(in_sight, 1)),
        features=tuple(
            sorted(Feature(f.at, f.kind, told_words(f.text), f.lodging) for f in places)
        ),
    ).with_terrain({spot: region.terrain[spot] for spot in seen}, filter(None, [bearings.believed]))


def known_bearings(region: Region | None, bearings: Bearings) -> Bearings:
    """To go with `known_region`: the party stands where it thinks it does."""
    known = known_region(region, bearings)
    return Bearings(bearings.believed, as_spots(known.terrain)) if known else Bearings()


def saved_for(known: Region, at: Spot, toward: Spot) -> Hex:
    """As the party's state holds it. If the players cannot know, it is like no hex on their map."""
    if toward not in known.terrain:
        return Hex("")
    return hex_from(known, at, toward)._replace(marked_route=False)


def _runs(paths: Iterable[Path], seen: Collection[Spot]) -> Iterator[list[Spot]]:
    """Each stretch of the paths that lies in sight."""
    for path in paths:
        yield from (list(run) for known, run in groupby(path.split(), seen.__contains__) if known)


def _distinct(runs: Iterable[list[Spot]]) -> tuple[Path, ...]:
    """A lone hex that lies on a longer stretch would tell of a branch that nobody has seen."""
    either_way = {min(tuple(run), tuple(run[::-1])) for run in runs}
    on_longer = {spot for run in either_way if len(run) > 1 for spot in run}
    kept = (run for run in either_way if len(run) > 1 or run[0] not in on_longer)
    return tuple(sorted(map(" ".join, kept)))


def _joined(runs: Iterable[list[Spot]]) -> tuple[Path, ...]:
    """The same steps as paths of our own making, since a break would tell of a fork."""
    onward: dict[Spot, set[Spot]] = {}
    for run in runs:
        onward.setdefault(run[0], set())
        for at, to in pairwise(run):
            onward.setdefault(at, set()).add(to)
            onward.setdefault(to, set()).add(at)
    paths = [[spot] for spot in onward]
    for start in sorted(onward, key=lambda spot: (len(onward[spot]) % 2 == 0, spot)):
        while onward[start]:
            paths.append(path := [start])
            while choices := onward[path[-1]]:
                choices.remove(to := min(choices))
                onward[to].remove(path[-1])
                path.append(to)
    return _distinct(paths)
