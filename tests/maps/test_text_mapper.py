import re
from dataclasses import replace
from fractions import Fraction
from pathlib import Path
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tallgrass.campaign.map.text_mapper import LONGEST_MAP, Unknown, read_map, write_map
from tallgrass.campaign.players.known import known_region
from tallgrass.rules.grid import around, column_row
from tallgrass.rules.refusal import RefusedError
from tallgrass.rules.region import LONGEST_PASSAGE, Area, Bearings, Feature, Region, Route
from tallgrass.rules.schema import structure, unstructure
from tests.regions import drawn, random_region
from tests.support import BOOK

SAMPLE = """# a comment
0101 light-green grass
0201 dark-green fir-forest "Old Wood" 30
0202 soil town "Millbrook"
0102 blue-green marsh bridge
0101-0201-0202 road "Route 1"
0102-0405 river
"""


def read(text, rules=BOOK.hex, **words):
    return read_map(text, rules.terrain, words)


def test_hexes_labels_and_lines_are_read():
    region, unknown, report = read(SAMPLE)
    terrain = {"0101": "grassland", "0201": "forest", "0102": "wetlands", "0202": "grassland"}
    assert (region.terrain, region.bridges, unknown) == (terrain, "0102", ())
    towns = Feature("0201", "note", "Old Wood", secret=True), Feature("0202", "town", "Millbrook")
    assert region.features == towns
    assert region.routes == (Route("r1", "Route 1", ("0101 0201 0202",), 1, marked=True),)
    assert region.rivers == ("0102 0202",)
    assert report.read[1] == "1 town, 1 note, 1 river, 1 bridge and 1 Route."
    assert report.skipped == ()


@pytest.mark.parametrize(
    "saved",
    [
        "\ufeff" + SAMPLE.replace("\n", "\r\n"),
        SAMPLE.replace("\n", " \r\r  "),
        SAMPLE.replace(" light-green grass", "\tLIGHT_GREEN\u00a0Grass  # forest"),
        SAMPLE.replace('"Old Wood"', "“Old Wood”").replace('"Millbrook"', "„Millbrook“"),
        SAMPLE.replace('"Old Wood" 30', 'name="Old Wood" rotate(30)'),
        SAMPLE.replace("0101-0201-0202", "0101 – 0201 - 0202").replace('1"', '1" left 20%'),
        SAMPLE.replace("0101", "01.01").replace("0202", "020200"),
        SAMPLE.replace("0101 light-green grass", "0101,light-green;grass"),
    ],
)
def test_a_map_reads_the_same_however_it_was_saved(saved):
    assert read(saved) == read(SAMPLE)


@pytest.mark.parametrize(
    ("words", "terrain"),
    [
        ("trees", "forest"),
        ("jungle", "forest"),
        ("dark-grey swamp cliff2", "wetlands"),
        ("lake", "ocean"),
        ("soil fields", "grassland"),
        ("green forest-mountains", "mountain"),
        ("mountain caves", "caves"),
        ("cave mountain", "mountain"),
        ("forest soil", "forest"),
        ("Sky", "sky"),
        ('grass "forest"', "grassland"),
    ],
)
def test_the_last_terrain_word_counts(words, terrain):
    assert read(f"0304 {words}").region.terrain == {"0304": terrain}


def test_an_unknown_word_is_asked_once_and_never_guessed():
    text = "0101 grey hill\n0102 dust hill\n0103 green town\n0104 trees town\n0105\n0106 green lake"
    region, unknown, _ = read(text)
    assert region is None
    assert unknown == (
        Unknown("hill", 2, "0101 grey hill"),
        Unknown("green", 1, "0103 green town"),
        Unknown("empty", 1, "0105"),
    )
    region, _, report = read(text, Hill="Mountain", town="desert", empty="sky", lake="wetlands")
    assert " ".join(region.terrain.values()) == "mountain mountain desert forest sky wetlands"
    assert report.asked[0] == "“hill” is Mountain."


def places(region):
    return [feature[:3] for feature in region.features]


@pytest.mark.parametrize(("icon", "landmarks"), [("ruined-castle", 2), ("windmill", 0)])
def test_the_land_is_asked_about_and_not_what_stands_on_it(icon, landmarks):
    text = f"0101 green-hills {icon}\n0201 swamp {icon}"
    assert [each.word for each in read(text).unknown] == ["green-hills"]
    region, _, report = read(text, green_hills="mountain")
    assert region.terrain == {"0101": "mountain", "0201": "wetlands"}
    assert [place[1:] for place in places(region)] == [("landmark", "Ruined Castle")] * landmarks
    assert ("“windmill”" in "".join(report.skipped)) == (not landmarks)


def test_an_answer_changes_only_the_hexes_that_were_asked_about():
    text = "0101 island\n0102 ocean island\n0103 green\n0104 green hill\n0105 green island"
    assert read(text, island="forest", green="desert").unknown == (
        Unknown("hill", 1, "0104 green hill"),
    )
    region = read(text, island="forest", green="desert", hill="sky").region
    assert " ".join(region.terrain.values()) == "forest ocean desert sky forest"


def test_an_answer_that_decides_no_hex_is_reported():
    region, _, report = read("0101 swamp cave\n0102 tower", cave="caves", tower="sky")
    assert region.terrain == {"0101": "wetlands", "0102": "sky"}
    assert report.skipped == ("The terrain for “cave”, since other words decide those hexes.",)


@pytest.mark.parametrize(
    "icon", ["port", "town port", "ruined-tower", "needle", "camp", "cliff2", "dry zone", "wind3"]
)
def test_what_is_no_terrain_is_never_the_question(icon):
    text = f"0101 light-green {icon}\n0102 light-green\n0103 {icon}"
    assert [each[:2] for each in read(text).unknown] == [("light-green", 2), ("empty", 1)]


def test_a_port_is_a_town():
    region = read('0101 soil large-town port "Quay"\n0102 grass port').region
    assert places(region) == [("0101", "town", "Quay"), ("0102", "town", "Port")]


@pytest.mark.parametrize(
    ("words", "terrain", "found"),
    [
        ("grass cave", "grassland", [("landmark", "Cave")]),
        ('cave "Den"\n0101 grass', "grassland", [("landmark", "Den")]),
        ("hill cave", "sky", [("landmark", "Cave")]),
        ("mountains mountain_caves", "mountain", [("landmark", "Mountain Caves")]),
        ("caves cave", "caves", [("landmark", "Cave")]),
        ("cave", "caves", []),
        ('dark-grey cave "Den"', "caves", [("note", "Den")]),
        ("grass caves", "caves", []),
    ],
)
def test_a_cave_is_a_landmark_on_other_ground_and_the_terrain_alone(words, terrain, found):
    region = read(f"0101 {words}", hill="sky").region
    assert (region.terrain["0101"], [place[1:] for place in places(region)]) == (terrain, found)


def test_a_line_goes_through_the_hexes_that_text_mapper_draws_it_through():
    def stepped(at, to):
        """To the nearest by column and row, and of several to the first from north-west."""
        way, goal = [at], complex(*column_row(to))
        while way[-1] != to:
            *others, north_west = around(way[-1])
            gaps = {s: complex(*column_row(s)) - goal for s in (north_west, *others)}
            way.append(min(gaps, key=lambda s: gaps[s].real ** 2 + gaps[s].imag ** 2))
        return " ".join(way)

    def road(at, to):
        return read(f"0000 grass\n{at} grass\n0909 grass\n{at}-{to} road").region.routes[0].paths

    assert road("0105", "0206") == ("0105 0205 0206",)
    for at in ("0404", "0504"):
        for to in {f"{c:02}{r:02}" for c in range(1, 9) for r in range(1, 9)} - {at}:
            assert road(at, to) == (stepped(at, to),)


def test_a_trail_that_is_drawn_to_one_side_is_a_trail():
    (route,) = drawn("gg", '0101-0201 trail-right "Lane" left 20%').routes
    assert (route.name, route.marked) == ("Lane", False)


def test_a_tables_own_terrain_comes_before_any_tile():
    rules = replace(BOOK.hex, terrain={**BOOK.hex.terrain, "swamp": 4, "ruins": 2, "deep_snow": 6})
    region = read("0101 swamp\n0102 ruins\n0103 deep-snow\n0104 marsh", rules).region
    assert list(region.terrain.values()) == ["swamp", "ruins", "deep_snow", "wetlands"]
    assert not region.features
    assert read(write_map(region).text, rules).region == region


def test_a_line_may_leave_the_map():
    lines = "-0301-0901 trail", "0102-01-05-0302 river", "0909-0910 road"
    region, _, report = read("\n".join([write_map(drawn("ggg ggg")).text.split("inc")[0], *lines]))
    assert region.routes == (Route("r1", "Trail 1", ("0101 0201 0301",), 2, marked=False),)
    assert region.rivers == ("0102 0101", "0301 0302")
    assert report.skipped == ("1 line that lies off the map (line 10).",)


def test_no_label_is_lost_in_silence():
    long = "The Very Long and Winding Road to the Far Sea"
    region, _, report = read(
        '0101 grass city tower "Elm" "Spire" "Market day" "Fair"\n0102 grass "A"\n0102 "B"\n'
        f'0103 grass shrine\n0103-0103 river "Wend"\n0101-0102 road "{long}"\n'
        '0101-0102 border "Frontier"\n010101 grass "Cellar"'
    )
    assert [feature[:3] for feature in region.features] == [
        ("0101", "town", "Elm"),
        ("0101", "landmark", "Spire"),
        ("0101", "note", "Market day; Fair"),
        ("0102", "note", f"A; B; {long}"),
        ("0103", "landmark", "Shrine"),
        ("0103", "note", "Wend"),
    ]
    assert report.skipped == (
        "1 line that is no river, road or trail, with 1 label (line 7).",
        "1 line for another level of the map, with 1 label (line 8).",
    )


def test_drawing_and_markup_are_counted_and_never_shown():
    extras = [
        "include https://example.invalid/zzz.txt",
        'zzz attributes fill="red"',
        "zzz path M 0,0",
        "zzz xml <g/>",
        "zzz lib <g/>",
        "<script>zzz</script>",
        'glow stroke="zzz"',
        "other <text>zzz</text>",
        "option swap-even-odd",
        "My zzz map",
    ]
    imported = read(SAMPLE + "\n".join([*extras, "0101 sparkly"]))
    assert imported.region == read(SAMPLE).region
    assert "zzz" not in repr(imported)
    assert [skip.split()[0] for skip in imported.report.skipped] == ["1", "7", "1", "1", "Words"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("# nothing", "no hex"),
        ("0101 grass\n102 grass", "Line 2: “102 grass” does not start"),
        ("0101 grass\n0101-102 road", "Line 2"),
        ("0101 grass\n0101 - 102 road", "Line 2"),
        ("-0101 grass", "Line 1: columns and rows run from 00 to 99"),
        ("100.01 grass", "Line 1: columns"),
        ('0101 grass "Elm', "quotation mark"),
        (f'0101 grass "{"x" * 501}"', "up to 500 characters"),
        ("0\x001\x000\x001\x00", "UTF-8"),
        ("x" * (LONGEST_MAP + 1), "characters"),
        ("0101" + " grass" * 1000, "5,000 characters"),
        ("\n" * 50_000, "50,000 lines"),
        ("0101 grass" + "\n0101-0102 river" * 1001, "1,000 rivers"),
        ("0101 grass\n0101" + "-9999-0101" * 200 + " river", "50,000 hexes"),
        ("".join(f"{n:04} word{n}\n" for n in range(51)), "More than 50 words"),
        ("".join(f"{n:04} grass town\n" for n in range(2001)), "2,000 places"),
    ],
    ids=lambda value: repr(value[:20]),
)
def test_a_bad_map_is_refused_with_its_cause(text, cause):
    with pytest.raises(RefusedError, match=cause):
        read(text)


def test_secret_holds_on_any_line_and_is_reported():
    text = """0101 grass bridge secret
    0201 grass bridge town secret
    0101-0201 trail secret "Smugglers"
    0101-0201 trail "Smugglers"
    0101-0201 river secret"""
    region, _, report = read(text)
    assert [route.secret for route in region.routes] == [True, False]
    assert (region.rivers, region.secret_rivers, region.bridges) == ((), ("0101 0201",), "0201")
    assert report.read[-1] == "Kept from the players: 1 town, 1 note, 1 river and 1 Route."


@pytest.mark.parametrize(
    "lines",
    ['0101-0201 trail hidden "Smugglers"', "0101 tower\n0101 secret", '0101 bridge GM "Ropes"'],
)
def test_secret_may_be_said_in_other_ways(lines):
    region = read(f"0101 grass\n0201 grass\n{lines}").region
    assert ([each.secret for each in region.routes + region.features], region.bridges) == (
        [True],
        "",
    )


@pytest.mark.parametrize("secret", [True, False])
def test_a_label_that_does_not_say_whose_it_is_goes_by_the_answer(secret):
    text = '0101 grass town "Mill" "a"\n0201 grass secret "b"\n0301 grass public "c"\n0401 grass'
    region, _, report = read_map(
        f'{text}\n0301-0401 river "d"', BOOK.hex.terrain, {}, secret_labels=secret
    )
    labels = {"Mill": False, "a": secret, "b": True, "c": False, "d": secret}
    assert ({f.text: f.secret for f in region.features}, report.labels) == (labels, 2)


def test_an_answer_must_be_a_terrain():
    with pytest.raises(RefusedError, match="“hill” cannot be “lava”"):
        read("0101 hill", hill="lava")


labels = st.text(st.sampled_from('ab é&;#%<>"“”\n\0🌲') | st.characters(codec="utf-8"), max_size=12)


@given(st.integers(0, 10**6), st.lists(labels.map(str.strip), min_size=6, max_size=6))
def test_what_is_written_reads_back_the_same(seed, texts):
    dice = Random(seed)
    region = random_region(dice, dice.randint(2, 6), dice.randint(2, 6))
    spots = [(at, kind) for at in ("0101", "0202") for kind in ("town", "landmark", "note")]
    features = tuple(
        Feature(at, kind, text, kind == "town" and dice.random() < 0.5, dice.random() < 0.5)
        for (at, kind), text in zip(spots, texts, strict=True)
        if dice.random() < 0.7
    )
    if keyed := features and dice.random() < 0.5:
        passages = {"text": f"{texts[1]}{'long' * 20}", "aloud": f" {texts[2]}\n\n", "gm": texts[3]}
        features = (features[0]._replace(**passages), *features[1:])
    routes = tuple(
        route._replace(name=f"{route.id}{texts[0]}", speed=Fraction(2 - route.marked))
        for route in region.routes
    )
    region = replace(region, features=features, routes=routes)
    if secret_lines := dice.random() < 0.5:
        routes = (routes[0]._replace(secret=True), *routes[1:])
        region = replace(region, routes=routes, rivers=(), secret_rivers=region.rivers)
    text, left_out = write_map(region)
    assert read(text).region == region
    assert len(left_out) == (secret_lines or any(f.secret for f in features)) + bool(keyed)


CROWDED = replace(
    drawn("cgo fms", "0201-0202 river", "0102-0201-0302 trail secret", "0101-0102-0202 road"),
    bridges="0201",
    features=(
        Feature("0101", "note", "Bats", secret=True),
        Feature("0201", "town", "Ford & 50%", lodging=True),
        Feature("0201", "landmark", "Cave"),
        Feature("0201", "note", "Toll"),
        Feature("0202", "note", "A long note, which would run a long way across the map"),
    ),
)


def test_an_earlier_releases_export_reads_back_the_same():
    text = (Path(__file__).parents[1] / "fixtures/map-export.txt").read_text("utf-8")
    assert read(text).region == CROWDED


def test_text_mapper_can_draw_all_of_an_export():
    text = write_map(CROWDED).text
    assert read(text).region == CROWDED
    assert {"caves", "bridge", "landmark", "note"} <= {*re.findall(r"^(\w+) path M", text, re.M)}
    labels = re.findall(r'^0201 .*"(.*)"(.*)', text, re.M)
    assert [label for label, _ in labels] == ["Ford &amp; 50&#37;", "Cave", "Toll"]
    assert len({move for _, move in labels}) == 3
    assert 'trail "Trail 1" secret' in text
    assert all(line.startswith("#") for line in text.splitlines() if "A long note" in line)


def test_passages_travel_as_comments_and_one_without_its_place_is_reported():
    mill = Feature("0101", "town", "Mill", aloud="Wheels.\n\nWater.", gm='A "spy"')
    text, left_out = write_map(drawn("g", features=(mill,)))
    assert [line[0] for line in text.splitlines() if "Wheels" in line or "spy" in line] == ["#"] * 2
    assert "2 passages" in left_out[0]
    region, _, report = read(text.replace("\n", "\r\n"))
    assert (region.features, report.read[1]) == ((mill,), "1 town and 2 passages.")
    region, _, report = read(text.replace('town "Mill"', ""))
    assert not region.features
    assert "2 passages that belong to no place (lines 2 and 3)." in report.skipped
    with pytest.raises(RefusedError, match=f"Line 3: .* up to {LONGEST_PASSAGE:,} characters"):
        read(text.replace("spy", "s" * LONGEST_PASSAGE))


def test_the_players_export_has_no_passage():
    mill = Feature("0101", "town", "Mill", aloud="Wheels", gm="A spy")
    text, left_out = write_map(known_region(drawn("g", features=(mill,)), Bearings(known="0101")))
    assert ("Mill" in text, "Wheels" in text, "spy" in text, left_out) == (True, False, False, ())


def test_an_export_with_too_long_a_key_to_read_back_says_so():
    keyed = (Feature(f"{n:02}01", "town", gm="&" * 20_000) for n in range(1, 22))
    assert "2,000,000 characters" in write_map(drawn("g" * 21, features=tuple(keyed))).left_out[-1]


def test_an_export_says_what_it_cannot_carry():
    pass_ = Route("a", "Pass", ("0101 0201",), Fraction(3), difficulty=12, hazards="Rocks")
    region = drawn("gg").with_terrain({"0101": "forest", "0201": "tundra"}, ["0303"])
    region = replace(
        region,
        routes=(pass_, Route("b", "Stub")),
        areas=(Area("a", "Wilds", "0101"),),
        features=(Feature("0101", "note", "Gold", secret=True), Feature("0303", "town", "Mist")),
        bridges="0303",
    )
    assert write_map(region).left_out == (
        "“Pass”: its speed of 3, Difficulty and Hazards.",
        "The Route “Stub”, which joins no two hexes.",
        "The area “Wilds”, and its charts.",
        "The town “Mist” at 0303, which has no terrain.",
        "1 bridge on hexes with no terrain.",
        "The empty hexes around the edge of the map.",
        "Secrecy: Text Mapper shows 1 secret to anyone.",
        "A look for Tundra: Text Mapper leaves those hexes plain.",
    )


def test_an_export_too_large_to_read_back_says_so():
    text, left_out = write_map(drawn("gg", rivers=(" ".join(["0101 0201"] * 5000),) * 6))
    assert "too many" in left_out[0]
    with pytest.raises(RefusedError):
        read(text)


def test_a_damaged_map_is_refused_or_gives_a_region_that_can_be_stored():
    dice, outcomes = Random(1), set()
    scraps = [*'0019-.  \n\n"“#&=(', "river", "road", "town", "&#55296;", "\ud83c", "٣", "-0101"]
    for _ in range(1000):
        text = list(SAMPLE)
        for _ in range(dice.randint(1, 4)):
            text[dice.randrange(len(text))] = dice.choice(scraps)
        try:
            region = read("".join(text)).region
        except RefusedError:
            outcomes.add("refused")
            continue
        outcomes.add("read" if region else "asked")
        if region:
            assert structure(Region, unstructure(region)) == region
            assert read(write_map(region).text.encode().decode()).region.terrain == region.terrain
    assert outcomes == {"refused", "read", "asked"}
