from fractions import Fraction

import pytest

from tallgrass.rules.downtime.camp import camp_spans, hidden_chance, timed_actions
from tallgrass.rules.downtime.rest import after_center, after_rest
from tallgrass.rules.downtime.state import Camper
from tallgrass.rules.downtime.super_training import can_train, training_exp
from tests.support import BOOK

RULES = BOOK.downtime
WORN = Camper("a", hp=10, max_hp=40, pp=2, max_pp=30, weary=3)


def test_a_camp_is_never_shorter_than_a_rest_and_one_action():
    assert [camp_spans(RULES, actions) for actions in range(4)] == [2, 2, 3, 4]


def test_only_changing_moves_is_free():
    assert timed_actions(["moves", "cook", "roster"]) == 2


@pytest.mark.parametrize(("action", "taken"), [("research", 2), ("cook", 3)])
def test_a_first_roll_on_a_clock_is_the_action_chosen_for_it(action, taken):
    assert timed_actions([action], rolls=2) == taken


def test_any_one_success_hides_the_camp():
    assert hidden_chance(RULES, [50, 40]) == Fraction(7, 10)
    assert hidden_chance(RULES, []) == 0


def test_a_rest_restores_pp_less_what_is_set_aside_and_no_hp():
    assert after_rest(RULES, WORN._replace(allocated_pp=4)) == WORN._replace(pp=26, weary=2)


@pytest.mark.parametrize(("curry", "hp"), [(15, 25), (99, 40)])
def test_curry_heals_up_to_the_maximum(curry, hp):
    assert after_rest(RULES, WORN, curry_hp=curry).hp == hp


def test_exposure_stops_a_rest_from_removing_weary():
    rested = after_rest(RULES, WORN._replace(exposure=True))
    assert (rested.weary, rested.exposure) == (3, True)


def test_a_center_restores_everything():
    assert after_center(WORN._replace(exposure=True)) == Camper("a", "", 40, 40, 30, 30)


def test_super_training_gives_a_quarter_rounded_up():
    assert [training_exp(RULES, gap) for gap in (400, 401)] == [100, 101]


def test_super_training_leaves_out_those_two_levels_above_their_trainer():
    assert [can_train(RULES, level, 20) for level in (5, 21, 22)] == [True, True, False]
