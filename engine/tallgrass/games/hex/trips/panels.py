"""A trip drawn: its strip of hexes, its stock and its table of days."""

from fractions import Fraction
from typing import get_args

from tallgrass.calculators.panels import Stock, Strip, StripDay, StripHex, Table
from tallgrass.forms.form import Button, Edit
from tallgrass.notation import number, titled
from tallgrass.rules.hex.data import HexRules
from tallgrass.rules.hex.events import Meal
from tallgrass.rules.hex.journey import Day, Journey, Leg
from tallgrass.rules.hex.state import Hex, Stay
from tallgrass.rules.hex.trip import Trip


def marks(place: Hex) -> str:
    """What sets a hex apart from its bare terrain, in a few short words."""
    words = [
        place.option != "normal" and titled(place.option),
        place.river and "River",
        place.route is not None and "Route",
        place.naturewalk and "Nature",
        place.cost is not None and "GM",
    ]
    return " ".join(word for word in words if word)


def strip(rules: HexRules, trip: Trip, journey: Journey) -> Strip:
    return Strip([_strip_day(rules, trip, day, journey) for day in journey.days])


def _strip_day(rules: HexRules, trip: Trip, day: Day, journey: Journey) -> StripDay:
    phases = tuple(
        (
            "Night" if phase.number > rules.day_phases else f"Phase {phase.number}",
            tuple(_strip_hex(trip.hexes[leg.position], leg) for leg in phase.legs),
        )
        for phase in day.phases
    )
    title, night = f"Day {day.number}", day.meal
    if night is None:
        return StripDay(title, phases, f"Arrive with {number(journey.end.stock)} food", False, ())
    if night.stay == "march":
        ending = "no sleep or meal"
    else:
        ending = f"{number(night.short)} short" if night.short else f"{number(night.stock)} left"
    stays: tuple[Stay, ...] = ("camp", "lodge") if rules.reading.all_phases else get_args(Stay)
    switch = tuple(_stay_button(stay, night, str(day.number)) for stay in stays)
    if any(unfed.starving for unfed in day.unfed):
        ending += ", some starve"
    warns = night.stay == "march" or bool(day.unfed)
    return StripDay(title, phases, f"Night {day.number}: {ending}", warns, switch)


def _stay_button(stay: Stay, night: Meal, which: str) -> Button:
    edits = [Edit("drop", "march", which), Edit("drop", "lodge", which)]
    if stay != "camp":
        edits.append(Edit("add", stay, which))
    return Button(titled(stay), tuple(edits), pressed=stay == night.stay)


def _strip_hex(place: Hex, leg: Leg) -> StripHex:
    option, cost = leg.entered.move.option, number(leg.entered.cost)
    words = marks(place._replace(option=option, naturewalk=leg.entered.move.naturewalk))
    if option != place.option:
        words = f"No {place.option} {words}".strip()
    description = f"Hex {leg.position + 1}, {titled(place.terrain)}, costs {cost} {words}"
    return StripHex(leg.position, place.terrain, cost, words, description.strip())


def stock_chart(trip: Trip, journey: Journey) -> Stock:
    nights = [(str(n), night.stock - night.short) for n, night in journey.nights.items()]
    levels = [("Start", trip.start.stock), *nights, ("End", journey.end.stock)]
    return Stock("Food in stock after each night", levels)


def day_table(journey: Journey) -> Table:
    return Table(
        "Day by day",
        ["Day", "Points", "Rolls due", "Damage each"],
        [[str(day.number), _points(day), _rolls(day), _damage(day)] for day in journey.days],
    )


def _lines(*lines: object) -> str:
    return "\n".join(line for line in lines if isinstance(line, str)) or "–"


def _points(day: Day) -> str:
    return _lines(
        f"{number(sum((phase.gained for phase in day.phases), Fraction(0)))} gained",
        f"{number(sum((leg.entered.cost for leg in day.legs), Fraction(0)))} paid",
        day.meal and f"{number(day.meal.points)} saved",
    )


def _rolls(day: Day) -> str:
    rolls = day.rolls
    return _lines(
        rolls["weather"] and f"{rolls['weather']} weather",
        rolls["encounter"] and f"{rolls['encounter']} encounter",
        rolls["second"] and f"({rolls['second']} twice)",
        rolls["watch"] and f"{rolls['watch']} Watch",
    )


def _damage(day: Day) -> str:
    unfed, starving = day.body_damage(starving=False), day.body_damage(starving=True)
    return _lines(
        day.mind_damage and f"{day.mind_damage} Mind",
        unfed and f"{unfed} Body{' if unfed' if day.meal and day.meal.stay == 'camp' else ''}",
        starving and f"{starving} Body if starving",
    )
