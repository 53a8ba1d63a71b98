"""The members, and changes to who they are."""

from collections.abc import Iterable
from dataclasses import replace
from random import Random
from unicodedata import normalize

from tallgrass.campaign.game import every_game, game_of
from tallgrass.campaign.store.model import MOST_MEMBERS, Campaign, Kind, Member, find
from tallgrass.rules.book import Rulebook
from tallgrass.rules.play import Event
from tallgrass.rules.refusal import RefusedError
from tallgrass.rules.riding import Mounted

KIND_NAMES = {"trainer": "Trainer", "pokemon": "Pokémon"}


def new_id(dice: Random) -> str:
    """Random, so that two tabs never pick the same one."""
    return f"{dice.getrandbits(40):010x}"


def name_key(name: str) -> str:
    """The same for names that read the same, whatever their case, spaces or Unicode form."""
    return " ".join(normalize("NFKC", name).casefold().split())


def of_kind(campaign: Campaign, kind: Kind) -> list[Member]:
    return [member for member in campaign.members if member.kind == kind]


def team_of(campaign: Campaign, trainer_id: str) -> list[Member]:
    """A Trainer's Pokémon, or with no id those that have no Trainer."""
    return [member for member in of_kind(campaign, "pokemon") if member.trainer == trainer_id]


def new_member(book: Rulebook, campaign: Campaign, kind: Kind, member_id: str) -> Member:
    """A Trainer starts out Untrained. A Pokémon has no Size, and no Rank, until one is entered."""
    member = Member(member_id, f"{KIND_NAMES[kind]} {len(of_kind(campaign, kind)) + 1}", kind)
    if kind == "pokemon":
        return replace(member, size="")
    rank = book.watch.overland.average_rank
    member = replace(member, survival=rank, athletics=rank, perception=rank)
    return game_of(campaign.game).play.new_trainer(book, member)


def among(campaign: Campaign, members: Iterable[Member]) -> Campaign:
    """The campaign with just these members, none of whom rides or belongs to one that has gone."""
    if len(members := list(members)) > MOST_MEMBERS:
        raise RefusedError("", f"A party holds up to {MOST_MEMBERS} Trainers and Pokémon.")
    ids = {member.id for member in members}
    mounts = {m.id for m in members if m.kind == "pokemon" and m.rides not in ids}
    kept = (
        replace(m, rides=m.rides * (m.rides in mounts), trainer=m.trainer * (m.trainer in ids))
        for m in members
    )
    return replace(campaign, members=tuple(kept))


def with_members(book: Rulebook, campaign: Campaign, members: Iterable[Member]) -> Campaign:
    """The same, with what each game keeps of them brought into line."""
    after = among(campaign, members)
    for game in every_game():
        after = game.play.regrouped(book, campaign, after)
    return after


def mounts_for(campaign: Campaign, member: Member) -> list[Member]:
    """A mount rides nobody."""
    carries = any(other.rides == member.id for other in campaign.members)
    pokemon = [] if carries else of_kind(campaign, "pokemon")
    return [each for each in pokemon if each is not member and not each.rides]


def mountings(before: Campaign, after: Campaign) -> list[Event]:
    """Who has got on a mount, or off one."""
    if before.members is after.members:
        return []
    rode = {member.id: member.rides for member in before.members}
    names = {"": "", **{member.id: member.name for member in (*before.members, *after.members)}}
    moved = (m for m in after.members if rode.get(m.id, m.rides) != m.rides)
    return [Mounted(m.name, names[m.rides], names[rode[m.id]]) for m in moved]


def whereabouts(campaign: Campaign, member: Member) -> str:
    """How a member goes on the road, if that is worth saying."""
    return (
        f"rides {find(campaign.members, member.rides).name}" if member.rides else "out" * member.out
    )


def lost_clocks(before: Campaign, after: Campaign) -> list[str]:
    """The names of those that have gone with a member."""
    kept = {clock.id for clock in after.downtime.clocks}
    return [clock.name for clock in before.downtime.clocks if clock.id not in kept]
