from tests.support import answer, figure, figures, form, tap

PARTY = "watch-rota watches=3 person=name=Iris:stands=1:stands=2 person=name=Wren:fatigue=1"


def test_it_warns_of_a_watch_with_no_watchman_and_names_the_fatigued():
    assert answer(PARTY).headline == "Watch 3 has no Watchman, and Iris ends up Fatigued."
    assert figures(PARTY) == {"unwatched": [3], "fatigue": [1, 0], "gained": 1}


def test_one_tap_puts_someone_on_a_watch_and_another_takes_them_off():
    on = tap(form(PARTY), answer(PARTY).panels[3].actions[1])
    off = tap(on, on.solve().panels[3].actions[1])
    assert (figure(on, "unwatched"), figure(off, "unwatched")) == ([], [3])


def test_the_fair_rota_covers_every_watch_and_tires_nobody():
    fair = tap(form(PARTY), answer(PARTY).panels[0].actions[0])
    assert (figure(fair, "unwatched"), figure(fair, "gained")) == ([], 0)
    assert [member.name for member in fair.person] == ["Iris", "Wren"]


def test_a_lone_traveller_is_told_what_even_a_fair_rota_costs():
    assert "2 levels" in answer("watch-rota watches=3 person=:").panels[0].lines[0]


def test_the_watch_before_the_rota_counts_toward_a_run():
    assert figures("watch-rota watches=1 person=just_stood:stands=1")["gained"] == 1


def test_nobody_rests_on_the_road():
    assert figures("watch-rota watches=2 travel=1 person=fatigue=1")["fatigue"] == [1]


def test_turns_past_the_end_of_the_rota_are_pointed_out():
    assert "Watch 5" in answer("watch-rota watches=2 person=stands=5").panels[-1].lines[0]


def test_shared_bandages_go_down_the_list_after_each_persons_own():
    call = "watch-rota watches=1 bandages=1 person=fatigue=1:bandages=1" + " person=fatigue=1" * 2
    assert figures(call)["fatigue"] == [0, 0, 1]


def test_hours_already_rested_count_unless_the_party_has_moved_since():
    call = "watch-rota watches=1 person=fatigue=1:rested=4"
    assert [figures(f"{call} begun={n}")["fatigue"] for n in (0, 1)] == [[0], [1]]
