"""The pages show each chart with its own dice, in an element that names it."""

import pytest

from tallgrass.house.texts import with_texts
from tallgrass.rules.overlay import with_house_rules
from tests.site.drafting import Draft
from tests.support import BOOK

TEXT = "<i>x</i> *y* | [z](a) &amp;"
TYPED = r"<i>x</i> \*y\* \| \[z](a) &amp;"  # or the chart's reader would take it for markup
KEYS = ("encounter_in", "night_encounter_in", "weather")


@pytest.mark.parametrize("page", ["hex/encounters.md", "hex/screen.md"])
def test_every_chart_in_use_is_shown_as_text(page):
    charts = {key: {"forest": f"2-12 {TYPED}"} for key in KEYS} | {"disposition": f"3-18 {TYPED}"}
    book = with_house_rules(BOOK, [{"hex": {"charts": charts, "terrain": {"tundra": 4}}}])
    soup = Draft(book).soup(page)
    shown = {tag["data-chart"]: tag.get_text(" ") for tag in soup.select("[data-chart]")}
    assert set(shown) == {f"hex.charts.{key}" for key in book.hex.charts.by_key()}
    for key in KEYS:
        assert "2d6" in shown[f"hex.charts.{key}.forest"]
        assert TEXT in shown[f"hex.charts.{key}.forest"]
    assert TEXT in shown["hex.charts.disposition"]
    assert "3d6+2" in soup.text


@pytest.mark.parametrize(
    ("page", "chart"),
    [
        ("hex/encounters.md", "hex.charts.encounter"),
        ("hex/screen.md", "hex.charts.night_weather"),
        ("watch/watches.md", "watch.charts.finds"),
        ("watch/screen.md", "watch.charts.finds"),
    ],
)
def test_a_named_table_is_shown_with_a_chart_that_leads_to_it(page, chart):
    tables = {
        "table.Bugs_<i>": f"1-6 [Rare] {TYPED}",
        "table.Rare": "1-4 x",
        "table.Other": "1-4 y",
    }
    soup = Draft(with_texts(BOOK, ((chart, "1-6 [bugs <i>]"), *tables.items()))).soup(page)
    shown = {tag["data-chart"]: tag.get_text(" ") for tag in soup.select("[data-chart^=table]")}
    assert [*shown] == [*tables][:2]
    assert ("Bugs <i>" in shown["table.Bugs_<i>"], TEXT in shown["table.Bugs_<i>"]) == (True, True)


def test_watch_travels_screen_adds_each_chart_that_the_table_has_replaced():
    keys = "encounter", "night_encounter_in.forest", "people", "weather", "weather_in.caves"
    charts = {f"watch.charts.{key}": f"2-7 {TYPED}\n8-12 {'Sleet ' * 12}" for key in keys}
    more = (
        Draft(with_texts(BOOK, (*charts.items(),)))
        .soup("watch/screen.md")
        .select(".tg-screen--more [data-chart]")
    )
    assert [tag["data-chart"] for tag in more] == [*charts]
    assert all("2d6" in tag.text and TEXT in tag.text for tag in more)
    assert not Draft(BOOK).soup("watch/screen.md").select(".tg-screen--more section")
