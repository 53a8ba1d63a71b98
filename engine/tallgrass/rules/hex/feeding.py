"""Find the fewest changes of option that leave no meal of a trip short.

The search walks the hexes once for each number of changes, from none upward, and stops at
the first number that works. It keeps only the ways of reaching a hex that no other way beats.
"""

from collections.abc import Generator, Iterable
from dataclasses import replace
from fractions import Fraction
from functools import cache
from itertools import accumulate
from typing import NamedTuple

from tallgrass.rules.hex.data import HexRules
from tallgrass.rules.hex.journey import travel
from tallgrass.rules.hex.points import rescaled
from tallgrass.rules.hex.trip import MOST_DAYS, Stand, Trip, cross, toll
from tallgrass.rules.refusal import RefusedError

LONGEST_SEARCH = 40
# Hexes tried plus phases waited. Odd fractions before a late march can make every way differ.
_MOST_WORK = 400_000


class SearchTooLargeError(Exception):
    """The trip has too many hexes, or too many ways through them, to try."""


class _Pick(NamedTuple):
    option: str
    prices: tuple[Fraction, Fraction]
    forages: tuple[bool, bool]  # by day, and by night


class _Way(NamedTuple):
    stand: Stand
    forages: int
    changes: tuple[tuple[int, str], ...]


def fewest_changes(rules: HexRules, trip: Trip) -> Generator[None, None, dict[int, str] | None]:
    """New options by position, or None if no choice of options feeds the party.

    Of equally few changes, the earliest arrival wins. Yields often, so that it can be dropped.
    """
    if len(trip.hexes) > LONGEST_SEARCH:
        raise SearchTooLargeError
    search = _Search(rules, trip)
    below: list[list[_Way]] = [[] for _ in trip.hexes]  # by hex: the ways with one change fewer
    start = [_Way(Stand(1, 1, trip.speed_in(0)), 0, ())]
    while start or any(below):
        ways, start = start, []
        for n in range(len(trip.hexes)):
            keep, *changes = search.picks(n)
            tries = [(way, keep) for way in ways] + [(w, p) for w in below[n] for p in changes]
            below[n] = ways
            onward = []
            for way, pick in tries:
                onward.append(search.step(n, way, pick))
                yield
            ways = search.unbeaten(n, filter(None, onward))
        if ways:
            best = min(ways, key=lambda way: (*way.stand[:2], _hurries(way)))
            return (yield from _calmed(rules, trip, dict(best.changes), best.stand))
    return None


def _hurries(way: _Way) -> int:
    return sum(option == "hurry" for _, option in way.changes)


def _calmed(
    rules: HexRules, trip: Trip, changes: dict[int, str], arrival: Stand
) -> Generator[None, None, dict[int, str]]:
    """Hurry courts Encounters, so walk normally wherever that does just as well."""
    for n in [n for n, option in changes.items() if option == "hurry"]:
        yield
        if trip.hexes[n].option != "normal":
            calmer = changes | {n: "normal"}
            journey = travel(rules, trip.with_options(calmer))
            if not journey.short and journey.arrival == arrival[:2]:
                changes = calmer
    return changes


class _Search:
    def __init__(self, rules: HexRules, trip: Trip) -> None:
        self.rules = rules
        self.trip = trip
        self.work = 0
        self.last_march = max(trip.marches, default=0)
        self.camps = [0, *accumulate(trip.stay(n) == "camp" for n in range(1, MOST_DAYS))]
        self.most_forages: list[dict[Stand, int]] = [{} for _ in trip.hexes]
        self.picks = cache(self._picks)
        self.crossed = cache(self._crossed)
        self.feeds = cache(self._feeds)

    def _picks(self, n: int) -> list[_Pick]:
        """The hex's own option, then each allowed one that differs from it in effect."""
        place, mouth = self.trip.hexes[n], self.trip.at_cave_mouth(n)
        picks: dict[object, _Pick] = {}
        for option in dict.fromkeys([place.option, *self.rules.option]):
            changed = place._replace(option=option)
            try:
                day = toll(self.rules, self.trip, changed, cave_mouth=mouth, night=False)
            except RefusedError:
                continue
            night = toll(self.rules, self.trip, changed, cave_mouth=mouth, night=True)
            forages = (day.move.option == "forage", night.move.option == "forage")
            pick = _Pick(option, (day.cost, night.cost), forages)
            picks.setdefault(pick[1:], pick)
        own, *others = picks.values()
        if self.trip.marches:  # dawdling can then help, by moving a forage out of the night
            return [own, *others]
        cheapest = min(pick.prices[0] for pick in picks.values())
        return [own, *(p for p in others if p.forages[0] or p.prices[0] == cheapest)]

    def _crossed(self, n: int, stand: Stand, option: str) -> tuple[Stand, bool] | None:
        """Where the party stands in hex `n`, and whether it foraged there."""
        pick = next(pick for pick in self.picks(n) if pick.option == option)
        speed = self.trip.speed_in(n)
        points = rescaled(stand.points, self.trip.speed_in(max(0, n - 1)), speed)
        crossing = cross(self.rules, self.trip, Stand(*stand[:2], points), speed, pick.prices)
        self.work += len(crossing.waits) if crossing else MOST_DAYS
        return crossing and (crossing.stand, pick.forages[crossing.at_night])

    def _feeds(self, nights: int, forages: int) -> bool:
        trip = self.trip
        return trip.stock + forages * trip.survival >= self.camps[nights] * trip.eats

    def step(self, n: int, way: _Way, pick: _Pick) -> _Way | None:
        """The way one hex further on, or None if a meal falls short before that."""
        self.work += 1
        if self.work > _MOST_WORK:
            raise SearchTooLargeError
        crossed = self.crossed(n, way.stand, pick.option)
        if not crossed or not self.feeds(crossed[0].day - 1, way.forages):
            return None
        change = () if pick.option == self.trip.hexes[n].option else ((n, pick.option),)
        foraged = crossed[1] and self.trip.survival > 0
        return _Way(crossed[0], way.forages + foraged, way.changes + change)

    def unbeaten(self, n: int, ways: Iterable[_Way]) -> list[_Way]:
        """Drop each way that another, with no more changes, matches for time and for food.

        Being ahead is never worse once no march is left. Before that, only a way that stands
        at the very same moment with the same points can be compared.
        """
        kept = []
        richest_ahead = -1
        most = self.most_forages[n]
        for way in sorted(ways, key=lambda w: (*w.stand[:2], -w.stand.points, -w.forages)):
            if way.forages > max(richest_ahead, most.get(way.stand, -1)):
                kept.append(way)
                most[way.stand] = way.forages
            if way.stand.day > self.last_march:
                richest_ahead = max(richest_ahead, way.forages)
        return kept


def without_idle_marches(rules: HexRules, trip: Trip) -> Trip:
    """Forget marches set for nights after arrival, which a slower plan could stumble into."""
    return replace(trip, marches=trip.marches & travel(rules, trip).nights.keys())
