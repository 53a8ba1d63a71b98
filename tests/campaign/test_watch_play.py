from tests.campaign.table import Table


def watch_party():
    table = Table()
    table.set("campaign", game="watch")
    table.set("watch", rations=5)
    return table, table.add("trainer"), table.add("pokemon", out="yes"), table.add("pokemon")


def stand(table, doing, watchman):
    table.set("turn", doing=doing, watchmen=[watchman])
    table.play("watch")


def test_two_watches_in_a_row_fatigue_and_hustling_injures_whoever_is_moving():
    table, trainer, _, _ = watch_party()
    stand(table, "travel", trainer)
    stand(table, "hustle", trainer)
    assert (table.each("fatigue"), table.each("injuries")) == ([1, 0, 0], [1, 1, 0])
    table.set("turn", watchmen=[trainer])
    assert "DC 13, 16, 19, 22" in table.offer("watch").detail


def test_rest_in_camp_clears_fatigue_and_the_hours_marched():
    table, trainer, corsola, _ = watch_party()
    table.set(f"member.{trainer}", fatigue=1)
    for doing in ("travel", "camp", "camp"):
        stand(table, doing, corsola)
    assert (table.each("fatigue")[0], table.campaign.watch.hours_marched) == (0, 0)


def test_the_day_ends_with_rations_for_extra_watches_and_battles():
    table, trainer, corsola, boxed = watch_party()
    stand(table, "travel", trainer)
    stand(table, "travel", corsola)
    for fighters in ([corsola, boxed], [boxed]):
        table.set("battle", fighters=fighters)
        table.play("battle")
    assert table.offer("eat").label == "End the day and eat 3"
    table.play("find", "eat")
    assert (table.campaign.watch.rations, table.campaign.watch.day) == (2, 2)
    assert (table.each("exp"), table.each("battles")) == ([1, 0, 0], [0, 0, 0])
