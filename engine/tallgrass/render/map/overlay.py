"""What lies on the map and changes from tap to tap: the party, prices, and a way."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import product
from typing import Literal, NamedTuple

from htpy import Node, circle, defs, g, path, rect, text
from markupsafe import Markup

from tallgrass.render.map.dots import undotted
from tallgrass.render.map.names import lay_out, symbols
from tallgrass.render.map.room import Box
from tallgrass.render.map.shapes import HEXAGON, Point, centre, curve, layer, patch, xy
from tallgrass.render.map.tiles import tile
from tallgrass.render.widgets import remembered
from tallgrass.rules.grid import Spot, Spots, spots_in
from tallgrass.rules.region import Region

_PIN = "M0 6c-4-8-12-12-12-21a12 12 0 0 1 24 0c0 9-8 13-12 21z"
_WALKER = "M0-23.5a3 3 0 1 0 .1 0zM-5.5-9q0-7.5 5.5-7.5t5.5 7.5z"

# From the middle of its hex, best first.
_TAG_PLACES = (0j, 7j, -7j, 14j, -14j, 12 + 0j, -12 + 0j, -24j, 24j, 25 + 0j, -25 + 0j)
_REACH = 45 + 35j  # of any tag, from there
_BLOCK = 200
_NEAR = 0.8  # how large a name is while hexes are large enough to tap


class Tag(NamedTuple):
    """A few characters on a hex, such as a price. `says` is read out in their place.

    A `dear` one has a dashed edge, and a `barred` one is greyed.
    """

    text: str
    tone: Literal["plain", "dear", "barred"] = "plain"
    says: str = ""


class Brush(NamedTuple):
    """What a finger leaves on the map until its stroke is answered."""

    kind: Literal["terrain", "rubber", "patch", "river", "road"]
    terrain: str = ""
    wide: bool = False  # whether it covers the hexes around too


@dataclass(frozen=True)
class Overlay:
    party: Spot = ""
    thinks_at: Spot = ""  # where a Lost party takes itself to be
    known: Spots | None = None  # if given, every other hex is hazy
    picked: Spot = ""
    focus: Spot = ""  # to keep in view, if not the party
    tags: Mapping[Spot, Tag] = field(default_factory=dict)
    way: Sequence[Spot] = ()  # from where it starts
    camps: Sequence[Spot] = ()  # one for each night, numbered from `first_night`
    first_night: int = 1
    stops: Sequence[Spot] = ()
    lit: Collection[Spot] = ()  # hexes to tint
    brush: Brush | None = None  # with one, a drag paints and two fingers pan


@lru_cache(maxsize=4)
def fog_layer(region: Region, known: Spots | None) -> Markup:
    unseen = () if known is None else region.terrain.keys() - spots_in(known)
    return Markup(layer(region, "fog")[path(data_pen="fog", d=patch(unseen))])


def overlay_layer(region: Region, overlay: Overlay) -> Node:
    way = curve(list(map(centre, overlay.way))) if overlay.way else ""
    nights: dict[Spot, list[int]] = {}
    for night, spot in enumerate(overlay.camps, overlay.first_night):
        nights.setdefault(spot, []).append(night)
    brush, astray = overlay.brush, overlay.thinks_at not in ("", overlay.party)
    return layer(region, "overlay")[
        defs[brush and brush.terrain and tile(brush.terrain, 0, "tile-brush")],
        path(data_pen="lit", d=patch(overlay.lit)),
        path(data_pen="picked", d=overlay.picked and f"M{xy(centre(overlay.picked))}{HEXAGON}"),
        (path(data_pen=pen, d=way) for pen in ("way-edge", "way")),
        g[map(_stop, overlay.stops)],
        g[(_camp(spot, each[0], each[-1]) for spot, each in nights.items())],
        g[
            (
                _tag(spot, tag, _clear_of_places(region, spot, tag))
                for spot, tag in overlay.tags.items()
            )
        ],
        g[astray and _token(overlay.thinks_at, "astray")],
        g[overlay.party and _token(overlay.party, "party")],
    ]


def _mark(spot: Spot, kind: str, says: str, *drawing: Node) -> Node:
    x, y = xy(centre(spot)).split()
    moved = f"transform:translate({x}px,{y}px)"  # as a style, so that a token can slide
    return g(data_mark=kind, data_at=spot, data_says=says, style=moved)[
        g(data_symbol=kind)[drawing]
    ]


@remembered
def _token(spot: Spot, kind: str) -> Node:
    if kind == "party":
        face = path(data_pen="walker", d=_WALKER)
        return _mark(spot, kind, "The party is here", path(data_pen="pin", d=_PIN), face)
    pin = path(data_pen="false-pin", d=_PIN)
    return _mark(spot, kind, "The party thinks it is here", pin, text(y=-10)["?"])


def _half_width(tag: Tag) -> int:
    return 6 + 4 * len(tag.text)


@lru_cache(maxsize=2)
def _places(region: Region) -> dict[tuple[int, int], list[Box]]:
    """What the towns and Landmarks take up, names and all, by each block of the sheet near it."""
    region, found = undotted(region), defaultdict(list)
    names = (name for name in lay_out(region).names if name.pen in ("town", "landmark"))
    boxes = [symbol.box for symbol in symbols(region) if symbol.kind != "note"]
    boxes += (Box.about(name.at + name.middle * _NEAR, name.block * _NEAR) for name in names)
    for box in boxes:
        (left, top), (right, bottom) = (
            _block(complex(box.left, box.top) - _REACH),
            _block(complex(box.right, box.bottom) + _REACH),
        )
        for block in product(range(left, right + 1), range(top, bottom + 1)):
            found[block].append(box)
    return dict(found)


def _block(point: Point) -> tuple[int, int]:
    return int(point.real // _BLOCK), int(point.imag // _BLOCK)


def _clear_of_places(region: Region, spot: Spot, tag: Tag) -> Point:
    """Where in its hex a tag covers least of those."""
    boxes = _places(region).get(_block(centre(spot)), ())

    def covered(at: Point) -> float:
        own = Box.about(centre(spot) + at, complex(2 * _half_width(tag), 20))
        return sum(
            max(min(own.right, box.right) - max(own.left, box.left), 0)
            * max(min(own.bottom, box.bottom) - max(own.top, box.top), 0)
            for box in boxes
        )

    return min(_TAG_PLACES, key=covered)


@remembered
def _tag(spot: Spot, tag: Tag, at: Point) -> Node:
    half, x, y = _half_width(tag), int(at.real), int(at.imag)
    plate = rect(data_tone=tag.tone, x=x - half, y=y - 10, width=2 * half, height=20, rx=10)
    words = text(data_tone=tag.tone, x=x, y=y + 5)[tag.text]
    return _mark(spot, "tag", tag.says or tag.text, plate, words)


@remembered
def _camp(spot: Spot, first: int, last: int) -> Node:
    nights = str(first) if first == last else f"{first}–{last}"
    tent = path(data_pen="tent", d="M-15 10l15-25 15 25z")
    return _mark(spot, "camp", f"Camp on night {nights}", tent, text(y=7)[nights])


@remembered
def _stop(spot: Spot) -> Node:
    flag = path(data_pen="flag", d="M0 0v-24l15 5-15 6")
    return _mark(spot, "stop", "A stop on the way", flag, circle(data_pen="flag", r=4))
