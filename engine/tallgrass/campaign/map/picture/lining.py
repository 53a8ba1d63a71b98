"""Where a grid of hexes lies on a picture."""

from math import isqrt
from typing import NamedTuple

from tallgrass.campaign.store.model import Picture
from tallgrass.render.map.shapes import ACROSS, DOWN, Point, centre
from tallgrass.rules.grid import Spot
from tallgrass.rules.region import BLANK, Region

PATCH = 42
"""The side of the square that is sampled in each hex, in the map's measures."""
FEWEST = 2
_HEX = complex(60, DOWN)
_FINEST, _MOST_SAMPLED = 24, 700_000  # pixels: to a square's side, and in all

Rings = tuple[Point, Point]
"""The middles of the first hex and the last, as shares of the picture's width and height."""


def patch_side(hexes: int) -> int:
    """In pixels. A large map gets fewer to a hex."""
    return min(_FINEST, isqrt(_MOST_SAMPLED // hexes))


def _span(across: int) -> float:
    return ACROSS * (across - 1)


def _drop(across: int, low: bool) -> float:
    """How much lower the last column stands than the first."""
    return 0 if across % 2 else -DOWN / 2 if low else DOWN / 2


def rows_that_fit(shape: float, rings: Rings | None, across: int, low: bool) -> int:
    """With hexes that are not stretched. `shape` is the picture's height over its width."""
    if not rings:
        return max(round((shape * (_span(across) + _HEX.real) - DOWN / 2) / DOWN), FEWEST)
    apart = rings[1] - rings[0]
    height = _span(across) * shape * apart.imag / apart.real
    return max(round((height - _drop(across, low)) / DOWN) + 1, FEWEST)


class Lining(NamedTuple):
    """Without `rings`, the grid just covers the picture.

    If its first column is `low`, that is column 00, since even columns are the low ones.
    """

    id: str
    across: int
    down: int
    low: bool
    rings: Rings | None

    @property
    def blank(self) -> Region:
        return Region((BLANK * self.across,) * self.down, left=int(not self.low))

    @property
    def ends(self) -> tuple[Spot, Spot]:
        left = int(not self.low)
        return f"{left:02}01", f"{left + self.across - 1:02}{self.down:02}"

    @property
    def picture(self) -> Picture:
        first, last = map(centre, self.ends)
        if self.rings:
            start, apart = self.rings[0], self.rings[1] - self.rings[0]
            width, height = (last - first).real / apart.real, (last - first).imag / apart.imag
            corner = first - complex(start.real * width, start.imag * height)
        else:
            width, height = _span(self.across) + _HEX.real, DOWN * (self.down + 1 / 2)
            corner = complex(first.real, DOWN) - _HEX / 2
        return Picture(self.id, *map(round, (corner.real, corner.imag, width, height)))
