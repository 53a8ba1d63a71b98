from dataclasses import replace
from fractions import Fraction
from random import Random

from hypothesis import given
from hypothesis import strategies as st

from tallgrass.rules.hex.food import Creature
from tallgrass.rules.hex.journey import travel
from tallgrass.rules.hex.movement import Move, ban
from tallgrass.rules.hex.party import Party, Traveller
from tallgrass.rules.hex.state import Hex, State
from tallgrass.rules.hex.trip import Trip
from tests.support import BOOK

RULES = BOOK.hex


def options_in(terrain):
    return [o for o in RULES.option if not ban(RULES, Move(terrain=terrain, option=o))]


def random_trip(dice, length, *, marches):
    terrains = dice.choices(list(RULES.terrain), k=length)
    leader = Traveller(
        "leader",
        creature=Creature(eats=Fraction(dice.randint(4, 12), 2)),
        overland=dice.randint(2, 5),
        swim=dice.randint(2, 5),
        fly=dice.randint(1, 6),
        survival=dice.randint(0, 9),
    )
    nights = dice.sample(range(1, 5), 3)
    return Trip(
        hexes=tuple(
            Hex(
                t, dice.choice(["normal", *options_in(t)]), dice.random() < 0.2, dice.random() < 0.2
            )
            for t in terrains
        ),
        party=Party((leader,)),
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
