"""Watch travel's play and its trip planner agree, from the start and from midway."""

from dataclasses import replace
from fractions import Fraction
from random import Random

import pytest

from tallgrass.calculators import find_calculator
from tallgrass.calculators.layers import flat
from tallgrass.campaign.players.inputs import link_layer
from tallgrass.campaign.players.shown import written
from tallgrass.campaign.store.file import write_campaign
from tallgrass.games.watch.fields import MODES
from tallgrass.rules.region import Bearings, Region
from tallgrass.rules.watch.events import Ate, Foraged, Hustled, Marched
from tests.campaign.agreeing import figures_of, filled, players_see
from tests.campaign.table import Table
from tests.readings import reading
from tests.support import BOOK

# A plan has no weather to come and no getting lost, so at these tables there is none.
_FAIR = {f"watch.terrain.{name}.navigation_dc": 1 for name in BOOK.watch.terrain} | {
    "watch.weather.sheltered": list(BOOK.watch.terrain),
    "watch.mode.hustle.navigation": 0,
    "watch.health.dead": 1000,
    **{f"watch.terrain.{name}.encounters": 0 for name in BOOK.watch.terrain},
    "watch.other_terrain.encounters": 0,
}
_HOUSED = {
    "watch.march.hours": 10,
    "watch.time.watch_hours": 3,
    "watch.watchman.in_a_row": 3,
    "watch.rations.trainer": 2,
    "watch.rations.free_watches": 0,
    "watch.forage.hours": 2,
}
FAIR = reading(values=_FAIR)
BOOKS = {"ours": FAIR, "housed": reading("watch.bandage_lasts", values=_FAIR | _HOUSED)}


def random_table(dice, book):
    table = Table(book=book, game="watch")
    mount = table.add("pokemon", overland=dice.randint(5, 9)) * (dice.random() < 0.4)
    for _ in range(dice.randint(2, 4)):
        who = table.add("trainer", overland=dice.randint(4, 9), rides=dice.choice([mount, ""]))
        table.set(f"tallies.{who}", fatigue=dice.choice([0, 0, 1, 3]))
    for _ in range(2):
        table.add("pokemon", out=dice.choice(["yes", "no"]), overland=dice.randint(4, 9))
    return table.set(
        "watch", rations=dice.randint(0, 20), bandages=dice.randint(0, 2), forage_dc=12
    )


def random_leg(dice, modes):
    terrain = dice.choice(["", "terrain=road", "terrain=grassland", "terrain=forest"])
    factor = dice.choice(["", "", "factor=2/3", "factor=3/2"])
    miles = str(Fraction(dice.randint(1, 30), 2))
    return ":".join(filter(None, [miles, terrain, factor, *dice.sample(modes, dice.randint(0, 1))]))


def follow(table, *legs):
    reply = table.store(table.engine.send(table.stored, "watch-trip", [("leg", t) for t in legs]))
    table.draw()
    return reply


def go_on(table):
    """Tap the large button, and give what it brought, by kind."""
    table.press("#play-main")
    return lambda kind: [event for event in table.events if isinstance(event, kind)]


@pytest.mark.slow
@pytest.mark.parametrize(("name", "seed"), [(name, n) for name in BOOKS for n in range(12)])
def test_the_days_miles_meals_injuries_and_checks_are_the_same_both_ways(name, seed):
    dice, book = Random(seed), BOOKS[name]
    table, forages = random_table(dice, book), seed % 2
    modes = [mode for mode in MODES if forages or mode != "forage"] + ["forage"] * 3 * forages
    follow(table, *(random_leg(dice, modes) for _ in range(5)))
    whole = filled(table, "watch-trip", book=book).journey

    plans, played = [], {}
    while table.campaign.watch.to_go:
        day = played.setdefault(table.campaign.watch.day, [0, None, 0, []])
        plans.append(figures_of(filled(table, "watch-trip", book=book)))
        brought = go_on(table)
        day[0] += sum(event.miles for event in brought(Marched))
        day[1] = next((event.needed for event in brought(Ate)), None)
        day[2] += bool(brought(Hustled))
        day[3] += {event.dc for event in brought(Foraged)}

    assert played == {
        day.number: [sum(p.leg.miles for p in day.parts), day.meal, day.injuries, day.checks]
        for day in whole.days
    }
    now = table.campaign.watch
    assert {plan["day"] for plan in plans} == {now.day}
    assert forages or {plan["left"] for plan in plans} == {now.rations}
    assert now.legs == ()


@pytest.fixture
def table():
    table = Table(book=FAIR, game="watch")
    table.add("trainer"), table.add("trainer")
    follow(table.set("watch", rations=9), "6:terrain=road", "9:terrain=forest:cautious", "30")
    return table


def test_a_leg_begins_within_the_watch_that_the_last_ends_in(table):
    assert table.shown("#trip") == "Trip: Forest Cautious in 6 miles"
    (marched,) = go_on(table)(Marched)
    assert (marched.miles, marched.terrains) == (6 + Fraction(9, 4), ("road", "forest"))
    assert table.page.select_one("[name='modes.cautious']").has_attr("checked")
    table.play("eat")
    assert table.page.select_one("[name='modes.cautious']").has_attr("checked")


def test_the_planner_has_the_weather_that_is_rolled_and_says_what_it_takes_the_rest_to_be():
    fair = reading(
        values=_FAIR | {"watch.weather.sheltered": [], "watch.charts.weather": "1-6 Dry"}
    )
    table = Table(book=fair, game="watch")
    table.add("trainer"), table.add("trainer")
    follow(table, "3", "40:terrain=road")
    planner = filled(table.set("watch", weather_factor="1/2"), "watch-trip", book=fair)
    played = {}
    while table.campaign.watch.to_go:
        day = table.campaign.watch.day
        played[day] = played.get(day, 0) + sum(event.miles for event in go_on(table)(Marched))
    assert played == {
        day.number: sum(p.leg.miles for p in day.parts) for day in planner.journey.days
    }
    assert played[1] < 16 < played[2]
    assert any("×½" in s.text and "still to be rolled" in s.text for s in planner.solved().steps)


def test_other_ground_holds_for_one_step_and_leaving_the_trip_for_good(table):
    assert go_on(table.set("watch", terrain="mountain"))(Marched)[0].miles == 3
    assert table.campaign.watch.terrain == "road"
    table.tap("do", "remove.legs")
    assert go_on(table)(Marched)[0].miles == 12
    assert table.campaign.watch.to_go == 30


def test_off_course_the_leg_does_not_end_and_the_players_link_is_the_same(table):
    link = players_see(table, FAIR)
    table.set("watch", lost="yes", to_go=41)
    assert players_see(table, FAIR) == link
    table.set("watch", hours_marched=7).play("travel")
    before = table.set("watch", lost="yes", to_go=30.5).campaign.watch
    after = table.play("travel").campaign.watch
    assert (after.to_go, after.terrain) == (30.5, "forest")
    assert after.miles - before.miles > 0.5


def test_a_players_link_fills_in_the_party_and_no_leg(table):
    given = link_layer(FAIR, written(players_see(table, FAIR)), "today", "watch-trip")
    assert "leg" in given.unknown
    planner = find_calculator("watch-trip")(FAIR, [*flat(given.texts), ("leg", "60")])
    assert planner.solved().headline == "You arrive on day 3. It takes 4 Rations, with 5 left."


def test_a_trip_with_no_miles_is_not_followed(table):
    assert follow(table, "0") == {"problem": "Add the trip's legs first."}
    assert table.campaign.watch.to_go == 45


def test_a_party_on_a_map_follows_the_map_instead(table):
    region = Region((".",)).with_terrain({"0101": "forest"})
    table.text = write_campaign(replace(table.campaign, region=region, bearings=Bearings("0101")))
    assert "on a map" in follow(table, "30")["problem"]
    assert not filled(table, "watch-trip", book=FAIR).leg


def test_the_planner_of_a_lost_party_has_the_miles_that_it_reckons_and_loses_none():
    def marched(navigation):
        table = Table(game="watch")
        guide = table.add("trainer", survival=2)
        follow(table, "30:terrain=road", "9:terrain=forest")
        table.play("travel", **{f"navigation_{guide}": navigation, "encounter_1": 100})
        return table, filled(table, "watch-trip").texts["leg"]

    (_, legs), (lost, reckoned) = marched(12), marched(2)
    assert legs == reckoned == ["18:terrain=road", "9:terrain=forest"]
    follow(lost, *reckoned)
    assert (lost.campaign.watch.lost, lost.campaign.watch.to_go) == (True, 39)
