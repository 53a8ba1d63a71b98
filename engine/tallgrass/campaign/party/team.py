"""A Trainer's team as a link, and merging one into the party."""

import re
from contextlib import suppress
from dataclasses import replace
from random import Random
from typing import Annotated, NamedTuple

from tallgrass.campaign.game import game_of
from tallgrass.campaign.party import members as party
from tallgrass.campaign.party.forms import whole_member_form
from tallgrass.campaign.store import links
from tallgrass.campaign.store.model import EMPTY, MOST_MEMBERS, Campaign, Game, Member, find, put
from tallgrass.rules.book import Rulebook
from tallgrass.rules.refusal import RefusedError
from tallgrass.rules.schema import DataError, Within


class _Team(NamedTuple):
    """`game` is the sender's, and tells which of a member's values they were shown."""

    members: Annotated[tuple[Member, ...], Within(1, MOST_MEMBERS)]
    game: Game = "hex"


class Merge(NamedTuple):
    """`updated` has each member before and after. A `namesake` is another player's Trainer.

    `game` is the sender's.
    """

    campaign: Campaign
    trainer: str
    added: list[str]
    updated: list[tuple[Member, Member]]
    removed: list[str]
    namesake: bool
    game: Game


def team_link(campaign: Campaign, trainer: Member) -> str:
    """What follows `campaign/` in the link."""
    team = party.among(campaign, [trainer, *party.team_of(campaign, trainer.id)])
    members = tuple(replace(member, sent_rides="", sent_out=False) for member in team.members)
    return links.pack("team", _Team(members, campaign.game))


def _read(link: re.Match[str]) -> Campaign:
    """Its members are the Trainer, then their Pokémon."""
    members, game = links.unpack(link, _Team)
    trainer, *pokemon = members
    if "size" not in game_of(game).play.member.fields:  # earlier links say Medium all the same
        pokemon = [replace(m, size="") if m.size == Member.size else m for m in pokemon]
    with suppress(DataError):
        if trainer.kind == "trainer" and all(member.trainer == trainer.id for member in pokemon):
            return Campaign(game, (trainer, *pokemon))
    raise RefusedError("", links.DAMAGED)


def merged(book: Rulebook, campaign: Campaign, link: re.Match[str], dice: Random) -> Merge:
    """A member is known by an earlier sending, or else by name. What play did to it stays, and
    so does what the GM said of its mount and its ball, until the player changes that.

    A Pokémon that an earlier sending brought, and this one lacks, leaves the party.
    """
    sender, trainers = _read(link), party.of_kind(campaign, "trainer")
    sent = sender.members
    (trainer,) = _matched(sent[:1], trainers)
    had = party.team_of(campaign, trainer.id) if trainer else []
    known = [trainer, *_matched(sent[1:], had)]
    ids = {
        new.id: old.id if old else party.new_id(dice) for new, old in zip(sent, known, strict=True)
    }
    gone = [member for member in had if member.sent_as and member not in known]
    members = tuple(member for member in campaign.members if member not in gone)
    for new, old in zip(sent, known, strict=True):
        owner, mount = ids.get(new.trainer, ""), ids.get(new.rides, "")
        member = replace(new, id=ids[new.id], trainer=owner, rides=mount)
        member = replace(member, sent_as=new.id, sent_rides=mount, sent_out=new.out)
        if old:
            as_before = (
                n for n in ("rides", "out") if getattr(member, n) == getattr(old, f"sent_{n}")
            )
            kept = (*_unsaid(book, sender, new), *as_before)
            member = replace(member, **{name: getattr(old, name) for name in kept})
        members = put(members, member)
    after = party.with_members(book, campaign, members)
    if replace(campaign, name=EMPTY.name, house_rules=()) == EMPTY:  # it has no game of its own yet
        after = replace(after, game=sender.game)
    pairs = ((old, find(after.members, old.id)) for old in known if old)
    return Merge(
        after,
        sent[0].name,
        [new.name for new, old in zip(sent, known, strict=True) if not old],
        [(old, now) for old, now in pairs if _as_played(now) != _as_played(old)],
        [member.name for member in gone],
        not trainer and any(_same_name(sent[0], other) for other in trainers),
        sender.game,
    )


def _as_played(member: Member) -> Member:
    return replace(member, sent_as="", sent_rides="", sent_out=False)


def _unsaid(book: Rulebook, sender: Campaign, member: Member) -> list[str]:
    """The values that the sender's game does not show, and that are still a new member's.

    A Size that is not set is unsaid in any game.
    """
    new = party.new_member(book, sender, member.kind, member.id)
    shown = game_of(sender.game).play.member.fields
    unseen = (name for name in whole_member_form(sender.game).fields if name not in shown)
    unsaid = [name for name in unseen if getattr(member, name) == getattr(new, name)]
    return unsaid if member.size else [*unsaid, "size"]


def _matched(sent: tuple[Member, ...], present: list[Member]) -> list[Member | None]:
    """For each who is sent, the member that it is, with nobody taken twice."""
    found: list[Member | None] = [None] * len(sent)
    for by_name in (False, True):
        for n, new in enumerate(sent):
            free = (old for old in present if _same(new, old, by_name) and old not in found)
            found[n] = found[n] or next(free, None)
    return found


def _same(new: Member, old: Member, by_name: bool) -> bool:
    """A Trainer whom a link brought is that player's, whoever else has the name."""
    if by_name:
        return _same_name(new, old) and not (old.kind == "trainer" and old.sent_as)
    return bool({new.id, new.sent_as} & {old.id, old.sent_as} - {""})


def _same_name(one: Member, other: Member) -> bool:
    return party.name_key(one.name) == party.name_key(other.name)
