"""How fast a traveller goes, and what hustling costs."""

from collections.abc import Collection
from fractions import Fraction
from functools import lru_cache
from math import ceil, prod
from typing import NamedTuple

from tallgrass.notation import Exact
from tallgrass.rules.watch.data import WatchRules
from tallgrass.rules.watch.fatigue import slowed

_HOURS_IN_A_DAY = 24
_PRINTED_MIX = frozenset({"cautious", "explore"})


class Pace(NamedTuple):
    """All that sets a speed. `modes` holds keys of the rule data's `mode` table."""

    capability: int
    fatigue: int = 0
    modes: tuple[str, ...] = ()
    terrain_factor: Fraction = Fraction(1)


def overland(rules: WatchRules, athletics: int, acrobatics: int) -> int:
    """A Trainer's Overland Capability, from those two Ranks."""
    return rules.overland.base + (athletics + acrobatics) // rules.overland.divisor


def base_mph(rules: WatchRules, capability: int, fatigue: int = 0) -> int:
    """Miles an hour before modes and terrain. Nothing after this is rounded."""
    return ceil(slowed(rules, capability, fatigue) / rules.speed.divisor)


def mode_factor(rules: WatchRules, modes: Collection[str]) -> Fraction:
    return Fraction(prod(rules.mode[mode].speed for mode in modes))


@lru_cache(maxsize=256)
def mph(rules: WatchRules, pace: Pace) -> Fraction:
    base = base_mph(rules, pace.capability, pace.fatigue)
    return base * mode_factor(rules, pace.modes) * pace.terrain_factor


def miles_per_watch(rules: WatchRules, pace: Pace) -> Fraction:
    return mph(rules, pace) * rules.time.watch_hours


def navigation(rules: WatchRules, modes: Collection[str]) -> int:
    """The modifier to Navigation checks."""
    return sum(rules.mode[mode].navigation for mode in modes)


def mix_needs_gm(modes: Collection[str]) -> bool:
    """Whether these modes are a mix that the game does not provide for."""
    return len(modes) > 1 and set(modes) != _PRINTED_MIX


def watches_a_day(rules: WatchRules) -> int:
    return ceil(_HOURS_IN_A_DAY / rules.time.watch_hours)


def watches_begun(rules: WatchRules, hours: Exact, *, resting: bool = False) -> int:
    """The Watches that `hours` of travel touch, starting as one begins.

    With `resting`, the party stops after each day's march, and sets out on a fresh Watch.
    """
    days, left = divmod(hours, rules.march.hours) if resting else (0, hours)
    length = Fraction(rules.time.watch_hours)
    return days * ceil(rules.march.hours / length) + ceil(left / length)


def hustle_injuries(rules: WatchRules, hours: Exact, *, resting: bool = False) -> int:
    """Injuries from hustling for `hours`. Part of a Watch costs as much as all of it."""
    return watches_begun(rules, hours, resting=resting) * rules.hustle.injuries
