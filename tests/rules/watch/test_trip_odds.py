"""A trip's odds, against playing out every way that the dice can fall."""

from collections import Counter
from fractions import Fraction
from itertools import product
from math import prod

import pytest

from tallgrass.rules.play import Dice, DiceDue
from tallgrass.rules.watch.camping import next_watchman
from tallgrass.rules.watch.events import Ate
from tallgrass.rules.watch.legs import following
from tallgrass.rules.watch.state import EndDay, State, Tallies, Travel, Walker
from tallgrass.rules.watch.step import step
from tallgrass.rules.watch.trip_odds import Marches, fed_chance
from tallgrass.slices import finished
from tests.readings import reading
from tests.support import form

# Small dice keep the brute force short.
BOOK = reading(
    values={
        "watch.check.die": 3,
        "watch.march.dc": 4,
        "watch.march.dc_step": 1,
        "watch.forage.margin": 2,
        "watch.terrain.forest.forage_dc": 4,
    }
)
RULES = BOOK.watch
PARTY = [
    Walker("a", "A", is_trainer=True, overland=5, survival=2, athletics=1),
    Walker("b", "B", is_trainer=True, overland=7, survival=1, athletics=3),
    Walker("p", "P", is_trainer=False, owner="b", overland=9, perception=1),
]
INPUTS = (
    "watch-trip capability=5 trainers=2 pokemon=1 dc=5 trainer=survival=2:athletics=1 "
    "trainer=survival=1:athletics=3:helper=1:capability=7"
)


def falls(die):
    sums = Counter(map(sum, product(*(range(1, sides + 1) for sides in die.throw.sides))))
    return [((die.name, total), Fraction(n, sums.total())) for total, n in sums.items()]


def brute_force(trip, hours_on, last_day):
    """The chance of arriving by the last day, and that of doing so with no meal short."""
    start = State(rations=trip.start.rations, forage_dc=5, tallies=(Tallies("a", trip.fatigue),))
    start = start._replace(weather_factor=trip.start.weather_factor)
    live, arrived = Counter({(following(start, trip.legs), True): Fraction(1)}), Counter()
    while live:
        was, live = live, Counter()
        for (state, fed), so_far in was.items():
            if not state.to_go:
                arrived[fed] += so_far
            elif state.hours_marched < hours_on(state.day):
                command = Travel(state.modes, next_watchman(RULES, PARTY, state))
                due = [e for e in step(RULES, PARTY, state, command)[1] if isinstance(e, DiceDue)]
                for fall in product(*(falls(d) for d in due if d.purpose in ("march", "forage"))):
                    dice = Dice(tuple(total for total, _ in fall))
                    then, _ = step(RULES, PARTY, state, command._replace(dice=dice))
                    tallies = tuple(sorted(had._replace(ticks=0) for had in then.tallies))
                    live[then._replace(tallies=tallies), fed] += so_far * prod(p for _, p in fall)
            elif state.day < last_day:
                then, events = step(RULES, PARTY, state, EndDay())
                short = any(event.short for event in events if isinstance(event, Ate))
                live[then, fed and not short] += so_far
    return arrived.total(), arrived[True]


@pytest.mark.parametrize("stock", [6, 7, 8])
def test_the_chance_that_foraging_feeds_everyone(stock):
    legs = "leg=8:forage leg=9:terrain=forest:forage leg=20 leg=12:forage"
    planner = form(f"{INPUTS} stock={stock} {legs}", BOOK)
    chance = finished(fed_chance(planner.trip, planner.journey))
    assert 0 < chance < 1
    assert chance == brute_force(planner.trip, lambda _: RULES.march.hours, 99)[1]


@pytest.mark.parametrize(("weather", "miles"), [("1/2", 11), ("3/2", 33)])
def test_a_forced_march_has_the_first_days_weather_where_it_is_in_the_open(weather, miles):
    legs = f"leg=3 leg=20:terrain=grassland leg={miles}"
    trip = form(f"{INPUTS} weather_factor={weather} {legs}", BOOK).trip
    forced = finished(Marches(trip).forced({1: 1, 2: 1}))
    assert 0 < forced.chance < 1
    assert forced.chance == brute_force(trip, lambda _: RULES.march.hours + 1, 2)[0]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("hours", "days", "fatigue", "miles"),
    [
        (1, range(1, 4), 0, 44),
        (2, range(2, 4), 1, 38),
        (3, range(2, 3), 0, 19),
        (3, range(1, 3), 0, 26),
    ],
)
def test_the_chance_that_a_forced_march_arrives(hours, days, fatigue, miles):
    legs = f"leg=9:terrain=forest leg=9:cautious:factor=3/4 leg={miles + 2}"
    trip = form(f"{INPUTS} fatigue={fatigue} {legs}", BOOK).trip
    forced = finished(Marches(trip).forced(dict.fromkeys(days, hours)))
    played = brute_force(trip, lambda day: RULES.march.hours + hours * (day in days), days[-1])
    assert 0 < forced.chance < 1
    assert forced.chance == played[0]
