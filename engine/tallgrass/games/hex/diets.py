"""Creatures with special diets, as inputs of `hex-food` and `hex-trip`."""

from collections.abc import Iterable, Iterator
from typing import Unpack

from tallgrass.forms.fields import Chip, Choice, Flag, Layout, Repeated
from tallgrass.forms.rows import Row, Rows
from tallgrass.notation import listing, number, titled
from tallgrass.rules.book import Rulebook
from tallgrass.rules.hex.food import DIETS, ORDINARY_DIETS, SOURCES, Creature, portion

MOST_CREATURES = 1000

SOURCE_NAMES = {"sun": "sunlight", "ground": "earth or rock", "current": "natural current"}


def meal_hint(book: Rulebook, size: str) -> str:
    eats = portion(book.hex, size)
    return f"eats {number(eats)}" if eats else "a crumb"


def size_chips(book: Rulebook) -> Iterator[Chip]:
    return (Chip(size, titled(size), meal_hint(book, size)) for size in book.hex.size)


def diet_field(**layout: Unpack[Layout]) -> Repeated[str]:
    diet = Choice("Diet", [Chip(diet, titled(diet)) for diet in DIETS])
    return Repeated("Diet", diet, most=len(DIETS), **layout)


class Special(Row):
    """One creature whose diet matters."""

    bare = required = ("size", "diet")

    size = Choice("Size", size_chips)
    diet = diet_field(hint="tick all that it has")

    def creature(self) -> Creature:
        return Creature(self.size, tuple(diet for diet in DIETS if diet in self.diet))

    def chip(self) -> Chip:
        return Chip("", titled(self.size), ", ".join(map(titled, self.creature().diets)))


def special_field(**layout: Unpack[Layout]) -> Rows[Special]:
    return Rows(
        "Special diets",
        Special,
        noun="Creature",
        adders=[Chip(f"small:{d}", titled(d)) for d in DIETS if d not in ORDINARY_DIETS],
        most=MOST_CREATURES,
        edit_new=True,
        **layout,
    )


def source_field(source: str, **layout: Unpack[Layout]) -> Flag:
    layout["hint"] = "within reach"
    return Flag(SOURCE_NAMES[source].capitalize(), on=source != "current", **layout)


def unused_sources(special: Iterable[Special]) -> set[str]:
    diets = {diet for row in special for diet in row.diet}
    return {name for diet, name in SOURCES.items() if diet not in diets}


def described(creature: Creature, heads: int) -> str:
    return f"{heads} {titled(creature.size)} {'/'.join(map(titled, creature.diets))}"


def own_sources(creature: Creature) -> str:
    return listing((SOURCE_NAMES[SOURCES[d]] for d in creature.diets if d in SOURCES), "or")
