"""The ground under the party: what a terrain does, and how far some hours go over several."""

from collections.abc import Callable, Iterable
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from tallgrass.notation import listing, quoted, titled
from tallgrass.rules.refusal import RefusedError
from tallgrass.rules.watch.data import WatchRules
from tallgrass.rules.watch.state import State, Stretch

OWN = ""  # the terrain whose numbers the GM types


class Ground(NamedTuple):
    """`encounters` is the chance in 100 of one in a Watch. Only the GM's own can lack a DC."""

    speed: Fraction
    navigation_dc: int | None
    forage_dc: int | None
    encounters: int
    sheltered: bool


@lru_cache(maxsize=128)
def ground(rules: WatchRules, terrain: str) -> Ground:
    """Raises RefusedError for a terrain that these rules do not have."""
    if not (known := rules.terrain.get(terrain)):
        choices = listing(map(titled, rules.terrain), "or")
        message = f"There is no terrain {quoted(titled(terrain))}. Pick {choices}."
        raise RefusedError("terrain", message, rule="watch/terrain")
    given = {name: value for name, value in vars(known).items() if value is not None}
    return Ground(**vars(rules.other_terrain) | given, sheltered=terrain in rules.weather.sheltered)


def underfoot(rules: WatchRules, state: State) -> Ground:
    """The state's terrain as it is today, with the weather in its speed."""
    if state.terrain == OWN:
        typed = state.terrain_factor, state.navigation_dc, state.forage_dc
        return Ground(*typed, rules.other_terrain.encounters, sheltered=True)
    here = ground(rules, state.terrain)
    return here if here.sheltered else here._replace(speed=here.speed * state.weather_factor)


class Covered(NamedTuple):
    """The part of each stretch that was walked, and the hours that it all took."""

    stretches: list[Stretch]
    hours: Fraction
    arrived: bool


def cover(way: Iterable[Stretch], hours: int, mph: Callable[[str], Fraction]) -> Covered:
    """Go until the hours or the way run out. The next stretch is read only once one is finished."""
    walked: list[Stretch] = []
    left = Fraction(hours)
    for stretch in way:
        if not left:
            return Covered(walked, Fraction(hours), arrived=False)
        speed = mph(stretch.terrain) * stretch.factor
        if stretch.miles is None or stretch.miles > left * speed:
            walked.append(stretch._replace(miles=left * speed))
            return Covered(walked, Fraction(hours), arrived=False)
        walked.append(stretch)
        left -= stretch.miles / speed
    return Covered(walked, hours - left, arrived=True)
