"""Where hexes stand on the sheet, and the outlines and curves that join them.

`js/map/grid.js` has the same measures.
"""

from collections.abc import Collection, Iterable, Sequence
from functools import cache
from itertools import groupby
from math import atan2, degrees
from zlib import crc32

from htpy import Element, svg

from tallgrass.rules.grid import Spot, around, column_row
from tallgrass.rules.region import Region

Point = complex
"""Across as the real part, and down as the imaginary."""

ACROSS, DOWN, MARGIN = 45, 52, 56
HEXAGON = "m-30 0l15-26h30l15 26-15 26h-30z"
# Clockwise, so that each side in the order of `around` runs from one corner to the next.
_CORNERS = (-15 - 26j, 15 - 26j, 30, 15 + 26j, -15 + 26j, -30, -15 - 26j)


@cache
def centre(spot: Spot) -> Point:
    column, row = column_row(spot)
    return complex(ACROSS * column, DOWN * row + (0 if column % 2 else DOWN // 2))


def xy(point: Point) -> str:
    return f"{round(point.real, 1):g} {round(point.imag, 1):g}"


def placed(point: Point) -> str:
    return f"translate({xy(point)})"


def heading(start: Point, end: Point) -> int:
    return round(degrees(atan2((end - start).imag, (end - start).real)))


def wobble(seed: str, most: float) -> Point:
    """A slip of the pen, which is the same each time that the map is drawn."""
    bits = crc32(seed.encode()) * 2654435761 >> 16
    return complex(bits % 256 / 127.5 - 1, bits // 256 % 256 / 127.5 - 1) * most


def extent(region: Region) -> tuple[int, int]:
    width = ACROSS * (region.width - 1) + 2 * MARGIN
    return width, DOWN * len(region.rows) - DOWN // 2 + 2 * MARGIN


def layer(region: Region, name: str) -> Element:
    """An empty sheet of the region's size."""
    width, height = extent(region)
    box = f"{ACROSS * region.left - MARGIN} {DOWN * region.top - MARGIN} {width} {height}"
    return svg(data_layer=name, viewBox=box, width=width, height=height, aria_hidden="true")


def curve(points: Sequence[Point]) -> str:
    """A smooth line through every point."""
    ends = [points[0], *points, points[-1]]
    return f"M{xy(points[0])}" + "".join(
        f"C{xy(start + (end - before) / 6)} {xy(end - (after - start) / 6)} {xy(end)}"
        for before, start, end, after in zip(ends, ends[1:], ends[2:], ends[3:], strict=False)
    )


def patch(spots: Iterable[Spot]) -> str:
    """One shape that covers these hexes, as a strip for each run down a column."""
    runs = groupby(enumerate(sorted(spots)), lambda pair: (pair[1][:2], int(pair[1]) - pair[0]))
    strips = []
    for _, run in runs:
        (_, first), *rest = run
        down, up = "l15 26-15 26" * (len(rest) + 1), "l-15-26 15-26" * (len(rest) + 1)
        strips.append(f"M{xy(centre(first) + _CORNERS[0])}h30{down}h-30{up}z")
    return "".join(strips)


def border(inside: Collection[Spot], outside: Collection[Spot] | None = None) -> str:
    """The sides where these hexes meet any others, or just those `outside`, as a pen draws them."""
    return "".join(
        _side(spot, side)
        for spot in sorted(inside)
        for side, other in enumerate(around(spot))
        if other not in inside and (outside is None or other in outside)
    )


@cache
def _side(spot: Spot, side: int) -> str:
    start, end = (centre(spot) + corner for corner in _CORNERS[side : side + 2])
    one, other = (start + (end - start) * n / 3 + wobble(f"{spot}{side}{n}", 5) for n in (1, 2))
    return f"M{xy(start)}C{xy(one)} {xy(other)} {xy(end)}"
