"""A marker stands in every secret, the party plays at random, and every way out is searched."""

import json
import re
from dataclasses import replace
from random import Random
from urllib.parse import unquote_plus

import pytest

from tallgrass.browser.calculators import Calculators
from tallgrass.calculators import calculator_ids
from tallgrass.campaign.house.rules import with_rules
from tallgrass.campaign.map.text_mapper import read_map
from tallgrass.campaign.players.public import public
from tallgrass.campaign.players.shown import read_shown
from tallgrass.campaign.store import links
from tallgrass.campaign.store.file import write_campaign
from tallgrass.campaign.store.model import Picture
from tallgrass.forms.address import read_query
from tallgrass.house.public import public_book
from tallgrass.house.texts import with_texts
from tallgrass.rules.downtime.state import Project, Recipe, State
from tallgrass.rules.grid import around
from tallgrass.rules.region import Area, Bearings
from tests.campaign.reader import Reader
from tests.campaign.sample import PAGE, SAMPLE, UNMAPPED
from tests.campaign.table import LINKS, Table
from tests.campaign.watch_map import PLAIN, Walking
from tests.support import BOOK

MARK = "hushhush"
MAP = f"""0101 grass town inn "Millbrook (GM: {MARK})"
0201 grass "{MARK} label"
0301 forest landmark secret "{MARK} landmark"
0102 grass town secret "{MARK} town"
0202 forest landmark "Old Shrine"
0302 grass secret "{MARK} note"
0103 grass bridge secret
0203 grass
0303 grass
0909 {MARK}
0101-0201-0301 road "Route 1 (DM: {MARK})"
0101-0102-0103-0203 trail secret "{MARK} trail"
0301-0302-0303 river secret "{MARK} river"
"""
ALOUD = f"Smoke rises.\n\nA bell rings (GM: {MARK})\n\n{MARK}"
RULES = {
    f"hex.terrain.{MARK}": "7",
    "hex.terrain.forest": "2",
    "hex.option.hurry.not_in": f"mountain, {MARK}",
    f"hex.charts.encounter_in.{MARK}": f"1-6 [{MARK} of the deep]",
    "hex.charts.encounter": f"d6\tWhat\tGM notes\n1\tLost\t{MARK}\n2-6\tA trader\t1d4 {MARK}",
    "table.Birds": f"1-3 Hoothoot (GM: {MARK})\n4-6 A {MARK} (GM only)",
    "table.Spies": f"1-6 {MARK}",
    f"table.{MARK}_of_the_deep": "1-6 Giratina",
    "table.Unused": f"1-6 {MARK}",
    "hex.charts.night_encounter": f"1-6 A [Birds] calls (DM: {MARK} [Spies])",
    "hex.charts.disposition": f"1-12 Friendly **GM**: {MARK}",
    "hex.charts.weather.grassland": f"1-6 Fog (Secret: {MARK})",
    "hex.charts.night_weather": f"1-6 Stars [GM] {MARK}",
    "hex.own.weather.a": f"Rain slows you\nIt costs 1 more. GM: {MARK}\n\n- {MARK}",
    "hex.own.b": f"The {MARK} curse\nGM: {MARK}",
    "watch.own.c": f"Wells (GM only)\n{MARK}",
}
CAMP = State(
    clocks=(
        Project("doom", MARK, "danger", 99, wandering=True),
        Project(
            "lore", "Runes", "research", 4, reveals=(f"Moonstone (GM: {MARK})", f"GM: {MARK}", MARK)
        ),
    ),
    town=True,
    recipes=(Recipe("a", "Stew", 5, f"Toasty (GM: {MARK})"), Recipe("b", MARK, 5, MARK)),
    recipe="a",
)


class Scheming(Table):
    def __init__(self, seed=0):
        campaign = with_rules(BOOK, SAMPLE, RULES.items())
        rules = replace(BOOK.hex, terrain={**BOOK.hex.terrain, MARK: 7})
        region = read_map(MAP, rules.terrain, {}).region
        road, trail = region.routes
        charts = (f"1-6 Zubat (GM: {MARK})", "", f"d6|Sky|DM\n1-6|Haze|{MARK}")
        region = replace(
            region,
            routes=(road._replace(hazards=MARK), trail),
            features=tuple(f._replace(aloud=ALOUD, gm=MARK) for f in region.features),
            areas=(Area("a", MARK, "0202 0302", *charts),),
        )
        campaign = replace(
            campaign,
            region=region,
            bearings=Bearings("0101", "0101"),
            hex=campaign.hex._replace(stock=500),
            downtime=CAMP,
            picture=Picture(MARK, 0, 0, 500, 500),
        )
        super().__init__(write_campaign(campaign), seed=seed)

    def go(self, *spots):
        for spot in spots:
            while self.campaign.bearings.at != spot:
                self.set("hex", lost="no").tap("open", "play").tap("touch", "", spot)
                if self.campaign.bearings.at != spot:
                    self.step("camp")
        return self

    def step(self, name):
        return self.tap("open", "play").tap("do", f"play.{name}", f"hex.{self.campaign.steps}")

    def on_map(self, tool, mode, spot):
        self.tap("open", "map").set("tool", tool=tool, **{tool: mode} if mode else {})
        return self.tap("touch", "", spot)

    def play_at_random(self, dice):
        near = [s for s in around(self.campaign.bearings.believed) if s and s <= "0303"]
        match dice.randrange(10):
            case _ if self.campaign.hex.lost and self.campaign.hex.check_due:
                self.set("check", dc=12).step("check")
            case 0:
                self.step("camp")
            case 1:
                self.set("note", text=MARK, secret="yes").tap("do", "note")
                self.set("note", text=f"We met Joy (GM: {MARK})", secret="no").tap("do", "note")
            case 2:
                self.tap("do", "tick.success", "doom")
            case 8:
                self.step(dice.choice(["roll:table.Unused", "roll:a.weather"])).step("again:Unused")
                self.step("roll:table.Birds").step("tell:").step("roll:a.encounter").step("tell:")
            case _:
                self.set("move", option=dice.choice(["normal", "survey"]))
                self.tap("open", "play").tap("touch", "", dice.choice(near))

    def ways_out(self):
        engine, out = self.engine, {}
        shared = engine.players_link(self.stored, PAGE, [2000], 0)
        out["link"], out["file"] = repr(read_shown(shared["link"])), shared["file"]
        out["code"] = repr(read_shown(engine.players_link(self.stored, PAGE, [1200], 0)["link"]))
        out["recap"] = str([engine.recap(self.stored, today) for today in (False, True)])
        self.tap("open", "map", "share").set("version", whose="players")
        out["image"] = self.reply["parts"]["tab"]
        out["map text"] = engine.map_file(self.stored, self.desk)["text"]
        return out

    def calculator_links(self):
        """Each as it opens on the party: its address, its sentence, and every link onward."""
        rules, out = self.reply["table"]["queries"], {}
        for name in (name for name in calculator_ids() if name.startswith("hex")):
            reply = Reader(name, self.campaign, rules["hex"]).reply
            onward = re.findall(r'href="([^"]*)', "".join(reply["parts"].values()))
            out[name] = unquote_plus(
                str([reply["suffix"], reply["sentence"], rules[name], *onward])
            )
        return out


def leaks(ways, marker=MARK):
    return [way for way, text in ways.items() if marker.lower() in text.lower()]


@pytest.mark.parametrize(
    "seed", [0, *(pytest.param(n, marks=pytest.mark.slow) for n in range(1, 6))]
)
def test_no_way_out_has_a_secret(seed):
    table, dice = Scheming(seed * 1000), Random(seed)
    for _ in range(4):
        for _ in range(12):
            table.play_at_random(dice)
        ways = table.ways_out() | table.calculator_links()
        assert leaks(ways) == []
        assert leaks(ways, "Smoke rises") == []
    assert sum(MARK in entry for entry in table.journal) > 10
    assert {*leaks(ways, "Millbrook")} >= {"link", "file", "code", "image", "map text"}
    assert {*leaks(ways, "A trader")} >= {"recap", "hex-encounter"}


@pytest.mark.parametrize("which", ["0101-town", "0302-note"])
def test_giving_out_what_is_read_aloud_gives_nothing_else_of_the_place(which):
    table = Scheming().tap("do", "key.tell", which)
    ways = table.ways_out() | table.calculator_links()
    assert leaks(ways) == []
    assert leaks(ways, "A bell rings") == ["link", "file", "code", "recap"]
    assert leaks(watch_ways_out(table.set("campaign", game="watch"))) == []


def test_the_rules_go_to_the_players_without_notes_or_unseen_terrains():
    table = Scheming().tap("open", "rules")
    shared = (button["data-copy"].partition("=")[2] for button in table.page.select("[data-copy]"))
    file = table.engine.rules_file(table.stored, players=True)["text"]
    for text in (*map(links.inflated, shared), file):
        assert (MARK in text, "forest" in text, "Rain slows you" in text) == (False, True, True)
    assert "A trader" in file
    assert "Hoothoot" in file
    assert f"A trader (GM: 1d4 {MARK})" in table.engine.rules_file(table.stored)["text"]


def test_a_build_starts_from_rules_without_the_notes():
    book = public_book(with_texts(BOOK, tuple(RULES.items())))
    assert [rule[1:3] for rule in book.own] == [("Rain slows you", "It costs 1 more.")]


def test_a_build_leaves_out_the_tables_that_only_a_note_leads_to():
    rules = {
        "watch.charts.encounter": "1-6 A [Birds] calls (GM: [Spies], or [Bugs])",
        "table.Birds": "1-6 Hoothoot eating [Bugs]",
        "table.Bugs": "1-6 Weedle",
        "table.Spies": "1-6 One of the [Bosses]",
        "table.Bosses": f"1-6 {MARK}",
        "table.Loot": "1-6 A Nugget (GM: and [Curses])",
        "table.Curses": f"1-6 {MARK}",
    }
    book = public_book(with_texts(BOOK, tuple(rules.items())))
    assert {*book.tables.rows} == {"table.Birds", "table.Bugs", "table.Loot"}
    assert not re.search(f"{MARK}|Spies|Curses", str([book.as_plain(), book.changed]))


def test_a_table_that_the_players_never_get_calls_for_a_file_of_their_own():
    def offered(*rules):
        table = Table(write_campaign(with_rules(BOOK, SAMPLE, [("table.Lair", "1-6 Mew"), *rules])))
        return "Download for players" in table.tap("open", "rules").page.text

    assert (offered(), offered(("hex.charts.encounter", "1-6 [Lair]"))) == (True, False)


def test_without_a_map_a_house_terrain_goes_along_once_the_party_has_been_in_it():
    rules = [(f"hex.terrain.{name}", "1") for name in ("tundra", MARK)]
    table = Table(write_campaign(with_rules(BOOK, replace(UNMAPPED, game="hex"), rules)))

    def sent():
        shown = read_shown(table.engine.players_link(table.stored, PAGE, [2000], 0)["link"])
        return [*shown.house_rules], shown.place

    assert sent()[0] == []
    for terrain in ("tundra", "grassland"):
        table.set("move", terrain=terrain).press("#play-main")
        assert sent() == (rules[:1], terrain.title())


def test_the_gm_who_adopts_their_own_link_keeps_their_notes():
    table = Scheming()
    table.on_map("party", "reveal", "0909").tap("open", "rules")
    before, link = table.campaign, table.page.select("[data-copy]")[1]["data-copy"]
    assert table.set("adopt", text=link).tap("do", "rule.adopt").campaign == before


def test_the_planner_link_of_a_way_has_no_secret():
    table = Scheming().tap("touch", "", "0303")
    link = unquote_plus(table.page.select_one("#way-buttons a")["href"])
    assert ("hex.terrain.forest=2" in link, MARK in link) == (True, False)


def test_a_house_terrain_goes_along_once_it_is_seen_or_asked_about():
    table = Scheming().on_map("party", "reveal", "0909")
    assert (f"hex.terrain.{MARK}", "7") in read_query(json.loads(table.ways_out()["file"])["trip"])
    own = table.reply["table"]["queries"]["hex"]
    edits = [["set", "terrain", MARK]]
    suffix = Calculators(BOOK, LINKS).calculate("hex-move", [], None, edits, own)["suffix"]
    assert f"hex.terrain.{MARK}=7" in suffix


@pytest.mark.parametrize(
    ("dice", "sentence"),
    [
        ("roll=2&number=3&disposition=5", "An Encounter: A trader, Friendly."),
        ("roll=1&weather=1", "You are Lost. Weather: Fog."),
        ("phase=rest&watch=1:5&weather=1", "Watch 1: Encounter (Friendly). Weather: Stars."),
    ],
)
def test_a_copied_answer_has_none_of_the_notes_that_the_gm_sees_in_it(dice, sentence):
    own = Scheming().reply["table"]["queries"]["hex"]
    pairs = read_query(dice)
    reply = Calculators(BOOK, LINKS).calculate("hex-encounter", pairs, None, [], own)
    assert MARK in reply["parts"]["headline"]
    assert reply["sentence"] == sentence


def test_the_gm_gets_back_what_their_own_address_leaves_out():
    own, engine = Scheming().reply["table"]["queries"]["hex"], Calculators(BOOK, LINKS)
    first = engine.calculate("hex-encounter", [], None, [], own)
    load = [["load", "", first["suffix"][1:]]]
    again, players = (engine.calculate("hex-encounter", [], None, load, t) for t in (own, ""))
    assert again["parts"] == first["parts"]
    assert MARK not in str(players).lower()


@pytest.mark.parametrize(
    "take_back",
    [
        lambda t: t.on_map("place", "", "0202").set("feature", secret="yes"),
        lambda t: t.on_map("place", "", "0202").set("feature", text="Crypt", secret="yes"),
        lambda t: (
            t.on_map("place", "", "0202")
            .set("feature", secret="yes")
            .tap("do", "map.drop", "feature")
        ),
        lambda t: t.on_map("party", "hide", "0202"),
        lambda t: (
            t.on_map("party", "hide", "0202")
            .set("size", south=2, height=11)
            .tap("do", "map.resize")
        ),
    ],
    ids=["secret", "renamed", "removed", "hidden", "renumbered"],
)
def test_a_place_that_is_taken_back_leaves_the_players_journal(take_back):
    table = Scheming().go("0201", "0202", "0203")
    assert "recap" in leaks(table.ways_out(), "Old Shrine")
    assert leaks(take_back(table).ways_out(), "Old Shrine") == []
    assert "Old Shrine" in table.tap("open", "journal").shown("[data-event=landmark]")


def test_a_secret_place_is_not_told_because_a_public_one_has_its_name():
    table = Scheming().go("0201", "0202")
    table.on_map("place", "", "0202").set("feature", secret="yes")
    table.on_map("place", "", "0101").set("kind", kind="landmark").tap("do", "map.add", "0101")
    assert "recap" not in leaks(table.set("feature", text="Old Shrine").ways_out(), "Old Shrine")


def test_a_house_terrain_that_is_hidden_again_leaves_it_too():
    table = Scheming().tap("open", "map").set("tool", terrain=MARK).on_map("land", "brush", "0201")
    assert "recap" in leaks(table.go("0201", "0301").ways_out())
    assert leaks(table.on_map("party", "hide", "0201").ways_out()) == []


def test_a_public_note_keeps_a_secret_that_it_tells():
    table = Table().set("note", text="We learn the secret: a cave.").tap("do", "note")
    assert "the secret: a cave." in table.engine.recap(table.stored, today=False)["text"]


def test_a_route_that_is_taken_back_leaves_it_too():
    table = Scheming().go("0201")
    assert "recap" in leaks(table.ways_out(), "Route 1")
    table.tap("open", "map").set("routes", which="r1").set("route", secret="yes")
    assert leaks(table.ways_out(), "Route 1") == []


def test_a_danger_clock_that_is_hidden_again_leaves_it_and_one_that_is_put_away_stays():
    table = Scheming().set("clock.doom", shown="yes").tap("do", "tick.success", "doom")
    assert "recap" in leaks(table.ways_out())
    put_away = Table(table.text)
    put_away.journal = table.journal
    assert "at 1 of 99" in put_away.tap("do", "remove.clock", "doom").engine.recap(
        put_away.stored, False
    ).get("text")
    assert leaks(table.set("clock.doom", shown="no").ways_out()) == []
    assert leaks(table.tap("do", "remove.clock", "doom").ways_out()) == []


def test_a_camp_tells_no_hazard_no_unfilled_span_and_no_aside():
    table = Scheming().set("campaign", game="downtime")
    table.set(f"action.{table.campaign.members[0].id}", action="cook")
    assert leaks(table.ways_out(), "Moonstone") == []
    table.tap("do", "tick.success", "lore").tap("do", "tick.success", "lore").play("camp")
    ways = table.ways_out()
    assert (leaks(ways), table.campaign.downtime.clocks[0].filled) == ([], 1)
    assert leaks(ways, "Moonstone") == leaks(ways, "Toasty") == ["link", "file", "code", "recap"]


@pytest.mark.parametrize("put_away", [False, True])
@pytest.mark.parametrize("change", [{"filled": 2}, {"reveal_3": "A dead end"}, {"reveal_3": ""}])
def test_a_span_that_is_cleared_or_reworded_is_a_secret_again(change, put_away):
    table = Scheming().set("clock.lore", filled=3)
    assert leaks(table.ways_out()) == ["link", "file", "code", "recap"]
    table.set("clock.lore", **change)
    ways = (table.tap("do", "remove.clock", "lore") if put_away else table).ways_out()
    assert (leaks(ways), "recap" in leaks(ways, "Moonstone")) == ([], True)


def test_secret_lines_and_bridges_change_nothing_that_the_players_are_told():
    def told(table):
        return table.go("0102", "0103", "0203", "0303").ways_out() | {"image": ""}

    plain = Scheming()
    region = plain.campaign.region
    bare = replace(region, routes=region.routes[:1], secret_rivers=())
    plain.text = write_campaign(replace(plain.campaign, region=bare))
    assert told(Scheming()) == told(plain)


def test_a_revealed_river_and_route_count_and_show():
    table = Scheming().on_map("river", "secret", "0302")
    table.set("routes", which="r2").set("route", secret="no").go("0102", "0103", "0203", "0303")
    assert f"You follow {MARK} trail" in table.ways_out()["recap"]
    assert "fording a river" in table.ways_out()["recap"]
    assert table.on_map("river", "secret", "0303").campaign.region.rivers == ()


def test_an_import_asks_about_labels_and_keeps_them_secret_unless_told():
    def imported(**answer):
        table = Table().tap("open", "map", "import").set("import", text='0101 grass "Ambush here"')
        assert "Are the map's labels secret?" in table.page.text
        return table.set("import", **answer).tap("do", "map.import").campaign.region.features[0]

    assert (imported().secret, imported(labels="public").secret) == (True, False)


def test_the_chart_editor_shows_what_the_players_will_read():
    table = Table().tap("open", "rules", "chart:hex.charts.encounter")
    table.set("chart.hex.charts.encounter", text="d6\tEncounter\tGM notes\n1-6\tA trader\tis a spy")
    assert "Players read" in table.shown("thead")
    assert table.shown("[data-told]") == "A trader"
    assert table.shown(".tg-aside") == "GM only (GM: is a spy)"


def watch_party(navigation, roll, row):
    """Two Watches and a night on a table's own terrain, with the dice that tell if it is lost."""
    rules = {
        "watch.terrain.bog.speed": "1/2",
        "watch.terrain.bog.navigation_dc": "7",
        "watch.terrain.forest.forage_dc": "77",
        f"watch.terrain.{MARK}.speed": "1",
        "watch.charts.encounter": f"1 Lost: {MARK}\n2 Nothing\n3 A trader (GM: {MARK})",
        "watch.charts.night_encounter": "1-6 Nothing",
        "watch.charts.weather": f"1-6 Fog (×½) (GM: {MARK})",
    }
    campaign = with_rules(BOOK, UNMAPPED, rules.items())
    table, guide = Table(write_campaign(campaign)), campaign.members[0].id
    table.set(f"member.{guide}", survival=2).set("watch", terrain="bog", rations=50)
    table.tap("open", "play", "figure:to_go").set("amount", by=90).tap("do", "adjust.to_go", "1")
    for watch, dice in enumerate([(12, 1, 3), (navigation, roll, row)], 1):
        names = f"navigation_{guide}", f"encounter_{watch}", f"chart_{watch}"
        table.set("rota", watchmen=[guide])
        table.play("travel", **{name: n for name, n in zip(names, dice, strict=True) if n})
    table.play("eat")
    shared = table.engine.players_link(table.stored, PAGE, [2000], 0)
    recaps = [table.engine.recap(table.stored, today) for today in (False, True)]
    return table.campaign.watch.lost, str([read_shown(shared["link"]), shared["file"], recaps])


def test_a_watch_party_cannot_tell_from_anything_shared_that_it_is_lost():
    lost, told = zip(
        *(watch_party(*dice) for dice in [(12, 99, 0), (12, 1, 2), (2, 99, 0), (12, 1, 1)]),
        strict=True,
    )
    assert (lost, len({*told})) == ((False, False, True, True), 1)
    assert all(words in told[0] for words in ("a trader", "Fog", "watch.terrain.bog.speed"))
    assert not re.search(rf"{MARK}|_dc|Navigation|To go", told[0], re.IGNORECASE)


def watch_ways_out(table):
    shared = table.engine.players_link(table.stored, PAGE, [2000], 0)
    code = table.engine.players_link(table.stored, PAGE, [1200], 0)["link"]
    out = {"link": repr(read_shown(shared["link"])), "code": repr(read_shown(code))}
    out["file"] = shared["file"]
    out["recap"] = str([table.engine.recap(table.stored, today) for today in (False, True)])
    for name in (name for name in calculator_ids() if name.startswith("watch")):
        reply = Reader(name, table.campaign, table.reply["table"]["queries"]["watch"]).reply
        out[name] = unquote_plus(str([reply["suffix"], reply["sentence"]]))
    return out


@pytest.mark.parametrize("towards", ["0308", "0307", "0301"], ids=["heading", "arrival", "far"])
def test_a_party_on_the_hidden_map_is_told_the_same_whether_it_is_lost_or_not(towards):
    """The lost one passes a place, crosses a river and skirts the edge, and never arrives."""
    lines = f'0408 town "{MARK}"', f'0307 town "{MARK}"', f'0508 public "{MARK}"', "0407-0408 river"
    straight, lost = (
        Walking(PLAIN, *lines).head(towards).march(veer).march(veer) for veer in ("", "right")
    )
    assert (straight.place[1], lost.place[0] != straight.place[0]) == ("", True)
    assert watch_ways_out(straight) == watch_ways_out(lost)
    assert (MARK in str(lost.journal), leaks(watch_ways_out(lost))) == (True, [])


def test_no_calculator_names_the_ground_that_a_lost_party_has_strayed_onto():
    straight, lost = (Walking("wwfww " * 9).head("0301").march(veer) for veer in ("", "right"))
    assert (straight.campaign.watch.terrain, lost.campaign.watch.terrain) == ("forest", "wetlands")
    assert watch_ways_out(straight) == watch_ways_out(lost)


def test_no_way_out_of_watch_travel_has_a_hex_a_heading_or_the_ground():
    """The party has played hex travel on this map, and knows some of it."""
    table, dice = Scheming().go("0201", "0202"), Random(0)
    table.set("campaign", game="watch").set("watch", rations=500)
    for _ in range(30):
        table.tap("open", "play").tap("touch", "", dice.choice(["0101", "0301", "0303", "0103"]))
        table.press("#play-main")
    assert all(f"watch.{kind}" in str(table.journal) for kind in ("veered", "passed", "stopped"))
    ways = watch_ways_out(table)
    told = rf"{MARK}|\b0[1-3]0[1-3]\b|north|south|veer|astray|Navigation|Millbrook|miles? of"
    assert [way for way, text in ways.items() if re.search(told, text, re.IGNORECASE)] == []
    assert (json.loads(ways["file"]).get("map"), "miles" in ways["recap"]) == (None, True)
    assert "GM only" in table.tap("open", "map", "share").page.text


@pytest.mark.parametrize("game", ["hex", "downtime"])
def test_another_game_does_not_show_where_watch_travel_left_the_party(game):
    def shared(spot):
        table = Scheming().go("0201", "0202").set("campaign", game="watch")
        table.tap("open", "map").set("tool", tool="party").tap("touch", "", spot)
        return table.set("campaign", game=game), public(BOOK, table.campaign).campaign

    (table, known), (_, elsewhere) = shared("0201"), shared("0303")
    assert (known, known.bearings.at, bool(known.region)) == (elsewhere, "", True)
    assert table.engine.players_link(table.stored, PAGE, [2000], 0)["link"]
    table.set("campaign", game="hex").go("0202")
    assert public(BOOK, table.campaign).campaign.bearings.at == "0202"
