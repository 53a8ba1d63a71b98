"""The entries of the camp planner's lists: who is in camp, and who is being trained."""

from collections.abc import Collection, Mapping
from functools import cached_property

from tallgrass.forms.fields import Chip, Choice, Flag, Repeated, Text, whole
from tallgrass.forms.form import Pair
from tallgrass.forms.rows import Row
from tallgrass.games.downtime.calculators._clock import roll_field
from tallgrass.games.downtime.fields import ACTIONS
from tallgrass.rules.downtime.camp import CLOCK_ACTIONS, self_teaching_ban
from tallgrass.rules.downtime.state import Camper
from tallgrass.rules.downtime.tutoring import METHOD_NAMES

_INSTRUCTORS = [Chip("party", "Party member"), Chip("npc", "An NPC"), Chip("self", "The Student")]


class Character(Row):
    bare = ("action",)

    name = Text("Name")
    action = Repeated(
        "Camp Actions",
        Choice("Camp Action", list(ACTIONS.values())),
        most=30,
        hint="besides the Rest; more make a longer camp",
    )
    method = Choice("Learns by", [Chip(method, name) for method, name in METHOD_NAMES.items()])
    tm = Text("Which TM", hint="if the party uses more than one")
    instructor = Choice("Instructor", _INSTRUCTORS)
    scholar = Flag("Scholar perk")
    skill = whole("Stealth or Survival", -1000, 1000, default=40, step=5)
    roll = roll_field()
    again = whole("Extra attempts", 0, 100, hint="a longer camp")
    hp = whole("HP now", 0, 9999, default=None, start=20, heading="Before the Rest", more=True)
    max_hp = whole("Max HP", 1, 9999, default=None, start=40, more=True)
    max_pp = whole("Max PP", 0, 9999, default=None, start=20, more=True)
    allocated_pp = whole("PP set aside", 0, 9999, more=True)
    weary = whole("Weary stacks", 0, 100, more=True)
    exposure = Flag("Exposure", more=True)

    def hidden(self) -> Collection[str]:
        learns, hides = "learn" in self.action, "hide" in self.action
        matters = {
            "method": learns,
            "tm": learns and self.method == "tm",
            "instructor": self.needs_instructor(),
            "scholar": "research" in self.action,
            "skill": hides,
            "roll": hides,
            "again": bool(self.again) or not CLOCK_ACTIONS.isdisjoint(self.action),
        }
        return [part for part, shown in matters.items() if not shown]

    def barred(self) -> Mapping[Pair, str]:
        ban = self_teaching_ban(self.method)
        return {("instructor", "self"): ban.short} if ban else {}

    def dice(self, name: str) -> tuple[int, int]:
        return 1, self.book.downtime.check.die

    def chip(self) -> Chip:
        return Chip("", self.name or "Character", self.doing())

    def doing(self) -> str:
        labels = [ACTIONS[action].label for action in self.action]
        return ", ".join([*labels, f"{self.again} extra"] if self.again else labels) or "Rest only"

    def needs_instructor(self) -> bool:
        return "learn" in self.action and self.method != "tr"

    @cached_property
    def camper(self) -> Camper:
        """With no id. An entry outlives a tap, so this is worked out once."""
        first, *further = self.action or [""]
        health = {name: self.values[name] for name in Camper._fields[2:] if name in self.fields}
        return Camper("", first, further=tuple(further), **health)


class Trainee(Row):
    name = Text("Name")
    level = whole("Level", 1, 1000, default=10)
    trainer_level = whole("Trainer's level", 1, 1000, default=10)

    def chip(self) -> Chip:
        return Chip("", self.name or "Pokémon", f"level {self.level}")
