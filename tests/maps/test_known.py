from dataclasses import replace
from fractions import Fraction
from itertools import pairwise

from hypothesis import given
from hypothesis import strategies as st

from tallgrass.campaign.players.known import known_bearings, known_region
from tallgrass.rules.grid import around, as_spots
from tallgrass.rules.region import Area, Bearings, Feature, Region, Route

REGION = Region(
    ("aab", "aab", "ccb"),
    ("grassland", "forest", "caves"),
    rivers=("0201 0202 0203",),
    bridges="0202 0203",
    routes=(
        Route("z", "Hidden Way", ("0302 0303",)),
        Route("y", "Route 1", ("0303 0202 0102 0101",), Fraction(2), False, 12, "A landslide"),
    ),
    features=(
        Feature("0102", "note", "A trap", secret=True),
        Feature("0101", "town", "Home", lodging=True),
        Feature("0303", "landmark", "Tower"),
    ),
    areas=(Area("a", "Plain", "0101", "1 Lost\n2 Nothing"),),
)
HERE = Bearings("0101", "0101 0102 0202")


def test_the_party_knows_only_what_it_has_seen_and_is_no_secret():
    assert known_region(REGION, HERE) == Region(
        ("a.", "aa"),
        ("grassland",),
        rivers=("0202",),
        bridges="0202",
        routes=(Route("1", "Route 1", ("0101 0102 0202",), Fraction(2), False),),
        features=(Feature("0101", "town", "Home", lodging=True),),
    )


def test_a_party_that_has_seen_no_hex_of_the_map_has_none():
    assert known_region(REGION, Bearings("0101", "0909")) is None
    assert known_region(None, HERE) is None
    assert known_bearings(REGION, Bearings("0101")) == Bearings()


def test_a_lost_party_stands_where_it_thinks_it_does():
    lost = replace(HERE, at="0303", thinks_at="0103", unplaced="0302 0303")
    assert known_bearings(REGION, lost) == replace(HERE, at="0103")
    assert known_region(REGION, lost).rows == ("a.", "aa", "..")


SPOTS = [f"{column:02}{row:02}" for column in range(1, 6) for row in range(1, 6)]
spots = st.sampled_from(SPOTS)


@st.composite
def walks(draw):
    walk = [draw(spots)]
    for _ in range(draw(st.integers(0, 12))):
        walk.append(draw(st.sampled_from([s for s in around(walk[-1]) if s in SPOTS])))
    return walk


def steps(paths):
    return {frozenset(step) for path in paths for step in pairwise(path.split())}


@given(st.lists(walks(), min_size=1, max_size=3), st.sets(spots, min_size=1), st.randoms())
def test_a_route_is_known_by_its_steps_in_sight_however_it_was_drawn(lines, seen, random):
    def known(paths):
        region = Region(("aaaaa",) * 5, ("forest",), routes=(Route("a", "Way", tuple(paths)),))
        return known_region(region, Bearings(known=as_spots(seen)))

    drawn = [" ".join(line) for line in lines]
    in_sight = {step for step in steps(drawn) if step <= seen}
    pieces = [*map(" ".join, in_sight), *({spot for line in lines for spot in line} & seen)]
    random.shuffle(pieces)
    assert known(drawn) == known(pieces)
    assert steps(path for route in known(drawn).routes for path in route.paths) == in_sight


def test_a_river_tells_nothing_of_where_it_runs_on():
    forked = replace(REGION, rivers=("0303 0202", "0202 0102 0103"))
    ending = replace(REGION, rivers=("0102 0202",))
    assert known_region(forked, HERE) == known_region(ending, HERE)
