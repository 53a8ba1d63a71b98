"""The other reading of a tutor Clock: odd Degrees of Failure carry over."""

import pytest

from tallgrass.campaign.store.model import EMPTY
from tallgrass.games.downtime.sending import send
from tallgrass.rules.downtime.clocks import advance, research_clock, tutor_clock
from tallgrass.rules.downtime.state import MarkClock
from tallgrass.rules.downtime.step import step
from tests.readings import reading
from tests.support import BOOK, after, answer, figure, figures, form, refusal, tap

ADDS = reading("downtime.dof_add_up")
TUTOR = "downtime-tutor skill=40"  # a target of 50


@pytest.mark.parametrize(
    ("results", "size", "carried"),
    [([-1], 6, 1), ([-1, -1], 7, 0), ([-3, 2, -3], 9, 0), ([-1, 1], 6, 1), ([-13], 12, 0)],
)
def test_odd_dof_carry_over(results, size, carried):
    clock = tutor_clock(ADDS.downtime)
    for result in results:
        clock = advance(ADDS.downtime, clock, result)
    assert (clock.size, clock.carried) == (size, carried)


def test_a_research_clock_carries_nothing():
    assert advance(ADDS.downtime, research_clock(4), -3) == research_clock(4)


def test_carry_on_takes_the_odd_dof_to_the_next_camp():
    first = form(f"{TUTOR} roll=73", ADDS)
    assert "grows to 7 Spans, with 0 filled. Carry 1 DoF over." in first.solve().headline
    second = after(tap(first, first.solve().panels[0].actions[0]), ("set", "roll", "51"))
    assert (second.carried, figure(second, "next_size"), figure(second, "next_carried")) == (
        1,
        8,
        0,
    )


def test_a_new_clock_starts_with_none_carried():
    last = form(f"{TUTOR} filled=5 carried=1 roll=1", ADDS)
    assert tap(last, last.solve().panels[0].actions[0]).carried == 0


def test_the_working_shows_the_carried_dof():
    assert answer(f"{TUTOR} carried=1 roll=60", ADDS).steps[-1].text == (
        "(2 DoF + 1 carried) ÷ 2, rounded down, adds 1 Span to the Clock: 6 + 1 = 7, "
        "with 1 DoF to carry over (your table's reading)."
    )


def test_carried_dof_count_only_by_that_reading_and_never_make_a_whole_span():
    assert figures(f"{TUTOR} carried=1 roll=51") == figures(f"{TUTOR} roll=51")
    assert ["carried" in form(TUTOR, book).hidden() for book in (BOOK, ADDS)] == [True, False]
    assert refusal(f"{TUTOR} carried=2", ADDS).name == "carried"


@pytest.mark.parametrize(("inputs", "size"), [("carried=1", 7), ("carried=1 roll=60", 8)])
def test_a_saved_clock_keeps_and_spends_its_carried_dof(inputs, size):
    saved = send(EMPTY, form(f"{TUTOR} {inputs}", ADDS), "Surf")[0].campaign.downtime
    assert saved.clocks[0].carried == 1
    (clock,) = step(ADDS.downtime, [], saved, MarkClock(saved.clocks[0].id, -1))[0].clocks
    assert (clock.size, clock.carried) == (size, 0)
