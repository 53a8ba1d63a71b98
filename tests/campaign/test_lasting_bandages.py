"""The other reading of a Bandage: it lasts its hours, and speeds every level meanwhile."""

from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tallgrass.campaign.journal.words import told
from tallgrass.rules.watch.fatigue import recovery_hours, rest
from tallgrass.rules.watch.rota import Shifts, stand
from tallgrass.rules.watch.state import State, Tallies, Walker
from tests.campaign.table import Table
from tests.readings import reading
from tests.support import BOOK, answer, figures

LASTS = reading("watch.bandage_lasts")
SHORT = reading("watch.bandage_lasts", values={"watch.health.bandage_hours": 4})


@pytest.mark.parametrize(
    ("book", "inputs", "hours"),
    [
        (BOOK, "fatigue=2 bandages=1", 9),
        (BOOK, "fatigue=2 bandage_left=3", 12),
        (LASTS, "fatigue=2 bandages=1", 6),
        (LASTS, "fatigue=3 bandages=1", 12),
        (LASTS, "fatigue=3 bandages=5", 9),
        (LASTS, "fatigue=2", 12),
        (LASTS, "fatigue=2 bandage_left=3", 9),
        (SHORT, "fatigue=2 bandages=1", 8),
    ],
)
def test_a_bandage_speeds_every_level_while_it_lasts(book, inputs, hours):
    assert figures(f"watch-recovery {inputs}", book)["hours"] == hours


def test_healing_picks_up_as_each_level_clears():
    # 3 hours at a quarter, 3 at a half, and 2 in full.
    call = "watch-recovery fatigue=2 bandages=1 rest=8 normal_hp=32"
    assert figures(call, LASTS)["healed"] == 17
    assert "2 levels × 3 = 6 hours (your table's reading)" in answer(call, LASTS).steps[1].text


@given(st.sampled_from([LASTS, SHORT]), st.integers(0, 6), st.integers(0, 3), st.integers(0, 30))
def test_a_rest_matches_one_counted_hour_by_hour(book, fatigue, bandages, hours):
    rules = book.watch
    owed, stock, worn = Fraction(fatigue), bandages, 0
    for _ in range(hours):
        if owed > 0 and stock and not worn:
            stock, worn = stock - 1, rules.health.bandage_hours
        owed -= Fraction(1, 3 if worn else 6)
        worn = max(worn - 1, 0)
    rested = rest(rules, fatigue, bandages, hours)
    assert (rested.bandages, rested.bandage_left) == (stock, worn)
    assert rested.fatigue - Fraction(rested.spare_hours, 6) == max(owed, 0)
    assert (hours >= recovery_hours(rules, fatigue, bandages)) == (owed <= 0)


@pytest.mark.parametrize(
    ("stands", "travel", "watches", "left"),
    [((), (), 2, 0), ({1}, (), 3, 0), ({2}, (), 2, 1), ({2}, (), 3, 0), ((), {2}, 3, 1)],
)
def test_a_bandage_runs_down_on_watch_and_on_the_road(stands, travel, watches, left):
    party, state = [Walker("a", "", True)], State(bandages=1, tallies=(Tallies("a", 2),))
    shifts = Shifts(watches, travel)
    end = stand(LASTS.watch, party, state, shifts, lambda n, _: ["a"] * (n in stands)).state
    assert (end.of("a").fatigue, end.bandages, end.of("a").bandage_left) == (left, 0, 0)


def test_the_rota_counts_what_is_left_of_a_bandage():
    steps = answer("watch-rota watches=1 person=fatigue=2:bandages=1", LASTS).steps
    assert "another 2 hours" in steps[-1].text


def test_play_spends_one_bandage_on_two_levels():
    table = Table(book=LASTS, game="watch")
    table.add("trainer")
    table.add("trainer")
    tired = table.add("pokemon", name="Corsola")
    table.set("watch", bandages=3).set(f"tallies.{tired}", fatigue=2).play("camp")
    assert "Corsola uses 1 Bandage, with 2 hours still to run (your table's reading)." in [
        line.text for line in told(table.events)
    ]
    assert table.campaign.watch.of(tired).fatigue == 1
    state = table.play("camp").campaign.watch
    assert (state.of(tired).fatigue, state.of(tired).bandage_left, state.bandages) == (0, 0, 2)
