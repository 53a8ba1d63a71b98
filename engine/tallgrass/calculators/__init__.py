"""The calculators. `hex-move` is the one Calculator class in `hex/move.py`, and so on."""

import pkgutil
from functools import cache
from importlib import import_module

from tallgrass.calculators.base import Calculator
from tallgrass.rules.book import GAMES


def calculator_ids() -> list[str]:
    """Every calculator's id, by game. A module whose name starts with `_` is no calculator."""
    return [
        f"{game}-{module.name}"
        for game in GAMES
        for module in pkgutil.iter_modules(import_module(f"{__name__}.{game}").__path__)
        if not module.name.startswith("_")
    ]


@cache
def find_calculator(calculator_id: str) -> type[Calculator]:
    """Import one calculator, and only what it needs."""
    module = import_module(f"{__name__}.{calculator_id.replace('-', '.')}")
    (kind,) = (k for k in Calculator.__subclasses__() if k.__module__ == module.__name__)
    return kind
