"""A trip played out: what happens in each phase, and on each night."""

from collections.abc import Iterator
from fractions import Fraction
from functools import cache
from itertools import groupby
from typing import NamedTuple

from tallgrass.rules.hex.data import HexRules
from tallgrass.rules.hex.hardship import blows
from tallgrass.rules.hex.movement import Move, option_in
from tallgrass.rules.hex.points import rescaled
from tallgrass.rules.hex.trip import MOST_DAYS, Hex, Stand, Stay, Toll, Trip, cross, toll
from tallgrass.rules.refusal import RefusedError

_ZERO = Fraction(0)


class Entry(NamedTuple):
    """A hex entered. `converted` is the points before and after a change of speed for it."""

    position: int
    cost: Fraction
    move: Move
    uncapped: bool
    converted: tuple[Fraction, Fraction] | None


class Phase(NamedTuple):
    day: int
    number: int
    gained: Fraction
    entries: tuple[Entry, ...]
    saved: Fraction


class Night(NamedTuple):
    """`stock` is what is left afterwards. The damage is to each creature that goes without."""

    stay: Stay
    meal: Fraction
    short: Fraction
    stock: Fraction
    mind_damage: int
    body_damage: int


class Day(NamedTuple):
    """The day of arrival has no night, unless the party arrives on the march."""

    number: int
    phases: tuple[Phase, ...]
    foraged: int
    night: Night | None

    @property
    def entries(self) -> list[Entry]:
        return [entry for phase in self.phases for entry in phase.entries]


class Journey(NamedTuple):
    days: tuple[Day, ...]
    stock_left: Fraction

    @property
    def entries(self) -> list[Entry]:
        return [entry for day in self.days for entry in day.entries]

    @property
    def nights(self) -> dict[int, Night]:
        return {day.number: day.night for day in self.days if day.night}

    @property
    def arrival(self) -> tuple[int, int]:
        """The day and the phase. A trip without hexes has none."""
        return self.days[-1].number, self.days[-1].phases[-1].number

    @property
    def short(self) -> Fraction:
        return sum((night.short for night in self.nights.values()), _ZERO)


def travel(rules: HexRules, trip: Trip) -> Journey:
    """Raises RefusedError for a barred option, a missing speed, or a trip past MOST_DAYS."""
    by_day = [tuple(group) for _, group in groupby(_phases(rules, trip), lambda p: p.day)]
    days = []
    stock = trip.stock
    sleepless = hungry = 0
    for number, phases in enumerate(by_day, 1):
        forages = sum(e.move.option == "forage" for phase in phases for e in phase.entries)
        stock += forages * trip.survival
        night = None
        if number < len(by_day) or phases[-1].number > trip.day_phases:
            stay = trip.stay(number)
            meal = trip.eats if stay == "camp" else _ZERO
            short, stock = (meal - stock, _ZERO) if meal > stock else (_ZERO, stock - meal)
            sleepless = sleepless + 1 if stay == "march" else 0
            hungry = hungry + 1 if stay == "march" or short else 0
            mind = rules.hardship.mind_damage * blows(rules, sleepless)
            body = rules.hardship.body_damage * blows(rules, hungry)
            night = Night(stay, meal, short, stock, mind, body)
        days.append(Day(number, phases, forages * trip.survival, night))
    return Journey(tuple(days), stock)


def _phases(rules: HexRules, trip: Trip) -> Iterator[Phase]:
    @cache
    def tolls(place: Hex, cave_mouth: bool) -> tuple[Toll, Toll]:
        by_day = toll(rules, trip, place, cave_mouth=cave_mouth, night=False)
        if not trip.marches:
            return by_day, by_day
        return by_day, toll(rules, trip, place, cave_mouth=cave_mouth, night=True)

    if not trip.hexes:
        return
    speed = gained = trip.speed_in(0)
    stand = Stand(1, 1, speed)
    entries: list[Entry] = []
    for n, place in enumerate(trip.hexes):
        try:
            by_day, by_night = tolls(place, trip.at_cave_mouth(n))
        except RefusedError as barred:
            message = f"Hex {n + 1}: {barred.message}"
            raise RefusedError("hex", message, rule=barred.rule, row=n) from None
        converted = None
        if (needed := trip.speed_in(n)) != speed:
            converted = stand.points, rescaled(stand.points, speed, needed)
            stand, speed = stand._replace(points=converted[1]), needed
        crossing = cross(rules, trip, stand, speed, (by_day.cost, by_night.cost))
        if crossing is None:
            message = f"Hex {n + 1} would be reached after the limit of {MOST_DAYS} days."
            raise RefusedError("hex", message, row=n)
        for wait in crossing.waits:
            yield Phase(wait.day, wait.phase, gained, tuple(entries), wait.points)
            gained, entries = speed, []
        stand = crossing.stand
        paid = by_night if crossing.at_night else by_day
        entries.append(Entry(n, paid.cost, paid.move, crossing.uncapped, converted))
    yield Phase(stand.day, stand.phase, gained, tuple(entries), stand.points)


def weather_rolls(day: Day) -> int:
    """One for each phase, and an Extended Rest counts as a phase."""
    return len(day.phases) + bool(day.night and day.night.stay != "march")


def encounter_rolls(rules: HexRules, day: Day) -> tuple[int, int, int]:
    """The hexes to roll for, how many of those roll twice, and the night Watches."""
    entries = day.entries
    twice = sum(bool(option_in(rules, e.move.terrain, e.move.option).prefers) for e in entries)
    camps = day.night is not None and day.night.stay == "camp"
    return len(entries), twice, rules.rest.watches if camps else 0
