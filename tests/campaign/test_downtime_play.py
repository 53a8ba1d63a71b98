import pytest

from tests.campaign.table import Table
from tests.support import figures


@pytest.fixture
def table():
    table = Table(game="downtime")
    table.mira = table.add("trainer", name="Mira", teaching=40, research=45, hiding=55)
    table.riolu = table.add("pokemon", table.mira, name="Riolu", level=16, types=["fighting"])
    return table


def lesson(table, **values):
    values = {"attack": "Aura Sphere", "grade": "c", "type": "normal"} | values
    table.set("lesson", **values).tap("do", "add.lesson")
    return table.campaign.downtime.clocks[-1]


@pytest.mark.parametrize("kind", ["fighting", "water"])
def test_a_student_brings_its_level_and_types_to_the_clock(table, kind):
    clock = lesson(table, method="tm", type=kind)
    same = figures(
        f"downtime-tutor skill=40 attack_grade=c level=16 method=tm type_match={kind == 'fighting'}"
    )
    assert (clock.name, clock.target, clock.size) == (
        "Riolu learns Aura Sphere",
        same["target"],
        same["size"],
    )


def test_finishing_camp_applies_the_rest_and_moves_the_day_clock(table):
    table.set(f"camper.{table.riolu}", hp=9, max_hp=35, max_pp=20, allocated_pp=4, weary=2)
    table.set(f"action.{table.mira}", action="cook").set("downtime", curry_hp=20, span=3)
    rested = table.press("#play-main").campaign.downtime.of(table.riolu)
    assert (rested.hp, rested.pp, rested.weary, rested.allocated_pp) == (29, 16, 1, 0)
    assert table.reply["parts"]["headline"] == "Day 2, Morning"
    assert table.campaign.downtime.of(table.mira).action == ""


def test_each_further_roll_makes_the_camp_a_span_longer(table):
    step = f"clock_{lesson(table).id}"
    table.play(step, clock=30).play(step, clock=20)
    assert "2 DoS, now 3 of 6" in table.shown("[data-event=clock]")
    assert table.play("camp").campaign.downtime.span == 3


@pytest.mark.parametrize("again", ["Aura Sphere", "aura  sphère"])
def test_a_tm_helps_one_student_in_a_camp(table, again):
    first, second = (lesson(table, method="tm", attack=name) for name in ("Aura Sphere", again))
    assert "only 1 Student" in table.play(f"clock_{first.id}").press(f"#clock_{second.id}").problem
    table.play("camp", f"clock_{second.id}")


def test_hiding_comes_before_the_rest(table):
    assert table.set(f"action.{table.mira}", action="hide").main == "hide"
    table.play("hide", **{f"hide_{table.mira}": 55})
    assert (table.campaign.downtime.hidden, table.main) == (True, "camp")


def test_what_the_place_bars_is_refused(table):
    table.set(f"action.{table.mira}", action="fish")
    assert "Mira: Fishing needs a camp near water" in table.press("#play-main").problem
    table.set("inquiry", subject="The tower").tap("do", "add.inquiry")
    assert "Scholar" in table.press("[data-play^=clock_]").problem


def test_a_target_follows_teaching_and_level_and_keeps_what_the_gm_added(table):
    clock = lesson(table)
    table.set(f"clock.{clock.id}", target=clock.target + 7)
    table.set("inquiry", subject="The tower").tap("do", "add.inquiry")
    table.set(f"member.{table.mira}", teaching=55, research=50).set(
        f"member.{table.riolu}", level=60
    )
    tutor, research = table.campaign.downtime.clocks
    same = figures("downtime-tutor skill=55 attack_grade=c level=60 bonus=7")
    assert (tutor.target, research.target) == (same["target"], 50)


def test_learning_and_teaching_lead_to_their_roll_and_a_camp_without_it_warns(table):
    table.set(f"action.{table.mira}", action="teach").set(f"action.{table.riolu}", action="learn")
    assert table.shown("#play-main small").startswith("Teach: Mira, with no roll on a Clock.")
    step = f"clock_{lesson(table).id}"
    assert table.main == step
    assert "change" not in table.press("[data-play=camp]").reply
    assert "Learn: Riolu, with no roll" in table.shown("#play-main")
    assert (table.play(step).main, "no roll" in table.shown("#play-main")) == ("camp", False)


def test_the_attacks_type_is_asked_for(table):
    assert "attack's type" in table.set("lesson", attack="Dig").tap("do", "add.lesson").problem


@pytest.mark.parametrize("on", ["yes", "no"])
def test_carried_dof_can_be_set_while_they_add_up(table, on):
    table.set("rule.downtime.reading.dof_add_up", value=on)
    table.tap("open", "clocks", f"clock:{lesson(table).id}")
    assert bool(table.page.select("[name$=carried]")) == (on == "yes")


def pasted(table, *rows):
    return table.tap("open", "party", "paste").tap("set", "paste.text", "\n".join(rows))


def pools(table):
    camper = table.campaign.downtime.of(table.campaign.members[0].id)
    return camper.hp, camper.max_hp, camper.pp, camper.max_pp


@pytest.mark.parametrize(
    ("headings", "cells", "expected"),
    [
        ("HP", "35", (35, 35, None, None)),
        ("HP,PP", "9 / 35,0/20", (9, 35, 0, 20)),
        ("HP,Max HP", "0,35", (0, 35, None, None)),
        ("Current HP,HP,PP Max", "9,35,20", (9, 35, 20, 20)),
        ("HP now,PP", "9,-", (9, None, None, None)),
    ],
)
def test_a_pasted_team_brings_its_hp_and_pp(headings, cells, expected):
    table = pasted(Table(game="downtime"), f"Name,{headings}", f"Mira,{cells}")
    assert f"HP now {expected[0]}" in table.shown("#paste-preview")
    assert pools(table.tap("do", "paste")) == expected


def test_pasting_again_changes_the_maximum_and_keeps_the_hp_that_play_left():
    table = pasted(Table(game="downtime"), "Name,HP", "Mira,9/35").tap("do", "paste")
    assert "Mira: Max HP 40." in pasted(table, "Name,HP", "Mira,40").shown("#paste-preview")
    assert pools(table.tap("do", "paste"))[:2] == (9, 40)
    assert "unchanged: 1 member" in pasted(table, "Name,HP", "Mira,40").shown("#paste-preview")


@pytest.mark.parametrize(("cell", "cause"), [("50/40", "HP now is 50"), ("lots", "Max HP")])
def test_pasted_hp_that_cannot_be_is_refused(cell, cause):
    assert f"Row 2: {cause}" in pasted(Table(game="downtime"), "Name,HP", f"Mira,{cell}").problem


def test_a_game_without_hp_says_that_the_column_is_not_used():
    assert "Not used: “HP”" in pasted(Table(), "Name,HP", "Mira,35").shown("#paste-preview")
