"""The exact odds of a Skill check. Kept apart because the dice are slow to import."""

from collections import defaultdict
from fractions import Fraction

from tallgrass.rules.dice import at_least, totals
from tallgrass.rules.watch.data import WatchRules
from tallgrass.rules.watch.food import foraged


def chance(rules: WatchRules, rank: int, bonus: int, dc: int) -> Fraction:
    """The chance to meet or beat the DC."""
    return at_least(rank, rules.check.die, dc - bonus)


def forage_odds(rules: WatchRules, rank: int, bonus: int, dc: int) -> dict[int, Fraction]:
    """The chance of each possible number of Rations, fewest first. `bonus` includes a helper."""
    odds: defaultdict[int, Fraction] = defaultdict(Fraction)
    for dice, likelihood in totals(rank, rules.check.die).items():
        odds[foraged(rules, dice + bonus, dc)] += likelihood
    return dict(odds)
