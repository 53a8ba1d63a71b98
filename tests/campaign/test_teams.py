import base64
import json
import zlib
from dataclasses import replace
from itertools import permutations
from random import Random

import pytest

from tallgrass.calculators import find_calculator
from tallgrass.campaign.party.inputs import party_layer
from tallgrass.campaign.party.roster import read_roster
from tallgrass.campaign.party.team import team_link
from tallgrass.campaign.players.inputs import link_layer
from tallgrass.campaign.store.model import EMPTY, find
from tests.campaign.table import VERSION_1, VERSION_2, Table
from tests.support import BOOK

ROWS = [
    ["Trainer", "Name", "Size", "Overland", "Survival", "Diet", "Nature"],
    ["Mira", "Riolu", "small", "6", "", "", "Brave"],
    ["", "Mira", "Medium", "4", "Adept", "", ""],
    ["Tomas", "Type: Null", " LARGE ", "7", "-", "Herbivore / Filter Feeder", ""],
]


def joined(mark, rows=ROWS, end="\n"):
    return end.join(mark.join(row) for row in rows)


def paste(text, table=None):
    return (table or Table()).tap("open", "party", "paste").tap("set", "paste.text", text)


def roster(table):
    members = table.campaign.members
    return sorted(
        (
            m.name,
            m.trainer and find(members, m.trainer).name,
            m.size,
            m.overland,
            m.survival,
            m.diets,
        )
        for m in members
    )


@pytest.mark.parametrize(
    "text",
    [
        joined("\t"),
        joined(","),
        "\ufeffOur party;;\r\n\r\n" + joined(";", end="\r\n") + "\r\n;;;\r\n",
        joined("\t", [row[::-1] for row in ROWS]),
        joined(",", [[f'"{cell}"' for cell in row] for row in ROWS]),
        joined(" | ", [["", *row, ""] for row in [ROWS[0], ["---"] * 7, *ROWS[1:]]]),
    ],
    ids=["tabs", "commas", "title, BOM and semicolons", "reversed", "quoted", "Markdown"],
)
def test_rows_read_the_same_however_they_are_copied(text):
    table = paste(text)
    assert (table.text, "Not used: “Nature”" in table.page.text) == (None, True)
    assert table.shown("tbody th") == "Mira Riolu Tomas Type: Null"
    assert roster(table.tap("do", "paste")) == [
        ("Mira", "", "medium", 4, 4, ()),
        ("Riolu", "Mira", "small", 6, 0, ()),
        ("Tomas", "", "medium", 5, 2, ()),
        ("Type: Null", "Tomas", "large", 7, 0, ("herbivore", "filter_feeder")),
    ]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Mira,medium\nRiolu,small", "header"),
        ("Name,Size\nMira,medium\nRiolu,smal", "Row 3: Size takes"),
        ("Name,Overland\nMira,2,5", "Row 2 has more cells"),
        ("Name,Rides\nMira,Lapras", "cannot ride “Lapras”"),
        ("Name\n" + "A\n" * 201, "200 rows"),
        ("x" * 100_001, "100000 characters"),
    ],
    ids=lambda text: text[:20],
)
def test_a_bad_paste_names_its_cause_and_keeps_its_text(text, words):
    table = paste(text).tap("do", "paste")
    assert (table.text, words in table.problem) == (None, True)
    assert table.page.textarea.text.strip() == text.strip()


def test_a_copy_stands_beside_its_original():
    table = paste(joined("\t")).tap("do", "paste")
    original = table.campaign.members[1]
    twin = table.tap("do", "copy", original.id).campaign.members[2]
    assert (twin.name, twin.trainer, twin.id == original.id) == ("Riolu", original.trainer, False)


@pytest.fixture
def player():
    table = Table(seed=1000)
    table.ash = table.add("trainer", name="Ash")
    table.team = [table.add("pokemon", table.ash, name=name) for name in ("Lapras", "Rattata")]
    return table.set(f"member.{table.ash}", rides=table.team[0])


def link(player):
    return f"https://example.org/campaign/{team_link(player.campaign, player.campaign.members[0])}"


def test_a_second_sending_updates_the_team_and_keeps_what_play_did(player):
    gm = Table()
    gm.add("trainer", name="Mira")
    paste(link(player), gm).tap("do", "paste").play("camp")
    hurt = gm.campaign.hex.harm
    player.set(f"member.{player.team[0]}", name="Nessie", swim=8).tap(
        "do", "remove.member", player.team[1]
    )
    player.add("pokemon", player.ash, name="Riolu")

    assert "Joins: Riolu. Updated: Nessie. Leaves: Rattata." in paste(
        f"({link(player)}).", gm
    ).shown("li")
    _, ash, nessie, riolu = gm.tap("do", "paste").campaign.members
    assert (ash.rides, nessie.swim, riolu.trainer) == (nessie.id, 8, ash.id)
    assert gm.campaign.hex.harm == hurt[:3]


def test_a_team_meets_those_that_the_gm_typed_in_by_name(player):
    gm = Table()
    gm.add("pokemon", gm.add("trainer", name="ash"), name="Pidgey")
    names = [m.name for m in paste(link(player), gm).tap("do", "paste").campaign.members]
    assert names == ["Ash", "Pidgey", "Lapras", "Rattata"]


def packed(data):
    return "#team=" + base64.urlsafe_b64encode(zlib.compress(data, 9, -15)).decode().rstrip("=")


def test_a_link_that_is_cut_anywhere_says_so(player):
    whole = link(player)
    for end in range(whole.index("=") + 1, len(whole) - 1, 7):
        assert "cut short or damaged" in paste(whole[:end]).problem


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b" " * 10**7, "more than 500 KB"),
        (b'{"version": 2}', "newer"),
        (b'{"a":' * 9999, "damaged"),
    ],
    ids=["large", "newer", "deep"],
)
def test_a_link_that_is_no_team_is_refused(data, words):
    assert words in paste(packed(data)).problem


def test_a_merge_keeps_what_the_sender_never_saw_and_lists_what_changes(player):
    gm = paste(link(player), Table(game="downtime")).tap("do", "paste")
    ash, lapras, _ = (f"member.{member.id}" for member in gm.campaign.members)
    gm.set(ash, teaching=45).set(lapras, level=30, types=["water", "ice"])
    gm.set("campaign", game="watch").set(ash, athletics=5)
    player.set(f"member.{player.team[0]}", swim=8, size="large")
    assert "Lapras: Size from not set to Large; Swim from 0 to 8." in paste(link(player), gm).shown(
        "li"
    )
    ash, lapras, _ = gm.tap("do", "paste").campaign.members
    assert (ash.teaching, ash.athletics, ash.rides) == (45, 5, lapras.id)
    assert (lapras.level, lapras.types, lapras.swim) == (30, ("water", "ice"), 8)


def test_a_second_player_of_the_same_name_joins_beside_the_first(player):
    other = Table(seed=2000)
    other.add("pokemon", other.add("trainer", name="Ash"), name="Eevee")
    gm = paste(link(player)).tap("do", "paste")
    assert "another player's Ash" in paste(link(other), gm).shown("li")
    names = [member.name for member in gm.tap("do", "paste").campaign.members]
    assert names == ["Ash", "Lapras", "Rattata", "Ash", "Eevee"]


def test_a_team_that_the_gm_sends_to_a_new_browser_is_known_when_it_comes_back(player):
    gm = paste(link(player)).tap("do", "paste")
    moved = paste(link(gm), Table(seed=3000)).tap("do", "paste")
    assert "has this team already" in paste(link(moved), gm).shown("li")


@pytest.mark.parametrize(
    ("text", "teams"),
    [
        ("Player|Character|Overland\nSam|Mira|5", {"Mira": ""}),
        ("Player|Name\nSam|Mira", {"Mira": ""}),
        ("Player|Character|Pokémon\nSam|Mira|Riolu", {"Mira": "", "Riolu": "Mira"}),
        ("Player|Name|Kind\nSam|Riolu|Pokémon\nSam|Mira|Trainer", {"Mira": "", "Riolu": "Mira"}),
        ("Player|Name\nMira|Mira\nMira|Riolu", {"Mira": "", "Riolu": "Mira"}),
        ("Player|Species\nMira|Riolu", {"Mira": "", "Riolu": "Mira"}),
    ],
)
def test_a_player_is_not_taken_for_their_characters_trainer(text, teams):
    assert dict(row[:2] for row in roster(paste(text).tap("do", "paste"))) == teams


def test_a_speed_stat_is_not_overland():
    table = paste("Name,Speed,Overland\nMira,90,6")
    assert "Not used: “Speed”" in table.page.text
    assert table.tap("do", "paste").campaign.members[0].overland == 6


@pytest.mark.parametrize(
    ("cells", "rank", "skill"),
    [("Adept,", 4, 0), ("3,", 3, 0), ("45,", 2, 45), ("45,30", 2, 45), ("45,60", 2, 60)],
)
def test_downtime_tells_a_survival_rank_from_the_skill(cells, rank, skill):
    table = paste(f"Name,Survival,Stealth\nMira,{cells}", Table(game="downtime"))
    (mira,) = table.tap("do", "paste").campaign.members
    assert (mira.survival, mira.hiding) == (rank, skill)


def test_a_mount_and_a_ball_stay_as_the_gm_set_them_until_the_player_changes_them(player):
    def merged():
        ash, lapras, _ = paste(link(player), gm).tap("do", "paste").campaign.members
        return ash.rides and find(gm.campaign.members, ash.rides).name, lapras.out

    player.set(f"member.{player.ash}", rides="")
    gm = paste(link(player)).tap("do", "paste")
    ash, lapras, _ = gm.campaign.members
    gm.set(f"member.{ash.id}", rides=lapras.id).set(f"member.{lapras.id}", out="yes")
    assert merged() == ("Lapras", True)
    player.set(f"member.{player.ash}", rides=player.team[1])
    assert merged() == ("Rattata", True)
    player.set(f"member.{player.ash}", rides="")
    assert merged() == ("", True)


def test_a_team_opens_in_its_own_game_unless_the_campaign_has_one(player):
    sent = link(player.set("campaign", game="watch"))
    assert paste(sent).tap("do", "paste").campaign.game == "watch"
    gm = paste(sent, Table(game="downtime"))
    assert "for Watch travel, which is not your campaign's game" in gm.shown("li")
    assert gm.tap("do", "paste").campaign.game == "downtime"


def test_a_link_where_there_is_no_campaign_can_be_copied_on(player):
    offer = paste(link(player)).page.select_one("[data-stray] [data-copy]")
    assert offer["data-copy"] == link(player).removeprefix("https://example.org")
    assert not paste(link(player), player).page.select("[data-stray]")


def teams(table):
    return {name: trainer for name, trainer, *_ in roster(table)}


@pytest.mark.parametrize("notes", ['"Ace', 'Ace"', "5'4\"", '"Ace" of Spades'])
def test_a_stray_quote_swallows_no_row(notes):
    table = paste(f"Name\tNotes\tOverland\nMira\t{notes}\t6\nTomas\tx\t4\nAnn\ty\t3")
    members = table.tap("do", "paste").campaign.members
    assert [(m.name, m.overland) for m in members] == [("Mira", 6), ("Tomas", 4), ("Ann", 3)]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Name  Trainer  Overland\nMira  5\nRiolu  Mira  6", "No Trainer is called “5”"),
        ("Name\tMira\tTomas\nOverland\t5\t6\nSize\tSmall\tLarge", "down the first column"),
        ("Trainer\tPokémon\nMira\tRiolu, Eevee", "“Riolu, Eevee” seems to be several"),
    ],
)
def test_rows_that_would_make_the_wrong_members_are_refused_with_their_cause(text, cause):
    assert cause in paste(text).page.text
    assert not paste(text).tap("do", "paste").campaign.members


def test_a_total_is_no_member_and_one_named_like_a_heading_is():
    table = paste("Name\tLevel\nSky\t5\nTotal:\t5").tap("do", "paste")
    assert [member.name for member in table.campaign.members] == ["Sky"]


def test_an_open_quote_between_commas_is_named_and_a_closed_one_may_span_lines():
    assert "Line 2: a quote" in paste('Name,Notes,Overland\nMira,"Ace,6\nTomas,x,4').problem
    table = paste('Name,Notes,Overland\nMira,"Ace,\nof Spades",6\nTomas,x,4').tap("do", "paste")
    assert [member.overland for member in table.campaign.members] == [6, 4]


@pytest.mark.parametrize(
    ("text", "whose"),
    [
        ("Trainer\tName\nMira\tRiolu\n\tEevee", "Mira"),
        ("Trainer,Name\nTomas,Onix\nMira,Riolu\n,Zubat\n,Eevee", "Mira"),
        ("Trainer,Name\nMira,\n,Eevee", "Mira"),
        ("Trainer,Name\nMira,Mira\n,Eevee", "Mira"),
        ("Player,Character,Pokémon\nSam,Mira,Riolu\n,,Eevee", "Mira"),
        ("Player,Name,Species\nSam,Mira,\n,Eevee,Eevee", "Mira"),
        ("Player,Name\nSam,Mira\n,Eevee", ""),
        ("Player,Character\nSam,Mira\n,Eevee", ""),
        ("Trainer,Name,Species\nMira,Rio,Riolu\n,Eevee,", ""),
        ("Trainer,Name\nMira,Riolu\n-,Eevee", ""),
        ("Trainer,Name\nMira,Riolu\n,Eevee\n,Mira", ""),
        ("Trainer,Name\n,Ann\nMira,Riolu\n,Eevee", ""),
        ("Trainer,Name\nMira,Riolu\nMira,Zubat\n,Eevee", ""),
    ],
)
def test_a_merged_cell_holds_for_the_rows_below_unless_empty_means_a_trainer(text, whose):
    table = paste(text)
    assert ("merged cells" in table.page.text) == bool(whose)
    assert teams(table.tap("do", "paste"))["Eevee"] == whose


@pytest.mark.parametrize(
    ("header", "rows"),
    [
        ("Name,Trainer", ["Riolu,Mira", "Ann,", "Onix,Tomas"]),
        ("Name,Trainer", ["Riolu,Mira", "Ann,", "Onix,Tomas", "Mira,"]),
        ("Trainer,Name", ["Mira,Riolu", ",Ann", "Tomas,Onix", ",Mira"]),
    ],
)
def test_an_empty_cell_marks_a_trainer_in_any_order_even_one_with_no_pokemon(header, rows):
    for order in permutations(rows):
        read = read_roster(BOOK, EMPTY, "\n".join([header, *order]), Random(0), "", anew=False)
        trainers = {member.name for member in read.added if member.kind == "trainer"}
        assert trainers == {"Mira", "Ann", "Tomas"}, order


@pytest.mark.parametrize(
    ("game", "read"),
    [
        ("hex", "Medium, Overland 5, Survival Rank 2, Level 7"),
        ("watch", "Overland 5, Survival Rank 2, Level 7"),
        ("downtime", "Survival Rank 2, Level 7"),
    ],
)
def test_the_preview_has_what_was_pasted_and_only_the_defaults_that_travel_rests_on(game, read):
    table = paste("Name,Level,Survival,Scholar\nMira,7,2,no", Table(game=game))
    assert table.shown("tbody td:last-child") == read


def test_whose_rows_they_are_is_asked_only_if_the_table_does_not_say():
    def asks(text):
        return bool(paste(text, table).page.select("[name='paste.owner']"))

    table = paste(SHEET).tap("do", "paste")
    assert (asks(SHEET), asks("Name\nEevee")) == (False, True)
    table.set("paste", owner=table.campaign.members[0].id)
    assert asks(SHEET)  # so that the answer can be taken back


@pytest.mark.parametrize(
    "other", ["Zoe\u0308 Ann", "Zoë\u00a0Ann", "ZOË\u202fann", "Zoë\u200b Ann"]
)
def test_a_name_that_reads_the_same_is_one_trainer(other):
    rows = f"Trainer,Name\nZoë Ann,Riolu\n{other},Eevee"
    typed, sender = Table(), Table(seed=1000)
    typed.add("trainer", name=other.replace("\u200b", ""))
    sender.add("trainer", name="Zoë Ann")
    for table in (paste(rows), paste(rows, typed)):
        kinds = [member.kind for member in table.tap("do", "paste").campaign.members]
        assert kinds == ["trainer", "pokemon", "pokemon"]
    assert len(paste(link(sender), typed).tap("do", "paste").campaign.members) == 3


@pytest.mark.parametrize("fence", ["```", "```csv", "~~~"])
@pytest.mark.parametrize("rows", ["Name\nMira", "Name,Size\nMira,small", "|Name|\n|-|\n|**Mira**|"])
def test_a_fence_is_no_member(fence, rows):
    assert teams(paste(f"{fence}\n{rows}\n{fence[:3]}").tap("do", "paste")) == {"Mira": ""}


def test_a_list_of_names_may_have_commas():
    assert teams(paste("Name\nMira, the Bold").tap("do", "paste")) == {"Mira, the Bold": ""}


SHEET = """Name,Trainer,Size,Overland,Rides
Mira,,,6,Rattata
Tomas,,,5,
Rattata,Mira,large,7,
Rattata,Mira,tiny,8,
Rattata,Tomas,small,4,"""


@pytest.mark.parametrize("text", [SHEET, joined("\t"), "Trainer\tName\nMira\tRiolu\n\tEevee"])
def test_the_same_rows_again_add_nobody(text):
    table = paste(text).tap("do", "paste")
    assert "In the party already, and unchanged" in paste(text, table).shown("li")
    assert "change" not in table.tap("do", "paste").reply
    assert not table.problem


@pytest.mark.parametrize(
    ("game", "kept", "values"),
    [
        ("hex", "harm", {"body_damage": 3}),
        ("watch", "tallies", {"fatigue": 2}),
        ("downtime", "camper", {"hp": 11}),
    ],
)
def test_changed_rows_update_after_a_preview_and_keep_what_play_did(game, kept, values):
    table = paste(SHEET, Table(game=game)).tap("do", "paste")
    mira = table.campaign.members[0]
    before = table.set(f"{kept}.{mira.id}", **values).set(f"member.{mira.id}", name="MIRA").campaign
    paste(SHEET.replace("Mira,,,6", "Mira,,,3").replace("tiny", "") + "\nOnix,Tomas", table)
    assert "MIRA: Name from MIRA to Mira; Overland from 6 to 3." in table.shown("li")
    assert ("Add 1 and update 1" in table.shown("button"), table.campaign) == (True, before)
    after = table.tap("do", "paste").campaign
    assert after.members[:-1] == (replace(mira, overland=3), *before.members[1:])
    assert getattr(after, game) == getattr(before, game)


def test_a_namesake_can_be_added_and_is_never_guessed_at():
    table = paste(SHEET).tap("do", "paste")
    assert "Several Trainers have a Rattata" in paste("Name,Size\nRattata,huge", table).problem
    paste("Trainer,Name\nTomas,Rattata", table).set("paste", anew="yes").tap("do", "paste")
    assert len(table.campaign.members) == 6
    assert "Row 3: Mira has a row already" in paste("Name\nMira\nMira", table).problem


UNSIZED = "Trainer,Name,Diet\nMira,Riolu,\nMira,Onix,\nMira,Gastly,Nullivore"


def test_a_pokemon_with_no_size_is_shown_so_and_asked_for():
    table = paste(UNSIZED)
    assert table.shown("tbody").count("Size not set") == 3
    assert table.tap("do", "paste").shown(".tg-chip").count("Size not set") == 3
    for name in ("Riolu", "Onix"):  # Gastly eats nothing at any Size
        assert f"What Size is Mira's {name}?" in table.shown("#size-question")
        table.press("#size-question [data-edits*=small]")
    assert not table.page.select("#size-question")
    paste("Name,Size\nGastly,tiny", table).tap("do", "paste")
    assert [m.size for m in table.campaign.members] == ["medium", "small", "small", "tiny"]


def test_a_new_pokemons_form_has_no_size_chosen():
    table = Table().tap("do", "add.pokemon")
    assert table.page.select("[name$='.size']")
    assert not table.page.select("[name$='.size'][checked], #size-question")


def test_every_answer_that_rests_on_an_unset_size_says_so():
    def answers():
        sent = table.engine.players_link(table.stored, "/view/", [2000], 0)["link"]
        return [
            table.tap("open", "play").shown(".tg-play__status"),
            table.tap("open", "party").shown("#size-question"),
            *(party_layer(BOOK, table.campaign, find_calculator(c)).note for c in calculators),
            *(link_layer(BOOK, sent, "today", c).note for c in calculators),
        ]

    calculators = ("hex-food", "hex-trip")
    table = paste(UNSIZED).tap("do", "paste").set("hex", stock=20)
    assert all("No Size is set for" in answer for answer in answers())
    assert "food for about 3 days" in table.html
    paste("Name,Size\nRiolu,medium\nOnix,medium", table).tap("do", "paste")
    assert not any("Size" in answer for answer in answers())
    assert "food for 3 days" in table.html


def test_nobody_is_asked_for_a_size_that_nothing_rests_on():
    by_head = Table().set("rule.hex.reading.per_head", value="yes")
    for table in (by_head, Table(game="watch")):
        assert not paste(UNSIZED, table).tap("do", "paste").page.select("#size-question")
    assert table.set("campaign", game="hex").page.select("#size-question")
    for released in (VERSION_1, VERSION_2):
        assert "No Size" not in Table(released.read_text("utf-8")).tap("open", "party").html


def test_a_link_with_no_size_leaves_the_gms(player):
    gm = paste(link(player)).tap("do", "paste").press("#size-question [data-edits*=huge]")
    assert "has this team already" in paste(link(player), gm).shown("li")


@pytest.mark.parametrize(("game", "size"), [("hex", "medium"), ("watch", "")])
def test_a_released_link_says_medium_only_if_its_game_showed_a_size(game, size):
    ash = {"id": "a", "name": "Ash", "kind": "trainer"}
    onix = {"id": "b", "name": "Onix", "kind": "pokemon", "trainer": "a"}
    sent = packed(json.dumps({"version": 1, "members": [ash, onix], "game": game}).encode())
    assert paste(sent).tap("do", "paste").campaign.members[1].size == size
