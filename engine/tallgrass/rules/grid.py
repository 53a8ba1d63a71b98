"""Where hexes lie. They have a flat side to the north, and even columns sit half a hex lower.

A spot is a hex's number: `0304` is column 3, row 4, counted from the top left.
"""

import re
from collections.abc import Iterable
from functools import cache, lru_cache

Spot = str
Spots = str
"""A set of spots as it is stored: in order, and apart by spaces."""
Cell = tuple[int, int]
"""A column and a row, which may lie beyond the hexes that have a number."""

SIDE = 100
_SPOT = re.compile(r"[0-9]{4}")
# Clockwise from north, in axial coordinates.
_STEPS = ((0, -1), (1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0))
# Clockwise from north, as `around` has them.
DIRECTION_NAMES = {
    "n": "north",
    "ne": "north-east",
    "se": "south-east",
    "s": "south",
    "sw": "south-west",
    "nw": "north-west",
}
DIRECTIONS = tuple(DIRECTION_NAMES)


def is_spot(text: str) -> bool:
    return bool(_SPOT.fullmatch(text))


def spot_at(column: int, row: int) -> Spot | None:
    return f"{column:02}{row:02}" if 0 <= column < SIDE and 0 <= row < SIDE else None


def column_row(spot: Spot) -> tuple[int, int]:
    return int(spot[:2]), int(spot[2:])


def _slanted(column: int, row: int) -> Cell:
    return column, row - (column + 1) // 2


@cache
def _axial(spot: Spot) -> Cell:
    return _slanted(*column_row(spot))


def _from_axial(q: int, r: int) -> Spot | None:
    return spot_at(q, r + (q + 1) // 2)


@cache
def around(spot: Spot) -> tuple[Spot | None, ...]:
    """The six neighbours, clockwise from north. One that would have no number is None."""
    q, r = _axial(spot)
    return tuple(_from_axial(q + dq, r + dr) for dq, dr in _STEPS)


def distance(one: Spot, other: Spot) -> int:
    return _apart(_axial(one), _axial(other))


def crow_flies(one: Spot, other: Spot) -> int:
    """The square of the straight distance between them, in hexes."""
    (q1, r1), (q2, r2) = _axial(one), _axial(other)
    return (q1 - q2) ** 2 + (q1 - q2) * (r1 - r2) + (r1 - r2) ** 2


def cells_apart(one: Cell, other: Cell) -> int:
    return _apart(_slanted(*one), _slanted(*other))


def _apart(one: Cell, other: Cell) -> int:
    dq, dr = one[0] - other[0], one[1] - other[1]
    return max(abs(dq), abs(dr), abs(dq + dr))


def within(spot: Spot, rings: int) -> list[Spot]:
    """The spot, and all that are no more than this many hexes from it."""
    (q, r), rings = _axial(spot), min(rings, 2 * SIDE)
    near = (
        _from_axial(q + dq, r + dr)
        for dq in range(-rings, rings + 1)
        for dr in range(max(-rings, -dq - rings), min(rings, rings - dq) + 1)
    )
    return [each for each in near if each]


def line(start: Spot, end: Spot) -> list[Spot]:
    """The straight way between two spots, with both. Each is a neighbour of the last."""
    return [f"{column:02}{row:02}" for column, row in cell_line(column_row(start), column_row(end))]


def cell_line(start: Cell, end: Cell) -> list[Cell]:
    """Of two hexes as near the line, it takes the one that keeps to its rows."""
    (q1, r1), (q2, r2), length = _slanted(*start), _slanted(*end), cells_apart(start, end)
    way, q, r = [start], q1, r1
    for n in range(1, length + 1):
        onward = []
        for to_q, to_r in ((q + dq, r + dr) for dq, dr in _STEPS):
            if _apart((to_q, to_r), (q2, r2)) == length - n:
                # Each gap is multiplied by the length, to keep it whole.
                off_q = (to_q - q1) * length - (q2 - q1) * n
                off_r = (to_r - r1) * length - (r2 - r1) * n
                row = to_r + (to_q + 1) // 2
                off_row = abs((row - start[1]) * length - (end[1] - start[1]) * n)
                onward.append((off_q**2 + off_q * off_r + off_r**2, off_row, to_q, to_r, row))
        *_, q, r, row = min(onward)
        way.append((q, row))
    return way


@lru_cache(maxsize=256)
def spots_in(stored: Spots) -> frozenset[Spot]:
    return frozenset(stored.split())


def as_spots(spots: Iterable[Spot]) -> Spots:
    return " ".join(sorted(set(spots)))
