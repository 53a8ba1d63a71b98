"""Sorts hexes into a few groups that look alike.

Which differences matter is learnt from the picture itself. At first, noise is what differs between
a hex and its likest neighbour. Once there are groups, it is what differs within one.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import combinations, repeat
from math import dist
from random import Random
from typing import NamedTuple, TypeVar

from tallgrass.campaign.map.looks.axes import (
    Matrix,
    Vector,
    mean,
    minus,
    spread,
    telling_axes,
    times,
)
from tallgrass.campaign.map.looks.look import guesses, look_of
from tallgrass.rules.grid import DIRECTIONS, Spot, around
from tallgrass.slices import Work

MOST_GROUPS = 10
_LEARNT_FROM = 800  # hexes, at most
_SEEDS, _SEED_ROUNDS = 30, 4
# How many axes each pass looks along, and how many groups it leaves.
_PASSES = ((8, 20), (12, 16), (12, MOST_GROUPS), (9, MOST_GROUPS))
_PULL = 8  # what a neighbour is worth, as a squared distance, if neighbours always agree
_SAME = 2.5  # groups nearer than this are not worth a question each

T = TypeVar("T")
R = TypeVar("R")


class Group(NamedTuple):
    """Its most `typical` hex, and the terrain that it may be, or none for a margin."""

    typical: Spot
    guess: str


class Sorted(NamedTuple):
    """`hexes` has each one's place among the `groups`, of which the largest is first."""

    hexes: list[int]
    groups: list[Group]


class Sorter:
    """`pixels` has a square for each of the spots. `done` runs from 0 to 1 as it works."""

    def __init__(self, pixels: bytes, spots: Sequence[Spot]) -> None:
        self.done = 0.0
        self._pixels, self._spots, self._random = pixels, spots, Random(0)
        self._all = range(len(spots))
        self._some = self._random.sample(self._all, min(len(spots), _LEARNT_FROM))
        self._near: list[list[int]] = []

    def work(self) -> Work[Sorted]:
        spots, size = self._spots, len(self._pixels) // len(self._spots)
        index: dict[Spot | None, int] = {spot: n for n, spot in enumerate(spots)}
        looks = []
        for n, spot in enumerate(spots):
            looks.append(look_of(self._pixels[n * size : (n + 1) * size]))
            self._near.append([index[other] for other in around(spot) if other in index] or [n])
            self.done = n / len(spots) / 2
            yield
        points, groups = yield from self._grouped([look.marks for look in looks])
        order = [group for group, _ in Counter(groups).most_common()]
        typical = []
        for group in order:
            held = [n for n in self._all if groups[n] == group]
            middle = mean([points[n] for n in held])
            typical.append(held[_nearest(middle, [points[n] for n in held])])
            yield
        rim = Counter(groups[n] for n in self._all if len(self._near[n]) < len(DIRECTIONS))
        on_rim = [rim[group] * 3 > groups.count(group) for group in order]
        guessed = guesses([looks[n] for n in typical], on_rim)
        about = [Group(spots[n], guess) for n, guess in zip(typical, guessed, strict=True)]
        return Sorted([*map(order.index, groups)], about)

    def _grouped(self, marks: Matrix) -> Work[tuple[Matrix, list[int]]]:
        some, near = self._some, self._near
        middle = mean([marks[n] for n in some])
        whole = yield from spread((yield from _each(lambda n: minus(marks[n], middle), some)))

        def step(n: int) -> Vector:
            about = [marks[other] for other in near[n]]
            return minus(marks[n], about[_nearest(marks[n], about)])

        noise = yield from spread((yield from _each(step, some)), 1 / 2)
        groups: list[int] = []
        for count, most in _PASSES:
            if groups:
                noise = yield from self._within(marks, groups)
            axes = yield from telling_axes(whole, noise, count)
            points = yield from _each(partial(times, axes), marks)
            if groups:
                held = _members(points, groups)
            else:
                held = yield from self._seeded([points[n] for n in some])
            groups = yield from self._assigned(points, (yield from _merged(held, most)))
            self.done += 1 / len(_PASSES) / 2
        return points, groups

    def _within(self, marks: Matrix, groups: Sequence[int]) -> Work[Matrix]:
        offsets: list[Vector] = []
        for held in _members((marks[n] for n in self._some), (groups[n] for n in self._some)):
            offsets += map(minus, held, repeat(mean(held)))
            yield
        return (yield from spread(offsets))

    def _seeded(self, points: Matrix) -> Work[list[list[Vector]]]:
        """k-means++, which gives even a rare look a group of its own."""
        centres, gaps = [points[0]], [dist(point, points[0]) ** 2 for point in points]
        while len(centres) < _SEEDS and any(gaps):
            centres += self._random.choices(points, gaps)
            gaps = [
                min(gap, dist(p, centres[-1]) ** 2) for gap, p in zip(gaps, points, strict=True)
            ]
            yield
        for _ in range(_SEED_ROUNDS):
            held = _members(points, (yield from _each(partial(_nearest, others=centres), points)))
            centres = [*map(mean, held)]
        return held

    def _assigned(self, points: Matrix, centres: Matrix) -> Work[list[int]]:
        """To the nearest centre, but a hex that could go either way goes with its neighbours."""
        gaps = yield from _each(lambda point: [dist(point, c) ** 2 for c in centres], points)
        groups = yield from _each(lambda each: each.index(min(each)), gaps)
        agree = [groups[n] == groups[other] for n in self._some for other in self._near[n]]
        pull = _PULL * sum(agree) / len(agree)
        for n, each in enumerate(gaps):
            for other in self._near[n]:
                each[groups[other]] -= pull
            groups[n] = each.index(min(each))
            yield
        return groups


def _each(work: Callable[[T], R], items: Iterable[T]) -> Work[list[R]]:
    results = []
    for n, item in enumerate(items):
        results.append(work(item))
        if not n % 32:
            yield
    return results


def _nearest(point: Vector, others: Matrix) -> int:
    gaps = [*map(dist, repeat(point), others)]
    return gaps.index(min(gaps))


def _members(points: Iterable[Vector], groups: Iterable[int]) -> list[list[Vector]]:
    held: dict[int, list[Vector]] = {}
    for point, group in zip(points, groups, strict=True):
        held.setdefault(group, []).append(point)
    return [*held.values()]


def _merged(held: list[list[Vector]], most: int) -> Work[Matrix]:
    """The centres that are left, by Ward's method."""
    centres = [*map(mean, held)]

    def cost(pair: tuple[int, int]) -> float:
        one, other = pair
        return dist(centres[one], centres[other]) ** 2 / (1 / len(held[one]) + 1 / len(held[other]))

    while True:
        pairs = [*combinations(range(len(held)), 2)]
        if len(held) <= most:
            last = most == MOST_GROUPS
            pairs = [(a, b) for a, b in pairs if last and dist(centres[a], centres[b]) < _SAME]
        if not pairs:
            return centres
        one, other = min(pairs, key=cost)
        held[one] += held.pop(other)
        del centres[other]
        centres[one] = mean(held[one])
        yield
