"""Watch travel's calculators, play, the GM's header and the players' link agree."""

from random import Random

import pytest

from tallgrass.games.watch.inputs import FILLERS
from tallgrass.games.watch.party import alive, food_days
from tallgrass.rules.watch.camping import rest_of_day
from tests.campaign.agreeing import figures_of, filled, header, players_see
from tests.campaign.table import Table
from tests.readings import reading
from tests.support import BOOK, answer

BOOKS = {
    "ours": BOOK,
    "lasting": reading("watch.bandage_lasts"),
    "housed": reading(
        values={
            "watch.march.hours": 6,
            "watch.march.fatigue": 2,
            "watch.watchman.in_a_row": 3,
            "watch.rations.trainer": 2,
            "watch.rations.free_watches": 0,
        }
    ),
}
at_random = pytest.mark.parametrize(
    ("book", "seed"),
    [pytest.param(book, n, id=f"{name}-{n}") for name, book in BOOKS.items() for n in range(3)],
)


def random_table(dice, book):
    """Some are tired, some ride, and one may be dead. The first Trainer is alive."""
    table = Table(book=book, game="watch")
    mount = table.add("pokemon", overland=dice.randint(3, 9)) * (dice.random() < 0.5)
    trainers = [
        table.add("trainer", overland=dice.randint(4, 9), rides=dice.choice([mount, ""]))
        for _ in range(dice.randint(1, 3))
    ]
    others = trainers[1:] + [
        table.add("pokemon", out=dice.choice(["yes", "yes", "no"]), overland=dice.randint(3, 9))
        for _ in range(2)
    ]
    for member in dice.sample([trainers[0], *others], 2):
        table.set(f"tallies.{member}", fatigue=dice.randint(1, 3))
    if dice.random() < 0.4:
        table.set(f"tallies.{dice.choice(others)}", injuries=10)
    return table.set("watch", rations=dice.randint(0, 30), bandages=dice.randint(0, 3))


def partway(dice, book):
    table = random_table(dice, book)
    return table.play(*dice.choice([(), ["travel"], ["camp"], ["travel"] * 3, ["travel", "camp"]]))


def to_nightfall(table, book):
    """Finish the day's march, if the party is on the road, and then camp."""
    while rest_of_day(book.watch, state := table.campaign.watch).watches:
        in_camp = state.hours_stopped and state.watches
        marching = not in_camp and state.hours_marched < book.watch.march.hours
        table.play("travel" if marching else "camp")
    return table


def march(table, book, results):
    """Play a day's march and then a forced hour for each result, which every Trainer gets."""
    while table.campaign.watch.hours_marched < book.watch.march.hours:
        table.play("travel")
    trainers = [m for m in alive(book, table.campaign) if m.is_trainer]
    for passed in results:
        ranks = {m.id: max(m.survival, m.athletics) for m in trainers}
        table.play("travel", **{f"march_{m}": n * (6 if passed else 1) for m, n in ranks.items()})
    return table.campaign.watch


@at_random
def test_the_rota_ends_with_the_fatigue_that_play_does(book, seed):
    table = partway(Random(seed), book)
    rota = filled(table, "watch-rota", book=book)
    night = to_nightfall(table, book).campaign
    played = {m.name: night.watch.of(m.id).fatigue for m in alive(book, night)}
    planned = dict(zip((p.name for p in rota.person), figures_of(rota)["fatigue"], strict=True))
    assert dict.fromkeys(played, 0) | planned == played
    assert figures_of(rota)["unwatched"] == []


@at_random
def test_the_rations_are_those_of_the_header_and_of_the_nights_meal(book, seed):
    table = partway(Random(seed + 10), book)
    planned = figures_of(filled(table, "watch-rations", book=book))
    assert planned["days_fed"] == (days := food_days(book, table.campaign))
    assert (f"food for {days} day" if days else "short of food") in header(table)
    assert to_nightfall(table, book).play("eat").campaign.watch.rations == planned["stock_left"]


@at_random
def test_the_players_link_has_the_headers_food(book, seed):
    table = partway(Random(seed + 10), book)
    assert players_see(table, book).food.days == food_days(book, table.campaign)


@at_random
def test_a_forced_march_goes_as_far_as_in_play(book, seed):
    dice = Random(seed + 20)
    table = random_table(dice, book).set("watch", dc_modifier=-6, terrain_factor="3/4")
    table.add("pokemon", out="yes", overland=9)  # so that nobody stands Watches in a row
    for member in table.campaign.members:
        if member.kind == "trainer":
            table.set(f"member.{member.id}", athletics=4)
    first, results = book.watch.march.hours + 1, [dice.random() < 0.4 for _ in range(3)]
    rolls = [("roll", 24 if passed else 4) for passed in results]
    planned = figures_of(filled(table, "watch-march", [("hours", first + 2), *rolls], book))
    pace = figures_of(filled(table, "watch-pace", book=book))
    assert table.play("travel").campaign.watch.miles == pace["miles_per_watch"]
    assert (march(table, book, results).miles, planned["dcs"]) == (planned["miles"], [7, 10, 13])


@at_random
def test_recovery_takes_as_many_watches_as_in_play(book, seed):
    dice, table = Random(seed), Table(book=book, game="watch")
    tired, *_ = table.add("pokemon"), table.add("trainer"), table.add("trainer")
    table.set(f"tallies.{tired}", fatigue=3).set("watch", bandages=dice.randint(0, 2)).play("camp")
    planned = figures_of(filled(table, "watch-recovery", [("rest", 8)], book))
    assert table.play("camp", "camp").campaign.watch.of(tired).fatigue == planned["fatigue_left"]


@pytest.fixture
def table():
    table = Table(game="watch")
    table.mira, table.tomas = (table.add("trainer", name=name) for name in ("Mira", "Tomas"))
    return table


def test_two_trainers_and_two_pokemon_out_eat_twelve_rations_in_three_days(table):
    for _ in range(2):
        table.add("pokemon", out="yes")
    table.set(f"tallies.{table.add('trainer')}", injuries=10).set("watch", rations=12)
    assert food_days(BOOK, table.campaign) == 3
    assert figures_of(filled(table, "watch-rations"))["days_fed"] == 3


def test_todays_battles_are_not_eaten_for_again_on_later_days(table):
    table.set(f"tallies.{table.add('pokemon')}", battles=5).set("watch", rations=12)
    planned = figures_of(filled(table, "watch-rations"))
    assert (planned["rations"], planned["days_fed"]) == (6, 4)


@pytest.mark.parametrize(("use", "fatigue"), [("yes", [0, 1]), ("no", [0, 2])])
def test_the_rota_has_the_partys_bandages_if_it_uses_them(table, use, fatigue):
    table.set(f"tallies.{table.tomas}", fatigue=2).set("watch", bandages=1, use_bandages=use)
    planned = filled(table, "watch-rota", [("watches", 1), ("travel", "")])
    assert figures_of(planned)["fatigue"] == fatigue


@pytest.mark.parametrize(("rides", "miles"), [(False, 16 + 2 + 1), (True, 16 + 2 + 2)])
def test_a_pokemon_sets_the_pace_of_a_forced_march_but_makes_no_check(rides, miles):
    table = Table(game="watch")
    slow = table.add("pokemon", out="yes", overland=4, athletics=6)
    table.add("trainer", athletics=3, rides=slow * rides)
    table.add("trainer", athletics=3, rides=slow * rides)
    planner = filled(table, "watch-march", [("hours", 10), ("failed", 9), ("failed", 10)])
    assert (planner.rank, figures_of(planner)["fatigue"]) == ("3", 2)
    assert figures_of(planner)["miles"] == march(table, BOOK, [False, False]).miles == miles


def test_a_lone_trainer_is_told_that_a_forced_march_leaves_out_watches_in_a_row():
    table = Table(game="watch")
    table.add("trainer")
    assert "alone is not counted" in FILLERS["watch-march"](BOOK, table.campaign).note


def test_the_odds_of_a_forced_march_are_the_partys(table):
    table.add("pokemon", out="yes", overland=2)
    table.set(f"member.{table.mira}", survival=5)
    (link,) = filled(table, "watch-pace", [("miles", 10)]).solved().panels[1].actions
    planner = filled(table, link.calculator, link.pairs)
    assert (link.with_party, planner.rank, planner.led) == (True, "5", True)
    assert answer("watch-pace miles=30").panels[1].actions[0].pairs == [("hours", "10")]


def test_a_dead_trainers_pokemon_helps_nobody_forage(table):
    table.add("pokemon", table.tomas, out="yes", perception=4)
    table.set(f"tallies.{table.tomas}", injuries=10).set("watch", forage_dc=8)
    planned = figures_of(filled(table, "watch-forage", [("roll", 9)]))
    table.set("modes", forage="yes").play("travel", **{f"forage_{table.mira}": 9})
    assert table.campaign.watch.rations == planned["rations"] == 1
