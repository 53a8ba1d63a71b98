"""The few directions in which points differ most, when measured against their noise."""

import math
from collections.abc import Callable, Iterable, Sequence
from operator import mul, sub

from tallgrass.slices import Work

Vector = Sequence[float]
Matrix = Sequence[Vector]

_LEAST_NOISE = 1.5  # or a picture without any would make the smallest difference look large
_ROUNDS = 6

# The browser's Python has the quick one, which came in 3.12.
dot: Callable[[Vector, Vector], float] = getattr(
    math, "sumprod", lambda one, other: sum(map(mul, one, other))
)


def mean(points: Matrix) -> Vector:
    return tuple(sum(each) / len(points) for each in zip(*points, strict=True))


def minus(one: Vector, other: Vector) -> Vector:
    return tuple(map(sub, one, other))


def times(matrix: Matrix, vector: Vector) -> Vector:
    return tuple([dot(row, vector) for row in matrix])


def spread(offsets: Iterable[Vector], share: float = 1) -> Work[Matrix]:
    """Their covariance, or a share of it."""
    columns = [*zip(*offsets, strict=True)]
    rows: list[list[float]] = []
    for n, column in enumerate(columns):
        rest = (dot(column, other) * share / len(column) for other in columns[n:])
        rows.append([*(row[n] for row in rows), *rest])
        yield
    return rows


def _inverse(matrix: Matrix) -> Work[Matrix]:
    """A covariance needs no pivoting."""
    size = len(matrix)
    rows = [[*row, *(float(n == m) for m in range(size))] for n, row in enumerate(matrix)]
    for n in range(size):
        pivot = [value / rows[n][n] for value in rows[n]]
        rows = [[a - row[n] * b for a, b in zip(row, pivot, strict=True)] for row in rows]
        rows[n] = pivot
        yield
    return [row[size:] for row in rows]


def telling_axes(whole: Matrix, noise: Matrix, count: int) -> Work[Matrix]:
    """Fisher's, from two covariances, by orthogonal iteration. Along each, the noise is 1."""
    noise = [
        [v + _LEAST_NOISE * (n == m) for m, v in enumerate(row)] for n, row in enumerate(noise)
    ]
    inverse = yield from _inverse(noise)
    axes: Matrix = [[math.sin((n + 1) * (m + 1)) for m in range(len(whole))] for n in range(count)]
    for _ in range(_ROUNDS):
        found: list[tuple[Vector, Vector]] = []
        for old in axes:
            # A little of the old one keeps the axes apart where the points do not differ at all.
            grown = times(inverse, times(whole, old))
            axis = [new + was / 100 for new, was in zip(grown, old, strict=True)]
            for other, weighed in found:
                along = dot(axis, weighed)
                axis = [a - along * b for a, b in zip(axis, other, strict=True)]
            length = math.sqrt(dot(axis, times(noise, axis)))
            axis = [value / length for value in axis]
            found.append((axis, times(noise, axis)))
            yield
        axes = [axis for axis, _ in found]
    return axes
