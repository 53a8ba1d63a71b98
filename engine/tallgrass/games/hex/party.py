"""A campaign's members, as hex travel's rules take them."""

from functools import lru_cache

from tallgrass.campaign.store.model import Campaign, Member
from tallgrass.notation import titled
from tallgrass.rules.book import Rulebook
from tallgrass.rules.hex.food import Creature, Surroundings, feeding
from tallgrass.rules.hex.party import Party, Traveller

_BARREN = Surroundings(sun=False, ground=False)


def creature(member: Member) -> Creature:
    """One with no Size or no diet eats as a Trainer does."""
    usual = Creature()
    return Creature(member.size or usual.size, member.diets or usual.diets)


def unsized(book: Rulebook, campaign: Campaign) -> list[Member]:
    """Those with no Size, if that can change what the party eats."""
    if book.hex.reading.per_head:
        return []
    lacking = (member for member in campaign.members if not member.size)
    return [member for member in lacking if feeding(creature(member), _BARREN) == "resources"]


def size_caveat(book: Rulebook, campaign: Campaign) -> str:
    """For any answer about food."""
    if not (names := [member.name for member in unsized(book, campaign)]):
        return ""
    who = names[0] if len(names) == 1 else f"{len(names)} Pokémon"
    return f"No Size is set for {who}, counted as {titled(Creature().size)}"


def for_hex(campaign: Campaign) -> Party:
    return _for_hex(campaign.members)


@lru_cache(maxsize=2)
def _for_hex(members: tuple[Member, ...]) -> Party:
    return Party(
        tuple(
            Traveller(
                m.id,
                m.name,
                creature(m),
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
