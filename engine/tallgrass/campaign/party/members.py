"""The members, and changes to who they are."""

from collections.abc import Iterable
from dataclasses import replace
from random import Random

from tallgrass.campaign.store.model import MOST_MEMBERS, Campaign, Kind, Member
from tallgrass.rules.book import Rulebook
from tallgrass.rules.refusal import RefusedError
from tallgrass.rules.watch.pace import overland

KIND_NAMES = {"trainer": "Trainer", "pokemon": "Pokémon"}


def new_id(dice: Random) -> str:
    """Random, so that two tabs never pick the same one."""
    return f"{dice.getrandbits(40):010x}"


def of_kind(campaign: Campaign, kind: Kind) -> list[Member]:
    return [member for member in campaign.members if member.kind == kind]


def team_of(campaign: Campaign, trainer_id: str) -> list[Member]:
    """A Trainer's Pokémon, or with no id those that have no Trainer."""
    return [member for member in of_kind(campaign, "pokemon") if member.trainer == trainer_id]


def new_member(book: Rulebook, campaign: Campaign, kind: Kind, member_id: str) -> Member:
    """A Trainer starts out Untrained. A Pokémon's Ranks count only once they are entered."""
    member = Member(member_id, f"{KIND_NAMES[kind]} {len(of_kind(campaign, kind)) + 1}", kind)
    if kind == "trainer":
        rank = book.watch.overland.average_rank
        member = replace(member, survival=rank, athletics=rank, perception=rank)
        if campaign.game == "watch":
            member = replace(member, overland=overland(book.watch, rank, rank))
    return member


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
    from tallgrass.games.downtime import party as d  # noqa: PLC0415
    from tallgrass.games.hex import party as h  # noqa: PLC0415
    from tallgrass.games.watch import party as w  # noqa: PLC0415

    return d.regrouped(book, campaign, w.regrouped(h.regrouped(among(campaign, members))))
