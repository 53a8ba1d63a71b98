"""What the three games' steps share: dice, events, and the commands that any of them takes.

    step(rules, party, state, command) -> state, events

A step is pure. It raises RefusedError, having changed nothing, if the rules bar the command.
"""

from dataclasses import dataclass
from fractions import Fraction
from random import Random
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from tallgrass.notation import Exact, number
from tallgrass.rules.refusal import RefusedError
from tallgrass.rules.throws import Throw


class Dice(NamedTuple):
    """A command's dice. `typed` has the table's real ones by name, and `seed` gives the rest.

    Without a seed the rest stay unrolled, as in a plan or a preview.
    """

    typed: tuple[tuple[str, int], ...] = ()
    seed: int | None = None


UNROLLED = Dice()


@dataclass(frozen=True)
class Event:
    """Something that a step brought about, and the id of the rule that it rests on."""

    rule: ClassVar[str] = ""

    def is_secret(self) -> bool:
        """Whether only the GM may know of it."""
        return False


@dataclass(frozen=True)
class DiceDue(Event):
    """Dice that the step calls for. `purpose` is what for, and `which` tells several apart.

    Those in a chart row's text say what they count, in its words.
    """

    purpose: str
    which: str
    throw: Throw
    counts: str = ""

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


S = TypeVar("S", bound=NamedTuple)


class Turn(Generic[S]):
    """A step being worked out: the state so far, and the events that led to it."""

    def __init__(self, state: S, dice: Dice = UNROLLED) -> None:
        self.state = state
        self.events: list[Event] = []
        self._typed = dict(dice.typed)
        self._random = None if dice.seed is None else Random(dice.seed)

    def change(self, **values: Any) -> None:
        self.state = self.state._replace(**values)

    def tell(self, event: Event) -> None:
        self.events.append(event)

    def roll(
        self, purpose: str, sides: int, which: object = "", count: int = 1, counts: str = ""
    ) -> int | None:
        return self.throw(purpose, Throw.of(count, sides), which, counts)

    def throw(self, purpose: str, throw: Throw, which: object = "", counts: str = "") -> int | None:
        """The total of some dice, or None while they are unrolled."""
        self.tell(due := DiceDue(purpose, str(which), throw, counts))
        if (total := self._typed.get(due.name)) is None:
            return None if self._random is None else throw.roll(self._random)
        if not throw.shows(total):
            raise RefusedError(due.name, throw.never(total))
        return total

    def adjust(self, command: Adjust) -> None:
        held = getattr(self.state, command.name) or 0
        if held + command.by < 0:
            raise RefusedError(command.name, f"There is only {number(held)} to take from.")
        self.change(**{command.name: held + command.by})
        now = Fraction(held + command.by)
        self.tell(Adjusted(command.name, Fraction(command.by), now, command.reason))

    def result(self) -> tuple[S, list[Event]]:
        return self.state, self.events
