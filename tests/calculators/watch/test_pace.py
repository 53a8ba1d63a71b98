import pytest

from tests.support import answer, figures


def comparison(inputs):
    return {row[0]: row[1:] for row in answer(f"watch-pace {inputs}").panels[0].rows}


@pytest.mark.parametrize(
    ("inputs", "expected"),
    [
        (
            "capability=5 cautious=yes explore=yes miles=18",
            {"mph": 1.125, "miles_per_watch": 4.5, "navigation": 3, "hours": 16, "days": 2},
        ),
        ("", {"mph": 3, "miles_per_watch": 12, "hours": 0, "injuries": 0, "overland": None}),
        ("capability=5 hustle=yes miles=25", {"mph": 6, "navigation": -3, "injuries": 2}),
        ("capability=5 hustle=yes cautious=yes", {"mph": 4.5, "navigation": 0}),
        ("capability=5 fatigue=9 call=yes", {"mph": 0.75}),
        ("capability=8 forage=yes terrain_factor=1/2", {"mph": 1}),
        ("athletics=4 acrobatics=5", {"overland": 7, "mph": 4}),
        ("athletics=4", {"overland": 6}),
        ("hustle=yes miles=30 injured=1 max_hp=50", {"injuries": 2, "injured_max_hp": 35}),
    ],
)
def test_pace(inputs, expected):
    assert figures(f"watch-pace {inputs}").items() >= expected.items()


def test_hustling_is_set_beside_a_forced_march_for_the_same_distance():
    assert comparison("capability=5 miles=36") == {
        "Hours": ("6", "12"),
        "Injuries": ("2", "0"),
        "Navigation": ("−3", "+0"),
        "Checks": ("0", "4"),
        "DCs": ("None", "13, 16, 19, 22"),
    }


def test_a_long_hustle_is_a_forced_march_too():
    costs = comparison("capability=5 miles=100")
    assert costs["Injuries"][0] == "5: Heavily Injured"
    assert costs["DCs"] == ("13 up to 37", "13 up to 88")


@pytest.mark.parametrize(
    ("modes", "marked"),
    [("explore=yes cautious=yes", False), ("call=yes", False), ("explore=yes forage=yes", True)],
)
def test_any_mix_but_exploring_cautiously_is_the_gms_call(modes, marked):
    assert any(step.basis == "gm" for step in answer(f"watch-pace {modes}").steps) == marked


def test_the_link_to_the_forced_march_covers_the_same_distance():
    (link,) = answer("watch-pace capability=7 fatigue=1 call=yes miles=25").panels[1].actions
    inputs = " ".join(f"{name}={text}" for name, text in link.pairs)
    assert figures(f"watch-march {inputs} bonus=100")["expected_miles"] == 25
