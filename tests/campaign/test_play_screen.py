"""What the Play screen has in more than one game: mounts, and the day so far."""

import pytest

from tests.campaign.table import Table

TRAVEL = pytest.mark.parametrize("game", ["hex", "watch"])


def stable(game):
    table = Table(game=game)
    table.mira = table.add("trainer", name="Mira", overland=5)
    table.tomas = table.add("trainer", name="Tomas", overland=4)
    table.add("pokemon", table.mira, name="Riolu", overland=6)
    table.ponyta = table.add("pokemon", table.mira, name="Ponyta", overland=8)
    table.add("pokemon", table.tomas, name="Lapras", overland=2, swim=7)
    table.add("pokemon", name="Mudbray", overland=7)
    return table


def offered(table, trainer):
    chips = table.page.select(f"#ride-{trainer}-rides-group label")
    return [chip.get_text(": ", strip=True) for chip in chips]


@TRAVEL
def test_a_trainer_is_offered_their_team_strays_and_whatever_is_ridden(game):
    table = stable(game).press("#play-ride")
    assert offered(table, table.mira)[1:3] == ["Ponyta: Overland 8", "Riolu: Overland 6"]
    own = ["On foot: Overland 4", "Lapras: Overland 2, Swim 7", "Mudbray: Overland 7"]
    assert offered(table, table.tomas) == own
    table.set(f"ride.{table.mira}", rides=table.ponyta)
    assert offered(table, table.tomas) == [*own, "Ponyta: Overland 8"]


@TRAVEL
def test_mounting_is_told_and_shown_in_the_status(game):
    table = stable(game).press("#play-ride")
    table.set(f"ride.{table.mira}", rides=table.ponyta)
    assert table.shown("[data-event=mount]") == "Mira mounts Ponyta."
    assert "Mira rides Ponyta" in table.shown(".tg-play__status")
    assert "Overland 4" in table.shown(".tg-play__ride")
    table.set(f"ride.{table.tomas}", rides=table.ponyta)
    assert "Mira and Tomas ride" in table.shown(".tg-play__status")
    table.set(f"ride.{table.mira}", rides="")
    assert table.shown("[data-event=mount]") == "Mira gets off Ponyta."


def test_the_step_after_mounting_converts_the_points():
    table = stable("hex").play("phase")
    for trainer in (table.mira, table.tomas):
        table.set(f"ride.{trainer}", rides=table.ponyta)
    assert "4 MP become 8" in table.play("enter").shown("[data-event=points]")


def test_the_dead_neither_ride_nor_carry():
    table = stable("watch")
    table.set(f"ride.{table.mira}", rides=table.ponyta)
    for member in (table.ponyta, table.tomas):
        table.set(f"tallies.{member}", injuries=99)
    assert "rides" not in table.press("#play-ride").shown(".tg-play__status")
    assert "Ponyta" not in table.shown(".tg-play__ride")
    assert not offered(table, table.tomas)


def test_with_nothing_to_ride_the_picker_says_what_is_missing():
    table = Table().tap("open", "play").press("#play-ride")
    assert "add a Trainer and a Pokémon" in table.shown("#play-choices")


def test_whoever_began_a_watch_is_named_in_place_of_the_picker():
    table = stable("watch").play("travel", "travel")
    assert table.page.select("[name='rota.watchmen']")
    assert table.play("travel").campaign.watch.hour
    assert not table.page.select("[name='rota.watchmen']")
    assert table.shown("#on-watch strong") in ("Mira", "Tomas")


def test_the_days_earlier_steps_stand_under_the_last_newest_first():
    table = stable("watch").play("travel", "travel", "camp")
    earlier = table.page.select(".tg-play__earlier li")
    assert [step.text[:7] for step in earlier] == ["Watch 2", "Watch 1"]
    assert "GM only" in earlier[0].text
    assert not table.page.select(".tg-play__earlier [data-event]")
    assert not table.play("eat", "travel").page.select(".tg-play__earlier")


def test_a_day_longer_than_what_was_read_points_to_the_journal():
    table = stable("watch").play("travel", "travel", "camp")
    reply = table.engine.page(table.stored | {"recent": table.journal[-2:]}, table.desk, [], 0)
    assert "in the Journal" in reply["parts"]["tab"]
    assert "in the Journal" not in table.html
