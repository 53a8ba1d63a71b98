"""The chart editor: what it says of a pasted table, and where it files one."""

import json

import pytest

from tallgrass.campaign.house.rules import table_rules
from tallgrass.rules.hex.areas import area_chart
from tests.campaign.table import VERSION_2, Table
from tests.support import BOOK

KEY = "hex.charts.encounter"


def test_a_chart_left_unsaved_is_named_until_it_is_saved():
    table = Table().tap("open", "rules", f"chart:{KEY}")
    table.tap("set", f"chart.{KEY}.text", "1-3 Pidgey\n4-6 Nothing").tap("open", "play")
    assert "not saved" in table.tap("open", "rules").shown("[data-unsaved]")
    table.press("[data-unsaved] button").tap("do", "rule.chart", KEY)
    assert "Pidgey" in table.text
    assert not table.tap("open", "rules").page.select("[data-unsaved]")


def test_text_that_was_put_back_as_it_was_is_not_called_unsaved():
    table = Table().tap("open", "rules", f"chart:{KEY}")
    table.tap("set", f"chart.{KEY}.text", table.page.textarea.text.lstrip("\n"))
    assert not table.tap("open", "rules").page.select("[data-unsaved]")


def pasted(text, key=KEY, game="hex"):
    table = Table(game=game).tap("open", "rules", f"chart:{key}")
    return table.tap("set", f"chart.{key}.text", text)


def press(table, label):
    found = next(tag for tag in table.page.select("#chart-editor button") if label in tag.text)
    return table.draw(*json.loads(found["data-edits"]))


def test_it_says_that_shares_are_kept_in_proportion():
    assert "add up to 80%, not 100%" in pasted("60% Pidgey\n20% None").shown("[data-remarks]")


def test_a_row_that_might_be_nothing_is_made_so_with_one_tap():
    table = pasted("All quiet (75%)\nPidgey (25%)")
    assert "“All quiet”" in table.shown("[data-doubt]")
    press(table, "Nothing")
    assert table.page.textarea.text.strip() == "Nothing: All quiet (75%)\nPidgey (25%)"
    assert not table.shown("[data-doubt]")


def test_a_plain_lists_first_line_is_pointed_out_and_made_a_title_with_one_tap():
    table = pasted("Whispering Pines \nPidgey\nRattata")
    assert "“Whispering Pines”, is read as a row" in table.shown("[data-title-doubt]")
    assert not press(table, "It is a title").shown("[data-title-doubt]")
    press(table, "Save the chart")
    rows = table_rules(BOOK, table.campaign).book.hex.charts.encounter
    assert [row.text for row in rows] == ["Pidgey", "Rattata"]


COLUMNS = (
    "d2\tDay\tNight\tForest\tFishing\tGM\n1\tPidgey\tZubat\tWeedle\tSeel\ta spy\n2\t-\t-\t-\t-\t"
)


@pytest.mark.parametrize("game", ["hex", "watch"])
def test_each_column_is_filed_by_its_heading_with_one_tap(game):
    table = press(pasted(COLUMNS, f"{game}.charts.encounter", game), "File 4 charts")
    filed = {key: text.splitlines()[1] for key, text in table.campaign.house_rules}
    assert filed == {
        f"{game}.charts.encounter": "1\tPidgey (GM: a spy)",
        f"{game}.charts.night_encounter": "1\tZubat (GM: a spy)",
        f"{game}.charts.encounter_in.forest": "1\tWeedle (GM: a spy)",
        "table.Fishing": "1\tSeel (GM: a spy)",
    }


def test_a_column_can_go_elsewhere_but_not_where_another_does():
    table = pasted(COLUMNS).tap("set", f"filing.{KEY}.place_3", "encounter")
    assert "Two charts would become" in table.problem
    table.set(
        f"filing.{KEY}", place_3="night_encounter_in_of", terrain_3="caves", place_0="nowhere"
    )
    filed = dict(press(table, "File 3 charts").campaign.house_rules)
    assert (KEY in filed, "Seel" in filed["hex.charts.night_encounter_in.caves"]) == (False, True)


def test_columns_that_are_parts_of_one_result_can_be_joined():
    table = press(pasted("d2\tWho\tDoing\n1\tOnix\tdigging\n2\tMew\thiding"), "Join them")
    press(table, "Save the chart")
    assert dict(table.campaign.house_rules)[KEY] == "d2\n1\tOnix, digging\n2\tMew, hiding"


@pytest.mark.parametrize(
    ("chart", "total", "impossible"),
    [("d66\n11-36 None\n41-66 Lost", 41, 37), ("d8+d12\n2-19 None\n20 Lost", 20, 1)],
)
def test_real_dice_are_typed_as_the_chart_names_them(chart, total, impossible):
    table = press(pasted(chart), "Save the chart")
    table.add("trainer")
    table.tap("open", "play").draw(["set", "mode.real", "yes"], ["open", "play", "step:enter"])
    assert chart.split()[0] in table.shown("#dice-encounter-field")
    assert str(impossible) in table.tap("set", "dice.encounter", str(impossible)).problem
    assert table.set("dice", encounter=total).press("#play-main").campaign.hex.lost


def test_a_released_campaign_opens_whole_with_charts_that_would_now_be_refused():
    plain = json.loads(VERSION_2.read_text("utf-8"))
    text = "d2\tDay\tNight\n1\tPidgey\tZubat\n2\tLost\tLost"
    plain["region"]["areas"][0]["encounter"] = text
    plain["house_rules"] = [{"key": KEY, "value": 'd2\n1\t"Ace, 50%\n2\t6-Mar, Nothing"'}]
    table = Table(json.dumps(plain))
    assert table.campaign.region.areas[0].encounter == text
    assert not table_rules(BOOK, table.campaign).refused
    assert area_chart(table.campaign.region.areas[0], "encounter")[0].text == "Pidgey, Zubat"
