"""Inputs that several hex calculators offer."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from typing import Unpack

from tallgrass.calculators.fields import Chip, Choice, Layout, Number, Repeated, amount
from tallgrass.calculators.form import Pair
from tallgrass.notation import number, titled
from tallgrass.rules.book import Rulebook
from tallgrass.rules.hex.movement import OPTION_NAMES, Move, ban

# The result that an option rolls twice for, as it reads in a sentence.
SOUGHT = {
    "lost": "Lost",
    "encounter": "an Encounter",
    "nothing": "“nothing happens”",
    "discovery": "a Discovery",
}


def terrain_chips(book: Rulebook) -> Iterator[Chip]:
    for terrain, cost in book.hex.terrain.items():
        yield Chip(terrain, titled(terrain), f"{number(cost)} MP", icon=terrain)


def naturewalk_field(label: str) -> Repeated[str]:
    """Naturewalk by terrain, which holds for whichever terrain is picked afterwards."""
    terrain = Choice(label, lambda book: (chip._replace(hint="") for chip in terrain_chips(book)))
    return Repeated(label, terrain, most=100, more=True)


def route_field(**layout: Unpack[Layout]) -> Number[Fraction | None]:
    return amount("Route speed", Fraction(1, 100), 1000, default=None, start=1, **layout)


def own_cost_field(**layout: Unpack[Layout]) -> Number[Fraction | None]:
    return amount("GM's own cost", 0, 1000, default=None, start=1, **layout)


def option_chips(book: Rulebook) -> Iterator[Chip]:
    for name, option in book.hex.option.items():
        hint = f"×{number(option.cost)}"
        if name == "forage" and book.hex.cave_forage.cost != option.cost:
            hint += f", Caves ×{number(book.hex.cave_forage.cost)}"
        yield Chip(name, OPTION_NAMES[name], hint)


def barred_options(book: Rulebook, move: Move) -> dict[Pair, str]:
    """Why each option could not be taken for this move."""
    reasons = {name: ban(book.hex, replace(move, option=name)) for name in book.hex.option}
    return {("option", name): f"Not {reason}" for name, reason in reasons.items() if reason}
