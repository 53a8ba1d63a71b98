"""A campaign's members, as Watch travel's rules take them."""

from tallgrass.campaign.party.members import among
from tallgrass.campaign.store.model import Campaign
from tallgrass.rules.book import Rulebook
from tallgrass.rules.watch.camping import days_fed
from tallgrass.rules.watch.health import living
from tallgrass.rules.watch.state import Walker


def for_watch(campaign: Campaign) -> list[Walker]:
    return [
        Walker(
            m.id,
            m.name,
            m.kind == "trainer",
            m.trainer,
            m.in_ball,
            m.rides,
            m.overland,
            m.swim,
            m.fly,
            m.survival,
            m.athletics,
            m.perception,
        )
        for m in campaign.members
    ]


def alive(book: Rulebook, campaign: Campaign) -> list[Walker]:
    """The party that a step counts."""
    return living(book.watch, for_watch(campaign), campaign.watch)


def food_days(book: Rulebook, campaign: Campaign) -> int | None:
    """How many days the Rations cover, today included. None if nobody eats."""
    return days_fed(book.watch, alive(book, campaign), campaign.watch)


def survivors(book: Rulebook, campaign: Campaign) -> Campaign:
    """The campaign as Watch travel counts it, without the dead. It is for reading, not storing."""
    ids = {walker.id for walker in alive(book, campaign)}
    if len(ids) == len(campaign.members):
        return campaign
    return among(campaign, (m for m in campaign.members if m.id in ids))
