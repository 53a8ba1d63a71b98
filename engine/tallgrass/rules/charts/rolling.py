"""Rolling on a chart, in a step of any game."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from tallgrass.rules.charts.outcomes import outcome_of
from tallgrass.rules.charts.row_dice import Roll, RowDice, rolled_text
from tallgrass.rules.charts.rows import ChartRow, EncounterRow, dice, look_up
from tallgrass.rules.play import Dice, DiceDue, Event, Rolled, Turn
from tallgrass.rules.throws import Throw


def roll_on(
    turn: Turn[Any], result: str, purpose: str, throw: Throw, which: object = ""
) -> int | None:
    """`result` is what the GM calls all that this roll leads to. No two in a step share one."""
    return turn.throw(DiceDue(purpose, str(which), throw, result=result))


def row_rolls(turn: Turn[Any], result: str, place: str, whose: str = "") -> Roll:
    """A row's rolls are named for where it came up, so a typed one cannot land in another chart."""

    def roll(due: RowDice, name: str) -> int | None:
        counts = due.counts + whose
        return turn.throw(DiceDue("number", place + name, due.throw, counts, due.plus, result))

    return roll


def row_text(turn: Turn[Any], result: str, row: ChartRow, place: str) -> str:
    return rolled_text(row.text, row_rolls(turn, result, place), turn.tables)


class Rollable(NamedTuple):
    """A chart or a named table. It has a `throw` if its game does not roll it on its own dice."""

    key: str
    name: str
    rows: Sequence[ChartRow]
    throw: Throw | None = None


def roll_alone(chart: Rollable, thrown: Dice) -> list[Event]:
    _, name, rows, throw = chart
    turn: Turn[Any] = Turn((), thrown)
    if roll := roll_on(turn, name, "roll", throw or dice(rows)):
        row, rolls = look_up(rows, roll), row_rolls(turn, name, "")
        if not isinstance(row, EncounterRow):
            from tallgrass.rules.charts.kinds import unshaded  # noqa: PLC0415 (seldom needed)

            turn.tell(Rolled(name, roll, rolled_text(unshaded(row.text), rolls, turn.tables)))
        elif outcome := outcome_of(row, rolls, turn.tables):
            turn.tell(Rolled(name, roll, outcome.words(rolls, turn.tables)))
    return turn.events
