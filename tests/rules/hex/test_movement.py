from dataclasses import replace

from hypothesis import given
from hypothesis import strategies as st

from tallgrass.rules.hex.movement import Move, ban, cost
from tests.support import BOOK

RULES = BOOK.hex

moves = st.builds(
    Move,
    terrain=st.sampled_from(list(RULES.terrain)),
    option=st.sampled_from(list(RULES.option)),
    river=st.booleans(),
    night=st.booleans(),
    cave_mouth=st.booleans(),
    naturewalk=st.booleans(),
).filter(lambda move: not ban(RULES, move))


@given(moves)
def test_naturewalk_never_raises_a_cost_nor_takes_it_below_one(move):
    without = cost(RULES, replace(move, naturewalk=False))
    assert cost(RULES, replace(move, naturewalk=True)) == min(without, max(1, without - 1))


@given(moves)
def test_rounding_up_adds_less_than_one_point(move):
    rounded = cost(RULES, replace(move, round_up=True))
    assert rounded.denominator == 1
    assert 0 <= rounded - cost(RULES, move) < 1
