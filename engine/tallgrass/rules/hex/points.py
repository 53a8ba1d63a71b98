"""How Movement Points are saved and converted."""

from fractions import Fraction
from math import floor
from typing import Literal

from tallgrass.rules.hex.data import HexRules

Pace = Literal["overland", "swim", "fly"]


def pace_for(terrain: str) -> Pace:
    """Which of the party's speeds a hex needs."""
    return "swim" if terrain == "ocean" else "fly" if terrain == "sky" else "overland"


def rescaled(points: Fraction, old_speed: Fraction, new_speed: Fraction) -> Fraction:
    """The points in hand once the next hex needs another speed, rounded down to a half."""
    if new_speed == old_speed:
        return points
    return Fraction(floor(2 * points * new_speed / old_speed), 2)


def saved(rules: HexRules, points: Fraction, speed: Fraction) -> Fraction:
    """The points that carry into the next phase."""
    return min(points, speed * rules.day.saved_phases)


def out_of_reach(rules: HexRules, cost: Fraction, speed: Fraction) -> bool:
    """Whether a hex costs more than a party could ever hold under the cap."""
    return cost > speed * (rules.day.saved_phases + 1)
