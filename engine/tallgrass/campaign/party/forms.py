"""The forms for a member. A field is named as the value that it edits."""

from collections.abc import Collection, Iterable, Mapping
from functools import lru_cache
from typing import Any, Unpack

from tallgrass.campaign.party import members as party
from tallgrass.campaign.store.model import Campaign, Member
from tallgrass.forms.fields import Chip, Choice, Field, Flag, Repeated, Stepper, Text, amount, whole
from tallgrass.forms.form import Form
from tallgrass.games.hex.diets import diet_field, size_chips
from tallgrass.games.hex.fields import naturewalk_field
from tallgrass.notation import titled
from tallgrass.rules.schema import LONGEST_TITLE, MOST_TALLY

TYPES = [
    Chip(name, titled(name))
    for name in [
        "normal",
        "fire",
        "water",
        "electric",
        "grass",
        "ice",
        "fighting",
        "poison",
        "ground",
        "flying",
        "psychic",
        "bug",
        "rock",
        "ghost",
        "dragon",
        "dark",
        "steel",
        "fairy",
    ]
]

_TRAVEL = ("overland", "survival", "swim", "fly", "out", "rides")
SHOWN = {
    "hex": ("name", "size", *_TRAVEL, "trainer", "diets", "naturewalk"),
    "watch": ("name", "athletics", "perception", *_TRAVEL, "trainer"),
    "downtime": ("name", "level", "teaching", "research", "hiding", "scholar", "trainer", "types"),
}


def form_of(fields: Mapping[str, Field[Any]]) -> type[Form]:
    """A form whose fields depend on the campaign."""
    return type("CampaignForm", (Form,), dict(fields))


def member_chips(members: Iterable[Member]) -> tuple[Chip, ...]:
    return tuple(Chip(member.id, member.name) for member in members)


def tally(label: str, **how: Unpack[Stepper]) -> Field[int]:
    return whole(label, 0, MOST_TALLY, **how)


def name_field(label: str = "Name") -> Text:
    return Text(label, longest=LONGEST_TITLE)


class MemberForm(Form):
    """All that a member of any game can have, but for what points to another member."""

    name = name_field()
    size = Choice("Size", size_chips, default="medium")
    overland = whole("Overland", 0, 1000)
    survival = whole("Survival Rank", 0, lambda book: len(book.hex.check.ranks))
    athletics = whole("Athletics Rank", 0, lambda book: len(book.watch.check.ranks))
    perception = whole("Perception Rank", 0, lambda book: len(book.watch.check.ranks))
    swim = whole("Swim", 0, 1000)
    fly = whole("Fly", 0, 1000)
    out = Flag("Out of its ball", hint="on the road")
    diets = diet_field(hint="none: eats Resources", more=True)
    naturewalk = naturewalk_field("Naturewalk")
    level = whole("Level", 1, 1000, default=1)
    teaching = whole("Teaching", 0, 1000, step=5)
    research = whole("Research", 0, 1000, step=5)
    hiding = whole("Stealth or Survival", 0, 1000, step=5)
    scholar = Flag("Scholar")
    types = Repeated("Types", Choice("Type", TYPES), most=len(TYPES), more=True)


@lru_cache(maxsize=32)
def _member_form(
    shown: tuple[str, ...], mounts: tuple[Chip, ...], trainers: tuple[Chip, ...]
) -> type[Form]:
    fields = MemberForm.fields | {
        "rides": Choice("Rides", [Chip("", "Nobody"), *mounts]),
        "trainer": Choice("Trainer", [Chip("", "Nobody"), *trainers], more=True),
    }
    return form_of({name: fields[name] for name in shown})


def member_form(campaign: Campaign, member: Member) -> type[Form]:
    """Only what the campaign's game needs, and only the mounts that this member could ride."""
    pokemon = [m for m in party.of_kind(campaign, "pokemon") if m is not member]
    carries = any(m.rides == member.id for m in campaign.members)
    mounts = () if carries else member_chips(m for m in pokemon if not m.rides)
    unused = {"out", "trainer"} if member.kind == "trainer" else set()
    if not mounts or (member.in_ball and not member.rides):
        unused.add("rides")
    shown = tuple(name for name in SHOWN[campaign.game] if name not in unused)
    return _member_form(shown, mounts, member_chips(party.of_kind(campaign, "trainer")))


class HarmForm(Form):
    mind_damage = tally("Mind Damage", more=True)
    body_damage = tally("Body Damage", more=True)
    days_unfed = tally("Days unfed", more=True)


class TalliesForm(Form):
    fatigue = tally("Fatigue", heading="On the road")
    injuries = tally("Injuries")
    ticks = tally("Ticks lost", more=True)
    exp = tally("Exploration Exp", more=True)
    watches = tally("Watches today", more=True)
    battles = tally("Battles today", more=True)
    in_a_row = tally("Watches in a row", more=True)
    rested_hours = amount("Hours rested", 0, MOST_TALLY, more=True)
    bandage_left = amount("Bandage hours left", 0, MOST_TALLY, more=True)

    def hidden(self) -> Collection[str]:
        return () if self.book.watch.reading.bandage_lasts else ["bandage_left"]


class CamperForm(Form):
    weary = tally("Weary")
    exposure = Flag("Exposure")
    hp = whole("HP now", 0, MOST_TALLY, default=None, start=20, more=True)
    max_hp = whole("Max HP", 0, MOST_TALLY, default=None, start=40, more=True)
    pp = whole("PP now", 0, MOST_TALLY, default=None, start=10, more=True)
    max_pp = whole("Max PP", 0, MOST_TALLY, default=None, start=20, more=True)
    allocated_pp = tally("PP set aside", more=True)
