"""JSON that a user brings, read within limits, or refused with its cause."""

import json
import re

DEEPEST = 20
MOST_VALUES = 5_000_000
MOST_LISTS = 2_000_000  # and tables

_STRING = re.compile(r'"(?:[^"\\]++|\\.?)*+"?')
_AS_SQUARE = bytes.maketrans(b"{}", b"[]")
_NO_BRACKET = bytes(set(range(256)) - set(b"[]{}"))


class FileError(Exception):
    """Text that is no usable campaign. The message names the cause."""


def compact(plain: object) -> str:
    return json.dumps(plain, separators=(",", ":"))


def parsed(text: str) -> object:
    check_counts(text)
    _check_depth(text)
    try:
        return json.loads(text, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        if not re.search(r"[]}\n]", text[error.pos :]) or error.msg.startswith("Unterminated"):
            raise FileError("It is cut short: the end of the file is missing.") from None
        raise FileError(f"It is not valid JSON: {error}.") from None
    except ValueError:
        raise FileError("It holds a number with thousands of digits.") from None


def check_counts(text: str) -> None:
    """Some MB of `[],` take gigabytes once they are parsed."""
    if max(text.count(","), text.count('"') // 4) > MOST_VALUES:
        raise FileError(f"It holds more than the limit of {MOST_VALUES:,} values.")
    if text.count("[") + text.count("{") > MOST_LISTS:
        raise FileError(f"It holds more than the limit of {MOST_LISTS:,} lists and tables.")


def _check_depth(text: str) -> None:
    """Overflowing the stack would end Python in the browser."""
    outside = _STRING.sub("", text).encode(errors="surrogatepass")
    brackets = outside.translate(_AS_SQUARE, _NO_BRACKET)
    for _ in range(DEEPEST):
        brackets = brackets.replace(b"[]", b"")  # the innermost level
    if b"[]" in brackets or brackets.count(b"[") > DEEPEST:
        raise FileError(f"It is nested deeper than the limit of {DEEPEST} levels.")


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    table: dict[str, object] = {}
    for key, value in pairs:
        if key in table:
            raise FileError(f"It gives “{key[:40]}” twice in one place.")
        table[key] = value
    return table
