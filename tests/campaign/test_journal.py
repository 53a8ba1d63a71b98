import json
from random import Random

import pytest

from tallgrass.campaign.journal.chat import chat_parts, inert
from tallgrass.campaign.journal.words import told
from tallgrass.campaign.store.file import read_campaign
from tallgrass.campaign.store.journal import KINDS
from tallgrass.games.hex import GAME
from tallgrass.rules.hex.events import TownRecognised
from tests.campaign.table import VERSION_2, VERSION_3, Table

CHARTS = GAME.footnote


def recap(table, *, today=False):
    return table.engine.recap(table.stored, today)["text"]


@pytest.fixture
def table():
    table = Table()
    table.add("trainer", name="@everyone *Ash* <@1>")
    return table.set("hex", stock=9)


def note(table, text, secret):
    return table.set("note", text=text, secret=secret).tap("do", "note")


def test_today_is_the_last_day_on_which_something_happened(table):
    table.play("enter", encounter=7).play("camp").set("move", terrain="forest").play(
        "enter", encounter=7
    )
    assert ("Grassland" in recap(table, today=True), "Forest" in recap(table, today=True)) == (
        False,
        True,
    )
    assert "Forest" in recap(table.play("camp"), today=True)
    assert [line for line in recap(table).splitlines() if line.startswith("Day")] == [
        "Day 1",
        "Day 2",
    ]


def test_names_stay_text_in_a_chat(table):
    text = recap(note(table.set("hex", stock=0).play("camp"), "# [x](y)\n||a||", "no"))
    assert "@\u200beveryone \\*Ash\\* \\<@\u200b1\\>" in text
    assert "\n\\# \\[x\\](y) \\|\\|a\\|\\|" in text


@pytest.mark.parametrize(
    ("text", "copied"),
    [
        ("*See* https://a.example/b_c~d#e", "\\*See\\* https://a.example/b_c~d#e"),
        ("www.a.example/@kris_1 a_b", "www.a.example/@kris_1 a\\_b"),
        ("<https://a.example/b_c>", "\\<https://a.example/b_c \\>"),
        ("https://a.example/@everyone", "https://a.example/%40everyone"),
    ],
)
def test_an_address_stays_whole_in_a_chat(text, copied):
    assert inert(text) == copied


def test_the_parts_of_a_journal_fit_a_message_and_leave_nothing_out():
    words = ["Forest", "🌲🌲", "a\\_b", "https://a.example/b-c_d"]
    for seed in range(100):
        dice, lines = Random(seed), ["Journal of Johto"]
        for day in range(1, 9):
            lengths = (dice.choice([3, 20, 60, 300]) for _ in range(dice.randint(1, 6)))
            lines += [
                "",
                f"Day {day}",
                *(f"• {' '.join(dice.choices(words, k=n))}" for n in lengths),
            ]
        text = "\n".join([*lines, "", CHARTS])
        parts = chat_parts(text)
        assert max(len(part.encode("utf-16-le")) // 2 for part in parts) <= 2000
        assert all(part.startswith(("Journal of", "Day ", CHARTS)) for part in parts)
        assert not any(part.split("\n")[-1].startswith("Day ") for part in parts)
        said = [line for part in parts for line in part.split("\n") if "continued" not in line]
        assert " ".join(said).split() == text.split()


def test_a_recap_is_never_made_of_a_part_of_its_journal(table):
    some = table.play("camp").stored | {"length": 302}
    assert table.engine.recap(some, today=False) == {"lacking": True}


def test_two_journals_that_differ_only_in_secrets_copy_the_same():
    def played(direction, *secrets):
        table = Table()
        table.add("trainer", name="Mira")
        table.play("enter", weather_1=1, encounter=1).set("check", dc=12)
        table.play("check", check=2, direction=direction)
        for secret in secrets:
            note(table, secret, "yes").tap("do", "tick.success", table.add("danger"))
        return recap(note(table, "We met Joy.", "no"))

    assert played(1) == played(4, "Joy is a spy.")
    assert "We met Joy." in played(1)


def test_every_kind_of_event_is_told_and_cites_a_rule_that_carries_its_basis(site):
    rules = {rule["id"]: rule for rule in json.loads((site / "rules.json").read_bytes())["rules"]}
    journals = (read_campaign(file.read_text("utf-8"))[1] for file in (VERSION_2, VERSION_3))
    events = [event for journal in journals for entry in journal for event in entry.events]
    events.append(TownRecognised("0302"))  # newer than the fixtures, which never change
    assert {type(event) for event in events} == set(KINDS.values())
    for line in told(events):
        assert line.text
        assert line.basis == "game" or line.basis in (
            box["kind"] for box in rules[line.rule]["boxes"]
        ), line


def test_a_tap_neither_needs_nor_writes_the_journal(table):
    def camp(length):
        stored = {"text": table.text, "length": length, "recent": []}
        return table.engine.page(stored, {}, [["do", "play.camp", "hex.0"]], 1)["change"]

    assert camp(0) == camp(90_000)
