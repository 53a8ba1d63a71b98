import json

import pytest

from tallgrass.calculators import opened_with
from tallgrass.calculators.told import told
from tallgrass.render.text import answer_json
from tests.support import BOOK, answer, figure, figures, form, refusal, tap

EXAMPLE = "watch-trip capability=5 trainers=3 pokemon=2 stock=12 leg=30 leg=18:factor=1/2:cautious"
SKILLED = "trainer=survival=4 trainer=survival=5:helper=3 trainer=survival=3"


def ways(call):
    (panel,) = form(call).advice()
    return {option.name: option for option in panel.options}


def test_legs_run_on_from_day_to_day_and_the_last_meal_is_not_counted():
    assert figures(EXAMPLE) == {
        "miles": 48,
        "hours": 26,
        "day": 4,
        "rations": 15,
        "short": 3,
        "left": 0,
    }


@pytest.mark.parametrize(
    ("legs", "hours", "day"),
    [
        ("leg=24", 8, 1),
        ("leg=24.75", 8.25, 2),
        ("leg=1 leg=0 leg=2", 1, 1),
        ("'leg= 6 : Terrain=Forest : Factor=½ : Hustle'", 4, 1),
        ("leg=40 fatigue=1", 16, 2),
        ("leg=13 marched=4 start_day=7", 13 / 3, 8),
    ],
)
def test_hours_and_day(legs, hours, day):
    found = figures(f"watch-trip {legs}")
    assert (found["hours"], found["day"]) == (hours, day)


def test_hustling_costs_an_injury_for_each_watch_that_has_any():
    assert "2 Injuries each." in answer("watch-trip leg=11 leg=4:hustle").headline
    assert "10 Injuries each, which kills" in answer("watch-trip leg=240:hustle").headline


def test_a_lone_trainer_is_told_that_no_rota_spares_them():
    for trainers, is_told in ((1, True), (2, False)):
        planned = answer(f"watch-trip leg=72 trainers={trainers}")
        assert any("too few for a rota" in step.text for step in planned.steps) == is_told
        assert "day 3" in planned.headline


def test_each_way_to_make_the_food_last_does_what_it_says():
    call = f"watch-trip trainers=3 pokemon=2 stock=12 leg=40:terrain=forest {SKILLED}"
    offered = ways(call)
    assert list(offered) == ["Forage", "Hustle", "Force the march", "Buy"]
    for name in ("Hustle", "Buy"):
        after = tap(form(call), offered[name].button)
        assert (figure(after, "short"), figure(after, "miles")) == (0, 40)
    assert offered["Forage"].text == "4 hours on day 1. You arrive on day 4."
    (panel,) = tap(form(call), offered["Forage"].button).advice()
    assert panel.options[0][1:] == (offered["Forage"].chance, "As you have planned.", None)


def test_a_deadline_gets_the_least_hustling_and_the_fewest_forced_hours():
    call = "watch-trip trainers=2 stock=50 leg=100 by=4"
    assert answer(call).headline.startswith("You arrive on day 5, 1 day late.")
    assert json.loads(answer_json(answer(call), form(call).advice()))["advice"] == [
        "Hustle (100%): On day 4, for 1 Injury each. You arrive on day 4.",
        "Force the march (100%): 1 more hour on days 3 and 4, to arrive on day 4. "
        "On average the weakest takes 2 Fatigue in all, and loses 2 Ticks.",
    ]
    assert form(call.replace("by=4", "by=5")).advice() == ()


def test_no_advice_kills_or_misses_the_deadline():
    assert ways("watch-trip stock=50 leg=100 by=4 injured=9")["Hustle"].chance is None
    assert ways(f"watch-trip trainers=3 stock=8 leg=96 by=4 {SKILLED}")["Forage"].chance is None


def test_past_its_limits_the_advice_says_so():
    assert "up to 30 days" in form("watch-trip leg=1000").advice()[0].lines[0]
    assert "too many rolls" in ways("watch-trip trainers=13 leg=60")["Forage"].text


@pytest.mark.parametrize(
    ("inputs", "message"),
    [
        ("leg=far", "Leg 1: Miles takes a number"),
        ("leg=cautious", "Miles is missing"),
        ("leg=5:terrain=moon", "Terrain takes road"),
        ("leg=5:hustel", "Is it “hustle”?"),
        ("leg=1 " * 201, "limit of 200"),
        ("leg=60000 leg=60000", "limit of 100000"),
        ("leg=24001", "limit of 1000 days"),
        ("leg=5 start_day=3 by=2", "Day 2 is past"),
        ("leg=5 marched=25", "A day does not have 25 hours"),
    ],
)
def test_bad_inputs_and_limits_are_refused(inputs, message):
    assert message in refusal(f"watch-trip {inputs}").message


def test_the_last_day_may_be_forced_further_since_no_march_follows_it():
    way = ways("watch-trip trainers=3 stock=50 leg=103.5 by=4")["Force the march"]
    assert way.text.startswith("1 more hour on days 1 to 4")
    way = ways("watch-trip trainers=3 stock=50 leg=105 by=4")["Force the march"]
    assert way.text.startswith("1 more hour on days 1 to 3 and 2 more hours on day 4")


def test_a_link_carries_an_added_terrain_only_if_a_leg_crosses_it():
    rules = [(f"watch.terrain.{name}.speed", "1/4") for name in ("bog", "crater")]
    planner = opened_with(BOOK, "watch-trip", [("leg", "9:terrain=bog"), *rules])
    link = told(planner, planner.solved())
    assert "watch.terrain.bog.speed" in link.suffix
    assert "crater" not in link.suffix
    assert link.sentence.startswith("You arrive on day 2.")
