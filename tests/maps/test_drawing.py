from collections import Counter
from dataclasses import replace
from itertools import takewhile
from random import Random

import pytest

from tallgrass.campaign.map.editing import painted
from tallgrass.render.map import Overlay, Tag, map_html
from tallgrass.render.map.names import lay_out, symbols
from tallgrass.render.map.room import Box
from tallgrass.render.map.shapes import centre
from tallgrass.rules.grid import around
from tallgrass.rules.region import Feature
from tests.campaign.table import parsed
from tests.regions import crowded_region, drawn


def drawing(region, **overlay):
    return parsed(str(map_html(region, Overlay(**overlay))))


def test_neighbours_are_drawn_side_by_side_and_clockwise_from_north():
    for spot in ("0202", "0303"):
        offsets = [centre(near) - centre(spot) for near in around(spot)]
        assert offsets == [-52j, 45 - 26j, 45 + 26j, 52j, -45 + 26j, -45 - 26j]


def test_each_terrain_has_marks_besides_its_colour_and_a_blank_is_no_hex():
    page = drawing(painted(drawn("gfwd mcos ...g"), ["0103"], "salt_flat"))
    tiles = [page.select_one(each["href"]) for each in page.select("[data-hex]")]
    marks = {tile["data-ground"]: str(tile.contents[1:]) for tile in tiles}
    assert (len(tiles), len(set(marks.values()))) == (10, 9)
    assert any(">Sal<" in mark for mark in marks.values())


def test_all_that_lies_on_the_map_can_be_read_out():
    page = drawing(
        drawn("ggg ggg"),
        party="0101",
        thinks_at="0102",
        tags={"0201": Tag("2", says="2 Movement Points")},
        camps=["0301", "0301", "0302"],
        first_night=4,
        stops=["0202"],
    )
    assert {mark["data-at"]: mark["data-says"] for mark in page.select("[data-mark]")} == {
        "0101": "The party is here",
        "0102": "The party thinks it is here",
        "0201": "2 Movement Points",
        "0202": "A stop on the way",
        "0301": "Camp on night 4–5",
        "0302": "Camp on night 6",
    }


def labels(region):
    page = drawing(region)
    return [
        [each.text for each in page.select(of)] for of in ("[data-label]", "[data-listed] text")
    ]


def test_a_long_name_takes_two_lines_and_a_longer_one_is_listed_whole():
    long, longer = "The Lighthouse of the Far North", "Llanfairpwllgwyngyllgogerychwyrndrobwll"
    features = Feature("0301", "landmark", long), Feature("0303", "town", longer)
    written, listed = labels(drawn("ggggg " * 3, features=features))
    assert written == [f"{longer[:23]}…", "The Lighthouse", "of the Far North"]
    assert "".join(listed) == f"0303{longer}"


def test_a_name_wider_than_the_map_is_listed():
    region = drawn("g", features=(Feature("0101", "town", "Woolloomooloo"),))
    assert labels(region) == [[], ["0101", "Woolloomooloo"]]


@pytest.mark.parametrize("side", [2, 9, 99])
def test_every_name_is_written_or_listed_and_none_covers_another(side):
    region = crowded_region(Random(side), side)
    names, unwritten = lay_out(region)
    told = ["".join(name.lines) for name in names] + [words for _, words in unwritten]
    wanted = [place.text for place in region.features if place.kind != "note"]
    wanted += [each.name for each in region.areas]
    assert not Counter(w.replace(" ", "") for w in wanted) - Counter(
        w.replace(" ", "") for w in told
    )
    boxes = [Box.about(name.at + name.middle, name.block) for name in names if not name.turn]
    boxes.sort()
    for n, one in enumerate(boxes):
        for other in takewhile(lambda box, one=one: box.left < one.right, boxes[n + 1 :]):
            assert one.bottom <= other.top or other.bottom <= one.top


def test_a_stroke_of_terrain_lays_no_name_out_again():
    region = crowded_region(Random(1), 9)
    assert lay_out(painted(region, ["0303"], "sky")) is lay_out(region)


def test_a_name_with_room_grows_from_afar_in_an_outer_column_too():
    features = tuple(Feature(at, "landmark", "Poachers' Camp") for at in ("0101", "0502", "0904"))
    names, _ = lay_out(drawn("ggggggggg " * 4, features=features))
    assert [name.room for name in names] == [2, 2, 2]


@pytest.mark.parametrize("name", ["", "Elm", "Tansy Green", "Saint Anne-by-the-Sea"])
@pytest.mark.parametrize("party", ["0303", "0404"])
def test_no_price_covers_a_town_or_its_name(name, party):
    region = replace(drawn("ggggggg " * 7), features=(Feature("0304", "town", name),))
    tags = dict.fromkeys(around(party), Tag("2"))
    taken = [symbols(region)[0].box]
    taken += (Box.about(n.at + n.middle * 0.75, n.block * 0.75) for n in lay_out(region).names)
    for plate in parsed(str(map_html(region, Overlay(party, tags=tags)))).select(
        "[data-mark] rect"
    ):
        at = centre(plate.find_parent(attrs={"data-at": True})["data-at"])
        left, top = at.real + int(plate["x"]), at.imag + int(plate["y"])
        right, bottom = left + int(plate["width"]), top + int(plate["height"])
        assert not any(
            b.left < right and left < b.right and b.top < bottom and top < b.bottom for b in taken
        )


def test_a_large_keys_notes_are_dots_and_its_towns_keep_their_names():
    land = drawn("ggggggg " * 7)
    notes = (Feature(at, "note", "Mill", secret=True, gm="A Ditto.") for at in land.frame)
    page = drawing(replace(land, features=(*notes, Feature("0303", "town", "Elm"))))
    assert [label.text for label in page.select("[data-label]")] == ["Elm"]
    assert page.select_one("[data-pen=dots]")["d"].count("M") == 49


def test_a_name_beside_its_place_keeps_beside_it_at_any_zoom():
    region = drawn("ggggg " * 3, features=(Feature("0402", "note", "A trading post"),))
    ((name,), _), (symbol,) = lay_out(region), symbols(region)
    assert (name.at, name.middle.imag) == (symbol.at, 0)
