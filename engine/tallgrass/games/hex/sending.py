"""“Follow this trip”: the planner's hexes, sent to the campaign."""

from dataclasses import replace

from tallgrass.calculators.base import Calculator
from tallgrass.campaign.party.inputs import trip_followed
from tallgrass.campaign.store.journal import Change
from tallgrass.campaign.store.model import Campaign
from tallgrass.notation import count
from tallgrass.rules.hex.mapped import way_from
from tallgrass.rules.hex.state import Hex
from tallgrass.rules.refusal import RefusedError
from tallgrass.rules.region import Region


def send(was: Campaign, planner: Calculator, name: str) -> tuple[Change, str]:
    planner.solved()
    if not (ahead := tuple(row.hex for row in planner.values["hex"])):
        raise RefusedError("", "Add the trip's hexes first.")
    if was.region and was.bearings.at:
        ahead = _on_the_map(was.region, was.bearings.at, was.road.ahead, ahead)
    road = was.road._replace(ahead=ahead, trips=was.road.trips + 1)
    note = f"Play now offers {count(len(ahead), 'hex', 'hexes')}, one after another."
    if any(place.route != road.route for place in ahead) and road.route is not None:
        note += " They cost what is planned here, whatever Route you set in Play."
    return trip_followed(replace(was, road=road), "hex", note)


def _on_the_map(
    region: Region, at: str, followed: tuple[Hex, ...], trip: tuple[Hex, ...]
) -> tuple[Hex, ...]:
    """A trip whose hexes have no numbers can only be the way that is being followed."""
    if len(trip) == len(followed) and not any(place.at for place in trip):
        trip = tuple(new._replace(at=old.at) for new, old in zip(trip, followed, strict=True))
    if not (way := way_from(region, at, trip)):
        message = "Your party is on a map, and this is no way from its hex. In Play, tap a far hex."
        raise RefusedError("", message)
    return way
