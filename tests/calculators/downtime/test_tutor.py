import pytest

from tallgrass.calculators.panels import Note, Odds, Table, Wheel
from tallgrass.rules.loading import load_rulebook
from tests.support import answer, figures, form, refusal, tap

TM_LESSON = "downtime-tutor skill=40 attack_grade=c student_grade=d method=tm type_match=yes"


def panels(call, kind):
    return [panel for panel in answer(call).panels if isinstance(panel, kind)]


def carried_on(call):
    """The Clock and the roll after a tap on the answer's one button."""
    calculator = form(call)
    (button,) = panels(call, Note)[0].actions
    calculator = tap(calculator, button)
    return calculator.filled, calculator.size, calculator.roll


def test_a_failed_tm_lesson_grows_the_clock():
    assert figures(f"{TM_LESSON} roll=73") == {
        "target": 50,
        "size": 4,
        "chance": 0.5,
        "expected_rolls": pytest.approx(5.1930, abs=1e-4),
        "degrees": -3,
        "next_filled": 0,
        "next_size": 5,
    }


def test_indirect_tutoring_with_both_aids():
    found = figures(
        "downtime-tutor skill=40 attack_grade=d student_grade=d method=indirect"
        " recording=yes manual=comprehensive"
    )
    assert (found["target"], found["degrees"]) == (30, None)
    assert found["expected_rolls"] == pytest.approx(20.4617, abs=1e-4)


def test_aids_do_not_help_regular_tutoring_and_the_working_says_so():
    call = "downtime-tutor skill=40 recording=yes"
    assert figures(call)["target"] == 50
    assert "downtime/indirect-aids" in [step.rule for step in answer(call).steps]


def test_a_level_sets_the_students_grade():
    assert figures("downtime-tutor skill=40 attack_grade=d level=25")["target"] == 60


def test_a_tr_needs_no_roll():
    found = figures("downtime-tutor method=tr roll=100")
    assert found == dict.fromkeys(figures("downtime-tutor")) | {"expected_rolls": 0}


def test_a_target_of_zero_never_succeeds_but_still_grows_the_clock():
    call = "downtime-tutor skill=-10 roll=100"
    found = figures(call)
    assert (found["chance"], found["expected_rolls"], found["next_size"]) == (0, None, 11)
    assert panels(call, Odds) == []


def test_a_target_over_the_die_still_counts_its_degrees():
    found = figures("downtime-tutor skill=140 roll=100")
    assert (found["chance"], found["expected_rolls"], found["degrees"]) == (1, 1, 6)


def test_no_roll_changes_a_full_clock():
    found = figures("downtime-tutor filled=6 roll=99")
    assert (found["expected_rolls"], found["degrees"], found["next_size"]) == (0, -5, 6)


@pytest.mark.parametrize(
    ("inputs", "name"),
    [
        ("filled=7", "filled"),
        ("filled=5 type_match=yes", "filled"),
        ("size=13", "size"),
        ("roll=0", "roll"),
        ("roll=101", "roll"),
    ],
)
def test_an_impossible_clock_or_roll_is_refused(inputs, name):
    assert refusal(f"downtime-tutor {inputs}").name == name


def test_one_tap_carries_the_clock_on_and_clears_the_roll():
    assert carried_on(f"{TM_LESSON} filled=2 roll=73") == (2, 5, None)
    assert carried_on(f"{TM_LESSON} roll=35") == (2, 4, None)


def test_a_finished_clock_offers_a_new_one():
    assert carried_on(f"{TM_LESSON} size=5 filled=4 roll=1") == (0, None, None)


def test_the_wheel_shows_what_the_roll_gained():
    (wheel,) = panels(f"{TM_LESSON} filled=1 roll=35", Wheel)
    assert (wheel.size, wheel.filled, wheel.gained) == (4, 3, 2)


def test_the_chart_runs_from_the_first_camp_until_learning_is_nearly_sure():
    (odds,) = panels(TM_LESSON, Odds)
    assert float(odds.chances[0][1]) == 0.2
    assert odds.chances[-2][1] < 0.99
    assert odds.chances[-1][1] > 0.95


def test_methods_stand_side_by_side_for_the_same_student():
    (table,) = panels(TM_LESSON, Table)
    assert [row[:2] for row in table.rows[:3]] == [
        ["Regular", "30"],
        ["TM", "50"],
        ["Indirect", "−30"],
    ]
    assert (table.rows[table.marked][2], table.rows[2][2]) == ("≈5.2", "Never")


def test_a_type_match_on_a_clock_under_way_says_why_it_changes_nothing():
    call = "downtime-tutor size=7 filled=2 type_match=yes"
    assert figures(call)["size"] == 7
    assert "new Clock" in form(call).hints()["type_match"]
    assert any("only as a Clock starts" in step.text for step in answer(call).steps)


def test_percentile_dice_show_a_hundred_as_00():
    assert figures("downtime-tutor roll=00") == figures("downtime-tutor roll=100")
    assert figures("downtime-camp character=hide:skill=99:roll=00")["hidden"] is False
    assert refusal("downtime-research roll=0").name == "roll"


def test_house_rules_change_the_die_and_the_clock(tmp_path):
    house = tmp_path / "house.toml"
    house.write_text("[downtime]\ncheck = {die = 20, degree = 2}\ntutoring = {clock = 8}\n")
    found = figures("downtime-tutor skill=0 roll=6", load_rulebook(house))
    assert (found["chance"], found["size"], found["degrees"]) == (0.5, 8, 3)


@pytest.mark.parametrize(("lent", "target"), [(65, 75), (30, 50)])
def test_the_instructor_uses_another_participants_teaching_only_if_it_is_better(lent, target):
    assert figures(f"downtime-tutor skill=40 lent={lent}")["target"] == target
