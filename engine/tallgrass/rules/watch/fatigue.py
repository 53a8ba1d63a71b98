"""What Fatigue does, and how rest clears it."""

from fractions import Fraction
from itertools import pairwise
from math import ceil, floor
from typing import NamedTuple

from tallgrass.notation import Exact
from tallgrass.rules.watch.data import WatchRules


class Rested(NamedTuple):
    """What is left after a rest. `spare_hours` count toward the next level, if there is one.

    `bandage_left` is the hours that a Bandage still has to run, at a table where Bandages last.
    """

    fatigue: int
    bandages: int
    spare_hours: Exact
    bandage_left: Exact = 0


def slowed(rules: WatchRules, capability: int, fatigue: int) -> int:
    """A Movement Capability under Fatigue. The minimum never raises a lower one."""
    lowest = min(capability, rules.fatigue.minimum)
    return max(lowest, capability - rules.fatigue.penalty * fatigue)


def healing_share(rules: WatchRules, fatigue: int) -> Fraction:
    """The share of normal natural healing."""
    return rules.fatigue.healing**fatigue


def healing_stretches(
    rules: WatchRules, fatigue: int, bandages: int, hours: Exact, **so_far: Exact
) -> list[tuple[Exact, Fraction]]:
    """A rest cut up where each level clears: the hours of each part, and its share of healing."""
    ends = [min(hours, recovery_hours(rules, n, bandages, **so_far)) for n in range(fatigue + 1)]
    parts = enumerate(pairwise([*ends, hours]))
    return [
        (end - start, healing_share(rules, fatigue - n)) for n, (start, end) in parts if end > start
    ]


def healing_over(
    rules: WatchRules, fatigue: int, bandages: int, hours: Exact, **so_far: Exact
) -> Fraction:
    """The share of a whole rest's natural healing, which comes evenly over its hours."""
    parts = healing_stretches(rules, fatigue, bandages, hours, **so_far)
    return sum((length * share / hours for length, share in parts), Fraction(0))


def healed(normal_hp: int, share: Fraction) -> int:
    """Hit Points are whole, and the Core book rounds down."""
    return floor(normal_hp * share)


def recovery_hours(
    rules: WatchRules, fatigue: int, bandages: int = 0, *, spare: Exact = 0, worn: Exact = 0
) -> Exact:
    """The rest that clears every level, given `spare` hours toward the first.

    A Bandage speeds one level. By the other reading it speeds all rest until its time is up,
    and `worn` is the hours left of one that is already on.
    """
    if rules.reading.bandage_lasts:
        sped = bandaged_rest(rules, fatigue, bandages, spare=spare, worn=worn)
        return sped + _owed(rules, fatigue, spare) - sped * _bandaged_rate(rules)
    bandaged = min(fatigue, bandages)
    plain = (fatigue - bandaged) * rules.fatigue.rest_hours
    return max(bandaged * rules.fatigue.bandaged_hours + plain - spare, 0)


def rest(
    rules: WatchRules,
    fatigue: int,
    bandages: int,
    hours: Exact,
    *,
    spare: Exact = 0,
    worn: Exact = 0,
) -> Rested:
    """Rest for `hours`, Bandages first. A Bandage is spent only on a level that clears.

    One that lasts is spent as it goes on, which is whenever someone Fatigued rests without one.
    """
    if rules.reading.bandage_lasts:
        lasts = rules.health.bandage_hours
        sped = min(hours, bandaged_rest(rules, fatigue, bandages, spare=spare, worn=worn))
        used = ceil(Fraction(max(sped - worn, 0), lasts))
        worth = spare + sped * _bandaged_rate(rules) + hours - sped
        cleared, over = divmod(worth, rules.fatigue.rest_hours)
        left = max(fatigue - cleared, 0)
        return Rested(
            left, bandages - used, over if left else 0, max(worn + used * lasts - hours, 0)
        )
    hours += spare
    while fatigue and hours >= (needed := recovery_hours(rules, 1, bandages)):
        fatigue, bandages, hours = fatigue - 1, max(0, bandages - 1), hours - needed
    return Rested(fatigue, bandages, hours if fatigue else 0)


def bandaged_rest(
    rules: WatchRules, fatigue: int, bandages: int, *, spare: Exact = 0, worn: Exact = 0
) -> Exact:
    """Where Bandages last: how many hours of a full recovery are spent wearing one."""
    covered = worn + bandages * rules.health.bandage_hours
    return min(covered, _owed(rules, fatigue, spare) / _bandaged_rate(rules))


def _owed(rules: WatchRules, fatigue: int, spare: Exact) -> Exact:
    """The hours still needed with no Bandage."""
    return max(fatigue * rules.fatigue.rest_hours - spare, 0)


def _bandaged_rate(rules: WatchRules) -> Fraction:
    """How many plain hours of rest one hour in a Bandage is worth."""
    return Fraction(rules.fatigue.rest_hours, rules.fatigue.bandaged_hours)
