"""A campaign's members, as downtime's rules take them."""

from dataclasses import replace

from tallgrass.campaign.store.model import Campaign, Member
from tallgrass.rules.book import Rulebook
from tallgrass.rules.downtime.state import Character
from tallgrass.rules.downtime.targets import followed


def for_downtime(campaign: Campaign) -> list[Character]:
    return [
        Character(
            m.id,
            m.name,
            m.hiding,
            m.scholar,
            m.teaching,
            m.research,
            m.level,
            m.id if m.kind == "trainer" else m.trainer,
        )
        for m in campaign.members
    ]


def aptness(campaign: Campaign, member: Member, skill: str) -> tuple[bool, int, bool]:
    """For choosing who rolls Teaching or Research: first anyone skilled who is set to it."""
    action, score = "teach" if skill == "teaching" else "research", getattr(member, skill)
    is_set = score > 0 and action in campaign.downtime.of(member.id).actions
    return is_set, score, action == "research" and member.scholar


def regrouped(book: Rulebook, before: Campaign, after: Campaign) -> Campaign:
    """Without any who have left, or their unfinished lessons.

    Each Clock's target moves as its people's skills did.
    """
    old, new, state = for_downtime(before), for_downtime(after), after.downtime
    ids = {member.id for member in after.members}
    left = {member.id for member in before.members} - ids
    campers = tuple(camper for camper in state.campers if camper.id in ids)
    clocks = tuple(
        followed(book.downtime, c, old, new)
        for c in state.clocks
        if c.student not in left or c.clock.done
    )
    return replace(after, downtime=state._replace(campers=campers, clocks=clocks))
