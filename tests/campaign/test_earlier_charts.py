"""Charts that version 2 stored are rolled as they were, however the reader has changed."""

from dataclasses import replace

import pytest

from tallgrass.campaign.store.file import read_campaign, write_campaign
from tallgrass.house.texts import text_at, with_texts
from tallgrass.rules.charts.notes import told_part
from tallgrass.rules.hex.areas import area_chart
from tests.campaign.sample import SAMPLE
from tests.support import BOOK


def opened(chart):
    area = SAMPLE.region.areas[0]._replace(encounter=chart)
    text = write_campaign(replace(SAMPLE, region=replace(SAMPLE.region, areas=(area,))))
    return read_campaign(text.replace('"version":3', '"version":2'))[0].region.areas[0]


@pytest.mark.parametrize(
    ("chart", "rows"),
    [
        ("%\tPokémon\n01 to 74 Oddish\n75 to 00 Mew", [(74, "Oddish"), (100, "Mew")]),
        ("Weight\tName\n1\tZubat\n2\tOnix\n3\tMew", [(1, "Zubat"), (2, "Onix"), (3, "Mew")]),
        ("1-3,10 gold, 2, coins\n4,Onix", [(3, "10 gold, 2, coins"), (4, "Onix")]),
        (
            "d2\tDay\tNight\n1\t*Mew*\tOnix\n2\tSeel\tZubat",
            [(1, "*Mew*, Onix"), (2, "Seel, Zubat")],
        ),
        ("1\n{{Mew}}\n2\n3 Zubat\n3\nOnix", [(1, "{{Mew}}"), (2, "3 Zubat"), (3, "Onix")]),
    ],
)
def test_an_areas_chart_keeps_its_odds_and_words(chart, rows):
    assert [(row.high, row.text) for row in area_chart(opened(chart), "encounter")] == rows


def test_a_gms_column_that_cannot_be_told_apart_hides_the_words_and_keeps_the_kinds():
    area = opened("Roll\tResult\tGM notes\n1 to 2) Nothing\n3 to 5) A trader, a spy\n6) Lost")
    rows = [(row.kind, told_part(row.text)) for row in area_chart(area, "encounter")]
    assert rows == [("nothing", "…"), ("encounter", "…"), ("lost", "…")]


@pytest.mark.parametrize(
    "chart",
    [
        "Hidden Grotto\nd6  Result\n1-5  No encounter\n6  1d4 Zubat (lighter)",
        "Roll\tResult\tGM notes\n1\tA trader\ta spy\n2\tOnix\t",
        "1 Zubat\n3 no chart at all",
    ],
)
def test_an_areas_chart_stays_as_typed_unless_it_would_lose_by_that(chart):
    assert opened(chart).encounter == chart


def test_a_backslash_in_one_row_does_not_make_markup_of_the_others():
    key, words = "hex.charts.encounter", ["Zubat\\Golbat", "*Shiny* Ponyta¹"]
    table = with_texts(BOOK, ((key, f"d2\n1\t{words[0]}\n2\t{words[1]}"),))
    again = with_texts(BOOK, ((key, text_at(table, key)),))
    assert [row.text for row in again.hex.charts.encounter] == words
