"""Regions for tests: drawn as text, or made up from a seed."""

from dataclasses import replace
from fractions import Fraction

from tallgrass.campaign.map.text_mapper import read_map
from tallgrass.rules.grid import around, as_spots, within
from tallgrass.rules.region import Area, Feature, Region, Route
from tests.support import BOOK

LETTERS = {terrain[0]: terrain for terrain in BOOK.hex.terrain}


def drawn(rows, *lines, **fields):
    """`drawn("gf m.")` has Grassland at 0101 and Mountain at 0102. `lines` are Text Mapper's."""
    hexes = [
        f"{column:02}{row:02} {LETTERS[letter]}"
        for row, letters in enumerate(rows.split(), 1)
        for column, letter in enumerate(letters, 1)
        if letter != "."
    ]
    return replace(read_map("\n".join([*hexes, *lines]), BOOK.hex.terrain, {}).region, **fields)


def wandering(dice, spots, length):
    way = [dice.choice(sorted(spots))]
    while len(way) < length and (near := [s for s in around(way[-1]) if s in spots]):
        way.append(dice.choice(near))
    return " ".join(way)


def random_region(dice, width, height, letters="gggffwdmmcos", speeds=(0.5, 1, 2, 3, 7)):
    spots = [f"{c:02}{r:02}" for c in range(1, width + 1) for r in range(1, height + 1)]
    land = Region((".",)).with_terrain({spot: LETTERS[dice.choice(letters)] for spot in spots})
    lines, on_map = range(1 + len(spots) // 150), set(spots)
    routes = (
        Route(
            f"r{n + 1}",
            f"Route {n + 1}",
            (wandering(dice, on_map, width + height),),
            Fraction(dice.choice(speeds)),
            dice.random() < 0.5,
        )
        for n in range(2 * len(lines))
    )
    return replace(
        land,
        rivers=tuple(wandering(dice, on_map, width + height) for _ in lines),
        bridges=as_spots(dice.sample(spots, len(spots) // 8)),
        routes=tuple(routes),
    )


NAMES = [
    "Ford",
    "Millbrook",
    "Little Illiwill",
    "WOOMMERAWAH",
    "Élan-sur-Mer",
    "Poachers' Camp",
    "Святой Источник",
    "マサラタウン",
    "常磐森林北側入口休息所",
    "قرية النخيل",
    "🌲 Grove 🧑‍🌾",
    "The Lighthouse of the Far Northern Cape",
]


def crowded_region(dice, side):
    """With a place in each corner and in about one hex in five, and every kind of name."""
    region = random_region(dice, side, side)
    spots, ends = sorted(region.terrain), ("01", f"{side:02}")
    busy = {*dice.sample(spots, min(len(spots) // 5, 1000)), *(c + r for c in ends for r in ends)}
    features = (
        Feature(at, kind, dice.choice(NAMES))
        for at in sorted(busy)
        for kind in dice.sample(["town", "landmark", "note"], dice.choice([1, 1, 1, 2, 3]))
    )
    areas = (
        Area(f"a{n}", dice.choice(NAMES), as_spots({*within(at, 2)} & region.terrain.keys()))
        for n, at in enumerate(dice.sample(spots, 3))
    )
    routes = (route._replace(name=dice.choice([route.name, *NAMES])) for route in region.routes)
    return replace(region, features=tuple(features), areas=tuple(areas), routes=tuple(routes))
