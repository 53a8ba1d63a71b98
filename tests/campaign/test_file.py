import json
import re
from collections import ChainMap
from contextlib import suppress
from pathlib import Path

import pytest

from tallgrass.campaign.journal.words import told
from tallgrass.campaign.store.file import FileError, read_campaign, write_campaign
from tallgrass.campaign.store.journal import KINDS, MOST_ENTRIES, plain_entry, read_entry
from tallgrass.rules.schema import DataError
from tests.campaign.table import VERSION_1, VERSION_2, VERSION_3, Table

TEXT = VERSION_1.read_text("utf-8")


def changed(**values):
    return json.dumps(json.loads(TEXT) | values)


def test_the_version_1_file_opens_whole():
    """The fixture never changes. A later version must migrate it, and lose none of it."""
    old, (campaign, journal) = json.loads(TEXT), read_campaign(TEXT)
    new = json.loads(write_campaign(campaign))
    kept = [*new["hex"]["harm"], *new["watch"]["tallies"], *new["downtime"]["campers"]]
    for was, member in zip(old["members"], new["members"], strict=True):
        now = ChainMap(member, *(each for each in kept if each["id"] == was["id"]))
        assert {key: now.get(key, 0) for key in was} == was
    assert (old["hex"].pop("in_cave"), new["hex"]["terrain"]) == (True, "caves")
    assert (old["hex"].pop("all_phases"), old["hex"].pop("round_up")) == (False, False)
    assert (old["hex"].pop("pace"), new["hex"]["earned_at"]) == ("overland", 4)
    for was, now in [
        (old["hex"], new["hex"]),
        (old["watch"], new["watch"]),
        *zip(old["clocks"], new["downtime"]["clocks"], strict=True),
    ]:
        assert was.items() <= now.items()
    assert [f"Day {entry.day}: {entry.events[0].text}" for entry in journal] == old["journal"]


def test_version_1s_switches_become_house_rules():
    campaign, _ = read_campaign(TEXT.replace('"round_up": false', '"round_up": true'))
    assert campaign.house_rules == (("hex.reading.round_up", "yes"),)


def test_the_first_tap_on_version_1_moves_its_journal_out_whole():
    table = Table(TEXT).play("camp")
    assert read_campaign(table.file())[1][:-1] == read_campaign(TEXT)[1]


def leaves(plain, key=""):
    if not isinstance(plain, dict | list) or not plain:
        return {(key, json.dumps(plain))}
    parts = plain.items() if isinstance(plain, dict) else enumerate(plain)
    return {leaf for name, part in parts for leaf in leaves(part, f"{key}.{name}")}


@pytest.mark.parametrize("file", [VERSION_2, VERSION_3])
def test_a_later_versions_file_opens_whole(file):
    plain = json.loads(file.read_text("utf-8"))
    campaign, journal = read_campaign(json.dumps(plain))
    again = json.loads(write_campaign(campaign)) | {"journal": list(map(plain_entry, journal))}
    assert leaves(plain | {"version": 3}) <= leaves(again)


@pytest.mark.parametrize(
    "resaved",
    [
        "\ufeff" + TEXT.replace("\n", "\r\n"),
        json.dumps(json.loads(TEXT), sort_keys=True),
        "\n " + json.dumps(json.loads(TEXT, parse_int=float), indent="\t") + "\n\n",
    ],
    ids=["bom and crlf", "reordered", "reformatted"],
)
def test_a_resaved_copy_reads_the_same(resaved):
    assert read_campaign(resaved) == read_campaign(TEXT)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (" ", "empty"),
        ("name,size\nMira,medium", "not a Tall Grass campaign"),
        ('{"name": "left-pad", "version": 1}', "not a Tall Grass campaign"),
        (changed(version=4, moons=3), "version 4, from a newer"),
        (changed(version=3, lineage={"id": "a", "marks": [], "check": 0}), "lineage.marks"),
        (changed(version="1"), "no valid version"),
        (changed(moons=3), "moons: there is no such key"),
        (changed(hex={"stock": -1}), "hex.stock: must be from 0"),
        (TEXT.replace('"stock": 12.5', '"stock": NaN'), "hex.stock: must be a number"),
        (TEXT.replace('"stock": 12.5', '"stock": 1, "stock": 2'), "“stock” twice"),
        (TEXT.replace('"stock": 12.5', '"stock": 12,5'), "not valid JSON"),
        ('{"format": "tallgrass-campaign", "version": 1}', "game: is missing"),
        (changed(members=[{"id": "a", "name": "A", "kind": "trainer", "rides": "a"}]), "rides"),
        (changed(members=[{"id": "a", "name": "A", "kind": "trainer"}] * 2), "unique"),
        (changed(members=["Mira"]), "members[1]: must be a table"),
        (changed(hex={"pace": "run"}), "hex.pace: must be"),
        (TEXT.replace('"stock": 12.5', '"stock": [12.5'), "not valid JSON"),
        pytest.param('{"a":[' + "[]," * 2_000_000 + "0]}", "2,000,000 lists", id="lists"),
        pytest.param('{"a":[' + "0," * 5_000_001 + "0]}", "5,000,000 values", id="values"),
        pytest.param('{"a":' + "[" * 20 + "]" * 20 + "}", "nested deeper", id="deep"),
        pytest.param(" " * 50_000_001, "limit of 50 MB", id="large"),
        ('{"a":' * 100_000, "nested deeper"),
    ],
    ids=lambda value: value[:30],
)
def test_a_bad_file_names_its_cause_and_changes_nothing(text, words):
    reply = Table().engine.load(text)
    assert list(reply) == ["problem"]
    assert words in reply["problem"]


def test_a_file_cut_anywhere_is_called_cut_short():
    for end in range(1, len(TEXT.strip()), 37):
        with pytest.raises(FileError, match="cut short"):
            read_campaign(TEXT[:end])


def test_unreadable_stored_text_is_never_replaced_by_a_tap():
    reply = Table(TEXT[:-50]).tap("do", "add.trainer").reply
    assert "cut short" in reply["unreadable"]
    assert "change" not in reply


DAMAGE = ['{"game":"hex","day":1,"events":[{"eve', '{"game":"hex","day":0}', "[]", "", "{{{{" * 9]


@pytest.mark.parametrize("damage", [*DAMAGE, None])
def test_a_damaged_entry_is_set_aside_and_the_rest_opens(damage):
    table = Table().set("note", text="We met Joy.").tap("do", "note")
    table.journal = [*table.journal, damage, *table.journal]
    assert table.tap("open", "journal").shown("[data-event]") == "We met Joy. We met Joy."
    (aside,) = table.reply["aside"]
    assert (damage or "missing") in aside
    assert "Show earlier" not in table.html
    assert table.engine.recap(table.stored, today=False)["text"].count("Joy") == 2
    assert "link" in table.engine.players_link(table.stored, "/view/", [2000], 0)


@pytest.mark.parametrize("damage", [*filter(None, DAMAGE)])
@pytest.mark.parametrize("written", [str, json.dumps], ids=["by version 2", "as a text"])
def test_an_exported_file_with_a_damaged_entry_imports(damage, written):
    table = Table().set("note", text="We met Joy.").tap("do", "note")
    lines = ",\n  ".join([*table.journal, written(damage), *table.journal])
    file = f'{table.text[:-1]},\n "journal": [\n  {lines}\n ]\n}}\n'.replace("\n", "\r\n")
    reply = table.engine.load(file)
    assert (reply["change"]["entries"], reply["aside"]) == (table.journal * 2, [damage])


def test_any_entry_that_can_be_read_can_be_told():
    def spoilt(plain, value):
        parts = plain.items() if isinstance(plain, dict) else enumerate(plain)
        for key, part in parts:
            inner = spoilt(part, value) if isinstance(part, dict | list) else ()
            for other in (value, *inner):
                (copy := plain.copy())[key] = other
                yield copy

    read = 0
    for plain in json.loads(VERSION_2.read_text("utf-8"))["journal"]:
        for entry in (each for value in (-1, 7, "zz") for each in spoilt(plain, value)):
            with suppress(DataError):
                read += bool(told(read_entry(entry).events))
    assert read > 100


def test_a_change_that_could_not_be_read_back_is_refused():
    table = Table(TEXT).set("hex", day=1_000_000)
    before = table.text
    assert ("limit" in table.press("[data-play=camp]").problem, table.text) == (True, before)
    full = {"text": TEXT, "length": MOST_ENTRIES, "recent": []}
    assert "change" not in table.engine.page(full, {}, [["do", "play.camp", "hex.0"]], 1)


def test_a_terrain_from_other_house_rules_survives_an_edit():
    table = Table(TEXT)
    table.tap("add", "member.mira.naturewalk", "desert")
    assert set(table.campaign.members[0].naturewalk) == {"forest", "tundra", "desert"}


def test_every_key_is_documented():
    page = (Path(__file__).parents[2] / "docs/about/campaign-file.md").read_text("utf-8")
    plain = json.loads(write_campaign(read_campaign(VERSION_2.read_text("utf-8"))[0]))
    assert {*keys(plain), *KINDS} - {*re.findall(r"`([\w.]+)`", page)} == set()


def keys(plain):
    if isinstance(plain, dict):
        yield from plain
    for inner in (
        plain.values() if isinstance(plain, dict) else plain if isinstance(plain, list) else ()
    ):
        yield from keys(inner)
