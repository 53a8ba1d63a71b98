import pytest

from tests.support import answer, figures


@pytest.mark.parametrize(
    ("inputs", "expected"),
    [
        ("fatigue=2 bandages=1", {"hours": 9, "healing": 0.25, "fatigue_left": None}),
        ("fatigue=1 bandages=5", {"hours": 3, "healing": 0.5}),
        ("bandages=1", {"hours": 0, "healing": 1}),
        ("fatigue=3 bandages=1 rest=8", {"hours": 15, "fatigue_left": 2}),
        ("fatigue=1 rest=0", {"fatigue_left": 1}),
        ("fatigue=2 normal_hp=12", {"healed": 3}),
        ("fatigue=2 normal_hp=12 rest=6", {"healed": 3}),
        # 3 hours at ⅛, 6 at ¼, 6 at ½ and 9 in full
        ("fatigue=3 bandages=1 rest=24 normal_hp=10", {"healed": 5}),
        ("fatigue=2 rested=4 rest=2", {"hours": 8, "fatigue_left": 1}),
        ("fatigue=1 bandages=1 rested=4", {"hours": 0}),
    ],
)
def test_a_level_clears_in_six_hours_or_three_with_a_bandage(inputs, expected):
    assert figures(f"watch-recovery {inputs}").items() >= expected.items()


def test_hp_healed_are_rounded_down_and_the_working_says_so():
    call = "watch-recovery fatigue=2 bandages=1 rest=8 normal_hp=10"
    assert figures(call)["healed"] == 4
    assert answer(call).steps[-1].text.endswith("= 4.0625, rounded down to 4 HP.")
