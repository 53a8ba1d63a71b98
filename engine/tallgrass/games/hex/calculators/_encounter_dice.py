"""The dice fields of `hex-encounter`, whose size depends on the chart and on the row."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple, TypeVar, Unpack

from tallgrass.forms.fields import Number, Stepper, Total, whole
from tallgrass.forms.form import Form
from tallgrass.rules.book import Rulebook
from tallgrass.rules.charts.row_dice import (
    MOST_DICE,
    MOST_ROLLS,
    MOST_SIDES,
    RowDice,
    dice_in,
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
    """The inputs for the dice in one row's text: `number`, `number_2` and so on."""
    return (stem, *(f"{stem}_{n}" for n in range(2, MOST_ROLLS + 1)))


def number_fields(label: str) -> list[Number[int | None]]:
    labels = (label, *(f"{label} {n}" for n in range(2, MOST_ROLLS + 1)))
    return [whole(each, 1, MOST_DICE * MOST_SIDES, default=None, rolled=True) for each in labels]


ROW_NUMBERS, MOOD_NUMBERS, WEATHER_NUMBERS = map(
    number_names, ("number", "mood_number", "sky_number")
)


class Due(NamedTuple):
    """Dice in the text of a row that came up, and the total that was given for them."""

    dice: RowDice
    total: int | None


def due_in(form: Form, names: tuple[str, ...], row: ChartRow | None) -> dict[str, Due]:
    found = dice_in(row.text) if row else []
    return {name: Due(dice, form.values[name]) for name, dice in zip(names, found, strict=False)}


def as_rolled(form: Form, names: tuple[str, ...], row: R) -> R:
    return replace(row, text=rolled_text(row.text, [form.values[name] for name in names]))


def number_hints(due: Mapping[str, Due]) -> dict[str, str]:
    return {
        name: Throw.of(*dice.throw).name + " alone" * bool(dice.bonus)
        for name, (dice, _) in due.items()
    }


def impossible(due: Mapping[str, Due]) -> Iterator[RefusedError]:
    for name, (dice, total) in due.items():
        if total is not None and not (throw := Throw.of(*dice.throw)).shows(total):
            yield RefusedError(name, throw.never(total))
