"""A table that a player keeps, without the browser."""

import json
from dataclasses import replace
from fractions import Fraction

import pytest

from tallgrass.browser.parties import Parties
from tallgrass.browser.players import Players
from tallgrass.campaign.game import game_of
from tallgrass.campaign.house.rules import table_rules
from tallgrass.campaign.players.shown import read_shown
from tallgrass.campaign.store.journal import Entry, Noted
from tallgrass.campaign.store.model import HouseRule, Member
from tallgrass.pages.changes import PageChanges
from tallgrass.rules.downtime.state import Camper, Project
from tallgrass.rules.hex.state import Harm
from tallgrass.rules.region import Bearings
from tallgrass.rules.watch.state import Tallies
from tests.campaign.reader import Reader
from tests.campaign.sample import SAMPLE, VERSION_1, explored, share
from tests.campaign.table import LINKS, parsed
from tests.support import BOOK

NOON = 30_000_000
PLAYERS = Players(BOOK, LINKS)
FOREST = HouseRule("hex.terrain.forest", "4")
STRANGERS = (Member("f00d", "Wren", "trainer"),)


def link(campaign=SAMPLE, made=NOON, journal=(), **how):
    return share(campaign, journal, made=made, **how)["link"]


def on_day(day, campaign=SAMPLE):
    return replace(campaign, hex=campaign.hex._replace(day=day))


def notes(*days):
    """Each day is its notes, with a bar between."""
    told = ((n, text) for n, day in enumerate(days, 1) for text in day.split("|"))
    return [Entry("hex", n, (Noted(text),)) for n, text in told]


def kept(*texts, trainer=""):
    reply = {"kept": None}
    for text in texts:
        reply = PLAYERS.keep(text, reply["kept"])
    return PLAYERS.keep(kept=reply["kept"], trainer=trainer) if trainer else reply


def home(*texts, **how):
    return parsed(kept(*texts, **how)["home"])


def opened(text, table):
    """Whether the link updates the table unasked, and the button that would keep it."""
    reply = PLAYERS.page(text, None, [], kept=table["kept"])
    button = parsed(reply["parts"]["offer"]).select_one("[data-keep]")
    return reply["newer"], button and button.text


def as_version_1(campaign, made):
    plain = json.loads(share(campaign, made=made)["file"])
    old = {key: plain[key] for key in ("made", "name", "game", "day", "trip") if key in plain}
    return json.dumps({"version": 1, **old})


def members(page):
    return [" ".join(item.text.split()) for item in page.select(".tg-players__team li")]


# Which link replaces which


@pytest.mark.parametrize(
    "later",
    [
        link(on_day(4), NOON + 60),
        link(on_day(3), NOON + 0.02),
        link(on_day(2), NOON + 1),
        link(replace(on_day(3), game="watch"), NOON + 1),
        link(replace(on_day(3), members=SAMPLE.members[3:]), NOON + 1),
    ],
    ids=["next day", "next second", "after Undo", "another game", "a player has left"],
)
def test_a_newer_link_updates_the_table_and_an_older_one_never_replaces_it(later):
    first = link(on_day(3))
    assert opened(later, kept(first)) == (True, None)
    assert read_shown(kept(first, later)["kept"].link) == read_shown(later)
    assert opened(first, kept(first, later)) == (False, None)
    assert "older one never replaces" in kept(first, later, first)["problem"]


def test_keeping_the_same_link_again_changes_nothing():
    first, second = link(), link(on_day(2), NOON + 1)
    assert kept(first, second, second) == kept(first, second)
    assert opened(second, kept(first, second)) == (False, None)


@pytest.mark.parametrize("made", [NOON - 1, NOON + 1])
def test_another_campaign_of_the_same_name_takes_a_tap_and_starts_afresh(made):
    table, other = kept(link(), trainer="wren"), link(replace(SAMPLE, members=STRANGERS), made)
    assert opened(other, table) == (False, "Keep this one instead")
    assert PLAYERS.keep(other, table["kept"])["kept"][1:] == ("", "")


def test_a_renamed_campaign_takes_a_tap_and_keeps_the_players_trainer():
    table, renamed = kept(link(), trainer="otis"), replace(SAMPLE, name="Johto")
    assert opened(link(renamed, NOON + 1), table) == (False, "Yes, update it")
    assert opened(link(renamed, NOON - 1), table) == (False, None)
    assert PLAYERS.keep(link(renamed, NOON + 1), table["kept"])["kept"].trainer == "otis"


def test_links_of_version_1_go_by_their_name_unless_it_is_every_new_campaigns():
    old, unnamed = kept(as_version_1(SAMPLE, NOON)), replace(SAMPLE, name="My campaign")
    assert opened(link(made=NOON + 1), old) == (True, None)
    assert opened(as_version_1(on_day(2), NOON), old) == (True, None)
    assert opened(as_version_1(SAMPLE, NOON - 1), kept(link())) == (False, None)
    assert opened(link(unnamed, NOON + 1), old) == (False, "Keep this one instead")
    assert opened(link(unnamed, NOON + 1), kept(as_version_1(unnamed, NOON)))[1] == "Yes, update it"


def test_a_damaged_link_is_not_kept_and_a_damaged_kept_one_is_in_nobodys_way():
    assert "damaged" in kept(link(), link(made=NOON + 1)[:-9])["problem"]
    assert opened(link(), {"kept": ["#broken", "#too", "wren"]}) == (False, "Keep this table")


def test_a_file_is_kept_as_a_link_and_the_bare_page_opens_it():
    table = kept("\ufeff" + share(*explored())["file"] + "\r\n")
    page = parsed(PLAYERS.page("", None, [], kept=table["kept"])["parts"]["body"])
    assert len(page.select("[data-hex]")) == 140


# The home page


def test_home_says_where_the_party_is_with_its_points_and_food():
    campaign, journal = explored()
    page = home(link(campaign, journal=journal))
    facts = {fact["data-fact"]: fact.text for fact in page.select("[data-fact]")}
    assert facts["place"] == "You are in hex 0206: Grassland, Route 1, Tansy Green (lodging)"
    assert (facts["points"], facts["stock"]) == ("8 MP", "60")
    assert [day.text for day in page.select("#news h3")] == ["Day 6"]
    assert "Hex travel, by the book." in page.text


def test_a_party_without_a_map_is_told_the_ground_that_it_stands_on():
    state = SAMPLE.hex._replace(terrain="forest")
    mapless = replace(SAMPLE, region=None, bearings=Bearings(), hex=state)
    assert home(link(mapless)).select_one("[data-fact=place]").text == "Forest"


def test_the_released_link_of_version_1_can_be_kept():
    page = home(VERSION_1.read_text("utf-8"))
    assert "hex 0206" in page.select_one("[data-fact=place]").text
    assert "may not have all" in page.select_one("#table-rules").text


@pytest.mark.parametrize(
    ("before", "after", "news"),
    [
        (["A", "B"], ["A", "B|C", "D"], ["Day 2", "… C.", "Day 3", "D."]),
        (["A|A"], ["A|A|A"], ["Day 1", "… A."]),
        (["A", "B"], ["A", "B"], ["The journal has nothing new."]),
        (["A", "B|C"], ["A retold", "B|X", "Y"], ["Day 2", "… X.", "Day 3", "Y."]),
        (
            ["A", "B", "C"],
            ["A", "X"],
            ["Your GM has gone back from day 3 to day 2.", "Day 2", "X."],
        ),
    ],
    ids=["more", "the same again", "nothing", "undone and played again", "undone"],
)
def test_home_tells_what_has_happened_since_the_last_link(before, after, news):
    both = (link(on_day(len(d)), NOON + n, notes(*d)) for n, d in enumerate([before, after]))
    assert [part.text for part in home(*both).select("#news :is(h3, p)")] == news


def test_what_a_short_link_left_out_is_no_news_and_news_that_it_left_out_is_owned_up_to():
    campaign, journal = explored()
    short = link(campaign, journal=journal, rooms=[1400])
    assert read_shown(short).earlier
    assert "nothing new" in home(short, link(campaign, NOON + 1, journal)).select_one("#news").text
    assert "left out" in home(link(made=NOON - 1), short).select_one("#news").text


def test_the_handbook_gets_the_tables_rules_and_home_marks_the_new_ones():
    one = replace(SAMPLE, house_rules=(FOREST,))
    two = replace(SAMPLE, house_rules=(FOREST, HouseRule("hex.lost.compass_bonus", "7")))
    table = kept(link(one), link(two, NOON + 1))
    assert table["worked"] == PageChanges(BOOK).under(table_rules(BOOK, two).book)
    assert {"key": FOREST.key, "value": "4"} in json.loads(table["rules"])["house_rules"]
    compass, forest = (item.text for item in parsed(table["home"]).select("#table-rules li"))
    assert compass.startswith("New A compass adds 7")
    assert forest.startswith("Forest costs 4 (the book says 3)")


def test_home_has_the_rules_of_the_tables_game_first_and_written_ones_without_their_marks():
    text = "Berries\nOnly **Oran** or _Pecha_, 2 * 3 of snake_case_names.\n\n- *one*"
    rules = FOREST, HouseRule("watch.own.foraging.a", text)
    shown = home(link(replace(SAMPLE, game="watch", house_rules=rules))).select_one("#table-rules")
    berries, heading, forest = (tag.text for tag in shown.select("li, h3"))
    assert berries.endswith("Only Oran or Pecha, 2 * 3 of snake_case_names.\n\n• one")
    assert (heading, forest[:14]) == ("In Hex travel", "Forest costs 4")


@pytest.mark.parametrize(("game", "says"), [("hex", True), ("watch", True), ("downtime", False)])
def test_home_says_that_the_gms_charts_and_dcs_may_differ_whether_they_do_or_not(game, says):
    assert ("other charts" in home(link(replace(SAMPLE, game=game))).text) == says


def test_a_rule_that_this_handbook_cannot_use_is_pointed_out():
    plain = json.loads(share(SAMPLE)["file"]) | {"rules": [FOREST, ["hex.no_such", "1"]]}
    del plain["check"]
    text = home(json.dumps(plain)).select_one("#table-rules").text
    assert "Forest costs 4" in text and "cannot use 1 rule" in text


# The party


@pytest.mark.parametrize(
    ("game", "state", "condition"),
    [
        (
            "hex",
            {"harm": (Harm("otis", 2, 3, 1),)},
            "2 Mind damage, 3 Body damage, 1 day unfed",
        ),
        (
            "watch",
            {"tallies": (Tallies("otis", fatigue=2, injuries=1, ticks=3, exp=40),)},
            "3 Ticks lost, 2 Fatigue, 1 Injury, 40 Exp",
        ),
        (
            "downtime",
            {"campers": (Camper("otis", hp=0, max_hp=30, weary=1),)},
            "0 of 30 HP, 1 Weary",
        ),
    ],
)
def test_a_player_sees_their_own_team_first_with_its_condition(game, state, condition):
    campaign = replace(SAMPLE, game=game, **{game: getattr(SAMPLE, game)._replace(**state)})
    page = home(link(campaign), trainer="otis")
    assert members(page)[:3] == [f"Otis {condition}", "Marill Fine", "Wren Fine"]


def test_a_member_has_their_clocks_and_none_that_is_hidden():
    clocks = (
        Project("a", "Doom", "danger", 6, 1, roller="wren"),
        Project("b", "Ember", "tutor", 6, 2, roller="wren", student="growlithe"),
    )
    campaign = replace(SAMPLE, downtime=SAMPLE.downtime._replace(clocks=clocks))
    expected = ["Wren Ember 2 of 6", "Growlithe Ember 2 of 6", "Bellsprout Fine"]
    assert members(home(link(campaign)))[:3] == expected


def test_a_trainer_stays_picked_when_renamed_and_is_asked_for_again_when_gone():
    table = kept(link(), trainer="otis")["kept"]

    def heading(*party):
        after = PLAYERS.keep(link(replace(SAMPLE, members=party), NOON + 1), table)
        return parsed(after["home"]).select_one("#party h2").text

    assert heading(SAMPLE.members[0], replace(SAMPLE.members[3], name="O")) == "Your team"
    assert heading(SAMPLE.members[0]) == "Which Trainer is yours?"


def test_names_stay_text():
    name = "<img src=x>"
    campaign = replace(SAMPLE, name=name, members=(replace(SAMPLE.members[0], name=name),))
    page = home(link(campaign))
    assert (page.select("img"), page.text.count(name)) == ([], 3)


def test_six_full_teams_and_house_rules_fit_a_chat_message_beside_the_whole_map():
    campaign, journal = explored()
    names = "Pidgey Rattata Onix Eevee Zubat Geodude Abra Ponyta Lapras Oddish Vulpix Riolu".split()  # noqa: SIM905
    party = []
    for n, name in enumerate(["Wren", "Otis", "Mira", "Tomas", "Juniper", "Kai"]):
        party.append(trainer := Member(f"{(n + 3) ** 13:010x}"[-10:], name, "trainer"))
        party += [Member(f"p{n}{k}", names[n + k], "pokemon", trainer.id) for k in range(6)]
    shared = share(replace(campaign, members=tuple(party), house_rules=(FOREST,)), journal)
    assert len(shared["link"]) <= 2000 and read_shown(shared["link"]).journal


# The calculators


class Player(Reader):
    def finds(self, text):
        Parties(BOOK, LINKS, self.held).hold_link(text, "now", "3 days ago")
        self.seen = {"stamp": "now", "playing": True}
        return self.draw()


def travelled(game):
    campaign = explored()[0]
    tired = (Tallies("otis", fatigue=1), Tallies("marill", battles=1))
    state = campaign.watch._replace(rations=9, tallies=tired, terrain_factor=Fraction(1, 2))
    if game_of(game).hides_map:  # the link tells nothing that is read off one
        campaign = replace(campaign, region=None, bearings=Bearings())
    return replace(campaign, game=game, watch=state)


@pytest.mark.parametrize("name", ["hex-trip", *game_of("hex").shares, *game_of("watch").shares])
def test_a_calculator_starts_from_the_link_as_it_does_from_the_gms_campaign(name):
    campaign = travelled(name.partition("-")[0])
    player = Player(name, link(campaign))
    assert player.reply["suffix"] == Reader(name, campaign).reply["suffix"]
    assert player.reply["parts"]["party"].endswith("Your GM made that link 3 days ago.")


def test_use_my_party_puts_back_what_the_link_left_out_as_usual():
    player = Player("hex-food", link())
    start = player.reply["suffix"]
    assert player.tap("set", "huge", "2").reply["suffix"] != start
    assert player.tap("party").reply["suffix"] == start


def test_a_link_of_version_1_fills_the_trip_planner_and_says_that_it_has_no_more():
    text = VERSION_1.read_text("utf-8")
    assert Player("hex-trip", text).form.values["stock"] == read_shown(text).food.stock
    food = Player("hex-food", text)
    assert food.reply["example"]
    assert "nothing for this calculator" in food.tap("party").reply["parts"]["party"]
