"""Play on a table's own charts."""

import re

import pytest

from tallgrass.rules.hex.events import Met
from tallgrass.rules.overlay import with_house_rules
from tests.campaign.table import Table
from tests.support import BOOK

MET = "[data-event=encounter]"


@pytest.fixture
def table():
    charts = {
        "encounter_in": {"forest": "2-12 1d4+1 Pidgey (lighter)"},
        "night_encounter_in": {"forest": "3-9 2d4 Hoothoot\n10-18 d20 Zubat"},
        "weather": {"forest": "2-12 Rain for 1d6 hours"},
    }
    table = Table(book=with_house_rules(BOOK, [{"hex": {"charts": charts}}]))
    table.add("trainer", name="Mira")
    return table.set("hex", stock=30).set("move", terrain="forest")


def test_real_dice_give_the_row_and_the_numbers_in_it(table):
    table.play("enter", weather_1=12, number_weather_1_a=4, encounter=7, number_a=2, disposition=5)
    assert table.shown("[data-figure=weather]") == "Rain for 4 hours"
    assert "Encounter (7): 3 Pidgey, Curious (Disposition 5 + 2 = 7)." in table.shown(MET)


def test_the_pages_own_dice_do_too(table):
    assert re.search(r": [2-5] Pidgey, ", table.play("enter").shown(MET))


def test_a_camp_uses_the_chart_of_the_hex_that_it_is_in(table):
    table.play("enter").play("camp", watch_2=18, number_2a=20, watch_1=3, number_1a=8)
    assert [e.text for e in table.events if isinstance(e, Met)] == ["8 Hoothoot", "20 Zubat"]


def test_2d6_cannot_show_1(table):
    table.set("mode", real="yes").tap("open", "", "step:enter")
    assert "from 2 to 12" in table.tap("set", "dice.encounter", "1").problem


def test_a_die_in_a_rows_text_is_labelled_by_what_it_counts(table):
    table.set("mode", real="yes").set("dice", weather_1=12, encounter=7)
    labels = [label.text for label in table.page.select("#play-dice label")]
    assert labels == ["Weather 2d6", "Hours d6", "Encounter 2d6", "Pidgey d4", "Disposition d8"]
