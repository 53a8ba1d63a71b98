from fractions import Fraction
from itertools import product

import pytest

from tallgrass.rules.grid import DIRECTIONS
from tallgrass.rules.hex.lost import chance, difficulty, direction
from tests.support import BOOK


@pytest.mark.parametrize(
    ("terrain", "by_day", "at_night"),
    [
        ("sky", "novice", "adept"),
        ("grassland", "novice", "adept"),
        ("forest", "adept", "expert"),
        ("ocean", "expert", "master"),
        ("mountain", "expert", "master"),
    ],
)
def test_the_terrain_sets_the_tier_and_night_adds_one(terrain, by_day, at_night):
    tiers = [difficulty(BOOK.hex, terrain, night=night) for night in (False, True)]
    assert tiers == [by_day, at_night]


@pytest.mark.parametrize("dc", range(1, 23, 3))
def test_meeting_the_dc_succeeds(dc):
    wins = sum(sum(dice) + 2 >= dc for dice in product(range(1, 7), repeat=3))
    assert chance(BOOK.hex, 3, 2, dc) == Fraction(wins, 216)


def test_without_a_compass_the_d6_runs_clockwise_from_north_whatever_the_heading():
    assert [direction(d6, "sw") for d6 in range(1, 7)] == ["n", "ne", "se", "s", "sw", "nw"]


def test_with_a_compass_the_heading_turns_with_the_false_north():
    assert tuple(direction(1, way, compass=True) for way in DIRECTIONS) == DIRECTIONS
    assert direction(3, "ne", compass=True) == "s"
    assert direction(6, "nw", compass=True) == "sw"
