from fractions import Fraction

from tallgrass.rules.watch.state import State, Stretch, Travel, Walker
from tallgrass.rules.watch.step import step
from tests.support import BOOK

PARTY = [Walker("mira", "Mira", is_trainer=True, overland=5)]


def after(*stretches, hours=None):
    command = Travel((), ("mira",), hours=hours, way=lambda _: stretches)
    state = step(BOOK.watch, PARTY, State(), command)[0]
    return state.miles, state.hours_marched, state.terrain


def test_the_ground_changes_in_the_middle_of_an_hour():
    way = Stretch("road", Fraction(4)), Stretch("forest")
    assert after(*way) == (8, 4, "forest")
    assert after(*way, hours=1) == (3, 1, "road")


def test_a_way_that_ends_stops_the_party_and_its_last_hour_counts_whole():
    assert after(Stretch("road", Fraction(4))) == (4, 2, "road")
