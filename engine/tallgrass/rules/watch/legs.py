"""Following a trip: which leg the party is on, and what its ground and modes do.

The legs never change. The miles to go say how far along them the party is.
"""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import chain

from tallgrass.rules.play import Turn
from tallgrass.rules.watch.data import WatchRules
from tallgrass.rules.watch.ground import OWN, underfoot
from tallgrass.rules.watch.pace import mode_factor
from tallgrass.rules.watch.state import Command, EndDay, Leg, State, Stretch, Travel


def following(state: State, legs: Sequence[Leg]) -> State:
    """The state of a party that sets out on these legs, from where it thinks it is."""
    chained, beyond = [], Fraction(0)
    for leg in reversed(legs):
        chained.append(leg._replace(beyond=beyond))
        beyond += leg.miles
    return on_its_leg(state._replace(legs=tuple(chained[::-1]), to_go=beyond + _wasted(state)))


def _wasted(state: State) -> Fraction:
    return state.astray if state.lost and state.to_go else Fraction(0)


def as_reckoned(state: State) -> State:
    """With the miles to go as the party has them, which counts those that it walked off course."""
    to_go = (state.to_go or Fraction(0)) - _wasted(state)
    return state._replace(to_go=to_go if to_go > 0 else None)


def ahead(state: State) -> Iterator[Leg]:
    """What is left of the trip."""
    to_go = state.to_go or Fraction(0)
    for leg in state.legs:
        if leg.beyond < to_go:
            yield leg._replace(miles=to_go - leg.beyond)
            to_go = leg.beyond


def on_its_leg(state: State) -> State:
    """With the ground and the modes of the leg now due. A trip that is over is forgotten."""
    leg = next(ahead(state), None)
    return _on(state, leg) if leg else state._replace(legs=())


def resumed(state: State, command: Command) -> State:
    """After a command. A party that takes a way of its own, as on a map, has left the trip."""
    if isinstance(command, Travel) and command.way:
        return state._replace(legs=())
    return on_its_leg(state) if isinstance(command, Travel | EndDay) else state


def _on(state: State, leg: Leg) -> State:
    factor = leg.factor if leg.terrain == OWN else state.terrain_factor
    return state._replace(terrain=leg.terrain, terrain_factor=factor, modes=leg.modes)


def _as_played(state: State) -> Iterator[Leg]:
    """Other ground or modes, picked in place of the leg's, hold for the whole of a step."""
    if not (due := next(rest := ahead(state), None)):
        return
    planned = _on(state, due)
    for leg in chain([due], rest):
        played = leg if {*state.modes} == {*due.modes} else leg._replace(modes=state.modes)
        if (state.terrain, state.terrain_factor) != (planned.terrain, planned.terrain_factor):
            factor = state.terrain_factor if state.terrain == OWN else Fraction(1)
            played = played._replace(terrain=state.terrain, factor=factor)
        yield played


def _on_top(leg: Leg) -> Fraction:
    return Fraction(1) if leg.terrain == OWN else leg.factor


def along_legs(turn: Turn[State]) -> Iterator[Stretch]:
    """A Way. Off course, the party gets no nearer to the end of its leg."""
    for leg in _as_played(turn.state):
        turn.state = _on(turn.state, leg)
        yield Stretch(leg.terrain, None if turn.state.lost else leg.miles, _on_top(leg))


def walked(before: State, miles: Fraction) -> Iterator[Leg]:
    """The part of each leg that so many miles cover."""
    for leg in _as_played(before):
        yield leg._replace(miles=miles if before.lost else min(miles, leg.miles))
        if before.lost or (miles := miles - leg.miles) <= 0:
            return


def plain_miles(rules: WatchRules, state: State, leg: Leg) -> Fraction:
    """The miles of open ground, in no mode, that take as long as a leg."""
    return leg.miles / _speed(rules, state.weather_factor, leg.terrain, leg.factor, leg.modes)


@lru_cache(maxsize=256)
def _speed(
    rules: WatchRules, weather: Fraction, terrain: str, factor: Fraction, modes: tuple[str, ...]
) -> Fraction:
    leg = Leg(Fraction(1), terrain=terrain, factor=factor, modes=modes)
    here = underfoot(rules, _on(State(weather_factor=weather), leg))
    return here.speed * _on_top(leg) * mode_factor(rules, modes)


def foraging(
    rules: WatchRules, state: State, legs: Sequence[Leg], hours: int
) -> tuple[Fraction, int | None]:
    """How many of the hours on these legs were spent foraging, and the DC where that ended."""
    if not (foraged := [leg for leg in legs if "forage" in leg.modes]):
        return Fraction(0), None
    dc = underfoot(rules, _on(state, foraged[-1])).forage_dc
    if len(foraged) == len(legs):
        return Fraction(hours), dc
    part, whole = (sum(plain_miles(rules, state, leg) for leg in each) for each in (foraged, legs))
    return hours * Fraction(part, whole), dc
