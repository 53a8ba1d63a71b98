"""A game gains choices, terrains and charts by changing only its own rule data."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Literal

import pytest

from tallgrass.campaign.house.chart_editor import paste_charts
from tallgrass.campaign.house.fields import setting_form
from tallgrass.house.public import added_terrains, has_notes, public_book, public_rules
from tallgrass.house.settings import setting, settings_of, takes_new_terrain
from tallgrass.house.texts import is_chart, with_texts
from tallgrass.house.toml_file import read_file, write_file
from tallgrass.rules.book import Rulebook
from tallgrass.rules.charts.data import WeatherRows
from tallgrass.rules.leaves import leaves, rules_with_settings
from tallgrass.rules.schema import DataError, Factor, Name, Says
from tallgrass.rules.watch import data
from tests.support import BOOK


@dataclass(frozen=True)
class Ground:
    speed: Annotated[Factor, Says("{name} multiplies speed by {}")]
    open: Annotated[bool, Says("You see far in {name}", off="You see little in {name}")] = True


@dataclass(frozen=True)
class MadeUp(data.WatchRules):
    rounding: Annotated[Literal["up", "down"], Says("Miles are rounded {}", "travel-speed")]
    ground: Annotated[Mapping[str, Ground], Says(rule="ground", terrains=True)]
    barren: Annotated[tuple[Name, ...], Says("Nothing grows in {}", "foraging", choices="ground")]
    skies: Annotated[Mapping[str, WeatherRows], Says("Skies of {name}", "skies", by_terrain=True)]


LAVA = (
    ("watch.barren", "lava, jungle"),
    ("watch.ground.lava.open", "no"),
    ("watch.ground.lava.speed", "0.25"),
    ("watch.skies.jungle", "1-6 Rain (GM: Kyogre)"),
    ("watch.skies.lava", "1-6 Ash"),
)


@pytest.fixture
def book(monkeypatch):
    plain = BOOK.as_plain()
    plain["watch"] |= dict(rounding="up", ground={"jungle": {"speed": 0.5}}, barren=[], skies={})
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
    chips = control(book, with_texts(book, LAVA), "watch.barren").item.chips(book)
    assert [chip.label for chip in chips] == ["Jungle", "Lava"]


def test_the_rules_tab_learns_of_new_rules_terrains_and_charts(book):
    assert rules_with_settings("watch")[-2:] == ["watch/ground", "watch/skies"]
    assert takes_new_terrain("watch/ground") and not takes_new_terrain("watch/skies")
    assert paste_charts("watch") and not paste_charts("downtime")
    assert is_chart("watch.skies.jungle")
    table = with_texts(book, LAVA)
    assert [k.label for k in settings_of(table, "watch/skies")] == [
        "Skies of Jungle",
        "Skies of Lava",
    ]
    assert setting("watch.ground.lava.open").said(table) == "You see little in Lava"


def test_new_terrains_and_charts_survive_the_file(book):
    table = with_texts(book, LAVA)
    assert read_file(book, write_file(table)).added == table.added


def test_a_slip_for_a_terrain_is_caught_in_any_game(book):
    with pytest.raises(DataError, match=r"misspelling of watch\.ground\.jungle"):
        with_texts(book, (("watch.ground.jungel.speed", "1"),))


def test_a_table_may_add_a_terrain_that_another_game_has(book):
    rules = ("hex.terrain.jungle", "4"), ("watch.ground.forest.speed", "1")
    assert added_terrains(with_texts(book, rules)) == {"jungle", "forest"}


def test_any_games_notes_and_unseen_terrains_stay_with_the_gm(book):
    table = with_texts(book, LAVA)
    assert public_rules(table, "rows", ()) == [
        ("watch.barren", "jungle"),
        ("watch.skies.jungle", "d6\n1-6\tRain"),
    ]
    assert has_notes(table)
    assert "Kyogre" not in str(public_book(table).as_plain())
