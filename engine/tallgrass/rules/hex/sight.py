"""What a party sees, and how that reaches its own map."""

from collections.abc import Set
from dataclasses import replace

from tallgrass.rules.grid import Spot, as_spots, distance, spots_in, within
from tallgrass.rules.hex.data import HexRules
from tallgrass.rules.hex.movement import surveyed_rings
from tallgrass.rules.hex.state import State
from tallgrass.rules.region import Bearings, Region


def seen_from(rules: HexRules, region: Region, spot: Spot, *, survey: bool = False) -> set[Spot]:
    """The hex entered, the rings of a Survey, and from above ground the Mountains in range."""
    here, far = region.terrain[spot], rules.map.see_mountains_hexes
    seen = region.terrain.keys() & within(spot, surveyed_rings(rules, here) if survey else 0)
    if here != "caves":
        peaks = (peak for peak, terrain in region.terrain.items() if terrain == "mountain")
        seen.update(peak for peak in peaks if distance(spot, peak) <= far)
    return seen


def having_seen(bearings: Bearings, spots: Set[Spot]) -> Bearings:
    """A Lost party cannot place what it sees."""
    if bearings.thinks_at:
        return replace(bearings, unplaced=as_spots(spots_in(bearings.unplaced) | spots))
    return replace(bearings, known=as_spots(spots_in(bearings.known) | spots))


def settled(region: Region | None, state: State, bearings: Bearings) -> tuple[State, Bearings]:
    """The two in agreement with each other and the map, after any of them was changed by hand."""
    terrain = region.terrain.get(bearings.at) if region else None
    if terrain and terrain != state.terrain:
        state = state.put_in(terrain)
    if state.lost and bearings.at:
        return state, bearings if bearings.thinks_at else replace(bearings, thinks_at=bearings.at)
    if bearings.thinks_at or bearings.unplaced:
        found = replace(bearings, thinks_at="", unplaced="")
        return state, having_seen(found, spots_in(bearings.unplaced))
    return state, bearings
