"""A trip played out, with its events sorted into days and phases."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from tallgrass.rules.hex.data import HexRules
from tallgrass.rules.hex.events import (
    Entered,
    Foraged,
    Meal,
    PhaseStarted,
    PointsChanged,
    Sleepless,
    Unfed,
)
from tallgrass.rules.hex.state import State
from tallgrass.rules.hex.trip import Trip, play_out
from tallgrass.rules.play import DiceDue, Event


class Leg(NamedTuple):
    """The hex at `position`, and each change of the points in hand on the way into it."""

    position: int
    entered: Entered
    changes: tuple[PointsChanged, ...]


class Phase(NamedTuple):
    number: int
    gained: Fraction
    legs: list[Leg]


@dataclass
class Day:
    """The day of arrival has no meal, unless the party arrives on the march."""

    number: int
    phases: list[Phase] = field(default_factory=list)
    foraged: int = 0
    rolls: Counter[str] = field(default_factory=Counter)
    meal: Meal | None = None
    mind_damage: int = 0
    unfed: list[Unfed] = field(default_factory=list)

    @property
    def legs(self) -> list[Leg]:
        return [leg for phase in self.phases for leg in phase.legs]

    def body_damage(self, *, starving: bool) -> int:
        """The most that anyone takes for lack of a source, or else for lack of Resources."""
        return max((u.damage for u in self.unfed if u.starving == starving), default=0)


@dataclass(frozen=True)
class Journey:
    days: list[Day]
    end: State

    @cached_property
    def legs(self) -> list[Leg]:
        return [leg for day in self.days for leg in day.legs]

    @cached_property
    def nights(self) -> dict[int, Meal]:
        return {day.number: day.meal for day in self.days if day.meal}

    @property
    def arrival(self) -> tuple[int, int]:
        """The day and the phase. A trip without hexes has none."""
        return self.days[-1].number, self.days[-1].phases[-1].number

    @cached_property
    def short(self) -> Fraction:
        return sum((meal.short for meal in self.nights.values()), Fraction(0))

    @cached_property
    def crumbless(self) -> list[int]:
        """The nights on which no meal is short, yet a Mini finds the stock empty."""
        return [
            day.number
            for day in self.days
            if day.meal and day.meal.stay == "camp" and not day.meal.short
            if any(not unfed.starving for unfed in day.unfed)
        ]

    @property
    def food_lasts(self) -> bool:
        return not (self.short or self.crumbless)

    @cached_property
    def starving(self) -> dict[str, int]:
        """By name, the Body Damage of each who goes a day without their source."""
        damage: dict[str, int] = {}
        for unfed in (unfed for day in self.days for unfed in day.unfed if unfed.starving):
            damage |= {name: damage.get(name, 0) + unfed.damage for name in unfed.names}
        return damage


def travel(rules: HexRules, trip: Trip) -> Journey:
    steps = list(play_out(rules, trip))
    events = [event for _, brought in steps for event in brought]
    return Journey(_days(trip.start, events), steps[-1][0] if steps else trip.start)


def _days(start: State, events: Iterable[Event]) -> list[Day]:
    day = Day(start.day, [Phase(start.phase, Fraction(0), [])] if start.phase else [])
    days, position = [day], 0
    changes: list[PointsChanged] = []
    for event in events:
        match event:
            case DiceDue():
                day.rolls[event.purpose] += 1
            case PhaseStarted():
                if day.meal:
                    days.append(day := Day(day.number + 1))
                day.phases.append(Phase(event.phase, event.gained, []))
            case Entered():
                day.phases[-1].legs.append(Leg(position, event, tuple(changes)))
                position, changes = position + 1, []
            case PointsChanged():
                changes.append(event)
            case Foraged():
                day.foraged += event.resources
            case Meal():
                day.meal = event
            case Sleepless():
                day.mind_damage = event.damage
            case Unfed():
                day.unfed.append(event)
    return days if position else []
