"""The form for a member, from the fields that each game gives. Each is named as its value."""

from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from typing import Any, Unpack

from tallgrass.campaign.game import every_game, game_of
from tallgrass.campaign.party import members as party
from tallgrass.campaign.store.model import Campaign, Member
from tallgrass.forms.fields import Chip, Choice, Field, Flag, FromRules, Stepper, Text, whole
from tallgrass.forms.form import Form
from tallgrass.rules.schema import LONGEST_TITLE, MOST_TALLY


def form_of(fields: Mapping[str, Field[Any]]) -> type[Form]:
    """A form whose fields depend on the campaign."""
    return type("CampaignForm", (Form,), dict(fields))


def member_chips(members: Iterable[Member]) -> tuple[Chip, ...]:
    return tuple(Chip(member.id, member.name) for member in members)


def tally(label: str, **how: Unpack[Stepper]) -> Field[int]:
    return whole(label, 0, MOST_TALLY, **how)


def name_field(label: str = "Name") -> Text:
    return Text(label, longest=LONGEST_TITLE)


def _others(mounts: Iterable[Chip] = (), trainers: Iterable[Chip] = ()) -> dict[str, Field[Any]]:
    """The fields that point to another member."""
    return {
        "rides": Choice("Rides", [Chip("", "Nobody"), *mounts]),
        "trainer": Choice("Trainer", [Chip("", "Nobody"), *trainers], more=True),
    }


TRAINER = _others()["trainer"]


def travel_fields(ranks: FromRules[int]) -> dict[str, Field[Any]]:
    """What a member has in any game that goes on the road."""
    return {
        "overland": whole("Overland", 0, 1000),
        "survival": whole("Survival Rank", 0, ranks),
        "swim": whole("Swim", 0, 1000),
        "fly": whole("Fly", 0, 1000),
        "out": Flag("Out of its ball", hint="on the road"),
        **_others(),
    }


@cache
def whole_member_form(game: str) -> type[Form]:
    """All that a member of any game can have, but for what points to another member."""
    fields: dict[str, Field[Any]] = {}
    for each in (*every_game(), game_of(game)):
        fields |= each.play.member.fields
    return form_of({name: field for name, field in fields.items() if name not in _others()})


@lru_cache(maxsize=32)
def _member_form(
    game: str, unused: frozenset[str], mounts: tuple[Chip, ...], trainers: tuple[Chip, ...]
) -> type[Form]:
    shown, others = game_of(game).play.member.fields, _others(mounts, trainers)
    return form_of({n: others.get(n, field) for n, field in shown.items() if n not in unused})


def member_form(campaign: Campaign, member: Member) -> type[Form]:
    """Only what the campaign's game needs, and only the mounts that this member could ride."""
    mounts = member_chips(party.mounts_for(campaign, member))
    unused = {"out", "trainer"} if member.kind == "trainer" else set()
    if not mounts or (member.in_ball and not member.rides):
        unused.add("rides")
    trainers = member_chips(party.of_kind(campaign, "trainer"))
    return _member_form(campaign.game, frozenset(unused), mounts, trainers)
