"""Find the changes of option that make a trip's food last, and leave nobody worse off.

The search walks the hexes once for each number of changes, from none upward, until no way is left
on which fewer could starve. It keeps only the ways of reaching a hex that no other way beats.
"""

from collections.abc import Iterable
from contextlib import suppress
from fractions import Fraction
from functools import cache
from math import inf
from typing import NamedTuple

from tallgrass.rules.hex.data import HexRules
from tallgrass.rules.hex.events import Foraged, Meal
from tallgrass.rules.hex.food import Surroundings, feeding, gives_ground, gives_sun, nibbles
from tallgrass.rules.hex.journey import travel
from tallgrass.rules.hex.moving import ImpassableError, toll
from tallgrass.rules.hex.state import EndDay, Harm, State
from tallgrass.rules.hex.step import step
from tallgrass.rules.hex.trip import MOST_DAYS, Trip, reach
from tallgrass.rules.refusal import RefusedError
from tallgrass.slices import Work

LONGEST_SEARCH = 40
# Hexes tried plus steps taken. Odd fractions before a late march can make every way differ.
_MOST_WORK = 400_000
_PLENTY = Fraction(10**18)
_BARREN = Surroundings(sun=False, ground=False, current=False)


class SearchTooLargeError(Exception):
    """The trip has too many ways through its hexes to try."""


class _Crossing(NamedTuple):
    """One hex entered by a party with food to spare.

    With `crumb`, a Mini still needs something in the stock after all that is `eaten`.
    """

    state: State
    later: int
    eaten: Fraction
    crumb: bool
    foraged: int
    starving: int


class _Way(NamedTuple):
    """Ways that differ only in food, or in how many days `later` they are, share a `state`."""

    state: State
    stock: Fraction
    later: int = 0
    foraged: int = 0
    starving: int = 0
    changes: tuple[tuple[int, str], ...] = ()


def fewest_changes(rules: HexRules, trip: Trip, harm: Iterable[Harm]) -> Work[dict[int, str]]:
    """New options by position, with which the food lasts and nobody ends with more than `harm`.

    The fewest starve, then the fewest hexes change, then the party arrives earliest. Empty if
    there are no such options, or none better than the trip's own. Raises SearchTooLargeError.
    """
    search, best = _Search(rules, trip, harm), None
    below: list[list[_Way]] = [[] for _ in trip.hexes]  # by hex: the ways with one change fewer
    start = [_Way(trip.start, trip.start.stock)]
    try:
        while search.fewer_than and (start or any(below)):
            ways, start = start, []
            for n in range(len(trip.hexes)):
                keep, *changes = search.options(n)
                tries = [(way, keep) for way in ways] + [(w, p) for w in below[n] for p in changes]
                below[n] = ways
                onward = []
                for way, option in tries:
                    onward.append(search.onward(n, way, option))
                    yield
                ways = search.unbeaten(n, filter(None, onward))
            if ways:
                best = min(ways, key=lambda way: (way.starving, *_moment(way), _hurries(way)))
                search.fewer_than = best.starving
    except SearchTooLargeError:
        if not (best and best.changes):  # else that is good advice, if perhaps not the best
            raise
    return (yield from _calmed(rules, trip, best)) if best else {}


def _moment(way: _Way) -> tuple[int, int]:
    return way.state.day + way.later, way.state.phase


def _hurries(way: _Way) -> int:
    return sum(option == "hurry" for _, option in way.changes)


def _no_worse(harm: Iterable[Harm], than: Iterable[Harm]) -> bool:
    """Mind Damage needs no comparing: it comes of marches, and no change adds one."""
    most = {each.id: each.body_damage for each in than}
    return all(each.body_damage <= most.get(each.id, 0) for each in harm)


def _calmed(rules: HexRules, trip: Trip, way: _Way) -> Work[dict[int, str]]:
    """Hurry courts Encounters, so walk normally wherever that does just as well."""
    changes = dict(way.changes)
    for n in [n for n, option in changes.items() if option == "hurry"]:
        yield
        if trip.hexes[n].option != "normal":
            calmer = changes | {n: "normal"}
            with suppress(RefusedError):
                journey = travel(rules, trip.with_options(calmer))
                as_well = journey.food_lasts and _no_worse(journey.end.harm, way.state.harm)
                if as_well and journey.arrival == _moment(way):
                    changes = calmer
    return changes


class _Search:
    def __init__(self, rules: HexRules, trip: Trip, harm: Iterable[Harm]) -> None:
        self.rules, self.trip, self.harm = rules, trip, tuple(harm)
        self.work = 0
        self.fewer_than = inf  # a way is of use only while fewer than this starve on it
        members = trip.party.members
        self.may_starve = {
            m.id: m.heads for m in members if feeding(m.creature, _BARREN) == "starves"
        }
        # Until this night is past, being ahead may be worse: it can move a forage into the dark,
        # or make a whole day of it in Caves, where someone needs Resources or starves.
        # It can also mean paying for weather that a slower party would have waited out.
        dear = trip.start.marching(rules) or trip.start.weather_adds
        marches = trip.marches | ({trip.start.day} if dear else set())
        self.settled = max(marches, default=0) if self._days_alike() else inf
        # From this day on every night is a camp, so the date makes no difference.
        self.last_date = max((trip.start.day, *trip.marches, *trip.lodgings)) + 1
        self.most_stock: list[dict[State, Fraction]] = [{} for _ in trip.hexes]
        self.options = cache(self._options)
        self.crossed = cache(self._crossed)

    def _days_alike(self) -> bool:
        """Whether everyone gets by in the same way, wherever a day is spent."""
        start, members = self.trip.start, self.trip.party.members
        terrains = {"", start.terrain, *(place.terrain for place in self.trip.hexes)}
        days = (
            start._replace(sunless=not gives_sun(t), groundless=not gives_ground(t)).surroundings()
            for t in terrains
        )
        return len({tuple(feeding(m.creature, day) for m in members) for day in days}) == 1

    def _options(self, n: int) -> list[str]:
        """The hex's own option, then each allowed one that differs from it in effect."""
        rules, trip, place = self.rules, self.trip, self.trip.hexes[n]
        by_day = trip.start._replace(
            phase=0, terrain=(trip.hexes[n - 1] if n else trip.start).terrain
        )
        hours = [by_day, by_day._replace(phase=rules.day.phases, weather_cost=Fraction(0))]
        hours += [by_day._replace(phase=trip.start.phase)] * bool(trip.start.weather_adds)
        effects: dict[tuple[tuple[Fraction, bool], ...], str] = {}
        for option in dict.fromkeys([place.option, *rules.option]):
            with suppress(RefusedError):
                tolls = [toll(rules, trip.party, at, place._replace(option=option)) for at in hours]
                effects.setdefault(
                    tuple((t.cost, t.move.option == "forage") for t in tolls), option
                )
        cheapest = min(cost for (cost, _), *_ in effects)
        return [
            option
            for ((cost, forages), *_), option in effects.items()
            if option == place.option or self.settled or forages or cost == cheapest
        ]

    def _crossed(self, n: int, state: State, option: str) -> _Crossing | None:
        """None if the party cannot enter hex `n` so, or if anyone is by then worse off."""
        rules, party = self.rules, self.trip.party
        state, place = state._replace(stock=_PLENTY), self.trip.hexes[n]._replace(option=option)
        try:
            steps = list(reach(rules, self.trip, state, place))
        except ImpassableError:
            return None
        except RefusedError:
            self.work += MOST_DAYS
            return None
        self.work += len(steps)
        eaten, crumb, foraged = Fraction(0), False, 0
        for after, events in steps:
            for event in events:
                if isinstance(event, Foraged):
                    foraged += event.resources
                elif isinstance(event, Meal) and event.stay == "camp":
                    eaten += event.needed
                    crumb = not event.needed and (crumb or self._has_mini(state))
            state = after
        if n == len(self.trip.hexes) - 1 and state.marching(rules):  # it sees that night out
            state = state._replace(harm=step(rules, party, state, EndDay("march"))[0].harm)
        if not _no_worse(state.harm, self.harm):
            return None
        hurt = (each.id for each in state.harm if not _no_worse([each], self.trip.start.harm))
        starving = sum(self.may_starve.get(member, 0) for member in hurt)
        bare = state._replace(day=min(state.day, self.last_date), stock=Fraction(0), paid=None)
        return _Crossing(bare, state.day - bare.day, eaten, crumb, foraged, starving)

    def _has_mini(self, state: State) -> bool:
        around = state.surroundings()
        return any(nibbles(self.rules, m.creature, around) for m in self.trip.party.members)

    def onward(self, n: int, way: _Way, option: str) -> _Way | None:
        """The way one hex further on, or None if it is of no use."""
        self.work += 1
        if self.work > _MOST_WORK:
            raise SearchTooLargeError
        crossed = self.crossed(n, way.state, option)
        if not crossed or crossed.starving >= self.fewer_than:
            return None
        state, later, eaten, crumb, foraged, starving = crossed
        left, later = way.stock - eaten, way.later + later
        if left < 0 or (crumb and not left) or state.day + later - self.trip.start.day >= MOST_DAYS:
            return None
        change = () if option == self.trip.hexes[n].option else ((n, option),)
        return _Way(
            state, left + foraged, later, way.foraged + foraged, starving, way.changes + change
        )

    def unbeaten(self, n: int, ways: Iterable[_Way]) -> list[_Way]:
        """Drop each way that another, with no more changes, matches for time and for food.

        Until being ahead is never worse, only ways that share a state can be compared.
        """
        kept = []
        richest_ahead = -1
        most = self.most_stock[n]
        for way in sorted(ways, key=lambda w: (*_moment(w), -w.state.points, -w.stock)):
            if way.foraged > richest_ahead and way.stock > most.get(way.state, -1):
                kept.append(way)
                most[way.state] = way.stock
            if way.state.day > self.settled:
                richest_ahead = max(richest_ahead, way.foraged)
        return kept
