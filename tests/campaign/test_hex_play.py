import json
from fractions import Fraction

import pytest

from tallgrass.campaign.store.file import write_campaign
from tallgrass.games.hex.party import for_hex
from tallgrass.rules.hex.events import Met, Unfed, Weather
from tests.campaign.sample import SAMPLE
from tests.campaign.table import Table
from tests.support import BOOK, form


@pytest.fixture
def table():
    """One Trainer with Overland 5, on a marked Route, so that nobody gets Lost by chance."""
    table = Table()
    table.add("trainer", name="Mira", survival=4)
    return table.set("hex", stock=30).set("road", marked_route="yes")


def harm(table, name):
    harms = {each.id: getattr(each, name) for each in table.campaign.hex.harm}
    return [harms.get(member.id, 0) for member in table.campaign.members]


def test_a_mount_stands_in_for_its_rider_and_a_ball_for_nobody():
    table = Table()
    gogoat = table.add("pokemon", overland=8, naturewalk=["grassland"])
    table.add("pokemon", overland=1)
    table.add("trainer", overland=4, rides=gogoat)
    riding = for_hex(table.campaign)
    walking = for_hex(table.tap("do", "remove.member", gogoat).campaign)
    assert (riding.speeds["overland"], riding.has_naturewalk(BOOK.hex, "grassland")) == (8, True)
    assert (walking.speeds["overland"], walking.has_naturewalk(BOOK.hex, "grassland")) == (4, False)


def test_entering_starts_a_phase_rolls_everything_and_says_what_was_met(table):
    table.set("move", terrain="forest").play("enter", weather_1=4, encounter=4, disposition=5)
    assert table.shown("[data-figure]") == "1 1 2 30 Fog"
    assert "Curious (Disposition 5 + 2 = 7)" in table.shown("[data-event=encounter]")
    table.set("move", terrain="grassland").play("enter")
    assert table.shown("[data-figure=weather]") == "Fog"
    assert not table.shown("[data-event=weather]")


def test_the_weather_is_rolled_where_the_phase_starts(table):
    table.set("move", terrain="mountain").play("enter")
    table.set("move", terrain="desert").play("enter", weather_2=6)
    assert Weather(6, "Snow", night=False) in table.events


def test_the_main_button_is_what_comes_next(table):
    mains = []
    for _ in range(4):
        mains.append(table.set("move", terrain="mountain").main)
        table.press("#play-main")
    assert mains == ["enter", "enter", "camp", "enter"]


def test_points_remember_their_speed_through_boarding_a_lapras(table):
    table.play("enter")
    lapras = table.add("pokemon", overland=2, swim=8)
    table.set(f"member.{table.campaign.members[0].id}", rides=lapras).set("move", terrain="ocean")
    assert "3 MP become 4½" in table.shown("#play-main")
    assert table.play("enter").campaign.hex.points == Fraction(1, 2)


def test_a_highlighted_hex_changes_nothing(table):
    table.play("phase", "phase")
    before = table.text
    assert table.set("move", terrain="caves", option="comb").text == before
    table.play("camp").set("move", terrain="grassland", option="normal").play("enter")
    assert table.campaign.hex.points == 5 + 5 - 2


def test_turning_from_the_hex_saved_for_leaves_two_phases_worth(table):
    table.set("move", terrain="caves", cost=40).play("enter", "camp", "enter")
    assert (table.campaign.hex.points, table.main) == (20, "camp")
    table.play("camp").set("move", terrain="grassland", cost="").play("enter")
    assert "cuts 20 MP to 10" in table.shown("[data-event=points]")


def test_what_belongs_to_one_hex_ends_with_it_and_a_route_goes_on(table):
    table.set("road", route=1).set("move", terrain="forest", naturewalk="yes", river="yes")
    table.play("enter").set("move", terrain="desert")
    assert "Desert (Route): 1 MP" in table.shown("#play-main")
    assert "Route speed 1" in Table(table.text).shown(".tg-play__status")


def test_a_day_wholly_in_caves_gives_no_sun_unless_the_gm_says_so(table):
    table.add("pokemon", diets=["phototroph"])
    table.set("move", terrain="caves").play("enter", "camp", "camp")
    assert harm(table, "body_damage") == [0, 1]
    assert harm(table.set("hex", sun_in_caves="yes").play("camp"), "body_damage") == [0, 1]


def test_camp_says_beforehand_and_afterwards_that_it_cuts_the_points(table):
    table.play("phase", "phase").set("hex", points=7).set("move", cost=8)
    assert "Only 5 of your 7 MP" in table.shown("#play-main")
    assert "Only 5 of your 7 MP" in table.press("#play-main").shown("[data-event=points]")


def test_a_step_that_was_shown_before_another_is_refused(table):
    stale = table.page.select_one("[data-play=camp]")["data-edits"]
    table.press("[data-play=camp]").draw(*json.loads(stale))
    assert "moved on" in table.problem
    assert table.campaign.hex.day == 2


def test_plus_and_an_amount_count_from_the_newest_stock(table):
    other = Table(table.text).tap("open", "", "figure:stock")
    other.text = table.play("camp").text
    assert other.tap("step", "hex.stock", "1").campaign.hex.stock == 29
    other.set("amount", by="12", reason="bought").tap("do", "adjust.stock", "1")
    assert other.shown("[data-event=adjusted]") == "Stock +12 (bought), now 41."
    assert "from 0 to" in other.set("amount", by=42).tap("do", "adjust.stock", "-1").problem


def test_camp_rolls_the_night_and_each_named_watch(table):
    tomas = table.add("trainer", name="Tomas")
    table.set("watchers", watch_1=tomas, watch_2=tomas)
    table.play("camp", weather_night=6, watch_1=5, watch_2=1, disposition_2=1)
    met = [(e.watcher, e.kind, e.mood) for e in table.events if isinstance(e, Met)]
    assert met == [("Tomas", "nothing", ""), ("Tomas", "encounter", "Angry")]
    assert table.shown("[data-event=weather]") == "Night weather (6): Rain."


@pytest.mark.parametrize(
    ("steps", "stock", "left", "body", "mind"),
    [
        (["camp"], 9, 4, [0, 0, 0, 0, 1], 0),
        (["camp"], 3, 0, [0, 1, 0, 0, 1], 0),
        (["camp"], 0, 0, [1, 1, 1, 0, 1], 0),
        (["lodge"], 0, 0, [0, 0, 0, 0, 1], 0),
        (["march", "march"], 9, 9, [1, 1, 1, 0, 1], 1),
    ],
)
def test_ending_the_day_eats_and_records_hunger_and_lost_sleep(
    table, steps, stock, left, body, mind
):
    for traits in (
        dict(size="large"),
        dict(size="mini"),
        dict(diets=["phototroph"]),
        dict(diets=["ergovore"]),
    ):
        table.add("pokemon", **traits)
    table.set("hex", stock=stock).play(*steps)
    assert (table.campaign.hex.day, table.campaign.hex.stock) == (2, left)
    assert (harm(table, "body_damage"), harm(table, "mind_damage")) == (body, [mind] * 5)


def test_the_players_choose_who_goes_without(table):
    table.add("pokemon", name="Lapras", size="large")
    table.set("hex", stock=3).press("[data-play=camp]")
    assert (table.campaign.hex.day, table.shown("label:has([checked])")) == (1, "Lapras")
    table.set("meal", fasting=[table.campaign.members[0].id]).press("#play-main")
    assert Unfed(("Mira",), 1, starving=False) in table.events


def test_being_lost_asks_for_a_dc_once_and_offers_each_retry(table):
    table.set("road", marked_route="no").set("move", terrain="forest").play("enter", encounter=1)
    assert (table.main, "Give the DC for Adept" in table.shown("#play-main")) == ("check", True)
    table.set("check", dc=14).play("check", check=9, direction=3)
    assert "You go south-east" in table.shown(".tg-play__status")

    table.play("enter", encounter=7)
    assert table.main != "check"
    table.play("compass", check=11, direction=2)
    assert "You take north-east for north" in table.shown(".tg-play__status")
    assert table.page.select("[data-play=compass]")
    assert "one try a move" in table.press("[data-play=compass]").press("#play-main").problem

    assert table.play("landmark").main == "check"
    table.play("check", check=4, direction=1).play("camp")
    table.set("move", terrain="wetlands").play("enter", encounter=7)
    assert "DC 14" in table.shown("#play-main")
    assert not table.play("check", check=14).campaign.hex.lost


def test_a_party_lost_before_its_first_move_is_asked_where_it_stands(table):
    asked = "#play-choices [name='hex.terrain']"
    assert table.set("hex", lost="yes").page.select(asked)
    assert not table.set("hex", terrain="forest").page.select(asked)
    assert table.page.select("[name='check.dc']")


def test_a_real_die_that_cannot_be_is_refused_and_nothing_happens(table):
    table.set("mode", real="yes").tap("set", "dice.encounter", "13").press("#play-main")
    assert ("from 1 to 12" in table.problem, table.campaign.hex.phase) == (True, 0)


def test_the_adventure_phase_wipes_the_points(table):
    assert table.play("phase", "adventure").campaign.hex.points == 0


def follow(table, hexes):
    trip = form(f"hex-trip {hexes}")
    note = table.store(table.engine.send(table.stored, trip.id, trip.pairs()))["note"]
    table.draw()
    return note


def test_following_a_trip_outdates_the_highlight_and_the_status_names_its_next_hex(table):
    for _ in range(2):
        table.set("move", terrain="desert", option="hurry")
        follow(table, "hex=grassland hex=forest")
        assert "Grassland: 2 MP" in table.shown("#play-main")
    assert "Enter Desert" in table.set("move", terrain="desert").draw().shown("#play-main")
    assert "Grassland next, 2 hexes to go" in table.shown(".tg-play__status")


def test_a_trip_says_what_it_changes_and_the_status_has_the_route_in_force(table):
    table.set("road", route=1).set("campaign", game="watch")
    note = follow(table, "hex=forest")
    assert ("from Watch travel to Hex travel" in note, "Route" in note) == (True, True)
    assert "Route" not in table.shown(".tg-play__status")
    assert "Route speed 1" in table.play("enter").shown(".tg-play__status")


@pytest.mark.parametrize("said", [{"naturewalk": "yes"}, {"river": "yes"}, {"cost": 1}])
def test_what_was_said_of_one_hex_does_not_hold_for_another(table, said):
    table.set("move", terrain="forest", **said).play("camp")
    assert "Forest: 3 MP" not in table.shown("#play-main")
    assert "Desert: 3 MP" in table.set("move", terrain="desert").shown("#play-main")


def test_only_the_hex_saved_for_has_its_option_and_river(table):
    table.set("move", terrain="caves", option="comb", river="yes").play("enter", "camp")
    fresh = Table(table.text)
    assert fresh.shown(".tg-play__hex label:has([checked])").count("River") == 1
    assert "Forest: 3 MP" in fresh.set("move", terrain="forest").shown("#play-main")


def test_a_place_set_by_hand_counts_for_special_diets(table):
    table.add("pokemon", diets=["phototroph"])
    assert harm(table.set("hex", terrain="caves").play("camp"), "body_damage") == [0, 1]
    assert harm(table.set("hex", terrain="forest").play("camp"), "body_damage") == [0, 1]
    table.play("enter").set("hex", terrain="caves")
    assert harm(table.play("camp"), "body_damage") == [0, 1]


def test_a_direction_holds_for_one_move_and_a_false_north_until_the_next_check(table):
    table.set("hex", terrain="grassland", lost="yes")
    assert table.main == "check"
    table.set("check", dc=30).play("check", check=4, direction=5)
    assert "You go south-west" in table.shown(".tg-play__status")
    assert "You go" not in table.play("enter").shown(".tg-play__status")
    table.play("compass", check=4, direction=2).play("enter")
    assert "north-east for north" in table.shown(".tg-play__status")
    table.set("hex", lost="no").set("hex", lost="yes")
    assert "north" not in table.shown(".tg-play__status")


def test_going_on_with_the_day_spent_is_refused_and_writes_nothing(table):
    table.set("move", terrain="mountain").play("enter", "enter")
    written = len(table.journal)
    assert "no phase is left" in table.press("[data-play=enter][data-barred]").problem
    assert (len(table.journal), table.main) == (written, "camp")


def test_a_march_that_gives_up_daylight_warns_first(table):
    table.press("[data-play=march]")
    assert (table.campaign.hex.phase, "give up 2 phases" in table.shown("#play-main")) == (0, True)
    table.tap("open", "play").play("phase", "phase").press("[data-play=march]")
    assert table.campaign.hex.phase == 3


def test_a_followed_trip_is_offered_hex_by_hex(table):
    follow(table, "hex=forest:river hex=grassland:forage")
    assert "Forest (river): 4 MP" in table.shown("#play-main")
    table.press("#play-main").press("#play-main")
    assert (table.campaign.hex.stock, table.campaign.road.ahead) == (34, ())


@pytest.mark.parametrize("typed", ["lots", "-13", "", "1,000"])
def test_a_number_that_is_bad_or_empty_says_so_and_saves_nothing(table, typed):
    table.tap("open", "play").press("#figure-stock").set("hex", stock="12,5").tap(
        "set", "hex.stock", typed
    )
    assert table.campaign.hex.stock == 12.5
    assert table.problem.startswith("Stock")


@pytest.mark.parametrize(("typed", "stock"), [("+5", 17), (" −2,5", 9.5), ("5", 5)])
def test_a_sign_typed_in_stock_adds_to_it_or_takes_from_it(table, typed, stock):
    table.set("hex", stock=12).set("hex", stock=typed)
    assert table.campaign.hex.stock == stock


def test_a_way_of_going_lasts_in_every_tab_and_undo_takes_it_back(table):
    before = table.set("road", marked_route="yes").text
    table.set("move", option="cautious", river="yes").play("enter")
    for text, option in ((table.text, "cautious"), (before, "normal")):
        other = Table(text).page
        assert other.select_one("[name='move.option'][checked]")["value"] == option
        assert not other.select("[name='move.river'][checked]")


def test_dice_that_were_typed_for_a_step_go_once_another_tab_takes_it(table):
    table.set("mode", real="yes").set("dice", encounter=3)
    assert "dice" in table.desk["drafts"]
    table.text = Table(table.text).play("phase").text
    assert "dice" not in table.draw().desk["drafts"]


def test_mounting_is_in_the_journal_once_play_has_begun(table):
    rider, gogoat = table.add("trainer", name="Wren"), table.add("pokemon", name="Gogoat")
    table.set(f"member.{rider}", rides=gogoat)
    assert table.shown("[data-event=mount]") == "Wren mounts Gogoat."
    table.set(f"member.{rider}", rides="")
    assert table.shown("[data-event=mount]") == "Wren gets off Gogoat."


NOVICE_DC = "rule.hex.lost.dc.novice"


def lost_dc(table):
    return table.tap("open", "play").shown("#play-main small").rpartition(" DC ")[2]


def test_the_last_lost_dc_given_wins_whether_in_play_or_under_rules(table):
    table.set("hex", terrain="grassland", lost="yes").set("dcs", novice=9, adept=14)
    assert lost_dc(table.set("rule.hex.terrain.forest", value=4)) == "9."
    assert lost_dc(table.set(NOVICE_DC, value=12)) == "12."
    assert table.campaign.hex.lost_dc.adept == 14
    assert lost_dc(table.set("dcs", novice=7)) == "7."
    assert lost_dc(table.set("rule.hex.terrain.forest", value=5)) == "7."
    table.set("campaign", game="watch").set(NOVICE_DC, value=13)
    assert lost_dc(table.set("campaign", game="hex")) == "13."


@pytest.mark.parametrize(("sheet", "name"), [(NOVICE_DC, "value"), ("dcs", "novice")])
def test_a_dc_typed_for_the_check_gives_way_to_a_later_one(table, sheet, name):
    table.set("hex", terrain="grassland", lost="yes").set("check", dc=9)
    assert lost_dc(table) == "9."
    assert lost_dc(table.set(sheet, **{name: 12})) == "12."


def test_typed_dice_outlast_a_look_at_another_tab_but_not_their_step(table):
    def typed():
        return table.page.select_one("[name='dice.weather_1']").get("value", "")

    table.set("mode", real="yes").set("dice", weather_1=4)
    table.tap("open", "party").tap("open", "play", "more").tap("open", "play")
    assert typed() == "4"
    table.tap("open", "play", "step:phase")
    assert typed() == ""
    table.set("dice", weather_1=5).tap("open", "play")
    assert typed() == ""
    table.set("dice", weather_1=4).tap("open", "journal").tap("open", "play").press("#play-main")
    assert [event.roll for event in table.events if isinstance(event, Weather)] == [4]
    assert "dice" not in table.desk["drafts"]


@pytest.mark.parametrize("on_map", [False, True])
@pytest.mark.parametrize(
    ("given", "fact"),
    [
        ({"cost": 9}, "GM's own cost 9"),
        ({"cost": 0}, "GM's own cost 0"),
        ({"naturewalk": "yes"}, "Naturewalk"),
    ],
)
def test_play_says_what_was_set_under_more_until_that_hex_is_entered(table, on_map, given, fact):
    table = Table(write_campaign(SAMPLE)) if on_map else table
    table.tap("open", "play", "more").set("move", **given).tap("open", "play")
    assert fact in table.shown(".tg-play__status")
    table.set("tapped", spot="0306").play("enter")
    assert table.campaign.road.hexes == 1
    assert fact not in table.shown(".tg-play__status")
