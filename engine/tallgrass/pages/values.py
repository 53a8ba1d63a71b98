"""The rule data as a template reads it, and the filters that put a value into words."""

import dataclasses
import re
from collections.abc import Callable, Mapping
from fractions import Fraction
from types import SimpleNamespace
from typing import Any

from tallgrass import notation
from tallgrass.rules.schema import join

_ACTIVE = frozenset('&<>*_`[]{}|\\#"\n\r')


def inert(text: str) -> str:
    """Text with whatever Markdown or HTML would act on turned into entities."""
    return "".join(f"&#{ord(c)};" if c in _ACTIVE else c for c in text)


def view(value: Any, key: str, changed: frozenset[str]) -> Any:
    """The same shape as the rule data. Each table in it knows which of its names are `changed`."""
    if dataclasses.is_dataclass(value):
        mine = {name for name in vars(value) if join(key, name) in changed}
        return SimpleNamespace(**view(vars(value), key, changed), changed=mine)
    if isinstance(value, Mapping):
        return {name: view(item, join(key, name), changed) for name, item in value.items()}
    if isinstance(value, tuple):
        return [view(item, key, frozenset()) for item in value]
    # A plain name may be a key into another table, and holds nothing that Markdown acts on.
    is_text = isinstance(value, str) and not re.fullmatch(r"[a-z][a-z_]*", value)
    return inert(value) if is_text else value


def finalize(value: object) -> object:
    """How a value reads in a page: `0.5` in the data is `½`."""
    is_number = isinstance(value, Fraction | int) and not isinstance(value, bool)
    return notation.number(value) if is_number else value  # type: ignore[arg-type]


def _modifier(value: notation.Exact) -> str:
    """`a −20 penalty`, for a sentence that must read well whichever sign house rules give it."""
    if not value:
        return "no modifier"
    return f"a {notation.signed(value)} {'bonus' if value > 0 else 'penalty'}"


def _to(low: notation.Exact, high: notation.Exact) -> str:
    """`4 to 8`, or just `8` when house rules close the gap."""
    return " to ".join(dict.fromkeys(map(notation.number, (low, high))))


FILTERS: dict[str, Callable[..., str]] = {
    "number": notation.number,
    "signed": notation.signed,
    "modifier": _modifier,
    "percent": notation.percent,
    "decimal": notation.decimal,
    "count": notation.count,
    "titled": notation.titled,
    "listing": notation.listing,
    "to": _to,
}
