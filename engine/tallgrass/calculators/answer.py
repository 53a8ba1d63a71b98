"""What a calculator gives back. It is plain data: `render` draws it, and it holds no markup."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Literal, NamedTuple

from tallgrass.notation import number, titled

Value = int | Fraction | float | bool | str | Sequence[int | Fraction | str] | None
Basis = Literal["game", "ruling", "gm", "elsewhere"]
Tone = Literal["plain", "good", "warn"]


class Figure(NamedTuple):
    """A named result. `text` is how it reads, where that is not the plain number or word.

    A figure whose value is None does not apply, and is not shown.
    """

    name: str
    label: str
    value: Value
    text: str | None = None

    def shown(self) -> str:
        return _shown(self.value) if self.text is None else self.text

    def plain(self) -> object:
        """The value for JSON."""
        return _plain(self.value)


def _shown(value: Value) -> str:
    if isinstance(value, bool):
        return "Yes" if value else "No"
    if isinstance(value, str):
        return titled(value)
    if isinstance(value, Sequence):
        return ", ".join(map(_shown, value)) or "None"
    return "" if value is None else number(Fraction(value))


def _plain(value: Value) -> object:
    if isinstance(value, Fraction):
        return int(value) if value.denominator == 1 else float(value)
    if isinstance(value, Sequence) and not isinstance(value, str):
        return [_plain(item) for item in value]
    return value


class Step(NamedTuple):
    """One line of the working, and the id of its rule.

    `basis` says whose word it rests on: the game's, a ruling of this handbook, or the GM's.
    The cited rule must carry a Ruling or a GM's call to match.
    """

    text: str
    rule: str
    basis: Basis = "game"


class Panel:
    """Something drawn with an answer: a chart, a table, a row of buttons. See `panels`."""


class Answer(NamedTuple):
    """`headline` is a sentence short enough for two or three lines on a phone.

    `lists` draws a Rows input as a panel, in place of its plain list of entries. `lead` stands
    above the inputs, for a calculator that is first of all for rolling.
    """

    headline: str
    figures: Sequence[Figure]
    steps: Sequence[Step]
    panels: Sequence[Panel] = ()
    tone: Tone = "plain"
    lists: Mapping[str, Panel] = {}
    lead: Sequence[Panel] = ()
