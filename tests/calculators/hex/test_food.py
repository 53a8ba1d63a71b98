import pytest

from tests.support import answer, figures, form, refusal

PARTY = "hex-food mini=1 tiny=3 small=3 medium=5 large=1 special=small:phototroph days=2 stock=30"


def test_a_party_eats_by_size():
    assert figures(PARTY) == {
        "per_day": 17.5,
        "total": 35,
        "short": 5,
        "days_fed": 1,
        "starving": 0,
    }


@pytest.mark.parametrize(
    ("inputs", "per_day", "starving"),
    [
        ("special=small:phototroph sun=no stock=99", 0, 1),
        ("special=small:phototroph:filter_feeder sun=no", 1, 0),
        ("special=huge:ergovore special=huge:ergovore", 0, 2),
        ("special=huge:ergovore current=yes", 0, 0),
        ("special=huge:ergovore:terravore", 0, 0),
        ("special=gigantic:nullivore sun=no ground=no", 0, 0),
        ("'special=Filter Feeder:LARGE' large=1", 6, 0),
    ],
)
def test_special_diets(inputs, per_day, starving):
    found = figures(f"hex-food {inputs}")
    assert (found["per_day"], found["starving"]) == (per_day, starving)


def test_a_mini_costs_nothing_but_goes_hungry_on_an_empty_stock():
    assert figures("hex-food mini=4 days=9")["days_fed"] is None
    assert [answer(f"hex-food mini=4 days=9 stock={n}").tone for n in (0, 1)] == ["warn", "good"]


@pytest.mark.parametrize("entry", ["small", "phototroph", "small:rocks", "small:large:nullivore"])
def test_a_special_creature_needs_one_size_and_a_known_diet(entry):
    assert refusal(f"hex-food special={entry}").name == "special"


def test_only_the_sources_that_someone_lives_on_are_asked_for():
    assert set(form(PARTY).hidden()) == {"ground", "current"}


def test_daily_food_and_stock_carry_over_to_the_planner():
    (link,) = answer(PARTY).panels[0].actions
    assert (link.calculator, dict(link.pairs)) == ("hex-trip", {"eats": "17.5", "stock": "30"})


def test_house_rules_can_give_a_mini_an_appetite(housed):
    assert figures("hex-food mini=4", housed("hex.size.mini = 0.25"))["per_day"] == 1
