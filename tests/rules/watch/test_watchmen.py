from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tallgrass.rules.refusal import RefusedError
from tallgrass.rules.watch.camping import next_watchman
from tallgrass.rules.watch.events import Camped, Tired
from tallgrass.rules.watch.rota import Shifts, fair_rota, stand
from tallgrass.rules.watch.state import Camp, EndDay, State, Tallies, Travel, Walker
from tallgrass.rules.watch.step import step
from tests.support import BOOK

RULES = BOOK.watch
PARTY = [Walker(name, name, is_trainer=True, overland=5) for name in ("Mira", "Joss", "Tam")]


def gained(rota):
    return sum(isinstance(event, Tired) for event in rota.events)


def alone(stands, watches, travel=(), **had):
    state, shifts = State(tallies=(Tallies("Mira", **had),)), Shifts(watches, travel)
    return stand(RULES, PARTY[:1], state, shifts, lambda watch, _: ["Mira"] * (watch in stands))


def fatigue(rota):
    return rota.state.of("Mira").fatigue


@pytest.mark.parametrize(("stands", "levels"), [({1, 3}, 0), ({1, 2}, 1), ({1, 2, 3}, 2)])
def test_each_watch_in_a_row_after_the_first_adds_a_level(stands, levels):
    assert gained(alone(stands, 3)) == levels


def test_time_as_watchman_is_not_rest():
    assert fatigue(alone({1}, 2, fatigue=1)) == 1
    assert fatigue(alone({1}, 2, fatigue=1, bandages=1)) == 0


def test_rest_adds_up_around_a_turn_on_watch_but_not_around_travel():
    assert fatigue(alone({2}, 3, fatigue=1)) == 0
    assert fatigue(alone((), 3, travel={2}, fatigue=1)) == 1


def test_rest_clears_only_the_fatigue_that_came_before_it():
    assert fatigue(alone({3, 4}, 4)) == 1
    assert fatigue(alone({1, 2}, 4)) == 0


@given(
    st.lists(st.tuples(st.integers(0, 2), st.integers(0, 1)), min_size=1, max_size=3),
    st.builds(Shifts, st.integers(1, 5), st.sets(st.integers(1, 5)), st.just(0)),
)
def test_the_fair_rota_is_even_and_no_rota_tires_people_less(people, shifts):
    party = PARTY[: len(people)]
    pairs = zip(party, people, strict=True)
    state = State(tallies=tuple(Tallies(m.id, n, in_a_row=run) for m, (n, run) in pairs))
    rotas = (
        stand(RULES, party, state, shifts, lambda watch, _, order=order: [order[watch - 1].id])
        for order in product(party, repeat=shifts.watches)
    )
    fair = fair_rota(RULES, party, state, shifts)
    turns = [len(fair.stood_by(member.id)) for member in party]
    assert [len(ids) for ids in fair.watchmen] == [1] * shifts.watches
    assert max(turns) - min(turns) <= 1
    assert gained(fair) == min(map(gained, rotas))


def test_the_fatigued_take_their_turn_on_the_road():
    rota = fair_rota(RULES, PARTY, State(tallies=(Tallies("Tam", 1),)), Shifts(3, {1}))
    assert rota.watchmen == [("Tam",), ("Mira",), ("Joss",)]


def midway(*last, party=PARTY):
    """An hour into a forced march, with Joss on watch for the Watch before it."""
    state = State()
    for ids in (("Mira",), ("Joss",), last):
        state, _ = step(RULES, party, state, Travel((), ids))
    return state


def test_whoever_begins_a_watch_sees_it_out_when_the_day_ends():
    assert next_watchman(RULES, PARTY, midway("Joss")) == ("Joss",)
    _, events = step(RULES, PARTY, midway("Joss"), EndDay())
    assert events[:2] == [Camped(3, ("Joss",)), Tired("Joss", 1)]


@pytest.mark.parametrize("command", [Camp(("Tam",)), Camp(()), Travel((), ("Joss", "Tam"))])
def test_nobody_else_takes_over_in_mid_watch(command):
    with pytest.raises(RefusedError, match="Joss began this Watch"):
        step(RULES, PARTY, midway("Joss"), command)


def test_the_next_watch_is_anyones():
    state, _ = step(RULES, PARTY, midway("Joss"), Camp(("Joss",)))
    assert step(RULES, PARTY, state, Camp(("Tam",)))[1][0] == Camped(4, ("Tam",))


@pytest.mark.parametrize("begun", [(), ("Gone",)])
def test_a_watch_with_no_watchman_on_record_is_anyones(begun):
    state = midway("Joss")._replace(watchmen=begun)
    assert step(RULES, PARTY, state, Camp(("Tam",)))[1][0] == Camped(3, ("Tam",))


def test_a_watchman_put_back_in_its_ball_still_sees_the_watch_out():
    owl = Walker("Owl", "Owl", is_trainer=False, overland=5)
    state = midway("Tam", "Owl", party=[*PARTY, owl])
    _, events = step(RULES, [*PARTY, owl._replace(in_ball=True)], state, Camp(("Tam",)))
    assert events[0] == Camped(3, ("Tam", "Owl"))
