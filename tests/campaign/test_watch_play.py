import json

import pytest

from tests.campaign.table import VERSION_1, Table


@pytest.fixture
def table():
    """Two Trainers with Overland 5, one Pokémon on the road, and one in its ball. No encounters."""
    table = Table(game="watch")
    table.mira, table.tomas = (table.add("trainer", name=name) for name in ("Mira", "Tomas"))
    table.corsola = table.add("pokemon", table.mira, name="Corsola", out="yes", perception=3)
    table.boxed = table.add("pokemon", table.tomas, athletics=6)
    return table.set("watch", rations=5).set("rule.watch.other_terrain.encounters", value=0)


def each(table, name):
    return [getattr(table.campaign.watch.of(m.id), name) for m in table.campaign.members]


def test_a_day_is_two_watches_on_the_road_and_a_night_in_camp(table):
    for _ in range(3):
        table.press("#play-main")
    assert table.shown("[data-figure]") == "2 0/6 24 – 2 0"
    assert each(table, "fatigue") == [0, 0, 0, 0]
    assert table.shown("#play-main strong") == "Travel for Watch 1"


def test_modes_and_terrain_set_the_miles(table):
    table.set("modes", cautious="yes", explore="yes").set("watch", terrain_factor="1/2")
    assert table.play("travel").campaign.watch.miles == 3 * 3 / 8 / 2 * 4


def test_each_trainer_checks_each_hour_of_a_forced_march(table):
    table.play("travel", "travel")
    for mira, tomas in [(12, 12), (12, 12)]:
        table.play("travel", **{f"march_{table.mira}": mira, f"march_{table.tomas}": tomas})
    assert "hour 10: each Trainer checks at DC 16" in table.shown("[data-event=march]")
    assert (each(table, "fatigue")[:2], each(table, "ticks")[:2]) == ([2, 2], [2, 2])
    assert table.campaign.watch.miles == 24 + 2 + 1


def test_a_failed_navigation_check_is_for_the_gm_alone(table):
    table.set("watch", navigation_dc=10).set("modes", hustle="yes")
    table.play("travel", **{f"navigation_{table.mira}": 12})
    assert "makes 9 against DC 10, and is off course" in table.shown("[data-event=navigation]")
    assert "Navigation" not in table.engine.recap(table.stored, today=False)["text"]


def test_foraging_goes_into_the_stock_once_a_day(table):
    table.set("modes", forage="yes")
    assert "Give the DC" in table.shown("#play-main")
    table.set("watch", forage_dc=8)
    table.play("travel", **{f"forage_{table.mira}": 9, f"forage_{table.tomas}": 7})
    assert "Mira and Corsola find 2 Rations" in table.shown("[data-event=forage]")
    assert table.play("travel").campaign.watch.rations == 7


def test_bandages_are_spent_on_fatigue(table):
    table.set(f"tallies.{table.tomas}", fatigue=2).set("watch", bandages=1).play("camp")
    assert (each(table, "fatigue")[1], table.campaign.watch.bandages) == (1, 0)


def test_camp_stays_chosen_and_a_day_has_six_watches(table):
    table.play("camp")
    for _ in range(5):
        assert table.main == "camp"
        table.press("#play-main")
    assert table.main == "eat"
    assert "No Watch is left" in table.press("[data-play=travel]").problem


def test_two_watches_in_a_row_bring_fatigue(table):
    for _ in range(2):
        table.set("rota", watchmen=[table.mira]).play("travel")
    assert each(table, "fatigue") == [1, 0, 0, 0]


def test_a_tenth_injury_is_told_before_and_after(table):
    table.set(f"tallies.{table.mira}", injuries=9).set("modes", hustle="yes")
    assert table.shown("#play-main small").startswith("Mira has 10 Injuries, and is dead.")
    assert "is dead" in table.play("travel").shown("[data-event=injury]")
    assert each(table, "injuries") == [10, 1, 1, 0]


def test_the_day_ends_with_rations_for_extra_watches_and_battles(table):
    table.play("travel", "travel")
    for fighters in ([table.corsola, table.boxed], [table.boxed]):
        table.set("battle", fighters=fighters).play("battle")
    table.play("find", "eat")
    assert (table.campaign.watch.rations, table.campaign.watch.day) == (5 - 2 - 1 - 1, 2)
    assert (each(table, "exp"), each(table, "battles")) == ([1, 1, 0, 0], [0, 0, 0, 0])


@pytest.mark.parametrize("trainers", [1, 2])
def test_the_food_lasts_as_long_as_the_headline_says_all_day(trainers):
    table = Table(game="watch")
    for kind in ["trainer"] * trainers + ["pokemon"] * 3:
        table.add(kind, **{"out": "yes"} if kind == "pokemon" else {})
    table.set("watch", rations=20)
    said = []
    while "short" not in (headline := table.reply["parts"]["headline"]):
        said.append((table.campaign.day, headline))
        table.press("#play-main")
    last = table.campaign.day - 1
    assert last == {1: 3, 2: 4}[trainers]
    assert all(f"food for {last - day + 1} day" in headline for day, headline in said)


def test_the_dead_take_no_part(table):
    table.set(f"member.{table.mira}", overland=1, survival=6)
    table.set(f"tallies.{table.mira}", injuries=10).set(f"tallies.{table.tomas}", injuries=2)
    assert "Dead: Mira" in table.shown(".tg-play__status")
    assert "Injuries: Tomas 2" in table.shown(".tg-play__status")
    assert "Mira" not in table.shown("#play-choices")
    table.journal.clear()
    table.set("modes", hustle="yes").play("travel", "find", "eat")
    assert "Mira" not in "".join(table.journal)
    assert (each(table, "injuries")[:2], each(table, "exp")[:2]) == ([10, 3], [0, 1])
    assert table.campaign.watch.miles > 12


def test_version_1s_day_of_ten_watches_ends_with_a_night():
    old = json.loads(VERSION_1.read_text("utf-8")) | {"game": "watch"}
    old["watch"] |= {"watches": 10, "hours_marched": 40, "hours_stopped": 0}
    table = Table(json.dumps(old))
    assert table.shown("[data-figure=watches]") == "10"
    assert table.press("#play-main").shown("#play-main strong") == "Travel for Watch 1"


def test_a_tally_takes_an_amount_and_the_journal_records_each_overwriting(table):
    for typed in ("4", "+3", " −2"):
        table.set(f"tallies.{table.mira}", fatigue=typed)
    assert table.shown("[data-event=adjusted]") == "Fatigue −2 (Mira), now 5."
    table.tap("open", "party", f"member:{table.mira}")
    assert "from 0" in table.tap("set", f"tallies.{table.mira}.fatigue", "-6").problem
    table.tap("open", "play").set("watch", rations=9, navigation_dc=12)
    assert table.shown("[data-event=adjusted]") == "Rations +4, now 9."


def test_an_amount_that_was_closed_is_forgotten(table):
    table.tap("open", "", "figure:rations").set("amount", by=7).tap("open", "", "")
    assert table.tap("open", "", "figure:miles").page.select_one("#amount-by")["value"] == ""


@pytest.mark.parametrize("on", ["yes", "no"])
def test_a_bandages_hours_can_be_set_while_bandages_last(table, on):
    table.set("rule.watch.reading.bandage_lasts", value=on)
    table.tap("open", "party", f"member:{table.mira}")
    assert bool(table.page.select("[name$=bandage_left]")) == (on == "yes")
