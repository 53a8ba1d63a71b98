"""What the players may know of Watch travel. They get no map, and nothing that is read off one.

That goes for the name of the ground too: a road that gave out would tell them that they are lost.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from tallgrass.campaign.store.model import Campaign
from tallgrass.rules.play import Event
from tallgrass.rules.watch.events import Marched, Positioned
from tallgrass.rules.watch.state import State

# What the GM alone knows. In the players' campaign these are as in a new one.
_SECRETS = ("lost", "to_go", "forage_dc", "navigation_dc", "dc_modifier")
_MAPPED = ("terrain", "terrain_factor")


def known_state(campaign: Campaign) -> State:
    secrets = _SECRETS + _MAPPED * bool(campaign.region)
    return campaign.watch._replace(**{name: getattr(State(), name) for name in secrets})


def told(events: Sequence[Event]) -> Iterable[Event]:
    if not any(isinstance(event, Positioned) for event in events):
        return events
    return (replace(e, terrains=()) if isinstance(e, Marched) else e for e in events)
