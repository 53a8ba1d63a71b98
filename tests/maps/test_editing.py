from itertools import pairwise
from random import Random

import pytest

from tallgrass.campaign.map import editing
from tallgrass.rules.grid import around, distance
from tallgrass.rules.region import Bearings
from tests.regions import drawn, random_region, wandering

SEEDS = pytest.mark.parametrize("seed", range(20))


def steps(paths):
    return {frozenset(step) for path in paths for step in pairwise(path.split())}


def test_fill_stops_at_another_terrain():
    region = drawn("gmg gmg .m.")
    assert editing.flooded(region, "0101") == {"0101", "0102"}
    assert editing.flooded(region, "0303") == {"0303"}


def test_erasing_every_hex_keeps_the_frame():
    region = drawn("gf mm")
    bare = editing.painted(region, region.frame, "")
    assert (bare.terrain, bare.frame) == ({}, region.frame)


@SEEDS
def test_any_stroke_becomes_a_path_within_the_map_that_grazes_no_corner(seed):
    dice = Random(seed)
    region = editing.new_region(dice.randint(1, 9), dice.randint(1, 4), "forest")
    stroke = dice.choices(region.frame, k=5)
    path = editing.traced(region, stroke)
    assert (path[0], path[-1]) == (stroke[0], stroke[-1])
    assert {*path} <= {*region.frame}
    assert all(to in around(at) for at, to in pairwise(path))
    assert all(distance(at, beyond) == 2 for at, beyond in zip(path, path[2:], strict=False))


def test_a_stroke_between_two_ends_makes_one_river_and_a_branch_stays_apart():
    rivers = ("0102 0101", "0104 0105")
    joined = editing.with_path(rivers, ["0102", "0103", "0104"])
    assert joined == ("0101 0102 0103 0104 0105",)
    assert editing.with_path(joined, ["0103", "0102"]) == joined
    assert editing.with_path(joined, ["0203", "0103"]) == (*joined, "0203 0103")


@SEEDS
def test_drawing_adds_just_its_steps_and_rubbing_takes_just_those_at_its_hexes(seed):
    dice, spots = Random(seed), {*editing.new_region(4, 4, "forest").frame}
    paths = tuple(wandering(dice, spots, 4) for _ in range(4))
    new, rubber = wandering(dice, spots, 4), {*dice.sample(sorted(spots), 3)}
    assert steps(editing.with_path(paths, new.split())) == steps([*paths, new])
    assert steps(editing.rubbed(paths, rubber)) == {s for s in steps(paths) if not s & rubber}


@SEEDS
def test_a_map_that_is_grown_and_moved_can_be_cut_back_whole(seed):
    region = random_region(Random(seed), 6, 5)
    grown = editing.resized(region, 10, 9, "sky", 2, 3)
    assert (grown.terrain["0304"], grown.terrain["0101"]) == (region.terrain["0101"], "sky")
    assert editing.resized(grown, 6, 5, "", -2, -3) == region


def test_what_falls_outside_is_cut_off():
    region = drawn("ggg ggg", "0101-0301 river", '0301 town "Far"', '0101 town "Near"')
    cut = editing.resized(region, 2, 2, "")
    assert (cut.rivers, [town.text for town in cut.features]) == (("0101 0201",), ["Near"])
    to = editing.renumbering(region, 2, 2, 0, 1)
    assert editing.carried(Bearings("0101", "0101 0102 0301"), to) == Bearings("0102", "0102")
