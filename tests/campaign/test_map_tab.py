import json
from dataclasses import replace
from fractions import Fraction

import pytest

from tallgrass.campaign.store.file import write_campaign
from tallgrass.render.map import hex_text
from tallgrass.rules.region import Feature
from tests.campaign.table import VERSION_2, Table

CHART = "d4\n1 Lost\n2-3 A Hoothoot\n4 Nothing happens"


class Mapping(Table):
    @property
    def region(self):
        return self.campaign.region

    def use(self, tool, mode="", **more):
        return self.set("tool", tool=tool, **{tool: mode} if mode else {}, **more)

    def drag(self, spots):
        return self.tap("do", "map.stroke", spots)

    def pick(self, *spots):
        for spot in spots:
            self.tap("touch", "", spot)
        return self

    def button(self, label):
        (found,) = (each for each in self.page.select("button") if each.text.strip() == label)
        return self.draw(*json.loads(found["data-edits"]))


@pytest.fixture
def table():
    return Mapping().tap("open", "map").set("start", width=6, height=5).button("Start the map")


@pytest.fixture
def busy(table):
    """With something of every kind at 0303."""
    table.use("river").drag("0301 0305").use("river", "bridge").pick("0303")
    table.use("route").drag("0103 0303 0503").use("area").drag("0303 0304")
    table.use("place").pick("0303").set("feature", text="Millbrook")
    return table.use("party").pick("0303")


def test_a_hex_reads_out_all_that_it_holds(busy):
    words = "0303: Grassland, river, bridge, Route 1, Millbrook (lodging), in Area 1"
    assert busy.use("look").pick("0303").shown("#map-hint") == words
    assert busy.page.select_one("[data-hex='0303']")["data-says"] == words


def test_painting_a_hex_changes_its_terrain_alone_and_the_party_stands_in_that(busy):
    before = busy.campaign
    after = busy.use("land", terrain="caves").pick("0303").campaign
    assert after.region.terrain == {**before.region.terrain, "0303": "caves"}
    assert replace(after.region, rows=before.region.rows, terrains=("grassland",)) == before.region
    assert (after.bearings, after.hex.terrain) == (before.bearings, "caves")


def test_each_detail_of_a_route_and_a_town_is_set_by_itself(busy):
    paths = busy.region.routes[0].paths
    busy.use("route").button("Details")
    busy.set("route", speed="1/2", hazards="Rockfalls", marked="no", name="Old Road", difficulty=9)
    assert busy.region.routes[0][1:-1] == ("Old Road", paths, Fraction(1, 2), False, 9, "Rockfalls")
    busy.use("place").pick("0303").set("feature", secret="yes")
    assert busy.region.features == (Feature("0303", "town", "Millbrook", True, True),)


def test_a_wide_brush_a_fill_and_the_rubber_cover_what_they_say(table):
    def forest():
        return sum(name == "forest" for name in table.region.terrain.values())

    table.use("land", "wide").pick("0101")
    assert forest() == 3
    table.use("land", "erase").drag("0401 0402 0403 0404 0405").use("land", "fill").pick("0305")
    assert (forest(), len(table.region.terrain)) == (15, 25)


def test_picking_a_terrain_puts_the_rubber_down(table):
    table.use("land", "erase").set("tool", terrain="ocean").pick("0202")
    assert table.region.terrain["0202"] == "ocean"


def test_taps_draw_one_line_until_its_last_hex_is_tapped_again(table):
    table.use("river").pick("0101", "0103", "0304", "0304", "0501", "0502")
    assert table.region.rivers == ("0101 0102 0103 0203 0304", "0501 0502")
    assert "change" not in table.use("route").pick("0505").reply


def test_erasing_where_two_routes_meet_cuts_only_the_one_in_hand(table):
    table.use("route").drag("0101 0105").set("routes", which="").drag("0103 0501")
    table.use("route", "erase").pick("0103")
    first, second = table.region.routes
    assert (first.paths, second.paths[0][:4]) == (("0101 0102 0103 0104 0105",), "0202")


def test_a_tap_on_a_place_opens_it_and_a_second_kind_is_added_on_purpose(busy):
    busy.use("place").set("kind", kind="note")
    assert "change" not in busy.pick("0303").reply
    busy.set("kind", kind="note").button("Add a note at 0303").set("place.0303-note", text="A spy")
    assert hex_text(busy.region, "0303").endswith("A spy (Note, secret), in Area 1")
    assert [each.kind for each in busy.button("Remove").region.features] == ["town"]


@pytest.mark.parametrize(
    ("tool", "mode", "spot", "words"),
    [
        ("land", "erase", "0303", "The party is in that hex"),
        ("river", "bridge", "0101", "on a hex with a river"),
        ("land", "brush", "0707", "no longer on the map"),
    ],
)
def test_a_tap_that_cannot_be_taken_says_why(busy, tool, mode, spot, words):
    assert words in busy.use(tool, mode).pick(spot).problem
    assert "change" not in busy.reply


def test_revealing_and_hiding_change_what_the_party_knows(busy):
    busy.use("party", "reveal").drag("0101 0102").use("party", "hide").pick("0102")
    assert busy.campaign.bearings.known == "0101 0303"
    assert len(busy.button("Reveal all").campaign.bearings.known.split()) == 30


def test_an_areas_day_and_night_columns_become_its_two_charts(busy):
    busy.use("area").button("Charts").tap("open", "", "chart:encounter")
    text = "d2\tDay\tNight\tFishing\n1-2\tPidgey\tZubat\tSeel"
    busy.tap("set", busy.page.select_one("textarea")["name"], text).button("File 3 charts")
    area = busy.region.areas[0]
    assert (area.encounter, area.night_encounter) == ("d2\n1-2\tPidgey", "d2\n1-2\tZubat")
    assert "table.Fishing" in dict(busy.campaign.house_rules)


def test_an_areas_chart_is_saved_only_once_it_reads(busy):
    busy.use("area").button("Charts").tap("open", "", "chart:encounter")
    box = busy.page.select_one("textarea")["name"]
    assert "Line 3" in busy.tap("set", box, CHART.replace("2-3", "3")).problem
    assert "change" not in busy.button("Save the chart").reply
    busy.tap("set", box, CHART).button("Encounter").button("Save the chart")
    assert busy.region.areas[0].encounter == CHART.replace("Hoothoot", "Hoothoot (lighter)")


def test_resizing_moves_the_party_along_and_never_cuts_it_off(busy):
    busy.tap("open", "", "more")
    assert "cut off the party" in busy.tap("set", "size.width", "2").problem
    assert "even number" in busy.tap("set", "size.east", "1").problem
    busy.tap("set", "size.east", "2").set("size", width=8, terrain="ocean").button("Resize")
    assert (busy.campaign.bearings.at, busy.region.features[0].at) == ("0503", "0503")
    assert (busy.region.width, busy.region.terrain["0101"]) == (8, "ocean")


def test_an_import_asks_once_for_each_word_and_replaces_nothing_until_it_is_confirmed(busy):
    before = busy.text
    busy.tap("open", "", "import").set("import", text="0101 tundra\n0102 tundra\n0103 trees\n<b>")
    (question,) = busy.page.select("#import-preview fieldset")
    assert "2 hexes" in question.legend.text
    assert "Choose a terrain" in busy.tap("do", "map.import").problem
    busy.tap("set", question.input["name"], "desert").pick("0101")
    assert "1 drawing instruction" in busy.shown("#import-preview")
    assert busy.text == before
    busy.button("Replace my map")
    assert list(busy.region.terrain.values()) == ["desert", "desert", "forest"]
    assert (busy.campaign.bearings.at, "import" in busy.desk["drafts"]) == ("", False)


def test_the_players_version_is_the_same_whatever_the_secrets():
    def shared(campaign, whose):
        table = Mapping(write_campaign(campaign)).tap("open", "map", "share")
        table.set("version", whose=whose)
        return table.reply["parts"]["tab"], table.engine.map_file(table.stored, table.desk)

    one = Mapping(VERSION_2.read_text("utf-8")).campaign
    one = replace(one, game="hex", hex=one.hex._replace(lost=True))
    town, note = one.region.features
    region = replace(
        one.region.with_terrain({**one.region.terrain, "0403": "sky", "0909": "caves"}),
        features=(town, note._replace(text="A spy", at="0101"), Feature("0403", "town", "Far")),
        routes=(one.region.routes[0]._replace(hazards="", difficulty=50),),
        areas=(),
    )
    other = replace(one, region=region, bearings=replace(one.bearings, at="0303", unplaced=""))
    assert shared(one, "players") == shared(other, "players")
    assert shared(one, "gm") != shared(other, "gm")
    assert "Millbrook" in shared(one, "players")[1]["text"]


def test_the_land_is_sent_only_to_a_page_that_lacks_it(busy):
    def tab(land):
        return busy.engine.page(busy.stored, busy.desk, [], 0, land)["parts"]["tab"]

    key = busy.page.select_one("[data-land]")["data-land"]
    assert ("data-hex=" in tab(""), "data-hex=" in tab(key)) == (True, False)
    busy.use("land").pick("0101")
    assert "data-hex=" in tab(key)


def test_names_on_the_map_stay_text(busy):
    busy.use("place").pick("0303").set("feature", text='"><img src=x>')
    assert '"><img src=x>' in busy.shown("[data-label]")
    assert not busy.page.select("img")


def test_a_file_whose_routes_share_an_id_is_refused():
    plain = json.loads(VERSION_2.read_text("utf-8"))
    plain["region"]["routes"] *= 2
    assert (
        "region.routes[2].id: must be unique" in Table().engine.load(json.dumps(plain))["problem"]
    )


def test_a_screen_whose_subject_is_gone_gives_way_to_the_map(busy):
    """As after Undo, or a change in another tab."""
    busy.use("route").button("Details")
    busy.text = write_campaign(replace(busy.campaign, region=replace(busy.region, routes=())))
    assert "no longer on the map" in busy.tap("set", "route.name", "Gone").problem
    assert busy.page.select("[data-map]")
    busy.text = write_campaign(replace(busy.campaign, region=None))
    assert "no map" in busy.tap("do", "map.reveal").problem
