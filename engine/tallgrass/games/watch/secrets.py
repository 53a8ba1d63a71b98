"""The GM's map is a secret, and so is all that is read off it, besides what `known.py` keeps.

That goes for the name of the ground too: a road that gave out would tell the players that they
are lost.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from tallgrass.campaign.store.model import Campaign
from tallgrass.games.watch.known import known_events, known_state
from tallgrass.rules.play import Event
from tallgrass.rules.watch.events import Marched, Positioned
from tallgrass.rules.watch.ground import OWN
from tallgrass.rules.watch.state import State


def unmapped_state(campaign: Campaign) -> State:
    state = known_state(campaign.watch)
    if not campaign.bearings.at:
        return state
    return state._replace(terrain=OWN, terrain_factor=State().terrain_factor)


def unmapped_events(events: Sequence[Event]) -> Iterable[Event]:
    mapped = any(isinstance(event, Positioned) for event in events)
    return (
        replace(event, terrains=()) if mapped and isinstance(event, Marched) else event
        for event in known_events(events)
    )
