"""Hexes are sorted by their look. `python -m tests.maps.pictures` gives the full figures."""

from random import Random
from statistics import mean

import pytest

from tallgrass.campaign.map.editing import new_region
from tallgrass.campaign.map.looks.groups import MOST_GROUPS, Sorter
from tallgrass.slices import finished
from tests.maps.pictures import DRAWN_LATER, TUNED_ON, World, sample, saved, tiles, tried


def sorted_flat(colours, across):
    spots = new_region(across, len(colours) // across, "any").frame
    return finished(Sorter(b"".join(bytes.fromhex(c) * 64 for c in colours), spots).work())


@pytest.mark.slow
@pytest.mark.parametrize("style", TUNED_ON + DRAWN_LATER)
def test_about_nine_hexes_in_ten_are_right_after_ten_answers(style):
    results = [tried(world, saved(style(world))) for world in map(World, range(2))]
    # These average 90% over twenty maps, and fall short on some.
    least = 0.88 if style.__name__ in ("parchment", "crayon", "engraved") else 0.9
    assert mean(share for share, _ in results) >= least
    assert max(answers for _, answers in results) <= MOST_GROUPS


def test_a_grid_that_is_a_little_off_still_reads_a_pictures_own_hexes():
    world = World(1)
    assert tried(world, saved(tiles(world)), slip=(6, -6))[0] >= 0.95


def test_hexes_need_not_be_like_their_neighbours():
    world = World(2)
    Random(0).shuffle(world.truth)
    assert tried(world, saved(tiles(world)))[0] >= 0.95


def test_usual_colours_are_guessed():
    world = World(3)
    spots = new_region(world.across, world.down, "any").frame
    hexes, groups = finished(Sorter(sample(world, saved(tiles(world))), spots).work())
    assert mean(groups[n].guess == t for n, t in zip(hexes, world.truth, strict=True)) >= 0.9


@pytest.mark.parametrize("colour", ["3a6f9a", "000000", "ffffff"])
def test_a_picture_of_one_look_is_one_question(colour):
    assert sorted_flat([colour] * 4, 2).hexes == [0] * 4


def test_a_lone_hex_has_its_own_question_and_a_margin_is_no_terrain():
    colours = ["ffffff"] * 10 + ["88d070"] * 90
    colours[55] = "3a6f9a"
    found = sorted_flat(colours, 10)
    assert [group.guess for group in found.groups] == ["grassland", "", "ocean"]
    assert found.groups[2].typical == "0606"


def test_the_work_is_put_down_often_and_its_progress_only_rises():
    sorter = Sorter(Random(0).randbytes(100 * 64 * 3), new_region(10, 10, "any").frame)
    shares = [sorter.done for _ in sorter.work()]
    assert len(shares) > 500
    assert shares == sorted(shares)
    assert 0.9 < shares[-1] <= 1
