from fractions import Fraction

import pytest

from tallgrass.rules.loading import HouseRulesError, load_rulebook
from tests.support import figures

CHART = (
    '[hex.charts]\nnight_weather = [{{low=1, high=2, text="Dry"}}, {{low={}, high={}, text="Wet"}}]'
)


@pytest.fixture
def load(tmp_path):
    def load(content):
        path = tmp_path / "house.toml"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return load_rulebook(path)

    return load


@pytest.mark.parametrize(
    "content",
    [
        "[hex.terrain]\nforest = 4.5",
        "\ufeff[hex.terrain]\r\nforest = 4.5\r\n",
        "[Hex.Terrain]\n  Forest=4.50 # thick\nsky = 1",
        'hex.terrain.forest = "4,5"',
        'hex.terrain.forest = "4½"',
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(load, content):
    book = load(content)
    assert book.changed == {"hex.terrain.forest"}
    assert figures("hex-move terrain=forest", book) == {"cost": 4.5}


def test_a_third_stays_exact(load):
    assert load('hex.option.hurry.cost = "1/3"').hex.option["hurry"].cost == Fraction(1, 3)


def test_a_new_terrain_works_in_every_hex_calculator(load):
    book = load('[hex.terrain]\n"Deep Snow" = 6')
    assert figures("hex-move terrain=deep_snow option=hurry", book) == {"cost": 3}
    assert figures("hex-trip 'hex=Deep Snow:river'", book)["cost"] == 7
    assert figures("hex-lost terrain=deep_snow", book)["difficulty"] == "expert"
    assert figures("hex-encounter terrain=deep_snow", book)


def test_a_tier_dc_stands_in_for_the_gms(load):
    book = load("[hex.lost.dc]\nadept = 11")
    assert figures("hex-lost terrain=forest rank=3", book)["chance"] == 0.5


def test_a_chart_is_replaced_whole(load):
    book = load(CHART.format(3, 4))
    assert [row.text for row in book.hex.charts.night_weather] == ["Dry", "Wet"]
    assert book.changed == {"hex.charts.night_weather"}


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (
            "[hex.terain]\nforest = 4",
            "hex.terain: there is no such key. The nearest is hex.terrain",
        ),
        ("[hexes.terrain]\nforest = 4", "The nearest is hex."),
        ("hex.terrain.forrest = 4", "misspelling of hex.terrain.forest"),
        ("hex.terrain.river = 4", "hex.terrain.river: that word is taken"),
        ("hex.terrain.'<b>' = 4", "starts with a letter"),
        ("hex.size.enormous = 4", "hex.size.enormous: there is no such key"),
        ("hex.terrain.forest = 0", "hex.terrain.forest: must be from 0.01 to 100, not 0"),
        ("hex.terrain.forest = inf", "must be a number, not inf"),
        ("hex.terrain.forest = true", "must be a number, not true"),
        ('hex.terrain.forest = "lots"', "must be a number, not “lots”"),
        ("hex.terrain = 4", "hex.terrain: must be a table"),
        ("hex.day.phases = 2.5", "must be a whole number"),
        ("[hex.terrain]\nforest = 4\nForest = 5", "given twice"),
        ("hex.terrain.forest = 4,5", "line 1"),
        ('hex.option.forage.not_in = ["dessert"]', "not “dessert”"),
        (CHART.format(4, 6), "hex.charts.night_weather: has a gap: no row covers a roll of 3"),
        (CHART.format(2, 6), "overlaps"),
        (
            "hex.charts.encounter = [{low=1, high=6, txt='x'}]",
            "nearest is hex.charts.encounter[1].text",
        ),
        ('hex.option.forage.not_in = ["caves"]', "hex.cave_forage.not_in"),
        ("hex.disposition.die = 12", "hex.charts.disposition: has a gap"),
        ("hex.terrain.forest = 4".encode("utf-16"), "UTF-8"),
        pytest.param("a = " + "[" * 5000 + "]" * 5000, "nested", id="deep"),
        pytest.param("#" * 200_001, "limit of 200 KB", id="large"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(load, content, words):
    with pytest.raises(HouseRulesError, match=r"house\.toml") as refusal:
        load(content)
    assert words in str(refusal.value)


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(HouseRulesError, match=r"gone\.toml: cannot be read"):
        load_rulebook(tmp_path / "gone.toml")
