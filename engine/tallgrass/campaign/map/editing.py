"""Changes to a region. Each leaves alone all that it does not name."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby, pairwise, takewhile

from tallgrass.campaign.store.model import changed
from tallgrass.rules.grid import Spot, Spots, around, as_spots, column_row, line, spot_at
from tallgrass.rules.hex.state import Hex
from tallgrass.rules.refusal import RefusedError
from tallgrass.rules.region import (
    BLANK,
    LETTERS,
    LONGEST_KEY,
    MOST_FEATURES,
    Bearings,
    Feature,
    Path,
    Region,
)

Renumber = Callable[[Spot], Spot | None]


def new_region(width: int, height: int, terrain: str) -> Region:
    return Region((LETTERS[0] * width,) * height, (terrain,))


def painted(region: Region, spots: Iterable[Spot], terrain: str) -> Region:
    """With no terrain, the hexes are taken off the map."""
    hexes = {**region.terrain, **dict.fromkeys(set(spots) & {*region.frame}, terrain)}
    corners = region.frame[0], region.frame[-1]
    return region.with_terrain({spot: name for spot, name in hexes.items() if name}, corners)


def with_places(region: Region, places: list[Feature]) -> Region:
    """Each in the place of the one of its kind in its hex. Raises RefusedError past a limit."""
    every = {place[:2]: place for place in (*region.features, *places)}.values()
    if len(every) > MOST_FEATURES:
        raise RefusedError("", f"A map can have up to {MOST_FEATURES:,} places and notes.")
    if sum(len(place.aloud) + len(place.gm) for place in every) > LONGEST_KEY:
        raise RefusedError("", f"A map's key can have up to {LONGEST_KEY:,} characters in all.")
    return replace(region, features=tuple(every))


def flooded(region: Region, start: Spot) -> set[Spot]:
    """The hexes of one terrain, or of none, that are joined to this one."""
    alike = {s for s in region.frame if region.terrain.get(s) == region.terrain.get(start)}
    found, edge = set(), {start}
    while edge:
        found |= edge
        edge = {near for spot in edge for near in around(spot) if near in alike} - found
    return found


def traced(region: Region, stroke: Sequence[Spot]) -> list[Spot]:
    """A stroke as a path: straight across its gaps, and without the corners that it only grazed."""
    frame, path = {*region.frame}, list(stroke[:1])
    for start, end in pairwise(stroke):
        way = line(start, end)
        for n, spot in enumerate(way[1:], 1):
            if spot not in frame:  # along the top or the bottom, a straight way zigzags
                spot = min(frame.intersection(around(way[n - 1]), around(way[n + 1])))  # noqa: PLW2901
            while len(path) > 1 and (spot == path[-2] or spot in around(path[-2])):
                path.pop()
            if spot != path[-1]:
                path.append(spot)
    return path


def with_path(paths: Sequence[Path], new: list[Spot]) -> tuple[Path, ...]:
    """A path that starts or ends where another does carries that one on."""
    steps = {frozenset(step) for step in pairwise(new)}
    kept = list(paths)
    if steps <= {frozenset(step) for path in kept for step in pairwise(path.split())}:
        return tuple(kept)
    for _ in range(2):
        for path in kept:
            old = path.split()
            if old and new[0] in (old[0], old[-1]) and new[1] not in old:
                kept.remove(path)
                new = (old if old[-1] == new[0] else old[::-1]) + new[1:]
                break
        new = new[::-1]
    return (*kept, " ".join(new))


def rubbed(paths: Iterable[Path], spots: Collection[Spot]) -> tuple[Path, ...]:
    return _renumbered(paths, lambda spot: None if spot in spots else spot)


def _renumbered(paths: Iterable[Path], to: Renumber) -> tuple[Path, ...]:
    """A path breaks at each hex that has no new number. A lone hex that is left of it goes too."""

    def pieces(spots: list[Spot]) -> Iterator[Path]:
        runs = ([s for s in run if s] for _, run in groupby(map(to, spots), bool))
        return (" ".join(run) for run in runs if len(run) >= min(2, len(spots)))

    return tuple(piece for path in paths for piece in pieces(path.split()))


def renumbering(region: Region, width: int, height: int, east: int, south: int) -> Renumber:
    """Each hex's number after a move within a new frame. `east` must be even, to keep the grid."""

    def to(spot: Spot) -> Spot | None:
        column, row = column_row(spot)
        column, row = column + east, row + south
        inside = 0 <= column - region.left < width and 0 <= row - region.top < height
        return spot_at(column, row) if inside else None

    return to


def _moved(spots: Spots, to: Renumber) -> Spots:
    return as_spots(filter(None, map(to, spots.split())))


def resized(
    region: Region, width: int, height: int, terrain: str, east: int = 0, south: int = 0
) -> Region:
    """New hexes have this terrain, or none. All that falls outside is cut off."""
    to = renumbering(region, width, height, east, south)
    frame = Region((BLANK * width,) * height, left=region.left, top=region.top).frame
    hexes = dict.fromkeys(frame, terrain)
    hexes |= {new: region.terrain.get(old, "") for old in region.frame if (new := to(old))}
    land = region.with_terrain(
        {s: name for s, name in hexes.items() if name}, (frame[0], frame[-1])
    )
    return laid_on(land, region, to)


def laid_on(land: Region, region: Region, to: Renumber) -> Region:
    """The one's terrain, with all else from the other."""
    return replace(
        land,
        rivers=_renumbered(region.rivers, to),
        secret_rivers=_renumbered(region.secret_rivers, to),
        bridges=_moved(region.bridges, to),
        routes=tuple(route._replace(paths=_renumbered(route.paths, to)) for route in region.routes),
        features=tuple(f._replace(at=at) for f in region.features if (at := to(f.at))),
        areas=tuple(area._replace(hexes=_moved(area.hexes, to)) for area in region.areas),
    )


def carried(bearings: Bearings, to: Renumber) -> Bearings:
    names = ("at", "known", "thinks_at", "unplaced", "goal")
    return changed(bearings, **{name: _moved(getattr(bearings, name), to) for name in names})


def way_carried(way: Iterable[Hex], to: Renumber) -> tuple[Hex, ...]:
    """As far as its first hex that is cut off. One that was planned off the map stays as it is."""
    places = ((place, place.at and to(place.at)) for place in way)
    kept = takewhile(lambda pair: pair[1] is not None, places)
    return tuple(place._replace(at=at or "") for place, at in kept)
