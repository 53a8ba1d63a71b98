"""A trip that is being followed, on the Play screen."""

from htpy import Node, a, span

from tallgrass.campaign.desk.canvas import do
from tallgrass.campaign.desk.desk import Desk
from tallgrass.campaign.desk.sheets import changed_in
from tallgrass.campaign.store.journal import Change
from tallgrass.campaign.store.model import Campaign
from tallgrass.games.watch.trips.inputs import marks
from tallgrass.notation import count, titled
from tallgrass.render.links import Links
from tallgrass.render.widgets import action
from tallgrass.rules.watch.legs import ahead
from tallgrass.rules.watch.state import State


def trip_status(state: State) -> Node:
    if not (legs := [*ahead(state)]):
        return None
    if len(legs) == 1:
        return span(id="trip")["Trip: on the last leg"]
    then = " ".join(filter(None, [titled(legs[1].terrain), *marks(legs[1])])) or "next leg"
    return span(id="trip")[f"Trip: {then} in {count(legs[0].miles, 'mile')}"]


def trip_buttons(campaign: Campaign, links: Links) -> Node:
    return [
        not campaign.on_map
        and a(".tg-button", href=links.tool("watch-trip", ()))["Plan a trip from here"],
        any(ahead(campaign.watch)) and action(do("Leave the trip", "remove.legs")),
    ]


def leave_trip(desk: Desk, *_: str) -> Change:
    """The miles to go stay, on the ground underfoot."""
    return Change(changed_in(desk.campaign, "watch", legs=()), "Leave the trip")
