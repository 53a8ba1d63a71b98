"""The forced march: its checks, and where their odds lead."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from fractions import Fraction
from math import ceil
from typing import NamedTuple

from tallgrass.notation import Exact
from tallgrass.rules.watch.data import WatchRules


class Outlook(NamedTuple):
    """`failures` is the chance of each possible number of failed checks, fewest first."""

    failures: Mapping[int, Fraction]
    expected_failures: Fraction
    expected_miles: Fraction


def checked_hours(rules: WatchRules, hours: Exact) -> range:
    """The hours of a march that start with a check, counting its first hour as 1."""
    return range(rules.march.hours + 1, ceil(hours) + 1)


def dc_of(rules: WatchRules, hour: int) -> int:
    return rules.march.dc + (hour - rules.march.hours - 1) * rules.march.dc_step


def ladder(rules: WatchRules, hours: Exact, modifier: int = 0) -> dict[int, int]:
    """The DC of each checked hour. `modifier` is the GM's, for the conditions."""
    return {hour: dc_of(rules, hour) + modifier for hour in checked_hours(rules, hours)}


def outlook(
    rules: WatchRules, speeds: Sequence[Fraction], hours: Exact, passes: Mapping[int, Exact]
) -> Outlook:
    """Where a march of `hours` leads. A failure slows the hour that it starts.

    `speeds` has the miles an hour after no failure, after one, and so on. `passes` gives the
    chance to pass for each hour of the ladder: 1 or 0 for a check already made. With every check
    made, the expected miles are the miles walked.
    """
    miles = speeds[0] * min(hours, rules.march.hours)
    odds = {0: Fraction(1)}
    for hour in checked_hours(rules, hours):
        odds = _after_check(odds, passes[hour])
        miles += min(1, hours - hour + 1) * sum(p * speeds[n] for n, p in odds.items())
    return Outlook(odds, sum((n * p for n, p in odds.items()), Fraction(0)), miles)


def _after_check(odds: Mapping[int, Fraction], passing: Exact) -> dict[int, Fraction]:
    after: defaultdict[int, Fraction] = defaultdict(Fraction)
    for failures, likelihood in odds.items():
        if passing > 0:
            after[failures] += likelihood * passing
        if passing < 1:
            after[failures + 1] += likelihood * (1 - passing)
    return dict(after)
