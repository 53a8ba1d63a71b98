"""The numbers on a built page, as expressions that can be worked out again under other rules.

An expression is a list, whose first item says what it does. Anything else stands for itself.
"""

import operator
from collections.abc import Callable, Mapping
from fractions import Fraction
from importlib import import_module
from typing import Any

from tallgrass import notation
from tallgrass.house.texts import value_at
from tallgrass.rules.book import Rulebook


def modifier(value: notation.Exact) -> str:
    """`a −20 penalty`, for a sentence that must read well whichever sign house rules give it."""
    if not value:
        return "no modifier"
    return f"a {notation.signed(value)} {'bonus' if value > 0 else 'penalty'}"


SHOWN: dict[str, Callable[..., str]] = {
    "number": notation.number,
    "string": str,
    "signed": notation.signed,
    "modifier": modifier,
    "percent": notation.percent,
    "decimal": notation.decimal,
    "count": notation.count,
    "titled": notation.titled,
    "or_else": lambda value, words: notation.number(value) if value else words,
    "if_any": lambda value, words: words.format(notation.signed(value)) if value else "",
}
SUMS = ("add", "sub", "mul", "neg")

Figures = Callable[[Rulebook, str, str], Mapping[str, object]]


def call_rule(book: Rulebook, function: str, *args: object, **kwargs: object) -> Any:
    """Call a rule, such as `hex.movement.surveyed_hexes`, on its game's data."""
    module, _, name = function.rpartition(".")
    rule = getattr(import_module(f"tallgrass.rules.{module}"), name)
    return rule(getattr(book, module.partition(".")[0]), *args, **kwargs)


def worked_out(book: Rulebook, expression: Any, figures: Figures) -> Any:
    """`figures` runs a calculator on a query."""
    if not isinstance(expression, list):
        return expression
    verb, *rest = expression
    parts = [worked_out(book, part, figures) for part in rest]
    match verb:
        case "key":
            return value_at(book, parts[0])
        case "fraction":
            return Fraction(parts[0])
        case "list":
            return parts
        case "rule":
            return call_rule(book, parts[0], *parts[1], **dict(parts[2]))
        case "item":
            return list(parts[0].items())[parts[1]][parts[2]]
        case "figure":
            return figures(book, parts[0], parts[1])[parts[2]]
    return (getattr(operator, verb) if verb in SUMS else SHOWN[verb])(*parts)
