"""A campaign's members, as hex travel's rules take them."""

from functools import lru_cache

from tallgrass.campaign.store.model import Campaign, Member
from tallgrass.rules.hex.food import Creature
from tallgrass.rules.hex.party import Party, Traveller


def for_hex(campaign: Campaign) -> Party:
    return _for_hex(campaign.members)


@lru_cache(maxsize=2)
def _for_hex(members: tuple[Member, ...]) -> Party:
    return Party(
        tuple(
            Traveller(
                m.id,
                m.name,
                Creature(m.size, m.diets) if m.diets else Creature(m.size),
                m.in_ball,
                m.rides,
                m.overland,
                m.swim,
                m.fly,
                m.survival,
                frozenset(m.naturewalk),
            )
            for m in members
        )
    )
