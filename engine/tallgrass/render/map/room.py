"""Which parts of the sheet are taken, and how far what is on it can grow."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from math import ceil
from typing import NamedTuple

from tallgrass.render.map.shapes import MARGIN, Point

_GROWTHS = (1, 1.4, 2)  # up to the most that `camera.js` asks for


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def about(cls, middle: Point, size: Point) -> "Box":
        start, end = middle - size / 2, middle + size / 2
        return cls(start.real, start.imag, end.real, end.imag)

    def grown(self, origin: Point, growth: float) -> "Box":
        """All that it passes over on the way to that size."""
        left, top, right, bottom = self
        start = origin + (complex(left, top) - origin) * growth
        end = origin + (complex(right, bottom) - origin) * growth
        return Box(
            min(left, start.real), min(top, start.imag), max(right, end.real), max(bottom, end.imag)
        )


class Sheet:
    """What is taken: a whole number for every two units down, with a bit for each unit across."""

    def __init__(self, edge: Box, rows: Iterable[int] = ()) -> None:
        self.edge = edge
        self.rows = [*rows] or [0] * ceil((edge.bottom + MARGIN) / 2)

    def _cells(self, box: Box) -> tuple[slice, int]:
        left = int(box.left + MARGIN)
        mask = (1 << ceil(box.right + MARGIN) - left) - 1 << left
        return slice(int(box.top + MARGIN) // 2, ceil((box.bottom + MARGIN) / 2)), mask

    def holds(self, box: Box) -> bool:
        left, top, right, bottom = self.edge
        return left <= box.left and top <= box.top and box.right <= right and box.bottom <= bottom

    def is_free(self, box: Box) -> bool:
        if not self.holds(box):
            return False
        span, mask = self._cells(box)
        return not any(map(mask.__and__, self.rows[span]))

    def take(self, box: Box) -> None:
        span, mask = self._cells(box)
        self.rows[span] = map(mask.__or__, self.rows[span])

    def clear(self, box: Box) -> None:
        span, mask = self._cells(box)
        self.rows[span] = map((~mask).__and__, self.rows[span])

    def claim(self, box: Box) -> bool:
        if free := self.is_free(box):
            self.take(box)
        return free

    def inward(self, middle: Point, block: Point) -> Point:
        """Moved sideways as far as it takes to be on the sheet."""
        half = block.real / 2 + 0.01
        across = min(max(middle.real, self.edge.left + half), self.edge.right - half)
        return complex(across, middle.imag)


def room_to_grow(edge: Box, things: Sequence[tuple[Box, Point]]) -> list[tuple[Point, float]]:
    """For each box and the point that it belongs to, a point to grow from, and by how much.

    All grow a little before any grows more.
    """
    sheet, held = Sheet(edge), [box for box, _ in things]
    origins, rooms = [_origin(edge, *thing) for thing in things], [1.0] * len(things)
    for box in held:
        sheet.take(box)
    for before, growth in pairwise(_GROWTHS):
        for n, (box, _) in enumerate(things):
            if rooms[n] == before:
                sheet.clear(held[n])
                if sheet.is_free(grown := box.grown(origins[n], growth)):
                    held[n], rooms[n] = grown, growth
                sheet.take(held[n])
    return [*zip(origins, rooms, strict=True)]


def _origin(edge: Box, box: Box, at: Point) -> Point:
    """A box above or below its point grows inward from an edge. One beside it stays beside it."""
    if not box.left < at.real < box.right:
        return at
    most = _GROWTHS[-1]
    first = (most * box.right - edge.right) / (most - 1) + 1
    last = (most * box.left - edge.left) / (most - 1) - 1
    return complex(max(min(max(at.real, first), last), box.left), at.imag)
