"""The party lies under a calculator's inputs, and only the reader's own are remembered."""

from dataclasses import replace
from urllib.parse import urlsplit

import pytest

from tallgrass.calculators import calculator_ids, find_calculator
from tallgrass.rules.hex.state import Hex
from tests.campaign.reader import Reader
from tests.campaign.sample import SAMPLE, UNMAPPED
from tests.campaign.table import Table, parsed
from tests.support import figure

WATCH = UNMAPPED


def in_hex(**changes):
    return replace(SAMPLE, hex=SAMPLE.hex._replace(**changes))


def on_the_way(*terrains):
    return replace(SAMPLE, road=SAMPLE.road._replace(ahead=tuple(map(Hex, terrains))))


def rota(reader):
    return [(row.name, row.fatigue, row.stands) for row in reader.form.person]


@pytest.fixture
def table():
    table = Table(game="watch")
    table.ids = [table.add("trainer", name=name) for name in ("Mira", "Tomas")]
    return table


def tired(table):
    """Mira and Tomas, once both have Fatigue."""
    for member in table.ids:
        table.set(f"tallies.{member}", fatigue=2)
    return table.campaign


def test_the_dc_is_that_of_the_tier_now_chosen_unless_the_reader_gives_one():
    lost = Reader("hex-lost", SAMPLE)
    assert lost.form.dc == 8
    assert "33.6%" in lost.tap("set", "terrain", "mountain").reply["sentence"]
    assert lost.tap("set", "night", "yes").form.dc == 20
    assert lost.tap("set", "dc", "11").tap("set", "terrain", "forest").form.dc == 11
    assert (lost.tap("party").form.terrain, lost.form.dc) == ("grassland", 8)


def test_a_dc_that_is_not_on_screen_is_not_in_the_link():
    assert "dc" not in Reader("hex-lost", SAMPLE).tap("set", "marked_route", "yes").reply["suffix"]


def test_the_partys_weather_holds_in_the_next_hex_and_leaves_the_readers_roll_alone():
    met = Reader("hex-encounter", in_hex(terrain="mountain", weather="Snow"))
    assert met.tap("set", "terrain", "desert").form.weather_row.text == "Snow"
    own = met.tap("set", "weather", "1").form.weather_row
    assert met.finds(in_hex(terrain="forest", weather="Snow")).form.weather_row == own


def test_what_the_reader_did_not_set_follows_play():
    trip = Reader("hex-trip", SAMPLE).tap("add", "hex", "forest").tap("set", "speed", "9")
    form = trip.finds(in_hex(stock=3)).form
    assert (form.stock, form.speed, len(form.hex)) == (3, 9, 1)


def test_an_input_that_was_cleared_stays_cleared():
    assert Reader("hex-trip", SAMPLE).tap("set", "stock").finds(in_hex(stock=3)).form.stock == 0


def test_the_examples_hexes_go_but_the_readers_own_stay():
    trip = Reader("hex-trip", WATCH)
    assert (len(trip.form.hex), trip.reply["example"]) == (5, True)
    assert (len(trip.tap("party").form.hex), trip.reply["example"]) == (0, False)
    assert len(trip.tap("load", "", "hex=forest").tap("party").form.hex) == 1


@pytest.mark.parametrize("calculator_id", calculator_ids())
def test_the_link_gives_everyone_the_answer_that_the_party_got(calculator_id):
    game = find_calculator(calculator_id).game
    sent = Reader(calculator_id, replace(SAMPLE, game=game)).reply
    other = replace(in_hex(stock=1, terrain="cave"), game=game, members=SAMPLE.members[3:])
    got = Reader(calculator_id, other).tap("load", "", sent["suffix"][1:]).reply
    assert (got["suffix"], got["sentence"]) == (sent["suffix"], sent["sentence"])


def test_find_your_way_takes_the_guide_and_dc_from_the_party_but_not_its_hex():
    met = Reader("hex-encounter", SAMPLE).tap("load", "", "terrain=mountain&roll=1")
    link = parsed(met.reply["parts"]["lead"]).select_one("a")["href"]
    lost = Reader("hex-lost", in_hex(phase=3)).tap("load", "", urlsplit(link).query)
    assert lost.reply["suffix"] == "?terrain=mountain&rank=4&dc=16"
    assert Reader("hex-lost", WATCH).tap("load", "", urlsplit(link).query).form.rank == "2"


@pytest.mark.parametrize(
    ("start", "inputs", "label", "skill", "wanted"),
    [
        ("watch-pace", "capability=5&miles=60", "Odds of this", "survival", ("rank", "5")),
        ("downtime-camp", "character=learn", "Tutor roll", "teaching", ("skill", 5)),
    ],
)
def test_a_link_onward_brings_the_partys_skill(start, inputs, label, skill, wanted):
    table = Table(game=find_calculator(start).game)
    table.add("trainer", **{skill: 5})
    html = "".join(Reader(start, table.campaign).tap("load", "", inputs).reply["parts"].values())
    link = urlsplit(next(a["href"] for a in parsed(html)("a") if a.text.startswith(label)))
    onward = Reader(link.path.split("/")[2], table.campaign).tap("load", "", link.query)
    assert wanted in onward.form.values.items()


def test_setting_who_stands_a_watch_freezes_nobodys_fatigue(table):
    reader = Reader("watch-rota", table.campaign).tap("set", "person.0.stands")
    reader.tap("add", "person.0.stands", "2").tap("set", "person.1.fatigue", "1")
    reader.tap("add", "person", "name=Guest")
    table.add("trainer", name="Wren")
    mira, *others = rota(reader.finds(tired(table)))
    assert mira == ("Mira", 2, (2,))
    assert [each[:2] for each in others] == [("Tomas", 1), ("Wren", 0), ("Guest", 0)]


def test_someone_taken_off_the_rota_stays_off_it(table):
    reader = Reader("watch-rota", table.campaign).tap("open", "person", "0").tap("remove", "person")
    assert [each[:2] for each in rota(reader.finds(tired(table)))] == [("Tomas", 2)]


def test_use_my_party_keeps_the_rota_by_name(table):
    link = "person=name=Tomas:fatigue=1:stands=1:stands=2&person=name=Iris&person=name=Mira"
    reader = Reader("watch-rota", tired(table)).tap("load", "", link).tap("party")
    assert rota(reader) == [("Mira", 2, ()), ("Tomas", 2, (1, 2))]


def test_what_the_party_only_guesses_gives_way_to_the_reader(table):
    reader = Reader("watch-rota", table.campaign).tap("set", "watches", "5")
    own = rota(reader.tap("add", "person.0.stands", "5"))
    assert (rota(reader.tap("party")), reader.form.watches) == (own, 5)


def test_an_option_stays_with_its_hex_as_the_party_goes_along_its_way():
    trip = Reader("hex-trip", on_the_way("forest", "forest", "desert"))
    trip.tap("set", "hex.1.option", "hurry")
    assert trip.finds(on_the_way("forest", "desert")).form.texts["hex"] == [
        "forest:hurry",
        "desert",
    ]
    assert trip.finds(on_the_way("desert")).form.texts["hex"] == ["desert"]


def test_a_trip_of_the_readers_own_stays_until_the_party_follows_it():
    trip = Reader("hex-trip", on_the_way("forest")).tap("add", "hex", "desert")
    assert len(trip.finds(on_the_way("cave")).form.hex) == 2
    trip.finds(on_the_way("forest", "desert"))
    assert trip.finds(on_the_way("desert")).form.texts["hex"] == ["desert"]


def test_the_tables_rules_are_followed_and_a_links_are_kept():
    own = Reader("hex-move", WATCH, "hex.terrain.forest=4").tap("set", "river", "yes")
    linked = Reader("hex-move", WATCH, own.table).tap(
        "load", "", "terrain=forest&hex.terrain.forest=7"
    )
    own.table = linked.table = ""
    assert [figure(reader.draw().form, "cost") for reader in (own, linked)] == [4, 7]


def test_why_a_party_gives_nothing_is_told_only_on_request():
    tutor = Reader("downtime-tutor", replace(SAMPLE, game="downtime"))
    assert (tutor.reply["parts"]["party"], tutor.reply["example"]) == ("", True)
    assert "Teaching skill" in tutor.tap("party").reply["parts"]["party"]
