from dataclasses import replace
from fractions import Fraction
from heapq import heappop, heappush
from itertools import count, product
from random import Random

import pytest

from tallgrass.rules.grid import around
from tallgrass.rules.hex.journey import travel
from tallgrass.rules.hex.mapped import hex_from
from tallgrass.rules.hex.on_map import step_on_map
from tallgrass.rules.hex.party import Party, Traveller
from tallgrass.rules.hex.state import EndDay, Enter, State
from tallgrass.rules.hex.trip import Trip, reach
from tallgrass.rules.hex.ways import MOST_STOPS, earliest_way
from tallgrass.rules.refusal import RefusedError
from tallgrass.rules.region import Bearings
from tallgrass.slices import finished
from tests.readings import reading
from tests.regions import drawn, random_region
from tests.support import BOOK

WALKER = Party((Traveller("ash", overland=5),))
TABLES = [
    BOOK,
    reading("hex.strict_cap"),
    reading("hex.all_phases", "hex.round_up"),
    reading(values={"hex.day.saved_phases": 0, "hex.cost.night": 3}),
    reading(values={"hex.day.saved_phases": 2, "hex.terrain.forest": "7/3", "hex.day.phases": 2}),
]


def way(region, *spots, party=WALKER, allowed=None):
    return finished(earliest_way(BOOK.hex, party, region, State(), spots, allowed))


def outcome(state):
    return state.day, state.phase, -state.points


def by_brute_force(rules, party, region, state, spots, allowed):
    """Every state that any way passes through, in order of time, with none taken to beat another.

    None if there is no way: a state that differs only in its day is not tried twice.
    """
    trip, order, seen = Trip(party=party, start=state, hexes=()), count(), set()
    queue, best = [(state.day, state.phase, 0, state, spots[0], tuple(spots[1:]))], None
    while queue and not (best and queue[0][:2] > best[:2]):
        *_, state, at, stops = heappop(queue)
        while stops[:1] == (at,):
            stops = stops[1:]
        if not stops:
            best = min(best or outcome(state), outcome(state))
        elif (key := (state._replace(day=1, harm=(), paid=None), at, stops)) not in seen:
            seen.add(key)
            near = [to for to in around(at) if to in allowed]
            for place in {
                hex_from(region, at, to, follow_route=f) for to, f in product(near, [0, 1])
            }:
                try:
                    *_, (end, _) = reach(rules, trip, state, place)
                except RefusedError:
                    continue
                heappush(queue, (end.day, end.phase, next(order) + 1, end, place.at, stops))
    return best


def made_up(seed):
    dice = Random(seed)
    rules, region = dice.choice(TABLES).hex, random_region(dice, dice.randint(2, 4), 3)
    speeds = [Fraction(dice.choice(["1", "2", "5/2", "3", "10/3", "5", "8"])) for _ in range(3)]
    gaits = {"overland": speeds[0], "swim": dice.choice([0, speeds[1]]), "fly": speeds[2]}
    party = Party(
        (Traveller("a", naturewalk=frozenset(dice.sample([*rules.terrain], 2)), **gaits),)
    )
    spots = dice.choices([*region.terrain], k=dice.choice([2, 2, 3, 4]))
    goal = hex_from(
        region, spots[0], dice.choice([s for s in around(spots[0]) if s in region.terrain])
    )
    saving = dice.random() < 0.3
    state = State(
        phase=dice.randint(0, rules.day.phases),
        points=Fraction(dice.randint(0, 28), 2),
        earned_at=dice.choice([Fraction(0), *speeds]),
        terrain=region.terrain[spots[0]],
        weather_cost=Fraction(seed % 3 and seed % 7, 2),
        saving_up=saving,
        saving_for=goal if saving else None,
    )
    allowed = {spot for spot in region.terrain if dice.random() < 0.9}
    return rules, party, region, state, spots, allowed


def played(rules, party, region, state, start, hexes):
    bearings = Bearings(start)
    for place in hexes:
        while True:
            state, bearings, _ = step_on_map(rules, party, region, state, bearings, Enter(place))
            if bearings.at == place.at:
                break
            night = EndDay("march" if state.marching(rules) else "camp")
            state, bearings, _ = step_on_map(rules, party, region, state, bearings, night)
    return state


@pytest.mark.parametrize("seed", range(80))
def test_no_way_arrives_earlier_or_with_more_points(seed):
    rules, party, region, state, spots, allowed = case = made_up(seed)
    if (best := by_brute_force(*case)) is None:
        with pytest.raises(RefusedError):
            finished(earliest_way(*case))
        return
    path, trip = finished(earliest_way(*case))
    assert outcome(played(rules, party, region, state, spots[0], trip.hexes)) == best
    assert not path or travel(rules, trip).arrival == best[:2]
    assert {*path} <= allowed
    assert (spots[0], *path)[-1] == spots[-1]


@pytest.mark.parametrize(("rows", "points"), [("gff mgg gcf", 12), ("ggm gcc cgm", 14)])
def test_on_a_night_march_the_earlier_arrival_is_not_always_the_better(rows, points):
    rules, region = reading(values={"hex.cost.night": 3}).hex, drawn(rows)
    state = State(phase=3, points=Fraction(points), earned_at=Fraction(5), terrain="grassland")
    case = rules, WALKER, region, state, ["0101", "0303"], {*region.terrain}
    hexes = finished(earliest_way(*case)).trip.hexes
    assert outcome(played(*case[:4], "0101", hexes)) == by_brute_force(*case)


def test_a_road_is_worth_a_detour_and_a_slow_one_is_left():
    region = drawn("gmmmg ggggg", "0101-0102-0502-0501 road")
    assert way(region, "0101", "0501").path == ("0102", "0202", "0302", "0402", "0502", "0501")
    region = drawn("ggg", "0101-0301 road")
    slow = replace(region, routes=(region.routes[0]._replace(speed=3),))
    assert [place.route for place in way(slow, "0101", "0301").trip.hexes] == [None, None]


def test_a_stop_is_passed_on_the_way():
    assert way(drawn("ggg"), "0201", "0101", "0101", "0301").path == ("0101", "0201", "0301")
    assert way(drawn("ggg"), "0201", "0201").path == ()


@pytest.mark.parametrize(
    ("spots", "allowed", "cause"),
    [
        (["0101", "0201", "0401"], None, "from 0201 to 0401. Ocean needs a Swim speed."),
        (["0401", "0101"], {"0101"}, "No way leads from 0401 to 0101 over known hexes."),
        (["0101", "0909"], None, "Hex 0909 is not on the map."),
        (["0101", "0909"], {"0101"}, "The party does not know hex 0909."),
        (["0101"] * (MOST_STOPS + 2), None, "up to 20 stops, counting its end."),
    ],
)
def test_no_way_is_refused_with_its_cause(spots, allowed, cause):
    with pytest.raises(RefusedError) as refused:
        way(drawn("ggog"), *spots, allowed=allowed)
    assert refused.value.message.endswith(cause)


def test_the_search_pauses_at_every_hex_and_its_work_grows_with_the_map():
    def pauses(side):
        region = random_region(Random(side), side, side, "gfm")
        spots = "0101", f"{side}{side}"
        return sum(1 for _ in earliest_way(BOOK.hex, WALKER, region, State(), spots))

    assert 0.8 * 60**2 < pauses(60) < 4.4 * pauses(30)
