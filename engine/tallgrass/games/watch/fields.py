"""Inputs that Watch travel's calculators and play share."""

from collections.abc import Iterator
from fractions import Fraction
from typing import Unpack

from tallgrass.forms.fields import Chip, Choice, Flag, Layout, Number, amount, whole
from tallgrass.notation import number, signed, titled
from tallgrass.rules.book import Rulebook
from tallgrass.rules.charts.weather import FASTEST, SLOWEST
from tallgrass.rules.refusal import RefusedError
from tallgrass.rules.watch.ground import OWN
from tallgrass.rules.watch.pace import overland

LONGEST_MARCH = 100
SAMPLE_FORAGE_DC = 12

# Each mode's name, and its rule.
MODES = {
    "hustle": ("Hustling", "watch/hustling"),
    "cautious": ("Cautious", "watch/moving-cautiously"),
    "explore": ("Exploring", "watch/exploring"),
    "call": ("Calling", "watch/calling"),
    "forage": ("Foraging", "watch/foraging"),
}


def mode_name(mode: str) -> str:
    return MODES[mode][0] if mode in MODES else mode  # a stored journal may hold any word


def mode_field(mode: str, **layout: Unpack[Layout]) -> Flag:
    layout["hint"] = lambda book: f"×{number(book.watch.mode[mode].speed)}"
    return Flag(mode_name(mode), **layout)


def rank_field(label: str, **layout: Unpack[Layout]) -> Choice:
    def chips(book: Rulebook) -> Iterator[Chip]:
        for rank, name in enumerate(book.watch.check.ranks, 1):
            yield Chip(str(rank), name, f"{rank}d{book.watch.check.die}")

    return Choice(
        label, chips, default=lambda book: str(book.watch.overland.average_rank), **layout
    )


def bonus_field(**layout: Unpack[Layout]) -> Number[int]:
    return whole("Bonus", -100, 100, **layout)


def fatigue_field(**layout: Unpack[Layout]) -> Number[int]:
    return whole("Fatigue levels", 0, 100, **layout)


def bandages_field() -> Number[int]:
    return whole("Bandages", 0, 1000)


def bandage_left_field() -> Number[Fraction]:
    """It counts only at a table where Bandages last."""
    return amount("Bandage already on", 0, 1000, hint="hours left")


def rested_field(**layout: Unpack[Layout]) -> Number[Fraction]:
    layout["hint"] = "toward the next level"
    return amount("Hours rested", 0, 1000, **layout)


def capability_field() -> Number[int]:
    def average(book: Rulebook) -> int:
        rank = book.watch.overland.average_rank
        return overland(book.watch, rank, rank)

    return whole("Capability", 1, 1000, default=average, hint="e.g. Overland")


def ground_field(own: str, **layout: Unpack[Layout]) -> Choice:
    """`own` names the choice of no terrain, whose numbers are typed."""

    def chips(book: Rulebook) -> Iterator[Chip]:
        for name, terrain in book.watch.terrain.items():
            yield Chip(name, titled(name), f"×{number(terrain.speed)}", icon=name)
        yield Chip(OWN, own)

    return Choice("Terrain", chips, default=OWN, **layout)


def weather_field(**layout: Unpack[Layout]) -> Number[Fraction]:
    return amount("Weather factor", SLOWEST, FASTEST, default=1, step=Fraction(1, 4), **layout)


def terrain_field(**layout: Unpack[Layout]) -> Number[Fraction]:
    layout["hint"] = "from your GM"
    return amount("Terrain factor", SLOWEST, FASTEST, default=1, step=Fraction(1, 4), **layout)


def max_hp_field() -> Number[int | None]:
    return whole("Maximum HP", 1, 10_000, default=None, start=50, hint="uninjured", more=True)


def check_roll(roll: int | None, dice: int, sides: int, *, row: int | None = None) -> None:
    """Refuse a total that the dice cannot show."""
    if roll is not None and not dice <= roll <= dice * sides:
        raise RefusedError(
            "roll",
            f"Your roll is the dice alone: {dice}d{sides} gives {dice} to {dice * sides}, "
            f"not {roll}.",
            row=row,
        )


def written_check(book: Rulebook, rank: int, bonus: int) -> str:
    """A check as players write it: `3d6+2`."""
    return f"{rank}d{book.watch.check.die}{signed(bonus) if bonus else ''}"
