"""House rules as settings: the Rules tab, a calculator's inputs, links and the file."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

from tallgrass.calculators import calculator_ids, find_calculator, opened_with
from tallgrass.calculators.reads import carried, needed
from tallgrass.campaign.house.rules import with_rules
from tallgrass.campaign.store.file import write_campaign
from tallgrass.campaign.store.model import EMPTY
from tallgrass.forms.address import read_query
from tallgrass.house.settings import setting, settings_of
from tallgrass.house.texts import text_at, value_at, with_texts
from tallgrass.house.toml_file import read_file, write_file
from tallgrass.render.calculator import markup, parts
from tallgrass.rules.book import GAMES
from tallgrass.rules.leaves import Leaf, leaves
from tallgrass.rules.loading import load_rulebook
from tallgrass.rules.refusal import RefusedError
from tallgrass.rules.schema import Says
from tests.campaign.table import LINKS, Table
from tests.house.tables import RULES, SEEDS, SETTINGS, random_table
from tests.support import BOOK


def keys_of(plain, key=""):
    if not isinstance(plain, dict):
        return [key]
    return [k for name, v in plain.items() for k in keys_of(v, f"{key}.{name}".lstrip("."))]


def on_rule(rule):
    return Table().tap("open", "rules", f"rule:{rule}")


def test_every_value_of_the_rule_data_is_a_setting():
    fixed = {f"hex.option.normal.{name}" for name in ("prefers", "not_in", "at_night", "mounted")}
    assert {*keys_of(BOOK.as_plain())} - {known.key for known in SETTINGS} == fixed


def test_every_value_has_words_and_a_rule_that_exists():
    published = (Path(__file__).parents[2] / "docs/_published-rules.txt").read_text().split()
    assert {known.rule for known in SETTINGS} == {*RULES} <= {*published}
    for leaf in (leaf for game in GAMES for leaf in leaves(game).values()):
        assert leaf.words and f"{leaf.game}/{leaf.rule}" in RULES, leaf.key
        assert leaf.off or leaf.kind is not bool, leaf.key
        assert vars(leaf).keys() <= {*vars(Says), *Leaf.__annotations__}, leaf.key


@pytest.mark.parametrize(
    ("key", "text", "ours", "usual"),
    [
        (
            "reading.no_cave_forage",
            "yes",
            "Caves are too barren to forage",
            "You can forage in Caves",
        ),
        ("option.hurry.at_night", "no", "Hurry is barred at night", "Hurry is allowed at night"),
        (
            "option.survey.not_in",
            "none",
            "Surveying is allowed in every terrain",
            "Surveying is barred in Caves",
        ),
        (
            "option.comb.prefers",
            "none",
            "Combing rolls only once",
            "Combing rolls twice for Discovery",
        ),
    ],
)
def test_a_value_that_is_off_has_a_sentence_of_its_own(key, text, ours, usual):
    known, table = setting(f"hex.{key}"), with_texts(BOOK, ((f"hex.{key}", text),))
    whose = "this handbook" if key.startswith("reading") else "the book"
    assert known.told(table, BOOK) == f"{ours} ({whose} says “{usual}”)"


def test_what_few_tables_change_is_marked():
    assert setting("watch.check.die").seldom and setting("downtime.grade_level.d").seldom
    assert not setting("hex.terrain.forest").seldom and not setting("hex.option.hurry.cost").seldom


def test_a_setting_is_found_without_another_games_data():
    script = """if True:
        import sys
        from tallgrass.house.settings import setting
        assert setting("watch.march.dc").rule == "watch/forced-march"
        assert not {"tallgrass.rules.hex.data", "tallgrass.rules.downtime.data"} & {*sys.modules}
    """
    subprocess.run([sys.executable, "-c", script], check=True)


@pytest.mark.parametrize("rule", RULES)
def test_a_rules_settings_show_no_key_and_no_problem(rule):
    table = on_rule(rule)
    assert len(table.page.select(".tg-setting")) == len(list(settings_of(BOOK, rule)))
    assert not table.problem
    assert "_" not in table.page.text
    assert f"{rule.partition('/')[0]}." not in table.shown(".tg-setting label")


def test_one_page_lists_every_value_beside_the_books():
    page = Table().set("rule.hex.terrain.forest", value=4).tap("open", "rules").shown(".tg-shelf")
    assert "Desert costs 3" in page
    assert "Forest costs 4 (the book says 3)" in page
    assert "Hurry multiplies the cost by ½" in page


def test_every_value_reads_back_from_its_text():
    given = [known.key for known in SETTINGS if value_at(BOOK, known.key) is not None]
    assert with_texts(BOOK, tuple((key, text_at(BOOK, key)) for key in given)).added == ()


@pytest.mark.slow
@pytest.mark.parametrize("seed", SEEDS)
def test_a_tables_rules_survive_the_file(seed):
    table = random_table(seed)
    assert read_file(BOOK, write_file(table)).as_plain() == table.as_plain()


@pytest.mark.slow
@pytest.mark.parametrize("calculator", calculator_ids())
def test_a_link_carries_every_rule_that_its_answer_rests_on(calculator):
    example = read_query(find_calculator(calculator).about.example)

    def shown(rules):
        form = opened_with(BOOK, calculator, [*example, *rules])
        drawn = markup(list(parts(form, form.solve(), (), LINKS).values()))
        return re.sub(r'href="/tools/[^"]*', "", drawn)  # a link onward carries what it needs

    for table in map(random_table, SEEDS):
        assert shown(needed(calculator, table.added)) == shown(table.added)


def test_a_rule_is_saved_and_play_follows_at_once():
    table = Table()
    table.add("trainer", overland=5)
    table.set("rule.hex.terrain.forest", value=" 4,5 ").set("move", terrain="forest").play("enter")
    assert table.campaign.house_rules == (("hex.terrain.forest", "4.5"),)
    assert table.campaign.hex.points == 0.5
    assert table.reply["table"]["notes"][0]["text"] == "Forest costs 4½ (the book says 3)"


@pytest.mark.parametrize(
    ("key", "value", "why"),
    [
        ("hex.terrain.forest", "-1", "Forest costs"),
        ("hex.terrain.forest", "", "cannot be empty"),
        ("hex.day.phase_hours_low", "10", "“Hours in a phase, at most”"),
    ],
)
def test_a_senseless_value_is_refused_beside_its_field(key, value, why):
    table = on_rule(setting(key).rule).tap("set", f"rule.{key}.value", value)
    assert why in table.shown(f"[id='setting-{key}'] [role=alert]")
    assert table.text is None


def test_the_books_value_or_a_reset_leaves_no_house_rule():
    table = on_rule("hex/terrain").set("rule.hex.terrain.forest", value=4)
    assert table.set("rule.hex.terrain.forest", value=3).campaign.house_rules == ()
    table.set("rule.hex.terrain.forest", value=4).press("[id='reset-hex.terrain.forest']")
    assert table.campaign.house_rules == ()


def test_a_rule_that_no_longer_fits_is_kept_and_named():
    stored = json.loads(Table().set("campaign", name="Old").text)
    table = Table(json.dumps(stored | {"house_rules": [{"key": "hex.gone", "value": "1"}]}))
    table.set("rule.hex.terrain.forest", value=4).tap("open", "rules")
    assert "Not in use: hex.gone" in table.problem
    assert len(table.campaign.house_rules) == 2


def test_adopting_says_which_rules_go_back_to_the_book():
    gm = Table().set("rule.hex.terrain.forest", value=4).tap("open", "rules")
    link = gm.page.select_one("[data-copy]")["data-copy"].removeprefix("/campaign/")
    player = Table().set("rule.hex.cost.river", value=2).tap("open", "rules", "adopt")
    assert player.set("adopt", text=f"Ours: https://x/campaign/{link}.").shown("li") == (
        "Forest costs 4 (the book says 3). Back to the book: A river adds…"
    )
    assert "cut short" in player.tap("set", "adopt.text", link[:-5]).problem


def test_charts_stay_with_the_gm_unless_they_are_shared_on_purpose():
    gm = Table().set("chart.hex.charts.encounter", text="1-3 Mew\n4-6 Nothing")
    gm.tap("do", "rule.chart", "hex.charts.encounter").set("rule.hex.terrain.forest", value=4)
    plain, whole = (b["data-copy"] for b in gm.tap("open", "rules").page.select("[data-copy]"))

    def adopting(table, link):
        return table.set("adopt", text=link).tap("do", "rule.adopt").text

    assert "Mew" not in adopting(Table(), plain)
    assert "Mew" in adopting(Table(), whole)
    assert "Mew" in adopting(gm, plain)
    trip = dict(carried("hex-trip", with_texts(BOOK, gm.campaign.house_rules), ()))
    assert trip["hex.charts.encounter"] == "d6\n1-3\tEncounter\n4-6\tNothing"


@pytest.mark.parametrize(
    "aside", [" (SECRET: Jessie (Lv. 5) in disguise)", " - gm: Jessie", "; GM note : Jessie"]
)
def test_a_rows_aside_is_for_the_gm_alone(aside):
    def played(aside):
        table = Table()
        table.add("trainer")
        for key, text in {
            "encounter": f"1-6 A secret trader{aside} (lighter)",
            "disposition": f"1-12 Friendly{aside}",
            "weather.grassland": f"1-6 Fog{aside}",
        }.items():
            table.set(f"chart.hex.charts.{key}", text=text)
            table.tap("do", "rule.chart", f"hex.charts.{key}")
        table.set("move", terrain="grassland").play("enter")
        return table, [
            table.engine.recap(table.stored, today=True),
            table.engine.players_link(table.stored, "/view/", [2000], 0),
            carried("hex-encounter", with_texts(BOOK, table.campaign.house_rules), ()),
        ]

    table, shared = played(aside)
    assert "Jessie" in table.shown("[data-event=encounter]")
    assert "a secret trader (Friendly)" in shared[0]["text"]
    assert shared == played("")[1]


def test_a_chart_and_its_dice_are_played():
    table = Table().tap("open", "rules", "chart:hex.charts.encounter_in.forest")
    table.set("chart.hex.charts.encounter_in.forest", text="2-11 1d4+1 Pidgey\n12 Lost")
    table.tap("do", "rule.chart", "hex.charts.encounter_in.forest").add("trainer")
    table.set("move", terrain="forest").play("enter", encounter=7, number_a=2, disposition=6)
    assert "3 Pidgey, Busy" in table.shown("[data-event=encounter]")


@pytest.mark.parametrize("key", ["hex.terrain.forest", " HEX.Terrain.Forest"])
def test_a_key_is_an_input_on_top_of_the_sites_rules(key):
    answer = opened_with(BOOK, "hex-move", [("terrain", "forest"), (key, "4")]).solve()
    assert {figure.name: figure.value for figure in answer.figures}["cost"] == 4


def test_a_bad_key_gives_no_answer():
    form = opened_with(BOOK, "hex-move", [("hex.cost.rivr", "4")])
    assert form.solve() is None
    assert "hex.cost.river" in form.problems[0].message


def long_chart(n):
    return "\n".join(f"{row} {f'“Pokémon” {n} ' * 14}" for row in range(1, 101))


def with_long_charts(count):
    terrains = [*BOOK.hex.terrain, *(f"{c * 4}land" for c in "abcdefghijklmnopqrstuvwxyz")]
    kinds = ("encounter_in", "night_encounter_in", "weather")
    keys = [f"hex.charts.{kind}.{terrain}" for terrain in terrains for kind in kinds]
    rules = [(f"hex.terrain.{terrain}", "3") for terrain in terrains]
    return [*rules, *((key, long_chart(n)) for n, key in enumerate(keys[:count]))]


@pytest.mark.slow
def test_a_large_file_that_we_write_we_read(tmp_path):
    gm = Table(write_campaign(with_rules(BOOK, EMPTY, with_long_charts(60))))
    text = gm.engine.rules_file(gm.stored)["text"].replace("\n", "\r\n")
    assert len(text) > 1_000_000
    assert Table().set("adopt", text=text).tap("do", "rule.adopt").campaign == gm.campaign
    (tmp_path / "rules.toml").write_bytes(text.encode())
    assert len(load_rulebook(tmp_path / "rules.toml").changed) == len(gm.campaign.house_rules)
    # No link is offered that could not be opened.
    assert len(gm.tap("open", "rules").page.select("[data-copy]")) == 1
    assert "A link holds up to 500 KB" in gm.page.text


@pytest.mark.slow
def test_charts_too_large_for_a_file_are_refused_as_they_are_set():
    with pytest.raises(RefusedError, match=r"too much for one file.*2 MB"):
        with_rules(BOOK, EMPTY, with_long_charts(102))


@pytest.mark.parametrize(
    ("tab", "box"),
    [
        (("rules", "adopt"), "adopt"),
        (("rules", "chart:hex.charts.encounter"), "chart.hex.charts.encounter"),
        (("party", "paste"), "paste"),
        (("map", "import"), "import"),
    ],
)
def test_half_an_emoji_in_any_box_shows_as_a_broken_character(tab, box):
    table = Table().tap("open", *tab).tap("set", f"{box}.text", "1 Pidgey \ud83d")
    assert table.page.textarea.text.strip() == "1 Pidgey \ufffd"


@pytest.mark.parametrize(
    "key", ["watch.rations.trainer", "watch.march.reset_hours", "downtime.research.spans_per_dos"]
)
def test_a_number_that_a_ruling_gives_is_not_called_the_books(key):
    assert "(this handbook says" in setting(key).told(with_texts(BOOK, ((key, "7"),)), BOOK)
