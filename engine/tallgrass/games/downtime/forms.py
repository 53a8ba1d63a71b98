"""Downtime's forms on the campaign page. A saved field is named as the value that it edits."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from functools import lru_cache
from itertools import dropwhile
from operator import not_
from types import SimpleNamespace
from typing import Any

from tallgrass.campaign.desk.desk import Desk
from tallgrass.campaign.desk.sheets import (
    Bound,
    Draft,
    Sheet,
    blank,
    changed_in,
    kept_for_each,
    part_sheet,
    until_used,
)
from tallgrass.campaign.party.forms import TRAINER, name_field, tally
from tallgrass.campaign.play.forms import day_field
from tallgrass.campaign.store.model import Campaign, find, put
from tallgrass.forms.fields import Chip, Choice, Die, Field, Flag, Repeated, Text, whole
from tallgrass.forms.form import Form
from tallgrass.games.downtime.fields import ACTIONS
from tallgrass.notation import titled
from tallgrass.rules.book import Rulebook
from tallgrass.rules.downtime.clocks import LARGEST_RESEARCH_CLOCK
from tallgrass.rules.downtime.state import LONGEST_BUFF, LONGEST_REVEAL, Camper
from tallgrass.rules.schema import MOST_TALLY

_TYPES = """normal fire water electric grass ice fighting poison ground flying psychic
bug rock ghost dragon dark steel fairy"""
TYPES = [Chip(name, titled(name)) for name in _TYPES.split()]

MEMBER_FIELDS: dict[str, Field[Any]] = {
    "name": name_field(),
    "level": whole("Level", 1, 1000, default=1),
    "teaching": whole("Teaching", 0, 1000, step=5),
    "research": whole("Research", 0, 1000, step=5),
    "hiding": whole("Stealth or Survival", 0, 1000, step=5),
    "scholar": Flag("Scholar"),
    "trainer": TRAINER,
    "types": Repeated("Types", Choice("Type", TYPES), most=len(TYPES), more=True),
}


class CamperForm(Form):
    weary = tally("Weary")
    exposure = Flag("Exposure")
    hp = whole("HP now", 0, MOST_TALLY, default=None, start=20, more=True)
    max_hp = whole("Max HP", 0, MOST_TALLY, default=None, start=40, more=True)
    pp = whole("PP now", 0, MOST_TALLY, default=None, start=10, more=True)
    max_pp = whole("Max PP", 0, MOST_TALLY, default=None, start=20, more=True)
    allocated_pp = tally("PP set aside", more=True)


class CampForm(Form):
    day = day_field()
    span = whole("Spans gone today", 0, lambda book: len(book.downtime.day.spans) - 1)
    curry_hp = tally("Curry heals", step=5, hint="with no recipe")
    hide_modifier = whole("Hide modifier", -1000, 1000, step=10, hint="GM's")
    town = Flag("In a town", heading="At hand")
    water = Flag("Near water")
    center = Flag("Pokémon Center", hint="or a healer")
    boxes = Flag("Remote Boxes", on=True)
    exp_gap = whole(
        "Exp to next level",
        0,
        MOST_TALLY,
        default=None,
        step=100,
        start=100,
        hint="if not the usual",
        heading="Super Training",
    )
    buff = Text("The last meal's buff", longest=LONGEST_BUFF)


class ActionForm(Form):
    action = Choice("Camp Action", [Chip("", "Rest only"), *ACTIONS.values()])


class DangerForm(Form):
    name = name_field()
    filled = whole("Spans filled", 0, LARGEST_RESEARCH_CLOCK)
    size = whole("Clock size", 1, LARGEST_RESEARCH_CLOCK, default=1)
    shown = Flag("The players see it")
    wandering = Flag("Wandering hazard", hint="hiding stops it")


class ResearchForm(DangerForm):
    fields = {name: DangerForm.fields[name] for name in ("name", "filled", "size")}  # noqa: RUF012

    target = whole("Target", -1000, 1000, step=5)


@lru_cache(maxsize=16)
def tutor_form(spans: int) -> type[Form]:
    """A Clock that has more `spans` than the rules now allow may keep them, but not grow."""

    def largest(book: Rulebook) -> int:
        return max(book.downtime.tutoring.largest_clock, spans)

    class TutorForm(ResearchForm):
        size = whole("Clock size", 1, largest, default=1)
        carried = whole("DoF carried", 0, lambda book: book.downtime.tutoring.dof_per_span - 1)

        def hidden(self) -> Collection[str]:
            return () if self.book.downtime.reading.dof_add_up else ["carried"]

    return TutorForm


class ResultForm(Form):
    """A result to put on a Clock. It is not saved until a button records it."""

    roll = Die("Your roll", lambda book: book.downtime.check.die)
    degrees = whole("Degrees", 1, LARGEST_RESEARCH_CLOCK, default=1)


_REVEALS = {
    f"reveal_{n}": Text(f"Span {n} reveals", longest=LONGEST_REVEAL, more=True)
    for n in range(1, LARGEST_RESEARCH_CLOCK + 1)
}
REVEALS_FOLD = "What each Span reveals"


def with_reveals(kind: type[Form]) -> type[Form]:
    """With a field for each Span of its `size`. Words written for a larger Clock stay in view."""

    def hidden(form: Form) -> Collection[str]:
        return {name for name in [*_REVEALS][form.values["size"] :] if not form.values[name]}

    return type(kind.__name__, (kind,), {**_REVEALS, "hidden": hidden})


def reveals_in(values: Mapping[str, Any]) -> tuple[str, ...]:
    texts = reversed([values.get(name, "") for name in _REVEALS])
    return tuple(dropwhile(not_, texts))[::-1]


_RESEARCH = with_reveals(ResearchForm)


def _clock(desk: Desk, clock_id: str) -> Bound[Form]:
    clock = find(clocks := desk.campaign.downtime.clocks, clock_id)
    values = vars(clock) | dict(zip(_REVEALS, clock.reveals, strict=False))

    def store(**new: Any) -> Campaign:
        own = {name: value for name, value in new.items() if name not in _REVEALS}
        changed = replace(clock, **own, reveals=reveals_in(values | new))
        return changed_in(desk.campaign, "downtime", clocks=put(clocks, changed))

    kinds: dict[str, type[Form]] = {"danger": DangerForm, "research": _RESEARCH}
    kind = kinds.get(clock.kind) or tutor_form(clock.size)
    return Bound(kind, SimpleNamespace(**values), store, clock.name)


STATE = part_sheet("downtime", CampForm, ("day", "span", "curry_hp"))
CAMPER = Sheet("camper", kept_for_each(CamperForm, "downtime", "campers", Camper))
ACTION = Sheet("action", kept_for_each(ActionForm, "downtime", "campers", Camper), closes=True)
CLOCK = Sheet("clock", _clock)

RESULT = Draft("result", blank(ResultForm), lives=until_used)
