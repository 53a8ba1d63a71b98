"""The ways out of a trip that is short of food or of time: the least of each that will do."""

from collections.abc import Iterator
from fractions import Fraction
from math import ceil
from typing import NamedTuple

from tallgrass.rules.watch.legs import plain_miles
from tallgrass.rules.watch.pace import base_mph
from tallgrass.rules.watch.state import State
from tallgrass.rules.watch.trip import MOST_TOLD_APART, Journey, Trip, journey
from tallgrass.rules.watch.trip_odds import Forced, Marches, TooManyCasesError, fed_chance
from tallgrass.slices import Work

LONGEST_SEARCH = 30  # days
MOST_FORCED_HOURS = 4  # in a day
SAFE = Fraction(9, 10)  # odds that are good enough to stop at


class Foraging(NamedTuple):
    """`days` are those added to the plan. `chance` is that of every meal being whole."""

    days: list[int]
    journey: Journey
    chance: Fraction


class Ways(NamedTuple):
    """`goal` is the day to arrive by. A way is None if it cannot help.

    Ways that roll dice are `unsearched` where their odds have too many cases.
    """

    goal: int
    forage: Foraging | None
    hustle: Journey | None
    force: Forced | None
    unsearched: tuple[str, ...] = ()


def is_late(planned: Journey, by: int | None) -> bool:
    return by is not None and planned.arrival > by


def ways_out(trip: Trip, planned: Journey, by: int | None, injured: int) -> Work[Ways]:
    """Time comes first. Otherwise the goal is to arrive before the first meal that falls short."""
    late = is_late(planned, by)
    goal = by if by and late else planned.hungry[0]
    hustle = yield from _hustle(trip, planned, goal, injured)
    if trip.trainers > MOST_TOLD_APART:
        return Ways(goal, None, hustle, None, ("forage", "force"))
    forage = None if late else (yield from _forage(trip, planned, by))
    force, whole = yield from _force(trip, planned, goal, must_feed=not late)
    return Ways(goal, forage, hustle, force, () if whole or force else ("force",))


def _hustle(trip: Trip, planned: Journey, goal: int, injured: int) -> Work[Journey | None]:
    """As late as can be, so that the Injuries are carried least far. It never kills."""
    watches = {
        (day.number, part.watch): None
        for day in planned.days
        for part in day.parts
        if day.number <= goal and "hustle" not in part.leg.modes
    }
    for many in range(1, len(watches) + 1):
        tried = yield from journey(trip, "hustle", [*watches][-many:])
        if injured + tried.injuries >= trip.rules.health.dead:
            break
        if tried.arrival <= goal:
            return tried
    return None


def _forage(trip: Trip, planned: Journey, by: int | None) -> Work[Foraging | None]:
    """On the first days, or on those with the easiest checks. Each day of it slows the trip."""
    rules = trip.rules
    each_day = ceil(rules.forage.hours / rules.time.watch_hours)
    first = {trip.start.day: trip.start.watches}

    def tried(days: list[int]) -> Work[Journey]:
        during = {(day, first.get(day, 0) + n + 1) for day in days for n in range(each_day)}
        return journey(trip, "forage", during)

    best = Foraging([], planned, (yield from fed_chance(trip, planned)))
    foraged = {day.number for day in planned.days if day.checks}
    daily = yield from tried([*range(trip.start.day, trip.start.day + LONGEST_SEARCH)])
    nights = daily.nights[:LONGEST_SEARCH]
    dcs = {day.number: day.checks[0] for day in nights if day.checks and day.number not in foraged}
    for days in _choices(dcs):
        if best.chance >= SAFE:
            break
        if not is_late(slowed := (yield from tried(days)), by):
            odds = yield from fed_chance(trip, slowed)
            best = Foraging(days, slowed, odds) if odds > best.chance else best
    return best if best.chance else None


def _choices(dcs: dict[int, int]) -> Iterator[list[int]]:
    earliest, easiest = sorted(dcs), sorted(dcs, key=dcs.__getitem__)
    for many in range(1, len(dcs) + 1):
        yield (days := sorted(easiest[:many]))
        if days != earliest[:many]:
            yield earliest[:many]


def _force(
    trip: Trip, planned: Journey, goal: int, *, must_feed: bool
) -> Work[tuple[Forced | None, bool]]:
    """The fewest hours: as many on each of some last days, and perhaps more on the very last.

    Also gives whether the search was whole.
    """
    days = [day for day in planned.days if day.number <= goal]
    behind = (plain_miles(trip.rules, State(), part.leg) for day in days for part in day.parts)
    fastest = base_mph(trip.rules, trip.capability) * max(trip.start.weather_factor, Fraction(1))
    fewest = (trip.plain_miles - sum(behind)) / fastest
    shapes = (
        dict.fromkeys(range(goal - before, goal), each) | {goal: last}
        for last in range(1, MOST_FORCED_HOURS + 1)
        for before in range(len(days))
        for each in range(1, (last if before else 1) + 1)
    )
    enough = (hours for hours in shapes if sum(hours.values()) >= fewest)
    marches, lucky, best = Marches(trip), Marches(trip, lucky=True), None
    for hours in sorted(enough, key=lambda hours: sum(hours.values())):
        try:
            at_best = yield from lucky.forced(hours)
            if not at_best.chance or (must_feed and at_best.rations > trip.start.rations):
                continue
            tried = yield from marches.forced(hours)
        except TooManyCasesError:
            return best, False
        if tried.chance > (best.chance if best else 0):
            best = tried
        if tried.chance >= SAFE:
            break
    return best, True
