"""What a step of downtime can bring about. A saved journal holds these, field for field."""

from dataclasses import dataclass
from typing import ClassVar

from tallgrass.rules.downtime.state import ClockKind, Result
from tallgrass.rules.play import Event


@dataclass(frozen=True)
class TimePassed(Event):
    rule: ClassVar = "downtime/day-clock"
    spans: int
    day: int
    span: str


@dataclass(frozen=True)
class ClockChanged(Event):
    """A Clock started, or if there is a `result` moved on."""

    rule: ClassVar = "downtime/clocks"
    name: str
    kind: ClockKind
    size: int
    result: Result | None
    secret: bool


@dataclass(frozen=True)
class ClockRemoved(Event):
    """A Clock that the players could see. What the journal told of it stays theirs."""

    rule: ClassVar = "downtime/clocks"
    name: str
    kind: ClockKind = "danger"


@dataclass(frozen=True)
class Revealed(Event):
    """What a Span of the Research Clock with the id `clock` tells."""

    rule: ClassVar = "downtime/partial-answers"
    clock: str
    name: str
    span: int
    text: str


@dataclass(frozen=True)
class Withheld(Event):
    """The GM has cleared or reworded that Span, so what it told is a secret again."""

    rule: ClassVar = "downtime/partial-answers"
    clock: str
    name: str
    span: int

    def is_secret(self) -> bool:
        return True


@dataclass(frozen=True)
class Exposed(Event):
    """The camp is not hidden. It is told with or without a hazard near, so as to betray none."""

    rule: ClassVar = "downtime/keep-watch"
    watchers: tuple[str, ...]


@dataclass(frozen=True)
class Trained(Event):
    """Each of `names` gains `exp`, which is a share of `gap`."""

    rule: ClassVar = "downtime/super-training"
    names: tuple[str, ...]
    exp: int
    gap: int


@dataclass(frozen=True)
class Hid(Event):
    rule: ClassVar = "downtime/hide-camp"
    name: str
    roll: int
    target: int


@dataclass(frozen=True)
class Acted(Event):
    """It is `unrolled` if it is for a roll on a Clock, and these made none."""

    rule: ClassVar = "downtime/camp-actions"
    action: str
    names: tuple[str, ...]
    unrolled: bool = False


@dataclass(frozen=True)
class Rested(Event):
    """`curry_hp` is what the meal restored to each, and `weary` names who is Weary still.

    `meal` names the recipe, if the cook used one.
    """

    rule: ClassVar = "downtime/rest"
    center: bool
    curry_hp: int
    weary: tuple[str, ...]
    meal: str = ""
    buff: str = ""
