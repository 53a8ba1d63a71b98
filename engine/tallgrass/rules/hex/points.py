"""How Movement Points are saved and converted."""

from fractions import Fraction
from math import ceil, floor
from typing import Literal, get_args

from tallgrass.rules.hex.data import HexRules

Gait = Literal["overland", "swim", "fly"]
GAITS: tuple[Gait, ...] = get_args(Gait)


def gait_for(terrain: str) -> Gait:
    """Which of the party's speeds a hex needs."""
    return "swim" if terrain == "ocean" else "fly" if terrain == "sky" else "overland"


def rescaled(points: Fraction, old_speed: Fraction, new_speed: Fraction) -> Fraction:
    """The points in hand once the party goes at another speed, rounded down to a half."""
    if new_speed == old_speed:
        return points
    return Fraction(floor(2 * points * new_speed / old_speed), 2)


def saved(rules: HexRules, points: Fraction, speed: Fraction) -> Fraction:
    """The points that carry into the next phase."""
    return min(points, speed * rules.day.saved_phases)


def moving_phases(rules: HexRules) -> int:
    """For rule text, which can follow house rules only through a function."""
    return rules.day_phases


def most_held(rules: HexRules, speed: Fraction) -> Fraction:
    """The most points that a party can hold under the cap. A dearer hex must be saved up for."""
    return speed * (rules.day.saved_phases + 1)


def too_slow_for(rules: HexRules, cost: Fraction) -> int:
    """The highest whole speed at which a hex must be saved up for."""
    return ceil(cost / most_held(rules, Fraction(1))) - 1
