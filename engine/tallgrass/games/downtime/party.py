"""A campaign's members, as downtime's rules take them."""

from dataclasses import replace

from tallgrass.campaign.store.model import Campaign
from tallgrass.rules.book import Rulebook
from tallgrass.rules.downtime.state import Character
from tallgrass.rules.downtime.targets import followed


def for_downtime(campaign: Campaign) -> list[Character]:
    return [
        Character(m.id, m.name, m.hiding, m.scholar, m.teaching, m.research, m.level)
        for m in campaign.members
    ]


def regrouped(book: Rulebook, before: Campaign, after: Campaign) -> Campaign:
    """Without any who have left, and with each Clock's target moved as its people's skills were."""
    old, new, state = for_downtime(before), for_downtime(after), after.downtime
    ids = {member.id for member in after.members}
    campers = tuple(camper for camper in state.campers if camper.id in ids)
    clocks = tuple(followed(book.downtime, clock, old, new) for clock in state.clocks)
    return replace(after, downtime=state._replace(campers=campers, clocks=clocks))
