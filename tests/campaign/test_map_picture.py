"""A map from a picture, with the page's script played by the test."""

import gzip
import json
from base64 import b64encode

import pytest

from tallgrass.browser.pictures import Pictures
from tallgrass.campaign.store.model import Picture
from tallgrass.render.map.shapes import centre
from tests.campaign.table import LINKS
from tests.campaign.test_map_tab import Mapping
from tests.support import BOOK

COLOURS = ("88d070", "88d070", "3a6f9a", "284a28")  # by column
ADVICE = "export the map as one of those pictures"


class Picturing(Mapping):
    def opened(self, shape=0.7, **grid):
        return self.tap("do", "picture.open", f"abc {shape}").set("grid", **grid)

    @property
    def frame(self):
        return self.page.select_one("#picture")["data-frame"]

    def sorting(self):
        """The tap that the script will make."""
        key, side, _ = self.button("Next").page.select_one("[data-sample]")["data-sample"].split()
        left, _, across, down = map(int, self.frame.split())
        spots = [f"{left + x:02}{y + 1:02}" for y in range(down) for x in range(across)]
        pixels = b"".join(bytes.fromhex(colour) * int(side) ** 2 for colour in COLOURS * down)
        (way := Pictures(BOOK, LINKS)).start(b64encode(pixels).decode(), spots)
        while "found" not in (reply := way.work()):
            pass
        return "do", "picture.found", f"{key} {json.dumps(reply['found'])}"

    def asked(self, **grid):
        return self.tap(*self.opened(across=4, **grid).sorting())


@pytest.mark.parametrize("game", ["hex", "watch"])
def test_each_look_is_asked_once_and_the_map_is_one_change(game):
    table = Picturing(game=game).asked()
    assert "look 1 of 3" in table.shown(".tg-picture__words")
    assert table.page.select_one("#picture")["data-lit"] == "0101 0201 0102 0202"
    assert table.shown(".tg-picture__answers [aria-pressed=true]") == "Grassland"
    table.button("Desert").button("Not on the map").button("Forest")
    assert (table.region, len(table.page.select("[data-hex]"))) == (None, 6)
    table.button("Use this map")
    assert (table.region.rows, table.region.terrains) == (("aa.b",) * 2, ("desert", "forest"))
    assert table.reply["change"]["label"] == "A map from a picture"
    assert not {"grid", "looks"} & table.desk["drafts"].keys()


def test_a_guess_stands_until_it_is_changed_and_may_become_a_tables_own_terrain():
    table = Picturing()
    table.store(table.engine.rules(table.stored, "hex.terrain.tundra", "3"))
    table.asked().press("[data-key=look-2]").button("Tundra")
    assert "look 1 of 3" in table.shown(".tg-picture__words")
    assert table.button("Use this map").region.terrains == ("grassland", "ocean", "tundra")


def test_a_map_with_no_land_is_refused():
    table = Picturing().asked()
    for _ in range(3):
        table.button("Not on the map")
    assert "terrain first" in table.button("Use this map").problem


@pytest.mark.parametrize(("low", "ends"), [("no", ("0101", "0403")), ("yes", ("0001", "0303"))])
def test_the_corner_hexes_lie_under_the_rings(low, ends):
    table = Picturing().opened(across=4, low=low, rings="0.1 0.2 0.7 0.9").set("rows", down=3)
    picture = table.tap(*table.sorting()).button("Use this map").campaign.picture
    assert (table.region.frame[0], table.region.frame[-1]) == ends
    shares = [
        share
        for at in map(centre, ends)
        for share in (
            (at.real - picture.left) / picture.width,
            (at.imag - picture.top) / picture.height,
        )
    ]
    assert shares == pytest.approx([0.1, 0.2, 0.7, 0.9], abs=0.01)


def test_the_rows_follow_the_pictures_shape_until_they_are_given():
    table = Picturing().opened(1066 / 1365)
    assert table.frame == "1 1 30 20"
    assert table.set("grid", rings="0.022 0.024 0.978 0.488").frame == "1 1 30 10"
    assert table.set("rows", down=12).set("grid", across=50).frame == "1 1 50 12"
    assert "Try fewer across" in table.tap("do", "picture.open", "tall 5").problem
    assert "from 2 to 99" in table.tap("set", "grid.across", "100").problem
    assert table.page.select_one(".tg-picture__buttons [aria-disabled]").text == "Next"


def test_answers_last_until_the_grid_moves_and_groups_for_an_old_grid_are_dropped():
    table = Picturing().opened(across=4)
    found = table.sorting()
    table.tap(*found).button("Desert").tap("open", "play").tap("open", "map")
    assert "look 2 of 3" in table.button("Go on with your picture").shown(".tg-picture__words")
    table.button("Back").set("grid", across=5).button("Next").tap(*found)
    assert table.page.select("[data-sample]")


def test_the_picture_moves_with_the_map_and_shows_only_beneath_the_map_tabs():
    table = Picturing().asked().button("Use this map")
    assert table.campaign.picture == Picture("abc", 15, 26, 195, 130)
    assert table.page.select("[data-picture][data-beneath]")
    assert not table.set("tracing", shown="no").page.select("[data-beneath]")
    table.button("More").set("size", width=9, height=9, east=2, south=1).button("Resize")
    assert table.campaign.picture == Picture("abc", 105, 78, 195, 130)
    assert "data-picture" not in table.tap("open", "map", "share").html
    assert "data-picture" not in table.tap("open", "play").html


@pytest.mark.parametrize("deed", ["picture.remove", "map.remove", "map.import"])
def test_the_picture_goes_alone_or_with_its_map(deed):
    table = Picturing().asked().button("Use this map").set("import", text="0101 grass")
    assert table.tap("do", deed).campaign.picture is None
    assert bool(table.region) == (deed != "map.remove")


@pytest.mark.parametrize(
    "text",
    [
        "",
        gzip.compress(b"<map/>").decode("latin-1"),
        "Hexographer\t1.0\n30\t20\n" + "Flat Farmland\t0\t0\t0\n" * 600,
        "1.97.11|File can be loaded in azgaar\n" + "1010,1011,1012\n0,0,1,2\n" * 20,
        json.dumps({"layers": [{"data": [*range(1000, 1600)]}]}, indent=1),
        '<?xml version="1.0"?>\n<data encoding="csv">\n' + "1001,1002,1003,\n" * 20,
        "%PDF-1.4\n" + "1001 0 obj\nendobj\n0000000010 00000 n\n" * 20,
        "<svg>\n" + '<path d="M0 0"/>\n' * 200 + "<text>\n1000 miles\n</text></svg>",
    ],
    ids=["empty", "packed", "tabs", "azgaar", "json", "tiled", "pdf", "svg"],
)
@pytest.mark.parametrize("deed", ["map.text", "map.long-text"])
def test_another_programs_file_is_told_to_export_a_picture(deed, text):
    table = Picturing().tap("open", "map", "import").tap("do", deed, text)
    assert ADVICE in table.problem
    assert table.desk["drafts"] == {}


@pytest.mark.parametrize(
    ("deed", "text", "said"),
    [
        ("map.text", "# Ours\r\n0101 grass\r\ninclude gnomeyland.txt", "1 hex"),
        ("map.text", "101 grass", "four digits"),
        ("map.long-text", "0101 grass", "up to 2 MB"),
    ],
)
def test_text_mapper_text_in_a_file_is_read_or_has_its_own_fault_named(deed, text, said):
    assert said in Picturing().tap("open", "map").tap("do", deed, text).page.text
