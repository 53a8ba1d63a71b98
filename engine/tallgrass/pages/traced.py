"""The rule data as templates read it: numbers that know where they came from.

Each one that a page shows is noted as an expression, so that the browser can work it out again
under a table's own rules. See `numbers`.
"""

import dataclasses
import json
import operator
import re
from collections.abc import Callable, Mapping
from fractions import Fraction
from hashlib import sha256
from types import SimpleNamespace
from typing import Any

from tallgrass.pages.listings import inert
from tallgrass.pages.numbers import SHOWN, SUMS
from tallgrass.rules.book import GAMES
from tallgrass.rules.schema import join


class Traced:
    """`housed` says that the build's house rules changed it."""

    expression: list[Any]
    housed = False


class _Whole(Traced, int):
    pass


class _Fraction(Traced, Fraction):
    pass


class _Word(Traced, str):
    pass


def traced(value: Any, expression: list[Any], *, housed: bool = False) -> Any:
    if isinstance(value, dict):
        return {
            traced(name, ["item", expression, n, 0]): traced(item, ["item", expression, n, 1])
            for n, (name, item) in enumerate(value.items())
        }
    kind = {int: _Whole, Fraction: _Fraction, str: _Word}.get(type(plain := untraced(value)))
    if kind is None:
        return value
    result = kind(plain)
    result.expression, result.housed = expression, housed
    return result


def untraced(value: Any) -> Any:
    if isinstance(value, _Fraction):
        return Fraction(value.numerator, value.denominator)
    return (
        int(value)
        if isinstance(value, _Whole)
        else str(value)
        if isinstance(value, _Word)
        else value
    )


def expression_of(value: Any) -> Any:
    if isinstance(value, list | tuple):
        return ["list", *map(expression_of, value)]
    if isinstance(value, Traced):
        return value.expression
    return ["fraction", str(value)] if isinstance(value, Fraction) else value


def _tracing(verb: str, *, reflected: bool) -> Callable[..., Any]:
    def method(*operands: Any) -> Any:
        operands = operands[::-1] if reflected else operands
        result = getattr(operator, verb)(*map(untraced, operands))
        known = all(isinstance(operand, Traced | int) for operand in operands)
        return traced(result, [verb, *map(expression_of, operands)]) if known else result

    return method


for _kind in (_Whole, _Fraction):
    for _verb in SUMS:
        setattr(_kind, f"__{_verb}__", _tracing(_verb, reflected=False))
        setattr(_kind, f"__r{_verb}__", _tracing(_verb, reflected=True))


def view(value: Any, key: str, changed: frozenset[str]) -> Any:
    """The same shape as the rule data. Without a key, nothing in it is traced."""

    def inner(name: str) -> str:
        return key and join(key, name)

    if dataclasses.is_dataclass(value):
        mine = {name for name in vars(value) if inner(name) in changed}
        return SimpleNamespace(**view(vars(value), key, changed), changed=mine)
    if isinstance(value, Mapping):
        return {name: view(item, inner(name), changed) for name, item in value.items()}
    if isinstance(value, tuple):
        return [view(item, "", changed) for item in value]
    if isinstance(value, str):
        # A plain name may be a key into another table, and holds nothing that Markdown acts on.
        return value if re.fullmatch(r"[a-z][a-z_]*", value) else inert(value)
    return traced(value, ["key", key], housed=key in changed) if key else value


def housed(text: str) -> str:
    """Mark text as a house rule, with a link to the list of them."""
    return f'<a class="tg-housed" href="page:about/house-rules/" title="House rule">{text}</a>'


class Numbers:
    """`noted` has the game and the expression of each number shown, by its element's id."""

    def __init__(self) -> None:
        self.noted: dict[str, list[Any]] = {}

    def show(self, how: str, value: Any, *args: Any) -> str:
        text = SHOWN[how](untraced(value), *args)
        if not isinstance(value, Traced):
            return text
        expression = [how, value.expression, *args]
        written = json.dumps(expression)
        (game,) = {*re.findall(rf'"({"|".join(GAMES)})[.-]', written)}
        self.noted[name := sha256(written.encode()).hexdigest()[:7]] = [game, expression]
        text = f'<span data-n="{name}">{text}</span>'
        return housed(text) if value.housed else text

    def finalize(self, value: object) -> object:
        """How a value reads in a page: `0.5` in the data is `½`."""
        is_number = isinstance(value, Fraction | int) and not isinstance(value, bool)
        return self.show("number", value) if is_number else value

    def to(self, low: Any, high: Any) -> object:
        """`4 to 8`, or just `8` when house rules close the gap."""
        if low == high:
            return self.finalize(low if getattr(low, "housed", False) else high)
        return f"{self.finalize(low)} to {self.finalize(high)}"
