"""Writing a rule in the table's own words on the Rules tab."""

from dataclasses import replace

import pytest

from tallgrass.campaign.house.rules import table_rules
from tallgrass.campaign.store.file import write_campaign
from tallgrass.campaign.store.model import EMPTY, HouseRule
from tallgrass.house.texts import own_pair
from tallgrass.house.toml_file import read_file
from tallgrass.rules.book import GAMES, OwnRule, Rulebook
from tests.campaign.table import LINKS, Table
from tests.house.test_own_rules import FILE, RAIN
from tests.support import BOOK

SNOW = RAIN._replace(title="Snow")


def with_own(*rules):
    pairs = tuple(HouseRule(*own_pair(rule)) for rule in rules)
    return Table(write_campaign(replace(EMPTY, house_rules=pairs))).tap("open", "rules")


def own(table):
    return table_rules(BOOK, table.campaign).book.own


def typed(table, which, **fields):
    table.tap("open", "rules", f"own:{which}")
    return table.draw(*(["set", f"own.{which}.{name}", text] for name, text in fields.items()))


def saved(table, which, **fields):
    return typed(table, which, **fields).tap("do", "own.save", which)


def test_every_rule_and_every_game_takes_one_and_is_on_the_shelf():
    table, shelved = Table().tap("open", "rules"), ""
    for game in GAMES:
        shelved += table.set("shelf", game=game).html
    for under in [*GAMES, *LINKS.rules]:
        assert f"own:{under}&" in table.tap("open", "rules", f"rule:{under}").html
        assert under in GAMES or f"rule:{under}&" in shelved
    assert "There is no rule “hex/x”." in table.tap("open", "rules", "rule:hex/x").html


def test_one_is_written_edited_in_its_place_and_deleted():
    table = saved(Table(), RAIN.under, title=RAIN.title, text=RAIN.text)
    assert (own(table), table.reply["change"]["label"]) == ((RAIN,), "Add “Rain slows you”")
    saved(table, RAIN.under, title="Snow", text=RAIN.text)
    assert own(saved(table, RAIN.key, title="Hail")) == (hail := RAIN._replace(title="Hail"), SNOW)
    assert table.shown(".tg-written strong") == "Hail Snow"
    assert own(table.tap("do", "own.delete", hail.key)) == (SNOW,)
    assert table.desk["drafts"] == {}


@pytest.mark.parametrize(
    ("title", "text", "problem"),
    [
        ("", "Mine", "This note needs a title."),
        ("rain slows YOU", "Mine", "You have one called “rain slows YOU” here."),
        ("Long", "x" * 2001, "a text of 2000 characters, not 2001."),
        ("x" * 101, "Mine", "a title of 100 characters, not 101."),
    ],
    ids=["untitled", "taken", "long text", "long title"],
)
def test_a_refusal_or_another_tab_loses_nothing_that_was_typed(title, text, problem):
    table = saved(with_own(RAIN), RAIN.under, title=title, text=text)
    assert (problem in table.problem, own(table)) == (True, (RAIN,))
    table.tap("open", "party").tap("open", "rules").press("[data-unsaved] button")
    assert table.page.select_one("input[name$=title]").get("value", "") == title
    assert table.shown("textarea") == text
    assert not table.tap("do", "own.discard", RAIN.under).desk["drafts"]


def test_an_edit_outlives_the_rule_being_deleted_in_another_tab():
    table = typed(with_own(RAIN), RAIN.key, text="Mine")
    table.text = write_campaign(EMPTY)
    assert own(saved(table, RAIN.key, title="Back")) == (OwnRule(RAIN.under, "Back", "Mine"),)


def test_the_editor_shows_what_the_players_will_read():
    table = typed(Table(), "hex", title="Wells", text="<b>Drink</b>. GM: poisoned")
    assert table.shown("[data-told]") == "<b>Drink</b>."
    assert table.shown(".tg-aside") == "GM only GM: poisoned"
    assert "don't follow written rules" in table.page.text


def test_any_page_can_adopt_a_reading_and_take_it_back():
    table, reading = Table(), RAIN._replace(reading=True)
    table.store(table.engine.rules(table.stored, *own_pair(reading)))
    assert own(saved(table, reading.key, text="Ours")) == (reading._replace(text="Ours"),)
    table.store(table.engine.rules(table.stored, reading.key, ""))
    assert own(table) == ()


def test_a_player_reads_them_before_adopting_them():
    link = with_own(RAIN).page.select_one("[data-copy]")["data-copy"]
    player = with_own(SNOW).tap("open", "rules", "adopt").set("adopt", text=link)
    assert (
        player.shown("#adopt-preview li")
        == f"{RAIN.title} (written rule).{RAIN.text} Deleted: Snow"
    )
    assert own(player.tap("do", "rule.adopt")) == (RAIN,)


def test_one_under_no_rule_is_refused_from_a_file_but_kept_once_stored():
    table = Table().tap("open", "rules", "adopt")
    table.tap("set", "adopt.text", FILE.replace("weather", "wether"))
    assert "The nearest is hex/weather" in table.problem
    assert "rule.adopt" not in table.html
    stray = RAIN._replace(under="hex/wether")
    table = with_own(stray).set("rule.hex.terrain.forest", value=4)
    assert own(table) == (stray,)
    assert table.press("[data-unplaced] button").shown("textarea") == RAIN.text


def test_one_that_is_built_in_shows_but_cannot_be_edited():
    site = Rulebook(BOOK.as_plain(), own=(RAIN,))
    table = Table(book=site).tap("open", "rules", "rule:hex/weather")
    assert (RAIN.text in table.shown(".tg-written"), table.shown(".tg-written button")) == (
        True,
        "",
    )
    assert read_file(BOOK, table.engine.rules_file(table.stored)["text"]).own == (RAIN,)
