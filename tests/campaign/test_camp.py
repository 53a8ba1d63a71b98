"""A whole camp on the Play screen."""

import pytest

from tallgrass.campaign.desk import page
from tallgrass.campaign.players.public import public
from tallgrass.campaign.store.file import read_campaign
from tallgrass.campaign.store.model import find
from tallgrass.rules.downtime.events import Exposed, Revealed, Trained
from tests.campaign.agreeing import players_see
from tests.campaign.camp import TEAMS, full_camp
from tests.campaign.sample import FILE
from tests.campaign.table import VERSION_1, Table
from tests.support import BOOK


@pytest.fixture
def table():
    return Table(full_camp())


def clock(table, clock_id):
    return find(table.campaign.downtime.clocks, clock_id)


def rolled(table):
    return {c.id: c.rolls for c in table.campaign.downtime.clocks if c.rolls}


def test_each_trainer_has_a_row_with_those_who_work_first(table):
    rows = [[b["id"] for b in row("button")] for row in table.page.select(".tg-camp__team")]
    assert [row[0] for row in rows] == [f"camper-{name.lower()}" for name in TEAMS]
    assert (rows[2][1:3], len(rows[2])) == (["camper-ralts", "camper-noctowl"], 7)


def test_the_main_button_leads_through_a_repeated_camp_to_the_next_morning(table):
    taken = []
    while table.campaign.day == 1:
        taken.append(table.main)
        table.press("#play-main")
    assert taken == ["tonight", "again", "rolls", "camp", "camp"]
    assert table.reply["parts"]["headline"] == "Day 2, Morning"
    assert [len(c.history) for c in table.campaign.downtime.clocks] == [1] * 5


def test_camp_tonight_leaves_room_for_a_longer_camp_and_is_offered_only_before_then(table):
    table.set("rule.downtime.camp.rest_spans", value=2).play("tonight")
    assert table.campaign.downtime.span == 2
    assert not table.page.select("[data-play=tonight]")


def test_repeating_keeps_a_choice_that_is_already_made(table):
    state = table.set("action.joss", action="watch").play("again").campaign.downtime
    assert (state.of("joss").action, state.of("mira").action) == ("watch", "teach")


def test_finished_work_is_not_repeated_and_a_roll_without_an_action_is(table):
    table.set("action.mira", action="teach").set("action.riolu", action="learn")
    table.set("clock.c0", filled=5).play("clock_c0", clock=1).play("clock_c1", clock=50)
    state = table.play("camp", "again").campaign.downtime
    assert {c.id: c.action for c in state.campers} == {"tomas": "teach", "shinx": "learn"}


def test_a_night_of_rest_alone_does_not_forget_the_camp_before(table):
    assert table.play("camp", "again").campaign.downtime.of("joss").action == "cook"


def test_real_dice_have_a_field_for_each_clock_and_each_hider(table):
    table.play("again").set("mode", real="yes")
    assert "Shinx learns Spark" in table.shown("#play-dice label")
    assert "from 1 to 100" in table.tap("set", "dice.clock_c1", "101").press("#play-main").problem
    assert not rolled(table)
    table.play("rolls", clock_c0=50, clock_c1=30, clock_runes=99, hide_zorua=5)
    assert [clock(table, c).filled for c in ("c0", "c1", "runes")] == [1, 3, 0]
    assert rolled(table) == dict.fromkeys(("c0", "c1", "c2", "runes"), 1)


def test_an_instructor_with_two_lessons_rolls_the_one_whose_student_came(table):
    table.set("lesson", student="budew", attack="Toxic", instructor="mira").tap("do", "add.lesson")
    new = table.campaign.downtime.clocks[-1]
    assert rolled(table.play("rolls")) == {new.id: 1}


def test_rolling_all_uses_a_tm_for_one_student_only(table):
    for student, by in (("budew", "mira"), ("eevee", "tomas")):
        table.set("lesson", student=student, attack="Toxic", method="tm", instructor=by)
        table.tap("do", "add.lesson")
    assert sum(c.rolls for c in table.play("rolls").campaign.downtime.clocks if c.tm) == 1


def test_a_lesson_is_made_on_play_and_its_roll_comes_next(table):
    table.press("[data-edits*=lesson]")
    assert "Name the attack" in table.tap("do", "add.lesson").problem
    table.set("lesson", student="joss", attack="Dig", instructor="wren").press(
        "[data-edits*='add.lesson']"
    )
    assert (table.desk["tab"], table.main) == (
        "play",
        f"clock_{table.campaign.downtime.clocks[-1].id}",
    )


def test_an_open_camp_offers_its_wandering_hazards_and_says_who_keeps_watch(table):
    table.add("danger", name="The plot")
    table.play("again", "rolls").press("#play-main")
    assert "Noctowl keeps watch" in table.shown("#camp-hazards")
    assert [box["name"] for box in table.page.select("#camp-hazards input")] == ["hazards.bear"]
    table.set("hazards", bear="no").press("#play-main")
    assert (clock(table, "bear").filled, table.campaign.day) == (0, 1)
    assert Exposed(("Noctowl",)) in table.events


@pytest.mark.parametrize("safe", ["hidden", "center"])
def test_no_hazard_reaches_a_hidden_camp_or_a_center(table, safe):
    table.set("member.zorua", hiding=100 * (safe == "hidden")).set(
        "downtime", center=safe == "center"
    )
    assert "change" in table.play("again", "rolls").press("#play-main").reply
    assert (clock(table, "bear").filled, "not hidden" in table.html) == (0, False)


def test_a_danger_clock_advances_on_play(table):
    assert clock(table.press("#danger_bear"), "bear").filled == 1


def test_a_recipe_heals_in_the_rest_and_its_buff_lasts_until_the_next_camp(table):
    table.set("camper.riolu", hp=3, max_hp=40).set("action.joss", action="cook").press("#camp-meal")
    table.add("recipe", name="<b>Broth</b>", hp=12, buff="Warm")
    assert table.play("camp").campaign.downtime.of("riolu").hp == 15
    assert ("Buff: Warm" in table.shown(".tg-play__status"), players_see(table, BOOK).buff) == (
        True,
        "Warm",
    )
    assert "<b>Broth</b> heals 12 HP" in table.shown("#play-result")
    assert table.play("span").campaign.downtime.buff == "Warm"
    state = table.play("camp").campaign.downtime
    assert (state.buff, state.of("riolu").hp) == ("", 15)


def test_without_a_recipe_the_curry_heals_what_the_gm_says(table):
    table.set("downtime", curry_hp=7).set("cook", recipe="")
    assert table.campaign.downtime.meal.hp == 7
    assert table.set("cook", recipe="stew").campaign.downtime.meal.hp == 25
    assert table.tap("do", "remove.recipe", "stew").campaign.downtime.meal.hp == 7


def test_a_roll_reveals_each_span_that_it_fills(table):
    table.play("clock_runes", clock=40)
    assert [e.span for e in table.events if isinstance(e, Revealed)] == [1, 2]
    assert "It is a warning" in table.shown("[data-event=reveal]")
    assert players_see(table, BOOK).clocks[3].revealed == ("They spell a name", "It is a warning")


def test_a_smaller_clock_keeps_the_words_of_its_lost_spans(table):
    table.tap("open", "play", "clock:runes").set("clock.runes", size=1)
    fields = table.page.select("[name*=reveal_]")
    assert [field["value"] for field in fields] == ["They spell a name", "It is a warning"]


def test_super_training_takes_the_coachs_team_and_works_out_the_gap(table):
    table.set("action.mira", action="train").play("camp")
    names = ("Buizel", "Gible", "Staravia", "Budew", "Luxio")  # Riolu is two levels above Mira
    assert Trained(names, 316, 21**3 - 20**3) in table.events
    assert (
        Trained(names, 25, 100) in table.set("downtime", exp_gap=100).play("again", "camp").events
    )


@pytest.mark.parametrize(("lender", "words"), [("joss", "Student's own"), ("tomas", "no better")])
def test_whose_teaching_cannot_be_used(table, lender, words):
    table.set("lesson", student="joss", attack="Dig", instructor="mira", lender=lender)
    assert words in table.tap("do", "add.lesson").problem


def test_a_target_follows_the_better_teaching_and_falls_back_when_the_lender_leaves(table):
    def target():
        return table.campaign.downtime.clocks[-1].target

    table.set("member.wren", teaching=70)
    table.set("lesson", student="luxio", attack="Dig", instructor="mira", lender="wren").tap(
        "do", "add.lesson"
    )
    assert target() == 80
    table.set("member.mira", teaching=50)
    assert target() == 80
    table.set("member.wren", teaching=75)
    assert target() == 85
    table.tap("do", "remove.member", "wren")
    assert target() == 60


def test_a_clocks_card_has_roll_and_one_field_outside_its_fold(table):
    card = table.tap("open", "clocks").page.select_one("#wheel-c0")
    unfolded = [tag for tag in card.select("input, button") if not tag.find_parent("details")]
    assert [tag.get("name") or tag.text for tag in unfolded] == ["result.c0.roll", "Roll"]


def test_a_tab_shows_if_the_game_uses_it_or_the_campaign_has_something_in_it(table):
    def optional(table):
        return {"map", "clocks"}.intersection(table.reply["tabs"])

    assert (optional(table), optional(Table())) == ({"clocks"}, {"map"})
    assert optional(Table().tap("open", "clocks")) == {"map", "clocks"}
    assert "clocks" in optional(Table(VERSION_1.read_text("utf-8")))
    assert "map" in optional(Table(FILE.read_text("utf-8")).set("campaign", game="downtime"))


def test_no_two_forms_share_a_name():
    assert len({id(sheet) for part in page._PARTS for sheet in part.sheets}) == len(page.SHEETS)


def test_the_sample_is_ready_to_repeat_its_last_camp():
    table = Table(FILE.with_name("sample-downtime.json").read_text("utf-8"))
    assert len(rolled(table.play("tonight", "again", "rolls"))) == 2
    assert table.play("camp").campaign.downtime.buff


@pytest.mark.parametrize("who", ["mira", "riolu"])
def test_rolling_all_takes_nobody_from_another_job(table, who):
    table.set(f"action.{who}", action="watch").play("tonight", "again", "rolls")
    assert set(rolled(table)) == {"c1", "c2", "runes"}
    assert "with no roll on a Clock" in table.shown("#play-main")
    assert table.play("camp").reply["parts"]["headline"] == "Day 2, Morning"


def test_a_lesson_has_its_students_by_team_and_asks_for_a_type_only_if_it_matters(table):
    table.set("member.shinx", types=["electric"]).press("[data-edits*=lesson]")
    rows = table.page.select("#lesson-student-group ol")
    assert [row.input["value"] for row in rows] == [name.lower() for name in TEAMS]
    assert not table.page.select("[name='lesson.type']")
    assert table.set("lesson", student="shinx").page.select("[name='lesson.type']")
    assert [i["value"] for i in table.page.select("[name='lesson.student'][checked]")] == ["shinx"]


@pytest.mark.parametrize(
    ("game", "tab"), [("hex", "clocks"), ("watch", "clocks"), ("downtime", "map")]
)
def test_more_leads_to_a_tab_that_holds_nothing_yet(table, game, tab):
    for each in table.campaign.downtime.clocks:
        table.tap("do", "remove.clock", each.id)
    table.set("campaign", game=game).tap("open", "play", "more")
    assert tab not in table.reply["tabs"]
    assert table.press("#other-tabs button").desk["tab"] == tab


def test_the_players_get_no_aside_in_the_name_of_a_clock_or_a_recipe(table):
    table.set("clock.runes", name="Ruins (GM: Giratina)").set(
        "recipe.stew", name="Stew DM: Giratina"
    )
    table.set("clock.bear", name="Tracks (GM: Giratina)", shown="yes")
    table.play("again").play("rolls", clock_runes=40).play("camp").tap(
        "do", "remove.clock", "runes"
    )
    known = public(BOOK, *read_campaign(table.file()))
    assert "Giratina" not in repr((known.campaign, known.journal))
    assert all(f"'{name}'" in repr(known.journal) for name in ("Ruins", "Stew", "Tracks"))


def test_super_training_that_helps_nobody_says_what_to_check(table):
    table.set("member.mira", level=1).set("action.mira", action="train").play("camp")
    assert "Check the levels" in table.shown("[data-event=train]")
