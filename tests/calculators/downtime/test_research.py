import pytest

from tests.support import answer, figures, refusal


def test_research_fills_a_span_for_each_degree():
    assert figures("downtime-research skill=45 modifier=-10 size=4 roll=12") == {
        "target": 35,
        "size": 4,
        "chance": 0.35,
        "expected_rolls": pytest.approx(6.0725, abs=1e-4),
        "degrees": 3,
        "next_filled": 3,
        "next_size": 4,
    }


def test_failed_research_leaves_the_clock_alone():
    found = figures("downtime-research skill=10 size=4 filled=1 roll=100")
    assert (found["degrees"], found["next_filled"], found["next_size"]) == (-10, 1, 4)


def test_the_slowest_research_allowed_is_still_answered():
    assert figures("downtime-research skill=1 size=100")["expected_rolls"] == 10_000


def test_more_spans_filled_than_the_clock_has_is_refused():
    assert refusal("downtime-research size=4 filled=5").name == "filled"


def test_each_example_difficulty_is_one_tap():
    buttons = answer("downtime-research modifier=-10").panels[0].actions
    assert [(button.edits[0].value, button.pressed) for button in buttons] == [
        ("20", False),
        ("0", False),
        ("-10", True),
        ("-40", False),
    ]
