from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tallgrass.rules.grid import around, distance, is_spot, line, within
from tallgrass.rules.region import Bearings, Region, Route
from tallgrass.rules.schema import DataError, structure, unstructure
from tests.regions import drawn

edges = st.sampled_from([0, 1, 98, 99]) | st.integers(0, 99)
spots = st.builds("{:02}{:02}".format, edges, edges)


def test_even_columns_sit_half_a_hex_lower():
    assert around("0202") == ("0201", "0302", "0303", "0203", "0103", "0102")
    assert around("0302") == ("0301", "0401", "0402", "0303", "0202", "0201")
    assert around("0000") == (None, "0100", "0101", "0001", None, None)


@given(spots, st.integers(0, 4))
def test_rings_and_distance_agree_with_stepping(spot, rings):
    reached = {spot}
    for n in range(1, rings + 1):
        ring = {to for at in reached for to in around(at) if to} - reached
        assert {distance(spot, to) for to in ring} == {n}
        reached |= ring
    assert sorted(within(spot, rings)) == sorted(reached)


@given(spots, spots)
def test_a_line_is_a_shortest_way_over_numbered_hexes(start, end):
    way = line(start, end)
    assert (way[0], way[-1], len(way)) == (start, end, distance(start, end) + 1)
    assert all(is_spot(to) and to in around(at) for at, to in pairwise(way))


@pytest.mark.parametrize("row", ["00", "01", "99"])
def test_a_line_along_a_row_keeps_to_it(row):
    for first in (1, 2):
        along = [f"{column:02}{row}" for column in range(first, first + 7)]
        assert line(along[0], along[-1]) == along == line(along[-1], along[0])[::-1]


def test_a_region_is_stored_and_read_back_whole():
    region = drawn("gf .m", '0101 town "Elm"', "0101-0202 road", "0201-0202 river")
    assert region.terrain == {"0101": "grassland", "0201": "forest", "0202": "mountain"}
    assert structure(Region, unstructure(region, sparse=True)) == region


@pytest.mark.parametrize(
    ("make", "key"),
    [
        (lambda: Region(("..", ".")), "rows"),
        (lambda: Region(("ab",), ("forest",)), "rows"),
        (lambda: Region(("..",), left=99), "rows"),
        (lambda: Region((".",), rivers=("0101 0103",)), "rivers"),
        (lambda: Region((".",), routes=(Route("a", "A", ("101",)),)), "routes"),
        (lambda: Bearings(at="0101 0102"), "at"),
    ],
)
def test_a_damaged_region_is_refused(make, key):
    with pytest.raises(DataError) as refused:
        make()
    assert refused.value.key == key
