import pytest

from tests.support import answer, figures, form, refusal


def camp(*characters, site=""):
    return " ".join(["downtime-camp", *(f"character={row}" for row in characters), site])


def table(call, title):
    return next(panel.rows for panel in answer(call).panels if panel.title == title)


def test_a_character_with_only_a_name_just_rests():
    call = camp("name=Ash")
    assert figures(call)["spans"] == 2
    assert table(call, "After the Rest") == [["Ash", "Same", "Full", "0"]]


@pytest.mark.parametrize(
    ("characters", "spans"),
    [(["cook:moves", "watch"], 2), (["cook:watch", "hide"], 3), (["teach:again=4"], 6)],
)
def test_the_busiest_character_sets_the_length_of_the_camp(characters, spans):
    assert figures(camp(*characters))["spans"] == spans


@pytest.mark.parametrize(
    ("characters", "site", "rule"),
    [
        (["learn:method=tm", "learn:method=tm"], "", "tms"),
        (["learn:method=tm:tm=Surf", "learn:method=tm:tm=SURF"], "", "tms"),
        (["cook", "learn:instructor=self"], "", "regular-tutoring"),
        (["cook", "learn:method=tm:instructor=self"], "", "tms"),
        (["research:scholar", "research"], "", "research"),
        (["cook", "fish"], "place=town", "fishing"),
        (["cook", "roster"], "boxes=no", "change-roster"),
    ],
)
def test_a_barred_plan_names_the_character_and_the_rule(characters, site, rule):
    problem = refusal(camp(*characters, site=site))
    assert (problem.name, problem.row, problem.rule) == ("character", 1, f"downtime/{rule}")


@pytest.mark.parametrize(
    ("characters", "site"),
    [
        (["teach", "learn:method=tm:tm=Surf", "learn:method=tm:tm=Fly"], ""),
        (["learn:method=indirect:instructor=self"], ""),
        (["learn:method=tr:instructor=self"], ""),
        (["learn:instructor=npc"], ""),
        (["research"], "place=town"),
        (["fish"], "water=yes"),
    ],
)
def test_what_the_rules_allow_raises_no_warning(characters, site):
    assert answer(camp(*characters, site=site)).tone == "plain"


@pytest.mark.parametrize("student", ["learn", "learn:teach"])
def test_a_student_with_nobody_else_teaching_is_warned(student):
    result = answer(camp(student, "cook"))
    assert result.tone == "warn"
    assert "no Instructor" in result.headline


def test_barred_choices_show_before_they_are_picked():
    planner = form(camp("fish", "research", "learn", site="place=town water=yes"))
    assert set(planner.barred()) == {("place", "wild"), ("water", "no")}
    assert set(planner.character[2].barred()) == {("instructor", "self")}


def test_parts_that_do_not_matter_to_the_action_are_hidden():
    cook, hider = form(camp("cook", "hide")).character
    assert set(cook.hidden()) - set(hider.hidden()) == {"skill", "roll"}
    assert {"method", "tm", "instructor", "scholar"} <= set(hider.hidden())


@pytest.mark.parametrize(
    ("first", "second", "chance", "hidden"),
    [
        ("", "", 0.7, None),
        (":roll=51", "", 0.4, None),
        (":roll=50", "", None, True),
        (":roll=51", ":roll=41", None, False),
    ],
)
def test_any_one_success_hides_the_camp(first, second, chance, hidden):
    call = camp(f"hide:skill=60{first}", f"hide:skill=50{second}", site="hide_modifier=-10")
    found = figures(call)
    assert (found["hide_chance"], found["hidden"]) == (chance, hidden)


def test_super_training_leaves_out_a_pokemon_too_far_above_its_trainer():
    trainees = "trainee=level=21:trainer_level=20 trainee=name=Luxio:level=22:trainer_level=20"
    call = camp("train", site=f"exp_gap=1261 {trainees}")
    found = figures(call)
    assert (found["exp"], found["trained"], found["left_out"]) == (316, 1, 1)
    assert table(call, "Super Training")[1] == ["Luxio", "22", "Left out"]


def test_each_super_training_action_takes_six_pokemon():
    seven = "trainee=level=5 " * 7
    problem = refusal(camp("train", site=seven))
    assert (problem.name, problem.row, problem.rule) == ("trainee", 6, "downtime/super-training")
    assert figures(camp("train", "train", site=seven))["trained"] == 7


@pytest.mark.parametrize(
    ("extra", "site", "after"),
    [
        ("", "curry_hp=20", ["10/40", "26/30", "2"]),
        (":cook", "curry_hp=20", ["30/40", "26/30", "2"]),
        (":cook", "curry_hp=50", ["40/40", "26/30", "2"]),
        (":exposure", "", ["10/40", "26/30", "3, Exposure"]),
        (":exposure", "center=yes", ["40/40", "30/30", "0"]),
    ],
)
def test_hp_pp_and_weary_after_the_rest(extra, site, after):
    worn = f"name=Ash:hp=10:max_hp=40:max_pp=30:allocated_pp=4:weary=3{extra}"
    assert table(camp(worn, site=site), "After the Rest") == [["Ash", *after]]


@pytest.mark.parametrize("character", ["hp=41:max_hp=40", "allocated_pp=11:max_pp=10"])
def test_more_than_the_maximum_is_refused(character):
    assert "at most" in refusal(camp(character)).message


def test_the_rolls_to_make_open_with_the_party():
    panels = answer(camp("teach", "learn", "research:scholar")).panels
    assert [link.with_party for link in panels[-1].actions] == [True, True]


def test_hiding_that_was_tried_takes_no_second_roll():
    assert figures(camp("hide", site="tried=failed"))["hidden"] is False
    assert refusal(camp("hide:roll=1", site="tried=failed")).name == "tried"


@pytest.mark.parametrize(("given", "exp"), [("", 316), ("exp_gap=100", 25)])
def test_super_training_works_out_its_gap_unless_one_is_given(given, exp):
    assert figures(f"downtime-camp character=train average_level=20 {given}")["exp"] == exp
