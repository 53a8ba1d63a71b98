from fractions import Fraction
from random import Random

import pytest

from tallgrass.calculators import find_calculator
from tallgrass.forms.address import shared_pairs
from tallgrass.forms.edits import edited
from tallgrass.forms.form import Edit
from tallgrass.house.texts import with_texts
from tests.support import BOOK, after, answer, figure, figures, form, refusal, tap


def tapped(call, label, seed=0, book=BOOK):
    """The calculator after a tap on one of its answer's buttons."""
    calculator = form(call, book)
    (button,) = (b for b in calculator.solve().lead[0].actions if b.label == label)
    return tap(calculator, button, seed)


@pytest.mark.parametrize(
    ("inputs", "result"),
    [
        ("roll=1", "lost"),
        ("roll=1 marked_route=yes", "nothing"),
        ("roll=7 second_roll=1", "nothing"),
        ("option=hurry roll=7", None),
        ("option=hurry roll=7 second_roll=4", "encounter"),
        ("option=cautious roll=1 second_roll=7", "nothing"),
        ("option=cautious roll=1 second_roll=12", "lost"),
        ("option=comb roll=1 second_roll=12", "discovery"),
        ("option=forage terrain=caves roll=1 second_roll=4", "encounter"),
    ],
)
def test_each_option_keeps_its_own_die(inputs, result):
    assert figures(f"hex-encounter {inputs}")["result"] == result


@pytest.mark.parametrize(("roll", "mood"), [(2, "angry"), (4, "wary"), (7, None)])
def test_disposition_is_higher_for_a_lighter_encounter(roll, mood):
    assert figures(f"hex-encounter roll={roll} disposition=1")["disposition"] == mood


@pytest.mark.parametrize(
    ("inputs", "weather"),
    [
        ("", "harsh sun"),
        ("night=yes", "cold mist"),
        ("phase=rest", "cold mist"),
        ("phase=rest by_day=yes", "harsh sun"),
    ],
)
def test_weather_follows_the_terrain_by_day_and_the_night_chart_after_dark(inputs, weather):
    assert figures(f"hex-encounter terrain=desert weather=4 {inputs}")["weather"] == weather


def test_each_watch_rolls_on_the_night_chart():
    call = "hex-encounter phase=rest watch=2:1 watch=5"
    assert answer(call).headline == "Watch 1: Encounter (Wary). Watch 2: Nothing."


def test_a_barred_option_is_refused_with_its_rule():
    problem = refusal("hex-encounter option=forage mounted=yes")
    assert (problem.name, problem.rule) == ("option", "hex/forage")


def test_the_allowed_options_stand_side_by_side():
    table = answer("hex-encounter option=hurry night=yes").panels[0]
    assert [row[0] for row in table.rows] == ["Normal", "Hurry", "Cautious", "Comb"]
    assert table.rows[table.marked][2].chance == 1 - Fraction(8, 12) ** 2


def test_a_lost_result_leads_to_the_check_with_the_terrain_and_the_hour():
    link = answer("hex-encounter terrain=ocean night=yes roll=1").lead[1].actions[0]
    assert (link.calculator, dict(link.pairs)) == ("hex-lost", {"terrain": "ocean", "night": "yes"})


@pytest.mark.parametrize("seed", range(5))
def test_one_tap_rolls_every_die(seed):
    entered = tapped("hex-encounter option=hurry", "Roll everything", seed)
    assert entered.event
    assert entered.weather
    camp = tapped("hex-encounter phase=rest", "Roll everything", seed)
    assert [bool(watch.event()) for watch in camp.watch] == [True, True]
    assert tapped("hex-encounter weather=3", "Next hex, same weather", seed).weather == 3


def test_the_weather_holds_through_any_change_of_terrain():
    moved = after(form("hex-encounter terrain=forest weather=4"), ("set", "terrain", "grassland"))
    onward = tap(moved, moved.solve().lead[0].actions[1])
    further = after(onward, ("set", "terrain", "desert"))
    assert [figure(each, "weather") for each in (moved, onward, further)] == ["fog"] * 3
    assert further.solve().steps[0].basis == "ruling"
    assert figure(after(further, ("set", "weather", "4")), "weather") == "harsh sun"


@pytest.mark.parametrize(
    ("inputs", "edit", "cleared"),
    [
        ("roll=2 disposition=8", ("set", "roll", "3"), "disposition"),
        ("option=hurry roll=2 second_roll=3 disposition=8", ("roll", "second_roll"), "disposition"),
        ("option=hurry roll=2 second_roll=3", ("roll", "roll"), "second_roll"),
        ("weather=4", ("set", "night", "yes"), "weather"),
        ("weather=4", ("set", "phase", "rest"), "weather"),
    ],
)
def test_no_die_is_read_again_for_a_later_roll(inputs, edit, cleared):
    assert after(form(f"hex-encounter {inputs}"), edit).values[cleared] is None


def test_a_watch_rolled_anew_needs_a_new_disposition():
    camp = after(form("hex-encounter phase=rest watch=1:8"), ("set", "watch.0.roll", "2"))
    assert camp.watch[0].disposition is None


def test_a_die_is_typed_as_it_shows_its_highest_face(housed):
    chart = 'hex.charts.encounter = [{low = 1, high = 100, kind = "nothing", text = "Calm"}]'
    assert form("hex-encounter roll=00", housed(chart)).roll == 100
    assert form("hex-encounter roll=0", housed(chart.replace("100", "10"))).roll == 10


def test_a_chart_is_called_a_sample_until_house_rules_replace_it(housed):
    book = housed('hex.charts.encounter = [{low = 1, high = 20, kind = "nothing", text = "Calm"}]')
    weather, encounter = answer("hex-encounter weather=1 roll=20", book).steps
    assert "sample" in weather.text
    assert "your table's own" in encounter.text


def test_weather_is_rolled_with_its_own_charts_die(housed):
    book = housed(
        'hex.terrain.tundra = 4\nhex.charts.weather.sky = [{low = 1, high = 20, text = "Wind"}]'
    )
    assert figures("hex-encounter terrain=sky weather=20", book)["weather"] == "wind"
    assert figures("hex-encounter terrain=tundra weather=6", book)["weather"] == "foul"
    assert refusal("hex-encounter terrain=tundra weather=7", book).name == "weather"


@pytest.fixture
def woods(housed):
    return housed("""
        [hex.charts]
        encounter_in.forest = "2 Lost\\n3-5 1d4+1 Pidgey (lighter)\\n6-12 Nothing"
        encounter_in.desert = "01-00 Nothing"
        night_encounter_in.forest = "3-17 2d4 Hoothoot, d6 Zubat\\n18 Nothing"
        weather.forest = "2-12 Rain for 1d6 hours"
        disposition = "2-7 Wary\\n8-12 Stays d4 rounds"
    """)


def test_a_terrain_rolls_on_its_own_chart_with_its_own_dice(woods):
    forest = form("hex-encounter terrain=forest", woods)
    assert figure(forest, "encounter_chance") == Fraction(9, 36)
    assert "roll 2d6 on your table's own Forest Random" in forest.solve().steps[1].text
    assert forest.throw("roll").name == forest.throw("weather").name == "2d6"
    assert figures("hex-encounter roll=1", woods)["result"] == "lost"
    assert form("hex-encounter terrain=desert roll=00", woods).roll == 100


@pytest.mark.parametrize(
    ("inputs", "name", "words"),
    [
        ("roll=1", "roll", "from 2 to 12"),
        ("weather=1", "weather", "from 2 to 12"),
        ("roll=3 disposition=1", "disposition", "from 2 to 12"),
        ("roll=3 number=5", "number", "d4 shows 1 to 4, not 5"),
        ("phase=rest watch=2", "watch", "from 3 to 18"),
        ("phase=rest watch=9:number=1", "watch", "Watch 1: 2d4 shows 2 to 8, not 1"),
    ],
)
def test_a_total_that_the_dice_cannot_show_is_refused(woods, inputs, name, words):
    problem = refusal(f"hex-encounter terrain=forest {inputs}", woods)
    assert problem.name == name
    assert words in problem.message


def test_the_dice_in_a_row_are_inputs(woods):
    dice = "weather=7 sky_number=5 roll=4 number=2 disposition=12 mood_number=1"
    met = answer(f"hex-encounter terrain=forest {dice}", woods)
    assert met.headline == "An Encounter: 3 Pidgey, Stays 1 rounds. Weather: Rain for 5 hours."
    assert met.lead[1].lines == ["3 Pidgey"]
    unrolled = form("hex-encounter terrain=forest roll=4", woods)
    assert unrolled.solve().lead[1].lines == ["1d4+1 Pidgey"]
    assert {"number", "number_2"} - set(unrolled.hidden()) == {"number"}


@pytest.mark.parametrize("inputs", ["option=hurry", "phase=rest"])
def test_one_tap_rolls_the_dice_in_the_rows_too_and_the_address_keeps_them(woods, inputs):
    for seed in range(10):
        rolled = tapped(f"hex-encounter terrain=forest {inputs}", "Roll everything", seed, woods)
        result = rolled.solve()
        assert not [
            step for step in result.steps if "Roll the row" in step.text or "not used" in step.text
        ]
        assert type(rolled)(woods, shared_pairs(rolled)).solve().steps == result.steps


def test_a_camp_asks_for_its_terrain_once_that_matters(woods):
    assert "terrain" in form("hex-encounter phase=rest").hidden()
    camp = form("hex-encounter phase=rest terrain=forest watch=17:2:number=8:number_2=1", woods)
    assert "terrain" not in camp.hidden()
    assert camp.solve().lead[1].lines == ["Watch 1: 8 Hoothoot, 1 Zubat"]
    assert camp.watch[0].chip().label == "Encounter (Wary)"
    assert not after(camp, ("set", "terrain", "ocean")).watch


def test_a_roll_is_not_read_again_on_another_terrains_chart(woods):
    met = form("hex-encounter terrain=forest roll=4 number=2", woods)
    moved = after(met, ("set", "terrain", "ocean"))
    assert (moved.roll, moved.number) == (None, None)
    assert after(met, ("set", "roll", "5")).number is None
    assert after(form("hex-encounter roll=4", woods), ("set", "terrain", "ocean")).roll == 4


def test_a_trips_advice_gives_the_odds_where_the_party_hurries(woods):
    trip = form("hex-trip speed=3 eats=1 stock=0 hex=forest hex=forest hex=forest", woods)
    assert (
        "On your table's Forest chart, an Encounter goes from 25% to" in trip.advice()[0].lines[1]
    )


def test_a_d66_is_rolled_and_stepped_through_the_totals_that_it_shows():
    book = with_texts(BOOK, (("hex.charts.encounter", "d66\n11-36 Zubat\n41-66 Nothing"),))
    kind = find_calculator("hex-encounter")

    def after(edit, seed=0):
        return dict(edited(kind(book, [("roll", "16")]), None, edit, Random(seed)).pairs)["roll"]

    assert after(Edit("step", "roll", "1")) == "21"
    assert {*"".join(after(Edit("roll", "roll"), seed) for seed in range(40))} == {*"123456"}
    assert "each digit from 1 to 6" in kind(book, [("roll", "17")]).problems[0].message
