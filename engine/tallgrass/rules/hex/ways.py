"""Find the way across a map that arrives earliest, at Normal and camping each night.

One arrival *beats* another in the same hex if it is in an earlier phase, or in the same phase with
as many points. The search keeps only the best, as Dijkstra's does. That is exact because, by day,
the better of two arrivals is still the better after any next hex:

- In the same phase, more points stay no fewer through a change of speed, the cap and a new phase,
  so they pay no later and leave no less. Saving up leaves both with none.
- A party starts a new phase only because it holds less than the price, so on paying it is left
  with less than one phase's worth, and a change of speed keeps that so. Only the first phase that
  a way can end in may hold more. The earlier of two arrivals either moves on before the later one's
  phase, or starts that phase with a whole phase's worth, which is then the first case.
- Camp does to points just what the end of a phase does, so phases by day are all alike.

It does not hold for the start, which may be saving up, nor for the rest of a night march or of a
phase whose weather has a cost, where whoever can pay the higher price must. Those states are all
kept, and each takes the real steps. Weather that is still to be rolled is taken to cost nothing.
"""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from tallgrass.notation import titled
from tallgrass.rules.grid import Spot, around
from tallgrass.rules.hex.data import HexRules
from tallgrass.rules.hex.exits import terrain_of
from tallgrass.rules.hex.mapped import hex_from
from tallgrass.rules.hex.moving import ImpassableError, toll
from tallgrass.rules.hex.party import Party, Traveller
from tallgrass.rules.hex.points import gait_for
from tallgrass.rules.hex.state import Hex, State
from tallgrass.rules.hex.trip import MOST_DAYS, Trip, reach
from tallgrass.rules.refusal import RefusedError
from tallgrass.rules.region import Region
from tallgrass.slices import Work

MOST_STOPS = 20
_MOST_NIGHT_STATES = 20_000
_NEEDS = {
    "overland": "Land needs an Overland speed.",
    "swim": "Ocean needs a Swim speed.",
    "fly": "Sky needs a Fly speed.",
}


class Way(NamedTuple):
    """`trip` has a Hex for each spot of `path`. `travel` gives its camps and its food."""

    path: tuple[Spot, ...]
    trip: Trip


def earliest_way(
    rules: HexRules,
    party: Party,
    region: Region,
    state: State,
    spots: Sequence[Spot],
    allowed: Collection[Spot] | None = None,
) -> Work[Way]:
    """From the first of `spots`, through each of the others in turn, over `allowed` hexes only.

    Of ways as early, it leaves the most points. Yields often, so that it can be dropped.
    Raises RefusedError, with the cause, if there is none.
    """
    start, *stops = spots
    if len(stops) > MOST_STOPS:
        raise RefusedError("", f"A way can have up to {MOST_STOPS} stops, counting its end.")
    for stop in stops:
        if allowed is not None and stop != start and stop not in allowed:
            raise RefusedError("", f"The party does not know hex {stop}.", rule="hex/known-hexes")
        terrain_of(rules, region, stop)
    if (terrain := region.terrain.get(start, state.terrain)) != state.terrain:
        state = state.put_in(terrain)
    for index in ("route_for", "rivers_in"):  # on a large map, each takes a slice to build
        yield
        getattr(region, index)
    hexes = yield from _Search(rules, party, region, stops, allowed).best(start, state)
    return Way(tuple(place.at for place in hexes), Trip(party=party, start=state, hexes=hexes))


@dataclass(eq=False)
class _Purse:
    """Points in hand. By day `state` is set in phase 1, and stands for any phase."""

    state: State
    by_day: bool
    rank: tuple[float, Fraction]  # lower for more phases' worth; the float makes comparing quick
    onward: dict[object, "_Move | None"] = field(default_factory=dict)


class _Move(NamedTuple):
    phases: int
    purse: _Purse


@dataclass(eq=False)
class _Gate:
    """All the hexes that by day have one price and need one speed."""

    place: Hex


class _Trail(NamedTuple):
    """A way so far, from its end. `leg` counts the stops that it has reached."""

    spot: Spot
    leg: int
    purse: _Purse
    follows: bool = False
    before: "_Trail | None" = None


class _Search:
    def __init__(
        self,
        rules: HexRules,
        party: Party,
        region: Region,
        stops: Sequence[Spot],
        allowed: Collection[Spot] | None,
    ) -> None:
        self.rules, self.party, self.region, self.stops = rules, party, region, stops
        self.allowed = region.terrain if allowed is None else frozenset(allowed)
        # Who eats what changes no arrival, so one traveller with the party's speeds camps quicker.
        overland, swim, fly = (party.speeds[gait] for gait in ("overland", "swim", "fly"))
        self.walker = Party((Traveller("", overland=overland, swim=swim, fly=fly),))
        self.purses: dict[object, _Purse] = {}
        self.gates: dict[object, _Gate | None] = {}
        self.causes: dict[str, None] = {}

    def best(self, start: Spot, state: State) -> Work[tuple[Hex, ...]]:
        first = _Trail(start, self._leg(start, 0), _Purse(state, False, (0, Fraction(0))))
        order, nights = count(), count()
        queue = [(0, first.purse.rank, 0, next(order), first)]
        done: set[tuple[Spot, int] | tuple[Spot, int, _Purse]] = set()
        floor = furthest = 0
        while queue:
            phases, _, length, _, trail = heappop(queue)
            spot, leg, purse = trail[:3]
            if (key := (spot, leg) if purse.by_day else (spot, leg, purse)) in done or leg < floor:
                continue
            if leg == len(self.stops):
                return self._hexes(trail)
            done.add(key)
            furthest = max(furthest, leg)
            if not purse.by_day and next(nights) > _MOST_NIGHT_STATES:
                first_do = "End the night march" if state.marching(self.rules) else "End the phase"
                raise RefusedError("", f"There are too many ways to try. {first_do} first.")
            if purse.by_day and leg and spot == self.stops[leg - 1]:
                floor = leg  # nothing can reach that stop any better now
            for to, follows, gate in self._gates_from(spot, leg, done, by_day=purse.by_day):
                way = gate if purse.by_day else self._real_hex(trail, to, follows)
                if way not in purse.onward:
                    purse.onward[way] = yield from self._move(purse, way)
                if move := purse.onward[way]:
                    onward = _Trail(to, self._leg(to, leg), move.purse, follows, trail)
                    entry = phases + move.phases, move.purse.rank, length + 1, next(order), onward
                    heappush(queue, entry)
            yield
        since = self.stops[furthest - 1] if furthest else start
        message = f"No way leads from {since} to {self.stops[furthest]}"
        over = "" if self.allowed is self.region.terrain else " over known hexes"
        raise RefusedError("", " ".join([f"{message}{over}.", *self.causes]))

    def _leg(self, spot: Spot, leg: int) -> int:
        while leg < len(self.stops) and spot == self.stops[leg]:
            leg += 1
        return leg

    def _gates_from(
        self, at: Spot, leg: int, done: Collection[object], *, by_day: bool
    ) -> Iterator[tuple[Spot, bool, _Gate]]:
        """Each hex that may be worth entering next: by its Route if it has one, and without."""
        region, here = self.region, self.region.terrain.get(at)
        for to in filter(None, around(at)):
            if to not in self.allowed or to not in region.terrain or (by_day and (to, leg) in done):
                continue
            route, river = region.route_for.get((at, to)), region.crosses_river(at, to)
            for speed in (route.speed, None) if route else (None,):
                kind = here == "caves", region.terrain[to], river, speed
                if kind not in self.gates:
                    place = Hex(region.terrain[to], river=river, route=speed)
                    self.gates[kind] = self._gate(State(terrain=here or ""), place)
                if gate := self.gates[kind]:
                    yield to, speed is not None, gate

    def _gate(self, state: State, place: Hex) -> _Gate | None:
        name, gait = titled(place.terrain), gait_for(place.terrain)
        if place.terrain not in self.rules.terrain:
            self.causes[f"{name} has no cost in your table's rules."] = None
        elif not self.party.speeds[gait]:
            self.causes[_NEEDS[gait]] = None
        else:
            price = toll(self.rules, self.party, state, place).cost
            alike = price, self.party.speeds[gait]
            return self.gates.setdefault(alike, _Gate(Hex(place.terrain, cost=price)))
        return None

    def _real_hex(self, trail: _Trail, to: Spot, follows: bool) -> Hex:
        """Only the start can be saving up for one hex rather than another like it."""
        place = hex_from(self.region, trail.spot, to, follow_route=follows)
        walks = self.party.has_naturewalk(self.rules, place.terrain)
        return place._replace(at="", naturewalk=walks) if trail.before else place

    def _move(self, purse: _Purse, way: _Gate | Hex) -> Work[_Move | None]:
        start = end = purse.state
        place = way.place if isinstance(way, _Gate) else way
        party = self.party if place.at else self.walker
        try:
            for end, _ in reach(self.rules, Trip(party=party, start=start, hexes=()), start, place):  # noqa: B007
                yield
        except RefusedError as refusal:
            strict = isinstance(refusal, ImpassableError)
            cause = (
                "cost more than a strict cap allows" if strict else f"take over {MOST_DAYS} days"
            )
            self.causes[f"Some hexes {cause}."] = None
            return None
        return _Move(self._clock(end) - self._clock(start), self._purse(end))

    def _clock(self, state: State) -> int:
        """A night march counts with the day's last phase, which no other way can then be in."""
        return state.day * self.rules.day_phases + min(state.phase, self.rules.day_phases)

    def _purse(self, state: State) -> _Purse:
        dear = state.marching(self.rules) or bool(state.weather_cost)
        key = state.points, state.earned_at, dear and state.terrain
        if key not in self.purses:
            phase, terrain = (state.phase, state.terrain) if dear else (1, "")
            kept = State(1, phase, state.points, state.earned_at, terrain=terrain)
            kept = kept._replace(weather_cost=state.weather_cost)
            worth = state.points / state.earned_at
            self.purses[key] = _Purse(kept, not dear, (-float(worth), -worth))
        return self.purses[key]

    def _hexes(self, trail: _Trail) -> tuple[Hex, ...]:
        hexes = []
        while before := trail.before:
            hexes.append(hex_from(self.region, before.spot, trail.spot, follow_route=trail.follows))
            trail = before
        return tuple(hexes[::-1])
