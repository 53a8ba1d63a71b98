"""Camp Actions: which are allowed where, how long they take, and hiding the camp."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from math import prod
from typing import NamedTuple

from tallgrass.folding import folded
from tallgrass.notation import count
from tallgrass.rules.downtime.checks import success_chance
from tallgrass.rules.downtime.data import DowntimeRules

FREE_ACTIONS = frozenset({"moves"})
# A roll on a Clock is what these actions are spent on, so the two count as one.
CLOCK_ACTIONS = frozenset({"learn", "teach", "research"})


class Site(NamedTuple):
    """Where the party has stopped. `boxes` is any means of changing the roster from there."""

    town: bool = False
    water: bool = False
    boxes: bool = False


class Ban(NamedTuple):
    """Why something is barred: `short` enough for a chip, in full, and the id of the rule."""

    short: str
    reason: str
    rule: str


def action_ban(site: Site, action: str, *, scholar: bool = False) -> Ban | None:
    """What bars an action at this site, if anything does."""
    if action == "research" and not (site.town or scholar):
        reason = "Research in the wild needs the Scholar perk."
        return Ban("Needs Scholar", reason, "downtime/research")
    if action == "fish" and not site.water:
        return Ban("Needs water", "Fishing needs a camp near water.", "downtime/fishing")
    if action == "roster" and not site.boxes:
        reason = "Changing the roster needs Remote Boxes or the like."
        return Ban("Needs Boxes", reason, "downtime/change-roster")
    return None


def self_teaching_ban(method: str) -> Ban | None:
    """What bars a Student from being their own Instructor by this method, if anything does."""
    if method == "regular":
        reason = "A Student cannot be the Instructor in Regular Tutoring."
        return Ban("Indirect only", reason, "downtime/regular-tutoring")
    if method == "tm":
        reason = "A TM is only a Source, so the Student still needs an Instructor."
        return Ban("Indirect only", reason, "downtime/tms")
    return None


def tm_ban(rules: DowntimeRules, name: str, in_use: Iterable[str]) -> Ban | None:
    """What bars the use of a TM. `in_use` names one for each other Student in this camp."""
    if sum(folded(other).split() == folded(name).split() for other in in_use) < rules.tm.students:
        return None
    reason = f"A TM helps only {count(rules.tm.students, 'Student')} in a camp."
    return Ban("TM in use", reason, "downtime/tms")


def timed_actions(actions: Sequence[str], rolls: int = 0) -> int:
    """How many of one character's actions take time, given their `rolls` on Clocks."""
    timed = [action in CLOCK_ACTIONS for action in actions if action not in FREE_ACTIONS]
    return len(timed) + max(rolls - sum(timed), 0)


def camp_spans(rules: DowntimeRules, actions: int = 1) -> int:
    """The Day Spans of a camp whose busiest character takes `actions`, besides the Rest.

    A camp with no other action is no shorter than a camp with one.
    """
    return rules.camp.rest_spans + max(actions, 1) * rules.camp.action_spans


def hidden_chance(rules: DowntimeRules, targets: Sequence[int]) -> Fraction:
    """The chance that at least one of these checks hides the camp."""
    return Fraction(1) - prod(1 - success_chance(rules, target) for target in targets)


def evening(rules: DowntimeRules) -> int:
    """The Span at which the shortest camp ends the day, counted from 0."""
    return max(len(rules.day.spans) - camp_spans(rules), 0)
