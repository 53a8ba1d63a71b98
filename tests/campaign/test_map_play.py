"""Play on the sample region, as the page takes it."""

from dataclasses import replace
from urllib.parse import urlsplit

import pytest

from tallgrass.calculators import opened_with
from tallgrass.campaign.store.file import write_campaign
from tallgrass.forms.address import read_query
from tallgrass.rules.hex.mapped import hex_from
from tallgrass.rules.region import Bearings
from tests.campaign.sample import SAMPLE
from tests.campaign.table import Table
from tests.regions import drawn
from tests.support import BOOK, after, filled, tap


class Travelling(Table):
    def touch(self, *spots, name=""):
        for spot in spots:
            self.tap("touch", name, spot)
        return self

    @property
    def at(self):
        return self.campaign.bearings.at

    @property
    def prices(self):
        return {tag["data-at"]: tag.text for tag in self.page.select("[data-mark=tag]")}

    def walk(self):
        """The main button, until the way is at its end. A party that gets Lost is set right."""
        while self.campaign.road.ahead:
            self.set("hex", lost="no").press("#play-main")
        return self


def standing(at="0206", **state):
    bearings = replace(SAMPLE.bearings, at=at)
    state = SAMPLE.hex._replace(terrain=SAMPLE.region.terrain[at], **state)
    return Travelling(write_campaign(replace(SAMPLE, bearings=bearings, hex=state)))


@pytest.mark.parametrize("at", ["0206", "0505", "0803", "0904"])
@pytest.mark.parametrize("option", ["normal", "cautious"])
def test_a_tap_on_a_neighbour_pays_the_price_that_it_shows(at, option):
    def ready():
        return standing(at, phase=1, points=50, earned_at=5).set("move", option=option)

    for spot, price in ready().prices.items():
        table = ready().touch(spot)
        assert table.at == spot
        assert f": {price} MP" in table.shown("[data-event=hex]")


def test_the_party_may_leave_a_route_unfollowed():
    assert standing().prices["0306"] == "1"
    assert standing().set("paths", follow="no").prices["0306"] == "2"


def test_a_hex_that_the_party_cannot_enter_says_why_and_changes_nothing():
    table = standing("0107")
    before = table.text
    assert table.prices["0108"] == "✕"
    assert "No Swim speed" in table.touch("0108").problem
    assert table.text == before
    assert table.press("[data-play=camp]").shown("#play-main strong") == "Where next?"


def test_with_the_day_spent_camp_comes_next_and_then_the_hex_that_was_tapped():
    table = standing(phase=2, earned_at=5)
    assert table.main == "camp"
    assert "no phase is left" in table.touch("0306").problem
    table.press("#play-main").set("hex", lost="no").press("#play-main")
    assert (table.campaign.day, table.at) == (2, "0306")


def test_with_real_dice_a_tap_waits_for_them():
    table = standing().set("mode", real="yes").touch("0306")
    assert table.at == "0206"
    table.set("dice", encounter=12).press("#play-main")
    assert table.at == "0306"
    assert "Discovery (12)" in table.shown("[data-event=encounter]")


def test_a_lost_party_checks_first_and_then_goes_where_the_d6_says():
    table = standing("0407").set("hex", lost="yes")
    assert "find the way first" in table.touch("0406").problem
    table.set("check", dc=100).play("check", check=4, direction=4).set("mode", real="no")
    bearings = table.touch("0406").campaign.bearings
    assert (bearings.at, bearings.thinks_at) == ("0408", "0406")
    assert "0408" not in bearings.known
    assert "0408" in table.set("hex", lost="no").campaign.bearings.known


@pytest.mark.parametrize("phase", [0, 2])
@pytest.mark.parametrize(("at", "d6"), [("0107", 4), ("0107", 6)], ids=["ocean", "off the map"])
def test_a_lost_party_sent_where_it_cannot_go_heads_on_and_is_asked_for_a_new_d6(at, d6, phase):
    table = standing(at, phase=phase, points=5, earned_at=5)
    table.set("hex", lost="yes").set("check", dc=100).play("check", check=4, direction=d6)
    assert table.touch("0207").shown("#play-main strong") == "Head south-east"
    assert table.page.select("[name='dice.direction_1']")
    assert table.set("dice", direction_1=1).press("#play-main").at == "0106"


def test_a_lost_party_is_told_to_head_for_a_hex_and_not_to_plan():
    table = standing("0407").set("hex", lost="yes").set("check", dc=100)
    table.play("check", check=4, direction=4)
    assert "hex that the players head for" in table.shown("#play-main")


def test_a_die_that_cannot_be_is_named_once_in_the_result_card():
    table = standing().set("mode", real="yes").touch("0306").tap("set", "dice.encounter", "99")
    for shown in (table.page, table.press("#play-main").page):
        (alert,) = shown.select("[role=alert]")
        assert alert.find_parent(id="play-result") and "99" in alert.text


def test_planning_changes_nothing_and_the_way_followed_arrives_as_it_said():
    table = standing()
    before = table.text
    assert "You arrive on day 2. Food lasts, with 18 left." in table.touch("1203").shown("#way")
    assert len(table.page.select("[data-mark=camp]")) == 1
    assert table.text == before
    table.press("#way-follow").walk()
    assert (table.at, table.campaign.day, table.campaign.hex.stock) == ("1203", 2, 18)


def test_clearing_a_way_ends_the_search_for_it(monkeypatch):
    monkeypatch.setattr("tallgrass.slices._SLICE_SECONDS", 0)
    table = standing(stock=7).draw(["touch", "", "1203"])
    assert table.reply["working"]
    assert not table.press("#way-clear").reply["working"]


def test_a_stop_takes_the_way_through_it():
    table = standing().touch("0805").touch("", name="stop").touch("0302").press("#way-follow")
    spots = [place.at for place in table.campaign.road.ahead]
    assert "0302" in spots
    assert spots[-1] == "0805"


def test_following_the_advice_feeds_the_party():
    table = standing(stock=2).touch("1203")
    assert "Food runs 4 short on night 1" in table.shown("#way")
    assert table.shown("#way .tg-panel p:last-child") == (
        "Hunt or Forage in hex 0306, to arrive on day 2. Or buy 4 more Resources."
    )
    assert not table.page.select("#way a")
    table.press("#way-buttons .tg-actions:last-child button:last-child").walk()
    assert table.at == "1203"
    assert not table.campaign.hex.harm


def test_turning_aside_ends_the_way():
    table = standing().touch("0805").press("#way-follow").touch("0207")
    assert table.campaign.road.ahead == ()


def planner_pairs(table):
    return read_query(urlsplit(table.page.select_one("#way-buttons a")["href"]).query)


def test_a_way_with_the_planners_advice_applied_comes_back_to_the_map_and_is_followed():
    table = standing(stock=2).touch("1203")
    planner = opened_with(BOOK, "hex-trip", planner_pairs(table))
    advised = tap(planner, planner.advice()[0].actions[0])
    table.store(table.engine.send(table.stored, "hex-trip", advised.pairs()))
    by_one_tap = standing(stock=2).touch("1203").tap("do", "follow.advice")
    assert table.campaign.road.ahead == by_one_tap.campaign.road.ahead
    assert not table.draw().page.select("#way")
    assert (table.walk().at, table.campaign.hex.harm) == ("1203", ())


@pytest.mark.parametrize(
    "edit",
    [
        ("set", "hex.1.terrain", "desert"),
        ("set", "hex.1.at", "9999"),
        ("set", "hex.0.at", "0406"),
        ("add", "hex", "forest"),
    ],
)
def test_a_trip_that_is_no_way_on_the_map_is_not_followed(edit):
    table = standing().touch("1203")
    changed = after(opened_with(BOOK, "hex-trip", planner_pairs(table)), edit).pairs()
    assert "on a map" in table.engine.send(table.stored, "hex-trip", changed)["problem"]


def test_a_trip_without_hex_numbers_can_change_how_the_way_being_followed_is_walked():
    table = standing().touch("1203")
    pairs = [(name, text.partition(":at=")[0]) for name, text in planner_pairs(table)]
    assert opened_with(BOOK, "hex-trip", pairs).solve().headline.startswith("You arrive on day 2")
    assert "on a map" in table.engine.send(table.stored, "hex-trip", pairs)["problem"]
    table.press("#way-follow")
    first = next(n for n, (name, _) in enumerate(pairs) if name == "hex")
    pairs[first] = "hex", f"{pairs[first][1]}:comb"
    table.store(table.engine.send(table.stored, "hex-trip", pairs))
    assert table.campaign.road.ahead[0][:2] == ("grassland", "comb")
    assert table.draw().press("#play-main").at == "0306"


@pytest.mark.parametrize("goal", ["0101", "0601"])
def test_the_planner_agrees_with_a_way_that_keeps_to_or_turns_from_the_hex_saved_for(goal):
    region = drawn("mmgmmg")
    state = SAMPLE.hex._replace(terrain="grassland", phase=1, points=4, earned_at=1)
    campaign = replace(
        SAMPLE,
        members=tuple(replace(member, overland=1) for member in SAMPLE.members),
        region=region,
        bearings=Bearings("0301", "0301"),
        hex=state._replace(saving_up=True, saving_for=hex_from(region, "0301", "0401")),
    )
    table = Travelling(write_campaign(campaign)).touch(goal)
    assert "You arrive on day 5." in table.shown("#way")
    by_link = opened_with(BOOK, "hex-trip", planner_pairs(table))
    by_party = filled(table.press("#way-follow").campaign, "hex-trip")
    assert by_link.journey.arrival == by_party.journey.arrival
    assert by_link.journey.arrival[0] == 5


def test_resizing_the_map_keeps_the_way_being_followed():
    table = standing().touch("0805").tap("do", "follow")
    way = table.campaign.road.ahead
    table.tap("open", "map", "more").set("size", width=18, height=12, east=2, south=1)
    moved = table.tap("do", "map.resize").campaign.road.ahead
    assert [place._replace(at="") for place in moved] == [place._replace(at="") for place in way]
    assert table.tap("open", "play").walk().at == "1006"


def test_a_way_that_resizing_cuts_ends_at_the_edge_and_says_so():
    table = standing().touch("0805").tap("do", "follow").tap("open", "map", "more")
    assert "the last 2 hexes of the party's way" in table.set("size", width=6).shown("#size-note")
    assert table.tap("do", "map.resize").tap("open", "play").walk().at[:2] == "06"


def test_resizing_the_map_keeps_the_points_saved_for_a_hex():
    slow = tuple(replace(member, overland=2) for member in SAMPLE.members)
    table = Travelling(write_campaign(replace(SAMPLE, members=slow, bearings=Bearings("0502"))))
    assert table.touch("0501").campaign.hex.saving_for.at == "0501"
    table.tap("open", "map", "more").set("size", height=12, south=2).tap("do", "map.resize")
    assert table.campaign.hex.saving_for.at == "0503"
