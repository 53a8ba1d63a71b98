"""A trip that is being followed, on the Play screen."""

from collections.abc import Sequence

from htpy import Node, a, span

from tallgrass.campaign.desk.canvas import Canvas, do
from tallgrass.campaign.desk.desk import Desk
from tallgrass.campaign.desk.sheets import changed_in
from tallgrass.campaign.store.journal import Change
from tallgrass.forms.address import WITH_PARTY
from tallgrass.games.watch.trips.inputs import leg_input, marks
from tallgrass.notation import count, titled
from tallgrass.render.widgets import action
from tallgrass.rules.watch.legs import ahead
from tallgrass.rules.watch.state import Leg, State


def trip_status(state: State) -> Node:
    if not (legs := [*ahead(state)]):
        return None
    if len(legs) == 1:
        return span(id="trip")["Trip: on the last leg"]
    then = " ".join(filter(None, [titled(legs[1].terrain), *marks(legs[1])])) or "next leg"
    return span(id="trip")[f"Trip: {then} in {count(legs[0].miles, 'mile')}"]


def trip_buttons(canvas: Canvas, legs: Sequence[Leg]) -> Node:
    """`legs` are read off the map. No planner fills them in unasked, since its link gets shared."""
    pairs = [*(("leg", leg_input(canvas.desk.book, leg)) for leg in legs), WITH_PARTY]
    address = canvas.links.tool("watch-trip", pairs if legs else ())
    return [
        a(".tg-button", href=address)["Plan the trip" if legs else "Plan a trip from here"],
        any(ahead(canvas.desk.campaign.watch)) and action(do("Leave the trip", "remove.legs")),
    ]


def leave_trip(desk: Desk, *_: str) -> Change:
    """The miles to go stay, on the ground underfoot."""
    return Change(changed_in(desk.campaign, "watch", legs=()), "Leave the trip")
