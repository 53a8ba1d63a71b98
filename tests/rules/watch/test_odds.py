from collections import Counter
from fractions import Fraction
from itertools import product
from math import ceil, prod

from hypothesis import given
from hypothesis import strategies as st

from tallgrass.rules.watch.checks import chance, forage_odds
from tallgrass.rules.watch.march import ladder, outlook
from tallgrass.rules.watch.pace import Pace, mph
from tests.support import BOOK

RULES = BOOK.watch


def test_checks_start_after_the_eighth_hour_and_climb_by_three():
    assert ladder(RULES, 8) == {}
    assert ladder(RULES, Fraction(21, 2)) == {9: 13, 10: 16, 11: 19}


@given(st.integers(1, 12), st.integers(0, 2), st.integers(8, 13), st.integers(1, 6))
def test_a_march_agrees_with_walking_every_run_of_checks(capability, fatigue, hours, rank):
    passes = {hour: chance(RULES, rank, 1, dc) for hour, dc in ladder(RULES, hours).items()}
    odds, miles = Counter(), 0
    for run in product([0, 1], repeat=len(passes)):
        p = prod(1 - q if failed else q for failed, q in zip(run, passes.values(), strict=True))
        levels = [fatigue] * 8 + [fatigue + sum(run[: n + 1]) for n in range(len(run))]
        odds[sum(run)] += p
        miles += p * sum(ceil(max(1, capability - 2 * level) / 2) for level in levels)
    speeds = [mph(RULES, Pace(capability, fatigue + n)) for n in range(len(passes) + 1)]
    result = outlook(RULES, speeds, hours, passes)
    assert list(result.failures.items()) == sorted((+odds).items())
    assert result.expected_miles == miles
    assert result.expected_failures == sum(1 - q for q in passes.values())


@given(st.integers(1, 4), st.integers(-3, 8), st.integers(1, 25))
def test_foraging_odds_agree_with_counting_every_roll(rank, bonus, dc):
    over = [sum(dice) + bonus - dc for dice in product(range(1, 7), repeat=rank)]
    ways = Counter(0 if by < 0 else 1 + by // 4 for by in over)
    assert forage_odds(RULES, rank, bonus, dc) == {n: Fraction(w, 6**rank) for n, w in ways.items()}
