"""Each other reading of hex travel, in the calculators, the planner and play."""

from itertools import product

import pytest

from tallgrass.calculators.panels import ToolLink
from tallgrass.campaign.party.inputs import party_edits
from tallgrass.rules.hex.advice import advise
from tallgrass.rules.hex.journey import travel
from tallgrass.rules.hex.moving import ImpassableError
from tallgrass.rules.hex.state import EndDay, Enter, Hex, State
from tallgrass.rules.hex.step import step
from tallgrass.rules.refusal import RefusedError
from tallgrass.slices import finished
from tests.campaign.table import Table
from tests.readings import reading
from tests.support import BOOK, after, answer, figure, figures, form, refusal

GUIDE, STRICT, NO_CAVES, HEADS, PAID = (
    reading(f"hex.{name}")
    for name in ("one_guide", "strict_cap", "no_cave_forage", "per_head", "lost_by_cost_paid")
)


def walker(book, speed=5):
    table = Table(book=book)
    table.add("trainer", overland=speed)
    return table.set("road", marked_route="yes")


def filled(book, table, call):
    calculator = form(call, book)
    return after(calculator, *party_edits(book, table.campaign, type(calculator))[0])


def working(call, book):
    return " ".join(step.text for step in answer(call, book).steps)


@pytest.mark.parametrize(("book", "cost"), [(BOOK, 3), (GUIDE, 2)])
def test_one_guide_with_naturewalk_is_enough(book, cost):
    table = walker(book)
    table.add("trainer", overland=5, naturewalk=["forest"])
    assert figure(filled(book, table, "hex-move terrain=forest"), "cost") == cost
    assert table.set("move", terrain="forest").play("enter").campaign.hex.points == 5 - cost


def test_a_guide_in_its_ball_guides_nobody():
    table = walker(GUIDE)
    table.add("pokemon", overland=5, naturewalk=["forest"])
    assert table.set("move", terrain="forest").play("enter").campaign.hex.points == 2


def test_a_strict_cap_makes_a_dear_hex_impassable_in_a_plan():
    trip = "hex-trip hex=caves hex=mountain speed="
    problem = refusal(f"{trip}4", STRICT)
    assert (problem.row, problem.rule) == (1, "hex/saving-points")
    assert "costs 10 MP, and at speed 4 you can hold only 8" in problem.message
    assert figures(f"{trip}5", STRICT) == figures(f"{trip}5")


def test_play_gives_the_reason_and_bars_each_option_past_the_cap():
    table = walker(STRICT, speed=2).set("move", terrain="mountain")
    assert "Mountain is impassable" in table.page.text
    barred = {box["value"] for box in table.page.select("[data-barred] input")}
    assert barred == set(BOOK.hex.option) - {"hurry"}
    assert table.set("move", option="hurry").play("enter").campaign.hex.terrain == "mountain"


def test_a_hex_too_dear_only_at_night_waits_for_day_under_the_cap():
    trip = form("hex-trip speed=2 hex=ocean hex=ocean swim=2 march=1", STRICT)
    assert trip.journey.arrival == (2, 1)
    assert trip.journey.nights[1].points == 2
    assert not any(leg.entered.saved_up for leg in trip.journey.legs)


def test_switching_the_strict_cap_on_ends_saving_up():
    party, peak = form("hex-trip speed=2").trip.party, Hex("mountain", "comb")
    saving = State(phase=2, points=8, earned_at=2, saving_up=True, saving_for=peak)
    with pytest.raises(ImpassableError):
        step(STRICT.hex, party, saving, Enter(peak))
    rested, _ = step(STRICT.hex, party, saving, EndDay("lodge"))
    assert (rested.points, rested.saving_up, rested.saving_for) == (2, False, None)


def searched(book, trip):
    remedy = finished(advise(book.hex, trip, travel(book.hex, trip))).remedy
    return None if remedy == "none helps" else remedy.options


@pytest.mark.parametrize("book", [STRICT, NO_CAVES], ids=["strict", "no caves"])
@pytest.mark.parametrize("rest", ["stock=0", "stock=3", "stock=2 march=1"])
def test_the_food_search_matches_a_brute_force(book, rest):
    hexes = "start_in=caves hex=caves hex=caves hex=grassland"
    trip = form(f"hex-trip speed=2 eats=3 survival=6 {hexes} {rest}", book).trip
    fed = []
    for options in product(book.hex.option, repeat=3):
        try:
            if not travel(book.hex, trip.with_options(dict(enumerate(options)))).short:
                fed.append(sum(option != "normal" for option in options))
        except RefusedError:
            continue
    changes = searched(book, trip)
    assert (None if changes is None else len(changes)) == (min(fed, default=0) or None)


def test_impassable_options_do_not_use_up_the_search():
    trip = form("hex-trip speed=2 eats=3 stock=58 survival=6" + " hex=forest" * 40, STRICT).trip
    changes = searched(STRICT, trip)
    assert set(changes.values()) == {"hurry"}
    assert not travel(STRICT.hex, trip.with_options(changes)).short


@pytest.mark.parametrize(
    "call", ["hex-move terrain=caves option=forage", "hex-trip hex=caves:forage"]
)
def test_nobody_forages_in_caves(call):
    assert "cannot be done in Caves (your table's reading)" in refusal(call, NO_CAVES).message


def test_foraging_is_barred_in_caves_and_nowhere_else():
    assert form("hex-move terrain=caves", NO_CAVES).barred()["option", "forage"] == "Not in Caves"
    assert figures("hex-move terrain=forest option=forage", NO_CAVES)["cost"] == 4.5
    assert walker(NO_CAVES).set("move", terrain="caves").page.select("[data-barred] [value=forage]")


def test_everyone_who_eats_takes_one_resource():
    party = "hex-food mini=1 huge=2 special=large:phototroph special=large:ergovore:herbivore"
    assert figures(party, HEADS)["per_day"] == 4
    assert "2 Huge × 1 = 2 (your table's reading)." in working(party, HEADS)


def test_a_saved_party_eats_by_head_in_a_plan_and_in_play():
    table = walker(HEADS).set("hex", stock=10)
    table.add("pokemon", size="gigantic")
    table.add("pokemon", size="mini")
    assert filled(HEADS, table, "hex-trip").eats == 3
    assert table.play("camp").campaign.hex.stock == 7


@pytest.mark.parametrize(
    ("inputs", "ours", "theirs"),
    [
        ("terrain=mountain paid=2", "expert", "novice"),
        ("terrain=grassland paid=2.5", "novice", "adept"),
        ("terrain=grassland paid=4", "novice", "expert"),
        ("terrain=forest", "adept", "adept"),
        ("terrain=forest paid=2 night=yes", "expert", "adept"),
        ("terrain=grassland night=yes", "adept", "expert"),
        ("terrain=mountain night=yes", "master", "expert"),
    ],
)
def test_the_cost_paid_sets_the_lost_difficulty_up_to_expert(inputs, ours, theirs):
    assert [figures(f"hex-lost {inputs}", b)["difficulty"] for b in (BOOK, PAID)] == [ours, theirs]


def test_the_cost_paid_is_asked_for_only_where_it_counts():
    assert ["paid" in form("hex-lost", book).hidden() for book in (BOOK, PAID)] == [True, False]


def test_play_remembers_what_the_hex_cost():
    table = walker(PAID).set("move", terrain="grassland", option="comb").play("enter")
    assert figure(filled(PAID, table, "hex-lost"), "difficulty") == "expert"
    table.set("hex", lost="yes").set("check", dc=17).play("compass")
    assert table.campaign.hex.lost_dc.expert == 17
    moved_by_hand = table.set("hex", terrain="forest")
    assert figure(filled(PAID, moved_by_hand, "hex-lost"), "difficulty") == "adept"


@pytest.mark.parametrize(
    ("switch", "words"),
    [
        ("all_phases", "3 phases a day, then rests"),
        ("round_up", "cost is rounded up"),
        ("one_guide", "Naturewalk is enough"),
        ("strict_cap", "past that, for any hex"),
        ("per_head", "whatever the Size"),
    ],
)
def test_a_plan_says_which_steps_are_the_tables_reading(switch, words):
    trip = "hex-trip speed=2 eats=2 stock=20 naturewalk_in=forest" + " hex=forest" * 5
    assert f"{words} (your table's reading)." in working(trip, reading(f"hex.{switch}"))
    assert "table's reading" not in working(trip, BOOK)


def test_a_lost_roll_hands_its_cost_to_the_check_where_that_counts():
    call = "hex-encounter terrain=forest night=yes roll=1"
    links = [
        dict(link.pairs)
        for book in (BOOK, PAID)
        for panel in answer(call, book).lead
        for link in getattr(panel, "actions", ())
        if isinstance(link, ToolLink)
    ]
    assert [link.get("paid") for link in links] == [None, "4"]
