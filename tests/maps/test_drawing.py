from dataclasses import replace

from tallgrass.campaign.map.editing import painted
from tallgrass.render.map import Overlay, Tag, map_html
from tallgrass.render.map.shapes import centre
from tallgrass.rules.grid import around
from tallgrass.rules.region import Feature
from tests.campaign.table import parsed
from tests.regions import drawn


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


def test_a_long_name_in_an_outer_column_runs_inward():
    names = {
        "0101": "Poachers' Camp",
        "0102": "Ford",
        "0201": "The Hollow Oak",
        "0301": "Lighthouse",
    }
    features = tuple(Feature(spot, "landmark", name) for spot, name in names.items())
    labels = drawing(replace(drawn("ggg ggg"), features=features)).select("[data-label]")
    assert [label.get("data-edge") for label in labels] == ["start", None, None, "end"]
