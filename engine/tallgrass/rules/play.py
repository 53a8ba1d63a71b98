"""What the three games' steps share: dice, events, and the commands that any of them takes.

    step(rules, party, state, command) -> state, events

A step is pure. It raises RefusedError, having changed nothing, if the rules bar the command.
"""

from dataclasses import dataclass, field, replace
from fractions import Fraction
from random import Random
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from tallgrass.notation import Exact, number
from tallgrass.rules.charts.tables import NO_TABLES, Tables
from tallgrass.rules.refusal import RefusedError
from tallgrass.rules.throws import Throw


class Dice(NamedTuple):
    """A command's dice. `typed` has the table's real ones by name, and `seed` gives the rest.

    Without a seed the rest stay unrolled, as in a plan or a preview. A row that comes up may call
    for more of them, on the named `tables`.
    """

    typed: tuple[tuple[str, int], ...] = ()
    seed: int | None = None
    tables: Tables = NO_TABLES


UNROLLED = Dice()


@dataclass(frozen=True)
class Event:
    """Something that a step brought about, and the id of the rule that it rests on."""

    rule: ClassVar[str] = ""

    def is_secret(self) -> bool:
        """Whether only the GM may know of it. One that may be either has a field `secret`."""
        return getattr(self, "secret", False)


@dataclass(frozen=True)
class DiceDue(Event):
    """Dice that the step calls for. `purpose` is what for, and `which` tells several apart.

    Those in a chart row's text say what they count, in its words. Their `total` has `plus` added.
    All that go to make one `result` of a chart, such as “Weather”, can be rolled again together.
    """

    purpose: str
    which: str
    throw: Throw
    counts: str = ""
    plus: int = 0
    result: str = ""
    total: int | None = field(default=None, compare=False)

    @property
    def name(self) -> str:
        return f"{self.purpose}_{self.which}" if self.which else self.purpose


class Adjust(NamedTuple):
    """Change one of the state's numbers by an amount, for a reason that no rule knows."""

    name: str
    by: Exact
    reason: str = ""


@dataclass(frozen=True)
class Adjusted(Event):
    name: str
    by: Fraction
    now: Fraction
    reason: str
    secret: bool = False


@dataclass(frozen=True)
class Rolled(Event):
    """A chart or a named table, rolled by itself. It changes nothing."""

    table: str
    roll: int
    text: str
    secret: bool = True


S = TypeVar("S", bound=NamedTuple)


class Turn(Generic[S]):
    """A step being worked out: the state so far, and the events that led to it."""

    def __init__(self, state: S, dice: Dice = UNROLLED) -> None:
        self.state = state
        self.events: list[Event] = []
        self.tables = dice.tables
        self._typed = dict(dice.typed)
        self._random = None if dice.seed is None else Random(dice.seed)

    def change(self, **values: Any) -> None:
        self.state = self.state._replace(**values)

    def tell(self, event: Event) -> None:
        self.events.append(event)

    def roll(
        self, purpose: str, sides: int, which: object = "", count: int = 1, counts: str = ""
    ) -> int | None:
        return self.throw(DiceDue(purpose, str(which), Throw.of(count, sides), counts))

    def throw(self, due: DiceDue) -> int | None:
        """The total of some dice, or None while they are unrolled."""
        total = self._typed.get(due.name) if self._typed else None
        if total is None and self._random:
            total = due.throw.roll(self._random) + due.plus
        elif total is not None and not due.throw.shows(total - due.plus):
            raise RefusedError(due.name, due.throw.never(total - due.plus))
        self.tell(due if total is None else replace(due, total=total))
        return total

    def adjust(self, command: Adjust, *, secret: bool = False) -> None:
        held = getattr(self.state, command.name) or 0
        if held + command.by < 0:
            raise RefusedError(command.name, f"There is only {number(held)} to take from.")
        self.change(**{command.name: held + command.by})
        now = Fraction(held + command.by)
        self.tell(Adjusted(command.name, Fraction(command.by), now, command.reason, secret))

    def result(self) -> tuple[S, list[Event]]:
        return self.state, self.events
