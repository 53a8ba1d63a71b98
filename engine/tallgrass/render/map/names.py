"""Where each name goes, so that none covers another or a place, or leaves the sheet.

Each takes the first of its positions that is free: towns first, then Landmarks, notes, Routes and
areas. A stroke lays out again only what it changed, and what comes after that.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from heapq import nsmallest
from math import cos, radians, sin
from typing import NamedTuple

from tallgrass.render.map.lettering import ems, halved, shortened
from tallgrass.render.map.room import Box, Sheet, room_to_grow
from tallgrass.render.map.shapes import ACROSS, DOWN, MARGIN, Point, centre, extent, heading
from tallgrass.rules.grid import Spot, Spots, around, spots_in
from tallgrass.rules.region import Region

LONGEST_LINE = 24
LEADING = 1.3  # ems from one line to the next, which holds the tallest of the map's fonts
SIZES = {"town": 15, "landmark": 13, "note": 13, "route": 13, "area": 13}
_SMALL = 0.8
_GAP = 3  # on either side, so that two names do not read as one
_NUMBERS = 26  # the room that the numbers of rows and columns take, on the left and at the top
_MOST_TRIES = 12  # hexes of a Route or an area
# Where a symbol goes when it has not the middle of its hex.
_ASIDE = {"landmark": 19 - 8j, "note": -18 - 13j}


class Symbol(NamedTuple):
    spot: Spot
    kind: str
    aside: bool

    @property
    def at(self) -> Point:
        return centre(self.spot) + (_ASIDE[self.kind] if self.aside else 0)

    @property
    def box(self) -> Box:
        if self.kind == "town":
            return Box.about(self.at - 2j, 30 + 24j)
        return Box.about(
            self.at, 10 + 14j if self.kind == "note" else (28 - 6 * self.aside) * (1 + 1j)
        )


class Name(NamedTuple):
    """Its `middle` is measured from `at`, before it is turned.

    Seen from afar it grows about `at`, by as much as there is `room` for.
    """

    pen: str
    lines: tuple[str, ...]
    size: float
    at: Point = 0
    middle: Point = 0
    turn: int = 0
    room: float = 1

    def width(self, line: str) -> float:
        """A town's is bold, an area's is spaced out, and all but a town's are italic."""
        spacing = 2 * len(line) * (self.pen == "area")
        return ems(line) * self.size * (1.06 if self.pen == "town" else 0.96) + spacing

    @property
    def block(self) -> Point:
        width = max(map(self.width, self.lines)) + 2 * _GAP
        return complex(width, len(self.lines) * self.size * LEADING)


class Layout(NamedTuple):
    """`unwritten` has each name that found no room, or not for all of it, with its hex."""

    names: tuple[Name, ...]
    unwritten: tuple[tuple[Spot, str], ...]


def symbols(region: Region) -> list[Symbol]:
    """One for each of its features."""
    towns = {place.at for place in region.features if place.kind == "town"}
    return [
        Symbol(at, kind, kind == "note" or (kind == "landmark" and at in towns))
        for at, kind, *_ in region.features
    ]


def lay_out(region: Region) -> Layout:
    left, top = ACROSS * region.left - MARGIN, DOWN * region.top - MARGIN
    width, height = extent(region)
    return _with_lines(
        Box(left, top, left + width, top + height),
        tuple(zip(symbols(region), (place.text for place in region.features), strict=True)),
        region.bridges,
        tuple((route.name, route.paths) for route in region.routes),
        tuple((area.name, area.hexes) for area in region.areas),
    )


def _forms(pen: str, words: str) -> Iterator[Name]:
    """The ways to write it, from the best to the smallest."""
    if len(words) <= LONGEST_LINE:
        yield Name(pen, (words,), SIZES[pen])
    two = halved(words) if len(words) <= 2 * LONGEST_LINE else (words,)
    if max(map(len, two)) > LONGEST_LINE + LONGEST_LINE // 3:
        two = halved(shortened(words, LONGEST_LINE))
    if two != (words,) or len(words) > LONGEST_LINE:
        yield Name(pen, two, SIZES[pen])
    if len(two) > 1 and len(words) <= LONGEST_LINE:
        yield Name(pen, (words,), SIZES[pen] * _SMALL)
    yield Name(pen, two, SIZES[pen] * _SMALL)


def _is_whole(name: Name | None, words: str) -> bool:
    return name is not None and "".join(name.lines).replace(" ", "") == words.replace(" ", "")


@lru_cache(maxsize=2)
def _of_places(
    edge: Box, places: tuple[tuple[Symbol, str], ...], bridges: Spots
) -> tuple[Layout, Sheet]:
    sheet = Sheet(Box(edge.left + _NUMBERS, edge.top + _NUMBERS, edge.right - _GAP, edge.bottom))
    for symbol, _ in places:
        sheet.take(symbol.box)
    for spot in spots_in(bridges):
        sheet.take(Box.about(centre(spot), 18 + 16j))
    names, unwritten, order = [], [], [*SIZES]
    for symbol, text in sorted(places, key=lambda place: order.index(place[0].kind)):
        words = " ".join(text.split())
        # A note is written out only if it is as short as a name.
        if not words or (symbol.kind == "note" and len(words) > LONGEST_LINE):
            continue
        if name := _beside(sheet, symbol, words):
            names.append(name)
        if not _is_whole(name, words):
            unwritten.append((symbol.spot, words))
    rooms = room_to_grow(edge, [(Box.about(n.at + n.middle, n.block), n.at) for n in names])
    growing = (
        name._replace(at=origin, middle=name.at + name.middle - origin, room=room)
        for name, (origin, room) in zip(names, rooms, strict=True)
    )
    return Layout(tuple(growing), tuple(unwritten)), sheet


def _beside(sheet: Sheet, symbol: Symbol, words: str) -> Name | None:
    at, (left, top, right, bottom) = symbol.at, symbol.box
    for name in _forms(symbol.kind, words):
        block = name.block
        across, down = block.real / 2, block.imag / 2
        levels = [bottom + down + 1, top - down - 1][:: -1 if symbol.aside else 1]
        sides = complex(right + across + 1, at.imag), complex(left - across - 1, at.imag)
        shift = max(across - (right - left) / 2 - _GAP, 0)  # it still lies under the symbol
        for middle in (
            *sides[: symbol.kind == "note"],  # which lies across the note's own hex
            *(sheet.inward(complex(at.real, y), block) for y in levels),
            *sides,
            *(complex(at.real + x, y) for y in levels for x in (shift, -shift)),
        ):
            if sheet.claim(Box.about(middle, block)):
                return name._replace(at=at, middle=middle - at)
    return None


@lru_cache(maxsize=2)
def _with_lines(
    edge: Box,
    places: tuple[tuple[Symbol, str], ...],
    bridges: Spots,
    routes: tuple[tuple[str, tuple[str, ...]], ...],
    areas: tuple[tuple[str, Spots], ...],
) -> Layout:
    first, kept = _of_places(edge, places, bridges)
    sheet, names, unwritten = Sheet(kept.edge, kept.rows), [*first.names], [*first.unwritten]

    def write(spot: Spot, words: str, choices: Iterable[tuple[Name, Box]]) -> None:
        if name := next((name for name, box in choices if sheet.claim(box)), None):
            names.append(name)
        if not _is_whole(name, words):
            unwritten.append((spot, words))

    for title, paths in routes:
        spots, words = max(paths, key=len, default="").split(), " ".join(title.split())
        if len(spots) > 2 and words:
            write(spots[len(spots) // 2], words, _along(sheet, spots, words))
    if areas:
        roads = (spot for _, paths in routes for path in paths for spot in path.split())
        busy = {*roads, *(near for symbol, _ in places for near in around(symbol.spot))}
        for title, hexes in areas:
            if (within := spots_in(hexes)) and (words := " ".join(title.split())):
                spots = _innermost(within - busy or within, hexes)
                write(
                    spots[0],
                    words,
                    _level(sheet, "area", words, [*map(centre, spots)], (0, 13, -13)),
                )
    return Layout(tuple(names), tuple(sorted(unwritten)))


def _along(sheet: Sheet, spots: list[Spot], words: str) -> Iterator[tuple[Name, Box]]:
    """Beside the Route, near its middle. Where it cannot slope with it, it is level."""
    inner = range(1, len(spots) - 1, 1 + len(spots) // (3 * _MOST_TRIES))
    tries = nsmallest(_MOST_TRIES, inner, key=lambda n: abs(2 * n + 1 - len(spots)))
    name = next(_forms("route", words))
    block = name.block
    for n in tries:
        before, here, after = map(centre, spots[n - 1 : n + 2])
        turn = (heading(before, after) + 90) % 180 - 90
        way = complex(cos(radians(turn)), sin(radians(turn)))
        wide, tall = abs(way.real), abs(way.imag)
        size = complex(wide * block.real + tall * block.imag, tall * block.real + wide * block.imag)
        bend = (before + 2 * here + after) / 4
        for side in (-1, 1):
            clear = max(here, bend, key=lambda point: side * (point / way).imag)
            middle = side * (block.imag / 2 + 4) * 1j
            yield (
                name._replace(at=clear, middle=middle, turn=turn),
                Box.about(clear + middle * way, size),
            )
    yield from _level(sheet, "route", words, [centre(spots[n]) for n in tries], (-13, 13, -22, 22))


@lru_cache(maxsize=64)
def _innermost(spots: frozenset[Spot], hexes: Spots) -> list[Spot]:
    middle = sum(map(centre, spots_in(hexes))) / len(spots_in(hexes))
    return nsmallest(_MOST_TRIES, sorted(spots), key=lambda spot: abs(centre(spot) - middle))


def _level(
    sheet: Sheet, pen: str, words: str, points: list[Point], drops: tuple[int, ...]
) -> Iterator[tuple[Name, Box]]:
    """At one of the points, with its middle so far below it."""
    for name in _forms(pen, words):
        block = name.block
        for at in points:
            for drop in drops:
                middle = sheet.inward(at + drop * 1j, block)
                yield name._replace(at=at, middle=middle - at), Box.about(middle, block)
