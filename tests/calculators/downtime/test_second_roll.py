import pytest

from tests.readings import reading
from tests.support import BOOK, after, form

ADDS = reading("downtime.dof_add_up")


@pytest.mark.parametrize(
    ("call", "book", "clock"),
    [
        ("downtime-tutor skill=40 roll=31", BOOK, dict(filled=2, size=6)),
        ("downtime-tutor skill=40 filled=1 roll=73", ADDS, dict(filled=1, size=7, carried=1)),
        ("downtime-research skill=50 roll=31", BOOK, dict(filled=2, size=4)),
        ("downtime-research skill=50 roll=1", BOOK, dict(filled=4, size=4)),
        ("downtime-research skill=50 filled=9 roll=1", BOOK, dict(filled=9, size=4)),
    ],
)
def test_a_second_roll_carries_the_first_on_to_the_clock(call, book, clock):
    rolled = after(form(call, book), ("roll", "roll"))
    assert clock.items() <= rolled.values.items()
    assert rolled.roll == 50


def test_typing_over_a_roll_corrects_it():
    assert after(form("downtime-tutor roll=31"), ("set", "roll", "13")).filled == 0
