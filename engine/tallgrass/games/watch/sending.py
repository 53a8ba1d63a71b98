"""“Follow this trip”: the planner's legs, sent to the campaign."""

from dataclasses import replace

from tallgrass.calculators.base import Calculator
from tallgrass.campaign.party.inputs import trip_followed
from tallgrass.campaign.store.journal import Change
from tallgrass.campaign.store.model import Campaign
from tallgrass.notation import count
from tallgrass.rules.refusal import RefusedError
from tallgrass.rules.watch.legs import following


def send(was: Campaign, planner: Calculator, name: str) -> tuple[Change, str]:
    planner.solved()
    if not (legs := [row.leg for row in planner.values["leg"] if row.miles]):
        raise RefusedError("", "Add the trip's legs first.")
    if replace(was, game="watch").on_map:
        message = "Your party is on a map, and follows the way that you pick there, in Play."
        raise RefusedError("", message)
    state = following(was.watch, legs)
    note = (
        f"Play has {count(state.to_go or 0, 'mile')} to go, "
        "and takes each leg's ground and modes as they pass."
    )
    return trip_followed(replace(was, watch=state), "watch", note)
