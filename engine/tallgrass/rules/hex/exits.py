"""The ways out of a hex on a map: where each leads, and its price or why it is barred."""

from fractions import Fraction
from typing import NamedTuple

from tallgrass.notation import titled
from tallgrass.rules.grid import DIRECTIONS, Spot, around
from tallgrass.rules.hex.data import HexRules
from tallgrass.rules.hex.lost import direction
from tallgrass.rules.hex.mapped import hex_from
from tallgrass.rules.hex.moving import impassable, speed_in, toll
from tallgrass.rules.hex.party import Party
from tallgrass.rules.hex.sight import settled
from tallgrass.rules.hex.state import Enter, Hex, State
from tallgrass.rules.hex.step import step
from tallgrass.rules.play import UNROLLED, Dice
from tallgrass.rules.refusal import RefusedError
from tallgrass.rules.region import Bearings, Region, Route


class Go(NamedTuple):
    """Set out for `to`, a neighbour of where the party believes that it is."""

    to: Spot
    option: str = "normal"
    follow_route: bool = True
    naturewalk: bool = False
    cost: Fraction | None = None
    dice: Dice = UNROLLED


class Exit(NamedTuple):
    """What a Go to `to` would do. `place` is the hex really entered, and `route` any Route to it.

    With neither a `cost` nor a `refusal`, a Lost party cannot go there and rolls the d6 again.
    """

    to: Spot
    heading: str
    place: Hex | None = None
    route: Route | None = None
    cost: Fraction | None = None
    refusal: RefusedError | None = None


def exits(
    rules: HexRules, party: Party, region: Region, state: State, bearings: Bearings, how: Go
) -> list[Exit]:
    """Clockwise from north, each entered as `how` says. Its `to` is not used."""
    state, bearings = settled(region, state, bearings)
    found = []
    for heading, to in zip(
        DIRECTIONS, around(bearings.believed) if bearings.at else (), strict=False
    ):
        spot = course(state, bearings, heading)
        if not to or not (spot in region.terrain or is_astray(state, bearings)):
            continue
        way = Exit(to, heading)
        if not (
            is_astray(state, bearings) and closed(rules, party, region, state, bearings.at, spot)
        ):
            way = way._replace(route=region.route_for.get((bearings.at, spot)))
            try:
                way = way._replace(place=(place := entry(rules, region, bearings.at, spot, how)))
                _try_entering(rules, party, state, place)
                way = way._replace(cost=toll(rules, party, state, place).cost)
            except RefusedError as refusal:
                way = way._replace(refusal=refusal)
        found.append(way)
    return found


def is_astray(state: State, bearings: Bearings) -> bool:
    """Whether the party may end up elsewhere than it means to."""
    return state.lost and bool(state.wandering or bearings.believed != bearings.at)


def course(state: State, bearings: Bearings, heading: str) -> Spot:
    """Where a heading really leads. Empty for a hex that has no number."""
    if state.lost and state.wandering:
        heading = direction(state.wandering, heading, compass=state.false_north)
    return around(bearings.at)[DIRECTIONS.index(heading)] or ""


def terrain_of(rules: HexRules, region: Region, spot: Spot) -> str:
    """Raises RefusedError for a hex that nobody can stand in."""
    if not (terrain := region.terrain.get(spot)):
        raise RefusedError("", f"{f'Hex {spot}' if spot else 'That hex'} is not on the map.")
    if terrain not in rules.terrain:
        message = f"Hex {spot} is {titled(terrain)}, which has no cost in your table's rules."
        raise RefusedError("", message, rule="hex/terrain")
    return terrain


def entry(rules: HexRules, region: Region, at: Spot, to: Spot, how: Go) -> Hex:
    terrain_of(rules, region, to)
    place = hex_from(region, at, to, follow_route=how.follow_route)
    return place._replace(option=how.option, naturewalk=how.naturewalk, cost=how.cost)


def closed(rules: HexRules, party: Party, region: Region, state: State, at: Spot, to: Spot) -> bool:
    """Whether the party cannot go there at Normal, by a Route or without."""
    for follow_route in (True, False):
        try:
            _try_entering(
                rules, party, state, entry(rules, region, at, to, Go(to, "normal", follow_route))
            )
        except RefusedError:
            continue
        return False
    return True


def _try_entering(rules: HexRules, party: Party, state: State, place: Hex) -> None:
    """Raises what the step would, for a missing speed or a strict cap."""
    speed_in(party, place.terrain)
    if impassable(rules, party, state, place):
        step(rules, party, state, Enter(place))
