"""Watch travel on the GM's map, as the page takes it."""

from dataclasses import replace
from fractions import Fraction
from itertools import pairwise, product
from random import Random
from urllib.parse import parse_qs, urlsplit

import pytest

from tallgrass.campaign.store.file import write_campaign
from tallgrass.rules.grid import around
from tallgrass.rules.watch.land import land_of
from tests.campaign.agreeing import players_see
from tests.campaign.sample import SAMPLE, WATCH_SAMPLE
from tests.campaign.table import Table
from tests.campaign.watch_map import PLAIN, Walking
from tests.regions import random_region
from tests.support import BOOK


def test_a_march_needs_a_heading_or_a_destination():
    table = Walking()
    assert table.shown("#play-main strong") == "Where to?"
    assert "Tap a hex" in table.press("#play-main").problem
    assert table.head("0308").reply["change"]["label"] == "Head north"
    assert "change" not in table.head("0308").reply
    assert table.head("0305").shown("#whereabouts") == "Grassland at 0309, heading for hex 0305"
    assert table.shown("[data-figure=way]") == "24"


def test_miles_move_the_token_and_the_ground_changes_at_the_side_of_a_hex():
    table = Walking("f f f g", at="0104").head("0103").march()
    assert table.campaign.watch.miles == 3 + (4 - Fraction(3) / Fraction(9, 4)) * Fraction(3, 2)
    assert (table.place, table.campaign.watch.terrain) == (("0103", ""), "forest")
    assert table.march().place == ("0102", "")


def test_the_table_sets_the_width_of_a_hex():
    assert Walking(rules={"watch.map.hex_miles": "3"}).head("0308").march().place == ("0306", "")


def test_the_way_takes_a_route_as_road_and_stops_at_the_destination():
    table = Walking("ff ff ff", "0101-0201-0202-0103 road", '0103 town "Larch"', at="0101")
    assert table.head("0103").shown("#whereabouts") == "Road at 0101, heading for Larch"
    assert table.march().place == ("0202", "")
    assert "You arrive at Larch." in table.march().result
    assert (table.campaign.watch.miles, table.campaign.watch.hour) == (18, 2)
    assert table.shown("#play-main strong") == "Where to?"


def test_a_place_next_to_the_party_is_a_destination_and_a_river_is_told():
    table = Walking(PLAIN, '0308 landmark "Oak"', "0207-0308-0407 river").head("0308").march()
    assert all(words in table.result for words in ("cross a river", "You arrive at Oak."))


@pytest.mark.parametrize(("veer", "really"), [("left", "0108"), ("right", "0508")])
def test_a_failed_check_turns_the_party_one_side_and_the_gm_sees_both_places(veer, really):
    table = Walking().head("0308").march(veer)
    assert table.place == (really, "0307")
    marks = [table.page.select_one(f"[data-mark={m}]")["data-at"] for m in ("party", "astray")]
    assert marks == [really, "0307"]


def test_the_party_keeps_its_veer_until_a_check_succeeds_and_then_knows_where_it_is():
    table = Walking("fffff " * 9).head("0301").march("left").march("right")
    assert table.place == ("0108", "0307")
    at, thinks_at = table.march().place
    assert (at in around("0108"), thinks_at, table.campaign.bearings.veer) == (True, "", 0)
    assert table.shown("[data-figure=way]") == "42"


def test_a_lost_party_stops_where_it_thinks_the_destination_is_and_then_searches():
    table = Walking().head("0307").march("right").march("right")
    assert (table.place, "it is not there" in table.result) == (("0508", "0307"), True)
    assert "search in circles" in table.march("right").result
    assert table.place == ("0508", "0307")
    assert "You arrive" in table.march().march().result


@pytest.mark.parametrize(
    ("rows", "stop", "refusal"),
    [
        ("g g", "edge of the map", "ends to the north"),
        (". g g", "edge", "ends to the north"),
        ("o g g", "Ocean bars the way", "To swim or fly"),
    ],
)
def test_the_edge_and_deep_water_stop_a_march_and_then_bar_it(rows, stop, refusal):
    last = len(rows.split())
    table = Walking(rows, at=f"010{last}").head(f"010{last - 1}").march()
    assert (stop in table.result, table.campaign.watch.miles) == (True, 6)
    assert refusal in table.march().problem


def test_water_is_gone_round_or_swum():
    assert "no way" in Walking("g o g", at="0103").head("0101").problem
    table = Walking("gg og gg", at="0103")
    assert table.head("0101").shown("[data-figure=way]") == "18"
    assert "To swim or fly" in table.head("0102").problem
    assert not table.set("watch", gait="swim").head("0102").problem


def test_a_lost_party_skirts_what_it_cannot_enter_so_that_no_stop_gives_it_away():
    table = Walking("og " * 9, at="0209").head("0208").march("left")
    assert (table.place, table.campaign.watch.miles) == (("0207", "0207"), 9)


def test_ground_that_the_game_lacks_is_named_and_never_entered():
    table = Walking("g g g", at="0103")
    lava = table.campaign.region.with_terrain({"0101": "lava", "0102": "grassland"})
    assert "Lava, which this game lacks" in Walking(region=lava, at="0102").head("0101").problem
    assert "Lava, which this game lacks" in Walking(region=lava, at="0101").march().problem


def test_resizing_carries_both_places_and_the_destination_or_says_that_it_cuts_that_off():
    table = Walking().head("0301").march("left").tap("open", "map", "more")
    table.set("size", height=11, south=2).tap("do", "map.resize")
    assert (table.place, table.campaign.bearings.goal) == (("0110", "0309"), "0303")
    table.tap("open", "map", "more").set("size", south=-3)
    assert "cuts off the party's destination" in table.shown("#size-note")
    assert table.tap("do", "map.resize").tap("open", "play").march("left").problem


def test_off_the_map_play_is_as_without_one():
    table = Walking().head("0301").march("left").tap("open", "map").tap("do", "map.lift")
    assert not table.tap("open", "play").page.select("[data-map]")
    assert table.march().campaign.watch.miles == 18
    table.tap("open", "map").set("tool", tool="party").tap("touch", "", "0505")
    assert table.place == ("0505", "")


def test_the_map_tab_has_only_what_this_game_uses():
    def choices(name):
        return [box["value"] for box in table.page.select(f'[name="tool.{name}"]')]

    table = Table(write_campaign(SAMPLE)).tap("open", "map").set("tool", tool="area")
    table.set("campaign", game="watch").tap("open", "map")
    assert choices("tool") == ["look", "land", "river", "route", "place", "party"]
    table.set("tool", tool="land")
    assert {*choices("terrain")} == {*BOOK.watch.terrain} - {"road"}
    assert "Reveal" not in table.set("tool", tool="party").page.text
    assert "players have no map" in table.tap("do", "map.reveal").problem
    assert "players'" not in table.tap("open", "map", "share").page.text


def test_an_import_takes_the_terrains_of_this_game():
    table = Walking(rules={"watch.terrain.tundra.speed": "1/2"}).tap("open", "map", "import")
    table.set("import", text="0101 tundra\n0102 marsh").tap("do", "map.import")
    assert table.campaign.region.terrain == {"0101": "tundra", "0102": "wetlands"}


def test_changing_the_game_keeps_the_map_the_hex_and_the_course():
    table = Walking().head("0301").march()
    before = table.campaign
    for game in ("hex", "downtime", "watch"):
        assert table.set("campaign", game=game).tap("open", "play").main
    assert replace(table.campaign, hex=before.hex) == before


def test_the_planner_opens_with_the_way_from_where_the_party_thinks_it_is():
    def legs():
        link = table.tap("open", "play", "more").page.find("a", string="Plan the trip")
        return parse_qs(urlsplit(link["href"]).query)["leg"]

    table = Walking("m f f g g g", "0106-0105 road", at="0106").head("0101")
    assert legs()[:2] == ["6:terrain=road", "9:terrain=grassland"]
    assert legs()[2:] == ["12:terrain=forest", "3:terrain=mountain"]
    table.set("watch", hours_marched=7).play("travel", navigation_juno=18)
    assert legs()[:2] == ["3:terrain=road", "9:terrain=grassland"]
    table = Walking().head("0301").march("left")
    assert legs() == ["39:terrain=grassland"]


def test_the_players_have_the_weather_though_not_the_ground():
    table = Walking().play("weather", weather=5)
    assert players_see(table, BOOK).weather == "Rain"


def test_the_sample_reaches_its_destination_on_the_large_button_alone():
    table = Table(write_campaign(WATCH_SAMPLE))
    while table.campaign.bearings.goal:
        assert "change" in table.press("#play-main").reply
        assert table.campaign.day < 15
    assert "You arrive at Larchwick." in table.shown("#play-result")


@pytest.mark.parametrize("seed", range(5))
def test_no_way_is_quicker_than_the_one_taken(seed):
    region = random_region(Random(seed), 6, 5)
    land, goal = land_of(BOOK.watch, region, "overland"), region.routes[0].paths[0][:4]
    best = {goal: 0}
    for _ in region.frame:
        for to, at in product([*best], region.frame):
            if at in around(to) and land.is_open(at, to):
                best[at] = min(best.get(at, 1e99), best[to] + land.time(at, to))
    for start in region.frame:
        way = [start, *land.way(start, goal)]
        taken = sum(land.time(*step) for step in pairwise(way)) if way[-1] == goal else None
        assert taken == best.get(start)
