import json
import re
from fractions import Fraction
from pathlib import Path

import pytest
from click.testing import CliRunner

from tallgrass.campaign.map.text_mapper import read_map
from tallgrass.cli import main
from tallgrass.games.hex.calculators.trip import HexTrip
from tallgrass.games.hex.trips.planning import trip_pairs
from tallgrass.rules.hex.journey import travel
from tallgrass.rules.hex.mapped import hex_from
from tallgrass.rules.hex.party import Party, Traveller
from tallgrass.rules.hex.state import State
from tallgrass.rules.hex.ways import earliest_way
from tallgrass.slices import finished
from tests.regions import drawn
from tests.support import BOOK, figures

MAP = """0101 cave
0201 mountains
0301 grass
0102 trees
0202 hill
0302 marsh
0401 lake
0501 grass
0102-0202 road
0302-0303 river
include gnomeyland.txt
"""


def route(args, text=MAP):
    return CliRunner().invoke(main, ["route", "-", *args.split()], input=text)


def found(args):
    return json.loads(route(f"{args} --terrain hill=mountain --json").stdout)["figures"]


def test_its_figures_are_the_planners_and_the_path():
    party = "speed=3 eats=2 stock=3"
    hexes = "start_in=caves hex=forest hex=mountain:route=1 hex=wetlands:river"
    path = {"path": ["0102", "0202", "0302"]}
    assert found(f"0101 0302 {party}") == figures(f"hex-trip {party} {hexes}") | path


def test_the_party_its_stops_and_its_rules_change_the_way():
    assert found("0101 0302 hex.terrain.mountain=1")["path"] == ["0201", "0302"]
    assert found("0101 0302 --via 0301")["path"] == ["0201", "0301", "0302"]
    assert found("0301 0501 swim=4")["path"] == ["0401", "0501"]
    assert (found("0101 0302")["day"], found("0101 0302 day_phases=3")["day"]) == (2, 1)
    assert found("0101 0101")["path"] == []


def test_it_prints_the_way_and_what_it_skipped(tmp_path):
    (file := tmp_path / "map.txt").write_text(MAP, "utf-8-sig", newline="\r\n")
    result = CliRunner().invoke(
        main, ["route", str(file), "0102", "0302", "--terrain", "Hill=sky", "fly=5"]
    )
    assert "Hexes entered: 0202, 0302" in result.stdout
    assert result.stderr == "Skipped: 1 include, which is never followed (line 11).\n"


@pytest.mark.parametrize(
    ("args", "text", "cause"),
    [
        ("0101 0302", MAP + "0601 snow", "“hill” (as in 0202 hill) and “snow”"),
        ("0101 0501 --terrain hill=forest", MAP, "No way leads from 0101 to 0501. Ocean needs"),
        ("0909 0101 --terrain hill=forest", MAP, "Hex 0909 is not on the map"),
        ("0101 0302 --terrain hill=forest march=1", MAP, "march: It is no input here"),
        ("0101 0302 --terrain hill", MAP, "word=terrain"),
        ("0101 0302 --terrain hill=lava", MAP, "cannot be “lava”"),
        ("0101 0302 speed=fast", MAP, "speed:"),
        ("101 0302", MAP, "“101” is no hex"),
        ("0101 0302", "", "no hex in this text"),
        ("0101 0302", MAP.encode("utf-16"), "not UTF-8"),
    ],
    ids=lambda value: repr(value[:40]),
)
def test_no_way_or_a_bad_map_exits_2_with_the_cause(args, text, cause):
    result = route(args, text)
    assert (result.exit_code, result.stdout) == (2, "")
    assert cause in result.stderr


@pytest.mark.parametrize("end", ["0101", "0401"])
def test_the_planner_agrees_with_a_way_that_keeps_to_or_turns_from_the_hex_saved_for(end):
    region, party = drawn("mgmg"), Party((Traveller("a", overland=1),))
    saved = {"points": Fraction(4), "earned_at": Fraction(1), "saving_up": True}
    state = State(phase=1, **saved, saving_for=hex_from(region, "0201", "0301"))
    way = finished(earliest_way(BOOK.hex, party, region, state, ["0201", end]))
    own = {"speed": "1", "start_phase": "1", "points": "4", "points_speed": "1", "saving_up": "yes"}
    planner = HexTrip(BOOK, trip_pairs(BOOK, [*own.items()], way))
    assert planner.journey.arrival == travel(BOOK.hex, way.trip).arrival == (2, 2)


def test_the_manuals_example_and_words_are_read_as_it_says():
    page = (Path(__file__).parents[2] / "docs/about/map-files.md").read_text("utf-8")
    assert (
        read_map(page.split("```")[1].removeprefix("text"), BOOK.hex.terrain, {}).region.bridges
        == "0102"
    )
    rows = re.findall(r"^\| (\w+) \| (`[a-z].*`) \|$", page, re.M)
    assert len(rows) == 7
    for terrain, words in rows:
        for word in re.findall(r"[\w-]+", words):
            assert (
                read_map(f"0101 {word}", BOOK.hex.terrain, {}).region.terrain["0101"]
                == terrain.lower()
            )
