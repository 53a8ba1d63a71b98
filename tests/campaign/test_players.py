"""What the players are shown, and their page without the browser."""

import json
import zlib
from base64 import urlsafe_b64decode
from dataclasses import replace
from fractions import Fraction
from random import Random
from urllib.parse import urlsplit

import pytest

from tallgrass.browser.campaigns import Campaigns
from tallgrass.browser.players import Players
from tallgrass.calculators import opened_with
from tallgrass.campaign.players.shown import read_shown
from tallgrass.campaign.store import links
from tallgrass.campaign.store.file import write_campaign
from tallgrass.campaign.store.journal import Entry, Noted
from tallgrass.campaign.store.model import HouseRule
from tallgrass.forms.address import read_query
from tallgrass.games.hex.party import for_hex
from tallgrass.rules.downtime.state import Project
from tallgrass.rules.grid import as_spots, spots_in
from tallgrass.rules.hex.areas import area_chart
from tallgrass.rules.hex.exits import Go
from tallgrass.rules.hex.journey import travel
from tallgrass.rules.hex.mapped import hex_from
from tallgrass.rules.hex.sight import seen_from
from tallgrass.rules.hex.state import FindWay
from tallgrass.rules.hex.ways import earliest_way
from tallgrass.rules.play import Dice
from tallgrass.rules.refusal import RefusedError
from tallgrass.rules.region import Bearings, Feature, Region, Route
from tallgrass.rules.watch.events import Foraged, Navigated
from tallgrass.slices import finished
from tests.campaign.sample import PAGE, SAMPLE, VERSION_1, explored, play, share, stored
from tests.campaign.table import LINKS, Table, parsed
from tests.support import BOOK


def told(campaign, journal=()):
    """All that can reach the players."""
    recap = Campaigns(BOOK, LINKS).recap(stored(campaign, journal), False)
    return share(campaign, journal), recap


def page(text, *taps):
    """The page after these taps, once all its work is done."""
    players = Players(BOOK, LINKS)
    edits = [["touch", "", tap] if tap.isdigit() else ["touch", tap, ""] for tap in taps]
    reply = players.page(text, None, edits)
    while reply.get("working"):
        if players.work():
            reply = players.page(text, json.loads(json.dumps(reply["plan"])), [])
    return parsed("".join(reply["parts"].values()))


def sentence(shown):
    return shown.select_one("#way [role=status]").text


def marks(shown, kind):
    return [mark["data-at"] for mark in shown.select(f"[data-mark={kind}]")]


def planned(link):
    planner = opened_with(BOOK, "hex-trip", read_query(urlsplit(link["href"]).query))
    return {figure.name: figure.value for figure in planner.solve().figures}


def test_the_sample_has_charts_that_read_and_a_party_that_has_looked_around():
    for area in SAMPLE.region.areas:
        charts = [area_chart(area, key) for key in ("encounter", "night_encounter", "weather")]
        assert any(charts)
    assert SAMPLE.region.has_lodging(at := SAMPLE.bearings.at)
    assert seen_from(BOOK.hex, SAMPLE.region, at) <= spots_in(SAMPLE.bearings.known)


def test_the_link_is_versioned_json_as_raw_deflate_in_base64url():
    shared = share(SAMPLE)
    data = zlib.decompress(urlsafe_b64decode(shared["link"].removeprefix(f"{PAGE}#") + "=="), -15)
    assert data.decode() == shared["file"]
    assert json.loads(data)["version"] == 2


def test_campaigns_that_differ_only_in_the_maps_secrets_tell_the_same():
    region, known = SAMPLE.region, spots_in(SAMPLE.bearings.known)
    terrain = {spot: kind if spot in known else "tundra" for spot, kind in region.terrain.items()}
    first, *others = region.routes
    other = replace(
        region.with_terrain(terrain | {"3030": "sky", "0000": "caves"}),
        rivers=(" ".join(region.rivers[0].split()[-3::-1]), "1310 1410"),
        bridges="0605 1310",
        routes=(
            Route("x", "Smugglers' Run", ("1310 1410",)),
            *others[::-1],
            first._replace(id="y", difficulty=50, hazards="Bandits"),
        ),
        features=(
            Feature("0206", "note", "The mayor is a Ditto", secret=True),
            *(f for f in region.features[::-1] if f.at in known and not f.secret),
        ),
        areas=(),
    )
    schemer = replace(
        SAMPLE,
        region=other,
        steps=99,
        members=tuple(replace(m, sent_as="x") for m in SAMPLE.members),
        house_rules=(
            HouseRule("hex.charts.encounter", "1 Lost\n2 Mewtwo"),
            HouseRule("hex.lost.dc.novice", "9"),
        ),
        road=SAMPLE.road._replace(ahead=(hex_from(region, "1206", "1207"),)),
        downtime=SAMPLE.downtime._replace(clocks=(Project("c", "Doom", "danger", 6),)),
    )
    public = Entry("hex", 1, (Noted("We set out."),))
    secrets = [Entry("hex", 1, (Noted("A trap.", secret=True),))] * 70
    assert told(schemer, [*secrets, public, *secrets]) == told(SAMPLE, [public])


@pytest.mark.parametrize("compass", [False, True])
def test_a_lost_party_tells_the_same_wherever_it_really_goes_and_whatever_the_dc(compass):
    def wandered(d6, dc):
        start = replace(SAMPLE, hex=SAMPLE.hex.with_lost(True))
        dice = Dice((("check", 4), ("direction", d6), ("weather_1", 1), ("encounter", 7)))
        check = FindWay("wren", compass=compass, dc=dc, dice=dice)
        return play(start, check, Go("0207", dice=dice))

    one, other = wandered(3, 12), wandered(4, 20)
    assert one[0].bearings.at != other[0].bearings.at
    assert told(*one) == told(*other)
    shown = page(share(*one)["link"])
    assert (marks(shown, "astray"), marks(shown, "party")) == (["0207"], [])
    assert "still Lost" in shown.text


def test_watch_travel_tells_neither_the_course_nor_a_dc():
    def marched(lost, dc):
        events = Navigated("Wren", 9, dc), Foraged("Otis", "", 13, dc, 1)
        state = SAMPLE.watch._replace(lost=lost, rations=7, forage_dc=dc)
        return replace(SAMPLE, game="watch", watch=state), [Entry("watch", 1, events)]

    assert told(*marched(True, 12)) == told(*marched(False, 9))
    shown = page(share(*marched(True, 12))["link"])
    assert "Otis finds 1 Ration." in shown.text
    assert not shown.select("[data-map]")


def test_the_players_have_the_gms_days_of_rations_and_neither_counts_the_dead():
    table = Table(game="watch")
    trainers = [table.add("trainer") for _ in range(3)]
    for trainer in trainers[:2]:
        table.add("pokemon", trainer, out="yes")
    table.set(f"tallies.{trainers[2]}", injuries=10).set("watch", rations=12)
    assert table.reply["parts"]["headline"] == "Day 1, food for 3 days"
    assert "Day 1, food for 3 days" in page(share(table.campaign)["link"]).text


def test_a_danger_clock_shows_only_if_the_gm_says_so():
    clocks = (
        Project("a", "Doom", "danger", 6, 1),
        Project("b", "Storm", "danger", 4, 3, shown=True),
        Project("c", "Old runes", "research", 8, 2),
    )
    camp = replace(SAMPLE, game="downtime", downtime=SAMPLE.downtime._replace(clocks=clocks))
    shown = page(share(camp)["link"]).select("[data-clock]")
    assert [(c["data-clock"], c["data-filled"]) for c in shown] == [
        ("Storm", "3"),
        ("Old runes", "2"),
    ]


def test_the_sample_explored_fits_a_chat_message_with_the_end_of_its_journal():
    campaign, journal = explored()
    story = Entry("hex", 6, (Noted(" ".join(map(str, range(1000, 1120)))),))
    shared = share(campaign, [*journal, story])
    cut, whole = read_shown(shared["link"]), read_shown(shared["file"])
    kept, every = ([line for day in s.journal for line in day.lines] for s in (cut, whole))
    assert len(shared["link"]) <= 2000
    assert 2 <= len(kept) < len(every) and kept == every[shared["dropped"] :]
    assert "What came before is left out" in page(shared["link"]).text
    assert len(page(shared["link"]).select("[data-hex]")) == 140


def test_six_days_on_the_road_fit_a_chat_message_beside_the_whole_map():
    assert [day.day for day in read_shown(share(*explored())["link"]).journal] == [1, 2, 3, 4, 5, 6]


def test_a_code_with_no_room_for_a_whole_day_has_its_end():
    (day,) = read_shown(share(*explored(), rooms=[1350])["link"]).journal
    assert day.lines[0].startswith("… ") and day.lines[0].endswith("(Curious).")


@pytest.mark.parametrize("notes", [100, 400])
def test_a_day_that_has_lost_its_start_shows_it(notes):
    dice = Random(0)
    journal = [Entry("hex", 1, (Noted(dice.randbytes(12).hex()),)) for _ in range(notes)]
    (day,) = read_shown(share(SAMPLE, journal)["link"]).journal
    assert day.lines[0].startswith("… ")
    assert day.lines[-1].endswith(f"{journal[-1].events[0].text}.")


def test_a_link_that_cannot_fit_keeps_its_journal():
    shared = share(*explored(), rooms=[500])
    assert read_shown(shared["link"]) == read_shown(shared["file"])


def test_the_whole_journal_is_asked_for_when_its_end_has_too_little_for_the_players():
    some = stored(SAMPLE, [Entry("hex", 1, (Noted("A trap.", secret=True),))]) | {"length": 9}
    assert Campaigns(BOOK, LINKS).players_link(some, PAGE, [2000], 0) == {"lacking": True}


def test_what_the_players_could_not_open_is_not_made():
    region = Region(("a" * 40,) * 40, ("forest",))
    notes = tuple(Feature(spot, "note", "x" * 500) for spot in region.frame)
    huge = replace(SAMPLE, region=replace(region, features=notes))
    everything = replace(huge, bearings=Bearings(known=as_spots(region.frame)))
    assert "limit of 500 KB" in share(everything)["problem"]


def test_a_link_of_version_1_opens_whole():
    shown = page(VERSION_1.read_text("utf-8"), "1207")
    assert "Tansy Vale (sample)" in shown.text and "You reach hex 0206" in shown.text
    assert (len(shown.select("[data-hex]")), marks(shown, "party")) == (140, ["0206"])
    assert shown.select_one("[data-clock]")["data-clock"] == "The storm"
    assert (
        "1207: Grassland, Route 2, Gullhaven (lodging). The way is 11 hexes, over known ground."
        in shown.text
    )


@pytest.mark.parametrize(
    "form", ["{}).", "{},", "{}%3E", "{}_", "{}__", "<{}>", "\ufeff{}\r\n", "{}=="]
)
def test_a_link_opens_as_a_chat_passes_it_on(form):
    for name in ("a", "ab", "abc", "abcd"):
        link = share(replace(SAMPLE, name=name))["link"]
        wrapped = f"{link[:90]}%20{link[90:160]}\n{link[160:]}"
        assert read_shown(form.format(link)) == read_shown(wrapped) == read_shown(link)


def test_a_link_cut_short_or_with_a_wrong_character_never_shows_other_data():
    link, dice = share(*explored())["link"], Random(1)
    right = read_shown(link)
    for n in range(len(PAGE) + 1, len(link) - 1):
        with pytest.raises(RefusedError, match="cut short or damaged"):
            read_shown(link[:n])
        try:
            read = read_shown(link[:n] + dice.choice("AZaz09-_") + link[n + 1 :])
        except RefusedError:
            continue
        assert read._replace(made=0) == right._replace(made=0)


def edited(**changes):
    plain = json.loads(share(SAMPLE)["file"])
    del plain["check"]
    plain["map"] |= changes.pop("map", {})
    return json.dumps(plain | changes)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("#" + links.deflated(" " * 10**7), "more than 500 KB"),
        ("{" + " " * 600_000 + "}", "more than 500 KB"),
        ("#" + links.deflated('{"version":3}'), "newer"),
        ("#" + links.deflated("[]"), "damaged"),
        ("#" + links.deflated('{"a":' * 9999), "damaged"),
        ("#%ff", "damaged"),
        ("{}", "That file is cut short or damaged"),
        ("Dear GM", "That file is cut short or damaged"),
        (stored(SAMPLE)["text"], "whole campaign"),
        (edited(map={"rows": ["a", "aa"]}), "damaged"),
        (edited(map={"at": "here"}), "damaged"),
        (edited(clocks=[{"name": "x", "size": 10**6}]), "damaged"),
    ],
    ids=range(12),
)
def test_what_is_no_players_link_gets_a_message(text, words):
    assert words in page(text).select_one("[role=alert]").text


def test_a_party_that_cannot_be_read_still_has_its_map():
    shown = page(edited(trip="speed=fast"))
    assert "No way can be planned" in shown.text and shown.select("[data-hex]")


def test_a_way_keeps_to_known_hexes():
    link = share(SAMPLE)["link"]
    assert "does not know hex 0610" in sentence(page(link, "0610"))
    assert sentence(page(link, "0501")).startswith("You arrive on day 4")  # from peak to peak
    unseen = replace(SAMPLE, bearings=Bearings("0206", "0206 0405"))
    assert "over known hexes" in sentence(page(share(unseen)["link"], "0405"))
    assert sentence(page(link, "0206")) == "You are here."


def test_a_way_has_its_camps_its_food_and_the_same_answer_in_the_planner():
    campaign = explored()[0]
    campaign = replace(campaign, hex=SAMPLE.hex._replace(stock=Fraction(9)))
    shown = page(share(campaign)["link"], "1202")
    # Route 1, two hexes of Route 2 and the Salt Track cost 6 + 2 + 8, at 10 points a day.
    assert sentence(shown).startswith("You arrive on day 2. Food lasts, with 3 left.")
    assert marks(shown, "camp") == ["1004"]

    shown = page(share(campaign)["link"], "1202", "stop", "0302")
    assert sentence(shown) == "You arrive on day 4. Food runs 9 short, from night 2."
    assert marks(shown, "stop") == ["0302"]
    planner, advised = map(planned, shown.select("#way a"))
    assert (planner["day"], planner["short"], advised["short"]) == (4, 9, 0)
    assert (advised := marks(shown, "tag"))
    assert all(spot in shown.select_one("#way .tg-panel").text for spot in advised)


def test_where_no_options_feed_the_party_the_link_to_the_planner_buys_the_food():
    campaign = explored()[0]
    members = tuple(replace(member, survival=0) for member in campaign.members)
    campaign = replace(campaign, members=members, hex=SAMPLE.hex._replace(stock=Fraction(1)))
    shown = page(share(campaign)["link"], "1202", "stop", "0302")
    assert "Buy 17 more Resources." in shown.select_one("#way .tg-panel").text
    assert [planned(link)["short"] for link in shown.select("#way a")] == [17, 0]


def test_a_tap_takes_a_stop_away_and_clear_the_whole_way():
    link = share(explored()[0])["link"]
    assert str(page(link, "1202", "stop", "0302", "0302")) == str(page(link, "1202"))
    assert str(page(link, "1202", "stop", "0302", "clear")) == str(page(link))


def test_the_players_plan_by_the_tables_rules():
    housed = replace(SAMPLE, house_rules=(HouseRule("hex.terrain.grassland", "9"),))
    shown = page(share(housed)["link"], "0208")
    assert sentence(shown).startswith("You arrive on day 2.")
    assert planned(shown.select_one("#way a"))["cost"] == 18


@pytest.mark.parametrize("goal", ["0501", "0402", "0805"])
def test_the_players_plan_as_the_gm_would_while_saving_up(goal):
    slow = tuple(replace(member, overland=2) for member in SAMPLE.members)
    known = as_spots(SAMPLE.region.terrain)
    campaign = replace(SAMPLE, members=slow, bearings=Bearings("0502", known))
    campaign, _ = play(campaign, Go("0501"))
    assert campaign.hex.saving_up
    members, spots = for_hex(campaign), ["0502", goal]
    way = finished(earliest_way(BOOK.hex, members, campaign.region, campaign.hex, spots))
    figures = planned(page(share(campaign)["link"], goal).select_one("#way a"))
    assert (figures["day"], figures["phase"]) == travel(BOOK.hex, way.trip).arrival


def test_a_night_that_is_rolled_again_stays_before_the_next_days_note():
    table = Table(write_campaign(SAMPLE)).play("camp").set("note", text="We wake").tap("do", "note")
    assert "change" in table.tap("open", "play").press(".tg-again button").reply
    shown = read_shown(table.engine.players_link(table.stored, PAGE, [2000], 0)["link"])
    assert [day.day for day in shown.journal] == [1, 2]
    assert "We wake" in table.engine.recap(table.stored, today=True)["text"]
