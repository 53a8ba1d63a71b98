import subprocess
import sys

import pytest

from tallgrass.calculators.panels import Table
from tallgrass.forms.address import read_query
from tallgrass.games.hex.calculators.trip import HexTrip
from tallgrass.render.calculator import markup, parts
from tests import support
from tests.campaign.table import LINKS
from tests.support import BOOK, after, answer, figures, form, refusal, tap

TRIP = (
    "hex-trip speed=5 eats=17.5 stock=30 hex=grassland hex=grassland hex=forest:river hex=forest "
    "hex=wetlands hex=forest hex=mountain"
)
FED = "hex-trip eats=6 stock=30"


@pytest.mark.parametrize(
    ("call", "expected"),
    [
        (TRIP, dict(cost=22, day=3, phase=1, km=70, food_needed=35, stock_left=0, short=5)),
        (f"{TRIP} march=1", dict(cost=23, day=2, phase=2, food_needed=0)),
        (f"{TRIP} day_phases=3", dict(day=2, phase=2, stock_left=12.5)),
        (f"{TRIP} lodge=2", dict(day=3, food_needed=17.5, short=0)),
        (f"{FED} speed=4 hex=caves hex=mountain", dict(cost=16, day=2, phase=2)),
        (f"{FED} speed=5 hex=caves hex=mountain hex=grassland", dict(cost=18, day=3, phase=1)),
        (
            f"{FED} speed=5 hex=caves hex=mountain:river hex=grassland",
            dict(cost=20, day=3, phase=1),
        ),
        (f"{FED} speed=6 swim=3 hex=grassland hex=ocean hex=ocean", dict(cost=10, day=2, phase=1)),
        (f"{FED} hex=caves hex=caves hex=grassland", dict(cost=6 + 3 + 4)),
        (f"{FED} 'hex= River : ROUTE=1,5 : Forest:hurry'", dict(cost=1.25)),
        (f"{FED} round_up=yes hex=forest:hurry hex=forest:cost=2.5:river", dict(cost=4.5)),
        (f"{FED} speed=1 hex=mountain:comb", dict(day=5, phase=2, stock_left=6)),
        (FED, dict(cost=0, day=None, phase=None, km=0, stock_left=30)),
    ],
)
def test_worked_trips(call, expected):
    assert expected.items() <= figures(call).items()


def test_a_short_meal_stays_short_whatever_is_foraged_later():
    found = figures(
        "hex-trip speed=3 eats=4 stock=1 survival=9 hex=forest hex=forest hex=forest:forage"
    )
    assert (found["short"], found["stock_left"]) == (3, 9)


def test_forage_is_dropped_at_night_and_the_answer_says_so():
    call = "hex-trip speed=4 survival=9 march=1 hex=forest hex=mountain hex=forest:forage"
    assert {"cost": 12, "phase": 3, "stock_left": 0}.items() <= figures(call).items()
    assert any("Forage is dropped" in step.text for step in answer(call).steps)


@pytest.mark.parametrize(
    ("extra", "line"),
    [
        ("", "You arrive on day 3, phase 1. Food runs 5 short on night 2."),
        ("lodge=1", "You arrive on day 3, phase 1. Food lasts, with 12½ left."),
        (
            "march=1",
            "You arrive on day 2, phase 2. "
            "Marching costs 1 Mind Damage each, and 1 Body for all who eat.",
        ),
    ],
)
def test_the_one_line(extra, line):
    assert answer(f"{TRIP} {extra}").headline == line


def test_the_table_gives_points_rolls_and_damage_by_day():
    (table,) = (panel for panel in answer(TRIP).panels if isinstance(panel, Table))
    rolls = "3 weather\n3 encounter\n2 Watch"
    assert table.rows == [
        ["1", "10 gained\n8 paid\n2 saved", rolls, "–"],
        ["2", "10 gained\n9 paid\n3 saved", rolls, "1 Body if unfed"],
        ["3", "5 gained\n5 paid", "1 weather\n1 encounter", "–"],
    ]


@pytest.mark.parametrize(
    ("inputs", "name", "words"),
    [
        ("hex=ocean", "swim", "Swim speed"),
        ("hex=forest hex=sky", "fly", "Hex 2"),
        ("hex=desert:forage", "hex", "in Desert"),
        ("hex=forest:forage mounted=yes", "hex", "on a mount"),
        ("hex=forest:hurry:comb", "hex", "twice"),
        ("hex=forest:desert", "hex", "twice"),
        ("hex=hurry", "hex", "Terrain is missing"),
        ("hex=forrest", "hex", "Is it “forest”?"),
        ("hex=forest march=1 day_phases=3", "march", "night march"),
        ("hex=forest march=1 lodge=1", "lodge", "both"),
        ("hex=forest speed=0", "speed", "from ½"),
        ("hex=forest:cost=1000 " * 4 + "speed=0.5", "hex", "3000 days"),
        pytest.param("hex=forest " * 1001, "hex", "limit of 1000", id="too long"),
    ],
)
def test_refusals(inputs, name, words):
    problem = refusal(f"hex-trip {inputs}")
    assert problem.name == name
    assert words in problem.message


@pytest.mark.parametrize(
    ("inputs", "starving", "food_needed"),
    [
        ("special=large:ergovore special=large:ergovore", 2, 18),
        ("special=large:ergovore current=yes", 0, 18),
        ("special=large:ergovore:herbivore", 0, 18 + 3 * 3),
        # The party goes in on day 1, so days 2 and 3 are spent wholly in Caves.
        ("special=small:phototroph", 1, 18),
        ("special=small:phototroph:herbivore", 0, 18 + 2),
        ("special=small:phototroph sun_in_caves=yes", 0, 18),
        ("special=small:terravore", 0, 18),
    ],
)
def test_special_diets_eat_on_top_or_starve_whatever_the_stock(inputs, starving, food_needed):
    found = figures(f"{FED} speed=3 {inputs} " + "hex=caves " * 6)
    assert (found["day"], found["starving"], found["food_needed"]) == (4, starving, food_needed)


def test_starving_is_the_headline_and_shows_as_damage():
    starved = answer(f"{FED} speed=2 swim=2 special=small:terravore " + "hex=ocean " * 4)
    assert (
        starved.headline == "You arrive on day 4, phase 2. 1 creature starves, for 2 Body Damage."
    )
    assert [row[-1] for row in starved.panels[1].rows] == ["–", *["1 Body if starving"] * 2, "–"]
    assert starved.tone == "warn"


def test_a_trip_starts_from_where_the_party_stands():
    start = "start_day=9 start_phase=2 points=3 points_speed=5 start_in=caves"
    found = figures(f"{FED} speed=2 swim=8 {start} hex=ocean")
    # 3 points at Overland 5 are 4½ at Swim 8, and the cave mouth makes the Ocean cost 8.
    assert (found["cost"], found["day"], found["phase"], found["food_needed"]) == (8, 10, 1, 6)


@pytest.mark.parametrize("edits", [[("set", "hex")], [("open", "hex", "0"), ("remove", "hex")]])
def test_marches_and_lodgings_go_with_the_last_hex(edits):
    emptied = support.after(form("hex-trip hex=forest march=1 lodge=2"), *edits)
    assert (emptied.hex, emptied.march, emptied.lodge) == ((), (), ())


def test_a_trip_of_five_hundred_hexes():
    assert figures("hex-trip speed=3 " + "hex=forest " * 500)["day"] == 250


def tapped(call, label):
    calculator = form(call)
    (note,) = calculator.advice()
    (button,) = (action for action in note.actions if action.label.startswith(label))
    return note, tap(calculator, button)


@pytest.mark.parametrize("label", ["Apply", "Buy 5"])
def test_one_tap_on_the_advice_feeds_everyone(label):
    note, after = tapped(TRIP, label)
    assert "Encounter goes from 33.3% to 55.6%" in note.lines[1]
    assert after.journey.short == 0


CAVES = (
    "hex-trip speed=5 eats=6 survival=12 special=small:phototroph hex=wetlands hex=forest "
    "hex=forest hex=caves hex=caves hex=caves hex=caves hex=forest hex=mountain hex=forest"
)


def test_advice_keeps_a_phototroph_from_a_whole_day_in_caves():
    _, after = tapped(f"{CAVES} stock=10", "Apply")
    assert not any(day.unfed for day in after.journey.days)


def test_a_creature_that_starves_on_a_full_pack_gets_advice_and_nothing_to_buy():
    call = "hex-trip speed=3 eats=1 stock=9 special=small:phototroph hex=forest" + " hex=caves" * 4
    note, after = tapped(f"{call} hex=forest", "Apply")
    assert "will feed 1 Small Phototroph: Hurry in" in note.lines[0]
    assert (len(note.actions), after.journey.starving) == (1, {})


def test_advice_never_keeps_a_starving_creature_a_day_longer_on_the_road():
    call = "hex-trip speed=3 eats=9 survival=30 hex=grassland:hurry" + " hex=desert:hurry" * 11
    assert tapped(call, "Apply")[1].journey.arrival[0] > figures(call)["day"]
    (note,) = form(f"{call} special=small:ergovore").advice()
    assert [button.label for button in note.actions] == [f"Buy {figures(call)['short']}"]


@pytest.mark.parametrize("label", ["Apply", "Buy 1"])
def test_a_mini_on_an_empty_stock_gets_advice_though_no_meal_is_short(label):
    call = "hex-trip speed=3 survival=2 special=mini:herbivore" + " hex=forest" * 4
    assert (figures(call)["short"], form(call).journey.crumbless) == (0, [1])
    assert not tapped(call, label)[1].journey.end.harm


def test_advice_never_slows_a_party_into_a_march_set_for_after_arrival():
    hexes = "hex=forest hex=forest hex=mountain:hurry hex=desert"
    _, after = tapped(f"hex-trip speed=3 eats=9 survival=20 march=2 {hexes}", "Apply")
    assert {night.stay for night in after.journey.nights.values()} == {"camp"}
    assert after.journey.short == 0


@pytest.mark.parametrize(("hexes", "words"), [(9, "No change of options"), (41, "up to 40 hexes")])
def test_advice_says_how_much_to_buy_when_it_finds_no_other_way(hexes, words):
    call = "hex-trip speed=3 eats=2 " + "hex=desert " * hexes
    note, after = tapped(call, "Buy")
    assert f"Buy {figures(call)['short']} more" in note.lines[0]
    assert words in " ".join(note.lines)
    assert (after.journey.short, after.journey.end.stock) == (0, 0)


def test_the_planner_imports_no_odds_library():
    code = "import sys, tallgrass.games.hex.calculators.trip"
    code += "; print('icepool' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "False"


def test_the_examples_hexes_say_so_until_they_are_changed():
    def drawn(trip):
        return markup(parts(trip, trip.solve(), (), LINKS)["inputs"])

    example = HexTrip(BOOK, read_query(HexTrip.about.example))
    assert "This is an example" in drawn(example)
    assert "This is an example" not in drawn(after(example, ("add", "hex", "desert")))
