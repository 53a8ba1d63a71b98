"""Named tables on the Rules tab and in Play, rolling again, and what weather costs."""

import json
from dataclasses import replace
from random import Random

import pytest

from tallgrass.campaign.house.rules import with_rules
from tallgrass.campaign.players.shown import read_shown
from tallgrass.campaign.store.file import write_campaign
from tallgrass.campaign.store.model import HouseRule
from tallgrass.rules.grid import around
from tallgrass.rules.hex.events import Entered, Weather
from tallgrass.rules.watch.events import Navigated
from tests.campaign.sample import PAGE, SAMPLE, WATCH_SAMPLE
from tests.campaign.table import Table
from tests.support import BOOK, figure, filled

BUGS = "table.Forest_Pokémon", "1-3 Caterpie, level 3-5\n4-5 Pikachu, level 4-6 (GM: shiny)"
WOODS = "hex.charts.encounter", "1 Lost\n2-4 Nothing\n5-6 A wild [forest pokémon]"


def playing(*rules, game="hex", campaign=None):
    if not campaign:
        table = Table(game=game)
        table.add("trainer"), table.add("trainer")
        campaign = table.campaign
    return Table(write_campaign(with_rules(BOOK, campaign, rules))).tap("open", "play")


def button(table, label):
    found = next(each for each in table.page("button") if each.text.strip() == label)
    return table.draw(*json.loads(found["data-edits"]))


def again(table, result, **dice):
    return table.play(f"again:{result}", **dice)


def told(table):
    """All that the players can get of the journal."""
    link = table.engine.players_link(table.stored, PAGE, [2000], 0)["link"]
    return f"{read_shown(link).journal} {table.engine.recap(table.stored, False)}"


def test_a_table_is_added_named_in_a_chart_renamed_and_deleted():
    table = button(Table().tap("open", "rules"), "Named tables")
    button(table.set("table", name="Mt. Moon"), "Add the table")
    button(table.set("chart.table.Mt._Moon", text="1-5 Zubat\n6 No encounter"), "Save the chart")
    table.tap("open", "rules", "chart:hex.charts.encounter")
    table.set("chart.hex.charts.encounter", text="1-3 [mt.moon]\n4-6 A [Mt. Mon] [GM] hush")
    assert table.shown("[data-unknown-table]").count("No table is called") == 1
    assert "Encounter 91.7% and Nothing 8.3%" in table.shown("[data-table-odds]")
    assert "“Mt. Mon”" in table.shown("[data-unknown-table]")
    button(table, "Save the chart").tap("open", "rules", "rule:table")

    assert "“The Random Encounter chart”" in button(table, "Delete").problem
    button(table.set("rename.table.Mt._Moon", name="Caves"), "Rename")
    rules = dict(table.campaign.house_rules)
    assert "table.Caves" in rules
    assert ("[Caves]" in rules[WOODS[0]], len(rules)) == (True, 2)
    assert "already" in button(table.set("table", name="caves"), "Add the table").problem
    assert button(table.tap("do", "rule.reset", WOODS[0]), "Delete").campaign.house_rules == ()


def test_a_table_that_an_area_names_follows_its_name_and_outlasts_a_reset():
    wood = SAMPLE.region.areas[0]._replace(encounter=WOODS[1])
    campaign = replace(SAMPLE, region=replace(SAMPLE.region, areas=(wood,)))
    table = playing(BUGS, campaign=campaign).tap("open", "rules", "rule:table")
    assert "“Murmur Wood”" in button(table, "Delete").problem
    button(table.set("rename.table.Forest_Pokémon", name="Bugs"), "Rename").tap("do", "rule.reset")
    assert "A wild [Bugs]" in table.campaign.region.areas[0].encounter
    assert [rule.key for rule in table.campaign.house_rules] == ["table.Bugs"]


def test_a_sample_takes_only_the_named_tables_that_the_tables_charts_need():
    def opened(*rules):
        table = playing(*rules)
        reply = table.engine.load(write_campaign(SAMPLE), table.text)
        return reply["housed"], [*dict(Table(reply["change"]["text"]).campaign.house_rules)]

    assert opened(BUGS) == (False, [])
    assert opened(BUGS, WOODS) == (True, [WOODS[0], BUGS[0]])


def test_adopting_a_link_keeps_the_tables_that_it_does_not_carry():
    theirs = playing(BUGS, WOODS, ("table.Plots", "1-6 x")).tap("open", "rules")
    ours = playing(("table.FOREST_POKEMON", "1-6 y"), ("table.Loot", "1-6 z"))
    ours.set("adopt", text=theirs.page.select("[data-copy]")[1]["data-copy"]).tap(
        "do", "rule.adopt"
    )
    assert [*dict(ours.campaign.house_rules)] == [WOODS[0], BUGS[0], "table.Loot"]


def test_with_real_dice_each_roll_is_asked_for_once_it_is_due():
    table = playing(BUGS, WOODS).set("mode", real="yes")

    def asked():
        return [label.text for label in table.page.select("#play-dice label")]

    assert "Forest Pokémon d5" not in asked()
    table.set("dice", encounter=5, number_a=4)
    assert {"Forest Pokémon d5", "Level 4–6"} < {*asked()}
    table.set("dice", number_a4a=5).press("#play-main")
    assert "A wild Pikachu, level 5 (GM: shiny)" in table.shown("[data-event=encounter]")
    assert ("a wild Pikachu, level 5" in told(table), "shiny" in told(table)) == (True, False)


@pytest.mark.parametrize("game", ["hex", "watch", "downtime"])
def test_a_table_rolled_by_itself_changes_nothing_and_is_the_gms_until_they_tell_it(game):
    table = playing(
        ("table.Loot", "1-6 A [Ball] (GM: hush)"), ("table.Ball", "1-6 Lure Ball"), game=game
    )
    before = table.campaign
    button(button(table, "More"), "Loot")
    assert "A Lure Ball (GM: hush)" in table.shown("[data-event=rolled]")
    assert "Ball" not in told(button(table, "Roll again"))
    assert told(button(table, "Tell the players")).count("Lure Ball") == 3  # link, text and parts
    assert "hush" not in told(table)
    assert replace(table.campaign, steps=before.steps) == before
    assert len(table.tap("open", "journal").page.select("[data-event=rolled]")) == 1


@pytest.mark.parametrize("sample", [SAMPLE, WATCH_SAMPLE], ids=["hex", "watch"])
def test_every_chart_can_be_rolled_by_itself(sample):
    table = Table(write_campaign(sample)).tap("open", "play", "more")
    names = [each.text for each in table.page.select("#play-tables button")][:-1]
    assert len({*names}) == len(names) > 5
    for name in names:
        button(table.tap("open", "play", "more"), name)
        assert table.shown("[data-event=rolled]").startswith(name)


def test_rolling_again_is_as_if_the_first_result_had_never_been():
    def entered(**dice):
        table = playing(BUGS, WOODS, campaign=SAMPLE).set("mode", real="yes")
        table.tap("touch", "", "0207").set("dice", **dice).press("#play-main")
        return table

    second = {"encounter": 6, "number_a": 1, "number_a1a": 4, "disposition": 2}
    weather = {f"weather_{SAMPLE.hex.phase + 1}": 3}
    table, once = entered(encounter=1, **weather), entered(**second, **weather)
    assert table.campaign.hex.lost
    again(table, "Encounter", **second)
    assert replace(table.campaign, steps=once.campaign.steps) == once.campaign
    assert told(table) == told(once)
    journals = (each.tap("open", "journal").shown(".tg-story") for each in (table, once))
    assert len({*journals}) == 1


def test_only_that_result_is_rolled_again_and_what_it_gave_goes_with_it():
    chart = "watch.charts.encounter", "1 Lost\n2 Discovery: a ruin\n3 An Arbok\n4 Nothing"
    table = playing(chart, game="watch").set("watch", terrain="road", weather_factor=2)
    guide = table.campaign.members[0].id
    table.play("travel", encounter_1=1, chart_1=1, **{f"navigation_{guide}": 6})
    assert table.campaign.watch.lost
    assert again(table, "Watch 1", chart_1=2).campaign.watch.of(guide).exp
    assert "Caught off guard" in again(table, "Watch 1", chart_1=3).shown("#play-result")
    state = again(table, "Watch 1", chart_1=4).campaign.watch
    assert (state.lost, state.of(guide).exp, state.watches) == (False, 0, 1)
    assert next(event.total for event in table.events if isinstance(event, Navigated)) == 6
    assert not {"Arbok", "ruin"} & {
        *f"{told(table)} {table.shown('#play-result')}".replace(".", "").split()
    }


@pytest.mark.parametrize("sample", [SAMPLE, WATCH_SAMPLE], ids=["hex", "watch"])
def test_any_step_taken_afresh_with_the_same_dice_comes_out_the_same(sample):
    table, dice, retaken = Table(write_campaign(sample)), Random(0), 0
    for _ in range(15):
        if table.main == "check":
            table.set("check", dc=8)
        elif table.main in ("enter", "travel"):
            spot = dice.choice([*filter(None, around(table.campaign.bearings.believed))])
            table.tap("touch", "", spot)
        if "tg-again" not in table.html or dice.random() < 0.6:
            table.press("#play-main")
        if "tg-again" in table.html:
            table.press(".tg-again button") if dice.random() < 0.5 else None
            before, events, retaken = table.campaign, table.events, retaken + 1
            table.tap("do", "play.tell:", f"{before.game}.{before.steps}")
            assert table.campaign == replace(before, steps=before.steps + 1)
            assert table.events == events
    assert retaken > 4


def test_a_result_can_be_rolled_again_after_undo_or_a_note_but_after_no_other_change():
    table = playing(BUGS, WOODS).play("enter", encounter=1)
    first = table.text, table.journal
    again(table, "Encounter", encounter=2)
    table.text, table.journal = first
    assert table.draw().campaign.hex.lost
    table.set("note", text="We rest").tap("do", "note")
    assert not again(table, "Encounter", encounter=3).campaign.hex.lost
    assert ("We rest" in told(table), "Lost" in told(table)) == (True, False)

    edits = json.loads(table.page.select_one(".tg-again button")["data-edits"])
    assert not table.set("hex", stock=9).page.select(".tg-again")
    assert "Something has changed" in table.draw(*edits).problem


RAIN = "hex.charts.weather.grassland", "1-3 Clear\n4-6 Rain (+1 MP)"
CALM = "hex.charts.encounter", "1-6 Nothing"


def paid(table):
    return next(event.cost for event in table.events if isinstance(event, Entered))


def test_weather_adds_to_each_hex_until_its_phase_ends():
    table, cost = (
        playing(RAIN, CALM).set("move", terrain="grassland"),
        BOOK.hex.terrain["grassland"],
    )
    assert "New weather may add" in table.shown("#play-main")
    assert paid(table.play("enter", weather_1=4)) == cost + 1
    assert "your table's weather +1" in table.shown("[data-event=hex]")
    assert table.shown("[data-figure=weather]") == "Rain, +1 MP a hex"
    assert "adding 1 MP to each hex" in told(table)
    assert paid(again(table, "Phase 1 weather", weather_1=1)) == cost
    again(table, "Phase 1 weather", weather_1=5)
    assert figure(filled(table.campaign, "hex-move terrain=grassland"), "cost") == cost + 1
    assert paid(table.set("hex", points=0).play("enter", weather_2=1)) == cost
    assert table.set("hex", weather_cost=1).play("camp").campaign.hex.weather_cost == 0


@pytest.mark.parametrize("points", [4, 7, 10])
def test_the_planner_has_the_weather_that_is_rolled(points):
    table = playing(RAIN, CALM).set("move", terrain="grassland").play("phase", weather_1=4)
    planner = filled(table.set("hex", points=points).campaign, "hex-trip" + " hex=grassland" * 4)
    table.set("chart." + RAIN[0], text="1-6 Clear").tap("do", "rule.chart", RAIN[0])
    end, now = planner.journey.end, table.play(*["enter"] * 4).campaign.hex
    assert (end.phase, end.points) == (now.phase, now.points)
    assert "until phase 1 ends. Weather that is still to be" in planner.solved().steps[0].text


def test_the_map_has_the_weather_in_its_prices_and_says_so_of_a_way():
    def prices(table):
        return [float(tag.text) for tag in table.page.select("text[data-tone]")]

    table = playing(RAIN, campaign=SAMPLE).set("hex", phase=1)
    fair = prices(table)
    assert prices(table.set("hex", weather_cost=2)) == [price + 2 for price in fair] != []
    assert "+2 for your table's weather" in table.html.replace("&#39;", "'")
    assert "adds 2 MP to each hex" in table.tap("touch", "", "0605").shown("#way-weather")


def test_a_watch_takes_its_speed_from_a_named_table_too():
    rules = ("watch.charts.weather", "1-6 [Storms]"), ("table.Storms", "1-6 Hail (×½)")
    state = (
        playing(*rules, game="watch").set("watch", terrain="road").play("weather").campaign.watch
    )
    assert (state.weather, state.weather_factor) == ("Hail", 0.5)


def test_a_cost_of_the_other_game_is_refused_when_given_and_is_only_words_where_it_is_stored():
    stored = HouseRule(RAIN[0], "d6\n1-6\tRain (×½)")
    table = Table(write_campaign(replace(playing().campaign, house_rules=(stored,))))
    table.tap("open", "play").set("move", terrain="grassland").play("phase")
    assert [e.text for e in table.events if isinstance(e, Weather)] == ["Rain (×½)"]
    assert not table.set("rule.hex.terrain.forest", value=9).problem
    assert "Write it like (+1 MP)" in table.tap("open", "rules", f"chart:{RAIN[0]}").problem
