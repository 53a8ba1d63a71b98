"""A game gains choices, terrains and charts by changing only its own rule data."""

from dataclasses import dataclass
from typing import Annotated, Literal

import pytest

from tallgrass.campaign.house.chart_editor import paste_charts
from tallgrass.campaign.house.fields import setting_form
from tallgrass.house.public import added_terrains, has_notes, public_book, public_rules
from tallgrass.house.settings import setting, settings_of, takes_new_terrain
from tallgrass.house.texts import with_texts
from tallgrass.house.toml_file import read_file, write_file
from tallgrass.rules.book import Rulebook
from tallgrass.rules.leaves import leaves
from tallgrass.rules.schema import DataError, Says
from tallgrass.rules.watch import data
from tests.support import BOOK


@dataclass(frozen=True)
class MadeUp(data.WatchRules):
    rounding: Annotated[Literal["up", "down"], Says("Miles are rounded {}", "travel-speed")]


LAVA = (
    ("watch.charts.weather_in.forest", "1-6 Rain (GM: Kyogre)"),
    ("watch.charts.weather_in.lava", "1-6 Ash"),
    ("watch.terrain.lava.forage_dc", "30"),
    ("watch.terrain.lava.speed", "0.25"),
    ("watch.weather.sheltered", "lava, forest"),
)


@pytest.fixture
def book(monkeypatch):
    plain = BOOK.as_plain()
    plain["watch"] |= {"rounding": "up"}
    monkeypatch.setattr(data, "WatchRules", MadeUp)
    leaves.cache_clear()
    yield Rulebook(plain)
    leaves.cache_clear()


def control(book, table, key):
    return setting_form(book, table, setting(key))[0].fields["value"]


def test_a_new_choice_offers_just_its_own_choices(book):
    chips = control(book, book, "watch.rounding").chips(book)
    assert [chip.label for chip in chips] == ["Up", "Down"]


def test_a_choice_of_terrains_offers_its_own_games(book):
    chips = control(book, with_texts(book, LAVA), "watch.weather.sheltered").item.chips(book)
    assert [chip.label for chip in chips] == [*map(str.title, BOOK.watch.terrain), "Lava"]


def test_the_rules_tab_learns_of_new_rules_terrains_and_charts(book):
    assert takes_new_terrain("watch/terrain") and not takes_new_terrain("watch/foraging")
    assert paste_charts("watch") and not paste_charts("downtime")
    table = with_texts(book, LAVA)
    assert "Weather in Lava" in [known.label for known in settings_of(table, "watch/terrain")]
    assert setting("watch.terrain.lava.navigation_dc").said(table) == "Lava has the usual DC"


def test_new_terrains_and_charts_survive_the_file(book):
    table = with_texts(book, LAVA)
    assert read_file(book, write_file(table)).added == table.added


def test_a_slip_for_a_terrain_is_caught_in_any_game(book):
    with pytest.raises(DataError, match=r"misspelling of watch\.terrain\.forest"):
        with_texts(book, (("watch.terrain.forrest.speed", "1"),))


def test_a_table_may_add_a_terrain_that_another_game_has(book):
    rules = ("hex.terrain.road", "4"), ("watch.terrain.river.speed", "1")
    assert added_terrains(with_texts(book, rules)) == {"road", "river"}


def test_any_games_notes_and_unseen_terrains_stay_with_the_gm(book):
    table = with_texts(book, LAVA)
    assert public_rules(table, "rows", ()) == [
        ("watch.charts.weather_in.forest", "d6\n1-6\tRain"),
        ("watch.weather.sheltered", "forest"),
    ]
    assert has_notes(table)
    assert "Kyogre" not in str(public_book(table).as_plain())
