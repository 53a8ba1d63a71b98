"""What it costs to enter one hex."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import ceil
from typing import Literal, NamedTuple

from tallgrass.notation import listing, titled
from tallgrass.rules.hex.data import HexRules, Option
from tallgrass.rules.refusal import RefusedError

OPTION_NAMES = {
    "normal": "Normal",
    "hurry": "Hurry",
    "cautious": "Cautiously Advance",
    "forage": "Hunt or Forage",
    "comb": "Comb the Area",
    "survey": "Survey the Area",
}
OPTION_RULES = {
    "normal": "hex/movement-options",
    "hurry": "hex/hurry",
    "cautious": "hex/cautiously-advance",
    "forage": "hex/forage",
    "comb": "hex/comb-the-area",
    "survey": "hex/survey-the-area",
}

Part = Literal[
    "terrain",
    "route",
    "river",
    "night",
    "weather",
    "cave_mouth",
    "option",
    "naturewalk",
    "round_up",
]


@dataclass(frozen=True, kw_only=True)
class Move:
    """One step into a hex. `route` is the Route's speed, if the party follows one."""

    terrain: str
    option: str = "normal"
    route: Fraction | None = None
    river: bool = False
    night: bool = False
    cave_mouth: bool = False
    naturewalk: bool = False
    mounted: bool = False
    round_up: bool = False
    weather: Fraction = Fraction(0)  # what a table's own chart says that it adds


class Line(NamedTuple):
    """One line of the sum: what was applied, by how much, and the cost after it."""

    part: Part
    amount: Fraction
    total: Fraction


def forages_in_caves(terrain: str, option: str) -> bool:
    return (terrain, option) == ("caves", "forage")


def barred_by_reading(rules: HexRules, terrain: str, option: str) -> bool:
    return rules.reading.no_cave_forage and forages_in_caves(terrain, option)


def option_in(rules: HexRules, terrain: str, option: str) -> Option:
    """The option's row of the table. Foraging in Caves has a row of its own."""
    return rules.cave_forage if forages_in_caves(terrain, option) else rules.option[option]


def option_rule(terrain: str, option: str) -> str:
    return "hex/cave-foraging" if forages_in_caves(terrain, option) else OPTION_RULES[option]


class Limit(NamedTuple):
    """A move whose `part` is one of `values` is barred, for a reason such as `at night`."""

    part: Literal["terrain", "night", "mounted"]
    values: Sequence[object]
    reason: str


def limits(rules: HexRules, terrain: str, option: str) -> list[Limit]:
    """All that bars an option, by its row of the table."""
    row = option_in(rules, terrain, option)
    not_in = [*row.not_in, terrain] if barred_by_reading(rules, terrain, option) else row.not_in
    places = listing(map(titled, dict.fromkeys(not_in)), "or")
    every = [
        Limit("terrain", not_in, f"in {places}"),
        Limit("night", [] if row.at_night else [True], "at night"),
        Limit("mounted", [] if row.mounted else [True], "on a mount"),
    ]
    return [limit for limit in every if limit.values]


def ban(rules: HexRules, move: Move) -> str | None:
    """Why the move's option is barred, such as `at night`, or None if it is allowed."""
    for part, values, reason in limits(rules, move.terrain, move.option):
        if getattr(move, part) in values:
            return f"in {titled(move.terrain)}" if part == "terrain" else reason
    return None


def price(rules: HexRules, move: Move) -> list[Line]:
    """The sum for a move, line by line. Raises RefusedError if its option is barred."""
    if reason := ban(rules, move):
        ours = reason == "on a mount" and forages_in_caves(move.terrain, move.option)
        theirs = barred_by_reading(rules, move.terrain, move.option)
        whose = " (your table's reading)" if theirs else " (our ruling)" if ours else ""
        raise RefusedError(
            "option",
            f"{OPTION_NAMES[move.option]} cannot be done {reason}{whose}.",
            rule=option_rule(move.terrain, move.option),
        )
    base = rules.terrain[move.terrain] if move.route is None else move.route
    lines = [Line("terrain" if move.route is None else "route", base, base)]

    def add(part: Part, amount: Fraction) -> None:
        lines.append(Line(part, amount, lines[-1].total + amount))

    def multiply(part: Part, factor: Fraction) -> None:
        lines.append(Line(part, factor, lines[-1].total * factor))

    if move.river:
        add("river", Fraction(0) if move.terrain == "sky" else rules.cost.river)
    if move.night:
        add("night", rules.cost.night)
    if move.weather:
        add("weather", move.weather)
    if move.cave_mouth:
        multiply("cave_mouth", rules.cost.cave_mouth)
    factor = option_in(rules, move.terrain, move.option).cost
    if move.option != "normal" or factor != 1:
        multiply("option", factor)
    if move.naturewalk:
        room = max(Fraction(0), lines[-1].total - rules.naturewalk.minimum)
        add("naturewalk", -min(rules.naturewalk.discount, room))
    if move.round_up:
        add("round_up", ceil(lines[-1].total) - lines[-1].total)
    return lines


def cost(rules: HexRules, move: Move) -> Fraction:
    """The Movement Points that a move takes."""
    return price(rules, move)[-1].total


def surveyed_rings(rules: HexRules, terrain: str) -> int:
    return rules.survey.rings * (rules.survey.mountain_factor if terrain == "mountain" else 1)


def surveyed_hexes(rules: HexRules, terrain: str) -> int:
    """How many hexes a Survey reveals. Each ring holds six more than the one inside it."""
    return sum(6 * ring for ring in range(1, surveyed_rings(rules, terrain) + 1))
