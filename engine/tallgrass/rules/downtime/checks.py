"""Skill checks: one die, rolled against a target that is never clamped."""

from fractions import Fraction

from tallgrass.rules.downtime.data import DowntimeRules


def degrees(rules: DowntimeRules, target: int, roll: int) -> int:
    """A roll's Degrees of Success, or its Degrees of Failure as a negative number. Never 0."""
    amount = 1 + abs(target - roll) // rules.check.degree
    return amount if roll <= target else -amount


def success_chance(rules: DowntimeRules, target: int) -> Fraction:
    """The chance that one roll succeeds. No roll succeeds or fails automatically."""
    return Fraction(min(max(target, 0), rules.check.die), rules.check.die)
