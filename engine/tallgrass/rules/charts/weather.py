"""What a row of a weather chart does to speed: `Rain (×¾)`."""

import re
from contextlib import suppress
from fractions import Fraction

from tallgrass.notation import quoted, read_number, write_number
from tallgrass.rules.schema import DataError

SLOWEST, FASTEST = Fraction(1, 100), 10
_FACTOR = re.compile(r" ?\( ?(?:speed ?)?[×x*] ?(?![a-z])([^()]{1,30})\)", re.IGNORECASE)


def speed_apart(text: str) -> tuple[str, Fraction]:
    """The row's words, and what it multiplies speed by. Raises DataError."""
    if not (found := _FACTOR.search(text)):
        return text, Fraction(1)
    with suppress(ValueError):
        if SLOWEST <= (factor := read_number(found[1])) <= FASTEST:
            return (text[: found.start()] + text[found.end() :]).strip() or "Weather", factor
    span = f"from {write_number(SLOWEST)} to {FASTEST}"
    raise DataError("", f"multiplies speed by a number {span}, not {quoted(found[1])}.")
