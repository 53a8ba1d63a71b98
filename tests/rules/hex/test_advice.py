from dataclasses import replace
from fractions import Fraction
from itertools import product
from random import Random

import pytest

from tallgrass.rules.hex.advice import Remedy, advise, needs_advice
from tallgrass.rules.hex.food import Creature
from tallgrass.rules.hex.journey import travel
from tallgrass.rules.hex.movement import Move, ban
from tallgrass.rules.hex.party import Party, Traveller
from tallgrass.rules.hex.state import Hex, State
from tallgrass.rules.hex.trip import Trip
from tallgrass.slices import finished
from tests.support import BOOK

RULES = BOOK.hex
OPTIONS = [option for option in RULES.option if option != "survey"]  # it does what combing does
CREATURES = [
    Creature("small", ("phototroph",)),
    Creature("small", ("terravore",)),
    Creature("small", ("ergovore",)),
    Creature("large", ("phototroph", "herbivore")),
    Creature("large", ("terravore", "herbivore")),
    Creature("mini", ("herbivore",)),
    Creature("mini", ("phototroph", "herbivore")),
]


def options_in(terrain):
    return [option for option in OPTIONS if not ban(RULES, Move(terrain=terrain, option=option))]


def troubled_trip(dice, length=4, weather=0):
    terrains = dice.choices(["caves", "caves", "ocean", "forest", "grassland"], k=length + 1)
    leader = Traveller(
        "leader",
        creature=Creature(eats=Fraction(dice.choice([0, 0, 2, 3, 6]), 2)),
        overland=dice.randint(2, 5),
        swim=dice.randint(2, 5),
        survival=dice.randint(0, 9),
    )
    others = (
        Traveller(str(n), str(n), creature, in_ball=True)
        for n, creature in enumerate(dice.sample(CREATURES, dice.randint(0, 3)))
    )
    start = State(stock=Fraction(dice.choice([0, 0, 1, 3, 6, 30]))).put_in(terrains.pop())
    phase, nights = dice.choice([0, 0, 0, 1, 3]), dice.sample(range(1, 5), 3)
    if weather:
        phase, start = phase or 1, start._replace(weather_cost=Fraction(weather))
    trip = Trip(
        hexes=tuple(Hex(t, dice.choice(["normal", *options_in(t)])) for t in terrains),
        party=Party((leader, *others)),
        start=start._replace(phase=phase, points=Fraction(dice.randint(0, 5) * bool(phase))),
        marches=frozenset(nights[: dice.choice([0, 0, 1, 2])]),
        lodgings=frozenset(nights[2:] if dice.random() < 0.3 else ()),
    )
    return trip if needs_advice(travel(RULES, trip)) else troubled_trip(dice, length, weather)


def advised(trip):
    return finished(advise(RULES, trip, travel(RULES, trip)))


def fed_and_no_worse(journey, before):
    was = {harm.id: harm for harm in before.end.harm}
    return journey.food_lasts and all(
        harm.id in was
        and harm.body_damage <= was[harm.id].body_damage
        and harm.mind_damage <= was[harm.id].mind_damage
        for harm in journey.end.harm
    )


@pytest.mark.parametrize("seed", range(26))
def test_advice_harms_nobody_and_has_the_fewest_starve_then_fewest_changes_then_arrives_first(seed):
    trip = troubled_trip(Random(seed), weather=seed % 2 + 1 if seed >= 20 else 0)
    before, remedy = travel(RULES, trip), advised(trip).remedy
    trip = replace(trip, marches=trip.marches.intersection(before.nights))

    def score(options):
        journey = travel(RULES, trip.with_options(options))
        changes = sum(option != trip.hexes[n].option for n, option in options.items())
        good = fed_and_no_worse(journey, before)
        return (len(journey.starving), changes, journey.arrival) if good else None

    every = (dict(enumerate(o)) for o in product(*(options_in(h.terrain) for h in trip.hexes)))
    best = min(filter(None, map(score, every)), default=None)
    assert score({} if remedy == "none helps" else remedy.options) == best


@pytest.mark.parametrize("seed", range(60))
def test_what_is_bought_makes_the_food_last_harms_nobody_and_one_less_would_not_do(seed):
    trip = troubled_trip(Random(seed))

    def with_more(stock):
        start = trip.start._replace(stock=trip.start.stock + stock)
        return travel(RULES, replace(trip, start=start))

    buy = advised(trip).buy
    assert fed_and_no_worse(with_more(buy), with_more(0))
    assert not buy or not with_more(max(buy - 1, 0)).food_lasts


def test_the_search_prefers_a_normal_pace_to_a_needless_hurry():
    hexes = (Hex("mountain", "comb"), Hex("forest", "comb"))
    trip = Trip(hexes=hexes, party=Party((Traveller("a", overland=6),)), start=State())
    assert advised(trip).remedy.options == {0: "normal"}


def test_a_search_cut_short_gives_the_best_so_far_or_says_that_it_has_none(monkeypatch):
    leaf = Traveller("leaf", creature=CREATURES[0], in_ball=True)
    party = Party((Traveller("a", overland=5, survival=20), leaf))
    trip = Trip(hexes=(*[Hex("forest")] * 3, *[Hex("caves")] * 20), party=party, start=State())
    kinds = set()
    for work in (10, 1000):
        monkeypatch.setattr("tallgrass.rules.hex.food_search._MOST_WORK", work)
        remedy = advised(trip).remedy
        kinds.add(remedy.journey.food_lasts if isinstance(remedy, Remedy) else remedy)
    assert kinds == {"too many ways", True}
