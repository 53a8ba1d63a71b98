import json
import re
from dataclasses import fields, replace
from pathlib import Path

import pytest

from tallgrass.campaign import model
from tallgrass.campaign.file import FileError, read_campaign, write_campaign
from tests.campaign.table import VERSION_1, Table

TEXT = VERSION_1.read_text("utf-8")


def changed(**values):
    return json.dumps(json.loads(TEXT) | values)


def contains(whole, part):
    if isinstance(part, dict):
        return all(contains(whole[key], value) for key, value in part.items())
    if isinstance(part, list):
        return all(contains(*pair) for pair in zip(whole, part, strict=True))
    return whole == part


def test_the_version_1_file_opens_whole():
    """The fixture never changes. A later version must migrate it, and lose none of it."""
    campaign = read_campaign(TEXT)
    assert [member.name for member in campaign.members][:2] == ["Mira", "<img src=x>"]
    assert (campaign.hex.stock, campaign.clocks[0].history[0].roll) == (12.5, 73)
    assert contains(json.loads(write_campaign(campaign)), json.loads(TEXT))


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
        (changed(version=2, moons=3), "version 2, from a newer"),
        (changed(version="1"), "no valid version"),
        (changed(moons=3), "moons: there is no such key"),
        (changed(hex={"stock": -1}), "hex.stock: must be from 0"),
        (TEXT.replace('"stock": 12.5', '"stock": NaN'), "hex.stock: must be a number"),
        (TEXT.replace('"stock": 12.5', '"stock": 1, "stock": 2'), "“stock” twice"),
        (TEXT.replace('"stock": 12.5', '"stock": 12,5'), "not valid JSON"),
        ('{"format": "tallgrass-campaign", "version": 1}', "game: is missing"),
        (changed(members=[{"id": "a", "name": "A", "kind": "trainer", "rides": "a"}]), "rides"),
        (changed(members=[{"id": "a", "name": "A", "kind": "trainer"}] * 2), "unique"),
        (changed(journal=["x" * 5_000_000]), "limit of 5 MB"),
        ('{"a":' * 100_000, "nested deeper"),
    ],
    ids=lambda value: value[:30],
)
def test_a_bad_file_names_its_cause_and_changes_nothing(text, words):
    reply = Table().engine.load(TEXT, text, len(text))
    assert list(reply) == ["problem"]
    assert words in reply["problem"]


def test_a_file_cut_anywhere_is_called_cut_short():
    for end in range(1, len(TEXT.strip()), 37):
        with pytest.raises(FileError, match="cut short"):
            read_campaign(TEXT[:end])


def test_unreadable_stored_text_is_never_replaced_by_a_tap():
    reply = Table().engine.page(TEXT[:-50], None, ["do", "add.trainer", ""])
    assert "cut short" in reply["unreadable"]
    assert "change" not in reply


def test_a_change_that_could_not_be_read_back_is_refused():
    table = Table(write_campaign(replace(read_campaign(TEXT), journal=("x",) * model.MOST_LINES)))
    before, offer = table.text, table.offer("camp")
    assert "limit" in table.tap("do", "play.camp", f"{offer.label}. {offer.detail}")["problem"]
    assert table.text == before


def test_a_terrain_from_other_house_rules_survives_an_edit():
    table = Table(TEXT)
    table.set("member.mira", naturewalk=["desert"])
    assert set(table.each("naturewalk")[0]) == {"forest", "tundra", "desert"}


def test_every_key_is_documented():
    page = (Path(__file__).parents[2] / "docs/about/campaign-file.md").read_text("utf-8")
    kinds = [
        model.Campaign,
        model.Member,
        model.HexPlay,
        model.WatchPlay,
        model.SavedClock,
        model.Tick,
    ]
    assert {field.name for kind in kinds for field in fields(kind)} <= set(
        re.findall(r"`(\w+)`", page)
    )
