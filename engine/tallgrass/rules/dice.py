"""Exact odds for the dice that more than one game rolls."""

from collections.abc import Mapping
from fractions import Fraction
from functools import lru_cache


@lru_cache(maxsize=64)
def totals(dice: int, sides: int) -> Mapping[int, Fraction]:
    """The chance of each total of `dice` dice, lowest total first."""
    import icepool  # noqa: PLC0415 (slow to import, and many answers need no odds)

    die = dice @ icepool.d(sides)
    return {total: Fraction(ways, die.denominator()) for total, ways in die.items()}


@lru_cache(maxsize=1024)
def at_least(dice: int, sides: int, total: int) -> Fraction:
    """The chance that the dice alone come to `total` or more."""
    return sum((p for rolled, p in totals(dice, sides).items() if rolled >= total), Fraction(0))
