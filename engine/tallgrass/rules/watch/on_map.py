"""The step on the GM's map. It lays the ground ahead of a march, and the one step does the rest.

A march goes from the middle of a hex to its side, and on to the middle of the next.
"""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from itertools import groupby, pairwise
from typing import NamedTuple

from tallgrass.notation import quoted, titled
from tallgrass.rules.grid import DIRECTION_NAMES, DIRECTIONS, Spot, around
from tallgrass.rules.play import Event, Turn
from tallgrass.rules.refusal import RefusedError
from tallgrass.rules.region import MIDDLE, Bearings, Place, Region
from tallgrass.rules.watch import events
from tallgrass.rules.watch.data import WatchRules
from tallgrass.rules.watch.land import GAITS_FOR, ROAD, Land, land_of
from tallgrass.rules.watch.state import Command, Leg, Party, State, Stretch, Travel
from tallgrass.rules.watch.step import step

_RULE = "watch/navigation"
_SIDES = len(DIRECTIONS)


class Steer(NamedTuple):
    """Make for a `goal`, or else keep a `heading`, in sides clockwise from north."""

    goal: Spot = ""
    heading: int | None = None


MapCommand = Command | Steer | Place


def step_on_map(
    rules: WatchRules,
    party: Party,
    region: Region | None,
    state: State,
    bearings: Bearings,
    command: MapCommand,
) -> tuple[State, Bearings, list[Event]]:
    """Without a region, or until the party is placed on it, play is as it is without a map."""
    state, bearings = settled(region, state, bearings)
    land = region and land_of(rules, region, state.gait)
    told: list[Event] = []
    if isinstance(command, Place | Steer):
        if not land:
            raise RefusedError("", "This campaign has no map.")
        if isinstance(command, Place):
            bearings = _placed(rules, land.region, bearings, command.at)
            told = [events.Positioned(bearings.at, bearings.thinks_at)]
        else:
            bearings = replace(bearings, **command._asdict())
            _check_course(rules, land, bearings, bearings.believed)
        state = _setting_out(land, state, bearings)
    elif land and bearings.at in land.region.terrain and isinstance(command, Travel):
        state, bearings, told = _March(rules, land, bearings).take(party, state, command)
    else:
        state, told = step(rules, party, state, command)
    return *settled(region, state, bearings), told


def settled(region: Region | None, state: State, bearings: Bearings) -> tuple[State, Bearings]:
    """The two in agreement with each other and the map, after any of them was changed by hand."""
    if not region or not (terrain := region.terrain.get(bearings.at)):
        return state, bearings
    if not (state.terrain == ROAD and _has_route(region, bearings.at)):
        state = state._replace(terrain=terrain)
    return state._replace(to_go=None), _oriented(bearings, lost=state.lost)


def _has_route(region: Region, at: Spot) -> bool:
    return any((at, to) in region.route_for for to in around(at))


def _oriented(bearings: Bearings, *, lost: bool) -> Bearings:
    """A party that is on course knows where it is."""
    if lost:
        return replace(bearings, thinks_at=bearings.believed)
    return replace(bearings, thinks_at="", veer=0)


def _placed(rules: WatchRules, region: Region, bearings: Bearings, at: Spot) -> Bearings:
    """A party that is off course is moved without knowing it."""
    if not at:
        return Bearings(known=bearings.known, unplaced=bearings.unplaced)
    _check_terrain(rules, region, at)
    goal = "" if at == bearings.goal else bearings.goal
    return replace(bearings, at=at, goal=goal, route="", crossed=MIDDLE, untold=True)


def _check_terrain(rules: WatchRules, region: Region, at: Spot) -> None:
    if not (terrain := region.terrain.get(at)):
        raise RefusedError("", f"Hex {quoted(at)} is not on the map.")
    if terrain not in rules.terrain:
        message = f"Hex {at} is {titled(terrain)}, which this game lacks."
        raise RefusedError("", f"{message} Paint over it, or add it under Rules.", rule=_RULE)


def meant(land: Land, bearings: Bearings) -> int | None:
    """The side by which the party means to leave the hex that it thinks it is in."""
    if not bearings.goal:
        return bearings.heading
    to = land.onward(bearings.believed, bearings.goal)
    return around(bearings.believed).index(to) if to else None


def _check_course(rules: WatchRules, land: Land, bearings: Bearings, at: Spot) -> None:
    """Raises RefusedError unless the party can set out from this hex."""
    side, region = meant(land, bearings), land.region
    to = bearings.goal or (None if side is None else around(at)[side])
    if side is not None and land.is_open(at, around(at)[side]):
        return
    if side is None and not to:
        message = "Tap a hex next to the party for a heading, or any other for a destination."
        raise RefusedError("", message, rule=_RULE)
    if side is not None and to not in region.terrain:
        name = DIRECTION_NAMES[DIRECTIONS[side]]
        raise RefusedError(
            "", f"The map ends to the {name}. Turn, or grow it under Map.", rule=_RULE
        )
    assert to
    _check_terrain(rules, region, to)
    if (terrain := region.terrain[to]) in GAITS_FOR and not land.is_open(to, to):
        how = " or ".join(GAITS_FOR[terrain])
        message = f"Hex {to} is {titled(terrain)}. To {how}, set “Moving by” under More."
        raise RefusedError("", message, rule=_RULE)
    raise RefusedError("", f"There is no way to hex {to} that the party can take.", rule=_RULE)


def _ground(land: Land, bearings: Bearings, side: int | None) -> str:
    """Of the half of its hex that the party is in, if it leaves by this side."""
    at = bearings.at
    if bearings.crossed < MIDDLE:
        on_road = bool(bearings.route)
    else:
        on_road = side is not None and land.on_route(at, around(at)[side])
    return ROAD if on_road else land.region.terrain[at]


def _taken(land: Land, bearings: Bearings) -> int | None:
    """The side by which it really leaves. Off course, it skirts what it cannot enter.

    To stop there would tell the players that something is wrong.
    """
    if (side := meant(land, bearings)) is None:
        return None
    veer, at = bearings.veer, bearings.at
    turns = (veer * n for n in (1, 0, -1, 2, -2, 3))
    sides = ((side + turn) % _SIDES for turn in turns)
    return next((each for each in sides if land.is_open(at, around(at)[each])), None)


def _setting_out(land: Land, state: State, bearings: Bearings) -> State:
    """On the ground that lies ahead, which sets the Navigation DC."""
    if not bearings.at:
        return state
    return state._replace(terrain=_ground(land, bearings, _taken(land, bearings)))


def miles_to_go(rules: WatchRules, land: Land, bearings: Bearings) -> Fraction:
    """To the goal, as the party reckons it."""
    hexes = sum(1 for _ in land.way(bearings.believed, bearings.goal))
    return max(hexes + MIDDLE - bearings.crossed, Fraction(0)) * rules.map.hex_miles


def believed_ground(land: Land, bearings: Bearings) -> str:
    """What a party that is off course takes to be underfoot."""
    at, side = bearings.believed, meant(land, bearings)
    on_road = side is not None and land.on_route(at, around(at)[side])
    return ROAD if on_road else land.region.terrain.get(at, "")


def legs_to_go(rules: WatchRules, land: Land, bearings: Bearings) -> list[Leg]:
    """The same miles, ground by ground."""
    terrain, at = land.region.terrain, bearings.believed
    behind = ROAD if bearings.route else terrain[bearings.at]
    behind = believed_ground(land, bearings) if bearings.thinks_at else behind
    halves = [(behind, max(MIDDLE - bearings.crossed, Fraction(0)))]
    gone = max(bearings.crossed - MIDDLE, Fraction(0))
    for here, to in pairwise([at, *land.way(at, bearings.goal)]):
        for spot in (here, to):
            halves.append((ROAD if land.on_route(here, to) else terrain[spot], MIDDLE - gone))
            gone = Fraction(0)
    runs = groupby((half for half in halves if half[1]), lambda half: half[0])
    return [Leg(sum(part for _, part in run) * rules.map.hex_miles, ground) for ground, run in runs]


class _March:
    def __init__(self, rules: WatchRules, land: Land, bearings: Bearings) -> None:
        self.rules, self.land, self.bearings = rules, land, bearings
        self.placed = Fraction(0)  # the miles that `bearings` has taken in
        self.searching = False

    def take(
        self, party: Party, state: State, command: Travel
    ) -> tuple[State, Bearings, list[Event]]:
        rules, land, was = self.rules, self.land, self.bearings
        _check_terrain(rules, land.region, was.at)
        has_course = was.goal or was.heading is not None
        if not has_course or not (state.lost or was.crossed < MIDDLE or was.at == was.goal):
            _check_course(rules, land, was, was.at)
        before = _setting_out(land, state, was)
        after, told = step(rules, party, before, command._replace(way=self._way))
        now = replace(self.bearings, untold=True)
        if not self.searching:
            further = (after.miles - state.miles - self.placed) / rules.map.hex_miles
            now = replace(now, crossed=now.crossed + further)
        return after, now, [*told, events.Positioned(now.at, now.thinks_at)]

    def _way(self, turn: Turn[State]) -> Iterator[Stretch]:
        """It is read on only once a stretch is walked, so the party moves as it is read."""
        self._orient(turn)
        land = self.land
        while True:
            if self.bearings.crossed < MIDDLE:
                yield from self._walk(None, MIDDLE)
                if self._arrives(turn):
                    return
            bearings = self.bearings
            if bearings.at == bearings.goal and self._arrives(turn):
                return
            if bearings.thinks_at and meant(land, bearings) is None:
                self.searching = True
                turn.tell(events.Stopped("searching"))
                yield Stretch(land.region.terrain[bearings.at])
            if (side := _taken(land, bearings)) is None:
                turn.tell(self._barred())
                return
            yield from self._walk(side, Fraction(1))
            self._enter(turn, side)

    def _orient(self, turn: Turn[State]) -> None:
        self.bearings = _oriented(self.bearings, lost=turn.state.lost)
        due = turn.state.lost and not self.bearings.veer
        if due and (roll := turn.roll("veer", _SIDES, counts=f"veer: left up to {_SIDES // 2}")):
            left = roll <= _SIDES // 2
            self.bearings = replace(self.bearings, veer=-1 if left else 1)
            turn.tell(events.Veered("left" if left else "right"))

    def _walk(self, side: int | None, until: Fraction) -> Iterator[Stretch]:
        miles = (until - self.bearings.crossed) * self.rules.map.hex_miles
        yield Stretch(_ground(self.land, self.bearings, side), miles)
        self.placed += miles
        self.bearings = replace(self.bearings, crossed=until)

    def _enter(self, turn: Turn[State], side: int) -> None:
        was, region = self.bearings, self.land.region
        to, aim = around(was.at)[side], meant(self.land, was)
        assert to and aim is not None
        thinks = was.thinks_at and around(was.thinks_at)[aim]
        route = region.route_for.get((was.at, to))
        self.bearings = replace(
            was,
            at=to,
            thinks_at=thinks if thinks and thinks in region.terrain else was.thinks_at,
            route=route.id if route else "",
            crossed=Fraction(0),
        )
        if region.crosses_river(was.at, to):
            turn.tell(events.Passed("river"))
        for feature in region.features_in(to):
            turn.tell(events.Passed(feature.kind, feature.text, to))

    def _arrives(self, turn: Turn[State]) -> bool:
        """A party that stumbles on its goal knows it."""
        was = self.bearings
        if was.goal == was.at:
            turn.change(lost=False)
            self.bearings = _oriented(replace(was, goal=""), lost=False)
            turn.tell(events.Stopped("arrived", self.land.region.name_of(was.goal)))
        elif was.goal == was.believed:
            turn.tell(events.Stopped("mistaken", self.land.region.name_of(was.goal)))
        return was.goal in (was.at, was.believed)

    def _barred(self) -> events.Stopped:
        if (side := meant(self.land, self.bearings)) is None:
            return events.Stopped("no_way")
        terrain = self.land.region.terrain.get(around(self.bearings.at)[side] or "")
        return events.Stopped("barred", terrain) if terrain else events.Stopped("edge")
