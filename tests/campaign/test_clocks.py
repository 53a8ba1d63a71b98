import json
from dataclasses import replace

import pytest

from tallgrass.campaign.desk.sheets import changed_in
from tallgrass.campaign.store.file import write_campaign
from tallgrass.rules.downtime.events import ClockRemoved
from tallgrass.rules.downtime.state import Project, Result
from tests.campaign.table import VERSION_1, Table
from tests.support import form

TUTOR = "downtime-tutor skill=40 attack_grade=c student_grade=d method=tm type_match=yes"


def saving(call, name="Surf"):
    table, calculator = Table(), form(call)
    reply = table.engine.send(table.stored, calculator.id, calculator.pairs(), name)
    table.store(reply)
    return table, reply


def test_a_saved_clock_keeps_its_target_and_the_roll_already_made():
    (clock,) = saving(f"{TUTOR} roll=73")[0].campaign.downtime.clocks
    assert (clock.name, clock.target, clock.size) == ("Surf", 50, 5)
    assert clock.history == (Result(degrees=-3, filled=0, size=5, roll=73),)


@pytest.mark.parametrize(
    ("call", "name", "words"),
    [
        ("downtime-tutor method=tr", "Surf", "TR"),
        (TUTOR, " ", "name"),
        (TUTOR, "x" * 41, "40 characters"),
        (f"{TUTOR} roll=101", "Surf", "from 1 to 100"),
    ],
)
def test_what_cannot_be_saved_says_why(call, name, words):
    table, reply = saving(call, name)
    assert table.text is None
    assert words in reply["problem"]


@pytest.mark.parametrize(("call", "size"), [(TUTOR, 6), ("downtime-research skill=50 size=4", 4)])
def test_a_clock_takes_a_roll_or_degrees_and_only_a_tutor_clock_grows(call, size):
    table, _ = saving(call)
    clock_id = table.campaign.downtime.clocks[0].id
    table.set(f"result.{clock_id}", roll=31)
    table.tap("do", "tick.roll", clock_id)
    table.set(f"result.{clock_id}", degrees=5)
    table.tap("do", "tick.failure", clock_id)
    (clock,) = table.campaign.downtime.clocks
    assert (clock.filled, clock.size, len(clock.history)) == (2, size, 2)
    table.tap("do", "tick.roll", clock_id)
    assert 1 <= table.campaign.downtime.clocks[0].history[-1].roll <= 100


def test_a_danger_clock_fills_and_clears_but_never_past_its_ends():
    table = Table()
    danger = table.add("danger", size=1)
    assert "empty" in table.tap("do", "tick.failure", danger).problem
    table.tap("do", "tick.success", danger)
    assert "full" in table.tap("do", "tick.success", danger).problem
    table.tap("open", "clocks", f"clock:{danger}").tap("set", f"clock.{danger}.filled", "2")
    assert "cannot be more than" in table.problem
    assert table.campaign.downtime.clocks[0].filled == 1


def test_a_tutor_clock_cannot_be_set_past_its_largest_size():
    table, _ = saving(TUTOR)
    path = f"clock.{table.campaign.downtime.clocks[0].id}"
    assert (
        "from 1 to 12"
        in table.tap("open", "clocks", path.replace(".", ":"))
        .tap("set", f"{path}.size", "40")
        .problem
    )


def test_version_1s_oversized_tutor_clock_keeps_its_spans_and_can_shrink():
    old = json.loads(VERSION_1.read_text("utf-8"))
    old["clocks"] = [{"id": "a", "name": "Surf", "kind": "tutor", "size": 40, "target": 50}]
    table = Table(json.dumps(old)).tap("open", "clocks", "clock:a")
    assert not table.problem
    assert table.tap("step", "clock.a.size", "-1").campaign.downtime.clocks[0].size == 39
    assert "from 1 to 39" in table.tap("set", "clock.a.size", "40").problem


def test_undo_says_that_a_lesson_went_with_its_student():
    table = Table(game="downtime")
    student = table.add("pokemon", table.add("trainer", teaching=40), name="Riolu")
    table.set("lesson", attack="Surf").tap("do", "add.lesson").tap("do", "remove.member", student)
    assert table.reply["change"]["label"] == "Remove Riolu and 1 Clock"


def with_clocks(*clocks):
    table = Table(game="downtime")
    student = table.add("pokemon", table.add("trainer"), name="Riolu")
    theirs = tuple(replace(clock, student=student) for clock in clocks)
    return Table(write_campaign(changed_in(table.campaign, "downtime", clocks=theirs))), student


def recap(table):
    return table.engine.recap(table.stored, False).get("text", "")


def test_the_journal_tells_which_clocks_went_with_a_student_but_not_a_hidden_one():
    table, student = with_clocks(
        Project("a", "Surf", "tutor", 4),
        Project("b", "Dig", "tutor", 4, 3),
        Project("c", "Cut", "tutor", 4, 4),
        Project("d", "Doom", "danger", 4),
    )
    table.tap("do", "remove.member", student)
    assert table.events == (ClockRemoved("Surf", "tutor"), ClockRemoved("Dig", "tutor"))
    assert "The Clocks for “Surf” and “Dig” are put away." in recap(table)


def test_a_lesson_that_is_put_away_does_not_uncover_a_hidden_clock_of_its_name():
    lesson, danger = Project("a", "Surf", "tutor", 4), Project("b", "Surf", "danger", 9, shown=True)
    table, _ = with_clocks(lesson, danger)
    assert "1 of 9" in recap(table.tap("do", "tick.success", "b"))
    told = recap(table.set("clock.b", shown="no").tap("do", "remove.clock", "a"))
    assert "The Clock for “Surf” is put away." in told
    assert "1 of 9" not in told


def test_in_any_game_the_clocks_tab_can_put_a_researcher_in_a_town():
    table = Table()
    table.add("trainer")
    table.set("inquiry", subject="Runes").tap("do", "add.inquiry").tap("open", "clocks")
    (clock,) = table.campaign.downtime.clocks
    assert "Scholar" in table.tap("do", "tick.roll", clock.id).problem
    assert table.page.select("[name='downtime.town']")
    table.set("downtime", town="yes").tap("do", "tick.roll", clock.id)
    assert table.campaign.downtime.clocks[0].history
