"""The encounter roll for entering a hex, and its exact odds."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from itertools import product
from typing import TypeVar, get_args

from tallgrass.rules.hex.data import EncounterEntry, Entry, Kind

Row = TypeVar("Row", bound=Entry)

KINDS: tuple[Kind, ...] = get_args(Kind)


def sides(chart: Sequence[Entry]) -> int:
    """The size of the die that a chart is rolled with."""
    return chart[-1].high


def look_up(chart: Sequence[Row], roll: int) -> Row:
    return next(row for row in chart if row.low <= roll <= row.high)


def outcome(chart: Sequence[EncounterEntry], roll: int, *, marked_route: bool = False) -> Kind:
    """What one die gives. On a marked Route, getting Lost is nothing happening."""
    kind = look_up(chart, roll).kind
    return "nothing" if marked_route and kind == "lost" else kind


def kept_roll(
    chart: Sequence[EncounterEntry],
    rolls: Sequence[int],
    prefers: Kind | None,
    *,
    marked_route: bool = False,
) -> int:
    """The lowest die that gives the preferred result, or the lowest of all if none does."""
    wanted = [r for r in rolls if outcome(chart, r, marked_route=marked_route) == prefers]
    return min(wanted or rolls)


def odds(
    chart: Sequence[EncounterEntry], prefers: Kind | None, *, marked_route: bool = False
) -> dict[Kind, Fraction]:
    """The chance of each result: one die, or two when the option prefers a result."""
    dice = 1 if prefers is None else 2
    ways: Counter[Kind] = Counter()
    # Every roll within a row gives the same result, so a row's first roll stands for them all.
    for rows in product(chart, repeat=dice):
        kept = kept_roll(chart, [row.low for row in rows], prefers, marked_route=marked_route)
        weight = 1
        for row in rows:
            weight *= row.high - row.low + 1
        ways[outcome(chart, kept, marked_route=marked_route)] += weight
    return {kind: Fraction(ways[kind], sides(chart) ** dice) for kind in KINDS}
