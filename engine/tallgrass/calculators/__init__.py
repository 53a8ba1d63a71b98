"""What every calculator shares, and finding one.

`hex-move` is the one Calculator class in `games/hex/calculators/move.py`, and so on.
"""

import pkgutil
from collections.abc import Iterable
from functools import cache
from importlib import import_module

from tallgrass.calculators.base import Calculator
from tallgrass.forms.form import Pair
from tallgrass.house.texts import apart, fitted
from tallgrass.rules.book import GAMES, Rulebook
from tallgrass.rules.refusal import RefusedError


def _home(game: str) -> str:
    return f"tallgrass.games.{game}.calculators"


def calculator_ids() -> list[str]:
    """Every calculator's id, by game. A module whose name starts with `_` is no calculator."""
    return [
        f"{game}-{module.name}"
        for game in GAMES
        for module in pkgutil.iter_modules(import_module(_home(game)).__path__)
        if not module.name.startswith("_")
    ]


@cache
def find_calculator(calculator_id: str) -> type[Calculator]:
    """Import one calculator, and only what it needs."""
    game, _, name = calculator_id.partition("-")
    module = import_module(f"{_home(game)}.{name}")
    (kind,) = (k for k in Calculator.__subclasses__() if k.__module__ == module.__name__)
    return kind


def opened_with(book: Rulebook, calculator_id: str, pairs: Iterable[Pair]) -> Calculator:
    """A calculator on these inputs, of which any house-rule key goes on top of the book."""
    inputs, rules = apart(pairs)
    table, refused = fitted(book, rules)
    calculator = find_calculator(calculator_id)(table, inputs)
    calculator.strays += refused
    calculator.problems[:0] = (RefusedError("", str(error)) for error in refused.values())
    return calculator
