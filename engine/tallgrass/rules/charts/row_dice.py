"""The dice in a row's text, such as `1d4+1 Pidgey`, which are rolled when the row comes up."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from tallgrass.notation import number, quoted
from tallgrass.rules.schema import DataError

MOST_ROLLS = 4
MOST_DICE = 100
MOST_SIDES = 1000

# A capital D needs a count before it, since "Cave D4" is a place.
_DICE = re.compile(
    r"(?<![^\W_])(?:(?P<count>[0-9]++)[dD]|d)(?P<sides>[0-9]++|%)(?![^\W_x])(?!x[^\W\d])"
    r"(?:(?P<gap> ?)(?P<sign>[+−-])(?P=gap)(?P<bonus>[0-9]++)(?![^\W_]))?"
)
_WORD = re.compile(r"\b[^\W\d_]{2,}\b")


class RowDice(NamedTuple):
    """`throw` is how many dice, and their sides. `counts` is the word that they go with."""

    written: str
    throw: tuple[int, int]
    bonus: int
    counts: str


def _read(found: re.Match[str]) -> RowDice:
    sides = 100 if found["sides"] == "%" else int(found["sides"])
    bonus = int(found["bonus"] or 0) * (1 if found["sign"] == "+" else -1)
    after = _WORD.match(found.string[found.end() :].lstrip())
    words = [after[0]] if after else _WORD.findall(found.string[: found.start()])
    return RowDice(
        found[0], (int(found["count"] or 1), sides), bonus, words[-1] if words else "how many"
    )


def dice_in(text: str) -> list[RowDice]:
    return list(map(_read, _DICE.finditer(text)))


def check_dice_in(text: str) -> None:
    found = dice_in(text)
    if len(found) > MOST_ROLLS:
        raise DataError("", f"a row's text can hold at most {MOST_ROLLS} rolls, not {len(found)}.")
    for written, (count, sides), *_ in found:
        if not (1 <= count <= MOST_DICE and 1 <= sides <= MOST_SIDES):
            limit = f"1 to {MOST_DICE} dice, of 1 to {MOST_SIDES} sides"
            raise DataError("", f"a roll in a row's text takes {limit}, not {quoted(written)}.")


def rolled_text(text: str, totals: Sequence[int | None]) -> str:
    """The text with a number for each roll. `totals` are of the dice alone, or None if unrolled."""
    shown = iter(totals)

    def result(found: re.Match[str]) -> str:
        total = next(shown)
        return found[0] if total is None else number(total + _read(found).bonus)

    return _DICE.sub(result, text)
