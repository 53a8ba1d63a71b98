from dataclasses import replace

import pytest

from tallgrass.calculators import calculator_ids
from tallgrass.campaign.store.file import read_campaign
from tallgrass.campaign.store.model import EMPTY
from tallgrass.rules.refusal import RefusedError
from tests.campaign.table import VERSION_1, Table
from tests.support import filled

CAMPAIGN = read_campaign(VERSION_1.read_text("utf-8"))[0]


@pytest.mark.parametrize("calculator_id", calculator_ids())
def test_every_calculator_answers_for_the_party(calculator_id):
    calculator = filled(CAMPAIGN, calculator_id)
    assert calculator.solve(), calculator.problems


@pytest.mark.parametrize(
    ("calculator_id", "inputs"),
    [
        (
            "hex-trip",
            dict(speed=4, swim=2, fly=None, eats=7.5, stock=12.5, survival=6, mounted=True),
        ),
        ("hex-food", dict(medium=2, large=1, tiny=1, mini=0, small=0, stock=12.5)),
        ("hex-lost", dict(rank="4")),
        ("watch-pace", dict(capability=4, fatigue=1)),
        ("watch-forage", dict(rank="4", helper="3")),
        ("downtime-tutor", dict(skill=45)),
    ],
)
def test_the_inputs_follow_from_the_party(calculator_id, inputs):
    assert inputs.items() <= filled(CAMPAIGN, calculator_id).values.items()


def test_the_partys_naturewalk_holds_for_its_terrains_only():
    costs = [
        leg.entered.cost for leg in filled(CAMPAIGN, "hex-trip hex=forest hex=desert").journey.legs
    ]
    assert costs == [3 * 2 - 1, 3]  # the party starts in a cave


def test_names_reach_a_calculator_as_they_were_typed():
    names = [row.name for row in filled(CAMPAIGN, "watch-rations").pokemon]
    assert names == ["Type: Null", "Nidoran♀", "{{ 1 }}"]


@pytest.mark.parametrize(
    ("campaign", "words"),
    [(EMPTY, "No party"), (replace(EMPTY, members=CAMPAIGN.members[2:]), "Teaching skill")],
)
def test_what_was_never_entered_is_not_filled_in(campaign, words):
    with pytest.raises(RefusedError, match=words):
        filled(campaign, "downtime-tutor")


def test_the_hex_calculators_take_where_the_party_stands():
    table = Table()
    table.add("trainer", survival=4)
    table.set("move", terrain="mountain").play("enter", weather_1=6, encounter=7)
    table.set("hex", terrain="desert").set("dcs", adept=13).set("road", marked_route="yes")
    lost, met = (filled(table.campaign, name) for name in ("hex-lost", "hex-encounter"))
    assert (lost.terrain, lost.night, lost.dc) == ("desert", False, 13)
    assert (met.terrain, met.option, met.marked_route) == ("desert", "normal", True)
    assert met.weather_row.text == table.campaign.hex.weather == "Snow"
    assert filled(table.play("march").campaign, "hex-lost").night


def test_the_camp_calculator_takes_the_site():
    table = Table(game="downtime")
    table.add("trainer")
    table.set("downtime", town="yes", water="yes", center="yes", curry_hp=15)
    site = dict(place="town", water="yes", center=True, curry_hp=15)
    assert site.items() <= filled(table.campaign, "downtime-camp").values.items()


def test_foraging_takes_the_kept_dc_and_a_helper_that_is_out():
    table = Table(game="watch")
    mira = table.add("trainer")
    table.add("pokemon", mira, athletics=6)
    table.add("pokemon", mira, out="yes", perception=2)
    forage = filled(table.set("watch", forage_dc=9).campaign, "watch-forage")
    assert (forage.dc, forage.helper) == (9, "2")
