"""Getting on and off a mount, in any game that goes on the road."""

from dataclasses import replace
from functools import lru_cache

from htpy import Node, div, p, span

from tallgrass.campaign.desk import opens
from tallgrass.campaign.desk.canvas import Canvas
from tallgrass.campaign.desk.desk import Desk
from tallgrass.campaign.desk.sheets import Bound, Sheet
from tallgrass.campaign.party import members as party
from tallgrass.campaign.party.forms import form_of
from tallgrass.campaign.store.model import Campaign, Member, find, put
from tallgrass.forms.fields import Chip, Choice
from tallgrass.forms.form import Form
from tallgrass.notation import listing

RIDING = opens.Picker("ride")


def _present(desk: Desk) -> Campaign:
    return desk.play.present(desk.book, desk.campaign)


def _mounts(campaign: Campaign, trainer: Member) -> list[Member]:
    """Their own team, then Pokémon with no Trainer, then any that someone rides. Fastest first."""
    ridden, owners = {m.rides for m in campaign.members}, (trainer.id, "")
    mounts = party.mounts_for(campaign, trainer)
    return sorted(
        (m for m in mounts if m.trainer in owners or m.id in ridden),
        key=lambda m: ([*owners, m.trainer].index(m.trainer), -max(m.overland, m.swim, m.fly)),
    )


def _speeds(member: Member) -> str:
    speeds = {"Overland": member.overland, "Swim": member.swim, "Fly": member.fly}
    return ", ".join(f"{gait} {speed}" for gait, speed in speeds.items() if speed)


@lru_cache(maxsize=16)
def _form(rider: str, chips: tuple[Chip, ...]) -> type[Form]:
    return form_of({"rides": Choice(f"{rider}'s mount", chips)})


def _ride(desk: Desk, trainer_id: str) -> Bound[Form]:
    campaign, present = desk.campaign, _present(desk)
    rider = find(present.members, trainer_id)

    def store(rides: str) -> Campaign:
        mounted = replace(find(campaign.members, trainer_id), rides=rides)
        return party.with_members(desk.book, campaign, put(campaign.members, mounted))

    chips = (Chip(m.id, m.name, _speeds(m)) for m in _mounts(present, rider))
    return Bound(_form(rider.name, (Chip("", "On foot", _speeds(rider)), *chips)), rider, store)


RIDE = Sheet("ride", _ride)


def mount_picker(canvas: Canvas) -> Node:
    present = _present(canvas.desk)
    trainers = party.of_kind(present, "trainer")
    if not trainers or not party.of_kind(present, "pokemon"):
        return p(".tg-empty")["To ride, add a Trainer and a Pokémon under Party."]
    desk = canvas.desk
    speeds = desk.play.speeds(desk.book, desk.campaign).items()
    together = ", ".join(f"{name} {speed}" for name, speed in speeds) or "no speed in common"
    return div(".tg-play__ride")[
        (canvas.controls(RIDE.of(trainer.id)).all() for trainer in trainers),
        p(role="status")[f"The party: {together}"],
    ]


def who_rides(desk: Desk) -> Node:
    """For the status, which has one line."""
    members = _present(desk).members
    match riders := [member for member in members if member.rides]:
        case []:
            return None
        case [rider]:
            return span[f"{rider.name} rides {find(members, rider.rides).name}"]
    return span[f"{listing([rider.name for rider in riders])} ride"]
