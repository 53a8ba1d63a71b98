from dataclasses import replace
from fractions import Fraction
from itertools import groupby, product
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tallgrass.rules.hex.food import Creature
from tallgrass.rules.hex.food_search import fewest_changes
from tallgrass.rules.hex.journey import travel
from tallgrass.rules.hex.movement import Move, ban
from tallgrass.rules.hex.party import Party, Traveller
from tallgrass.rules.hex.state import Hex, State
from tallgrass.rules.hex.trip import Trip
from tests.support import BOOK

RULES = BOOK.hex


def options_in(terrain):
    return [o for o in RULES.option if not ban(RULES, Move(terrain=terrain, option=o))]


def random_trip(dice, length, *, marches, diets=False):
    """With `diets`, the meal depends on where the day was spent."""
    terrains = dice.choices(
        ["caves", "ocean", "forest"] if diets else list(RULES.terrain), k=length
    )
    leader = Traveller(
        "leader",
        creature=Creature(eats=Fraction(dice.randint(0 if diets else 4, 12), 2)),
        overland=dice.randint(2, 5),
        swim=dice.randint(2, 5),
        fly=dice.randint(1, 6),
        survival=dice.randint(0, 9),
    )
    special = [
        Traveller(diet, diet, Creature("large", (diet, "herbivore")), in_ball=True)
        for diet in ("phototroph", "terravore") * diets
    ]
    nights = dice.sample(range(1, 5), 3)
    return Trip(
        hexes=tuple(
            Hex(
                t, dice.choice(["normal", *options_in(t)]), dice.random() < 0.2, dice.random() < 0.2
            )
            for t in terrains
        ),
        party=Party((leader, *special)),
        start=State(stock=Fraction(dice.randint(0, 6))),
        marches=frozenset(nights[: dice.randint(1, 2)] if marches else ()),
        lodgings=frozenset(nights[2:] if dice.random() < 0.3 else ()),
    )


seeds = st.integers(0, 10**6).map(Random)


@given(seeds, st.booleans())
def test_food_is_conserved(dice, marches):
    trip = random_trip(dice, 15, marches=marches)
    journey = travel(RULES, trip)
    foraged = sum(day.foraged for day in journey.days)
    eaten = sum(night.needed for night in journey.nights.values()) - journey.short
    assert trip.start.stock + foraged - eaten == journey.end.stock >= 0


@given(seeds, st.booleans())
def test_every_hex_is_entered_once_in_order(dice, marches):
    journey = travel(RULES, random_trip(dice, 15, marches=marches))
    assert [leg.position for leg in journey.legs] == list(range(15))


@given(seeds)
def test_without_marches_a_dearer_hex_never_brings_arrival_forward(dice):
    trip = random_trip(dice, 8, marches=False)
    at = dice.randrange(8)

    def arrival(cost):
        hexes = (*trip.hexes[:at], trip.hexes[at]._replace(cost=cost), *trip.hexes[at + 1 :])
        return travel(RULES, replace(trip, hexes=hexes)).arrival

    arrivals = [arrival(Fraction(halves, 2)) for halves in range(30)]
    assert arrivals == sorted(arrivals)


def searched(trip):
    search = fewest_changes(RULES, trip)
    while True:
        try:
            next(search)
        except StopIteration as finished:
            return finished.value


@pytest.mark.slow
@pytest.mark.parametrize(("marches", "diets"), [(False, False), (True, False), (False, True)])
@pytest.mark.parametrize("seed", range(15))
def test_the_search_matches_brute_force(seed, marches, diets):
    dice = Random(seed)
    while not travel(RULES, trip := random_trip(dice, 4, marches=marches, diets=diets)).short:
        pass

    def changed(options):
        return sum(option != trip.hexes[n].option for n, option in options.items())

    def score(options):
        journey = travel(RULES, trip.with_options(options))
        return None if journey.short else (changed(options), journey.arrival)

    every = [dict(enumerate(o)) for o in product(*(options_in(h.terrain) for h in trip.hexes))]
    alike = (ways for _, ways in groupby(sorted(every, key=changed), changed))
    bests = (min(filter(None, map(score, ways)), default=None) for ways in alike)
    best = next(filter(None, bests), None)
    changes = searched(trip)
    assert (None if changes is None else score(changes)) == best
    assert (changes is None) == (best is None)


def test_the_search_prefers_a_normal_pace_to_a_needless_hurry():
    hexes = (Hex("mountain", "comb"), Hex("forest", "comb"))
    trip = Trip(hexes=hexes, party=Party((Traveller("a", overland=6),)), start=State())
    assert searched(trip) == {0: "normal"}
