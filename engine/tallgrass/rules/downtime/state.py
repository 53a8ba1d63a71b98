"""The party, where downtime stands between two steps, and the commands that move it on."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Literal, NamedTuple

from tallgrass.rules.downtime.clocks import LARGEST_RESEARCH_CLOCK, Clock
from tallgrass.rules.play import UNROLLED, Adjust, Dice
from tallgrass.rules.schema import (
    MOST_TALLY,
    Count,
    DataError,
    DayNumber,
    Modifier,
    Tally,
    Title,
    Within,
)

MOST_CLOCKS = 200
MOST_RESULTS = 10_000
MOST_RECIPES = 50
LONGEST_REVEAL = 200
LONGEST_BUFF = 80
_MOST_FURTHER = 30

Spans = Annotated[int, Within(0, LARGEST_RESEARCH_CLOCK)]
Buff = Annotated[str, Within(0, LONGEST_BUFF)]
Reveal = Annotated[str, Within(0, LONGEST_REVEAL)]
ClockKind = Literal["tutor", "research", "danger"]


class Character(NamedTuple):
    """`hiding` is the better of Stealth and Survival. A Trainer is their own `trainer`."""

    id: str
    name: str
    hiding: int = 0
    scholar: bool = False
    teaching: int = 0
    research: int = 0
    level: int = 1
    trainer: str = ""


Party = Sequence[Character]


class Camper(NamedTuple):
    """How the character with this id is, and what they do in this camp.

    `further` has any Camp Actions after the first, and `last` those of the last camp.
    """

    id: str
    action: str = ""
    hp: Tally | None = None
    max_hp: Tally | None = None
    pp: Tally | None = None
    max_pp: Tally | None = None
    allocated_pp: Tally = 0
    weary: Tally = 0
    exposure: bool = False
    further: Annotated[tuple[str, ...], Within(0, _MOST_FURTHER)] = ()
    last: Annotated[tuple[str, ...], Within(0, _MOST_FURTHER + 1)] = ()

    @property
    def actions(self) -> tuple[str, ...]:
        return (self.action, *self.further) if self.action else self.further


class Result(NamedTuple):
    """One result on a Clock, negative for a failure, and the Clock just after it."""

    degrees: Annotated[int, Within(-MOST_TALLY, MOST_TALLY)]
    filled: Spans
    size: Spans
    roll: Count | None = None


@dataclass(frozen=True)
class Project:
    """A Clock with a name. A Danger Clock takes no roll, and is the GM's secret unless `shown`.

    `roller` and `student` are ids, `tm` names the TM in use, and `rolls` counts this camp's.
    `carried` is the DoF left over, at a table where they add up. `grade` is the attack's.
    `lender` is another participant, whose Teaching the Instructor may use. `reveals` has what each
    Span of Research tells. A `wandering` hazard is one that a hidden camp holds off.
    """

    id: str
    name: Title
    kind: ClockKind
    size: Annotated[int, Within(1, LARGEST_RESEARCH_CLOCK)]
    filled: Spans = 0
    target: Modifier = 0
    history: Annotated[tuple[Result, ...], Within(0, MOST_RESULTS)] = ()
    roller: str = ""
    student: str = ""
    tm: str = ""
    rolls: Tally = 0
    shown: bool = False
    carried: Count = 0
    grade: Literal["", "e", "d", "c", "b", "a", "s"] = ""
    lender: str = ""
    reveals: Annotated[tuple[Reveal, ...], Within(0, LARGEST_RESEARCH_CLOCK)] = ()
    wandering: bool = False

    def __post_init__(self) -> None:
        if self.filled > self.size:
            raise DataError("filled", f"cannot be more than the Clock's size, {self.size}.")

    @property
    def clock(self) -> Clock:
        return Clock(self.size, self.filled, grows=self.kind == "tutor", carried=self.carried)

    @property
    def revealed(self) -> dict[int, str]:
        """What its filled Spans tell, by their numbers from 1."""
        return {n: text for n, text in enumerate(self.reveals[: self.filled], 1) if text}

    @property
    def parts(self) -> dict[str, str]:
        """By id, the Camp Action that a roll on it takes of each."""
        parts = {
            self.roller: "teach" if self.kind == "tutor" else "research",
            self.student: "learn",
        }
        return {who: action for who, action in parts.items() if who}


class Recipe(NamedTuple):
    """One of the table's. It heals everyone `hp` in the Rest."""

    id: str
    name: Title
    hp: Tally = 0
    buff: Buff = ""


class State(NamedTuple):
    """`span` counts the Day Clock's Spans from 0. `hidden` is None until someone has tried.

    `recipe` is the id of what a cook makes, and without one the Curry heals `curry_hp`. `buff` is
    from the last camp's meal. `exp_gap` is the table's own, for Super Training.
    """

    day: DayNumber = 1
    span: Annotated[int, Within(0, 23)] = 0
    campers: tuple[Camper, ...] = ()
    clocks: Annotated[tuple[Project, ...], Within(0, MOST_CLOCKS)] = ()
    hidden: bool | None = None
    town: bool = False
    water: bool = False
    boxes: bool = True
    center: bool = False
    curry_hp: Tally = 0
    hide_modifier: Modifier = 0
    recipes: Annotated[tuple[Recipe, ...], Within(0, MOST_RECIPES)] = ()
    recipe: str = ""
    buff: Buff = ""
    exp_gap: Tally | None = None

    @property
    def meal(self) -> Recipe:
        """What a cook would make. Plain Curry has no id and no name."""
        picked = (recipe for recipe in self.recipes if recipe.id == self.recipe)
        return next(picked, Recipe("", "", self.curry_hp))

    def of(self, member_id: str) -> Camper:
        return next((c for c in self.campers if c.id == member_id), None) or Camper(member_id)

    def each(self, party: Party) -> list[tuple[Character, Camper]]:
        kept = {camper.id: camper for camper in self.campers}
        return [(who, kept.get(who.id) or Camper(who.id)) for who in party]


class PassSpan(NamedTuple):
    pass


class CampTonight(NamedTuple):
    """Pass the day, until only a camp's Spans are left of it."""


class RepeatCamp(NamedTuple):
    """Everyone who has no Camp Action yet takes those of the last camp."""


class StartClock(NamedTuple):
    """If it is for `this_camp`, it becomes the Camp Action of any of its people who have none."""

    project: Project
    this_camp: bool = False


class RollDue(NamedTuple):
    """Every roll that the chosen Camp Actions are for."""

    dice: Dice = UNROLLED


class RollClock(NamedTuple):
    id: str
    dice: Dice = UNROLLED


class MarkClock(NamedTuple):
    """Apply degrees, negative for a failure. On a Danger Clock they are Spans to fill or clear."""

    id: str
    degrees: int


class HideCamp(NamedTuple):
    dice: Dice = UNROLLED


class FinishCamp(NamedTuple):
    """`hazards` has the ids of the wandering hazards that the GM advances by a Span."""

    hazards: tuple[str, ...] = ()


Command = (
    PassSpan
    | CampTonight
    | RepeatCamp
    | StartClock
    | RollDue
    | RollClock
    | MarkClock
    | HideCamp
    | FinishCamp
    | Adjust
)
