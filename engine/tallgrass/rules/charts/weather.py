"""What a row of a weather chart does to travel: `Rain (×¾)` to speed, or `Rain (+1 MP)` to cost."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from fractions import Fraction

from tallgrass.notation import quoted, read_number, write_number
from tallgrass.rules.charts.rows import ChartRow
from tallgrass.rules.schema import DataError

SLOWEST, FASTEST = Fraction(1, 100), 10
DEAREST = 100
_FACTOR = re.compile(r" ?\( ?(?:speed ?)?[×x*] ?(?![a-z])([^()]{1,30})\)", re.IGNORECASE)
_COST = re.compile(
    r" ?\( ?([+−–-]? ?[\d¼-¾⅐-⅞.][^()a-z]{0,30}?)"
    r" ?(?:MPs?|movement points?)(?: (?:a|per) hex)? ?\)",
    re.IGNORECASE,
)


def _without(text: str, found: re.Match[str]) -> str:
    return (text[: found.start()] + text[found.end() :]).strip() or "Weather"


def speed_apart(text: str) -> tuple[str, Fraction]:
    """The row's words, and what it multiplies speed by. Raises DataError."""
    if not (found := _FACTOR.search(text)):
        return text, Fraction(1)
    with suppress(ValueError):
        if SLOWEST <= (factor := read_number(found[1])) <= FASTEST:
            return _without(text, found), factor
    span = f"from {write_number(SLOWEST)} to {FASTEST}"
    raise DataError("", f"multiplies speed by a number {span}, not {quoted(found[1])}.")


def _cost_apart(text: str) -> tuple[str, Fraction]:
    if not (found := _COST.search(text)):
        return text, Fraction(0)
    with suppress(ValueError):
        if 0 <= (cost := read_number(found[1].removeprefix("+").strip())) <= DEAREST:
            return _without(text, found), cost
    raise DataError("", f"can add from 0 to {DEAREST} MP, not {quoted(found[1])}.")


def cost_apart(text: str) -> tuple[str, Fraction]:
    """The row's words, and what it adds to each hex. A cost that cannot apply is only words."""
    with suppress(DataError):
        return _cost_apart(text)
    return text, Fraction(0)


# For each effect: what reads it, the other's mark, and what to write in place of that.
_EFFECTS: dict[str, tuple[Callable[[str], tuple[str, Fraction]], re.Pattern[str], str]] = {
    "cost": (_cost_apart, _FACTOR, "adds to a hex's cost. Write it like (+1 MP)"),
    "speed": (speed_apart, _COST, "multiplies speed. Write it like (×½)"),
}


def check_effect(key: str, rows: Sequence[ChartRow], effect: str) -> None:
    """Raises DataError unless play can apply each row as it is written."""
    apart, other, advice = _EFFECTS[effect]
    for n, row in enumerate(rows, 1):
        if wrong := other.search(row.text):
            problem = f"has {wrong[0].strip()}, but in this game weather {advice}."
            raise DataError(key, f"row {n} {problem}")
        try:
            words = apart(row.text)[0]
            if apart(words)[0] != words:
                raise DataError("", "has two costs. Keep one.")
        except DataError as error:
            raise DataError(key, f"row {n} {error.problem}") from None
