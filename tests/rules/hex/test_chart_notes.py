"""The GM's notes in a chart, however they are marked, are never among what the players read."""

from random import Random

import pytest

from tallgrass.rules.charts.notes import told_part
from tallgrass.rules.charts.text import read_chart, with_kind, write_chart
from tallgrass.rules.schema import DataError


def told(text):
    return [told_part(row.text) for row in read_chart(text, encounters=True)]


@pytest.mark.parametrize(
    "note",
    [
        "(GM: a spy)",
        "**GM**: a spy",
        "**GM:** a spy",
        "(GM's note: a spy)",
        "(GM’s notes : a spy)",
        "(DM: a spy)",
        "*(dm only: a spy)*",
        "_D.M._: a spy",
        "- Game Master: a spy",
        "[GM] a spy",
        "(GM only) a spy",
        "(GM - a spy)",
        "GM note – a spy",
        "(Note to the GM: a spy)",
        "; for the DM: a spy",
        "GM-only: a spy",
        "Secrets: a spy",
        "(Hidden: a spy)",
        "Spoiler: a spy",
        "(GM only, a spy)",
        "(a spy, GM only)",
        "(a spy - GM only) with a Mareep",
        "(GM—a spy)",
        "- GM - a spy",
        "(GM note a spy)",
        "(GM tip: a spy)",
        "(Referee: a spy)",
        "; Hidden: a spy",
        "\nGM notes\nhe is a spy",
        "||a spy||",
        "GM\uff1a a spy",
    ],
)
def test_a_mark_starts_a_note(note):
    (row,) = read_chart(f"1-6 A trader {note}", encounters=True)
    assert (told_part(row.text), "a spy" in row.text) == ("A trader", True)


@pytest.mark.parametrize(
    "text",
    [
        "A secret trader",
        "Well hidden: a nest",
        "Any Pokémon (GM's choice)",
        "Slugma: two of them",
        "The admin: a letter",
        "Eevee (Hidden Ability: Anticipation)",
    ],
)
def test_other_words_are_no_mark(text):
    assert told_part(text) == text


@pytest.mark.parametrize("text", ["GM: an ambush", "An ambush (GM only)", "An ambush [secret]."])
def test_a_row_can_be_all_the_gms(text):
    assert told_part(text) == "…"


LAYOUTS = [
    "\t".join,
    ",".join,
    "; ".join,
    "    ".join,
    "\n".join,
    lambda cells: f"| {' | '.join(cells)} |",
    lambda cells: ",".join(f'"{cell}"' for cell in cells),
]
HEADINGS = ["GM notes", "DM", "Secret", "**GM only**", "Notes (GM)", "What the GM knows", "Hidden"]
HEADINGS += ["Secret twist", "Hidden from players", "Not for players", "Referee notes", "GMNotes"]


def with_a_column(random):
    """A chart with a column for the GM, and what the players may read of each row."""
    layout, at = random.choice(LAYOUTS), random.randint(1, 3)
    rows = [["d4", "Encounter", "Hidden Ability"]]
    rows += ([str(n), random.choice(["A trader", "2 Zubat"]), "Rare"] for n in range(1, 5))
    public = [", ".join(row[1:]) for row in rows[1:]]
    for row, cell in zip(rows, [random.choice(HEADINGS), *["is a spy"] * 4], strict=True):
        row.insert(at, cell)
    return "\n".join(["The GM's forest", *map(layout, rows)]), public


def test_a_column_for_the_gm_is_a_note_wherever_it_stands():
    for seed in range(300):
        text, public = with_a_column(Random(seed))
        if "\n2 Zubat" in text:
            continue  # on a line of its own, that could be row 2
        rows = read_chart(text, encounters=True)
        assert [row.text for row in rows] == [f"{t} (GM: is a spy)" for t in public], text
        assert read_chart(write_chart(rows), encounters=True) == rows
        marked = read_chart(with_kind(text, 1, "discovery"), encounters=True)
        assert [row.text for row in marked] == [row.text for row in rows], text


@pytest.mark.parametrize(
    ("text", "public"),
    [
        ("d6\tEncounter\tGM notes\n1-6\tA trader\tis a spy", ["A trader"]),
        ("d2\tWhat\tGM\n1\t\ta spy\n2\tNothing", ["…", "Nothing"]),
        ("d2\tGM\tWhat\n1\ta spy\tA trader\n2\t\tNothing", ["A trader", "Nothing"]),
        ("\tWhat\tGM\n1-6\tA trader\ta spy", ["A trader"]),
        ("\tGM\tWhat\n1-6\ta spy\tA trader", ["A trader"]),
        ('d6\tWhat\tGM\n1-6\tA trader\t"a spy,\nand a spy"', ["A trader"]),
        ('d6\tWhat\tGM\n1-6\t"Ace trader\ta spy', ['"Ace trader']),
        ("d6\tWhat\tGM\n1-6  A trader  a spy", ["A trader"]),
        ("d6\tWhat\tGM\nDaytime\n1-6\tA trader\ta spy", ["A trader"]),
        ('d6\tWhat\t"Notes\n(GM only)"\n1-6\tA trader\ta spy', ["A trader"]),
        ("|d6|What|GM|\n|-|-|-|\n|**Common**| | |\n|1-6|A trader|a spy|", ["A trader"]),
        ("d6,What,GM\n1-6,A trader,old, a spy", ["A trader"]),
        ("d6  What  How many  GM\n1-6  A trader          a spy", ["A trader"]),
        ("d6  GM  What\n1-6  a spy who  A trader\n     is a spy", ["…"]),
        ("|d6|What|GM|\n|-|-|-|\n|1-6|A trader|a spy|\n| | |also a spy|", ["A trader"]),
    ],
)
def test_empty_wrapped_and_ragged_cells_never_give_a_note_away(text, public):
    assert told(text) == public
    assert "spy" in read_chart(text, encounters=True)[0].text


def test_other_columns_stay_public():
    assert told("d6\tEncounter\tNotes\n1-6\tA trader\tsells Potions") == ["A trader, sells Potions"]


@pytest.mark.parametrize(
    "title",
    [
        "d6 Secret Grotto",
        "d6 Forest secrets",
        "Roll d6 in secret",
        "Roll d6, or the GM chooses",
        "d6 (GM rolls)\tEncounter",
        "GM roll\tEncounter",
        "GM only\nd6\tEncounter",
    ],
)
def test_a_title_is_no_column(title):
    assert told(f"{title}\n1-3\tPidgey, level 3\n4-6\tNothing") == ["Pidgey, level 3", "Nothing"]


@pytest.mark.parametrize("heading", ["GM notes", "(GM notes)", "GM", "Secret"])
def test_a_column_that_cannot_be_told_apart_is_refused(heading):
    with pytest.raises(DataError, match="Line 1: the GM's column cannot be told from the others"):
        read_chart(f"d6 Encounter {heading}\n1-6 A trader is a spy", encounters=True)
    with pytest.raises(DataError, match="Line 2: the GM's column cannot be told from the others"):
        read_chart(f"d6\tEncounter\t{heading}\n1-6 A trader is a spy", encounters=True)
