"""Inputs that hex travel's calculators and play share."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from typing import Unpack

from tallgrass.forms.fields import Chip, Choice, Flag, Layout, Number, Repeated, amount, whole
from tallgrass.forms.form import Pair
from tallgrass.notation import number, titled
from tallgrass.rules.book import Rulebook
from tallgrass.rules.charts.weather import DEAREST
from tallgrass.rules.hex.movement import OPTION_NAMES, Move, ban, barred_by_reading
from tallgrass.rules.hex.points import Gait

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


def speed_field(gait: Gait) -> Number[Fraction | None]:
    bounds = Fraction(1, 2), 1000
    if gait != "overland":
        return amount(f"{titled(gait)} speed", *bounds, default=None, start=1)
    return Number("Speed", bounds, 5, {"start": 1, "hint": "slowest Overland"}, fractions=True)


def survival_field(**layout: Unpack[Layout]) -> Number[int]:
    layout["hint"] = "summed"
    return whole("Survival Ranks", 0, 10_000, **layout)


def day_phases_field() -> Choice:
    def chips(book: Rulebook) -> Iterator[Chip]:
        phases, theirs = book.hex.day.phases, book.hex.reading.all_phases
        yield Chip(str(phases - 1), f"{phases - 1} a day", "our ruling")
        yield Chip(
            str(phases), f"{phases} a day", "your table's reading" if theirs else "and still rest"
        )

    return Choice("Phases to move in", chips, default=lambda book: str(book.hex.day_phases))


def round_up_field() -> Flag:
    return Flag("Round up", on=lambda book: book.hex.reading.round_up)


def route_field(**layout: Unpack[Layout]) -> Number[Fraction | None]:
    return amount("Route speed", Fraction(1, 100), 1000, default=None, start=1, **layout)


def own_cost_field(**layout: Unpack[Layout]) -> Number[Fraction | None]:
    return amount("GM's own cost", 0, 1000, default=None, start=1, **layout)


def weather_cost_field(**layout: Unpack[Layout]) -> Number[Fraction]:
    return amount("Weather adds", 0, DEAREST, **layout)


def option_chips(book: Rulebook) -> Iterator[Chip]:
    for name, option in book.hex.option.items():
        hint = f"×{number(option.cost)}"
        in_caves = name == "forage" and not barred_by_reading(book.hex, "caves", name)
        if in_caves and book.hex.cave_forage.cost != option.cost:
            hint += f", Caves ×{number(book.hex.cave_forage.cost)}"
        yield Chip(name, OPTION_NAMES[name], hint)


def barred_options(book: Rulebook, move: Move) -> dict[Pair, str]:
    """Why each option could not be taken for this move."""
    reasons = {name: ban(book.hex, replace(move, option=name)) for name in book.hex.option}
    return {("option", name): f"Not {reason}" for name, reason in reasons.items() if reason}
