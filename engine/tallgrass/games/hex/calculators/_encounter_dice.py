"""The dice fields of `hex-encounter`, whose size depends on the chart and on the row."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import lru_cache
from random import Random
from typing import NamedTuple, TypeVar, Unpack

from tallgrass.forms.fields import Number, Stepper, Total, whole
from tallgrass.forms.form import Form
from tallgrass.rules.book import Rulebook
from tallgrass.rules.charts.row_dice import (
    LEVEL,
    MOST_DICE,
    MOST_ROLLS,
    MOST_SIDES,
    Roll,
    RowDice,
    rolled_text,
)
from tallgrass.rules.charts.rows import ChartRow
from tallgrass.rules.refusal import RefusedError
from tallgrass.rules.throws import Throw

R = TypeVar("R", bound=ChartRow)


class ChartDice(Total):
    """The total of a chart's dice, with a button to roll them."""

    def __init__(
        self, label: str, throw: Callable[[Rulebook], Throw], note: str = "", **how: Unpack[Stepper]
    ) -> None:
        how["rolled"], how["hint"] = True, lambda book: f"{throw(book).name} {note}".strip()
        super().__init__(label, throw, **how)


@lru_cache(maxsize=64)
def with_dice(usual: ChartDice, throw: Throw) -> ChartDice:
    """The same input, for another chart."""
    field = ChartDice(usual.label, lambda _: throw)
    field.name = usual.name
    if "heading" in usual.layout:
        field.layout["heading"] = usual.layout["heading"]
    return field


def number_names(stem: str) -> tuple[str, ...]:
    """The inputs for the rolls in one row's text: `number`, `number_2` and so on.

    Named tables may ask for more, and one last roll then seeds all the rest.
    """
    return (stem, *(f"{stem}_{n}" for n in range(2, MOST_ROLLS + 1)), f"{stem}_rest")


def number_fields(label: str) -> list[Number[int | None]]:
    labels = (label, *(f"{label} {n}" for n in range(2, MOST_ROLLS + 1)), f"{label}s after those")
    return [whole(each, 1, MOST_DICE * MOST_SIDES, default=None, rolled=True) for each in labels]


ROW_NUMBERS, MOOD_NUMBERS, WEATHER_NUMBERS = map(
    number_names, ("number", "mood_number", "sky_number")
)
REST = RowDice("other rolls", Throw.of(1, MOST_SIDES), 0, "")


class Due(NamedTuple):
    """Dice in the text of a row that came up, and the total that was given for them."""

    dice: RowDice
    total: int | None

    @property
    def fits(self) -> bool:
        return self.total is not None and self.dice.throw.shows(self.total)


def given_rolls(form: Form, names: tuple[str, ...], due: dict[str, Due], die: str = "") -> Roll:
    """The inputs are taken in turn, and noted in `due`. None is due after an unrolled table."""

    def roll(dice: RowDice, path: str) -> int | None:
        if any(each.dice.table and not each.fits for each in due.values()):
            return None
        dice = dice._replace(counts=dice.counts + die) if dice.table else dice
        name = names[min(len(due), MOST_ROLLS)]
        due[name] = given = Due(dice if name != names[-1] else REST, form.values[name])
        if given.total is None or not given.fits:
            return None
        if given.dice is not REST:
            return given.total + dice.plus
        return dice.throw.roll(Random(f"{given.total} {die}{path}")) + dice.plus

    return roll


def _rolled(form: Form, names: tuple[str, ...], text: str) -> tuple[str, dict[str, Due]]:
    due: dict[str, Due] = {}
    return rolled_text(text, given_rolls(form, names, due), form.book.tables), due


def due_in(form: Form, names: tuple[str, ...], row: ChartRow | None) -> dict[str, Due]:
    return _rolled(form, names, row.text)[1] if row else {}


def as_rolled(form: Form, names: tuple[str, ...], row: R) -> R:
    return replace(row, text=_rolled(form, names, row.text)[0])


def led_to(due: Mapping[str, Due], name: str) -> tuple[str, ...]:
    """The numbers that a new roll on a named table makes out of date."""
    for names in (ROW_NUMBERS, MOOD_NUMBERS, WEATHER_NUMBERS):
        if name in names and name in due and due[name].dice.table:
            return names[names.index(name) + 1 :]
    return ()


def number_hints(due: Mapping[str, Due]) -> dict[str, str]:
    def hint(dice: RowDice) -> str:
        if dice.table:
            return f"{dice.throw.name} on {dice.counts}"
        levels = dice.faces or dice.counts == LEVEL
        note = f" for {dice.written}" if levels else " alone" * bool(dice.bonus)
        return dice.throw.name + note

    return {name: hint(dice) for name, (dice, _) in due.items()}


def impossible(due: Mapping[str, Due]) -> Iterator[RefusedError]:
    for name, each in due.items():
        if each.total is not None and not each.fits:
            yield RefusedError(name, each.dice.throw.never(each.total))
