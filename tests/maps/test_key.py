"""Reading a hex key as GMs write one, and writing it out again."""

from dataclasses import replace
from random import Random

import pytest

from tallgrass.campaign.key.filling import filling
from tallgrass.campaign.key.reading import read_key
from tallgrass.campaign.key.writing import write_key
from tallgrass.campaign.map.editing import new_region, with_places
from tallgrass.rules.region import Feature

LAND = new_region(20, 20, "grassland")


def entries(text):
    return [(e.at, e.name, e.aloud, e.gm) for e in read_key(text, LAND.terrain).entries]


def filled(text, *places):
    region = replace(LAND, features=places)
    changes = filling(region, read_key(text, LAND.terrain)).changes(replacing=True)
    return with_places(region, changes).features


@pytest.mark.parametrize(
    "text",
    [
        "0304 Old mill: A Ditto.",
        "\ufeff0304\xa0Old mill: A Ditto. \r\n\r\n",
        "03.04 Old mill: A Ditto.",
        "0304: Old mill. A Ditto.",
        "0304. Old mill - A Ditto.",
        "Hex 0304 – Old mill – A Ditto.",
        "HEX #0304 — Old mill—A Ditto.",
        "Hex 3,4: Old mill\nA Ditto.",
        "03-04 Old mill: A Ditto.",
        "[0304] Old mill\n\nA Ditto.",
        "## 0304 Old mill\n\nA Ditto.\n\n---",
        "### Hex 03.04: Old mill\nGM: A Ditto.",
        "## Old mill (0304)\n**GM notes:** A Ditto.",
        "Old mill (hex 0304): A Ditto.",
        "**0304 Old mill:** A Ditto.",
        "**0304 Old mill**. A Ditto.",
        "**0304** Old mill: A Ditto.",
        "- 0304 **Old mill** A Ditto.",
        "0304 Old mill (GM: A Ditto.)",
        "0304\tOld mill\tA Ditto.",
        "304\tOld mill\tA Ditto.",
        "| 0304 | Old mill | A Ditto. |",
        "1. 0304 Old mill: A Ditto.",
        "== 0304 Old mill ==\nA Ditto.",
        "`0304` *Old mill*: A Ditto.",
        "📍 [[0304]] [[Mills|Old mill]]: A Ditto.",
        "0304 [Old mill](https://example.org): A Ditto.",
        '"304","Old mill","A Ditto."',
        "0304;Old mill;A Ditto.",
        "My key\nName,Hex,Notes\nOld mill,304,A Ditto.",
        "{|\n! Hex !! Name !! Notes\n|-\n| 0304 || [[Old mill]] || A Ditto.\n|}",
    ],
)
def test_an_entry_is_read_however_it_is_headed(text):
    assert entries(text) == [("0304", "Old mill", "", "A Ditto.")]


@pytest.mark.parametrize(
    ("text", "name", "gm"),
    [
        ("0304 St. Anne's Well: Dry.", "St. Anne's Well", "Dry."),
        ("0304 Mt. Moon", "Mt. Moon", ""),
        ("0304 Prof. Oak's lab: Shut.", "Prof. Oak's lab", "Shut."),
        ("0304 S.S. Anne: Sunk.", "S.S. Anne", "Sunk."),
        ("0304 Two Krabby take a toll here.", "", "Two Krabby take a toll here."),
        ("0304 GM: A trap.", "", "A trap."),
        ("1012 ruined tower: empty", "ruined tower", "empty"),
    ],
)
def test_a_name_is_told_from_a_sentence(text, name, gm):
    assert entries(text) == [(text[:4], name, "", gm)]


@pytest.mark.parametrize(
    ("body", "aloud", "gm"),
    [
        ("\nOne.\n\nTwo.\n- a\n- b", "", "One.\n\nTwo.\n- a\n- b"),
        ("\n> One.\n>\n> Two.\nA spy.", "One.\n\nTwo.", "A spy."),
        ("\nA spy.\n> One.\nA trap.\n> Two.", "One.\n\nTwo.", "A spy.\n\nA trap."),
        (": Read aloud: One. GM: A spy.", "One.", "A spy."),
        (": > One. (GM: A spy.)", "One.", "A spy."),
        (": A spy. **Read aloud:** One.", "One.", "A spy."),
        ("\nRead-aloud: One.\nA spy.", "One.", "A spy."),
        ("\nRead aloud: A wheel\nturns.\nA spy.", "A wheel\nturns.", "A spy."),
        ('\nBoxed text: "One.\nTwo."\nA spy.', '"One.\nTwo."', "A spy."),
        ("\n### Read aloud\n\nOne.\nTwo.\n\nA spy.", "One.\nTwo.", "A spy."),
        ("\nRead aloud:\nOne.\n**GM**\nA spy.", "One.", "A spy."),
        ("\n> One.\n> DM: A spy.\n> A trap.", "One.", "A spy.\nA trap."),
        ("\n> One. Secret: a spy", "One.", "Secret: a spy"),
        (": A wheel. GM: A spy.", "", "A wheel. GM: A spy."),
        ("\n> [!quote] Boxed\n> One.\n> [!secret]- A spy.\n> A trap.", "One.", "A spy.\nA trap."),
        ("\n>!A spy.!<", "", ">!A spy.!<"),
        ("\n> One. <!-- A spy. -->", "One.", "<!-- A spy. -->"),
    ],
)
def test_only_what_is_marked_is_read_aloud(body, aloud, gm):
    assert entries(f"0304 Mill{body}") == [("0304", "Mill", aloud, gm)]


def test_numbers_in_an_entrys_text_start_no_hex_and_the_doubtful_are_pointed_out():
    body = "1010 steps lead down.\n01-10 Zubat\n11-20 Onix\n2500 coins\n1. A door\n12.50% of them"
    key = read_key(f"My key\n\n0304 Mill\n{body}\n0305 Ford\n0306 Weir", LAND.terrain)
    assert [(e.at, e.gm) for e in key.entries] == [("0304", body), ("0305", ""), ("0306", "")]
    assert (key.unread, [*key.doubtful]) == ({1: "My key"}, [4, 7])


@pytest.mark.parametrize(
    ("first", "line", "starts"),
    [
        ("0304 Mill: A Ditto.", "1200 Poké are hidden under the floor.", False),
        ("0304 Mill: A Ditto.", "1010 Poké are hidden… somewhere", False),
        ("0304 Mill", "1010 Poké are hidden. A trap: it bites.", False),
        ("0304: A mill stands by the race.", "1010 Poké are hidden.", False),
        ("1011 Mill: A Ditto.", "1010 Poké are hidden.", False),
        ("0304 A mill stands by the race.", "9900 Poké are hidden under the floor.", False),
        ("0304 A mill stands by the race.", "1010 A ford crosses the river here.", True),
        ("1011 A mill stands by the race.", "1010 A ford crosses the river here.", True),
        ("0304 Mill: A Ditto.", "0305 A ford crosses the river here.", True),
        ("0304 Mill: A Ditto.", "1010: A ford crosses the river here.", True),
        ("0304 Mill: A Ditto.", "1010 Old ford. Two Krabby wait.", True),
        ("0304 Mill: A Ditto.", "1010 The old ford [town] Two Krabby wait.", True),
        ("0304 Mill: A Ditto.", "9900 The far tower: It is empty.", True),
    ],
)
def test_a_sentence_that_starts_with_a_sum_is_a_hex_only_in_a_key_written_so(first, line, starts):
    key = read_key(f"{first}\n\n{line}", LAND.terrain)
    assert [entry.at for entry in key.entries] == [first[:4], *[line[:4]] * starts]
    assert (key.doubtful, key.entries[0].gm.endswith(line)) == (
        {} if starts else {3: line},
        not starts,
    )


def test_an_entry_may_be_for_several_hexes():
    spots = [at for at, *_ in entries("0304, 0405 & 0506 Fen: Wet.\nHexes 0701-0703: Ridge")]
    assert spots == ["0304", "0405", "0506", "0701", "0702", "0703"]


def test_an_entry_goes_to_the_place_of_its_name_and_else_to_a_secret_note():
    town = Feature("0304", "town", "Céladon", lodging=True)
    sign = Feature("0305", "note", "A signpost")
    assert filled("0304 celadon: Big.\n0304 Sewers: Grimer.\n0305 Ambush: Six.", town, sign) == (
        town._replace(gm="Big."),
        Feature("0305", "note", "Ambush", secret=True, gm="Six."),
        Feature("0304", "note", "Sewers", secret=True, gm="Grimer."),
    )


def test_tags_say_what_a_place_is():
    assert filled("0304 Elm (Town): Big.\n0305 Spire [landmark, public]") == (
        Feature("0304", "town", "Elm", lodging=True, secret=True, gm="Big."),
        Feature("0305", "landmark", "Spire"),
    )


def test_two_entries_for_one_hex_are_both_kept():
    (note,) = filled("0304 Mill: A Ditto.\n0304 Weir: A Bidoof.\n> It roars.")
    assert (note.text, note.aloud, note.gm) == ("Mill", "It roars.", "A Ditto.\n\nWeir: A Bidoof.")


def test_a_key_is_written_as_a_gm_would_write_it():
    text = (
        "0304 Old mill: A Ditto.\n\nIt hides.\n\n"
        "0305 Ford\n> Water.\n>\n> Stones.\nGM: Krabby.\n\n"
        "0306 Elm [town, public, lodging]\n"
    )
    assert write_key(replace(LAND, features=filled(text))) == text


AWKWARD = [
    *("Plain words.", "0505 Mill: a hex", "1010 steps", "> quoted", "GM: aside", "a (GM: b)"),
    *("Read aloud: this", "---", "\\ slash", "**bold**", "a: b", '"so" [town]', "# Head", "Zoë 🙂"),
    *("3,4 x", "| 0505 | x |", "Mill (0505): x", "A long one. " * 8 + "End", "a - b", "x (secret)"),
]


@pytest.mark.parametrize("seed", range(20))
def test_any_places_read_back_as_they_were(seed):
    dice = Random(seed)

    def passage():
        lines = dice.choices(AWKWARD, k=dice.randrange(4))
        return "".join(line + dice.choice(["\n", "\n\n"]) for line in lines).strip()

    places = tuple(
        Feature(
            at,
            kind,
            dice.choice(["", *AWKWARD]),
            kind == "town" and dice.random() < 0.5,
            dice.random() < 0.5,
            passage(),
            passage(),
        )
        for at in LAND.frame[:20]
        for kind in dice.sample(["town", "landmark", "note"], dice.randrange(3))
    )
    text = write_key(replace(LAND, features=places))
    assert sorted(filled(text)) == sorted(places)
    assert filled(text, *places) == places


def test_a_table_is_read_by_its_headings():
    header = "Hex\tTerrain\tName\tRead aloud\tGM notes\n"
    text = f'{header}304\tForest\tOld mill\t"One.\n\nTwo."\tA spy.\nC4\t\tFord\t\t'
    assert entries(text) == [("0304", "Old mill", "One.\n\nTwo.", "Terrain: Forest\n\nA spy.")]
    assert [*read_key(text, LAND.terrain).unread] == [5]


@pytest.mark.parametrize("line", ["305 Ford: Wet.", "0305a Bank", "Ford (0305)", "- 1010 Gold"])
def test_a_line_that_might_start_an_entry_is_kept_as_text_and_pointed_out(line):
    key = read_key(f"0304 Old mill\n{line}", LAND.terrain)
    assert ([entry.gm for entry in key.entries], key.doubtful) == ([line], {2: line})


def test_a_spoiler_is_no_part_of_a_public_name():
    assert [place.text for place in filled("0304 Mill ||a spy|| [public]")] == ["Mill"]
