"""Named tables and levels: reading them, rolling them, and what a link has of them."""

from random import Random
from unicodedata import normalize

import pytest

from tallgrass.calculators.reads import carried
from tallgrass.house.public import public_book, public_rules
from tallgrass.house.texts import fitted, with_texts
from tallgrass.house.toml_file import read_file, write_file
from tallgrass.rules.charts.notes import told_part
from tallgrass.rules.charts.row_dice import rolled_text
from tallgrass.rules.schema import DataError
from tests.support import BOOK, after, form, tap

FILE = '''
[table]
"Forest Pokémon" = """
Pokémon   Levels  Rate
Caterpie  3-5     60%
Pikachu   4-6     40%
"""
[hex.charts.encounter_in]
forest = """
1    Lost
2-4  No encounter
5-6  A wild [Forest Pokémon]
"""
'''


def housed(*rules, **tables):
    return with_texts(BOOK, (*rules, *((f"table.{name}", text) for name, text in tables.items())))


def highest(text, book=BOOK):
    return rolled_text(text, lambda due, _: due.throw.high + due.plus, book.tables)


def test_a_file_has_tables_and_is_written_back_with_them():
    book = read_file(BOOK, FILE + '[table]\n"Mt. Moon\'s \\"B-2\\"" = "1-6 Zubat"')
    assert (
        highest(book.hex.charts.encounter_in["forest"][-1].text, book) == "A wild Pikachu, level 6"
    )
    assert read_file(BOOK, write_file(book)).added == book.added == housed(*book.added).added
    assert highest('[mt. moon\'s "b-2"]', book) == "Zubat"


@pytest.mark.parametrize(
    "name",
    [
        "FOREST  pokémon",
        normalize("NFD", "Forest Pokémon"),
        " Forest\xa0Pokemon ",
        "\uff26orest Pokémon",
    ],
)
def test_a_name_matches_however_it_is_typed(name):
    assert highest(f"[{name}]", read_file(BOOK, FILE)) == "Pikachu, level 6"


@pytest.mark.parametrize(
    ("text", "rolled"),
    [
        ("Onix, Lv. 2–5", "Onix, Lv. 5"),
        ("Onix (Levels: 12 to 15), lvl3-4", "Onix (Level: 15), lvl4"),
        ("1d4 Zubat, level 2-5", "4 Zubat, level 5"),
        ("Level 7, level 5-2, bevel 2-5, 2-5 Zubat", "Level 7, level 5-2, bevel 2-5, 2-5 Zubat"),
        ("Roll again on 1d6", "Roll again on 1d6"),
        ("Reroll with a d8, then 1d4 Zubat", "Reroll with a d8, then 4 Zubat"),
        ("A sign says [closed]", "A sign says [closed]"),
        ("Roll on the [d6 Birds] table", "Spearow."),
        ("A [d6 Birds] and a [d6 birds]", "A Spearow and a Spearow."),
    ],
)
def test_what_is_rolled_in_a_row(text, rolled):
    assert highest(text, housed(d6_Birds="1 Pidgey\n2 Spearow.")) == rolled


@pytest.mark.parametrize(
    ("row", "told"),
    [
        ("A [Spy] waves", "A trader waves"),
        ("A [Spy] waves (GM: with [Plot])", "A trader waves"),
        ("A [Spy] waits (GM only)", "…"),
        ("A man (a [Plot], GM only) and [Spy]", "A man"),
        ("A [Hid] waves", "A … waves"),
    ],
)
def test_every_note_on_the_way_follows_the_result_and_stays_a_note(row, told):
    book = housed(Spy="1-6 trader (GM: hush)", Plot="1-6 hush", Hid="1-6 hush (GM only)")
    result = highest(row, book)
    assert (told_part(result), "hush" in result, "[" in result) == (told, True, False)


CHAIN = {f"T{n}": f"1-6 [T{n + 1}]" for n in range(199)}


@pytest.mark.parametrize(
    ("tables", "cause"),
    [
        ({"A": "1-6 [b]", "B": "1 x\n2 [C]", "C": "1-6 [a]"}, "for ever: A → B → C → A"),
        ({"A": "1-6 Zubat (GM: [A])"}, "for ever: A → A"),
        (CHAIN, "more than 5 tables"),
        (dict([*CHAIN.items()][6::-1]), "more than 5 tables"),
        ({"A": "1-6 " + "[B] " * 5, "B": "1-6 " + "[C] " * 5, "C": "1-6 x"}, "30 rolls"),
        ({"Bugs": "1-6 x", "BUGS": "1-6 y"}, "given twice"),
        ({"GM": "1-6 x"}, "would start a note"),
        ({"12": "1-6 x"}, "needs a letter"),
        ({"a]b": "1-6 x"}, "cannot have"),
        ({"x" * 41: "1-6 x"}, "up to 40 characters"),
        ({f"T{n}": "1-6 x" for n in range(201)}, "limit of 200"),
    ],
)
def test_a_table_is_refused_with_its_cause(tables, cause):
    with pytest.raises(DataError, match=cause):
        housed(**tables)


def test_a_stored_loop_costs_only_one_table():
    rules = (("hex.terrain.forest", "4"), ("table.Ab", "1-6 [Ba]"), ("table.Ba", "1-6 [Ab]"))
    assert fitted(BOOK, rules).book.added == housed(*rules[:2]).added


def test_a_link_has_only_the_tables_that_the_players_rows_reach():
    book = housed(
        ("hex.charts.encounter", "1-6 A [Near] (GM: [Noted])"),
        ("watch.charts.finds", "1-6 [Loot]"),
        Near="1-6 [Far] (GM: hush)",
        **dict.fromkeys(["Far", "Noted", "Loot", "Alone"], "1-6 x"),
    )

    def tables(rules):
        assert "hush" not in str(rules)
        return [key.removeprefix("table.") for key, _ in rules if key.startswith("table.")]

    assert tables(public_rules(book, "rows")) == ["Far", "Loot", "Near"]
    assert tables(carried("hex-encounter", book, ())) == ["Far", "Near"]
    assert tables(carried("hex-trip", book, ())) == tables(public_rules(book, "none")) == []
    assert "hush" not in str(public_book(book).as_plain())


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        ('hex.charts.weather.forest = "1-6 Rain (×½)"', r"row 1 has \(×½\).*like \(\+1 MP\)"),
        ('watch.charts.weather = "1-6 Rain (+1 MP)"', r"row 1 has \(\+1 MP\).*like \(×½\)"),
        ('hex.charts.night_weather = "1-6 Wind (-1 MP)"', "can add from 0 to 100 MP"),
        ('hex.charts.night_weather = "1-6 Hail (+1 MP) (+2 MP)"', "two costs"),
        ('table.Sky = "1-6 Fog (x2)"\nhex.charts.other_weather = "1-6 [Sky]"', "table.Sky: row 1"),
    ],
)
def test_weather_with_a_cost_that_its_game_cannot_apply_is_refused(file, cause):
    with pytest.raises(DataError, match=cause):
        read_file(BOOK, file)


def test_the_calculator_asks_for_each_roll_in_turn_and_forgets_those_of_another_row():
    rolls = form("hex-encounter terrain=forest roll=5 disposition=3", read_file(BOOK, FILE))
    assert rolls.hints() == {"number": "d5 on Forest Pokémon"}
    rolls = after(rolls, ("set", "number", "4"), ("set", "number_2", "2"))
    assert rolls.solved().headline.startswith("An Encounter: A wild Pikachu, level 5,")
    assert "Caterpie, level 3-5" in after(rolls, ("set", "number", "1")).solved().headline


@pytest.mark.parametrize("phase", ["travel", "rest"])
def test_one_tap_of_the_calculator_makes_every_roll_and_its_address_keeps_them(phase):
    charts = [(f"hex.charts.{key}", "1-6 [Team]") for key in ("encounter", "night_encounter")]
    book = housed(*charts, Team="1-6 [One] [One] [One]", One="1-6 1d4 Zubat, level 2-9")
    rolls = form(f"hex-encounter phase={phase}", book)
    rolls = tap(rolls, rolls.solved().lead[0].actions[0], seed=Random(0).random())
    lines = rolls.solved().lead[1].lines
    assert all(line.count("Zubat") == 3 and not {*line} & {*"[-d"} for line in lines)
    assert type(rolls)(book, rolls.pairs()).solved().lead[1].lines == lines
