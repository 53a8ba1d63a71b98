"""A trip as planned, and how the party gets into each of its hexes."""

from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Literal, NamedTuple

from tallgrass.notation import titled
from tallgrass.rules.hex.data import HexRules
from tallgrass.rules.hex.movement import Move, ban, cost
from tallgrass.rules.hex.points import out_of_reach, pace_for, saved
from tallgrass.rules.refusal import RefusedError

MOST_DAYS = 3000

Stay = Literal["camp", "lodge", "march"]


class Hex(NamedTuple):
    """One hex of a trip. `cost` is the GM's final price for it, if they name one."""

    terrain: str
    option: str = "normal"
    river: bool = False
    naturewalk: bool = False
    route: Fraction | None = None
    cost: Fraction | None = None


@dataclass(frozen=True, kw_only=True)
class Trip:
    """Night 1 follows day 1. `day_phases` is how many phases a day moves in by daylight."""

    hexes: tuple[Hex, ...]
    speed: Fraction
    swim: Fraction | None = None
    fly: Fraction | None = None
    eats: Fraction = Fraction(0)
    stock: Fraction = Fraction(0)
    survival: int = 0
    marches: frozenset[int] = frozenset()
    lodgings: frozenset[int] = frozenset()
    day_phases: int
    mounted: bool = False
    round_up: bool = False

    def stay(self, night: int) -> Stay:
        return "march" if night in self.marches else "lodge" if night in self.lodgings else "camp"

    def at_cave_mouth(self, index: int) -> bool:
        """Whether entering this hex goes into or out of a cave. A trip starts outside."""
        was_inside = index > 0 and self.hexes[index - 1].terrain == "caves"
        return was_inside != (self.hexes[index].terrain == "caves")

    def speed_in(self, index: int) -> Fraction:
        terrain = self.hexes[index].terrain
        pace = pace_for(terrain)
        speed = {"overland": self.speed, "swim": self.swim, "fly": self.fly}[pace]
        if speed is None:
            raise RefusedError(
                pace,
                f"Hex {index + 1} is {titled(terrain)}, so give the party's {titled(pace)} speed.",
                rule="hex/party-speed",
            )
        return speed

    def with_options(self, options: dict[int, str]) -> "Trip":
        """The trip with other options in some hexes, by their position."""
        hexes = (h._replace(option=options.get(n, h.option)) for n, h in enumerate(self.hexes))
        return replace(self, hexes=tuple(hexes))


class Toll(NamedTuple):
    """A hex's price, and the move that it pays for."""

    cost: Fraction
    move: Move


def toll(rules: HexRules, trip: Trip, place: Hex, *, cave_mouth: bool, night: bool) -> Toll:
    """An option that the night bars is dropped. Any other barred option raises RefusedError."""
    move = Move(
        terrain=place.terrain,
        option=place.option,
        route=place.route,
        river=place.river,
        night=night,
        cave_mouth=cave_mouth,
        naturewalk=place.naturewalk,
        mounted=trip.mounted,
        round_up=trip.round_up,
    )
    if night and ban(rules, move):
        move = replace(move, option="normal")
    by_the_rules = cost(rules, move)
    return Toll(by_the_rules if place.cost is None else place.cost, move)


class Stand(NamedTuple):
    """A moment of the trip, and the Movement Points then in hand."""

    day: int
    phase: int
    points: Fraction


class Crossing(NamedTuple):
    """Getting into one hex. `waits` are the phases that ended first, with what each saved."""

    waits: tuple[Stand, ...]
    stand: Stand
    at_night: bool
    uncapped: bool


def cross(
    rules: HexRules, trip: Trip, stand: Stand, speed: Fraction, prices: tuple[Fraction, Fraction]
) -> Crossing | None:
    """Go on until the next hex is paid for, at its price by day or by night.

    Gives None if that would be after MOST_DAYS.
    """
    day, phase, points = stand
    waits: list[Stand] = []
    uncapped = False
    while points < (price := prices[phase > trip.day_phases]):
        uncapped = uncapped or out_of_reach(rules, price, speed)
        points = points if uncapped else saved(rules, points, speed)
        waits.append(Stand(day, phase, points))
        if phase < trip.day_phases + (day in trip.marches):
            phase += 1
        elif day < MOST_DAYS:
            day, phase = day + 1, 1
        else:
            return None
        points += speed
    left = Fraction(0) if uncapped else points - price
    return Crossing(tuple(waits), Stand(day, phase, left), phase > trip.day_phases, uncapped)
