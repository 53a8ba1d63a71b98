"""Watch travel's terrains, encounters, weather and miles to go, in play."""

from fractions import Fraction

import pytest

from tallgrass.rules.watch.events import Camped, Met, Quiet
from tests.campaign.agreeing import figures_of, filled
from tests.campaign.table import Table
from tests.support import BOOK


@pytest.fixture
def table():
    """Two Trainers who go 3 miles an hour, in Forest."""
    table = Table(game="watch")
    table.mira, table.tomas = (table.add("trainer", name=name) for name in ("Mira", "Tomas"))
    return table.set("watch", rations=20, terrain="forest")


def rule(table, key, text):
    table.tap("open", "rules", f"chart:watch.charts.{key}")
    table.set(f"chart.watch.charts.{key}", text=text).tap("do", "rule.chart", f"watch.charts.{key}")
    return table


def travel(table, navigation=12, **dice):
    """One Watch with Mira as Watchman, quiet unless told otherwise."""
    quiet = {f"encounter_{table.campaign.watch.watches + 1}": 100}
    table.tap("open", "play").set("rota", watchmen=[table.mira])
    table.set(f"tallies.{table.mira}", in_a_row=0)
    return table.play("travel", **{f"navigation_{table.mira}": navigation} | quiet | dice)


def quiet_night(table):
    state = table.campaign.watch
    watches = range(state.watches + bool(state.hour) + 1, 7)
    return table.play("eat", **{f"encounter_{watch}": 100 for watch in watches})


def met(table):
    return [event.sort for event in table.events if isinstance(event, Met)]


def test_the_story_gives_no_terrain_the_miles_of_the_gms_own_ground(table):
    travel(table).set("watch", terrain="").play("travel", encounter_2=100)
    assert "18 miles of forest and other ground" in table.tap("open", "journal").shown(".tg-story")


def test_more_does_not_repeat_the_figures(table):
    assert table.press("#figure-rations").page.select("[name='watch.rations']")
    more = table.tap("open", "play", "more").page
    assert more.select("[name='watch.hours_marched']")
    assert not more.select("[name='watch.rations']")


def test_a_rule_with_a_value_for_each_terrain_shows_a_few_and_every_change(table):
    shelf = table.set("rule.watch.terrain.sky.forage_dc", value=19).tap("open", "rules").page
    (cover,) = shelf.select(".tg-shelf > :has(mark)")
    assert "19" in cover.mark.text
    assert [span.text for span in cover.select("span")][3:] == ["and 13 more"]


def test_a_terrain_sets_the_speed_and_both_dcs(table):
    travel(table.set("modes", forage="yes"), 8, **{f"forage_{table.mira}": 8})
    assert "3 miles of Forest" in table.shown("[data-event=travel]")
    assert "against DC 9, and is off course" in table.shown("[data-event=navigation]")
    assert "Mira finds 1 Ration, with 8 against DC 8" in table.shown("[data-event=forage]")


@pytest.mark.parametrize(
    ("modes", "roll", "row", "sorts"),
    [
        ("", 30, 1, ["ambush"]),
        ("", 31, None, []),
        ("", 30, 4, ["encounter"]),
        ("cautious", 7, 1, ["ambush"]),
        ("cautious", 8, 1, ["spotted"]),
        ("cautious", 30, 8, ["find"]),
        ("explore", 55, 1, ["find"]),
        ("explore", 56, None, []),
        ("call", 31, 1, ["people"]),
        ("explore call", 80, 1, ["people"]),
    ],
)
def test_the_modes_shift_the_encounter_roll(table, modes, roll, row, sorts):
    table.set("modes", **dict.fromkeys(modes.split(), "yes"))
    travel(table, encounter_1=roll, **{"chart_1": row} if row else {})
    assert met(table) == sorts
    assert table.campaign.watch.of(table.tomas).exp == sorts.count("find")


def test_each_watch_rolls_once_whether_on_the_road_or_in_camp(table):
    rolled = []
    for step in (*[lambda table: table.play("travel")] * 4, quiet_night):
        rolled.append(sum(isinstance(e, Met | Quiet) for e in step(table).events))
    assert rolled == [1, 1, 1, 0, 3]


@pytest.mark.parametrize("watch", [1, 4, 6])
def test_an_encounter_stops_the_night_so_that_its_battles_count_for_that_day(table, watch):
    riolu = table.add("pokemon")
    rolls = {f"encounter_{n}": 1 if n == watch else 100 for n in range(1, 7)}
    state = table.play("eat", **rolls, **{f"chart_{watch}": 1}).campaign.watch
    assert (state.day, state.watches, state.rations, table.main) == (1, watch, 20, "eat")
    for _ in range(2):
        table.set("battle", fighters=[riolu]).play("battle")
    state = quiet_night(table).campaign.watch
    assert (state.day, state.rations) == (2, 20 - 2 - 1)
    assert table.play("camp").main == "camp"


def test_a_row_that_brings_nothing_lets_the_night_go_on(table):
    rule(table, "night_encounter", "1-3 Nothing\n4-6 Lost")
    table.play("eat", encounter_1=1, chart_1=1, encounter_2=1, chart_2=6)
    assert table.campaign.watch.day == 2


def test_my_dice_has_a_field_for_the_dice_in_a_row_that_stops_the_night(table):
    rule(table, "night_encounter", "1-6 1d4 Zubat")
    assert "3 Zubat" in table.play("eat", encounter_1=1, chart_1=2, number_1a=3).html


def test_the_night_begins_with_the_watchman_who_is_ticked(table):
    quiet_night(table.set("rota", watchmen=[table.tomas]))
    assert [e.watchmen for e in table.events if isinstance(e, Camped)][:2] == [
        ("Tomas",),
        ("Mira",),
    ]


def test_camp_has_half_the_chance_and_its_own_chart(table):
    assert met(table.play("camp", encounter_1=16)) == []
    assert "after the Rations" in table.play("camp", encounter_2=15, chart_2=1).html


def test_a_forced_encounter_always_comes_takes_no_time_and_earns_nothing(table):
    before = table.campaign.watch
    assert "blocks the way" in table.play("force", chart=8).shown("[data-event=encounter]")
    assert table.campaign.watch == before
    rule(table, "encounter_in.forest", "1-6 Nothing").tap("open", "play")
    assert "no encounter to force" in table.press("[data-play=force]").problem


def test_a_pasted_chart_rolls_its_rows_dice_and_may_lead_astray(table):
    rule(table, "encounter_in.forest", "2d6\r\n2-6  1d4+1 Pidgey (lighter)\r\n7-12  Lost")
    assert "5 Pidgey" in travel(table, encounter_1=1, chart_1=6, number_1a=4).html
    assert travel(table, encounter_2=1, chart_2=12).campaign.watch.lost


@pytest.mark.parametrize("row", ["Hail (×½)", "Hail (x0.5)", "Hail (Speed x 1/2)"])
def test_the_dawns_weather_slows_the_day_except_in_caves(table, row):
    quiet_night(rule(table, "weather", f"1-6 {row}"))
    assert table.shown("#weather") == "Hail, speed ×½"
    assert travel(table).campaign.watch.miles == 3
    assert travel(table.set("watch", terrain="caves")).campaign.watch.miles == 3 + 6


@pytest.mark.parametrize("factor", ["0", "11", "1/0"])
def test_weather_that_cannot_multiply_a_speed_is_refused(table, factor):
    table.tap("open", "rules", "chart:watch.charts.weather")
    table.tap("set", "chart.watch.charts.weather.text", f"1 Sun\n2 Ice (x{factor})")
    assert "row 2 multiplies speed by a number from" in table.problem


def test_the_gms_own_ground_keeps_its_numbers_and_rolls_no_weather(table):
    quiet_night(rule(table, "weather", "1-6 Hail (×½)")).set("watch", terrain="", terrain_factor=2)
    assert travel(table).campaign.watch.miles == 24
    assert quiet_night(table).campaign.watch.weather_factor == 1


def test_miles_to_go_stand_still_off_course_and_end_the_march(table):
    table.tap("open", "", "figure:to_go").set("amount", by=8).tap("do", "adjust.to_go", "1")
    assert [travel(table, roll).campaign.watch.to_go for roll in (2, 12)] == [8, 2]
    state = travel(quiet_night(table).set("watch", weather_factor=1)).campaign.watch
    assert (state.miles, state.hour, state.to_go) == (14, 2, None)
    assert table.shown("[data-event=arrival]") == "You arrive, 14 miles along."


def test_typed_miles_to_go_are_in_the_gms_journal_and_not_the_players(table):
    told = []
    for typed in ("60", "+17", ""):
        told.append(table.tap("open", "play").set("watch", to_go=typed).shown("#play-result > ul"))
    changes = "+60, now 60", "+17, now 77", "−77, now 0"
    assert told == [f"Miles to go {how}.  GM only" for how in changes]
    table.tap("open", "", "figure:to_go").set("amount", by=8).tap("do", "adjust.to_go", "1")
    table.set("watch", to_go=60).play("find")
    assert "to go" not in table.engine.recap(table.stored, today=False)["text"].lower()


def test_ticks_lost_show_on_the_play_screen(table):
    table.play("travel", "travel").play("travel", **{f"march_{table.mira}": 2})
    assert "Ticks lost: Mira 1" in table.shown(".tg-play__status")


def add_terrain(table, name, speed):
    table.tap("open", "rules", "rule:watch/terrain").set("terrain.watch", name=name, value=speed)
    return table.tap("do", "rule.terrain", "watch/terrain")


def test_an_added_terrain_has_the_usual_numbers_until_it_is_given_its_own(table):
    add_terrain(table, "River", "1/4").tap("open", "play").set("watch", terrain="river")
    assert "against DC 9" in travel(table).shown("[data-event=navigation]")
    table.set("rule.watch.terrain.river.navigation_dc", value=4)
    assert "against DC 4" in travel(table).shown("[data-event=navigation]")
    assert table.campaign.watch.miles == 6

    table.tap("do", "rule.reset", "watch.terrain.river.speed").tap("open", "play")
    assert table.campaign.house_rules == ()
    assert "There is no terrain “River”" in table.shown("#play-main")


@pytest.mark.parametrize("terrain", BOOK.watch.terrain)
def test_the_calculators_agree_with_play_on_each_terrain(table, terrain):
    table.set("watch", terrain=terrain, weather_factor="3/4").set("modes", forage="yes")
    pace = figures_of(filled(table, "watch-pace", [("forage", "yes")]))
    march = figures_of(filled(table, "watch-march", [("forage", "yes"), ("hours", 4)]))
    found = figures_of(filled(table, "watch-forage", [("roll", 12)]))["rations"]
    travel(table, **{f"forage_{table.mira}": 12, f"forage_{table.tomas}": 2})
    state = table.campaign.watch
    assert state.miles == Fraction(pace["miles_per_watch"]) == march["miles"]
    assert state.rations == 20 + found


def test_a_day_that_no_dawn_began_offers_its_weather_once(table):
    assert rule(table, "weather", "1-6 Hail (×½)").tap("open", "play").main == "weather"
    assert (table.press("#play-main").main, table.shown("#weather")) == ("travel", "Hail, speed ×½")
    assert quiet_night(table).main == "travel"


@pytest.mark.parametrize("given", [{"terrain": ""}, {"terrain": "caves"}, {"weather_factor": 2}])
def test_no_weather_is_offered_where_it_is_settled(table, given):
    assert table.set("watch", **given).main == "travel"


def test_an_encounter_is_shown_ahead_of_failed_checks_and_of_the_night_so_far(table):
    table.play("travel", "travel")
    table.play("travel", **{f"march_{table.mira}": 2, "encounter_3": 1, "chart_3": 4})
    assert table.shown("#play-result > ul").startswith("Watch 3. Encounter")
    table.play("eat", encounter_4=99, encounter_5=1, chart_5=3, encounter_6=99)
    assert table.shown("#play-result > ul").startswith("Watch 5. Encounter")
