import base64
import zlib

import pytest

from tallgrass.campaign.party.team import team_link
from tallgrass.campaign.store.model import find
from tests.campaign.table import Table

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
    assert "Lapras: Size from Medium to Large; Swim from 0 to 8." in paste(link(player), gm).shown(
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
