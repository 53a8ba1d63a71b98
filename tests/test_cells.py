"""A pasted table gives the same cells, wherever it was copied from."""

import pytest

from tallgrass.cells import CellsError, clean, escaped, read_cells

TABLE = [("Name", "Trainer", "Size"), ("Zoë", "", "Medium"), ("Mr. Mime", "Zoë", "Small")]


def cells(text):
    return [row.cells for row in read_cells(text)]


@pytest.mark.parametrize(
    "text",
    [
        "Name\tTrainer\tSize\nZoë\t\tMedium\nMr. Mime\tZoë\tSmall\n",
        "\ufeffName,Trainer,Size\r\nZoe\u0308,,Medium\r\n,,\r\nMr.\u00a0Mime,Zoë,Small\r\n",
        '"Name"; "Trainer"; "Size"\r"Zoë"; ""; "Medium"\r"Mr. Mime"; "Zoë"; "Small"',
        "```md\n|Name|Trainer|Size|\n|:-|--|-:|\n|**Zoë**||Medium|\n|Mr. Mime|Zoë|Small|\n```",
        "Name | Trainer | Size\n---|---|---\nZoë | | Medium\nMr\\. Mime | Zoë | Small",
        "Name      Trainer  Size\nZoë                Medium\nMr. Mime  Zoë      Small",
        "┌──┬──┐\n│ Name │ Trainer │ Size │\n│ Zoë │ │ Medium │\n│ Mr. Mime │ Zoë │ Small │",
        '{| class="wikitable"\n! Name !! Trainer !! Size\n|-\n| [[Zoë]] || || Medium\n|-\n'
        "| {{p|Mr. Mime}} || '''Zoë'''<ref>Hers</ref> || style=\"color:red\" | Small\n|}",
        "{|\n|-\n! Name\n! Trainer\n! Size\n|-\n| Zoë\n|\n| Medium\n|-\n"
        "| [[Mr. Mime (Pokémon)|Mr.&nbsp;Mime]]\n| Zoë\n| Small\n|}",
    ],
)
def test_each_layout_gives_the_same_cells(text):
    assert cells(text) == TABLE


def test_a_row_knows_its_lines():
    rows = read_cells('Title\n\na\t"b\nc"\nd\te')
    assert rows == [(1, 1, ("Title",)), (3, 4, ("a", "b c")), (5, 5, ("d", "e"))]


def test_a_wikis_merged_cell_is_in_each_place_that_it_covers():
    text = "{|\n!colspan=3|Team\n|-\n|rowspan=2|Mira||Riolu||5\n|-\n|colspan=2|Eevee\n|}"
    assert cells(text) == [("Team",), ("Mira", "Riolu", "5"), ("Mira", "Eevee", "Eevee")]


def test_a_quote_between_tabs_may_be_the_texts_own():
    assert cells('Mira\t"Ace\t6\nTomas\t"Hi" he says\t4') == [
        ("Mira", '"Ace', "6"),
        ("Tomas", '"Hi" he says', "4"),
    ]


@pytest.mark.parametrize("rest", ['Mira,"Ace,6\nAnn,y,3', 'Mira,"Ace,6\nAnn,5 ft 2",3'])
def test_an_open_quote_is_named_and_swallows_no_row(rest):
    with pytest.raises(CellsError, match="Line 2: a quote"):
        read_cells(f"Name,Notes,Overland\n{rest}")


@pytest.mark.parametrize(
    "marked",
    [
        "**Onix**",
        "***Onix***",
        "_Onix_",
        "`Onix`",
        "[Onix](https://example.org/Onix_(Pokémon))",
        "**[Onix](/wiki/Onix)**",
        "Onix[1]",
        "Onix [12][note 3]",
        "Onix[a]",
        "Onix†",
        "Onix²",
        "Onix*",
        "Onix<br>",
    ],
)
def test_markup_and_footnote_marks_go(marked):
    assert clean(marked) == "Onix"
    assert clean(escaped(marked)) == marked


@pytest.mark.parametrize(
    "words",
    [
        "A wild [Forest Pokémon]",
        "[Forest Pokémon](lighter)",
        "Rain (+1 MP) (×½)",
        "Rain (*1/2) or snow (*1/4)",
        "1d6*10 or 2d6*10 coins",
        "old_mill_key",
        "<b>Onix</b>",
        "A trader ||a spy||",
    ],
)
def test_other_text_stays(words):
    assert cells(f"| 1 | {words} |\n| 2 | b |")[0] == ("1", words)


def test_a_tall_cell_may_have_commas_in_each_of_its_lines():
    (row,) = read_cells('304,"A wheel.\nA lamp, and a door."', ",", tall=True)
    assert row.cells == ("304", "A wheel.\nA lamp, and a door.")
