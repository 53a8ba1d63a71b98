from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tallgrass.rules.watch.rota import Person, after_rota, fair_rota
from tests.support import BOOK

RULES = BOOK.watch

parties = st.lists(
    st.builds(Person, fatigue=st.integers(0, 2), in_a_row=st.integers(0, 1)), min_size=1, max_size=3
)


@pytest.mark.parametrize(("stands", "gained"), [({1, 3}, 0), ({1, 2}, 1), ({1, 2, 3}, 2)])
def test_each_watch_in_a_row_after_the_first_adds_a_level(stands, gained):
    assert after_rota(RULES, Person(), stands, 3).gained == gained


def test_time_as_watchman_is_not_rest():
    assert after_rota(RULES, Person(fatigue=1), {1}, 2).fatigue == 1
    assert after_rota(RULES, Person(fatigue=1, bandages=1), {1}, 2).fatigue == 0


def test_rest_adds_up_around_a_turn_on_watch_but_not_around_travel():
    assert after_rota(RULES, Person(fatigue=1), {2}, 3).fatigue == 0
    assert after_rota(RULES, Person(fatigue=1), (), 3, travel={2}).fatigue == 1


def test_rest_clears_only_the_fatigue_that_came_before_it():
    assert after_rota(RULES, Person(), {3, 4}, 4).fatigue == 1
    assert after_rota(RULES, Person(), {1, 2}, 4).fatigue == 0


@given(parties, st.integers(1, 5), st.sets(st.integers(1, 5)))
def test_the_fair_rota_is_even_and_no_rota_tires_people_less(people, watches, travel):
    def gained(turns):
        pairs = zip(people, turns, strict=True)
        return sum(after_rota(RULES, p, stands, watches, travel).gained for p, stands in pairs)

    everyone = range(len(people))
    rotas = (
        [[w for w, who in enumerate(order, 1) if who == n] for n in everyone]
        for order in product(everyone, repeat=watches)
    )
    fair = fair_rota(RULES, people, watches, travel)
    assert sorted(w for stands in fair for w in stands) == list(range(1, watches + 1))
    assert max(map(len, fair)) - min(map(len, fair)) <= 1
    assert gained(fair) == min(map(gained, rotas))


def test_the_fatigued_take_their_turn_on_the_road():
    people = [Person(), Person(), Person(fatigue=1)]
    assert fair_rota(RULES, people, 3, travel={1}) == [[2], [3], [1]]
