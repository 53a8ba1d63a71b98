import pytest

from tallgrass.rules.downtime.tutoring import Lesson, grade_at, tutor_target
from tests.support import BOOK

RULES = BOOK.downtime


def test_grade_follows_level():
    levels = (1, 14, 15, 24, 25, 34, 35, 44, 45, 100)
    assert "".join(grade_at(RULES, level) for level in levels) == "eeddccbbaa"


@pytest.mark.parametrize(("attack", "target"), [("e", 70), ("d", 60), ("c", 50), ("a", 10)])
def test_higher_grades_cost_more_than_lower_ones_give(attack, target):
    assert tutor_target(RULES, Lesson(40, attack, "c")) == target


def test_a_recording_and_a_comprehensive_manual_leave_a_penalty_of_twenty():
    regular = Lesson(40, "d", "d", recording=True, manual="comprehensive")
    assert tutor_target(RULES, regular._replace(method="indirect")) == 30
    assert tutor_target(RULES, regular) == 50


def test_a_tr_has_no_target():
    assert tutor_target(RULES, Lesson(40, "s", "e", "tr")) is None
