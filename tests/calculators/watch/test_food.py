import pytest

from tests.support import figures, refusal


def test_foraging_with_a_helper():
    assert figures("watch-forage dc=12 rank=3 helper=4 roll=15") == pytest.approx(
        {"chance": 0.8380, "expected_rations": 1.2593, "rations": 2}, abs=5e-5
    )


@pytest.mark.parametrize(("roll", "rations"), [("", None), (9, 0), (10, 1), (13, 1), (18, 3)])
def test_each_full_four_over_the_dc_finds_another_ration(roll, rations):
    assert figures(f"watch-forage dc=10 rank=3 roll={roll}")["rations"] == rations


@pytest.mark.parametrize("roll", [2, 19])
def test_a_roll_that_the_dice_cannot_show_is_refused(roll):
    assert "3 to 18" in refusal(f"watch-forage rank=3 roll={roll}").message


@pytest.mark.parametrize(
    ("inputs", "rations"),
    [
        ("trainers=3 pokemon=2:1 pokemon=3:2 pokemon=0:2 pokemon=1:1", 8),
        ("pokemon=2:1:name=Corsola", 1),
        ("pokemon=name=Corsola:3:1", 2),
        ("pokemon=2:2", 2),
        ("pokemon=1:1", 0),
    ],
)
def test_pokemon_eat_for_each_watch_and_battle_past_the_first(inputs, rations):
    assert figures(f"watch-rations {inputs}")["rations"] == rations


@pytest.mark.parametrize(("stock", "expected"), [(7, [3, 4, 0, 2]), (2, [3, 0, 1, 0])])
def test_the_days_rations_come_out_of_the_stock(stock, expected):
    assert list(figures(f"watch-rations trainers=3 stock={stock}").values()) == expected
