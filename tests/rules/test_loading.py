import re
from fractions import Fraction
from pathlib import Path

import pytest

from tallgrass.rules.loading import HouseRulesError, load_rulebook
from tests.support import figures

CHECKOUT = Path(__file__).parents[2]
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
        "[hex.terrain]\nsky = 1\n[hex.size]\n[hex.terrain]\nforest = 4.5",
        "[hex.terrain]\nforest = 4.5\n[HEX.terrain]\nforest = 4.5",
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
        ("[hex.terrain]\nforest = 4\n[hex.terrain]\nforest = 5", "forest: is given twice"),
        ("hex.option.hurry.prefers = 'never'", 'To turn it off, write "none"'),
        ("hex.lost.dc.adept = ''", "must be a whole number, not “”"),
        ("hex.option.hurry.cost = 'none'", "must be a number, not “none”"),
        ("hex.charts.weather.tundra = [{low=1, high=2, text='x'}]", "add it to [hex.terrain]"),
        ("downtime.tutoring.tundra = 6", "no such key. Choose challenge, per_grade_above"),
        ("watch.march.tick = 2", "The nearest is watch.march.ticks"),
        ("watch.fatigue.rest_hours = 2", "3 is more than rest_hours, which is 2"),
        ("watch.health.dead = 4", "5 is more than dead, which is 4"),
        ("downtime.tutoring.clock = 13", "13 is more than largest_clock, which is 12"),
        ('hex.option.forage.not_in = ["dessert"]', "not “dessert”"),
        (CHART.format(4, 6), "hex.charts.night_weather: has a gap: no row covers a roll of 3"),
        (CHART.format(2, 6), "overlaps"),
        ('hex.charts.night_weather = [{low=2, high=8, text="x"}]', "no row covers a roll of 1"),
        ('hex.charts.night_weather = [{low=1, high=8, text="999d6"}]', "[1].text: a roll in"),
        ("hex.charts.night_weather = 4", "must be text in quotes, or a list"),
        (
            'hex.charts.encounter_in.caves = "1 a\\n3 b"',
            "encounter_in.caves: Line 2: there is a gap",
        ),
        ('hex.charts.encounter_in.forrest = "1 a"', "of hex.charts.encounter_in.forest"),
        ('hex.charts.night_encounter_in.tundra = "1 a"', "add it to [hex.terrain]"),
        ('hex.charts.disposition = "1-8 Calm"', "a lighter Encounter's d8+2"),
        pytest.param(f"hex.charts.encounter = [{'1,' * 201}]", "at most 200 rows", id="rows"),
        pytest.param(
            "".join(f"hex.charts.weather.t{n} = 1\n" for n in range(201)), "200 charts", id="charts"
        ),
        (
            "hex.charts.encounter = [{low=1, high=6, txt='x'}]",
            "nearest is hex.charts.encounter[1].text",
        ),
        ('hex.option.forage.not_in = ["caves"]', "hex.cave_forage.not_in"),
        ("hex.disposition.die = 12", "hex.charts.disposition: has a gap"),
        ("hex.terrain.forest = 4".encode("utf-16"), "UTF-8"),
        pytest.param("a = " + "[" * 5000 + "]" * 5000, "nested", id="deep"),
        pytest.param("#" * 200_001, "limit of 200 KB", id="large"),
        pytest.param("#" * 2_000_001, "limit of 2 MB", id="larger"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(load, content, words):
    with pytest.raises(HouseRulesError, match=r"house\.toml") as refusal:
        load(content)
    assert words in str(refusal.value)


@pytest.mark.parametrize(
    "key",
    [
        "encounter",
        "disposition",
        "weather.forest",
        "weather.tundra",
        "encounter_in.forest",
        "night_encounter_in.tundra",
    ],
)
def test_any_chart_may_be_text_and_is_published_as_a_list(load, key):
    book = load(f'hex.terrain.tundra = 4\nhex.charts.{key} = "2-12 Fog"')
    assert book.changed == {"hex.terrain.tundra", f"hex.charts.{key}"}
    (row,) = book.hex.charts.by_key()[key]
    assert (row.low, row.high, row.text) == (2, 12, "Fog")
    assert "2-12" not in str(book.as_plain())


def test_a_disposition_chart_may_name_its_die_and_run_on_for_the_bonus(load):
    assert (
        load('hex.charts.disposition = "d8 Mood\\n1-10 Calm"').hex.charts.disposition[0].high == 10
    )


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(HouseRulesError, match=r"gone\.toml: cannot be read"):
        load_rulebook(tmp_path / "gone.toml")


def refusal(load, content):
    with pytest.raises(HouseRulesError) as refused:
        load(content)
    return str(refused.value).partition("house.toml: ")[2]


def keys(table, section=""):
    for name, value in table.items():
        yield section + name
        if isinstance(value, dict):
            yield from keys(value, f"{section}{name}.")


KEYS = list(keys(load_rulebook().as_plain()))
# The shipped file, without whatever rules this checkout has switched on.
SHIPPED = re.sub(r"(?m)^(?=[^#\[\n])", "# ", (CHECKOUT / "house-rules.toml").read_text("utf-8"))


def test_no_other_keys_name_becomes_a_terrain(load):
    terrains = [*load_rulebook().hex.terrain, *load_rulebook().watch.terrain]
    for name in {key.rpartition(".")[2] for key in KEYS} - set(terrains):
        assert refusal(load, f"hex.terrain.{name} = 2").startswith(f"hex.terrain.{name}: ")


@pytest.mark.parametrize("name", ["swim", "Resources", "routes", "discovery", "forest_cost"])
def test_no_word_of_the_rules_becomes_a_terrain(load, name):
    assert "that word is taken" in refusal(load, f"hex.terrain.{name} = 2")


@pytest.mark.parametrize("name", ["night", "Night", "nigth", "night_cost"])
def test_night_among_the_terrains_is_pointed_at_its_key(load, name):
    assert refusal(load, f"[hex.terrain]\n{name} = 2").endswith("(night under [hex.cost])?")


@pytest.mark.parametrize("name", ["coast", "marsh", "snow", "road", "dark_forest", "river_delta"])
def test_a_terrain_may_resemble_a_word_of_the_rules(load, name):
    assert load(f"hex.terrain.{name} = 2").changed == {f"hex.terrain.{name}"}


def test_a_stray_key_is_pointed_at_its_section_from_every_other(load):
    sections = {key.rpartition(".")[0] for key in KEYS} - {"", "hex.terrain"}
    strays = [f"[{section}]\nforest = 4" for section in sections]
    strays += ["forest = 4", "[terrain]\nforest = 4"]
    strays += [SHIPPED + line for line in ("forest = 4", "forrest = 4", "hex.terrain.forest = 4")]
    for content in strays:
        advice = "Did you mean hex.terrain.forest (forest under [hex.terrain])?"
        assert refusal(load, content).endswith(advice), content


@pytest.mark.parametrize("low", [key for key in KEYS if key.endswith("_low")])
def test_a_low_may_reach_its_high_but_not_pass_it(load, low):
    high = low.replace("_low", "_high")
    assert load(f"{low} = 20\n{high} = 20").changed == {low, high}
    assert refusal(load, f"{low} = 21\n{high} = 20").startswith(f"{low}: 21 is more than")


def test_a_name_as_a_value_is_read_in_any_case_and_spacing(load):
    book = load(
        """hex.terrain.deep_snow = 6
        hex.option.comb = { not_in = ["Desert", " Deep Snow "], prefers = " Nothing" }
        downtime.tutoring.challenge = "Easy" """
    )
    assert book.hex.option["comb"].not_in == ("desert", "deep_snow")
    assert book.hex.option["comb"].prefers == "nothing"
    assert book.downtime.tutoring.challenge == "easy"


@pytest.mark.parametrize("off", ['"none"', '"None"', "false"])
def test_an_optional_value_can_be_turned_off(load, off):
    book = load(f"hex.option.hurry.prefers = {off}\nhex.lost.dc.adept = {off}")
    assert book.changed == {"hex.option.hurry.prefers"}
    assert figures("hex-encounter option=hurry", book) == figures("hex-encounter option=normal")


def test_the_guides_samples_work_pasted_under_the_shipped_file(load):
    guide = (CHECKOUT / "docs/about/your-own-handbook.md").read_text("utf-8")
    samples = "".join(re.findall(r"(?s)```toml\n(.*?)```", guide))
    alone = load(samples)
    assert {"hex.terrain.forest", "hex.charts.night_weather"} < alone.changed
    for above in (SHIPPED, SHIPPED.replace("# forest = 4", "forest = 4")):
        assert load(above + samples).as_plain() == alone.as_plain()


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ("forest = 4,5", "Write a decimal with a point: forest = 4.5"),
        ("forest = .5", "Start a decimal with a digit: forest = 0.5"),
        ("forest = 2/3", 'Put a fraction in quotes: forest = "2/3"'),
        ("forest = −3", "Write a minus as a plain hyphen: forest = -3"),
        ("prefers = “nothing”", 'Use straight quotes: prefers = "nothing"'),
        ("forest\N{NO-BREAK SPACE}= 4", "It holds a special space. Type its spaces again."),
        ("mounted = Yes", "Write it as: mounted = true"),
        ("mounted = False", "Write it as: mounted = false"),
        ("not_in = [desert, sky]", "Write a number in digits, and put text in straight quotes."),
        ("forest: 4", "Put = between a name and its value: forest = 4"),
        ("forest = 4 points", "End it at the number: forest = 4"),
        ('prefers = "nothing', 'Close the quotes: prefers = "nothing"'),
        ("deep snow = 4", "Join the words of a name with _: deep_snow = 4"),
        ("[hex.cost", "Close the section's name: [hex.cost]"),
        ("{ low = 1 },", "No line above it opens a list. Is that line behind a #?"),
        ("forest =", "Invalid value."),
        ("```toml", "It only frames an example. Remove it."),
    ],
)
def test_a_line_that_is_not_toml_is_quoted_with_what_would_mend_it(load, line, advice):
    said = refusal(load, f"[hex.terrain]\n[hex.terrain]\n{line}\nsky = 2")
    assert said == f"line 3, “{line}”, is not valid TOML. {advice}"


@pytest.mark.parametrize(
    ("lines", "start", "advice"),
    [
        ("{low=1}\n{low=2}\n]", "line 3, “{low=2}”", "The row before it needs a comma"),
        ("{low=1},\n# ]\n[hex.size]", "line 4, “[hex.size]”", "The list above it has no closing ]"),
        ("{low=1},\n# ]", "line 1, “encounter = [”", "is left open"),
        ("]\nencounter = [\n{low=1},\n]", "line 3, “encounter = [”", "already set above"),
    ],
)
def test_a_fault_in_a_list_is_placed(load, lines, start, advice):
    said = refusal(load, f"encounter = [\n{lines}")
    assert said.startswith(start)
    assert advice in said
