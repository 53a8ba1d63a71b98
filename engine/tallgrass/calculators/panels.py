"""The charts, tables and buttons that an Answer can carry."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from tallgrass.calculators.answer import Panel
from tallgrass.forms.form import Button, Pair
from tallgrass.notation import percent


class ToolLink(NamedTuple):
    """A link to another calculator, with its inputs filled in, over the party's if `with_party`."""

    label: str
    calculator: str
    pairs: Sequence[Pair]
    with_party: bool = False


class Share(NamedTuple):
    """A chance in a table, drawn as a bar behind its percentage."""

    chance: Fraction | float


class Aside(NamedTuple):
    """A text in a table, and under it what only the GM reads."""

    text: str
    secret: str


Cell = str | Share | Aside | Sequence[Button]


@dataclass(frozen=True)
class Table(Panel):
    """The first cell of each row heads it. `marked` is the row to highlight."""

    title: str
    columns: Sequence[str]
    rows: Sequence[Sequence[Cell]]
    marked: int | None = None


@dataclass(frozen=True)
class Odds(Panel):
    """A column chart of chances. `axis` names what the labels count, such as "DC"."""

    title: str
    axis: str
    chances: Sequence[tuple[int, Fraction | float]]
    marked: int | None = None


@dataclass(frozen=True)
class Wheel(Panel):
    """A Clock. The last `gained` of its `filled` Spans are drawn as new."""

    title: str
    size: int
    filled: int
    gained: int = 0


@dataclass(frozen=True)
class Compass(Panel):
    """The six ways out of a hex, clockwise from north, each with its face of the die."""

    title: str
    directions: Sequence[str]
    intended: str | None = None
    taken: str | None = None


@dataclass(frozen=True)
class Note(Panel):
    """A few sentences, or what to do next, or both."""

    title: str = ""
    lines: Sequence[str] = ()
    actions: Sequence[Button | ToolLink] = ()


class Option(NamedTuple):
    """One way out. Without a `chance` that it works, its `text` says why there is none."""

    name: str
    chance: Fraction | None
    text: str
    button: Button | None = None


@dataclass(frozen=True)
class Options(Panel):
    """Ways out, side by side."""

    title: str
    options: Sequence[Option]

    @property
    def lines(self) -> list[str]:
        return [
            f"{name}{'' if chance is None else f' ({percent(chance)})'}: {text}"
            for name, chance, text, _ in self.options
        ]


class Bar(NamedTuple):
    """Some miles of one leg, as wide as their `share` of a day's march."""

    share: Fraction
    terrain: str
    miles: str
    marks: str


class BarDay(NamedTuple):
    """A day, or a run of like days, in words too. The `last` has no night."""

    title: str
    bars: tuple[Bar, ...]
    description: str
    ending: str
    warns: bool
    last: bool


@dataclass(frozen=True)
class Days(Panel):
    """A trip in miles, a bar for each day. It stands under the list of its legs."""

    days: Sequence[BarDay]


class StripHex(NamedTuple):
    """`position` is its place in the list, and `marks` a few words such as "Hurry"."""

    position: int
    terrain: str
    cost: str
    marks: str
    description: str


class StripDay(NamedTuple):
    """Its phases by name, then how the day ends, and the switch for its night."""

    title: str
    phases: tuple[tuple[str, tuple[StripHex, ...]], ...]
    ending: str
    warns: bool
    switch: tuple[Button, ...]


@dataclass(frozen=True)
class Strip(Panel):
    """A trip as hexes, grouped by day and phase. It stands in for the list of them."""

    days: Sequence[StripDay]


@dataclass(frozen=True)
class Stock(Panel):
    """A column chart of food in hand. A level below 0 is a meal that fell so far short."""

    title: str
    levels: Sequence[tuple[str, Fraction]]
