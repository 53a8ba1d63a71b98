"""The step on a map. It reads the hex and its charts off the map, and the one step does the rest.

An event is secret if it tells of a secret feature, an unseen hex or a Lost party's true place.
"""

from collections.abc import Collection
from dataclasses import replace
from itertools import count
from typing import Literal

from tallgrass.notation import quoted
from tallgrass.rules.grid import DIRECTIONS, Spot, around, as_spots, spots_in
from tallgrass.rules.hex import events
from tallgrass.rules.hex.areas import Key, with_local_charts
from tallgrass.rules.hex.data import HexRules
from tallgrass.rules.hex.exits import Go, closed, course, entry, is_astray, terrain_of
from tallgrass.rules.hex.finding import wander
from tallgrass.rules.hex.moving import offer_check
from tallgrass.rules.hex.party import Party
from tallgrass.rules.hex.sight import having_seen, seen_from, settled
from tallgrass.rules.hex.state import Command, EndDay, Enter, StartPhase, State
from tallgrass.rules.hex.step import carry_out
from tallgrass.rules.play import UNROLLED, Event, Turn
from tallgrass.rules.refusal import RefusedError
from tallgrass.rules.region import Bearings, Place, Region, Reveal, Route

MapCommand = Command | Go | Place | Reveal


def step_on_map(
    rules: HexRules,
    party: Party,
    region: Region | None,
    state: State,
    bearings: Bearings,
    command: MapCommand,
) -> tuple[State, Bearings, list[Event]]:
    """Without a region, or until the party is placed on it, play is as it is without a map."""
    state, bearings = settled(region, state, bearings)
    turn = Turn(state, getattr(command, "dice", UNROLLED))
    if region:
        bearings = _Step(rules, party, region, turn, bearings).take(command)
    elif isinstance(command, Go | Place | Reveal):
        raise RefusedError("", "This campaign has no map.")
    else:
        carry_out(rules, party, turn, command)
    state, after = settled(region, turn.state, bearings)
    if region and bearings.thinks_at and after.at and not after.thinks_at:
        turn.tell(events.Located(after.at, "found"))
        _tell_mapped(turn, "found", spots_in(after.known) - spots_in(bearings.known))
    return state, after, turn.events


def _tell_mapped(
    turn: Turn[State],
    cause: Literal["seen", "found", "shown", "hidden"],
    spots: Collection[Spot],
    *,
    secret: bool = False,
) -> None:
    if spots:
        turn.tell(events.Mapped(cause, len(spots), secret=secret))


class _Step:
    def __init__(
        self, rules: HexRules, party: Party, region: Region, turn: Turn[State], bearings: Bearings
    ) -> None:
        self.rules, self.party, self.region, self.turn = rules, party, region, turn
        self.bearings = bearings
        self.lost = bool(bearings.thinks_at)  # as the step begins: a party gets Lost on arriving

    def take(self, command: MapCommand) -> Bearings:
        at = self.bearings.at
        match command:
            case Place():
                self._place(command.at)
            case Reveal():
                self._reveal(command)
            case Go():
                self._go(command)
            case Enter(place) if at:
                follows = place.route is not None
                self._go(Go(place.at, place.option, follows, place.naturewalk, place.cost))
            case EndDay("lodge") if at and not self.region.has_lodging(at):
                raise RefusedError("", "The map has no lodging in this hex.", rule="hex/lodging")
            case EndDay("camp"):
                self._carry_out(command, {"night_encounter": at})
            case _:
                self._carry_out(command, {"weather": at} if isinstance(command, StartPhase) else {})
        return self.bearings

    def _carry_out(self, command: Command, charts: dict[Key, Spot]) -> None:
        rules = with_local_charts(self.rules, self.region, charts)
        carry_out(rules, self.party, self.turn, command)

    def _go(self, go: Go) -> None:
        turn, at, believed = self.turn, self.bearings.at, self.bearings.believed
        if not at:
            raise RefusedError("", "Put the party on the map first.")
        if go.to not in around(believed):
            raise RefusedError("", f"Pick a hex next to {believed} on the map.", rule="hex/hexes")
        if (to := self._steered(DIRECTIONS[around(believed).index(go.to)])) is None:
            return
        place = entry(self.rules, self.region, at, to, go)
        self._carry_out(Enter(place), {"weather": at, "encounter": to})
        if isinstance(halt := turn.events[-1], events.Halted):
            unseen = to not in spots_in(self.bearings.known)
            turn.events[-1] = replace(halt, secret=self.lost or unseen)
            return
        entered = next(event for event in turn.events if isinstance(event, events.Entered))
        n = turn.events.index(entered) + 1
        rolls, turn.events = turn.events[n:], turn.events[:n]  # the place is told before its rolls
        if self.lost:
            self.bearings = replace(self.bearings, thinks_at=go.to)
            turn.tell(events.Located(go.to, "believed"))
        turn.tell(events.Located(to, "moved", secret=self.lost))
        self._follow(self.region.route_for[at, to] if place.route else None)
        features = self.region.features_in(to)
        towns = [town for town in features if town.kind == "town" and not town.secret]
        recognised = bool(towns) and to in spots_in(self.bearings.known)
        self._arrive(to, survey=entered.move.option == "survey", recognised=recognised)
        turn.events += rolls
        marks = [mark for mark in features if mark.kind == "landmark"]
        if recognised and turn.state.lost:
            turn.state = turn.state.with_lost(False)
            turn.events = [e for e in turn.events if not isinstance(e, events.CheckOffered)]
            turn.tell(events.TownRecognised(to))
        elif self.lost and marks:
            offer_check(turn, events.CheckOffered("landmark", secret=marks[0].secret))

    def _steered(self, heading: str) -> Spot | None:
        """The hex that the party really makes for, or None while a d6 is unrolled."""
        turn, at = self.turn, self.bearings.at

        def is_closed(to: Spot | None) -> bool:
            return closed(self.rules, self.party, self.region, turn.state, at, to or "")

        astray, again = is_astray(turn.state, self.bearings), count(1)
        to = course(turn.state, self.bearings, heading)
        while astray and is_closed(to):
            if all(map(is_closed, around(at))):
                message = "The party cannot enter any hex around it."
                raise RefusedError("", message, rule="hex/lost-on-a-map")
            turn.tell(events.TurnedBack(to))
            if not wander(turn, next(again), compass=turn.state.false_north):
                return None
            to = course(turn.state, self.bearings, heading)
        return to

    def _follow(self, route: Route | None) -> None:
        if route and route.id != self.bearings.route:
            self.turn.tell(events.RouteJoined(route.name, secret=self.lost))
            if route.difficulty or route.hazards:
                self.turn.tell(events.RouteDangers(route.name, route.difficulty, route.hazards))
        self.bearings = replace(self.bearings, route=route.id if route else "")

    def _arrive(self, spot: Spot, *, survey: bool = False, recognised: bool = False) -> None:
        unplaced = self.lost and not recognised
        for _, kind, text, lodging, secret, *_ in self.region.features_in(spot):
            self.turn.tell(events.Reached(kind, text, lodging, secret=secret or unplaced))
        was, seen = self.bearings, seen_from(self.rules, self.region, spot, survey=survey)
        new = seen - {spot} - spots_in(was.known) - spots_in(was.unplaced)
        _tell_mapped(self.turn, "seen", new, secret=self.lost)
        self.bearings = having_seen(replace(was, at=spot, untold=False), seen)

    def _place(self, spot: Spot) -> None:
        """A Lost party is moved without knowing it."""
        self.turn.tell(events.Located(spot, "placed", secret=self.lost))
        self._follow(None)
        if spot:
            terrain = terrain_of(self.rules, self.region, spot)
            self.turn.state = self.turn.state.put_in(terrain)._replace(paid=None)
            self._arrive(spot)
        else:
            self.bearings = replace(self.bearings, at="")

    def _reveal(self, command: Reveal) -> None:
        spots, was = set(command.spots), self.bearings
        known = spots_in(was.known)
        if command.shown:
            if stray := spots - self.region.terrain.keys():
                raise RefusedError("", f"Hex {quoted(min(stray))} is not on the map.")
            _tell_mapped(self.turn, "shown", spots - known)
            self.bearings = replace(was, known=as_spots(known | spots))
        else:
            _tell_mapped(self.turn, "hidden", spots & known, secret=True)
            unplaced = as_spots(spots_in(was.unplaced) - spots)
            self.bearings = replace(was, known=as_spots(known - spots), unplaced=unplaced)
