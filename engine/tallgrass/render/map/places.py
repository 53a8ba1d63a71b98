"""Towns, Landmarks and notes, and every name on the map."""

from functools import lru_cache

from htpy import Node, circle, g, path, text
from markupsafe import Markup

from tallgrass.render.map.shapes import Point, border, centre, heading, layer, placed
from tallgrass.render.widgets import remembered
from tallgrass.rules.grid import Spot, around, column_row, spots_in
from tallgrass.rules.region import Area, Feature, Region, Route

_LONGEST_LABEL = 24
# Seen from afar, a longer name in an outer column runs inward, or the edge would cut it.
_WIDER_THAN_A_HEX = 7
# Each symbol's paths by their pen, from the back to the front.
_SYMBOLS = {
    "town": (
        ("wall", "M1 7v-13h12v13z"),
        ("roof", "M-1-6l8-9 8 9z"),
        ("wall", "M-13 11v-10h16v10z"),
        ("roof", "M-16 1l5-8h12l5 8z"),
        ("door", "M-7 11v-6h4v6zM7-2h3v3h-3z"),
    ),
    "landmark": (
        ("wall", "M-9-9l9 4 9-4-4 9 4 9-9-4-9 4 4-9z"),
        ("wall", "M0-15l3.5 11.5 11.5 3.5-11.5 3.5-3.5 11.5-3.5-11.5-11.5-3.5 11.5-3.5z"),
        ("roof", "M0 0v-15l3.5 11.5zh15l-11.5 3.5zv15l-3.5-11.5zh-15l11.5-3.5z"),
    ),
    "note": (("wall", "M-6-8h8l4 4v12h-12z"), ("writing", "M-3-2h6M-3 1h6M-3 4h4")),
}
# Where a symbol and its name go when a town has the middle of the hex.
_ASIDE = {"landmark": 19 - 8j, "note": -18 - 13j}


@lru_cache(maxsize=2)
def places_layer(region: Region) -> Markup:
    towns = {feature.at for feature in region.features if feature.kind == "town"}
    taken = frozenset(feature.at for feature in region.features) | spots_in(region.bridges)
    roads = frozenset(" ".join(road for r in region.routes for road in r.paths).split())
    crowded = roads.union(taken, (near for spot in taken for near in around(spot) if near))
    edges = (
        {region.left: "start", region.left + region.width - 1: "end"} if region.width > 2 else {}
    )
    drawn = layer(region, "places")[
        g[(_area(area, crowded) for area in region.areas)],
        g[(_route_name(route, taken) for route in region.routes)],
        g[(_symbol(feature, feature.at in towns) for feature in region.features)],
        g[(_name(f, f.at in towns, edges.get(column_row(f.at)[0])) for f in region.features)],
    ]
    return Markup(drawn)


def _label(words: str, pen: str, at: Point, turn: int = 0, edge: str | None = None) -> Node:
    short = words if len(words) <= _LONGEST_LABEL else f"{words[: _LONGEST_LABEL - 1]}…"
    name = text(data_label=pen, data_edge=edge if len(words) > _WIDER_THAN_A_HEX else None)
    return g(transform=f"{placed(at)} rotate({turn})")[name[short]]


@remembered
def _symbol(feature: Feature, in_town: bool) -> Node:
    aside = feature.kind == "note" or (in_town and feature.kind == "landmark")
    at = centre(feature.at) + (_ASIDE[feature.kind] if aside else 0)
    return g(transform=placed(at) + " scale(.75)" * aside)[
        g(data_symbol=feature.kind)[
            circle(data_pen="secret" if feature.secret else "clearing", r=14 if aside else 19),
            (path(data_pen=pen, d=d) for pen, d in _SYMBOLS[feature.kind]),
        ]
    ]


@remembered
def _name(feature: Feature, in_town: bool, edge: str | None) -> Node:
    """A note is written out only if it is as short as a name, as another map maker's labels are."""
    too_long = feature.kind == "note" and len(feature.text) > _LONGEST_LABEL
    if too_long or not feature.text:
        return None
    if feature.kind == "note":
        return _label(feature.text, "above", centre(feature.at) + _ASIDE["note"] + 12j, edge=edge)
    above = in_town and feature.kind == "landmark"
    return _label(feature.text, "above" if above else feature.kind, centre(feature.at), edge=edge)


def _route_name(route: Route, taken: frozenset[Spot]) -> Node:
    """Along the clear stretch that is nearest to the middle of its longest path."""
    spots = max(route.paths, key=len, default="").split()
    if len(spots) < 3:
        return None
    n = min(
        range(1, len(spots) - 1),
        key=lambda n: (len(taken.intersection(spots[n - 1 : n + 2])), abs(2 * n + 1 - len(spots))),
    )
    before, at, after = map(centre, spots[n - 1 : n + 2])
    turn = (heading(before, after) + 90) % 180 - 90
    clear = min(at, (before + 2 * at + after) / 4, key=lambda point: point.imag)  # of a bend
    return _label(route.name, "route", clear, turn)


@remembered
def _area(area: Area, crowded: frozenset[Spot]) -> Node:
    if not (spots := spots_in(area.hexes)):
        return None
    middle = sum(map(centre, spots)) / len(spots)
    at = min(map(centre, sorted(spots - crowded or spots)), key=lambda point: abs(point - middle))
    return [path(data_pen="area", d=border(spots)), _label(area.name, "area", at)]
