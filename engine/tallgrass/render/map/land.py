"""The land: its hexes, coasts, rivers, Routes and bridges."""

from functools import lru_cache
from itertools import pairwise

from htpy import Node, defs, g, path, text, use
from markupsafe import Markup

from tallgrass.render.map.dots import dots
from tallgrass.render.map.shapes import (
    ACROSS,
    DOWN,
    HEXAGON,
    Point,
    border,
    centre,
    curve,
    heading,
    layer,
    placed,
    wobble,
    xy,
)
from tallgrass.render.map.tiles import VARIANTS, tile, tile_id
from tallgrass.render.map.words import hex_text
from tallgrass.rules.grid import SIDE, Spot, around, spots_in
from tallgrass.rules.region import Path, Region

_WATER = "ocean"


@lru_cache(maxsize=2)
def land_layer(region: Region) -> Markup:
    terrain = region.terrain
    water = {spot for spot, name in terrain.items() if name == _WATER}
    coast = border(water, terrain.keys() - water)
    blanks = "".join(f"M{xy(centre(s))}{HEXAGON}" for s in region.frame if s not in terrain)
    rivers, secret = (
        "".join(_river(region, river) for river in held if river.strip())
        for held in (region.rivers, region.secret_rivers)
    )
    veiled = secret + "".join(_road(road) for r in region.routes if r.secret for road in r.paths)
    hexes = (_hex(spot, name, hex_text(region, spot)) for spot, name in terrain.items())
    drawn = layer(region, "land")[
        defs[(tile(t, n, tile_id(t, n)) for t in region.terrains for n in range(VARIANTS))],
        path(data_pen="blank", d=blanks),
        g(data_hexes="")[Markup("".join(hexes))],
        path(data_pen="coast", d=coast),
        path(data_pen="veil", d=veiled),
        (path(data_pen=pen, d=rivers + secret) for pen in ("banks", "river")),
        _routes(region),
        g[_bridges(region)],
        dots(region),
        _numbers(region.left, region.top, region.width, len(region.rows)),
    ]
    return Markup(drawn)


@lru_cache(maxsize=2 * SIDE * SIDE)
def _hex(spot: Spot, terrain: str, words: str) -> str:
    at, variant = centre(spot), int(abs(wobble(spot, 1000))) % VARIANTS
    href = f"#{tile_id(terrain, variant)}"
    return str(use(data_hex=spot, data_says=words, href=href, x=int(at.real), y=int(at.imag)))


def _winding(spots: list[Spot], points: list[Point], pen: str, most: float) -> list[Point]:
    """The points, with a bend between each two. A line of one hex is a short stroke across it."""
    if len(points) == 1:
        return [points[0] - 13 - 4j, points[0] - 4 + 2j, points[0] + 4 - 2j, points[0] + 13 + 4j]
    bent = points[:1]
    for pair, (start, end) in zip(pairwise(spots), pairwise(points), strict=True):
        bent += [(start + end) / 2 + wobble(pen + "".join(sorted(pair)), most), end]
    return bent


def _river(region: Region, river: Path) -> str:
    """It keeps to one side of a hex, to leave room for a Route, and ends at the coast."""
    spots, bridges = river.split(), spots_in(region.bridges)
    points = [centre(s) + (0 if s in bridges else 5 + 7j + wobble(f"river{s}", 4)) for s in spots]
    points = _winding(spots, points, "river", 8)
    if len(spots) > 1 and region.terrain.get(spots[0]) != _WATER:
        if region.terrain.get(spots[-1]) == _WATER:
            points[-1] = (centre(spots[-1]) * 3 + points[-2] * 2) / 5
        elif seas := [s for s in around(spots[-1]) if s and region.terrain.get(s) == _WATER]:
            mouth = max(map(centre, seas), key=lambda sea: abs(sea - points[-2]))
            points.append((centre(spots[-1]) * 2 + mouth * 3) / 5)
    return curve(points)


@lru_cache(maxsize=1024)
def _road(road: Path) -> str:
    spots = road.split()
    return curve(_winding(spots, list(map(centre, spots)), "road", 3)) if spots else ""


def _routes(region: Region) -> Node:
    marked, unmarked = (
        "".join(_road(road) for r in region.routes if r.marked == kind for road in r.paths)
        for kind in (True, False)
    )
    pens = {"verge": marked + unmarked, "trail": unmarked, "road": marked}
    return (path(data_pen=pen, d=d) for pen, d in pens.items())


def _bridges(region: Region) -> Node:
    """A bridge lies along its Route, or else across its river."""
    bridges, turned = spots_in(region.bridges), {}
    roads = [road for route in region.routes for road in route.paths]
    for turn, lines in ((90, region.rivers + region.secret_rivers), (0, roads)):
        for spots in map(str.split, lines):
            for n, spot in enumerate(spots):
                if spot in bridges:
                    near = spots[max(n - 1, 0) : n + 2]
                    turned[spot] = heading(centre(near[0]), centre(near[-1])) + turn
    return (
        g(transform=f"{placed(centre(spot))} rotate({turned.get(spot, 0)})")[
            path(data_pen="deck", d="M-9-4.5h18v9h-18z"),
            path(data_pen="rails", d="M-12-8l3 3.5h18l3-3.5M-12 8l3-3.5h18l3 3.5"),
        ]
        for spot in sorted(bridges)
    )


@lru_cache(maxsize=2)
def _numbers(left: int, top: int, width: int, height: int) -> Markup:
    columns = (text(x=ACROSS * n, y=DOWN * top - 35)[f"{n:02}"] for n in range(left, left + width))
    rows = (
        text(x=ACROSS * left - 42, y=int(centre(f"{left:02}{n:02}").imag) + 4)[f"{n:02}"]
        for n in range(top, top + height)
    )
    return Markup(g(data_pen="numbers")[columns, rows])
