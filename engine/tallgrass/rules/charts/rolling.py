"""Rolling on a chart, in a step of any game."""

from string import ascii_lowercase
from typing import Any

from tallgrass.rules.charts.row_dice import dice_in, rolled_text
from tallgrass.rules.charts.rows import ChartRow
from tallgrass.rules.play import Turn
from tallgrass.rules.throws import Throw


def roll_on(turn: Turn[Any], purpose: str, throw: Throw, which: object = "") -> int | None:
    return turn.throw(purpose, throw, which)


def row_text(turn: Turn[Any], row: ChartRow, place: str) -> str:
    """A row's rolls are named for where it came up, so a typed one cannot land in another row."""
    lettered = zip(ascii_lowercase, dice_in(row.text), strict=False)
    totals = [
        turn.roll("number", sides, place + letter, count, counts)
        for letter, (_, (count, sides), _, counts) in lettered
    ]
    return rolled_text(row.text, totals)
