"""Numbers as players write them: read from typed text, and shown in a sentence."""

import re
from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import lru_cache

Exact = int | Fraction

MINUS = "\N{MINUS SIGN}"
ROUGHLY = "\N{ALMOST EQUAL TO}"
LONGEST_NUMBER = 60
_LONGEST_DECIMAL = 30  # places, past which a number is written as a fraction
_MOST_PLACES = 6  # that a sentence shows of an exact decimal
_MOST_NAMED = 8

_GLYPHS = {
    Fraction(1, 2): "½",
    Fraction(1, 3): "⅓",
    Fraction(2, 3): "⅔",
    Fraction(1, 4): "¼",
    Fraction(3, 4): "¾",
    Fraction(1, 8): "⅛",
    Fraction(3, 8): "⅜",
    Fraction(5, 8): "⅝",
    Fraction(7, 8): "⅞",
}
_PLAIN = str.maketrans(
    {glyph: f" {value}" for value, glyph in _GLYPHS.items()}
    | {MINUS: "-", "\N{EN DASH}": "-", "\N{FRACTION SLASH}": "/"}
)
_DECIMAL = re.compile(r"\d+[.,]?\d*|[.,]\d+")
_MIXED = re.compile(r"(?:(\d+)\s+)?(\d+)\s*/\s*(0*[1-9]\d*)")
# A point counts as a possible thousands mark only before padding that no decimal needs.
_THOUSANDS = re.compile(r"[1-9]\d{0,2}(?:,\d{3}|\.\d\d0)")


class AmbiguousNumberError(ValueError):
    """The text reads as two different numbers, depending on the writer's country."""


def read_number(text: str) -> Fraction:
    """Read `2.5`, `2,5`, `5/2`, `2 1/2` or `2½`, with an optional sign.

    Raises AmbiguousNumberError for `1,500`, and ValueError for anything that is no number, or is
    longer than LONGEST_NUMBER as typed or as it would be written.
    """
    plain = text.translate(_PLAIN).strip()
    if len(plain) > LONGEST_NUMBER or len(write_number(value := _read(plain))) > LONGEST_NUMBER:
        raise ValueError(text)
    return value


def _read(plain: str) -> Fraction:
    sign = -1 if plain.startswith("-") else 1
    digits = plain[1:].strip() if plain.startswith(("-", "+")) else plain
    if _THOUSANDS.fullmatch(digits):
        large = sign * int(re.sub("[.,]", "", digits))
        raise AmbiguousNumberError(
            f"“{plain}” could mean {large} or {large / 1000:g}. Type one of those."
        )
    if _DECIMAL.fullmatch(digits):
        return sign * Fraction(digits.replace(",", "."))
    if mixed := _MIXED.fullmatch(digits):
        return sign * (int(mixed[1] or 0) + Fraction(int(mixed[2]), int(mixed[3])))
    raise ValueError(plain)


def write_number(value: Exact) -> str:
    """Write a number so that `read_number` gets it back exactly: `2.5`, or `1/3`."""
    if value.denominator == 1:
        return str(value.numerator)
    if 10**_LONGEST_DECIMAL % value.denominator:
        return f"{value.numerator}/{value.denominator}"
    return _rounded(value, _LONGEST_DECIMAL).replace(MINUS, "-")


@lru_cache(maxsize=1024)
def _rounded(value: Exact | float, places: int) -> str:
    """Halves go away from 0, and trailing zeros are left off."""
    whole, part = divmod((2 * abs(Fraction(value)) * 10**places + 1) // 2, 10**places)
    text = f"{whole}.{part:0{places}}".rstrip("0").removesuffix(".")
    return MINUS + text if value < 0 and text != "0" else text


def decimal(value: Exact, places: int = 1) -> str:
    """Show a number to so many places, and say if that rounded it: `5.5`, or `≈5.2`."""
    return (ROUGHLY if 10**places % value.denominator else "") + _rounded(value, places)


def number(value: Exact) -> str:
    """Show a number as a rulebook would: `3`, `4½`, `⅜`, `2.001`, or else rounded, as `≈5.14`.

    Rounding keeps enough places that it never passes for a whole number or a half.
    """
    if value.denominator == 1:
        return str(value.numerator).replace("-", MINUS)
    return _fractional(value)


@lru_cache(maxsize=1024)
def _fractional(value: Exact) -> str:
    whole, part = divmod(abs(Fraction(value)), 1)
    if part in _GLYPHS:
        return f"{MINUS if value < 0 else ''}{whole or ''}{_GLYPHS[part]}"
    if not 10**_MOST_PLACES % value.denominator:
        return _rounded(value, _MOST_PLACES)
    places, off_a_half = 2, abs(part - Fraction(round(2 * part), 2))
    while off_a_half * 10**places < 1:
        places += 1
    return decimal(value, places)


def signed(value: Exact) -> str:
    """Show a modifier with its sign: `+3`, `+0`, `−20`."""
    return number(value) if value < 0 else f"+{number(value)}".replace(f"+{ROUGHLY}", f"{ROUGHLY}+")


def percent(chance: Exact | float) -> str:
    """Show a chance. Only a certainty reads 100%, and only an impossibility 0%."""
    text = _rounded(chance * 100, 1)
    if text == "100" and chance < 1:
        return ">99.9%"
    if text == "0" and chance > 0:
        return "<0.1%"
    return f"{text}%"


def count(value: Exact, one: str, many: str | None = None) -> str:
    """Show an amount with its noun: `1 hex`, `½ Resource`, `2 hexes`."""
    return f"{number(value)} {one if 0 < value <= 1 else many or one + 's'}"


def listing(items: Iterable[str], joiner: str = "and") -> str:
    """Join words as a sentence does: `a, b and c`."""
    *most, last = list(items) or [""]
    return f"{', '.join(most)} {joiner} {last}" if most else last


def numbered(one: str, many: str, numbers: Sequence[int | str]) -> str:
    """`hex 3`, or `hexes 1, 2 and 5`, cut short if the list is long."""
    named = [str(n) for n in numbers[:_MOST_NAMED]]
    if more := len(numbers) - len(named):
        named.append(f"{more} more")
    return f"{one if len(numbers) == 1 else many} {listing(named)}"


def titled(key: str) -> str:
    """Show a key of the rule data as a name: `filter_feeder` is `Filter Feeder`."""
    return key.replace("_", " ").title()


def well_formed(text: str) -> str:
    """Half an emoji cannot be written to an address or a terminal, so it shows as U+FFFD."""
    if text.isascii():
        return text
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def quoted(text: str, longest: int = 40) -> str:
    """Quote what a user typed, cut short enough for a message."""
    text = text.strip()
    return f"“{text[:longest]}…”" if len(text) > longest else f"“{text}”"
